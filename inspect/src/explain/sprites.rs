//! The pictures of the cast, as the VIC-II would show them.

use ferric64_runtime::Machine;

const ENABLE: u16 = 0xD015;
const MEMORY_POINTERS: u16 = 0xD018;
const MULTICOLOUR: u16 = 0xD01C;
const SHARED_COLOURS: [u16; 2] = [0xD025, 0xD026];
const OWN_COLOURS: u16 = 0xD027;
const CIA2_PORT_A: u16 = 0xDD00;
/// Where the sprites' pointers are in the screen's memory.
const POINTERS: u16 = 0x3F8;
/// The processor port's direction and value with which the chips are seen.
const CHIPS_IN: [u8; 2] = [0x2F, 0x35];
const WIDTH: u16 = 24;
const HEIGHT: u16 = 21;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    /// A sprite pointer.
    pub shape: u8,
    pub colour: u8,
}

pub(super) struct Sprites(Machine);

impl Sprites {
    pub fn of(machine: &Machine) -> Sprites {
        let mut machine = machine.clone();
        machine.poke(0, &CHIPS_IN);
        Sprites(machine)
    }

    /// A byte of the 16 KiB that the VIC-II sees.
    fn fetch(&self, offset: u16) -> u8 {
        let bank = u16::from(!self.0.peek(CIA2_PORT_A) & 3) << 14;
        self.0.view().video_byte(bank | offset)
    }

    fn look(&self, sprite: u16) -> Look {
        let screen = u16::from(self.0.peek(MEMORY_POINTERS) >> 4) << 10;
        Look {
            shape: self.fetch(screen + POINTERS + sprite),
            colour: self.0.peek(OWN_COLOURS + sprite) & 15,
        }
    }

    /// A kind need not be on the screen, so this goes by the sprites that are most like it: in
    /// shape, in colour, or else by being like any of its `group`.
    pub fn is_multicolour(&self, kind: Look, group: &[Look]) -> bool {
        let has_bit = |register, sprite: u16| self.0.peek(register) >> sprite & 1 != 0;
        let likeness = |sprite| {
            let Look { shape, colour } = self.look(sprite);
            [
                has_bit(ENABLE, sprite),
                shape == kind.shape,
                colour == kind.colour,
                group.iter().any(|other| other.shape == shape),
                group.iter().any(|other| other.colour == colour),
            ]
        };
        let best = (0..8).map(likeness).max();
        let nearest = (0..8).filter(|&sprite| Some(likeness(sprite)) == best);
        let votes = nearest.map(|sprite| if has_bit(MULTICOLOUR, sprite) { 1 } else { -1 });
        votes.sum::<i32>() > 0
    }

    /// Rows of colours as hexadecimal digits, with a dot where it is clear.
    pub fn draw(&self, look: Look, is_multicolour: bool) -> Vec<String> {
        let own = Some(look.colour);
        let [first, second] = SHARED_COLOURS.map(|at| Some(self.0.peek(at)));
        let pixel = |x: u16, y: u16| {
            let byte = self.fetch(64 * u16::from(look.shape) + 3 * y + x / 8);
            let colour = match is_multicolour {
                true => [None, first, own, second][usize::from(byte >> (6 - (x & 6)) & 3)],
                false => own.filter(|_| byte << (x % 8) & 0x80 != 0),
            };
            let digit = colour.and_then(|colour| char::from_digit(u32::from(colour & 15), 16));
            digit.unwrap_or('.')
        };
        let row = |y| (0..WIDTH).map(|x| pixel(x, y)).collect();
        (0..HEIGHT).map(row).collect()
    }
}
