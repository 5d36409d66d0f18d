//! Values with their origins, and the words for what a branch found.

use std::fmt;

use ferric64_runtime::Registers;

/// Past this many operators an expression hides more than it tells.
const MOST_OPERATORS: u8 = 3;

/// A byte and its origin.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Term {
    /// `None` if it was worked out from constants alone.
    pub text: Option<String>,
    operators: u8,
    pub value: u8,
}

impl Term {
    pub fn constant(value: u8) -> Term {
        Term {
            text: None,
            operators: 0,
            value,
        }
    }

    pub fn named(name: impl Into<String>, value: u8) -> Term {
        Term {
            text: Some(name.into()),
            operators: 0,
            value,
        }
    }

    pub fn is_constant(&self) -> bool {
        self.text.is_none()
    }

    pub fn with_value(self, value: u8) -> Term {
        Term { value, ..self }
    }

    fn as_operand(&self) -> String {
        match &self.text {
            None => self.value.to_string(),
            Some(text) if self.operators > 0 => format!("({text})"),
            Some(text) => text.clone(),
        }
    }

    pub fn combined(&self, operator: &str, other: &Term, value: u8) -> Term {
        let operators = self.operators + other.operators + 1;
        if self.is_constant() && other.is_constant() {
            Term::constant(value)
        } else if operators > MOST_OPERATORS {
            Term::named("a result", value)
        } else {
            let text = format!("{} {operator} {}", self.as_operand(), other.as_operand());
            Term {
                operators,
                ..Term::named(text, value)
            }
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.text {
            None => write!(f, "{}", self.value),
            Some(text) => write!(f, "{text} ({})", self.value),
        }
    }
}

/// An ADC or an SBC.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sum {
    pub left: Term,
    pub subtracts: bool,
    pub right: Term,
    /// The carry that is added, or the borrow that is taken away: 0 or 1.
    pub extra: Term,
    pub is_decimal: bool,
}

impl Sum {
    fn operator(&self) -> &'static str {
        if self.subtracts { "-" } else { "+" }
    }

    /// A carry of zero is told only where nothing else could have been otherwise.
    fn tells_extra(&self) -> bool {
        let is_only_variable = self.left.is_constant() && self.right.is_constant();
        self.extra.value != 0 || (is_only_variable && !self.extra.is_constant())
    }

    pub fn result(&self, value: u8) -> Term {
        let result = self.left.combined(self.operator(), &self.right, value);
        match &result.text {
            _ if !self.tells_extra() => result,
            Some(text) if result.operators > 0 => Term {
                text: Some(format!(
                    "{text} {} {}",
                    self.operator(),
                    self.extra.as_operand()
                )),
                ..result
            },
            Some(_) => result,
            None => {
                let (left, right) = (self.left.value, self.right.value);
                let known = match self.subtracts {
                    true => left.wrapping_sub(right),
                    false => left.wrapping_add(right),
                };
                Term::constant(known).combined(self.operator(), &self.extra, value)
            }
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.operator(), self.right)?;
        if self.tells_extra() {
            write!(f, " {} {}", self.operator(), self.extra)?;
        }
        f.write_str(if self.is_decimal { " in BCD" } else { "" })
    }
}

/// A flag that a branch can test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flag {
    Zero,
    Negative,
    Carry,
    Overflow,
}

impl Flag {
    pub const ALL: [Flag; 4] = [Flag::Zero, Flag::Negative, Flag::Carry, Flag::Overflow];

    pub fn is_set(self, status: u8) -> bool {
        let bit = match self {
            Flag::Zero => Registers::ZERO,
            Flag::Negative => Registers::NEGATIVE,
            Flag::Carry => Registers::CARRY,
            Flag::Overflow => Registers::OVERFLOW,
        };
        status & bit != 0
    }

    fn name(self) -> &'static str {
        ["zero", "negative", "carry", "overflow"][self as usize]
    }
}

/// What last set a flag.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) enum Source {
    #[default]
    Unknown,
    Result(Term),
    Comparison(Term, Term),
    Sum(Sum),
    Bit(Term, u8),
    /// SEC, CLC or CLV, and the routine in which it stood.
    Fixed(bool, Option<String>),
    /// Anything inside a quiet routine.
    Routine(String),
}

/// What held when a branch was taken or passed.
pub(crate) struct Condition {
    pub text: String,
    /// The values compared.
    pub values: Option<[u8; 2]>,
    /// Whether it could have gone no other way, given the path that led to it.
    pub is_foregone: bool,
}

impl Source {
    /// The value that the terms give to the flag.
    fn foretells(&self, flag: Flag) -> Option<bool> {
        Some(match (self, flag) {
            (Source::Unknown | Source::Routine(_), _) => return None,
            (Source::Fixed(set, _), _) => *set,
            (Source::Result(term), Flag::Zero) => term.value == 0,
            (Source::Result(term), _) => term.value >= 128,
            (Source::Comparison(left, right), Flag::Zero) => left.value == right.value,
            (Source::Comparison(left, right), Flag::Carry) => left.value >= right.value,
            (Source::Comparison(left, right), _) => left.value.wrapping_sub(right.value) >= 128,
            (Source::Bit(term, bit), _) => term.value >> bit & 1 != 0,
            (Source::Sum(sum), _) => {
                let terms = [&sum.left, &sum.right, &sum.extra];
                let [left, right, extra] = terms.map(|term| match flag {
                    Flag::Carry => i16::from(term.value),
                    _ => i16::from(term.value as i8),
                });
                match (flag, sum.subtracts) {
                    (Flag::Carry, true) => left - right - extra >= 0,
                    _ if sum.is_decimal => return None,
                    (Flag::Carry, false) => left + right + extra > 255,
                    (_, true) => i8::try_from(left - right - extra).is_err(),
                    (_, false) => i8::try_from(left + right + extra).is_err(),
                }
            }
        })
    }

    /// False where a hook, a chip or decimal mode has given the flag another value.
    pub fn accounts_for(&self, flag: Flag, set: bool) -> bool {
        self.foretells(flag).is_none_or(|value| value == set)
    }

    fn terms(&self) -> Vec<&Term> {
        match self {
            Source::Unknown | Source::Fixed(..) | Source::Routine(_) => Vec::new(),
            Source::Result(term) | Source::Bit(term, _) => vec![term],
            Source::Comparison(left, right) => vec![left, right],
            Source::Sum(sum) => vec![&sum.left, &sum.right, &sum.extra],
        }
    }

    /// Whether it was worked out from constants alone.
    pub fn is_foregone(&self) -> bool {
        let terms = self.terms();
        !terms.is_empty() && terms.into_iter().all(Term::is_constant)
    }

    pub fn condition(&self, flag: Flag, set: bool) -> Condition {
        let terms = self.terms();
        let right = terms.get(1).map_or(0, |term| term.value);
        Condition {
            text: self.words(flag, set),
            values: terms.first().map(|left| [left.value, right]),
            is_foregone: self.is_foregone(),
        }
    }

    fn words(&self, flag: Flag, set: bool) -> String {
        let either = |if_set, if_clear| if set { if_set } else { if_clear };
        match (self, flag) {
            (Source::Unknown | Source::Fixed(_, None), _) => {
                format!("{} is {}", flag.name(), either("set", "clear"))
            }
            (Source::Routine(routine) | Source::Fixed(_, Some(routine)), _) => {
                format!("{routine}() {} {}", either("sets", "clears"), flag.name())
            }
            (Source::Result(term), Flag::Zero) => match &term.text {
                Some(text) if set => format!("{text} = 0"),
                _ => format!("{term} {} 0", either("=", "!=")),
            },
            (Source::Result(term), _) => format!("{term} {} 128", either(">=", "<")),
            (Source::Comparison(left, right), Flag::Negative) => {
                let difference = left.combined("-", right, left.value.wrapping_sub(right.value));
                format!("{difference} {} 128", either(">=", "<"))
            }
            (Source::Comparison(left, right), Flag::Zero) => {
                format!("{left} {} {right}", either("=", "!="))
            }
            (Source::Comparison(left, right), _) => format!("{left} {} {right}", either(">=", "<")),
            (Source::Sum(sum), Flag::Overflow) => {
                format!("{sum} {}", either("overflows", "does not overflow"))
            }
            (Source::Sum(sum), _) if !sum.subtracts => {
                format!("{sum} {}", either("carries", "does not carry"))
            }
            (Source::Sum(sum), _) => match sum.extra.value {
                0 => format!("{} {} {}", sum.left, either(">=", "<"), sum.right),
                _ => format!("{} {} {}", sum.left, either(">", "<="), sum.right),
            },
            (Source::Bit(term, bit), _) => {
                format!("bit {bit} of {term} is {}", either("set", "clear"))
            }
        }
    }
}
