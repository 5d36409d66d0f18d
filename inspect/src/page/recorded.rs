//! `explain --html`: the page with frames that were run beforehand, and no machine.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ferric64_runtime::{Game, Machine, PALETTE, Picture, WIDTH};
use serde_json::{Value, json};

use super::code::Code;
use super::facts::{Facts, Observed, Screen};
use crate::atlas::Atlas;
use crate::explain::cast::cast;
use crate::explain::guide::NamedGuide;

#[derive(Default)]
pub struct Recorded {
    frames: Vec<Value>,
}

impl Recorded {
    /// A minute, which makes a page of 15 to 30 MB.
    pub const MAX_FRAMES: u64 = 3000;

    /// Adds the frame that the machine has just drawn.
    pub fn add(&mut self, observed: &Observed, machine: &Machine) {
        let mut frame = observed.to_json();
        frame["picture"] = json!(BASE64_STANDARD.encode(indexed_png(machine.picture())));
        self.frames.push(frame);
    }

    pub fn finish(
        self,
        game: &Game,
        named: &NamedGuide,
        atlas: &Atlas,
        round: Option<&str>,
        machine: &Machine,
    ) -> String {
        let entries = game.port.entries();
        let code = Code::new(entries);
        let listing = |id| code.listing(id, |address| machine.view().byte(address));
        let sources = game.explain.iter().flat_map(|notes| notes.sources);
        super::html(&json!({
            "kind": "recorded",
            "facts": Facts::new(game.name, entries, named, atlas, machine),
            "screen": Screen::of(machine),
            "round": round,
            "cast": cast(named, machine),
            "sources": BTreeMap::from_iter(sources.map(|(file, text)| (format!("src/game/{file}"), text))),
            "listings": Vec::from_iter((0..entries.len()).map(listing)),
            "frames": self.frames,
        }))
    }
}

fn indexed_png(picture: &Picture) -> Vec<u8> {
    let pairs = Vec::from_iter(picture.chunks(2).map(|pair| pair[0] << 4 | pair[1]));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, (picture.len() / WIDTH) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(PALETTE.as_flattened());
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pairs))
        .expect("a whole picture encodes into memory");
    file
}
