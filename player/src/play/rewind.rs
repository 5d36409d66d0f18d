//! Going back in time.
//!
//! A state is kept about every half second. Any frame in between is reached by replaying the input
//! from the state before it, which also draws that frame's picture. A load or a reset starts
//! another time line; going back past its start leads into the one that was left.

use std::collections::VecDeque;

use ferric64_runtime::Session;

const BUDGET_BYTES: usize = 32 << 20;
const INTERVAL_FRAMES: usize = 25;
/// The span that must fit the budget however large a state is: 70 s.
const PROMISED_FRAMES: usize = 3500;

#[derive(Default)]
pub(super) struct Rewind {
    /// Oldest first.
    kept: VecDeque<Kept>,
}

struct Kept {
    frame: u64,
    state: Vec<u8>,
    /// Whether a time line was left here. Only then does the state hold its input.
    is_end: bool,
}

impl Rewind {
    /// Call this before each frame runs.
    pub fn remember(&mut self, session: &Session) {
        let frame = session.machine.frame();
        let is_due = |last: &Kept| {
            let needed = (last.state.len() * PROMISED_FRAMES).div_ceil(BUDGET_BYTES);
            last.is_end || frame >= last.frame + INTERVAL_FRAMES.max(needed) as u64
        };
        if self.kept.back().is_none_or(is_due) {
            self.keep(frame, session.save_moment(), false);
        }
    }

    /// Call this before the session goes on from another state.
    pub fn leave(&mut self, session: &Session) {
        self.keep(session.machine.frame(), session.save_state(), true);
    }

    fn keep(&mut self, frame: u64, state: Vec<u8>, is_end: bool) {
        self.kept.push_back(Kept {
            frame,
            state,
            is_end,
        });
        while self.bytes() > BUDGET_BYTES {
            self.kept.pop_front();
        }
    }

    /// Goes back by `frames`, or as far as it can. Returns whether it moved at all.
    pub fn step_back(&mut self, session: &mut Session, frames: u64) -> bool {
        let mut moved = false;
        while !self.step_back_in_line(session, frames) {
            let Some(end) = self.kept.iter().rposition(|kept| kept.is_end) else {
                return moved;
            };
            let loaded = session.load_state(&self.kept[end].state);
            loaded.expect("a session accepts its own state");
            self.kept.truncate(end);
            moved = true;
        }
        true
    }

    /// The states of the current time line, newest first.
    fn line(&self) -> impl Iterator<Item = &Kept> {
        self.kept.iter().rev().take_while(|kept| !kept.is_end)
    }

    pub fn earliest_frame(&self) -> Option<u64> {
        Some(self.line().last()?.frame)
    }

    /// The latest moment of this time line that is no later than `frame`, or else its earliest.
    pub fn moment_before(&self, frame: u64) -> Option<&[u8]> {
        let before = self.line().find(|kept| kept.frame <= frame);
        Some(&before.or_else(|| self.line().last())?.state)
    }

    /// As [`Rewind::step_back`], but never into a time line that was left.
    pub fn step_back_in_line(&mut self, session: &mut Session, frames: u64) -> bool {
        let (now, Some(oldest)) = (session.machine.frame(), self.line().last()) else {
            return false;
        };
        let target = now.saturating_sub(frames).max(oldest.frame + 1);
        if target >= now {
            return false;
        }
        while self.kept.pop_back_if(|kept| kept.frame >= target).is_some() {}
        let kept = self.kept.back().expect("the oldest is before the target");
        let loaded = session.load_moment(&kept.state);
        loaded.expect("a session accepts its own state");
        while session.machine.frame() < target {
            session.run_frame();
        }
        session.machine.take_samples();
        true
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|kept| kept.state.capacity()).sum()
    }
}
