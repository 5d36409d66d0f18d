//! What each pass makes of small routines, as IR. `INSTA_UPDATE=always cargo test` accepts changes.

use ferric64::Options;

use crate::{assemble, by_analysis, recompile, with_short_trial};

fn check(pass: &str, cases: &[&str]) {
    check_with(by_analysis(), pass, cases);
}

fn check_with(mut options: Options, pass: &str, cases: &[&str]) {
    options.listing = true;
    let shown = cases.iter().map(|source| {
        let (program, _) = assemble(&format!("#addr $1000\n{source}"));
        let ir = &recompile(&program, &options).files["timed/port.ir"];
        let lines = Vec::from_iter(source.lines().map(str::trim));
        format!("; {}\n{}", lines.join(" / "), String::from_utf8_lossy(ir))
    });
    insta::assert_snapshot!(pass, String::from_iter(shown));
}

#[test]
fn clean() {
    check(
        "clean",
        &[
            "lda $20\n cmp #5\n bcs done\n adc #3\n sta $21\n done: rts",
            "lda $20\n beq zero\n lda $21\n jmp join\n zero: lda $22\n join: bmi done\n sta $23\n done: rts",
            "php\n pha\n lda #1\n sta $20\n pla\n plp\n sta $21\n rts",
        ],
    );
}

#[test]
fn calls_and_liveness() {
    check(
        "calls",
        &[
            "ldx $20\n ldy #9\n jsr get\n beq done\n sta $0400,x\n done: rts
        get: txa\n pha\n ldx #0\n inc $0401\n pla\n tax\n lda $0500,x\n rts",
            "lda $20\n jsr test\n lda $21\n jsr test\n rts
        test: beq done\n inc $0400\n done: rts",
            "jsr inner\n inc $0400\n rts
        inner: lda $20\n beq done\n pla\n pla\n done: rts",
        ],
    );
}

#[test]
fn decimal() {
    check(
        "decimal",
        &[
            "sed\n clc\n lda $20\n adc #1\n sta $20\n cld\n clc\n adc #1\n sta $21\n rts",
            "jsr add\n sed\n jsr add\n cld\n rts
        add: clc\n lda $0400\n adc #1\n sta $0400\n rts",
        ],
    );
}

#[test]
fn statuses() {
    check(
        "statuses",
        &[
            "clc\n lda $20\n adc #1\n sta $20\n jsr leave\n rts
        leave: php\n rts",
            "pha\n php\n inc $20\n plp\n jsr add\n rts
        add: clc\n lda $0400\n adc #1\n sta $0400\n rts",
            "jsr stop\n bvs done\n inc $20\n done: rts
        stop: clc\n adc $21\n sta $21\n bne back\n brk\n back: clv\n rts",
        ],
    );
}

#[test]
fn words() {
    check(
        "words",
        &[
            "clc\n lda $20\n adc $22\n sta $20\n lda $21\n adc $23\n sta $21\n rts",
            "asl $20\n rol $21\n asl $20\n rol $21\n lsr $23\n ror $22\n rts",
            "lda $20\n cmp $22\n lda $21\n sbc $23\n bcc done\n inc $24\n done: rts",
        ],
    );
}

#[test]
fn carries() {
    check(
        "carries",
        &[
            "inc $20\n bne done\n inc $21\n done: rts",
            "lda $20\n bne low\n dec $21\n low: dec $20\n rts",
            "lda $20\n sec\n sbc #40\n sta $20\n bcs done\n dec $21\n done: rts",
            "lda $20\n sec\n sbc $21\n bcs plus\n eor #$ff\n adc #1\n plus: sta $22\n rts",
        ],
    );
}

#[test]
fn counts() {
    check(
        "counts",
        &[
            "ldx #7\n next: sta $0400,x\n dex\n bpl next\n stx $20\n rts",
            "ldy #0\n next: dey\n sta $0400,y\n bne next\n rts",
            "ldx $20\n next: sta $0400,x\n dex\n bne next\n rts",
            "lda #0\n sta $20\n dec $20\n bne done\n inc $21\n done: rts",
        ],
    );
}

#[test]
fn waits() {
    check(
        "waits",
        &[
            "raster: lda $d012\n cmp #250\n bne raster\n rts",
            "ldx #200\n delay: dex\n bne delay\n rts",
            "count: inc $0400\n dec $20\n bne count\n rts",
        ],
    );
}

#[test]
fn scratch() {
    // Analysis alone would take in the KERNAL's handler, which may go anywhere.
    check_with(
        with_short_trial(),
        "scratch",
        &[
            "sei\n again: jsr outer\n jmp again
        outer: lda $0400\n sta $fb\n jsr inner\n rts
        inner: lda $fb\n sta $0401\n rts",
            "sei\n again: jsr outer\n jmp again
        outer: lda $0400\n sta $fb\n lda $e0,x\n sta $0401\n rts",
        ],
    );
}
