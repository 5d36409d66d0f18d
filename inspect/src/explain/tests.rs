//! What is told of a few instructions, which run as the turn of one actor.

use ferric64_runtime::{Cartridge, Machine, Mapper, Program, Session};
use serde_json::{Value, json};

use super::Narrator;
use super::cast::cast;
use super::guide::NamedGuide;

const TURN: u16 = 0x1000;
const QUIET: u16 = 0x1100;
/// The actor's one field, which holds 200.
const FIELD: u8 = 0x10;
const JAM: u8 = 0x02;

fn guide(turn: u16) -> Value {
    json!({
        "guide": {
            "quiet": [QUIET],
            "groups": [{
                "name": "foe", "first": 0, "last": 0, "kinds": ["a", "b"],
                "turns": [{ "at": turn, "index": { "at": 0x11 } }],
                "fields": { "life": { "at": FIELD } }, "present": "life", "kind": "life",
            }],
        },
        "routines": { QUIET.to_string(): "helper" },
        "data": {},
        "patched": [],
    })
}

fn reasons(program: &Program, guide: Value) -> Vec<String> {
    let named: NamedGuide = serde_json::from_value(guide).unwrap();
    let mut session = Session::new("test", program, Machine::new(program));
    session.machine.poke(FIELD.into(), &[200, 0]);
    let report = Narrator::new(&named, false, &[]).run_frame(&mut session);
    let reasons = report.lines.into_iter().flat_map(|line| line.why);
    reasons.map(|reason| reason.sentence).collect()
}

fn program(turn: &[u8], quiet: &[u8]) -> Program {
    let mut bytes = turn.to_vec();
    bytes.resize((QUIET - TURN).into(), JAM);
    Program::new(TURN, [&bytes, quiet, &[0x60]].concat(), TURN)
}

#[track_caller]
fn check(turn: &[u8], quiet: &[u8], told: &[&str]) {
    assert_eq!(reasons(&program(turn, quiet), guide(TURN)), told);
}

#[test]
fn a_patched_immediate_is_a_variable() {
    // lda #5, cmp #7, bcc
    let compare = [0xA9, 5, 0xC9, 7, 0x90, 0];
    check(&compare, &[], &[]);
    let mut knowing = guide(TURN);
    knowing["patched"] = json!([TURN + 1]);
    assert_eq!(reasons(&program(&compare, &[]), knowing), ["$1001 (5) < 7"]);
    // lda life, sta $1008
    let patching = [&[0xA5, FIELD, 0x8D, 0x08, 0x10], &compare[..]].concat();
    check(&patching, &[], &["5 < life[0] (200)"]);
}

#[test]
fn a_sum_tells_of_the_carry_that_went_in() {
    // sec, lda life, adc #55, bcs
    let told = ["life[0] (200) + 55 + 1 carries"];
    check(&[0x38, 0xA5, FIELD, 0x69, 55, 0xB0, 0], &[], &told);
    // lda life, asl, lda #0, adc #0, bne
    let told = ["0 + carry (1) != 0"];
    check(&[0xA5, FIELD, 0x0A, 0xA9, 0, 0x69, 0, 0xD0, 0], &[], &told);
    // clc, lda life, sbc #200, bcc, bvc
    let told = [
        "life[0] (200) <= 200",
        "life[0] (200) - 200 - 1 does not overflow",
    ];
    check(
        &[0x18, 0xA5, FIELD, 0xE9, 200, 0x90, 0, 0x50, 0],
        &[],
        &told,
    );
}

#[test]
fn decimal_mode_is_named_and_its_odd_flags_are_not_worded_as_a_result() {
    // sed, clc, lda $11, ora #$99, adc #1, bcs, beq
    let code = [
        0xF8, 0x18, 0xA5, 0x11, 0x09, 0x99, 0x69, 1, 0xB0, 0, 0xF0, 0,
    ];
    check(
        &code,
        &[],
        &["$11 | 153 (153) + 1 in BCD carries", "zero is clear"],
    );
}

#[test]
fn a_quiet_routine_is_credited_only_with_what_it_changed() {
    // lda life, cmp #9, jsr helper, bcs, bne, tay, bmi
    let turn = [
        0xA5, FIELD, 0xC9, 9, 0x20, 0x00, 0x11, 0xB0, 0, 0xD0, 0, 0xA8, 0x30, 0,
    ];
    let [carry, zero, sign] = [
        "life[0] (200) >= 9",
        "life[0] (200) != 9",
        "life[0] (200) >= 128",
    ];
    check(&turn, &[], &[carry, zero, sign]);
    // ldx #1
    check(&turn, &[0xA2, 1], &[carry, "helper() clears zero", sign]);
    // php, pha, lda #0, clc, pla, plp
    check(
        &turn,
        &[0x08, 0x48, 0xA9, 0, 0x18, 0x68, 0x28],
        &[carry, zero, sign],
    );
    // lsr
    let all = [
        "helper() clears carry",
        "helper() clears zero",
        "helper() (100) < 128",
    ];
    check(&turn, &[0x4A], &all);
}

#[test]
fn code_and_tables_in_a_cartridge_are_read_from_it() {
    let mut rom = vec![JAM; 0x2000];
    // lda life, bne
    rom[..4].copy_from_slice(&[0xA5, FIELD, 0xD0, 0]);
    // The shapes and the colours; then sprite $C8, which the VIC-II sees in the ROM.
    rom[0x100..0x104].copy_from_slice(&[0xC8, 0xC8, 7, 5]);
    rom[0x1200] = 0xA0;
    rom[0x1FFC..0x1FFE].copy_from_slice(&[0x00, 0xE0]);
    let mut cartridge = Cartridge::new(Mapper::Ultimax);
    cartridge.add_rom(0, 0xE000, &rom).unwrap();
    let mut program = Program::new(0, Vec::new(), 0);
    program.cartridge = Some(cartridge);

    let mut guide = guide(0xE000);
    guide["guide"]["decisions"] = json!([{ "at": 0xE000, "branches": [{ "taken": "lives" }] }]);
    guide["guide"]["groups"][0]["cast"] =
        json!({ "shape": { "at": 0xE100 }, "colour": { "at": 0xE102 } });
    assert_eq!(reasons(&program, guide.clone()), ["lives"]);
    assert_eq!(corners(guide, &Machine::new(&program)), ["7.7.", "5.5."]);
}

/// The first four pixels of each kind.
fn corners(guide: Value, machine: &Machine) -> Vec<String> {
    let named: NamedGuide = serde_json::from_value(guide).unwrap();
    let members = cast(&named, machine).into_iter();
    members
        .map(|member| member.sprite[0][..4].to_owned())
        .collect()
}

#[test]
fn each_kind_is_drawn_in_the_mode_of_the_sprite_that_shows_it() {
    // lda #3, sta $D015, lda #2, sta $D01C
    let program = program(&[0xA9, 3, 0x8D, 0x15, 0xD0, 0xA9, 2, 0x8D, 0x1C, 0xD0], &[]);
    let mut machine = Machine::new(&program);
    machine.run_frame();
    machine.poke(0x07F8, &[0x80, 0x81]);
    machine.poke(0x2000, &[0xA0; 128]);
    machine.poke(0x3000, &[0x80, 0x81, 7, 5]);
    let mut guide = guide(TURN);
    let cast = json!({ "shape": { "at": 0x3000 }, "colour": { "at": 0x3002 } });
    guide["guide"]["groups"][0]["cast"] = cast;
    assert_eq!(corners(guide.clone(), &machine), ["7.7.", "5555"]);
    guide["guide"]["groups"][0]["cast"]["multicolour"] = json!([true, false]);
    assert_eq!(corners(guide, &machine), ["7777", "5.5."]);
}
