//! The built-in DOS's end of the serial bus, bit by bit, for programs that work the lines themselves.
//!
//! A byte goes so: the sender releases CLOCK when it is ready, and the listener DATA. A sender that
//! then waits marks the last byte, which the listener answers with a pulse on DATA. Eight bits
//! follow, each valid while CLOCK is high, and the listener pulls DATA to say that it has them.

use serde::{Deserialize, Serialize};

use super::circuit::Running;
use super::lines::{ATTENTION_SEEN, CLOCK_OUT, DATA_OUT, OUTPUTS, Pulled};
use crate::chips::via::NEVER;
use crate::media::disk::{END_OF_FILE, READ_TIMEOUT, Role};

/// How long each level is held.
const PAUSE: u64 = 80;
/// A sender that waits this long marks the last byte.
const LAST_BYTE_WAIT: u64 = 256;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    #[default]
    Idle,
    AwaitSender,
    AwaitFirstBit {
        has_answered: bool,
    },
    AnswerLastByte,
    AwaitBit,
    AwaitBitEnd,
    /// The computer is to let go of CLOCK, and listen.
    AwaitTurn,
    Offer,
    AwaitListener,
    AwaitLastByteAnswer,
    AwaitAnswerEnd,
    PutBit,
    ShowBit,
    AwaitReceipt,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wire {
    phase: Phase,
    /// When the phase began.
    since: u64,
    is_attentive: bool,
    byte: u8,
    bits: u8,
    /// Where a command's code starts, once the computer has released ATN.
    start: Option<u16>,
}

impl Wire {
    pub fn start_after_attention(&mut self, address: u16) {
        self.start = Some(address);
    }

    pub fn is_valid(&self, now: u64) -> bool {
        self.since <= now && self.bits <= 8
    }

    /// The cycle at which the phase looks at the lines, and the one at which it has waited too long.
    fn times(&self) -> (u64, u64) {
        use Phase::*;
        match self.phase {
            AwaitSender | AnswerLastByte | AwaitTurn | Offer | PutBit | ShowBit | AwaitReceipt => {
                (self.since + PAUSE, NEVER)
            }
            AwaitFirstBit {
                has_answered: false,
            } => (self.since, self.since + LAST_BYTE_WAIT),
            _ => (self.since, NEVER),
        }
    }
}

impl Running<'_> {
    /// Follows the lines up to cycle `limit`, or until code is started.
    pub fn serve_bus(&mut self, limit: u64) {
        self.follow_attention();
        while self.is_asleep() {
            let (look, timeout) = self.circuit.wire.times();
            let now = self.circuit.now;
            if now >= look
                && let Some((phase, lines)) = self.next_phase(now >= timeout)
            {
                self.enter(phase, lines);
            } else {
                match if now < look { look } else { timeout } {
                    next if next <= limit => self.circuit.now = next,
                    _ => return,
                }
            }
        }
    }

    fn follow_attention(&mut self) {
        let is_called = self.circuit.computer.has(Pulled::ATTENTION);
        if std::mem::replace(&mut self.circuit.wire.is_attentive, is_called) == is_called {
            return;
        }
        self.circuit.bus_via.b.outputs = OUTPUTS;
        match (is_called, self.dos.role()) {
            (true, _) | (_, Role::Listening | Role::Opening) => {
                self.enter(Phase::AwaitSender, DATA_OUT)
            }
            (_, Role::Talking) => self.enter(Phase::AwaitTurn, DATA_OUT),
            (_, Role::Idle | Role::Bystander) => self.enter(Phase::Idle, 0),
        }
        if !is_called && let Some(address) = self.circuit.wire.start.take() {
            self.enter(Phase::Idle, 0);
            self.wake(address);
        }
    }

    fn enter(&mut self, phase: Phase, lines: u8) {
        let circuit = &mut *self.circuit;
        (circuit.wire.phase, circuit.wire.since) = (phase, circuit.now);
        circuit.bus_via.b.data = lines
            | if circuit.wire.is_attentive {
                ATTENTION_SEEN
            } else {
                0
            };
    }

    /// The phase that follows, with the lines that the drive pulls in it, if this one is over.
    fn next_phase(&mut self, is_late: bool) -> Option<(Phase, u8)> {
        use Phase::*;
        let computer = self.circuit.computer;
        let (clock_low, data_low) = (computer.has(Pulled::CLOCK), computer.has(Pulled::DATA));
        let held = self.circuit.bus_via.b.data & DATA_OUT;
        let wire = &mut self.circuit.wire;
        Some(match wire.phase {
            AwaitSender if !clock_low => (
                AwaitFirstBit {
                    has_answered: false,
                },
                0,
            ),
            AwaitFirstBit { .. } if clock_low => {
                wire.bits = 0;
                (AwaitBit, 0)
            }
            AwaitFirstBit { .. } if is_late => (AnswerLastByte, DATA_OUT),
            AnswerLastByte => (AwaitFirstBit { has_answered: true }, 0),
            AwaitBit if !clock_low => {
                (wire.byte, wire.bits) = (wire.byte >> 1 | u8::from(!data_low) << 7, wire.bits + 1);
                (AwaitBitEnd, 0)
            }
            AwaitBitEnd if clock_low && wire.bits < 8 => (AwaitBit, 0),
            AwaitBitEnd if clock_low => {
                match (wire.is_attentive, wire.byte) {
                    (true, byte) => self.attend(byte),
                    (false, byte) => self.listen(byte),
                }
                (AwaitSender, DATA_OUT)
            }
            AwaitTurn if !clock_low => (Offer, CLOCK_OUT),
            Offer => (AwaitListener, 0),
            AwaitListener if !data_low => self.begin_byte(),
            AwaitLastByteAnswer if data_low => (AwaitAnswerEnd, 0),
            AwaitAnswerEnd if !data_low => (PutBit, CLOCK_OUT),
            PutBit => {
                let level = if wire.byte & 1 == 0 { DATA_OUT } else { 0 };
                match held == level {
                    true => (ShowBit, level),
                    false => (PutBit, CLOCK_OUT | level),
                }
            }
            ShowBit if wire.bits < 7 => {
                (wire.byte, wire.bits) = (wire.byte >> 1, wire.bits + 1);
                (
                    PutBit,
                    CLOCK_OUT | if wire.byte & 1 == 0 { DATA_OUT } else { 0 },
                )
            }
            ShowBit => (AwaitReceipt, CLOCK_OUT),
            AwaitReceipt if data_low => (Offer, CLOCK_OUT),
            _ => return None,
        })
    }

    /// With nothing to send, the drive lets go of the bus.
    fn begin_byte(&mut self) -> (Phase, u8) {
        (self.circuit.wire.byte, self.circuit.wire.bits) = (self.talk(), 0);
        match self.dos.status() {
            status if status & READ_TIMEOUT != 0 => (Phase::Idle, 0),
            END_OF_FILE => (Phase::AwaitLastByteAnswer, 0),
            _ => (Phase::PutBit, CLOCK_OUT),
        }
    }
}
