//! Enough of tokenised BASIC to find a program's `SYS` and work out its address.

use super::word;

const REM: u8 = 0x8F;
const SYS: u8 = 0x9E;
const PLUS: u8 = 0xAA;
const MINUS: u8 = 0xAB;
const TIMES: u8 = 0xAC;
const DIVIDE: u8 = 0xAD;
const POWER: u8 = 0xAE;
const AND: u8 = 0xAF;
const OR: u8 = 0xB0;
const INT: u8 = 0xB5;
const PEEK: u8 = 0xC2;
const PI: u8 = 0xFF;

/// No line is longer, which also bounds how deep an expression nests.
const MAX_LINE: usize = 255;

/// A `SYS` statement.
pub(super) struct Sys {
    pub address: u16,
    pub line: u16,
    /// The offset in the text of what follows the expression.
    pub end: usize,
    /// Whether nothing but remarks comes before it.
    pub is_first: bool,
}

/// The first `SYS` in the program `text` whose address can be worked out.
pub(super) fn find_sys(text: &[u8], peek: &dyn Fn(u16) -> u8) -> Option<Sys> {
    let mut is_first = true;
    let mut at = 0;
    // LOAD relinks the lines, so a link only tells whether there is another.
    while word(text, at)? > 0xFF {
        let line = word(text, at + 2)?;
        at += 4;
        let (mut quoted, mut remark) = (false, false);
        loop {
            let byte = *text.get(at)?;
            at += 1;
            match byte {
                0 => break,
                b'"' => quoted = !quoted,
                _ if quoted || remark => {}
                b' ' | b':' => {}
                REM => remark = true,
                SYS => {
                    let text = &text[..text.len().min(at + MAX_LINE)];
                    let mut parser = Parser { text, at, peek };
                    if let Some(address) = parser.expression(0).and_then(address) {
                        return Some(Sys {
                            address,
                            line,
                            end: parser.at,
                            is_first,
                        });
                    }
                    is_first = false;
                }
                _ => is_first = false,
            }
        }
    }
    None
}

/// The size of the line that `text` starts with, if it does.
fn line_size(text: &[u8]) -> Option<u16> {
    let length = text
        .iter()
        .skip(4)
        .take(MAX_LINE)
        .position(|&byte| byte == 0)?;
    (word(text, 0)? > 0xFF).then_some(length as u16 + 5)
}

/// Makes the links suit a program at `address`, as LOAD does.
pub(super) fn relink(mut text: &mut [u8], mut address: u16) {
    while let Some(size) = line_size(text) {
        address = address.wrapping_add(size);
        text[..2].copy_from_slice(&address.to_le_bytes());
        text = &mut text[usize::from(size)..];
    }
}

fn address(value: f64) -> Option<u16> {
    (0.0..65536.0).contains(&value).then_some(value as u16)
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
    peek: &'a dyn Fn(u16) -> u8,
}

impl Parser<'_> {
    /// The next byte that is not a space: BASIC skips them even inside numbers.
    fn current(&mut self) -> u8 {
        while self.text.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        self.text.get(self.at).copied().unwrap_or(0)
    }

    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = Some(self.current()).filter(|&byte| wanted(byte))?;
        self.at += 1;
        Some(byte)
    }

    /// An expression of the operators that bind tighter than `outer`.
    fn expression(&mut self, outer: u8) -> Option<f64> {
        let mut left = self.operand()?;
        while let Some(operator) = self.take(|token| precedence(token) > outer) {
            let right = self.expression(precedence(operator))?;
            left = match operator {
                OR => f64::from(left as i16 | right as i16),
                AND => f64::from(left as i16 & right as i16),
                PLUS => left + right,
                MINUS => left - right,
                TIMES => left * right,
                DIVIDE => left / right,
                _ => left.powf(right),
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<f64> {
        if matches!(self.current(), b'0'..=b'9' | b'.') {
            return self.number();
        }
        match self.take(|byte| byte != 0)? {
            PI => Some(std::f64::consts::PI),
            PLUS => self.operand(),
            MINUS => Some(-self.expression(precedence(TIMES))?),
            INT => Some(self.operand()?.floor()),
            PEEK => Some(f64::from((self.peek)(address(self.operand()?)?))),
            b'(' => {
                let value = self.expression(0)?;
                self.take(|byte| byte == b')').map(|_| value)
            }
            _ => None,
        }
    }

    fn number(&mut self) -> Option<f64> {
        let mut mantissa = self.digits();
        if self.take(|byte| byte == b'.').is_some() {
            mantissa = format!("{mantissa}.{}", self.digits());
        }
        if self.take(|byte| byte == b'E').is_some() {
            let sign = self.take(|byte| matches!(byte, PLUS | MINUS));
            let sign = if sign == Some(MINUS) { '-' } else { '+' };
            mantissa = format!("{mantissa}e{sign}{}", self.digits());
        }
        mantissa.parse().ok()
    }

    /// A run of digits; none reads as 0.
    fn digits(&mut self) -> String {
        let digits = std::iter::from_fn(|| self.take(|byte| byte.is_ascii_digit()));
        let digits = String::from_iter(digits.map(char::from));
        if digits.is_empty() {
            "0".into()
        } else {
            digits
        }
    }
}

fn precedence(token: u8) -> u8 {
    match token {
        OR => 1,
        AND => 2,
        PLUS | MINUS => 3,
        TIMES | DIVIDE => 4,
        POWER => 5,
        _ => 0,
    }
}
