//! Where the values in the registers came from, so that a branch can be put as a condition.

use std::collections::HashMap;
use std::fmt;

use ferric64_runtime::Registers;
use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::{Operand, Step};

/// Past this many operators an expression hides more than it tells.
const MOST_OPERATORS: u8 = 3;

/// A byte and its origin.
#[derive(Debug, Clone, PartialEq)]
struct Term {
    /// `None` if it was worked out from constants alone.
    text: Option<String>,
    operators: u8,
    value: u8,
}

impl Term {
    fn constant(value: u8) -> Term {
        Term {
            text: None,
            operators: 0,
            value,
        }
    }

    fn named(name: impl Into<String>, value: u8) -> Term {
        Term {
            text: Some(name.into()),
            operators: 0,
            value,
        }
    }

    fn as_operand(&self) -> String {
        match &self.text {
            None => self.value.to_string(),
            Some(text) if self.operators > 0 => format!("({text})"),
            Some(text) => text.clone(),
        }
    }

    fn combined(&self, operator: &str, other: &Term, value: u8) -> Term {
        let operators = self.operators + other.operators + 1;
        if self.text.is_none() && other.text.is_none() {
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

/// What last set a flag.
#[derive(Debug, Clone, Default, PartialEq)]
enum Source {
    #[default]
    Unknown,
    Result(Term),
    Comparison(Term, Term),
    /// A subtraction that took one more away.
    Borrowing(Term, Term),
    Sum(Term, Term),
    Bit(Term, u8),
    Routine(String),
}

/// What held when a branch was taken or passed.
pub(super) struct Condition {
    pub text: String,
    /// The values compared.
    pub values: Option<[u8; 2]>,
    /// Whether it could have gone no other way, given the path that led to it.
    pub is_foregone: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Terms {
    /// A, X and Y.
    registers: [Option<Term>; 3],
    /// What has been put aside in memory during this turn.
    scratch: HashMap<u16, Term>,
    zero: Source,
    negative: Source,
    carry: Source,
    overflow: Source,
}

const A: usize = 0;
const X: usize = 1;
const Y: usize = 2;

fn values(registers: Registers) -> [u8; 3] {
    [registers.a, registers.x, registers.y]
}

/// What the code around an instruction is called.
pub(super) struct Names<'a> {
    pub routine: Option<&'a str>,
    pub operand: &'a dyn Fn(Operand) -> String,
    /// Whether the operand is one of an actor's fields, which keeps its name whatever it holds.
    pub is_field: bool,
}

impl Terms {
    /// A term counts only while its value is right: a hook may have changed the register.
    fn register(&self, register: usize, registers: Registers) -> Term {
        let value = values(registers)[register];
        let known = self.registers[register].clone();
        (known.filter(|term| term.value == value))
            .unwrap_or_else(|| Term::named(["A", "X", "Y"][register], value))
    }

    fn memory(&self, operand: Operand, names: &Names) -> Term {
        let known = self.scratch.get(&operand.address).cloned();
        (known.filter(|term| term.value == operand.old))
            .unwrap_or_else(|| Term::named((names.operand)(operand), operand.old))
    }

    fn set_result(&mut self, source: Source) {
        self.negative = source.clone();
        self.zero = source;
    }

    fn load(&mut self, register: usize, term: Term) {
        self.set_result(Source::Result(term.clone()));
        self.registers[register] = Some(term);
    }

    fn store(&mut self, operand: Operand, term: Term, names: &Names) {
        if !names.is_field {
            self.scratch.insert(operand.address, term);
        }
    }

    pub fn follow(
        &mut self,
        step: &Step,
        instruction: Instruction,
        operand: Option<Operand>,
        names: &Names,
    ) {
        use Mnemonic::*;
        let (mnemonic, after) = (instruction.mnemonic(), values(step.after));
        let register = match mnemonic {
            Ldx | Stx | Cpx | Inx | Dex | Tax | Tsx => X,
            Ldy | Sty | Cpy | Iny | Dey | Tay => Y,
            _ => A,
        };
        let (old, new) = (self.register(register, step.before), after[register]);
        let input = match (operand, instruction.mode()) {
            (Some(operand), _) if instruction.access() != Access::Write => {
                self.memory(operand, names)
            }
            (_, Mode::Imm) => Term::constant(instruction.operand as u8),
            _ => old.clone(),
        };
        let one = Term::constant(1);
        match (mnemonic, operand) {
            (Lda | Ldx | Ldy, _) => self.load(
                register,
                Term {
                    value: new,
                    ..input
                },
            ),
            (Sta | Stx | Sty, Some(operand)) => self.store(operand, old, names),
            (Tax | Tay, _) => self.load(register, self.register(A, step.before)),
            (Txa, _) => self.load(A, self.register(X, step.before)),
            (Tya, _) => self.load(A, self.register(Y, step.before)),
            (Inx | Iny, _) => self.load(register, old.combined("+", &one, new)),
            (Dex | Dey, _) => self.load(register, old.combined("-", &one, new)),
            (And, _) => self.load(A, old.combined("&", &input, new)),
            (Ora, _) => self.load(A, old.combined("|", &input, new)),
            (Eor, _) => self.load(A, old.combined("^", &input, new)),
            (Adc | Sbc, _) => self.add_or_subtract(mnemonic, old, input, step),
            (Cmp | Cpx | Cpy, _) => {
                self.carry = Source::Comparison(old, input);
                self.set_result(self.carry.clone());
            }
            (Bit, _) => {
                self.zero = Source::Result(input.combined("&", &old, input.value & old.value));
                self.negative = Source::Bit(input.clone(), 7);
                self.overflow = Source::Bit(input, 6);
            }
            (Inc | Dec, Some(operand)) => {
                let name = (names.operand)(operand);
                self.set_result(Source::Result(Term::named(name, operand.new)));
            }
            (Asl | Rol | Lsr | Ror, _) => {
                let (operator, bit) = match mnemonic {
                    Asl | Rol => ("<<", 7),
                    _ => (">>", 0),
                };
                let new = operand.map_or(new, |operand| operand.new);
                let result = match mnemonic {
                    Asl | Lsr => input.combined(operator, &one, new),
                    _ => Term::named("a rotation", new),
                };
                self.carry = Source::Bit(input, bit);
                self.set_result(Source::Result(result.clone()));
                match operand {
                    Some(operand) => self.store(operand, result, names),
                    None => self.registers[A] = Some(result),
                }
            }
            (Sec | Clc, _) => {
                let routine = names.routine.map(|name| Source::Routine(name.to_owned()));
                self.carry = routine.unwrap_or_default();
            }
            (Clv, _) => self.overflow = Source::Unknown,
            (Pla, _) => self.load(A, Term::named("the byte pulled", new)),
            (Tsx, _) => self.load(X, Term::named("S", new)),
            (Plp, _) => *self = Terms::default(),
            (Ign, _) => {}
            _ if !instruction.is_documented() => *self = Terms::default(),
            _ => {}
        }
    }

    fn add_or_subtract(&mut self, mnemonic: Mnemonic, left: Term, right: Term, step: &Step) {
        let carried = step.before.p & Registers::CARRY != 0;
        let (operator, is_off_by_one) = match mnemonic {
            Mnemonic::Adc => ("+", carried),
            _ => ("-", !carried),
        };
        let mut result = left.combined(operator, &right, step.after.a);
        if let (Some(text), true, 1..) = (&mut result.text, is_off_by_one, result.operators) {
            *text += &format!(" {operator} 1");
        }
        self.load(A, result);
        self.overflow = Source::Unknown;
        self.carry = match (mnemonic, is_off_by_one) {
            (Mnemonic::Adc, _) => Source::Sum(left, right),
            (_, false) => Source::Comparison(left, right),
            (_, true) => Source::Borrowing(left, right),
        };
    }

    /// Credits to a routine all that has changed since `entry`, when it was entered.
    pub fn sum_up(&mut self, routine: &str, entry: &Terms, registers: Registers) {
        let results = values(registers).map(|value| Term::named(format!("{routine}()"), value));
        for ((term, old), result) in self.registers.iter_mut().zip(&entry.registers).zip(results) {
            if term != old {
                *term = Some(result);
            }
        }
        for flag in [
            &mut self.zero,
            &mut self.negative,
            &mut self.carry,
            &mut self.overflow,
        ] {
            *flag = Source::Routine(routine.to_owned());
        }
        self.scratch
            .retain(|address, term| entry.scratch.get(address) == Some(term));
    }

    /// What a branch finds, and whether it is taken.
    pub fn decide(&self, branch: Mnemonic, status: u8) -> (Condition, bool) {
        use Mnemonic::*;
        let (source, flag, name) = match branch {
            Beq | Bne => (&self.zero, Registers::ZERO, "zero"),
            Bmi | Bpl => (&self.negative, Registers::NEGATIVE, "negative"),
            Bcs | Bcc => (&self.carry, Registers::CARRY, "carry"),
            _ => (&self.overflow, Registers::OVERFLOW, "overflow"),
        };
        let set = status & flag != 0;
        let either = |if_set, if_clear| if set { if_set } else { if_clear };
        let text = match (source, flag) {
            (Source::Unknown, _) => format!("{name} is {}", either("set", "clear")),
            (Source::Routine(routine), _) => {
                format!("{routine}() {} {name}", either("sets", "clears"))
            }
            (
                Source::Result(Term {
                    text: Some(text), ..
                }),
                Registers::ZERO,
            ) if set => {
                format!("{text} = 0")
            }
            (Source::Result(term), Registers::ZERO) => format!("{term} {} 0", either("=", "!=")),
            (Source::Result(term), _) => format!("{term} {} 128", either(">=", "<")),
            (Source::Comparison(left, right), Registers::NEGATIVE) => {
                let difference = left.combined("-", right, left.value.wrapping_sub(right.value));
                format!("{difference} {} 128", either(">=", "<"))
            }
            (Source::Comparison(left, right), Registers::ZERO) => {
                format!("{left} {} {right}", either("=", "!="))
            }
            (Source::Comparison(left, right), _) => format!("{left} {} {right}", either(">=", "<")),
            (Source::Borrowing(left, right), _) => format!("{left} {} {right}", either(">", "<=")),
            (Source::Sum(left, right), _) => {
                format!("{left} + {right} {}", either("carries", "does not carry"))
            }
            (Source::Bit(term, bit), _) => {
                format!("bit {bit} of {term} is {}", either("set", "clear"))
            }
        };
        let zero = Term::constant(0);
        let terms = match source {
            Source::Unknown | Source::Routine(_) => None,
            Source::Result(term) | Source::Bit(term, _) => Some([term, &zero]),
            Source::Comparison(a, b) | Source::Borrowing(a, b) | Source::Sum(a, b) => Some([a, b]),
        };
        let condition = Condition {
            text,
            values: terms.map(|terms| terms.map(|term| term.value)),
            is_foregone: terms.is_some_and(|terms| terms.iter().all(|term| term.text.is_none())),
        };
        (condition, set == matches!(branch, Beq | Bmi | Bcs | Bvs))
    }
}
