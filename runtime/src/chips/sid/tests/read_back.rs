//! What a program sees through OSC3, ENV3 and the data bus.

use super::*;

fn third_voice(frequency: u16, control: u8) -> Sid {
    third_voice_of(OLD, frequency, control)
}

fn third_voice_of(model: SidModel, frequency: u16, control: u8) -> Sid {
    let mut sid = Sid::of(model);
    sid.start(VOICE_3, frequency, control);
    sid
}

fn gated(attack_decay: u8, sustain_release: u8) -> Sid {
    let mut sid = Sid::of(OLD);
    sid.write(VOICE_3 + ATTACK_DECAY, attack_decay);
    sid.write(VOICE_3 + SUSTAIN_RELEASE, sustain_release);
    sid.write(VOICE_3 + CONTROL, GATE);
    sid
}

fn cycles_until(sid: &mut Sid, level: u8) -> u64 {
    (1..20_000_000)
        .find(|_| sid.read_after(1, ENV3) == level)
        .expect("the level is reached")
}

#[test]
fn the_oscillator_powers_on_with_alternate_bits_set() {
    let first_read = |control| {
        let mut sid = Sid::of(OLD);
        sid.write(VOICE_3 + CONTROL, control);
        sid.read_after(4, OSC3)
    };
    let reads = [0, TRIANGLE, SAWTOOTH, PULSE, NOISE].map(first_read);
    assert_eq!(reads, [0x00, 0xAA, 0x55, 0xFF, 0xFE]);
}

#[test]
fn the_sawtooth_and_triangle_follow_the_accumulator() {
    let quarters = |control| {
        let mut sid = third_voice(0x1000, control);
        [(); 4].map(|()| sid.read_after(0x400, OSC3))
    };
    assert_eq!(quarters(SAWTOOTH), [0x40, 0x80, 0xC0, 0x00]);
    assert_eq!(quarters(TRIANGLE), [0x80, 0xFF, 0x7F, 0x00]);
}

#[test]
fn the_pulse_rises_a_cycle_after_the_accumulator_meets_its_width() {
    let mut sid = third_voice(0x1000, PULSE);
    sid.write_word(VOICE_3 + PULSE_WIDTH_LOW, 0x100);
    assert_eq!(sid.read_after(0x100, OSC3), 0x00);
    assert_eq!(sid.read_after(1, OSC3), 0xFF);
}

#[test]
fn noise_shifts_two_cycles_after_bit_19_rises() {
    let mut sid = third_voice(0x8000, NOISE);
    assert_eq!(sid.read_after(17, OSC3), 0xFE);
    assert_eq!(sid.read_after(1, OSC3), 0xFC);
}

#[test]
fn mixing_empties_the_noise_until_the_test_bit_refills_it() {
    let mut sid = third_voice(0x8000, NOISE | TRIANGLE);
    sid.wait(2000);
    sid.write(VOICE_3 + CONTROL, NOISE);
    assert!((0..100).all(|_| sid.read_after(32, OSC3) == 0));
    sid.write(VOICE_3 + CONTROL, NOISE | TEST);
    assert_eq!(sid.read_after(1000, OSC3), 0x00);
    assert_eq!(sid.read_after(50_000, OSC3), 0xFF);
}

/// The noise two shifts after the test bit has filled it, with these mixed in round the first.
fn after_release(model: SidModel, held: u8, released: u8) -> u8 {
    let mut sid = third_voice_of(model, 0, TEST);
    sid.wait(leaks(model).noise.into());
    for control in [NOISE | TEST | held, NOISE | released, NOISE | TEST, NOISE] {
        sid.write(VOICE_3 + CONTROL, control);
        sid.wait(8);
    }
    sid.read(OSC3)
}

#[test]
fn the_shift_that_the_test_bit_holds_loses_bits_by_how_hard_they_are_pulled() {
    const ALL: u8 = PULSE | SAWTOOTH | TRIANGLE;
    for (held, released, on_6581, on_8580) in [
        (TRIANGLE, TRIANGLE, 0x6C, 0x6C),
        (SAWTOOTH, TRIANGLE, 0xFE, 0x6C),
        (PULSE, SAWTOOTH, 0xFE, 0xFE),
        (PULSE, TRIANGLE, 0xFE, 0xFC),
        (PULSE, ALL, 0xFE, 0x6C),
        (PULSE | TRIANGLE, PULSE | SAWTOOTH, 0xFC, 0x6C),
        (ALL, 0, 0xFE, 0xFE),
    ] {
        let found = [OLD, NEW].map(|model| after_release(model, held, released));
        assert_eq!(found, [on_6581, on_8580], "{held:#04x} to {released:#04x}");
    }
}

#[test]
fn a_high_pulse_silences_a_6581s_noise_but_empties_it_only_as_it_shifts() {
    let during_and_after = |frequency| {
        let mut sid = third_voice(frequency, NOISE | PULSE);
        let during = sid.read_after(1_000, OSC3);
        sid.write(VOICE_3 + CONTROL, NOISE);
        [during, sid.read_after(4, OSC3)]
    };
    assert_eq!([0, 0x8000].map(during_and_after), [[0, 0xFE], [0, 0]]);
}

#[test]
fn the_8580s_ramps_are_a_cycle_late() {
    let read = |model, control| third_voice_of(model, 0xFFFF, control).read_after(4, OSC3);
    assert_eq!([read(OLD, SAWTOOTH), read(NEW, SAWTOOTH)], [3, 2]);
    assert_eq!([read(OLD, TRIANGLE), read(NEW, TRIANGLE)], [7, 5]);
}

#[test]
fn the_8580s_mixed_sawtooth_keeps_its_top_bit() {
    let read = |model| third_voice_of(model, 0x1000, SAWTOOTH | TRIANGLE).read_after(0x1000, OSC3);
    assert_eq!([OLD, NEW].map(read), [0x00, 0xFF]);
}

#[test]
fn the_8580_keeps_its_charges_longer() {
    let mut sid = third_voice_of(NEW, 0, PULSE);
    sid.write(VOICE_3 + CONTROL, GATE);
    assert_eq!(sid.read_after(500_000, MODE_VOLUME), GATE);
    assert_eq!(sid.read_after(500_000, MODE_VOLUME), 0);
    assert_eq!(sid.read(OSC3), 0xFF);
    assert_eq!(sid.read_after(5_000_000, OSC3), 0);
}

#[test]
fn sync_restarts_the_accumulator_as_the_source_passes_half_way() {
    let mut sid = third_voice(0x0800, SAWTOOTH | SYNC);
    sid.start(VOICE_2, 0x1000, 0);
    assert_eq!(sid.read_after(0x7FF, OSC3), 0x40);
    assert_eq!(sid.read_after(1, OSC3), 0x00);
    assert_eq!(sid.read_after(0xFFF, OSC3), 0x7F);
}

#[test]
fn ring_modulation_inverts_the_triangle_while_the_source_is_low() {
    let mut sid = third_voice(0, TRIANGLE | RING);
    sid.start(VOICE_2, 0x1000, 0);
    assert_eq!(sid.read_after(0x7FF, OSC3), 0xFF);
    assert_eq!(sid.read_after(1, OSC3), 0x00);
}

#[test]
fn combined_waveforms_keep_runs_of_ones_and_lose_lone_ones() {
    let at = |phase| third_voice(0x1000, PULSE | SAWTOOTH).read_after(phase, OSC3);
    assert_eq!([at(0x400), at(0x555), at(0x7FF)], [0x00, 0x00, 0x7F]);
}

#[test]
fn a_mixed_sawtooth_clears_the_accumulators_top_bit() {
    let mut sid = third_voice(0x1000, SAWTOOTH);
    sid.wait(0x900);
    sid.write(VOICE_3 + CONTROL, SAWTOOTH | TRIANGLE);
    sid.wait(4);
    sid.write(VOICE_3 + CONTROL, SAWTOOTH);
    assert_eq!(sid.read_after(4, OSC3), 0x10);
}

#[test]
fn the_output_floats_for_a_while_with_no_waveform() {
    let mut sid = third_voice(0x1000, SAWTOOTH);
    sid.wait(0x420);
    sid.write(VOICE_3 + CONTROL, 0);
    assert_eq!(sid.read_after(20_000, OSC3), 0x42);
    assert_eq!(sid.read_after(100_000, OSC3), 0x00);
}

#[test]
fn write_only_registers_read_as_the_last_byte_on_the_bus() {
    let mut sid = Sid::of(OLD);
    sid.write(PULSE_WIDTH_LOW, 0xA5);
    assert_eq!(sid.read_after(7000, MODE_VOLUME), 0xA5);
    assert_eq!(sid.read_after(1000, MODE_VOLUME), 0x00);
    assert_eq!(sid.read(POT_X + REGISTERS), 0xFF);
    assert_eq!(sid.read_after(4, CONTROL), 0xFF);
}

#[test]
fn the_registers_hold_the_bits_that_they_have() {
    let written: [u8; 25] = std::array::from_fn(|register| 0xD1 + register as u8);
    let mut sid = Sid::of(OLD);
    (0..)
        .zip(written)
        .for_each(|(register, value)| sid.write(register, value));
    let mut expected = written;
    for (register, bits) in [(3, 0x0F), (10, 0x0F), (17, 0x0F), (21, 0x07)] {
        expected[register] &= bits;
    }
    assert_eq!(sid.registers(), expected);
}

#[test]
fn attacks_take_the_data_sheets_times() {
    let milliseconds = [
        2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000,
    ];
    for (rate, expected) in (0..).zip(milliseconds) {
        let mut sid = gated(rate << 4, 0xF0);
        cycles_until(&mut sid, 1);
        // The data sheet counts 256 steps at 1 MHz.
        let measured = cycles_until(&mut sid, 2) * 256 / 1000;
        assert!(
            measured.abs_diff(expected) <= expected / 100,
            "{rate}: {measured} ms"
        );
    }
}

#[test]
fn a_whole_decay_takes_756_pulses() {
    let mut sid = gated(0x11, 0x00);
    cycles_until(&mut sid, 0xFF);
    assert_eq!(cycles_until(&mut sid, 0), 756 * 32 + 1);
    assert_eq!(sid.read_after(100_000, ENV3), 0);
}

#[test]
fn sustain_holds_only_a_level_that_the_decay_meets() {
    let mut sid = gated(0x00, 0x80);
    assert_eq!(sid.read_after(50_000, ENV3), 0x88);
    sid.write(VOICE_3 + SUSTAIN_RELEASE, 0x90);
    assert_eq!(sid.read_after(50_000, ENV3), 0x00);
}

#[test]
fn a_rate_counter_past_its_period_goes_all_the_way_round() {
    let mut sid = gated(0x70, 0x00);
    cycles_until(&mut sid, 1);
    sid.wait(200);
    sid.write(VOICE_3 + ATTACK_DECAY, 0x20);
    assert_eq!(200 + cycles_until(&mut sid, 2), 0x7FFF + 63);
}

#[test]
fn a_gate_too_short_for_a_step_lets_the_release_wrap() {
    let mut sid = gated(0x77, 0x77);
    sid.wait(6);
    sid.write(VOICE_3 + CONTROL, 0);
    assert_eq!(sid.read_after(320, ENV3), 0xFF);
}

#[test]
fn a_pulse_just_after_the_gate_opens_is_a_cycle_late_at_low_levels() {
    let cycles_to_first_step = |level: u8| {
        let mut sid = gated(0x00, 0x00);
        cycles_until(&mut sid, 0xFF);
        sid.write(VOICE_3 + CONTROL, 0);
        cycles_until(&mut sid, level);
        // ENV3 shows a step three cycles after its pulse, or four at a low level.
        sid.wait(if level > 0x5D { 5 } else { 4 });
        sid.write(VOICE_3 + CONTROL, GATE);
        cycles_until(&mut sid, level + 1)
    };
    assert_eq!([0x90, 0x30].map(cycles_to_first_step), [4, 5]);
}
