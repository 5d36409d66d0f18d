//! Clears a round of Suds by trying moves on clones of the machine, and keeping the best.
//!
//! ```text
//! cargo run --release -p recompiled-suds --example bot > bot.input
//! cargo xtask play -- --input bot.input
//! ```

use std::io::{self, Write};

use ferric64_runtime::{Controls, Joystick, Session};
use recompiled_suds::GAME;
use recompiled_suds::game::data::{CLEAR_TIMER, State, actors, players};

/// Until the title screen is up, and then until the round has begun.
const OPENING: [(Joystick, u64); 3] = [
    (Joystick::NONE, 60),
    (Joystick::FIRE, 4),
    (Joystick::NONE, 130),
];
const MOVE_FRAMES: u64 = 8;
/// How many moves it looks ahead, and how many such plans it tries before each move.
const DEPTH: usize = 8;
const PLANS: usize = 16;
const MOST_FRAMES: u64 = 5000;

fn main() -> io::Result<()> {
    let game = play().ok_or_else(|| io::Error::other("the round was not cleared"))?;
    write!(io::stdout(), "{}", game.recording())
}

/// The game, once its first round is cleared.
fn play() -> Option<Session> {
    let mut game = Session::of(&GAME);
    for (joystick, frames) in OPENING {
        hold(&mut game, joystick, frames);
    }
    let mut random = fastrand::Rng::with_seed(0);
    let mut best = Vec::new();
    while CLEAR_TIMER.get(&game.machine) == 0 {
        if game.machine.frame() > MOST_FRAMES {
            return None;
        }
        // Each plan keeps more or less of the last one, and goes on at random.
        let plans = (0..PLANS).map(|kept| {
            let kept = best.iter().copied().take(kept);
            let rest = std::iter::repeat_with(|| any_move(&mut random));
            Vec::from_iter(kept.chain(rest).take(DEPTH))
        });
        best = plans.max_by_key(|plan| outlook(game.clone(), plan))?;
        hold(&mut game, best.remove(0), MOVE_FRAMES);
    }
    Some(game)
}

fn any_move(random: &mut fastrand::Rng) -> Joystick {
    use Joystick as J;
    let mut one_of = |choices: [J; 3]| choices[random.usize(..choices.len())];
    one_of([J::NONE, J::LEFT, J::RIGHT])
        | one_of([J::NONE, J::NONE, J::UP])
        | one_of([J::NONE, J::FIRE, J::FIRE])
}

fn hold(game: &mut Session, joy2: Joystick, frames: u64) {
    game.hold(Controls {
        joy2,
        ..Controls::default()
    });
    for _ in 0..frames {
        game.run_frame();
    }
}

/// How well a plan goes. Whatever it gains sooner counts for more.
fn outlook(mut game: Session, plan: &[Joystick]) -> i32 {
    let worths = plan.iter().map(|&joystick| {
        hold(&mut game, joystick, MOVE_FRAMES);
        worth(&game)
    });
    worths.sum()
}

/// Dab should live, enemies should be trapped and then burst, and for that he should be near them.
fn worth(Session { machine, .. }: &Session) -> i32 {
    let dab = actors::row(0).expect("Dab is the first actor");
    let distance = |enemy: actors::Row| {
        let across = enemy.x().get(machine).abs_diff(dab.x().get(machine));
        let up = enemy.y().get(machine).abs_diff(dab.y().get(machine));
        i32::from(across) + 2 * i32::from(up)
    };
    let (mut trouble, mut nearest) = (0, None);
    for enemy in actors::rows().skip(players::ROWS.into()) {
        trouble += match enemy.state().get(machine) {
            State::Waiting | State::Active => 2000,
            State::Trapped => 1000,
            _ => continue,
        };
        nearest = nearest.into_iter().chain([distance(enemy)]).min();
    }
    let is_hurt = dab.state().get(machine) == State::Dying;
    let lives = i32::from(players::LIVES.get(machine)) - i32::from(is_hurt);
    20_000 * lives - trouble - nearest.unwrap_or(0)
}

#[test]
fn it_clears_the_round_unhurt_and_its_recording_replays() {
    use recompiled_suds::game::data::STARTING_LIVES;

    let recording = play().unwrap().recording();
    let mut replay = Session::of(&GAME);
    replay.replay(&recording);
    for _ in 0..recording.script.frames() {
        replay.run_frame();
        replay.check_replay().unwrap();
    }
    assert_ne!(CLEAR_TIMER.get(&replay.machine), 0);
    assert_eq!(players::LIVES.get(&replay.machine), STARTING_LIVES);
}
