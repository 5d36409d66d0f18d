//! The routines that have been called and have not returned.

use ferric64_runtime::isa::{Instruction, Mnemonic};
use ferric64_runtime::watch::{Action, Step};
use ferric64_runtime::{Machine, View};

use crate::atlas::{Atlas, RoutineId};

const JSR: u8 = 0x20;
const STACK_PAGE: u16 = 0x0100;
const RETURN_ADDRESS_SIZE: u8 = 2;
/// No more fit in the 6502's stack.
const DEEPEST: usize = 128;

/// A routine, or code that the atlas does not know and that was called at this address.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Callee {
    Known(RoutineId),
    Unknown(u16),
}

impl Callee {
    pub fn name(self, atlas: &Atlas) -> String {
        match self {
            Callee::Known(id) => atlas.routine(id).name.clone(),
            Callee::Unknown(entry) => format!("${entry:04X}"),
        }
    }
}

struct Call {
    callee: Callee,
    /// `None` for an interrupt too.
    caller: Option<RoutineId>,
    /// The stack pointer at the callee's start.
    s: u8,
    is_interrupt: bool,
}

/// What a step did to the stack. The first two may also have dropped calls, as the last does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Called,
    Interrupted,
    Returned,
    /// The program has thrown return addresses away.
    Dropped,
}

pub(crate) struct CallStack<'a> {
    atlas: &'a Atlas,
    calls: Vec<Call>,
}

impl<'a> CallStack<'a> {
    /// The calls that are under way are read from the 6502's stack: each pair of bytes that leads
    /// back to a JSR of a known routine.
    pub fn new(atlas: &'a Atlas, machine: &Machine) -> CallStack<'a> {
        let (memory, mut calls) = (machine.view(), Vec::new());
        let mut s = machine.registers().s;
        while s <= u8::MAX - RETURN_ADDRESS_SIZE {
            let pushed = [1, 2].map(|above| memory.ram(STACK_PAGE + u16::from(s) + above));
            let site = u16::from_le_bytes(pushed).wrapping_sub(2);
            let jsr = Instruction::decode(site, |at| memory.byte(at));
            let caller = atlas.locate(jsr, memory).filter(|_| jsr.opcode == JSR);
            calls.extend(caller.map(|_| Call {
                callee: callee(atlas, jsr.operand, memory),
                caller,
                s,
                is_interrupt: false,
            }));
            s += 1 + u8::from(caller.is_some());
        }
        calls.reverse();
        CallStack { atlas, calls }
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    /// The depth at which the innermost interrupt handler began, or 0.
    pub fn handler_depth(&self, s: u8) -> usize {
        let mut alive = self.alive(s).iter();
        (alive.rposition(|call| call.is_interrupt)).map_or(0, |index| index + 1)
    }

    fn alive(&self, s: u8) -> &[Call] {
        let last = self.calls.iter().rposition(|call| call.s >= s);
        &self.calls[..last.map_or(0, |index| index + 1)]
    }

    #[inline]
    pub fn follow(&mut self, step: &Step, memory: View) -> Option<Move> {
        let moved = match step.action {
            Action::Instruction(instruction, _) => match instruction.mnemonic() {
                Mnemonic::Jsr => Move::Called,
                Mnemonic::Brk => Move::Interrupted,
                Mnemonic::Rts | Mnemonic::Rti => Move::Returned,
                Mnemonic::Txs => Move::Dropped,
                _ => return None,
            },
            Action::Interrupt => Move::Interrupted,
            Action::Return => Move::Returned,
            Action::Other if step.after.s != step.before.s => Move::Called,
            Action::Other => return None,
        };
        self.make(moved, step, memory);
        Some(moved)
    }

    fn make(&mut self, moved: Move, step: &Step, memory: View) {
        let s = match moved {
            Move::Called => step.before.s,
            // A routine may have pulled its return address for a moment, to read what follows it.
            Move::Interrupted => step.before.s.saturating_sub(RETURN_ADDRESS_SIZE),
            Move::Returned | Move::Dropped => step.after.s,
        };
        self.calls.truncate(self.alive(s).len());
        if let Move::Called | Move::Interrupted = moved {
            if self.calls.len() == DEEPEST {
                self.calls.clear();
            }
            let caller = match step.action {
                Action::Instruction(jsr, _) if moved == Move::Called => {
                    self.atlas.locate(jsr, memory)
                }
                _ => None,
            };
            self.calls.push(Call {
                callee: callee(self.atlas, step.after.pc, memory),
                caller,
                s: step.after.s,
                is_interrupt: moved == Move::Interrupted,
            });
        }
    }

    /// Fills `path` with the way from the main program, or from an interrupt, to the `current`
    /// routine: each that was called, and the one to which it has since jumped.
    pub fn path(&self, s: u8, current: Option<RoutineId>, path: &mut Vec<Callee>) {
        let calls = &self.alive(s)[self.handler_depth(s).saturating_sub(1)..];
        path.clear();
        let reach = |path: &mut Vec<Callee>, routine: Option<RoutineId>| {
            let callee = routine.map(Callee::Known);
            path.extend(callee.filter(|callee| path.last() != Some(callee)));
        };
        for call in calls {
            reach(path, call.caller);
            path.push(call.callee);
        }
        reach(path, current);
    }
}

fn callee(atlas: &Atlas, entry: u16, memory: View) -> Callee {
    (atlas.locate_at(entry, memory)).map_or(Callee::Unknown(entry), Callee::Known)
}
