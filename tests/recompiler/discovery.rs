//! What analysis finds, and what it leaves alone.

use std::collections::BTreeSet;

use ferric64::Options;
use ferric64_runtime::{Cartridge, Disk, Mapper, Program, Script};

use crate::{assemble, by_analysis, recompile};

/// Every label that starts with `code` must be found, and none that starts with `data`.
#[track_caller]
fn check(source: &str) {
    let (program, assembly) = assemble(&format!("#addr $1000\n{source}"));
    let report = recompile(&program, &by_analysis()).report;
    let labels = assembly.labels.iter();
    let found = labels.filter(|(_, address)| report.instructions.contains(address));
    let found = BTreeSet::from_iter(found.map(|(label, _)| label));
    for label in assembly.labels.keys() {
        assert!(
            !label.starts_with("code") || found.contains(label),
            "missed {label}"
        );
        assert!(
            !label.starts_with("data") || !found.contains(label),
            "decoded {label}"
        );
    }
}

const HANDLERS: &str = "
code_one: inc $20\n rts
code_two: inc $21\n rts
code_three: inc $22\n rts
data_unused: inc $23\n rts";

#[test]
fn a_word_table_feeds_a_patched_call() {
    check(&format!(
        "lda data_table,x\n sta call + 1\n lda data_table + 1,x\n sta call + 2
        call: jsr data_placeholder\n code_after: rts
        data_table: word code_one, code_two, code_three
        data_placeholder: #d8 2, 2, 2 {HANDLERS}"
    ));
}

#[test]
fn split_tables_feed_a_pointer() {
    check(&format!(
        "lda data_low,x\n sta $fb\n lda data_high,x\n sta $fc\n jmp ($fb)
        data_low: #d8 code_one[7:0], code_two[7:0], code_three[7:0]
        data_high: #d8 code_one[15:8], code_two[15:8], code_three[15:8] {HANDLERS}"
    ));
}

#[test]
fn an_address_is_followed_through_only_so_many_variables() {
    for (copies, target) in [(3, "code_near"), (40, "data_far")] {
        let copy = |step: u8| {
            let (from, to) = (0x20 + 2 * step, 0x22 + 2 * step);
            format!("jsr pause\n lda {from}\n sta {to}\n lda {from} + 1\n sta {to} + 1\n")
        };
        check(&format!(
            "lda #<{target}\n sta $20\n lda #>{target}\n sta $21
            {} jmp ($20 + 2 * {copies})\n pause: rts\n {target}: inc $10\n rts",
            String::from_iter((0..copies).map(copy))
        ));
    }
}

#[test]
fn a_pointer_that_basic_jumps_through_may_be_the_programs_own() {
    check(
        "lda #<data_text\n sta $14\n lda #>data_text\n sta $15\n code_sys: jmp $e12a
        data_text: inc $20\n rts",
    );
}

#[test]
fn rts_dispatches_through_a_table() {
    check(&format!(
        "lda data_table + 1,x\n pha\n lda data_table,x\n pha\n rts
        data_table: word code_one - 1, code_two - 1, code_three - 1 {HANDLERS}"
    ));
}

#[test]
fn vectors_lead_to_handlers() {
    check(&format!(
        "ldx #<code_one\n ldy #>code_one\n stx $0314\n sty $0315
        lda #<code_two\n sta $fffa\n lda #>code_two\n sta $fffb
        lda #>code_three\n sta $ffff\n lda #<code_three\n sta $fffe\n jmp $ {HANDLERS}"
    ));
}

#[test]
fn text_after_a_call_is_skipped() {
    check(
        "jsr print
        data_text: #d8 72, 69, 76, 76, 79, 0
        code_after: inc $20\n jmp $
        print: pla\n sta $fb\n pla\n sta $fc\n ldy #0
        next: inc $fb\n lda ($fb),y\n bne next\n lda $fc\n pha\n lda $fb\n pha\n rts",
    );
}

#[test]
fn nothing_follows_a_call_that_never_returns_or_a_sure_branch() {
    check(
        "lda #1\n bne code_on\n data_skipped: inc $20
        code_on: jsr code_stay\n data_after: inc $21\n rts
        code_stay: jmp code_stay",
    );
}

#[test]
fn a_table_may_run_to_the_end_of_memory() {
    check(
        "lda data_table,x\n sta $fb\n lda data_table + 1,x\n sta $fc\n jmp ($fb)
        code_one: inc $20\n rts\n code_two: inc $21\n rts
        #addr $fffc\n data_table: word code_one, code_two",
    );
}

#[test]
fn any_bytes_recompile_and_always_alike() {
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let origin = [0x0002, 0x0801, 0x9F00, 0xCF00, 0xFC00][seed as usize % 5];
        // Without JAM and BRK, analysis goes much further.
        let bytes = std::iter::repeat_with(|| rng.u8(1..)).filter(|byte| byte & 0x0F != 2);
        let program = Program::new(origin, bytes.take(0x400).collect(), origin);
        let options = if seed % 2 == 0 {
            by_analysis()
        } else {
            crate::with_short_trial()
        };
        let [first, second] = [(); 2].map(|()| recompile(&program, &options));
        assert!(first.files == second.files, "seed {seed}");
        // In a trial run, the KERNAL hides the last origin.
        let is_found = first.report.instructions.contains(&origin);
        assert!(is_found || origin == 0xFC00, "seed {seed}");
    }
}

#[test]
fn a_long_routine_is_cut_into_pieces() {
    let bytes = [[0xE6, 0x20].repeat(3_000), vec![0x60]].concat();
    let report = recompile(&Program::new(0x1000, bytes, 0x1000), &by_analysis()).report;
    assert_eq!(report.instructions.len(), 3_001);
    assert!(
        report
            .routines
            .iter()
            .all(|routine| routine.instructions <= 480)
    );
}

#[test]
fn the_depth_of_a_program_does_not_exhaust_the_stack() {
    let straight = [0xE8].repeat(24_000);
    let branches = [0xD0, 0x01, 0xE8].repeat(8_000);
    let calls = (1..=6_000u16).flat_map(|callee| {
        let [low, high] = (0x1000 + 4 * callee).to_le_bytes();
        [0x20, low, high, 0x60]
    });
    for (bytes, instructions) in [
        (straight, 24_001),
        (branches, 16_001),
        (calls.collect(), 12_001),
    ] {
        let program = Program::new(0x1000, [bytes, vec![0x60]].concat(), 0x1000);
        let report = recompile(&program, &by_analysis()).report;
        assert_eq!(report.instructions.len(), instructions);
    }
}

#[test]
fn code_goes_on_past_the_edge_of_a_bank() {
    let (program, _) = assemble("#addr $7ffd\n nop\n inc $1234\n inc $20\n rts");
    let report = recompile(&program, &by_analysis()).report;
    assert_eq!(
        Vec::from_iter(report.instructions),
        [0x7FFD, 0x8001, 0x8003]
    );
}

#[test]
fn an_instruction_may_end_memory() {
    let program = Program::new(0xFF00, [vec![0xEA; 255], vec![0x60]].concat(), 0xFF00);
    let report = recompile(&program, &by_analysis()).report;
    assert!(report.instructions.contains(&0xFFFF));
}

#[test]
fn what_a_trainer_changes_before_it_runs_is_patched() {
    let (program, assembly) = assemble(
        "#addr $1000
        lda #0\n sta lives + 1\n lda #$a5\n sta lose\n jmp game
        #addr $1100
        game: lives: lda #3\n sta $20\n sta $21\n sta $22\n sta $23\n sta $24
        lose: dec $20\n jmp game",
    );
    let report = recompile(&program, &crate::with_short_trial()).report;
    assert!(report.patched_operands.contains(&assembly.symbols["lives"]));
    assert!(report.patched_opcodes.contains(&assembly.symbols["lose"]));
}

#[test]
fn each_game_of_a_disks_menu_is_found() {
    // Cursor down moves the mark, RETURN loads the game, and any other key is the end of the menu.
    let (mut program, _) = assemble(
        "#addr $1000
        key: jsr $ffe4\n beq key\n cmp #13\n beq load\n cmp #17\n bne $\n inc name\n jmp key
        load: lda #1\n ldx #8\n tay\n jsr $ffba\n lda #1\n ldx #<name\n ldy #>name\n jsr $ffbd
        lda #0\n jsr $ffd5\n bcs $\n jmp $2000
        name: #d8 $41",
    );
    // Each game runs through a different number of NOPs, and then spins.
    let games = [1, 2, 3, 4, 5].map(|nops| {
        let spin = [0x4C, nops, 0x20];
        [&[0x00, 0x20], &*vec![0xEA; nops.into()], &spin].concat()
    });
    let files = Vec::from_iter(b"ABCDE".chunks(1).zip(games.iter().map(Vec::as_slice)));
    program.disk = Some(Disk::with_programs(&files));
    program.roms.connect_drive();
    let report = recompile(&program, &Options::default()).report;
    assert_eq!(report.executed.range(0x2000..0x3000).max(), Some(&0x2005));
}

#[test]
fn banks_that_differ_in_an_operand_are_not_patched_code() {
    const BANKS: usize = 3;
    let boot = format!(
        "#addr $e000
        start: ldx #$ff\n txs\n lda #$37\n sta $01\n lda #$2f\n sta $00\n ldx #0
        copy: lda main,x\n sta $0200,x\n inx\n bne copy\n jmp $0200
        main: lda #7\n sta $de02
        again: ldx #{BANKS}\n next: stx $de00\n jsr $80fe\n dex\n bne next\n beq again
        #addr $fffa\n word start, start, start"
    );
    let mut cartridge = Cartridge::new(Mapper::EasyFlash);
    cartridge
        .add_rom(0, 0xE000, &assemble(&boot).0.bytes)
        .unwrap();
    for bank in 1..=BANKS {
        // The one byte that differs lies in the page after its opcode's.
        let source = format!("#addr $8000\n brk\n #addr $80fe\n inc $3{bank}00\n rts");
        let mut rom = assemble(&source).0.bytes;
        rom.resize(0x2000, 0);
        cartridge.add_rom(bank, 0x8000, &rom).unwrap();
    }
    let mut program = Program::new(0, Vec::new(), 0);
    program.cartridge = Some(cartridge);
    let mut options = Options::default();
    (options.scripts, options.scripts_only) = (vec![Script::default()], true);
    let report = recompile(&program, &options).report;
    assert_eq!(report.patched_operands, BTreeSet::new());
    let banked = report.routines.iter().filter(|it| it.address == 0x80FE);
    assert_eq!(banked.count(), BANKS);
}

#[test]
fn overlays_that_agree_in_places_keep_their_own_routines() {
    const OVERLAYS: usize = 4;
    const ROUTINES: usize = 12;
    let mut source = format!(
        "#addr $1000\n sei\n lda #$20\n sta copy + 2
        next: ldx #0\n copy: lda $2000,x\n sta $c000,x\n inx\n bne copy
        {}
        inc copy + 2\n lda copy + 2\n cmp #$20 + {OVERLAYS}\n bne next\n end: jmp end\n",
        String::from_iter((0..ROUTINES).map(|n| format!("jsr $c000 + {}\n", 13 * n))),
    );
    let changes = ["inc", "dec", "asl", "lsr"];
    for (overlay, change) in changes.into_iter().enumerate() {
        source += &format!("#addr $2000 + {}\n", 256 * overlay);
        let own = format!("{change} $2{overlay}\n");
        source += &format!("{own}lda $30\n{own}sta $31\n{own}{own}rts\n").repeat(ROUTINES);
    }
    let mut options = Options::default();
    (options.scripts, options.scripts_only) = (vec![Script::default()], true);
    let report = recompile(&assemble(&source).0, &options).report;
    // Only at an overlay's edge can its code not be told from another's.
    let (found, real) = (report.routines.len(), OVERLAYS * ROUTINES);
    assert!((real..real * 3 / 2).contains(&found), "{report}");
}
