//! Records input scripts that play Suds without losing a life.
//!
//! The game's own autopilot holds the sticks, and what it does is written down. When a duck is
//! hurt or nothing is gained for too long, the machine goes back a little and the ducks move at
//! random for a moment. The result is a plain script, which the game plays with no autopilot.

use std::ops::Range;

use anyhow::{Result, ensure};
use ferric64_runtime::{Controls, Joystick, Machine, Program, Script};

use crate::assemble::Assembly;

/// The frames on which the title screen is up and fire starts the game.
const START: Range<usize> = 60..64;
const CHECKPOINT_FRAMES: usize = 16;
/// How long the ducks may go without bursting an enemy.
const PATIENCE_FRAMES: usize = 400;
const MOST_SETBACKS: u32 = 20_000;
/// Long enough for the ending to be drawn.
const CLOSING_FRAMES: usize = 100;

/// The state of each duck's joystick, in the bits of the CIA's port.
type Sticks = [u8; 2];

/// A game to be played.
pub(super) struct Plan {
    pub ducks: usize,
    /// Counted from 0. Starting at any other takes a poke.
    pub first_round: u8,
    /// A game that is not won by then is cut at its liveliest moment in the second half.
    pub most_frames: usize,
}

pub(super) struct Recorder<'a> {
    suds: &'a Assembly,
    plan: Plan,
    /// One for each frame run so far.
    moves: Vec<Sticks>,
    /// Likewise: how many enemies and bubbles there were to see.
    crowds: Vec<usize>,
    /// The machine before every sixteenth frame.
    checkpoints: Vec<Attempt>,
    random: fastrand::Rng,
}

#[derive(Clone)]
struct Attempt {
    machine: Machine,
    /// What [`Recorder::work_left`] was, and the frame on which it last changed.
    work_left: (u8, u8, usize),
    last_gain: usize,
}

fn program(suds: &Assembly) -> Program {
    Program::new(suds.origin, suds.bytes.clone(), suds.labels["start"])
}

impl<'a> Recorder<'a> {
    /// The script's text.
    pub fn record(suds: &'a Assembly, plan: Plan) -> Result<String> {
        let mut recorder = Recorder {
            suds,
            plan,
            moves: Vec::new(),
            crowds: Vec::new(),
            checkpoints: Vec::new(),
            random: fastrand::Rng::with_seed(0),
        };
        recorder.play()?;
        recorder.script()
    }

    fn play(&mut self) -> Result<()> {
        let mut attempt = Attempt {
            machine: Machine::new(&program(self.suds)),
            work_left: (0, 0, 0),
            last_gain: START.end,
        };
        while self.moves.len() < START.end {
            if self.moves.len() == START.start - 1 {
                let first_round = self.suds.labels["first_round"];
                attempt.machine.poke(first_round, &[self.plan.first_round]);
            }
            let is_held = START.contains(&self.moves.len());
            let fire = if is_held { self.value("JOY_FIRE") } else { 0 };
            self.run_frame(&mut attempt, Some([fire; 2]));
        }

        let (mut furthest, mut setbacks, mut setbacks_here) = (0, 0, 0);
        while self.moves.len() < self.plan.most_frames && !self.is_won(&attempt) {
            self.run_frame(&mut attempt, None);
            while self.has_failed(&attempt) {
                setbacks += 1;
                let round = self.read(&attempt, "round", 0) + 1;
                ensure!(setbacks < MOST_SETBACKS, "round {round} could not be won");
                setbacks_here += 1;
                if self.moves.len() > furthest + 2 * CHECKPOINT_FRAMES {
                    (furthest, setbacks_here) = (self.moves.len(), 0);
                }
                attempt = self.go_back(2 + setbacks_here / 2);
                self.improvise(&mut attempt);
            }
        }
        if self.is_won(&attempt) {
            self.moves.extend([[0; 2]; CLOSING_FRAMES]);
        } else {
            let second_half = self.moves.len() / 2..self.moves.len();
            let liveliest = second_half.max_by_key(|&frame| self.crowds[frame]);
            self.moves.truncate(liveliest.unwrap_or_default());
        }
        Ok(())
    }

    /// Runs a frame with these sticks, or else with the autopilot's.
    fn run_frame(&mut self, attempt: &mut Attempt, sticks: Option<Sticks>) {
        let frame = self.moves.len();
        if frame == self.checkpoints.len() * CHECKPOINT_FRAMES {
            self.checkpoints.push(attempt.clone());
        }
        let sticks = sticks.unwrap_or_else(|| self.ask_autopilot(attempt.clone()));
        attempt.machine.set_controls(self.controls(sticks));
        attempt.machine.run_frame();
        self.moves.push(sticks);
        self.crowds.truncate(frame);
        self.crowds.push(self.crowd(attempt));

        let work_left = self.work_left(attempt);
        if work_left != attempt.work_left {
            (attempt.work_left, attempt.last_gain) = (work_left, frame);
        }
    }

    /// Takes a copy, since the autopilot's own cycles must not enter the recording.
    fn ask_autopilot(&self, mut copy: Attempt) -> Sticks {
        let switch = self.suds.labels["read_controls.switch"];
        copy.machine.poke(switch, &[self.value("OPCODE_JMP")]);
        copy.machine.run_frame();
        [0, 1].map(|duck| self.read(&copy, "player_stick", duck))
    }

    /// Returns to one of the last `most` checkpoints, but not to the title screen.
    fn go_back(&mut self, most: usize) -> Attempt {
        let back = self.random.usize(1..=most);
        let earliest = START.end.div_ceil(CHECKPOINT_FRAMES);
        let index = self.checkpoints.len().saturating_sub(back).max(earliest);
        self.checkpoints.truncate(index + 1);
        self.moves.truncate(index * CHECKPOINT_FRAMES);
        self.checkpoints[index].clone()
    }

    fn improvise(&mut self, attempt: &mut Attempt) {
        for _ in 0..self.random.u8(1..=2) {
            let sticks = [(); 2].map(|()| {
                let mut either = |names: [&str; 2]| {
                    let name = names.get(self.random.usize(..3));
                    name.map_or(0, |name| self.suds.symbols[*name] as u8)
                };
                either(["JOY_LEFT", "JOY_RIGHT"])
                    | either(["JOY_UP", "JOY_DOWN"])
                    | either(["JOY_FIRE"; 2])
            });
            for _ in 0..self.random.u8(6..40) {
                if !self.has_failed(attempt) {
                    self.run_frame(attempt, Some(sticks));
                }
            }
        }
    }

    /// The round, the storm's clock and the enemies to burst: while it changes, the game goes on.
    fn work_left(&self, attempt: &Attempt) -> (u8, u8, usize) {
        let read = |label| self.read(attempt, label, 0);
        let enemies = usize::from(self.value("FIRST_ENEMY"))..self.value("ACTORS").into();
        let states = enemies.map(|enemy| self.read(attempt, "actor_state", enemy));
        let unburst = self.value("WAITING")..=self.value("TRAPPED");
        let enemies_left = states.filter(|state| unburst.contains(state)).count();
        let storm_clock = read("in_storm") * read("seconds_left");
        (read("round"), storm_clock, enemies_left)
    }

    fn crowd(&self, attempt: &Attempt) -> usize {
        let count = |label, slots, state| {
            let states = (0..self.value(slots).into()).map(|slot| self.read(attempt, label, slot));
            states.filter(|&found| found == self.value(state)).count()
        };
        2 * count("actor_state", "ACTORS", "ACTIVE")
            + 3 * count("actor_state", "ACTORS", "TRAPPED")
            + count("bubble_state", "BUBBLES", "DRIFTING")
    }

    fn has_failed(&self, attempt: &Attempt) -> bool {
        let is_hurt = |duck| self.read(attempt, "actor_state", duck) == self.value("DYING");
        let is_over = self.read(attempt, "clear_timer", 0) != 0;
        let is_stuck = !is_over && self.moves.len() > attempt.last_gain + PATIENCE_FRAMES;
        is_stuck || (0..self.plan.ducks).any(is_hurt)
    }

    fn is_won(&self, attempt: &Attempt) -> bool {
        self.read(attempt, "round", 0) == self.value("ROUNDS")
    }

    fn read(&self, attempt: &Attempt, label: &str, index: usize) -> u8 {
        attempt.machine.ram()[usize::from(self.suds.labels[label]) + index]
    }

    fn value(&self, constant: &str) -> u8 {
        self.suds.symbols[constant] as u8
    }

    fn controls(&self, sticks: Sticks) -> Controls {
        use Joystick as J;
        let joystick = |duck: usize| {
            let bits = if duck < self.plan.ducks {
                sticks[duck]
            } else {
                0
            };
            let switches = (0..).zip([J::UP, J::DOWN, J::LEFT, J::RIGHT, J::FIRE]);
            let closed = switches.filter(|(bit, _)| bits >> bit & 1 != 0);
            closed.fold(J::NONE, |all, (_, switch)| all | switch)
        };
        Controls {
            joy2: joystick(0),
            joy1: joystick(1),
            ..Controls::default()
        }
    }

    fn script(&self) -> Result<String> {
        let mut script = Script::default();
        if self.plan.first_round != 0 {
            let (at, round) = (self.suds.labels["first_round"], self.plan.first_round);
            script = Script::parse(&format!("{} poke {at} {round}", START.start - 1))?;
        }
        let mut held = Controls::default();
        for (frame, &sticks) in (0..).zip(&self.moves).skip(START.start) {
            let controls = self.controls(sticks);
            script.record(frame, held, controls);
            held = controls;
        }
        let last = self.moves.len() - 1;
        Ok(format!("{script}{last} joy2 none\n"))
    }
}
