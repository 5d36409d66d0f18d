//! Long stretches of play.

use ferric64_runtime::{Controls, Joystick, Script};

pub const FINISH: &str = include_str!("../../../games/suds/scripts/finish.input");

/// Either joystick in any position, for a few frames at a time.
pub fn random_controls(random: &mut fastrand::Rng) -> Controls {
    use Joystick as J;
    let mut stick = || {
        let mut one_of = |switches: [J; 3]| switches[random.usize(..3)];
        one_of([J::LEFT, J::RIGHT, J::NONE])
            | one_of([J::UP, J::DOWN, J::NONE])
            | one_of([J::FIRE, J::FIRE, J::NONE])
    };
    Controls {
        joy1: stick(),
        joy2: stick(),
        ..Controls::default()
    }
}

pub fn random_script(frames: u64) -> Script {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut script, mut held) = (Script::default(), Controls::default());
    for frame in (0..frames).step_by(12) {
        let controls = random_controls(&mut random);
        script.record(frame, held, controls);
        held = controls;
    }
    script
}
