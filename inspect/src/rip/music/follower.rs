//! Telling where tunes begin, by playing the current one alone beside the game.
//!
//! An effect takes a voice or two from it for a while. A new tune takes them all.

use std::collections::VecDeque;

use ferric64_runtime::{Model, SidWrite};

use super::hearing::{MOST_TICKS_IN_FRAME, Sid, Tick, VOICES, Voice, changed};
use super::sandbox::{Dump, Player, Sandbox};
use super::survey::{Audition, Survey};

pub(super) const MOST_TUNES: usize = 64;
/// Each tick is judged with so many after it in sight.
const FORESIGHT: usize = 32;
/// So many seconds of the game are kept to compare a tune with.
const COMPARED_SECONDS: u64 = 60;

/// One beginning of a tune, and what the game wrote from there on.
pub(super) struct Take {
    pub player: Player,
    pub frame: u64,
    pub memory: Dump,
    pub sid: Sid,
    /// When each tick began.
    cycles: Vec<u64>,
    pub writes: Vec<Vec<SidWrite>>,
}

/// Counts of ticks from a take's start.
pub(super) struct Agreement {
    pub exact: usize,
    /// Up to the last change that one voice made alike, with none that it did not.
    pub one_voice: usize,
}

impl Take {
    fn new(player: &Player, tick: &Tick) -> Take {
        Take {
            player: player.clone(),
            frame: tick.frame,
            memory: tick.memory.clone(),
            sid: tick.before,
            cycles: Vec::new(),
            writes: Vec::new(),
        }
    }

    fn sandbox(&self) -> Sandbox {
        Sandbox::new(&self.memory, self.sid)
    }

    /// The cycles from one tick to the next, while the game plays this tune.
    pub fn period(&self) -> u64 {
        let Agreement { exact, one_voice } = self.agreement_alone();
        let ticks = exact.max(one_voice).max(FORESIGHT).min(self.cycles.len());
        period(self.cycles[..ticks].iter().copied())
    }

    fn agreement_alone(&self) -> Agreement {
        let mut sandbox = self.sandbox();
        let tick = || {
            sandbox
                .tick(&self.player)
                .ok()
                .map(|()| sandbox.writes.clone())
        };
        self.agreement(std::iter::from_fn(tick))
    }

    /// Compares it with the writes of each tick of a rip.
    pub fn agreement(&self, rip: impl IntoIterator<Item = Vec<SidWrite>>) -> Agreement {
        let (mut exact, mut one_voice) = (0, 0);
        let (mut game, mut alone, mut is_alike) = (self.sid, self.sid, [true; VOICES]);
        for (tick, (writes, ripped)) in self.writes.iter().zip(rip).enumerate() {
            exact += usize::from(exact == tick && *writes == ripped);
            let before = game.voices();
            writes.iter().for_each(|&write| game.write(write));
            ripped.iter().for_each(|&write| alone.write(write));
            changed(game.voices(), alone.voices()).for_each(|voice| is_alike[voice] = false);
            if changed(before, game.voices()).any(|voice| is_alike[voice]) {
                one_voice = tick + 1;
            } else if is_alike == [false; VOICES] {
                break;
            }
        }
        Agreement { exact, one_voice }
    }
}

/// The mean time between ticks, but for pauses. A game may leave out one in six to keep its tempo.
fn period(cycles: impl Iterator<Item = u64> + Clone) -> u64 {
    let pairs = cycles.clone().zip(cycles.skip(1));
    let mut gaps = Vec::from_iter(pairs.map(|(earlier, later)| later - earlier));
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len() * 7 / 8).copied().unwrap_or(0);
    gaps.retain(|&gap| gap <= usual * 5 / 2);
    gaps.iter().sum::<u64>() / gaps.len().max(1) as u64
}

struct Tune {
    survey: Survey,
    best: Option<Take>,
    /// A take that is still being recorded.
    latest: Option<Take>,
}

impl Tune {
    /// Keeps the take that the game disturbed least.
    fn end_take(&mut self, tick_seconds: impl Fn(&Take) -> f64) {
        let Some(take) = self.latest.take() else {
            return;
        };
        let Some(best) = &self.best else {
            self.best = Some(take);
            return;
        };
        if take.agreement_alone().exact > best.agreement_alone().exact
            && let Some(audition) = Audition::new(&take.player, take.sandbox(), tick_seconds(&take))
        {
            self.survey = audition.finish();
            self.best = Some(take);
        }
    }
}

/// A player that runs alone beside the ticks that are in sight.
struct Shadow {
    sandbox: Sandbox,
    /// After each of them that it has made so far, and whether it wrote just what the game did.
    voices: VecDeque<([Voice; VOICES], bool)>,
}

impl Shadow {
    fn from(tick: &Tick) -> Shadow {
        Shadow {
            sandbox: Sandbox::before(tick),
            voices: VecDeque::new(),
        }
    }

    /// What it does in the tick at an index, which is no later than the next.
    fn at(
        &mut self,
        index: usize,
        tick: &Tick,
        player: &Player,
    ) -> Option<([Voice; VOICES], bool)> {
        if index == self.voices.len() {
            self.sandbox.tick(player).ok()?;
            let is_exact = self.sandbox.writes == tick.writes;
            self.voices.push_back((self.sandbox.sid.voices(), is_exact));
        }
        self.voices.get(index).copied()
    }

    /// Whether it has a moving voice in common with the game all through the ticks, or else all.
    fn holds(&mut self, ticks: &VecDeque<Tick>, player: &Player) -> bool {
        let (mut is_alike, mut moves) = ([true; VOICES], [false; VOICES]);
        for (index, tick) in ticks.iter().enumerate() {
            let made = self.at(index, tick, player);
            let Some((alone, _)) = made.filter(|_| is_alike != [false; VOICES]) else {
                return false;
            };
            let game = tick.after.voices();
            changed(game, alone).for_each(|voice| is_alike[voice] = false);
            changed(game, tick.before.voices()).for_each(|voice| moves[voice] = true);
        }
        is_alike == [true; VOICES] || (0..VOICES).any(|voice| is_alike[voice] && moves[voice])
    }
}

pub(super) struct Follower {
    model: &'static Model,
    ticks: VecDeque<Tick>,
    /// What is playing, tune or not.
    playing: Option<Shadow>,
    tunes: Vec<Tune>,
    pub has_overflowed: bool,
}

impl Follower {
    pub fn new(model: &'static Model) -> Follower {
        Follower {
            model,
            ticks: VecDeque::new(),
            playing: None,
            tunes: Vec::new(),
            has_overflowed: false,
        }
    }

    pub fn add(&mut self, player: &Player, tick: Tick) {
        self.ticks.push_back(tick);
        if self.ticks.len() > FORESIGHT {
            self.judge(player);
            self.pass_tick();
        }
    }

    /// The player's last tick has been added.
    pub fn finish(&mut self) {
        while !self.ticks.is_empty() {
            self.pass_tick();
        }
        (0..self.tunes.len()).for_each(|tune| self.end_take(tune));
        self.playing = None;
    }

    /// In the order in which they were first heard.
    pub fn tunes(&self) -> impl Iterator<Item = (&Take, &Survey)> {
        (self.tunes.iter()).filter_map(|tune| Some((tune.best.as_ref()?, &tune.survey)))
    }

    fn end_take(&mut self, tune: usize) {
        let clock_hz = self.model.clock_hz as f64;
        self.tunes[tune].end_take(|take| take.period().max(1) as f64 / clock_hz);
    }

    fn pass_tick(&mut self) {
        let Some(tick) = self.ticks.pop_front() else {
            return;
        };
        if let Some(shadow) = &mut self.playing {
            shadow.voices.pop_front();
        }
        for tune in 0..self.tunes.len() {
            let Some(take) = &mut self.tunes[tune].latest else {
                continue;
            };
            take.cycles.push(tick.cycle);
            take.writes.push(tick.writes.clone());
            if tick.cycle - take.cycles[0] >= COMPARED_SECONDS * self.model.clock_hz {
                self.end_take(tune);
            }
        }
    }

    /// Decides whether something new begins with the first of the ticks.
    fn judge(&mut self, player: &Player) {
        let (ticks, first) = (&self.ticks, &self.ticks[0]);
        let goes_on = |shadow: &mut Shadow| {
            let (_, is_exact) = shadow.at(0, first, player)?;
            Some(is_exact || shadow.holds(ticks, player))
        };
        match self.playing.as_mut().and_then(goes_on) {
            Some(true) => return,
            Some(false) => {}
            None => self.playing = None,
        }
        let mut fresh = Shadow::from(first);
        if fresh.holds(ticks, player) {
            self.playing = Some(fresh);
            self.begin(player);
        }
    }

    fn begin(&mut self, player: &Player) {
        let take = Take::new(player, &self.ticks[0]);
        let period = period(self.ticks.iter().map(|tick| tick.cycle));
        let shortest = self.model.frame_cycles() / MOST_TICKS_IN_FRAME as u64;
        let tick_seconds = period.max(shortest) as f64 / self.model.clock_hz as f64;
        let Some(audition) = Audition::new(player, take.sandbox(), tick_seconds) else {
            return;
        };
        match (self.tunes.iter()).position(|tune| audition.is_part_of(&tune.survey)) {
            Some(known) if audition.opens_as(&self.tunes[known].survey) => {
                self.end_take(known);
                self.tunes[known].latest = Some(take);
            }
            Some(_) => {}
            None if self.tunes.len() == MOST_TUNES => self.has_overflowed = true,
            None => self.tunes.push(Tune {
                survey: audition.finish(),
                best: None,
                latest: Some(take),
            }),
        }
    }
}
