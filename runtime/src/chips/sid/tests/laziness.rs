//! However the chip is driven, and with either set of kernels, it
//! ends in the same state and makes the same samples.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::chips::kernels::Kernels;

/// Wait, then write.
#[derive(Debug, Clone)]
struct Step {
    cycles: u64,
    register: u8,
    value: u8,
}

fn step() -> impl Strategy<Value = Step> {
    let cycles = prop_oneof![8 => 0..12u64, 8 => 0..400u64, 3 => 0..6000u64, 1 => 0..70_000u64];
    let of_a_voice = |register: u8| (0..3u8).prop_map(move |n| n * VOICE_REGISTERS + register);
    let masked = |mask: u8| any::<u8>().prop_map(move |value| value & mask);
    let plain = (4..8u8, masked(GATE)).prop_map(|(bit, gate)| 1 << bit | gate);
    let write = prop_oneof![
        4 => (0..REGISTERS, any::<u8>()),
        2 => (of_a_voice(CONTROL), plain),
        1 => (of_a_voice(CONTROL), masked(!TEST)),
        1 => (of_a_voice(CONTROL), masked(!(TEST | NOISE | SYNC))),
        1 => (of_a_voice(ATTACK_DECAY), masked(0x11)),
        1 => (of_a_voice(SUSTAIN_RELEASE), masked(0xF1)),
    ];
    (cycles, write).prop_map(|(cycles, (register, value))| Step {
        cycles,
        register,
        value,
    })
}

fn any_hardware() -> impl Strategy<Value = Hardware> {
    select(Vec::from_iter(Hardware::all()))
}

fn sounding(hardware: Hardware) -> Sid {
    let mut sid = Sid::new(hardware);
    sid.write(MODE_VOLUME, 0x1F);
    sid.set_sounding(true);
    sid
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(6581),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn advancing_equals_ticking_with_sound_on_or_off(
        hardware in any_hardware(),
        steps in vec(step(), 1..150),
    ) {
        let [mut ticked, mut advanced, mut silent] = [hardware; 3].map(sounding);
        silent.set_sounding(false);
        ticked.synthesiser.as_mut().unwrap().kernels = Kernels::PORTABLE;
        for Step { cycles, register, value } in steps {
            (0..cycles).for_each(|_| ticked.tick());
            advanced.wait(cycles);
            silent.wait(cycles);
            prop_assert_eq!(ticked.save(), advanced.save());
            prop_assert_eq!(ticked.save(), silent.save());
            if register > MODE_VOLUME {
                prop_assert_eq!(ticked.read(register), advanced.read(register));
                silent.read(register);
            }
            for sid in [&mut ticked, &mut advanced, &mut silent] {
                sid.write(register, value);
            }
        }
        prop_assert!(ticked.samples() == advanced.samples());
    }

    #[test]
    fn cutting_saving_and_restoring_change_no_sample(
        hardware in any_hardware(),
        steps in vec((step(), 0..=64u64), 1..150),
    ) {
        let (mut whole, mut cut) = (sounding(hardware), sounding(hardware));
        let mut samples = Vec::new();
        for (Step { cycles, register, value }, share) in steps {
            cut.wait(cycles * share / 64);
            let (state, sound) = (cut.save(), cut.save_sound());
            cut.take_samples(&mut samples);
            if share % 2 == 0 {
                cut = Sid::restore(hardware, &state, &sound, cut.now).unwrap();
            }
            whole.wait(cycles);
            cut.advance(whole.now);
            whole.write(register, value);
            cut.write(register, value);
        }
        cut.take_samples(&mut samples);
        prop_assert_eq!(whole.save(), cut.save());
        prop_assert_eq!(whole.save_sound(), cut.save_sound());
        prop_assert!(whole.samples() == samples);
    }
}

#[test]
fn a_damaged_state_is_refused_or_runs_like_any_other() {
    for sid in [OLD, NEW] {
        damage_each_byte(Hardware {
            sid,
            ..Hardware::default()
        });
    }
}

fn damage_each_byte(hardware: Hardware) {
    let mut sid = sounding(hardware);
    sid.start(0, 0x1234, PULSE | SAWTOOTH | SYNC | GATE);
    sid.start(VOICE_2, 0x4321, NOISE | GATE);
    sid.start(VOICE_3, 0xF000, TRIANGLE | RING | GATE);
    sid.wait(3000);
    let stored = postcard::to_stdvec(&(sid.save(), sid.save_sound())).unwrap();
    let (mut refused, mut ran) = (0, 0);
    for (at, flip) in (0..stored.len()).flat_map(|at| [0x08, 0x40, 0x7F].map(|flip| (at, flip))) {
        let mut bytes = stored.clone();
        bytes[at] ^= flip;
        let Ok((state, sound)) = postcard::from_bytes::<(SidState, SoundState)>(&bytes) else {
            continue;
        };
        let Ok(mut advanced) = Sid::restore(hardware, &state, &sound, sid.now) else {
            refused += 1;
            continue;
        };
        let mut ticked = advanced.clone();
        (0..2000).for_each(|_| ticked.tick());
        advanced.wait(2000);
        assert_eq!(ticked.save(), advanced.save(), "byte {at} ^ {flip:#04x}");
        assert_eq!(ticked.samples(), advanced.samples());
        ran += 1;
    }
    assert!(refused > 20 && ran > 20, "{refused} refused, {ran} ran");
}

#[test]
fn unheard_noise_keeps_shifting_through_its_whole_period() {
    const CYCLES_PER_SHIFT: u64 = 32;
    let heard_after = |shifts: u64| {
        let mut sid = Sid::of(OLD);
        sid.start(VOICE_3, 0x8000, 0);
        sid.wait(shifts * CYCLES_PER_SHIFT);
        sid.write(VOICE_3 + CONTROL, NOISE);
        [(); 24].map(|()| sid.read_after(CYCLES_PER_SHIFT, OSC3))
    };
    const PERIOD: u64 = (1 << 23) - 1;
    let early = heard_after(0);
    assert_eq!(heard_after(PERIOD - 4)[4..], early[..20]);
    assert_ne!(heard_after(PERIOD / 47), early);
}
