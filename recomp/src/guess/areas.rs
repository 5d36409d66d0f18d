//! What the hardware makes of an address: a part of the picture, or a chip's register.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::code::{BLOCK, Display, Usage};

/// A display counts if it is shown in one of this many spells.
const RAREST_DISPLAY: u32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    Screen,
    SpritePointers,
    Colours,
    Charset,
    Bitmap,
    Vic,
    Sid,
    Cia,
}

/// The parts of memory that one world shows, the most shown first.
pub struct Areas(pub Vec<(RangeInclusive<u16>, Area)>);

impl Areas {
    pub fn of<'a>(usages: impl Iterator<Item = &'a Usage>) -> Areas {
        let mut counts = BTreeMap::<(u16, u16, Area), u32>::new();
        for (display, spells) in usages.flat_map(|usage| &usage.displays) {
            for part in parts(*display) {
                *counts.entry(part).or_default() += spells;
            }
        }
        let most = counts.values().copied().max().unwrap_or(0);
        let mut parts = Vec::from_iter(counts);
        parts.retain(|&(_, spells)| spells * RAREST_DISPLAY >= most);
        parts.sort_by_key(|&((_, size, _), spells)| (size, std::cmp::Reverse(spells)));
        let ranges = parts
            .into_iter()
            .map(|((first, size, area), _)| (first..=first + (size - 1), area));
        Areas(ranges.collect())
    }

    pub fn at(&self, address: u16) -> Option<Area> {
        match address {
            0xD000..=0xD3FF => Some(Area::Vic),
            0xD400..=0xD7FF => Some(Area::Sid),
            0xD800..=0xDBFF => Some(Area::Colours),
            0xDC00..=0xDDFF => Some(Area::Cia),
            _ => self
                .0
                .iter()
                .find(|part| part.0.contains(&address))
                .map(|part| part.1),
        }
    }

    /// The area that nearly all of some instructions' pointed accesses went to.
    pub fn reached_by(&self, usages: &[&Usage]) -> Option<Area> {
        let blocks = usages.iter().flat_map(|usage| usage.blocks.ones());
        let mut counts = BTreeMap::<Option<Area>, usize>::new();
        blocks.for_each(|block| *counts.entry(self.at((block * BLOCK) as u16)).or_default() += 1);
        let total: usize = counts.values().sum();
        // One pointer often serves a cell and then its colour.
        if counts.contains_key(&Some(Area::Screen)) {
            let colours = counts.remove(&Some(Area::Colours)).unwrap_or(0);
            *counts.entry(Some(Area::Screen)).or_default() += colours;
        }
        counts
            .into_iter()
            .find(|&(_, count)| 5 * count >= 4 * total)?
            .0
    }
}

fn parts(display: Display) -> impl Iterator<Item = (u16, u16, Area)> {
    let is_rom = !display.is_bitmap && display.patterns & 0x7000 == 0x1000;
    let patterns = match display.is_bitmap {
        true => (display.patterns, 8000, Area::Bitmap),
        false => (display.patterns, 2048, Area::Charset),
    };
    let parts = [
        Some((display.screen, 1000, Area::Screen)),
        Some((display.screen + 0x3F8, 8, Area::SpritePointers)),
        Some(patterns).filter(|_| !is_rom),
    ];
    // The zero page is only ever shown by mistake.
    parts.into_iter().flatten().filter(|part| part.0 >= 0x400)
}

/// What a value is for, or what it tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    X,
    Y,
    XHigh,
    Column,
    Row,
    Shape,
    SpriteColour,
    SpriteEnable,
    SpriteMode,
    Character,
    Colour,
    Border,
    Background,
    ScrollX,
    ScrollY,
    VideoPointers,
    RasterLine,
    Bank,
    FrequencyLow,
    FrequencyHigh,
    PulseLow,
    PulseHigh,
    Waveform,
    AttackDecay,
    SustainRelease,
    Cutoff,
    Resonance,
    Volume,
    Note,
    Joystick,
    Keys,
    Noise,
    SpriteCollisions,
    BackgroundCollisions,
}

impl Area {
    /// What a byte that is stored at an address of this area becomes.
    pub fn takes(self, address: Option<u16>) -> Option<Quantity> {
        use Quantity::*;
        const OF_VOICE: [Quantity; 7] = [
            FrequencyLow,
            FrequencyHigh,
            PulseLow,
            PulseHigh,
            Waveform,
            AttackDecay,
            SustainRelease,
        ];
        Some(match self {
            Area::Screen => Character,
            Area::SpritePointers => Shape,
            Area::Colours => Colour,
            Area::Vic => match address? & 0x3F {
                register @ 0..=0x0F => [X, Y][usize::from(register & 1)],
                0x10 => XHigh,
                0x11 => ScrollY,
                0x12 => RasterLine,
                0x15 => SpriteEnable,
                0x16 => ScrollX,
                0x17 | 0x1B..=0x1D => SpriteMode,
                0x18 => VideoPointers,
                0x20 => Border,
                0x21..=0x24 => Background,
                0x25..=0x2E => SpriteColour,
                _ => return None,
            },
            Area::Sid => match address? & 0x1F {
                register @ 0..=0x14 => OF_VOICE[usize::from(register % 7)],
                0x15 | 0x16 => Cutoff,
                0x17 => Resonance,
                0x18 => Volume,
                _ => return None,
            },
            Area::Charset | Area::Bitmap | Area::Cia => return None,
        })
    }
}

/// The chips answer at many addresses each.
pub fn unmirrored(address: u16) -> u16 {
    match address {
        0xDC00..=0xDDFF => address & 0xFF0F,
        _ => address,
    }
}

/// What a byte that is read from a register tells. Port B is the keyboard's too.
pub fn tells(address: u16) -> Option<Quantity> {
    Some(match address {
        0xDC00 | 0xDC01 => Quantity::Joystick,
        0xD012 => Quantity::RasterLine,
        0xD01E => Quantity::SpriteCollisions,
        0xD01F => Quantity::BackgroundCollisions,
        0xD41B | 0xDC04..=0xDC07 | 0xDD04..=0xDD07 => Quantity::Noise,
        _ => return None,
    })
}

impl Quantity {
    /// Its name, and what shows it.
    pub fn words(self) -> (&'static str, &'static str) {
        use Quantity::*;
        match self {
            X => ("x", "a sprite's X register"),
            Y => ("y", "a sprite's Y register"),
            XHigh => ("x_high", "the top bits of the sprites' X"),
            Column => ("column", "the offset into a row of the screen"),
            Row => ("row", "the index of a table of the screen's rows"),
            Shape => ("shape", "a sprite pointer"),
            SpriteColour => ("colour", "a sprite's colour register"),
            SpriteEnable => ("enabled", "the register that turns sprites on"),
            SpriteMode => (
                "mode",
                "a register of the sprites' size, priority or colour mode",
            ),
            Character => ("character", "the screen"),
            Colour => ("colour", "colour RAM"),
            Border => ("border_colour", "the border's colour register"),
            Background => ("background_colour", "a background colour register"),
            ScrollX => ("scroll_x", "`$D016`, which has the horizontal scroll"),
            ScrollY => ("scroll_y", "`$D011`, which has the vertical scroll"),
            VideoPointers => (
                "video_pointers",
                "`$D018`, which places the screen and the characters",
            ),
            RasterLine => ("raster_line", "the raster register"),
            Bank => ("memory_bank", "the processor port"),
            FrequencyLow => ("frequency_low", "a voice's frequency"),
            FrequencyHigh => ("frequency_high", "a voice's frequency"),
            PulseLow => ("pulse_low", "a voice's pulse width"),
            PulseHigh => ("pulse_high", "a voice's pulse width"),
            Waveform => ("waveform", "a voice's control register"),
            AttackDecay => ("attack_decay", "a voice's attack and decay"),
            SustainRelease => ("sustain_release", "a voice's sustain and release"),
            Cutoff => ("filter_cutoff", "the filter's cutoff"),
            Resonance => ("filter_control", "the filter's resonance and routing"),
            Volume => ("volume", "the SID's volume and filter mode"),
            Note => ("note", "the index of a table of notes' frequencies"),
            Joystick => ("joystick", "a joystick's port"),
            Keys => ("keys", "the keyboard"),
            Noise => ("random", "the SID's noise or a running timer"),
            SpriteCollisions => ("sprite_collisions", "the sprites' collision register"),
            BackgroundCollisions => (
                "background_collisions",
                "the background's collision register",
            ),
        }
    }

    pub fn is_position(self) -> bool {
        matches!(
            self,
            Quantity::X | Quantity::Y | Quantity::Column | Quantity::Row
        )
    }

    pub fn is_of_sprites(self) -> bool {
        use Quantity::*;
        matches!(
            self,
            X | Y | XHigh | Shape | SpriteColour | SpriteEnable | SpriteMode
        )
    }

    pub fn is_of_sound(self) -> bool {
        (Quantity::FrequencyLow..=Quantity::Note).contains(&self)
    }

    pub fn is_input(self) -> bool {
        self >= Quantity::Joystick
    }
}
