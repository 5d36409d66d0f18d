//! The 6526 as a program sees it.

use crate::probe::{results, results_holding, samples, set, wait};
use ferric64_runtime::{CLOCK_HZ, Controls, Joystick, Key};

const START: u8 = 0x01;
const PULSE_PORT_B: u8 = 0x02;
const TOGGLE_PORT_B: u8 = 0x06;
const ONE_SHOT: u8 = 0x08;
const LOAD: u8 = 0x10;
const COUNT_CNT: u8 = 0x20;
const COUNT_TIMER_A: u8 = 0x40;
const SERIAL_OUT: u8 = 0x40;
const MAINS_50_HZ: u8 = 0x80;
const SET_ALARM: u8 = 0x80;

fn timer_a(latch: u8, control: u8) -> String {
    set(&[("TIMER_A", latch), ("TIMER_A+1", 0), ("CONTROL_A", control)])
}

fn timer_b(latch: u8, control: u8) -> String {
    set(&[("TIMER_B", latch), ("TIMER_B+1", 0), ("CONTROL_B", control)])
}

#[test]
fn timers_that_were_never_set_hold_all_ones() {
    for register in ["TIMER_B", "TIMER_B+1", "TIMER_A+CIA2", "TIMER_B+1+CIA2"] {
        assert_eq!(samples("", register, 4..=4), [0xFF]);
    }
}

#[test]
fn a_boot_leaves_the_unused_timers_in_one_shot_mode() {
    for register in ["CONTROL_B", "CONTROL_A+CIA2", "CONTROL_B+CIA2"] {
        assert_eq!(samples("", register, 4..=4), [ONE_SHOT]);
    }
}

#[test]
fn registers_repeat_every_sixteen_bytes() {
    assert_eq!(samples(&set(&[("$dcf3", 0x5A)]), "$dc43", 4..=4), [0x5A]);
}

#[test]
fn counting_begins_in_the_third_cycle_and_a_forced_load_costs_another() {
    assert_eq!(samples(&timer_a(50, START), "TIMER_A", 4..=4), [48]);
    assert_eq!(samples(&timer_a(50, START | LOAD), "TIMER_A", 4..=4), [49]);
}

#[test]
fn a_timer_counts_twice_more_after_it_is_stopped() {
    let six_cycles_apart = timer_a(50, START) + &set(&[("CONTROL_A", 0)]);
    assert_eq!(samples(&six_cycles_apart, "TIMER_A", 8..=9), [44, 44]);
}

#[test]
fn a_running_timer_shows_its_latch_twice_and_never_zero() {
    let setup = timer_a(4, START | LOAD);
    assert_eq!(samples(&setup, "TIMER_A", 6..=12), [1, 4, 4, 3, 2, 1, 4]);
}

#[test]
fn the_high_byte_loads_only_a_stopped_timer() {
    let after = |control| timer_a(200, control) + &set(&[("TIMER_A+1", 7)]);
    assert_eq!(samples(&after(0), "TIMER_A+1", 4..=4), [7]);
    assert_eq!(samples(&after(START), "TIMER_A+1", 4..=4), [0]);
}

#[test]
fn a_one_shot_timer_reloads_and_stops() {
    let setup = timer_a(4, START | LOAD | ONE_SHOT);
    assert_eq!(samples(&setup, "TIMER_A", 6..=10), [1, 4, 4, 4, 4]);
    assert_eq!(
        samples(&setup, "CONTROL_A", 6..=7),
        [ONE_SHOT | START, ONE_SHOT]
    );
}

#[test]
fn timer_b_follows_timer_a_two_cycles_late_and_does_show_zero() {
    let setup = timer_b(2, START | LOAD | COUNT_TIMER_A) + &timer_a(2, START | LOAD);
    assert_eq!(samples(&setup, "TIMER_A", 7..=13), [1, 2, 2, 1, 2, 2, 1]);
    assert_eq!(samples(&setup, "TIMER_B", 6..=13), [2, 1, 1, 1, 0, 0, 2, 2]);
}

#[test]
fn underflows_pulse_or_toggle_the_top_lines_of_port_b() {
    let lines = |setup: String| samples(&setup, "PORT_B", 6..=10);
    let run = START | LOAD;
    assert_eq!(
        lines(timer_a(4, run | PULSE_PORT_B)),
        [0xBF, 0xFF, 0xBF, 0xBF, 0xBF]
    );
    assert_eq!(
        lines(timer_b(2, run | TOGGLE_PORT_B)),
        [0x7F, 0x7F, 0xFF, 0xFF, 0xFF]
    );
}

#[test]
fn the_interrupt_bit_follows_an_enabled_flag_by_a_cycle() {
    let with_mask = |mask| set(&[("ICR", mask)]) + &timer_a(4, START | LOAD);
    assert_eq!(samples(&with_mask(0x81), "ICR", 6..=8), [0, 0x01, 0x81]);
    assert_eq!(samples(&with_mask(0x82), "ICR", 6..=8), [0, 0x01, 0x01]);
}

#[test]
fn enabling_a_flag_that_is_up_interrupts_and_a_read_clears_it() {
    let setup = timer_a(1, START | ONE_SHOT) + &wait(8) + &set(&[("ICR", 0x81)]);
    assert_eq!(samples(&setup, "ICR", 4..=4), [0x81]);
    assert_eq!(samples(&(setup + "lda ICR\n"), "ICR", 4..=4), [0]);
}

#[test]
fn a_read_just_before_an_underflow_loses_only_the_flag_of_timer_b() {
    let flags = |timer: fn(u8, u8) -> String, latch| {
        let setup = timer(latch, START | LOAD | ONE_SHOT) + "lda ICR\n";
        samples(&setup, "ICR", 8..=8)[0]
    };
    assert_eq!([2, 3].map(|latch| flags(timer_a, latch)), [1, 1]);
    assert_eq!([2, 3].map(|latch| flags(timer_b, latch)), [0, 2]);
}

#[test]
fn a_byte_is_sent_four_cycles_after_the_fifteenth_underflow() {
    let setup = timer_a(9, SERIAL_OUT)
        + &set(&[("SERIAL", 0x55), ("CONTROL_A", SERIAL_OUT | START | LOAD)]);
    let fifteenth = 12 + 14 * 10;
    assert_eq!(
        samples(&setup, "ICR", fifteenth + 3..=fifteenth + 4),
        [0x01, 0x09]
    );
}

#[test]
fn timer_b_can_count_the_bits_that_are_sent() {
    let sending = |bytes: &[(&str, u8)]| {
        let setup = timer_b(100, START | COUNT_CNT) + &timer_a(3, SERIAL_OUT | START) + &set(bytes);
        100 - samples(&setup, "TIMER_B", 200..=200)[0]
    };
    assert_eq!(sending(&[]), 0);
    assert_eq!(sending(&[("SERIAL", 1)]), 8);
    assert_eq!(sending(&[("SERIAL", 1), ("SERIAL", 2)]), 16);
}

fn set_time([hours, minutes, seconds, tenths]: [u8; 4]) -> String {
    set(&[
        ("HOURS", hours),
        ("MINUTES", minutes),
        ("SECONDS", seconds),
        ("TENTHS", tenths),
    ])
}

const READ_TIME: &str = "
    lda HOURS
    sta RESULT
    lda MINUTES
    sta RESULT+1
    lda SECONDS
    sta RESULT+2
    lda TENTHS
    sta RESULT+3
";

const NEXT_TENTH: &str = "
    lda TENTHS
    cmp TENTHS
    beq $-3
";

/// Over a tenth of a second, and under two.
const PAUSE: &str = "
    ldy #120
    inx
    bne $-1
    dey
    bne $-4
";

#[test]
fn the_clock_carries_in_bcd_and_turns_am_to_pm_at_twelve() {
    let after = |time| results::<4>(&(set_time(time) + NEXT_TENTH + READ_TIME));
    assert_eq!(after([0x09, 0x59, 0x59, 9]), [0x10, 0, 0, 0]);
    assert_eq!(after([0x11, 0x59, 0x59, 9]), [0x92, 0, 0, 0]);
    // Writing twelve flips the half of the day as well.
    assert_eq!(after([0x12, 0x59, 0x59, 9]), [0x81, 0, 0, 0]);
    // A digit past nine wraps without a carry.
    assert_eq!(after([0x01, 0x00, 0x2F, 9]), [0x01, 0, 0x20, 0]);
}

#[test]
fn a_tenth_is_five_mains_cycles_or_six_if_the_chip_expects_60_hz() {
    for (setting, mains_cycles) in [(MAINS_50_HZ, 5), (0, 6)] {
        let start_counting = timer_a(255, setting | START);
        let [hundreds] = results(
            &(set(&[("CONTROL_A", setting), ("CONTROL_B", START | COUNT_TIMER_A)])
                + &set_time([1, 0, 0, 0])
                + NEXT_TENTH
                + &start_counting
                + NEXT_TENTH
                + "lda TIMER_B\neor #$ff\nsta RESULT"),
        );
        assert_eq!(hundreds, (mains_cycles * CLOCK_HZ / 50 / 256) as u8);
    }
}

#[test]
fn the_clock_stands_from_a_write_of_the_hours_until_one_of_the_tenths() {
    let stopped = set_time([1, 2, 3, 4]) + &set(&[("HOURS", 5)]) + PAUSE;
    assert_eq!(results(&(stopped.clone() + READ_TIME)), [5, 2, 3, 4]);
    let restarted = stopped + &set(&[("TENTHS", 7)]) + PAUSE;
    assert_eq!(results(&(restarted + READ_TIME)), [5, 2, 3, 8]);
}

#[test]
fn reading_the_hours_holds_the_time_until_the_tenths_are_read() {
    let held = set_time([1, 0, 0, 9]) + "lda HOURS\n" + PAUSE + READ_TIME;
    assert_eq!(results(&held), [1, 0, 0, 9]);
    assert_eq!(results(&(held + READ_TIME)), [1, 0, 1, 0]);
}

#[test]
fn the_alarm_goes_off_once_when_the_time_comes_to_equal_it() {
    let source = set(&[("ICR", 0x84), ("CONTROL_B", SET_ALARM)])
        + &set_time([3, 0, 1, 0])
        + &set(&[("CONTROL_B", 0)])
        + &set_time([3, 0, 0, 9])
        + "lda ICR\nsta RESULT\n"
        + NEXT_TENTH
        + "lda ICR\nsta RESULT+1\nlda ICR\nsta RESULT+2";
    assert_eq!(results(&source), [0, 0x84, 0]);
}

#[test]
fn the_keyboard_can_be_scanned_from_either_port() {
    let controls = Controls {
        keys: Key::named("s").into_iter().collect(),
        ..Controls::default()
    };
    let source = set(&[("PORT_A", 0)])
        + "lda PORT_B\nsta RESULT\n"
        + &set(&[("DIRECTION_A", 0), ("DIRECTION_B", 0xFF), ("PORT_B", 0)])
        + "lda PORT_A\nsta RESULT+1";
    assert_eq!(results_holding(controls, &source), [!0x20, !0x02]);
}

#[test]
fn joysticks_pull_down_inputs_and_outputs_alike() {
    let controls = Controls {
        joy1: Joystick::UP,
        joy2: Joystick::FIRE,
        ..Controls::default()
    };
    let source = "lda PORT_A\nsta RESULT\nlda PORT_B\nsta RESULT+1";
    assert_eq!(results_holding(controls, source), [0x6F, 0xFE]);
}

#[test]
fn the_empty_serial_bus_echoes_the_lines_that_the_machine_pulls() {
    let echo = |out| samples(&set(&[("PORT_A+CIA2", out)]), "PORT_A+CIA2", 4..=4)[0];
    assert_eq!([0x03, 0x13, 0x23].map(echo), [0xC3, 0x93, 0x63]);
}
