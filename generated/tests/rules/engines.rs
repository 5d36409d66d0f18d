//! The recompiled game against the other engines. The reference takes milliseconds a frame, so by
//! default it sees only samples.

use ferric64_runtime::{Engine, Script, verify};

use crate::input::{FINISH, random_script};
use crate::scene::machine;

const RANDOM_FRAMES: u64 = 30_000;
const LEAST_NATIVE_SHARE: f64 = 0.99;
const FRAMES_A_HASH: u64 = 100;
const FRAMES_A_SAMPLE: u64 = 1000;
const SAMPLE_LENGTH: u64 = 5;

#[test]
fn the_engines_agree_on_the_winning_script() {
    let script = Script::parse(FINISH).unwrap();
    assert_agree(&script, script.frames());
}

#[test]
fn the_engines_agree_on_random_input() {
    assert_agree(&random_script(RANDOM_FRAMES), RANDOM_FRAMES);
}

#[test]
#[ignore = "takes minutes"]
fn every_frame_of_the_winning_script_verifies() {
    let script = Script::parse(FINISH).unwrap();
    assert_verifies(&script, script.frames());
}

#[test]
#[ignore = "takes minutes"]
fn every_frame_of_random_input_verifies() {
    assert_verifies(&random_script(RANDOM_FRAMES), RANDOM_FRAMES);
}

fn assert_agree(script: &Script, frames: u64) {
    let (mut native, mut interpreted) = (machine(), machine());
    interpreted.set_engine(Engine::Interpreter);
    for frames_run in 1..=frames {
        for machine in [&mut native, &mut interpreted] {
            script.apply(machine.frame(), machine);
            machine.run_frame();
        }
        if frames_run.is_multiple_of(FRAMES_A_HASH) || frames_run == frames {
            let hashes = [&native, &interpreted].map(|machine| machine.state_hash());
            assert_eq!(hashes[0], hashes[1], "after {frames_run} frames");
        }
        if frames_run.is_multiple_of(FRAMES_A_SAMPLE) {
            verify(native.clone(), script, SAMPLE_LENGTH).unwrap_or_else(|why| panic!("{why}"));
        }
    }
    let share = 1.0 - native.interpreted_cycles() as f64 / native.cycles() as f64;
    assert!(share >= LEAST_NATIVE_SHARE, "{share}");
}

fn assert_verifies(script: &Script, frames: u64) {
    let summary = verify(machine(), script, frames).unwrap_or_else(|why| panic!("{why}"));
    assert!(summary.native_share() >= LEAST_NATIVE_SHARE, "{summary}");
}
