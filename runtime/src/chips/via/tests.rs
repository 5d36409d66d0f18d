use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

/// What a register reads in each cycle after timer 1 or 2 was started from 2.
fn trace(auxiliary: u8, timer_low: u8, register: u8) -> Vec<u8> {
    let mut via = Via::default();
    via.write(AUXILIARY, auxiliary, 1);
    via.write(timer_low, 2, 5);
    via.write(timer_low + 1, 0, 9);
    Vec::from_iter((10..19).map(|now| {
        let value = via.read(register, 0, now);
        via.write(FLAGS, 0x7F, now);
        value
    }))
}

#[test]
fn timer_1_reloads_and_timer_2_runs_on() {
    assert_eq!(
        trace(0, TIMER_1_LOW, TIMER_1_LOW),
        [2, 1, 0, 255, 2, 1, 0, 255, 2]
    );
    assert_eq!(
        trace(0, TIMER_2_LOW, TIMER_2_LOW),
        [2, 1, 0, 255, 254, 253, 252, 251, 250]
    );
}

#[test]
fn only_a_free_running_timer_raises_its_flag_again() {
    assert_eq!(trace(0, TIMER_1_LOW, FLAGS), [0, 0, 0, 0x40, 0, 0, 0, 0, 0]);
    assert_eq!(
        trace(FREE_RUNNING, TIMER_1_LOW, FLAGS),
        [0, 0, 0, 0x40, 0, 0, 0, 0x40, 0]
    );
    assert_eq!(trace(0, TIMER_2_LOW, FLAGS), [0, 0, 0, 0x20, 0, 0, 0, 0, 0]);
}

#[test]
fn a_leap_equals_single_cycles_and_no_flag_comes_early() {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(6522),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let value = prop_oneof![0_u8..4, any::<u8>()];
    let writes = prop::collection::vec((0_u64..1200, TIMER_1_LOW..=ENABLE, value), 1..30);
    let outcome = TestRunner::new(config).run(&writes, |writes| {
        let (mut leaping, mut stepping, mut now) = (Via::default(), Via::default(), 0);
        for (gap, register, value) in writes {
            for cycle in now + 1..=now + gap {
                stepping.advance(cycle);
                prop_assert!(stepping.flags == leaping.flags || cycle >= leaping.next_flag());
            }
            now += gap;
            stepping.write(register, value, now);
            leaping.write(register, value, now);
            prop_assert_eq!(&leaping, &stepping);
        }
        Ok(())
    });
    outcome.unwrap();
}
