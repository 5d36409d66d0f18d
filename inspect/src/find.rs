//! From "I had 3 lives here and 2 there" to the byte.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ferric64_runtime::Quoted;

use crate::ledger::{Ledger, Moves};

type Ram = [u8; 65536];

/// The characters that usually stand for 0: none, the font's own, and that reversed.
const USUAL_ZEROS: [u8; 3] = [0, b'0', b'0' | 0x80];
/// A score's last zeros are often only painted on.
const SCALES: [u32; 4] = [1, 10, 100, 1000];

/// How a value moved between two moments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Down,
    Up,
    Same,
    Changed,
}

impl FromStr for Change {
    type Err = String;

    fn from_str(word: &str) -> Result<Change, String> {
        match word.trim().to_ascii_lowercase().as_str() {
            "down" => Ok(Change::Down),
            "up" => Ok(Change::Up),
            "same" => Ok(Change::Same),
            "changed" => Ok(Change::Changed),
            _ => Err(format!("{} is not down, up, same or changed", Quoted(word))),
        }
    }
}

impl Change {
    fn holds(self, before: i64, after: i64) -> bool {
        match self {
            Change::Down => after < before,
            Change::Up => after > before,
            Change::Same => after == before,
            Change::Changed => after != before,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Code {
    Binary,
    Bcd,
    /// A byte for each digit, with this one for 0.
    Digits(u8),
}

/// How a number lies in memory. It displays as words, such as "BCD, low byte first".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Form {
    code: Code,
    size: u16,
    is_low_first: bool,
    /// What memory holds is the number divided by `scale`, plus `bias`.
    scale: u32,
    bias: i8,
}

const BYTE: Form = Form {
    code: Code::Binary,
    size: 1,
    is_low_first: false,
    scale: 1,
    bias: 0,
};

impl Form {
    fn read(self, ram: &Ram, address: u16) -> Option<i64> {
        let bytes = ram.get(usize::from(address)..)?.get(..self.size.into())?;
        let mut number = 0;
        for place in 0..bytes.len() {
            let from_top = bytes.len() - 1 - place;
            let byte = bytes[if self.is_low_first { from_top } else { place }];
            number = match self.code {
                Code::Binary => number * 256 + i64::from(byte),
                Code::Bcd if byte >> 4 > 9 || byte & 15 > 9 => return None,
                Code::Bcd => number * 100 + i64::from((byte >> 4) * 10 + (byte & 15)),
                Code::Digits(zero) => match byte.wrapping_sub(zero) {
                    digit @ 0..10 => number * 10 + i64::from(digit),
                    // A blank before the first digit.
                    _ if number == 0 && from_top > 0 => 0,
                    _ => return None,
                },
            };
        }
        Some((number - i64::from(self.bias)) * i64::from(self.scale))
    }

    fn lowest_byte(self, address: u16) -> u16 {
        address.wrapping_add(if self.is_low_first { 0 } else { self.size - 1 })
    }

    /// In bits: how much more often such a form fits by chance than it is meant.
    fn doubt(self) -> f32 {
        let code = match self.code {
            Code::Binary => 0.0,
            Code::Bcd => 0.25,
            Code::Digits(zero) if USUAL_ZEROS.contains(&zero) => 0.5,
            Code::Digits(_) if self.size > 1 => 1.0,
            Code::Digits(_) => 4.0,
        };
        let bias = match self.bias {
            0 => 0.0,
            ..0 => 1.5,
            _ => 2.0,
        };
        code + bias + f32::from(self.scale > 1) - 2.0 * f32::from(self.size - 1)
    }

    /// A game's own count is added to and taken from, seldom, and mostly one way. What is only
    /// stored is a copy, and what changes all the time fits by chance.
    fn doubt_by_moves(self, address: u16, ledger: &Ledger) -> f32 {
        let bits = |count: u32| (count as f32 + 1.0).log2();
        let mut bytes = (0..self.size).map(|offset| ledger.moves(address + offset));
        let is_counted = bytes.any(|moves| moves.counted > 0);
        let Moves { rises, falls, .. } = ledger.moves(self.lowest_byte(address));
        let contrary = if self.size == 1 { rises.min(falls) } else { 0 };
        let changes = rises.saturating_add(falls);
        bits(contrary) + 0.4 * bits(changes) + if is_counted { 0.0 } else { 5.0 }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.code, self.size) {
            (Code::Binary, 1) => write!(f, "a byte")?,
            (Code::Binary, size) => write!(f, "{size} bytes")?,
            (Code::Bcd, 1) => write!(f, "a byte of BCD")?,
            (Code::Bcd, size) => write!(f, "{size} bytes of BCD")?,
            (Code::Digits(_), 1) => write!(f, "a digit")?,
            (Code::Digits(_), size) => write!(f, "{size} digits")?,
        }
        if let Code::Digits(zero @ 1..) = self.code {
            write!(f, ", 0 as ${zero:02X}")?;
        }
        if self.size > 1 {
            let first = if self.is_low_first { "low" } else { "high" };
            write!(f, ", {first} first")?;
        }
        if self.scale > 1 {
            write!(f, ", in {}s", self.scale)?;
        }
        match self.bias {
            0 => Ok(()),
            ..0 => write!(f, ", one less"),
            _ => write!(f, ", one more"),
        }
    }
}

/// A place that fits every clue.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    /// Of its first byte.
    pub address: u16,
    pub form: Form,
    doubt: f32,
}

impl Candidate {
    pub fn bytes(&self) -> RangeInclusive<u16> {
        self.address..=self.address + (self.form.size - 1)
    }

    /// The number that it holds now, unless its bytes are none.
    pub fn value(&self, ram: &Ram) -> Option<i64> {
        self.form.read(ram, self.address)
    }
}

/// What is known of a number. Add clues as the game goes on, and ask for the candidates at any time.
#[derive(Default)]
pub struct Search {
    values: Vec<(Box<Ram>, u32)>,
    changes: Vec<([Box<Ram>; 2], Change)>,
}

impl Search {
    /// The game showed this value while its memory was `ram`.
    pub fn holds(&mut self, ram: &Ram, value: u32) {
        self.values.push((Box::new(*ram), value));
    }

    pub fn moved(&mut self, before: &Ram, after: &Ram, change: Change) {
        let both = [before, after].map(|ram| Box::new(*ram));
        self.changes.push((both, change));
    }

    /// The likeliest first. No two overlap. A ledger of the frames between the clues ranks them better.
    pub fn candidates(&self, ledger: Option<&Ledger>) -> Vec<Candidate> {
        let mut found = Vec::new();
        for form in self.forms() {
            let fitting = (0..=u16::MAX).filter_map(|address| {
                let form = self.fitted(form, address)?;
                let by_moves = |ledger| form.doubt_by_moves(address, ledger);
                self.fits(form, address).then(|| Candidate {
                    address,
                    form,
                    doubt: form.doubt() + ledger.map_or(0.0, by_moves),
                })
            });
            found.extend(fitting);
        }
        found.sort_by(|a, b| a.doubt.total_cmp(&b.doubt));
        let mut is_taken = vec![false; 1 << 16];
        found.retain(|candidate| {
            let is_free = !candidate.bytes().any(|at| is_taken[usize::from(at)]);
            (candidate.bytes()).for_each(|at| is_taken[usize::from(at)] |= is_free);
            is_free
        });
        found
    }

    /// Each is just long enough for the largest value.
    fn forms(&self) -> Vec<Form> {
        let values = || self.values.iter().map(|&(_, value)| value);
        let Some(largest) = values().max() else {
            return vec![BYTE];
        };
        let divides = |&scale: &u32| scale <= largest.max(1) && values().all(|v| v % scale == 0);
        let mut forms = Vec::new();
        for scale in SCALES.into_iter().filter(divides) {
            for (code, radix) in [(Code::Binary, 256), (Code::Bcd, 100), (Code::Digits(0), 10)] {
                let size = (largest / scale).max(1).ilog(radix) as u16 + 1;
                let form = Form {
                    code,
                    size,
                    scale,
                    ..BYTE
                };
                forms.push(form);
                if size > 1 {
                    forms.push(Form {
                        is_low_first: true,
                        ..form
                    });
                } else if scale == 1 && code != Code::Digits(0) {
                    forms.extend([-1, 1].map(|bias| Form { bias, ..form }));
                }
            }
        }
        forms
    }

    /// A font may have its digits anywhere, so the first clue says where.
    fn fitted(&self, form: Form, address: u16) -> Option<Form> {
        let (Code::Digits(_), Some((ram, first))) = (form.code, self.values.first()) else {
            return Some(form);
        };
        let last_digit = (first / form.scale % 10) as u8;
        let zero = ram[usize::from(form.lowest_byte(address))].wrapping_sub(last_digit);
        let is_tested = form.size > 2 || self.values.iter().any(|(_, value)| value != first);
        let code = Code::Digits(zero);
        (is_tested || USUAL_ZEROS.contains(&zero)).then_some(Form { code, ..form })
    }

    fn fits(&self, form: Form, address: u16) -> bool {
        let holds =
            |(ram, value): &(Box<Ram>, u32)| form.read(ram, address) == Some((*value).into());
        let moved = |([before, after], change): &([Box<Ram>; 2], Change)| {
            let both = form.read(before, address).zip(form.read(after, address));
            both.is_some_and(|(before, after)| change.holds(before, after))
        };
        self.values.iter().all(holds) && self.changes.iter().all(moved)
    }
}
