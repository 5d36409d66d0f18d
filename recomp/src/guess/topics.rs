//! What a function is mostly about, by its stores and its calls.

use std::collections::BTreeMap;

use super::areas::{Area, Quantity};
use super::deeds::{Spot, Store, Update};
use super::variables::{Kind, Variables};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Screen,
    Graphics,
    Sprites,
    Actors,
    Sound,
    Input,
    Score,
    Video,
    Interrupts,
    Disk,
    Flow,
    /// These serve any purpose, and so say nothing of their callers.
    Timing,
    Maths,
    Memory,
}

impl Topic {
    /// Its module, and what that is about.
    pub fn module(self) -> (&'static str, &'static str) {
        match self {
            Topic::Screen => (
                "screen",
                "What writes and reads the screen and its colours.",
            ),
            Topic::Graphics => ("graphics", "What changes the character set and the bitmap."),
            Topic::Sprites => ("sprites", "What works the sprites."),
            Topic::Actors => ("actors", "What moves the things in the game."),
            Topic::Sound => ("sound", "The music and the sound effects."),
            Topic::Input => ("input", "What reads the joysticks and the keyboard."),
            Topic::Score => ("score", "The score and the lives."),
            Topic::Video => ("video", "The display's mode and colours."),
            Topic::Interrupts => (
                "interrupts",
                "The interrupts' handlers, and what sets them up.",
            ),
            Topic::Disk => ("disk", "Loading and saving."),
            Topic::Flow => (
                "flow",
                "The start, the main loop, and what they call in turn.",
            ),
            Topic::Timing => ("timing", "Waits and timers."),
            Topic::Maths => ("maths", "Arithmetic and random numbers."),
            Topic::Memory => ("memory", "Copying and filling."),
        }
    }

    pub fn is_tool(self) -> bool {
        self >= Topic::Timing
    }
}

/// What one store is for.
pub enum Purpose {
    Of(Topic),
    /// Pointers, scratch bytes and counters serve whatever else the function does.
    Means,
    Unknown,
}

pub fn purpose(variables: &Variables, store: &Store) -> Purpose {
    use Quantity::*;
    let (study, spot) = (variables.study, store.to.spot);
    let of_quantity = |quantity: Quantity, is_chip: bool| match quantity {
        _ if quantity.is_of_sound() => Purpose::Of(Topic::Sound),
        _ if quantity.is_of_sprites() && is_chip => Purpose::Of(Topic::Sprites),
        X | Y | XHigh | Shape | SpriteColour | SpriteEnable | SpriteMode | Column | Row => {
            match variables.flows.found.get(&spot) {
                Some((Column | Row, 0)) if !is_step(store) => Purpose::Means,
                Some((_, 0))
                    if !is_step(store) && quantity.is_position() && is_copy(variables, store) =>
                {
                    Purpose::Of(Topic::Sprites)
                }
                _ => Purpose::Of(Topic::Actors),
            }
        }
        Character | Colour if is_chip => Purpose::Of(Topic::Screen),
        Border | Background | ScrollX | ScrollY | VideoPointers => Purpose::Of(Topic::Video),
        RasterLine if is_chip => Purpose::Of(Topic::Interrupts),
        Joystick | Keys => Purpose::Of(Topic::Input),
        _ => Purpose::Means,
    };
    match (spot, study.area(spot), study.taken_by(spot)) {
        (Spot::Memory(0 | 1 | 0xDC00..=0xDC03 | 0xDD02), ..) => Purpose::Means,
        (Spot::Memory(0x0314..=0x0319 | 0xFFFA..), ..) => Purpose::Of(Topic::Interrupts),
        (Spot::Memory(0xDD00), ..) if store.to.in_loop => Purpose::Of(Topic::Disk),
        (Spot::Memory(0xDD00), ..) => Purpose::Of(Topic::Video),
        (_, _, Some(quantity)) => of_quantity(quantity, true),
        (_, Some(Area::Charset | Area::Bitmap), _) => Purpose::Of(Topic::Graphics),
        (Spot::Memory(_), Some(Area::Vic | Area::Cia), _) => Purpose::Of(Topic::Interrupts),
        (_, Some(Area::Sid), _) => Purpose::Of(Topic::Sound),
        (Spot::Memory(address), ..) if variables.sound.memory.contains(&address) => {
            Purpose::Of(Topic::Sound)
        }
        _ => match variables.kind(spot) {
            Some(Kind::Holds(quantity) | Kind::Steered(quantity)) => of_quantity(quantity, false),
            Some(Kind::Speed) => Purpose::Of(Topic::Actors),
            Some(Kind::Score | Kind::Lives) => Purpose::Of(Topic::Score),
            Some(Kind::State | Kind::Other) | None => Purpose::Unknown,
            Some(_) => Purpose::Means,
        },
    }
}

pub fn is_step(store: &Store) -> bool {
    matches!(store.update, Update::Step(_) | Update::Add)
}

/// Whether it takes a position from another variable, as the drawing of sprites does.
fn is_copy(variables: &Variables, store: &Store) -> bool {
    let is_position =
        |spot: &Spot| matches!(spot, Spot::Memory(at) if variables.study.arrays.is_written(*at));
    store.update == Update::Replace && store.sources.keys().any(is_position)
}

/// How much of a function goes to each topic, and to what is unknown.
#[derive(Default)]
pub struct Tally {
    known: BTreeMap<Topic, u32>,
    unknown: u32,
}

impl Tally {
    pub fn add(&mut self, purpose: &Purpose, weight: u32) {
        match purpose {
            Purpose::Of(topic) => *self.known.entry(*topic).or_default() += 2 * weight,
            Purpose::Unknown => self.unknown += weight,
            Purpose::Means => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.known.is_empty() && self.unknown == 0
    }

    pub fn topics(&self) -> usize {
        self.known.len()
    }

    /// The topic that outweighs all the rest.
    pub fn leader(&self) -> Option<Topic> {
        let total = self.known.values().sum::<u32>() + self.unknown;
        self.known
            .iter()
            .find(|(_, weight)| 20 * **weight > 11 * total)
            .map(|(topic, _)| *topic)
    }
}
