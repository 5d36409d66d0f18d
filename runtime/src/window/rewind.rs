//! Going back in time.
//!
//! A state is kept every half second. Any frame in between is reached by replaying the input
//! from the state before it, which also draws that frame's picture.

use std::collections::VecDeque;

use crate::savestate::SaveState;
use crate::script::Script;
use crate::session::Session;

const BUDGET_BYTES: usize = 32 << 20;
const INTERVAL_FRAMES: usize = 25;
/// The span that must fit the budget however large a state is: 70 s.
const PROMISED_FRAMES: usize = 3500;

#[derive(Default)]
pub(super) struct Rewind {
    /// Encoded states with their frames, oldest first.
    states: VecDeque<(u64, Vec<u8>)>,
}

impl Rewind {
    /// Call this before each frame runs.
    pub fn remember(&mut self, session: &Session) {
        let frame = session.machine.frame();
        let is_due = |(last, state): &(u64, Vec<u8>)| {
            let interval =
                INTERVAL_FRAMES.max((state.len() * PROMISED_FRAMES).div_ceil(BUDGET_BYTES));
            frame >= last + interval as u64
        };
        if self.states.back().is_none_or(is_due) {
            let state = SaveState {
                snapshot: session.machine.snapshot(),
                history: Script::default(),
            };
            self.states.push_back((frame, state.encode(session.game())));
            while self.bytes() > BUDGET_BYTES {
                self.states.pop_front();
            }
        }
    }

    /// Goes back by `frames`, or as far as it can. Returns whether it moved at all.
    pub fn step_back(&mut self, session: &mut Session, frames: u64) -> bool {
        let (now, Some((oldest, _))) = (session.machine.frame(), self.states.front()) else {
            return false;
        };
        let target = now.saturating_sub(frames).max(oldest + 1);
        if target >= now {
            return false;
        }
        self.states.retain(|(frame, _)| *frame < target);
        let (_, state) = self.states.back().expect("the oldest is before the target");
        SaveState::decode(state, session.game())
            .and_then(|state| Ok(session.machine.restore(&state.snapshot)?))
            .expect("a machine accepts its own state");
        while session.machine.frame() < target {
            session.run_frame();
        }
        session.machine.take_samples();
        true
    }

    pub fn bytes(&self) -> usize {
        self.states.iter().map(|(_, state)| state.capacity()).sum()
    }
}
