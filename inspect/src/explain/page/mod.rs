//! `explain --html`: one page with nothing to fetch.
//!
//! All that comes from a game or its profile goes in as JSON, and the script shows it as text.

use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use ferric64_runtime::{Game, Model, PALETTE, Picture, WIDTH};
use serde_json::{Value, json};

use super::cast::Member;
use super::guide::NamedGuide;
use super::report::FrameReport;

#[derive(Default)]
pub struct Page {
    frames: Vec<Value>,
    routines: BTreeSet<String>,
}

impl Page {
    /// A minute, which makes a page of 10 to 20 MB.
    pub const MAX_FRAMES: u64 = 3000;

    pub fn add(&mut self, report: &FrameReport, picture: &Picture) {
        let mut frame = json!(report);
        frame["picture"] = json!(BASE64_STANDARD.encode(indexed_png(picture)));
        for (index, line) in report.lines.iter().enumerate() {
            frame["lines"][index]["why"] = json!(line.why);
            (self.routines).extend(line.routines.iter().map(|&name| name.to_owned()));
        }
        self.frames.push(frame);
    }

    pub fn finish(
        mut self,
        game: &Game,
        model: &Model,
        named: &NamedGuide,
        cast: &[Member],
    ) -> String {
        (self.routines).extend(cast.iter().filter_map(|member| member.routine.clone()));
        let rust = self.routines.iter().filter_map(|name| {
            let find = |name| {
                let mut files = game.explain?.sources.iter();
                files.find_map(|(file, text)| Some((file, function(text, name)?)))
            };
            // A name may be for a place inside a function.
            let (file, code) = find(name).or_else(|| {
                let (&address, _) = named.routines.iter().find(|(_, known)| *known == name)?;
                find(game.port.function_at(address)?)
            })?;
            Some((name, json!({ "file": file, "code": code })))
        });
        let data = json!({
            "title": game.name,
            "size": [model.width, model.height],
            "rate": model.frame_time().as_secs_f64().recip().round(),
            "palette": PALETTE,
            "cast": cast,
            "rust": BTreeMap::from_iter(rust),
            "frames": self.frames,
        });
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            // With no `<` in it, nothing can end the element that holds it.
            data = data.to_string().replace('<', "\\u003c"),
        )
    }
}

/// A top-level function of a generated file, with its documentation.
fn function<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let head = text.find(&format!("\npub fn {name}("))? + 1;
    let above = text[..head].split_inclusive('\n').rev();
    let above = above.take_while(|line| line.starts_with("///") || line.starts_with("#["));
    let end = head + text[head..].find("\n}")? + 2;
    Some(&text[head - above.map(str::len).sum::<usize>()..end])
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
