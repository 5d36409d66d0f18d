use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::controls::{Controls, Joystick, Key};
use crate::hardware::Standard;

fn cia_of(cia: CiaModel) -> Cia {
    Cia::new(Hardware {
        cia,
        ..Hardware::default()
    })
}

fn any_hardware() -> impl Strategy<Value = Hardware> {
    select(Vec::from_iter(Hardware::all()))
}

#[derive(Debug, Clone)]
enum Access {
    None,
    Read(u8),
    Write(u8, u8),
}

/// Favours short timers, and times of day that are about to meet the alarm.
fn access() -> impl Strategy<Value = Access> {
    let write = |(register, value)| Access::Write(register, value);
    prop_oneof![
        2 => Just(Access::None),
        2 => Just(Access::Read(INTERRUPTS)),
        1 => (0..16u8).prop_map(Access::Read),
        2 => (0..16u8, any::<u8>()).prop_map(write),
        2 => (prop_oneof![Just(TIMER_A_LOW), Just(TIMER_B_LOW)], 0..6u8).prop_map(write),
        2 => (prop_oneof![Just(TIMER_A_HIGH), Just(TIMER_B_HIGH)], Just(0)).prop_map(write),
        2 => (TENTHS..=HOURS, 0..2u8).prop_map(write),
        6 => (SERIAL_DATA..=CONTROL_B, any::<u8>()).prop_map(write),
    ]
}

fn wait() -> impl Strategy<Value = u64> {
    prop_oneof![60 => 1..4u64, 30 => 1..40u64, 9 => 1..700u64, 1 => 1..130_000u64]
}

/// Ticks one copy of `cia` and advances another, through waits that each end in an access.
fn check_lazy_against_stepped(hardware: Hardware, cia: Cia, script: &[(u64, Access)]) {
    let (mut stepped, mut lazy) = (cia.clone(), cia);
    for (wait, access) in script {
        let end = stepped.now + *wait;
        let promised = (!lazy.irq()).then(|| lazy.next_irq());
        while stepped.now < end {
            let cycle = stepped.now;
            stepped.tick();
            assert!(!stepped.irq() || promised.is_none_or(|promised| promised <= cycle));
        }
        lazy.advance(end);
        assert_eq!(lazy.save(), stepped.save());
        for cia in [&mut stepped, &mut lazy] {
            match *access {
                Access::None => {}
                Access::Read(register) => _ = cia.read(register, cia.driven()),
                Access::Write(register, value) => cia.write(register, value),
            }
        }
        assert!(Cia::restore(hardware, &lazy.save(), end).is_ok());
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 900,
        rng_seed: RngSeed::Fixed(6526),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn advancing_equals_ticking_and_no_interrupt_comes_unannounced(
        hardware in any_hardware(),
        script in vec((wait(), access()), 1..120),
    ) {
        check_lazy_against_stepped(hardware, Cia::new(hardware), &script);
    }

    #[test]
    fn a_damaged_state_is_refused_or_runs_alike(
        hardware in any_hardware(),
        damage in vec((any::<prop::sample::Index>(), prop_oneof![0..4u8, any::<u8>()]), 1..4),
        script in vec((1..50u64, access()), 1..20),
    ) {
        let mut cia = Cia::new(hardware);
        cia.start_timer_a(3);
        let mut bytes = postcard::to_stdvec(&cia.save()).unwrap();
        for (place, value) in damage {
            *place.get_mut(&mut bytes) = value;
        }
        if let Ok(state) = postcard::from_bytes(&bytes)
            && let Ok(cia) = Cia::restore(hardware, &state, Cycle(77))
        {
            check_lazy_against_stepped(hardware, cia, &script);
        }
    }
}

#[test]
fn a_timer_interrupt_is_announced_for_its_very_cycle() {
    for (model, cycles) in [(CiaModel::Old, [1001, 2002]), (CiaModel::New, [1000, 2001])] {
        let mut cia = cia_of(model);
        cia.start_timer_a(1000);
        for expected in cycles {
            assert_eq!(cia.next_irq(), Cycle(expected));
            cia.advance(Cycle(expected));
            assert!(!cia.irq());
            cia.advance(Cycle(expected + 1));
            assert!(cia.irq());
            assert_eq!(cia.read(INTERRUPTS, cia.driven()), 0x81);
        }
    }
}

fn read_at(cia: &mut Cia, cycle: u64, register: u8) -> u8 {
    cia.advance(Cycle(cycle));
    cia.read(register, cia.driven())
}

#[test]
fn the_new_chip_shows_its_flags_for_a_cycle_after_they_are_read() {
    let reads = |model| {
        let mut cia = cia_of(model);
        cia.start_timer_a(100);
        [150, 151, 152].map(|cycle| read_at(&mut cia, cycle, INTERRUPTS))
    };
    assert_eq!(reads(CiaModel::Old), [0x81, 0x80, 0x00]);
    assert_eq!(reads(CiaModel::New), [0x81, 0x81, 0x00]);
}

#[test]
fn only_the_old_chip_loses_timer_bs_flag_to_a_read() {
    let losses = |model| {
        let is_lost = |&cycle: &u64| {
            let mut cia = cia_of(model);
            cia.write(TIMER_B_LOW, 20);
            cia.write(TIMER_B_HIGH, 0);
            cia.write(CONTROL_B, 0x19);
            read_at(&mut cia, cycle, INTERRUPTS) | read_at(&mut cia, 50, INTERRUPTS) == 0
        };
        (10..40).filter(is_lost).count()
    };
    assert_eq!([CiaModel::Old, CiaModel::New].map(losses), [1, 0]);
}

#[test]
fn the_time_of_day_is_right_where_its_divider_fits_the_mains() {
    let seconds_in_30 = |standard, control| {
        let mut cia = Cia::new(Hardware {
            standard,
            ..Hardware::default()
        });
        cia.write(CONTROL_A, control);
        cia.write(TENTHS, 0);
        let end = 30 * cia.mains.clock_hz;
        read_at(&mut cia, end, TENTHS + 1)
    };
    assert_eq!(
        [A_CLOCK_50_HZ, 0].map(|divider| seconds_in_30(Standard::Pal, divider)),
        [0x30, 0x25]
    );
    assert_eq!(
        [A_CLOCK_50_HZ, 0].map(|divider| seconds_in_30(Standard::Ntsc, divider)),
        [0x36, 0x30]
    );
}

#[test]
fn a_timer_that_nobody_watches_is_not_stepped() {
    let mut cia = cia_of(CiaModel::Old);
    cia.start_timer_a(9);
    cia.advance(Cycle(10_000_000_000_003));
    assert_eq!(cia.read(TIMER_A_LOW, cia.driven()), 7);
}

fn holding(keys: &[&str]) -> Controls {
    Controls {
        keys: keys.iter().map(|name| Key::named(name).unwrap()).collect(),
        ..Controls::default()
    }
}

/// The lines of each port that are low.
fn pins_with(driven_low: Pins, keys: &[&str], joy1: Joystick) -> (u8, u8) {
    let mut cia = cia_of(CiaModel::Old);
    cia.write(DIRECTION_A, driven_low.a);
    cia.write(DIRECTION_B, driven_low.b);
    let controls = Controls {
        joy1,
        ..holding(keys)
    };
    let pins = keyboard_pins(&cia, &controls);
    (!pins.a, !pins.b)
}

#[test]
fn a_key_joins_its_lines_in_both_directions() {
    let low = |a, b| pins_with(Pins { a, b }, &["space"], Joystick::NONE);
    assert_eq!(low(0x80, 0), (0x80, 0x10));
    assert_eq!(low(0, 0x10), (0x80, 0x10));
    assert_eq!(low(0x01, 0x01), (0x01, 0x01));
}

#[test]
fn three_keys_on_a_rectangle_show_the_fourth() {
    let low = pins_with(Pins { a: 0x04, b: 0 }, &["r", "w", "a"], Joystick::NONE);
    assert_eq!(low, (0x06, 0x06));
}

#[test]
fn a_joystick_pulls_lines_through_held_keys() {
    let low = pins_with(Pins { a: 0, b: 0 }, &["space"], Joystick::FIRE);
    assert_eq!(low, (0x80, 0x10));
}

#[test]
fn it_takes_two_keys_to_pull_down_a_high_output_of_port_b() {
    let mut cia = cia_of(CiaModel::Old);
    cia.write(DIRECTION_A, 0xFF);
    cia.write(DIRECTION_B, 0xFF);
    cia.write(PORT_B, 0xFF);
    assert_eq!(keyboard_pins(&cia, &holding(&["w"])).b, 0xFF);
    assert_eq!(keyboard_pins(&cia, &holding(&["w", "r"])).b, 0xFD);
}
