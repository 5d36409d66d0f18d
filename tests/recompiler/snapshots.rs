//! The Rust that small routines become. `INSTA_UPDATE=always cargo test` accepts changes.

use ferric64::Options;

use crate::{assemble, by_analysis, profile, recompile};

/// The text of the program's own functions.
fn rust(source: &str, options: &Options) -> String {
    let (program, _) = assemble(&format!("#addr $1000\n{source}"));
    let files = recompile(&program, options).files;
    let own = files.iter().filter(|(path, _)| path.starts_with("game/"));
    let texts = own.filter_map(|(_, bytes)| str::from_utf8(bytes).ok());
    texts
        .filter_map(|text| Some(text.split_once("use super::prelude::*;\n\n")?.1))
        .collect()
}

/// Routines of Suds that show each thing that the port does.
#[test]
fn suds() {
    let folder = std::fs::read_dir(xtask::root().join("generated/src/game")).unwrap();
    let files = folder.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let all = String::from_iter(files);
    for (feature, name) in [
        ("early_returns", "chase"),
        ("counted_loop", "is_ledge_above"),
        ("jump_table", "move_shot"),
        ("decimal", "add_score"),
        ("words", "cell_at"),
        ("scratch_as_parameters", "fly"),
        ("chips", "frame_irq"),
        ("waiting", "next_frame"),
        ("laps", "play_round"),
    ] {
        let start = all.find(&format!("pub fn {name}(")).unwrap();
        let (function, _) = all[start..].split_once("\n}\n").unwrap();
        insta::assert_snapshot!(format!("suds_{feature}"), format!("{function}\n}}"));
    }
}

#[test]
fn conditions() {
    let routines = rust(
        "lda $20\n cmp #10\n bcc small\n cmp #20\n bcs large\n ldx #1\n bne store
        small: ldx #0\n beq store
        large: ldx #2
        store: stx $d020\n lda $21\n beq done\n lda $22\n bmi done\n inc $23
        done: rts",
        &by_analysis(),
    );
    insta::assert_snapshot!(routines);
}

#[test]
fn tests_that_take_two_branches() {
    let routines = rust(
        "lda $20\n cmp $21\n beq low\n bcc low\n inc $22
        low: lda $23\n beq ready\n dec $23\n bne done
        ready: inc $24
        done: inc $25\n rts",
        &by_analysis(),
    );
    insta::assert_snapshot!(routines);
}

#[test]
fn loops() {
    let routines = rust(
        "ldy #24
        row: ldx #39
        cell: lda $0400,x\n cmp #32\n beq found\n dex\n bpl cell\n dey\n bpl row\n jsr pause
        found: stx $20\n rts
        pause: lda $a2
        same: cmp $a2\n beq same\n rts",
        &by_analysis(),
    );
    insta::assert_snapshot!(routines);
}

#[test]
fn loops_may_nest_deeply() {
    const DEPTH: usize = 40;
    let heads = (0..DEPTH).map(|n| format!("head_{n}: inx\n"));
    let tails = (0..DEPTH)
        .rev()
        .map(|n| format!("cpx {}\n beq past_{n}\n jmp head_{n}\n past_{n}:\n", 2 + n));
    let routines = rust(
        &(String::from_iter(heads.chain(tails)) + "rts"),
        &by_analysis(),
    );
    assert_eq!(routines.matches("loop {").count(), DEPTH);
}

#[test]
fn patches_and_jump_tables() {
    let routines = rust(
        "lda table,x\n sta call + 1\n lda table + 1,x\n sta call + 2
        call: jsr $0000
        switch: bit up\n inc count + 1
        count: lda #0\n sta $20\n rts
        up: lda #$2c\n sta switch\n rts
        down: lda #$4c\n sta switch\n rts
        table: word up, down",
        &by_analysis(),
    );
    insta::assert_snapshot!(routines);
}

#[test]
fn names_and_listing() {
    let mut options = by_analysis();
    options.listing = true;
    options.profile = Some(profile(
        r#"format = 1
        title = "Test"
        [routines]
        add_score = { at = 0x1006, note = "Adds points, in decimal." }
        [variables]
        score = { at = 0x20, size = 2 }"#,
    ));
    let routines = rust(
        "lda #5\n jsr add\n rts
        add: sed\n clc\n adc $20\n sta $20\n bcc done\n inc $21\n done: cld\n rts",
        &options,
    );
    insta::assert_snapshot!(routines);
}
