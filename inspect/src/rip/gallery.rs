//! All the pictures of a run, in memory that does not grow with its length.

use ferric64_runtime::{Machine, Output, Session};
use serde_json::{Map, Value, json};

use super::catalogue::{Content, Kind, Original};
use super::charsets::{Charsets, MOST_CHARSETS};
use super::frame::Frame;
use super::image::Image;
use super::screens::{MOST_SCREENS, Screens};
use super::sprites::{MOST_SPRITES, Sprites};

/// A sprite, a character set or a screen that was shown.
pub struct Ripped {
    pub kind: Kind,
    pub address: u16,
    /// It was on the screen after this many frames.
    pub frame: u64,
    /// For how many frames it was.
    pub frames: u64,
    /// What else is known of one of its kind.
    pub details: Map<String, Value>,
    /// A name for its file, with no ending. Others may have the same.
    pub name: String,
    pub image: Image,
    pub original: Original,
}

/// Collects what a run shows.
#[derive(Default)]
pub struct Gallery {
    frame: Frame,
    frames: u64,
    sprites: Sprites,
    charsets: Charsets,
    screens: Screens,
}

impl Gallery {
    /// Does what [`Session::run_frame`] does, with the picture on.
    pub fn run_frame(&mut self, session: &mut Session) {
        (session.input).apply(session.machine.frame(), &mut session.machine);
        let machine = &mut session.machine;
        self.scan(machine);
        (self.screens).add(&self.frame, machine.picture(), machine.frame());
    }

    fn scan(&mut self, machine: &mut Machine) {
        if machine.output() == Output::None {
            machine.set_output(Output::Picture);
        }
        self.frame.scan(machine);
        self.frames += 1;
        let (picture, number) = (machine.picture(), machine.frame());
        self.sprites.add(&self.frame, picture, number);
        self.charsets.add(&self.frame, picture, number);
    }

    /// Sprites, then character sets, then screens. Takes the machine that ran.
    pub fn finish(&mut self, machine: &Machine) -> Vec<Ripped> {
        if self.frames > 0 {
            (self.screens).look(&self.frame, machine.picture(), machine.frame(), true);
        }
        let screens = self.screens.all().into_iter().map(|scene| Ripped {
            kind: Kind::Screen,
            address: scene.shot.address(),
            frame: scene.shot.frame,
            frames: scene.frames.min(self.frames),
            details: Map::new(),
            name: format!("frame-{:06}", scene.shot.frame),
            image: scene.shot.image.clone(),
            original: Original(Content::Screen(scene.shot.screen())),
        });
        self.tiles().into_iter().chain(screens).collect()
    }

    /// A sentence for each kind of which there were more than are kept.
    pub fn overflows(&self) -> impl Iterator<Item = String> + use<> {
        let kinds = [
            (self.sprites.has_overflowed, MOST_SPRITES, "sprites"),
            (
                self.charsets.has_overflowed,
                MOST_CHARSETS,
                "character sets",
            ),
            (self.screens.has_overflowed, MOST_SCREENS, "screens"),
        ];
        (kinds.into_iter().filter(|kind| kind.0)).map(|(_, most, things)| {
            format!(
                "there were over {most} {things}, so those shown most briefly are left out; rip \
                 the run in parts, from save states, to have them all"
            )
        })
    }

    fn tiles(&self) -> Vec<Ripped> {
        let object = |value: Value| value.as_object().cloned().unwrap_or_default();
        let mut all = Vec::new();
        for (sprite, sighting, frames) in self.sprites.all() {
            let mut details = object(json!(sighting));
            details.insert("multicolour".into(), sprite.tile.style.multicolour.into());
            details.insert("colours".into(), sprite.tile.style.inks()[1..].into());
            all.push(Ripped {
                kind: Kind::Sprite,
                address: sighting.address,
                frame: sighting.frame,
                frames,
                details,
                name: format!("{:04x}", sighting.address),
                image: sprite.image(),
                original: Original(Content::Sprite(sprite)),
            });
        }
        for set in self.charsets.all(self.frames) {
            let name = format!("{:04x}-frame-{:06}", set.address, set.first_frame);
            let animation = set.animation().map(|sheet| {
                let codes = Vec::from_iter(sheet.glyphs.iter().map(|glyph| glyph.code));
                (format!("{name}-animated"), json!({ "codes": codes }), sheet)
            });
            let whole = (name, json!({ "shown": set.shown() }), set.sheet());
            all.extend(
                [whole]
                    .into_iter()
                    .chain(animation)
                    .map(|(name, details, sheet)| Ripped {
                        kind: Kind::Charset,
                        address: set.address,
                        frame: set.first_frame,
                        frames: set.frames,
                        details: object(details),
                        name,
                        image: sheet.image(),
                        original: Original(Content::Charset(sheet)),
                    }),
            );
        }
        all
    }
}

/// The sprites and the character sets that a machine shows in its next frame. It runs a copy.
pub fn on_show(machine: &Machine) -> Vec<Ripped> {
    let mut gallery = Gallery::default();
    gallery.scan(&mut machine.clone());
    gallery.tiles()
}
