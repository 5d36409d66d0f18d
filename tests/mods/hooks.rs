//! What hooks can do, on a small program whose interrupts keep landing in the middle of them.

use std::sync::LazyLock;

use ferric64_runtime::mods::{Call, Hooks, Mod, Next, Routine};
use ferric64_runtime::{Engine, Machine, Program, Script, Session, StateError, verify};
use xtask::Assembly;

const SOURCE: &str = "
    RESULT = $02
    ROUNDS = $03
    TICKS = $04
    #addr $1000
        sei
        lda #$35
        sta $01
        lda #<irq
        sta $FFFE
        lda #>irq
        sta $FFFF
        lda #0
        sta ROUNDS
        sta TICKS
        sta $DC05
        lda #97
        sta $DC04
        lda #$11
        sta $DC0E
        cli
    again:
        lda #5
        jsr double
        sta RESULT
        inc ROUNDS
        jsr outer
        jmp again
    double:
        asl
        jmp .tail
    .tail:
        rts
    add_three:
        clc
        adc #3
        rts
    outer:
        jsr escape
        inc RESULT
        rts
    escape:
        pla
        pla
        rts
    irq:
        inc TICKS
        bit $DC0D
        rti
";
const RESULT: usize = 2;
const ROUNDS: usize = 3;
const TICKS: usize = 4;
const NOTE: u16 = 0x0200;

static ASSEMBLY: LazyLock<Assembly> = LazyLock::new(|| xtask::assemble(SOURCE).unwrap());

fn routine(name: &'static str) -> Routine {
    Routine::new(name, ASSEMBLY.labels[name])
}

fn session(mods: Vec<Mod>) -> Session {
    let program = Program::new(ASSEMBLY.origin, ASSEMBLY.bytes.clone(), ASSEMBLY.origin);
    let mut machine = Machine::new(&program);
    machine.set_mods(mods);
    Session::new("doubles", &program, machine)
}

fn one(hooks: Hooks<u32>) -> Vec<Mod> {
    vec![Mod::new("test", "", hooks)]
}

/// The machine after three frames, on which the engines must agree.
fn run(mods: Vec<Mod>) -> Machine {
    let mut machine = session(mods).machine;
    if let Err(mismatch) = verify(machine.clone(), &Script::default(), 3) {
        panic!("{mismatch}");
    }
    for _ in 0..3 {
        machine.run_frame();
    }
    machine
}

fn result(hooks: Hooks<u32>) -> u8 {
    run(one(hooks)).ram()[RESULT]
}

fn add_one(_: &mut u32, call: &mut Call) {
    call.set_a(call.a() + 1);
}

/// Takes longer than a frame, and uses every kind of request.
fn busy(calls: &mut u32, call: &mut Call) -> Next {
    *calls += 1;
    call.poke(NOTE, &calls.to_le_bytes());
    call.store(0xD020, *calls as u8);
    call.spend(7001);
    match call.step() {
        0 => Next::Call(routine("add_three")),
        1 => Next::CallOriginal,
        _ => Next::Return,
    }
}

#[test]
fn a_hook_runs_before_after_or_in_place() {
    let (hooks, double) = (|| Hooks::new(0), routine("double"));
    assert_eq!(result(hooks()), 10);
    assert_eq!(result(hooks().before(double, add_one)), 12);
    assert_eq!(result(hooks().after(double, add_one)), 11);
    assert_eq!(result(hooks().replace(double, |_, _| Next::Return)), 5);
}

#[test]
fn a_hook_calls_another_routine_and_then_the_original() {
    assert_eq!(result(Hooks::new(0).replace(routine("double"), busy)), 16);
}

#[test]
fn a_routine_that_a_hook_calls_may_be_hooked_itself() {
    let hooks = Hooks::new(0).replace(routine("double"), busy);
    assert_eq!(result(hooks.after(routine("add_three"), add_one)), 18);
}

#[test]
fn mods_nest_by_name_whatever_the_order_asked_for() {
    let square = |_: &mut u32, call: &mut Call| call.set_a(call.a() * call.a());
    let a = || Mod::new("a", "", Hooks::new(0).after(routine("double"), add_one));
    let b = || Mod::new("b", "", Hooks::new(0).after(routine("double"), square));
    assert_eq!(run(vec![a(), b()]).ram()[RESULT], 101);
    assert_eq!(
        run(vec![b(), a()]).state_hash(),
        run(vec![a(), b()]).state_hash()
    );
}

#[test]
fn a_hook_that_spends_nothing_leaves_the_timing_alone() {
    let plain = run(Vec::new());
    let nothing = |_: &mut u32, _: &mut Call| {};
    let hooks = Hooks::new(0).before(routine("double"), nothing);
    let hooked = run(one(hooks
        .after(routine("double"), nothing)
        .after(routine("escape"), nothing)
        .after(routine("irq"), nothing)));
    assert_eq!(hooked.registers(), plain.registers());
    assert!(hooked.ram() == plain.ram());
}

#[test]
fn spent_cycles_pass_exactly_and_interrupts_go_on() {
    let cycles_to_return = |hook: fn(&mut u32, &mut Call)| {
        let mut machine = session(one(Hooks::new(0).before(routine("double"), hook))).machine;
        machine.poke(ASSEMBLY.labels["again"] - 1, &[0xEA]);
        while machine.ram()[RESULT] != 10 {
            machine.step();
        }
        machine.cycles()
    };
    let base = cycles_to_return(|_, _| {});
    assert_eq!(cycles_to_return(|_, call| call.spend(500)), base + 500);
    assert_eq!(cycles_to_return(|_, call| call.store(NOTE, 1)), base + 4);

    let forever = Hooks::new(0).before(routine("double"), |_, call| call.spend(u32::MAX));
    let mut machine = run(one(forever));
    let ticks = machine.ram()[TICKS];
    machine.run_frame();
    assert_eq!(machine.ram()[ROUNDS], 0);
    assert!((200..=201).contains(&machine.ram()[TICKS].wrapping_sub(ticks)));
}

#[test]
fn a_store_reaches_the_chips() {
    let hooks = Hooks::new(0).before(routine("double"), |_, call| call.store(0xD020, 7));
    assert_eq!(run(one(hooks)).peek(0xD020) & 0x0F, 7);
}

#[test]
fn a_peek_at_a_chip_changes_nothing_and_is_alike_in_every_engine() {
    let hash = |engine, hook: fn(&mut u32, &mut Call)| {
        let mut machine = session(one(Hooks::new(0).before(routine("double"), hook))).machine;
        machine.set_engine(engine);
        (0..3).for_each(|_| _ = machine.run_frame());
        machine.state_hash()
    };
    let peek_at_all = |_: &mut u32, call: &mut Call| {
        for address in [0xD012, 0xD01E, 0xD020, 0xD41B, 0xD800, 0xDC0D, 0xDD0D] {
            call.peek(address);
        }
    };
    for engine in [Engine::Interpreter, Engine::Reference] {
        assert_eq!(hash(engine, peek_at_all), hash(engine, |_, _| {}));
    }
    run(one(Hooks::new(0).before(routine("double"), |sum, call| {
        *sum += u32::from(call.peek(0xD012)) + u32::from(call.peek(0xDC04));
    })));
}

#[test]
fn a_hook_on_code_that_was_not_translated_leaves_an_overlay_alone() {
    const LSR_RTS: [u8; 2] = [0x4A, 0x60];
    let double = ASSEMBLY.labels["double"];
    let modded = |routine| session(one(Hooks::new(0).before(routine, add_one)));
    let result_of = |session: &mut Session| {
        session.run_frame();
        session.machine.ram()[RESULT]
    };
    let mut first = modded(routine("double"));
    assert_eq!(result_of(&mut first), 12);
    first.machine.poke(double, &LSR_RTS);
    let mut loaded = modded(routine("double"));
    loaded.load_state(&first.save_state()).unwrap();
    assert_eq!([result_of(&mut first), result_of(&mut loaded)], [2, 2]);

    let mut later = modded(routine("double").starting_with(&LSR_RTS));
    assert_eq!(result_of(&mut later), 10);
    later.machine.poke(double, &LSR_RTS);
    assert_eq!(result_of(&mut later), 3);
}

#[test]
fn a_routine_that_drops_its_return_address_still_ends() {
    let count = |calls: &mut u32, call: &mut Call| {
        *calls += 1;
        call.poke(NOTE, &[*calls as u8]);
    };
    let machine = run(one(Hooks::new(0).after(routine("escape"), count)));
    let ram = machine.ram();
    assert!(ram[ROUNDS].wrapping_sub(ram[usize::from(NOTE)]) <= 1);
    assert_eq!(ram[RESULT], 10);
}

#[test]
fn a_state_saved_inside_a_hook_goes_on_alike_in_another_engine() {
    let modded = || session(one(Hooks::new(0).replace(routine("double"), busy)));
    let mut first = modded();
    for _ in 0..12 {
        let mut second = modded();
        second.machine.set_engine(Engine::Reference);
        second.load_state(&first.save_state()).unwrap();
        first.run_frame();
        second.run_frame();
        assert_eq!(first.machine.state_hash(), second.machine.state_hash());
    }
}

#[test]
fn a_mods_state_is_part_of_the_hash() {
    let hash = |state| session(one(Hooks::new(state))).machine.state_hash();
    assert_ne!(hash(0), hash(1));
}

#[test]
fn a_state_needs_the_mods_that_it_was_saved_with_and_takes_more() {
    let (mut plain, mut modded) = (session(Vec::new()), session(one(Hooks::new(0))));
    let error = plain.load_state(&modded.save_state()).unwrap_err();
    assert!(error.to_string().contains("--mod test"), "{error}");
    plain.run_frame();
    modded.load_state(&plain.save_state()).unwrap();
    assert_eq!(modded.machine.frame(), plain.machine.frame());
    assert_eq!(modded.machine.mods(), ["test"]);

    let mut changed = session(vec![Mod::new("test", "", Hooks::new([0u8; 9]))]);
    let error = changed.load_state(&modded.save_state()).unwrap_err();
    assert!(matches!(error, StateError::Invalid(_)), "{error}");
}
