//! Carrying out what hooks ask for, one step of the CPU at a time.
//!
//! The 6502's stack holds nothing that the game did not put there, but for the return address of
//! a routine that a hook calls. A routine's end is told by the stack pointer at an RTS or RTI.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::call::Work;
use super::{Call, Mods, Request};
use crate::cpu::Act;
use crate::exec::C64;

const JSR: u8 = 0x20;
const RTI: u8 = 0x40;
const RTS: u8 = 0x60;
const RETURN_ADDRESS_SIZE: u8 = 2;

/// A hook that is not done.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Frame {
    pub hook: usize,
    step: u32,
    /// Where the CPU stands while the hook takes its time, and where an interrupt returns to.
    pc: u16,
    /// The stack pointer there, or at the start of the routine that is waited for.
    s: u8,
    /// Whether the instruction at `pc` is the one with which the original returns.
    at_exit: bool,
    phase: Phase,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    Busy(Work, Request),
    InOriginal,
    InCall,
}

impl C64 {
    /// Runs the hooks that are due before the CPU's next step, and says what that step is.
    #[inline]
    pub(crate) fn next_act(&mut self) -> Act {
        if self.mods.is_none() || self.board.cpu.interrupt_due || self.board.cpu.jammed_at.is_some()
        {
            return Act::Instruction;
        }
        let mut mods = self.mods.take().expect("there are mods");
        let act = mods.next_act(self);
        self.fit_mods(Some(mods));
        act
    }

    /// The RTS of a function of the port, which a hook may have been waiting for.
    pub(crate) fn return_past_hooks(&mut self) -> Act {
        let Some(mut mods) = self.mods.take() else {
            return Act::Return(None);
        };
        let act = mods.leave(false, self);
        self.fit_mods(Some(mods));
        act
    }
}

impl Mods {
    #[inline(never)]
    fn next_act(&mut self, c64: &mut C64) -> Act {
        let (pc, s) = (c64.board.cpu.pc, c64.board.cpu.resident.s);
        while let Some(frame) = self.frames.last() {
            let is_abandoned = match frame.phase {
                Phase::Busy(..) if (pc, s) == (frame.pc, frame.s) => return self.work(c64),
                Phase::Busy(..) => s >= frame.s,
                // The call is about to overwrite the return address that was waited for.
                _ => s > frame.s && c64.board.memory.read(pc) == Some(JSR),
            };
            if !is_abandoned {
                break;
            }
            self.frames.pop();
        }
        let has_looped_back = |frame: &Frame| {
            frame.phase == Phase::InOriginal
                && (self.table.hooks[frame.hook].address, frame.s) == (pc, s)
        };
        if self.is_hooked(pc) && !self.frames.iter().any(has_looped_back) {
            self.enter(0, c64)
        } else {
            self.instruction(c64)
        }
    }

    /// Starts the first hook from `first` on that is on the routine here, or else the routine.
    fn enter(&mut self, first: usize, c64: &mut C64) -> Act {
        let mut hooks = first..self.table.hooks.len();
        let Some(hook) = hooks.find(|&hook| self.applies(hook, c64)) else {
            return self.instruction(c64);
        };
        self.run(hook, 0, false, c64)
    }

    fn instruction(&mut self, c64: &mut C64) -> Act {
        match c64.board.memory.read(c64.board.cpu.pc) {
            Some(RTS | RTI) => self.leave(true, c64),
            _ => Act::Instruction,
        }
    }

    /// A routine is about to return: by the instruction here, or as a hook has asked.
    fn leave(&mut self, at_exit: bool, c64: &mut C64) -> Act {
        let s = c64.board.cpu.resident.s;
        while let Some(mut frame) = self.frames.pop_if(|frame| frame.s <= s) {
            match frame.phase {
                Phase::InOriginal => return self.resume(&frame, at_exit, c64),
                Phase::InCall if frame.s == s => {
                    let pc = frame.pc;
                    frame.s = s.wrapping_add(RETURN_ADDRESS_SIZE);
                    frame.phase = Phase::Busy(Work::default(), Request::Resume);
                    self.frames.push(frame);
                    return Act::Return(Some(pc));
                }
                // The routine has dropped its return address so as to end its caller too.
                _ => {}
            }
        }
        if at_exit {
            Act::Instruction
        } else {
            Act::Return(None)
        }
    }

    fn resume(&mut self, frame: &Frame, at_exit: bool, c64: &mut C64) -> Act {
        self.run(frame.hook, frame.step.saturating_add(1), at_exit, c64)
    }

    fn run(&mut self, hook: usize, step: u32, at_exit: bool, c64: &mut C64) -> Act {
        let mut call = Call {
            c64,
            step,
            work: Work::default(),
            reasons: self.reasons.as_mut(),
        };
        let installed = &self.table.hooks[hook];
        let state: &mut dyn Any = &mut *self.states[installed.owner];
        let next = (installed.run)(state, &mut call);
        let phase = Phase::Busy(call.work, next.into());
        self.frames.push(Frame {
            hook,
            step,
            pc: c64.board.cpu.pc,
            s: c64.board.cpu.resident.s,
            at_exit,
            phase,
        });
        self.work(c64)
    }

    /// Lets the innermost hook's time pass, and then serves its request.
    fn work(&mut self, c64: &mut C64) -> Act {
        let Some(Frame {
            phase: Phase::Busy(work, request),
            ..
        }) = self.frames.last_mut()
        else {
            unreachable!("the innermost hook is busy");
        };
        if let Some((address, value)) = work.stores.pop_front() {
            return Act::Store(address, value);
        }
        if let Some(left) = work.cycles.checked_sub(1) {
            work.cycles = left;
            return Act::Idle;
        }
        let request = *request;
        let mut frame = self.frames.pop().expect("it was just seen");
        match request {
            Request::Resume => self.resume(&frame, frame.at_exit, c64),
            Request::Return => self.leave(frame.at_exit, c64),
            Request::Call(address) => {
                frame.s = frame.s.wrapping_sub(RETURN_ADDRESS_SIZE);
                frame.phase = Phase::InCall;
                self.frames.push(frame);
                Act::Call(address)
            }
            Request::Original | Request::CallOriginal => {
                let hook = frame.hook;
                if request == Request::CallOriginal {
                    frame.phase = Phase::InOriginal;
                    self.frames.push(frame);
                }
                c64.board.cpu.pc = self.table.hooks[hook].address;
                self.enter(hook + 1, c64)
            }
        }
    }
}
