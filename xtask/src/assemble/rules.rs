//! The 6502's instructions as customasm rules.
//!
//! The opcode table is separate from the runtime's on purpose: tests assemble with one and
//! execute with the other.

use std::collections::HashSet;
use std::sync::LazyLock;

/// Opcodes in order, eight a line: a mnemonic, then the addressing mode unless it is implied.
const OPCODES: &str = "
    brk     ora:izx jam     slo:izx nop:zp  ora:zp  asl:zp  slo:zp
    php     ora:imm asl:a   anc:imm nop:abs ora:abs asl:abs slo:abs
    bpl:rel ora:izy jam     slo:izy nop:zpx ora:zpx asl:zpx slo:zpx
    clc     ora:aby -       slo:aby nop:abx ora:abx asl:abx slo:abx
    jsr:abs and:izx jam     rla:izx bit:zp  and:zp  rol:zp  rla:zp
    plp     and:imm rol:a   anc:imm bit:abs and:abs rol:abs rla:abs
    bmi:rel and:izy jam     rla:izy nop:zpx and:zpx rol:zpx rla:zpx
    sec     and:aby -       rla:aby nop:abx and:abx rol:abx rla:abx
    rti     eor:izx jam     sre:izx nop:zp  eor:zp  lsr:zp  sre:zp
    pha     eor:imm lsr:a   alr:imm jmp:abs eor:abs lsr:abs sre:abs
    bvc:rel eor:izy jam     sre:izy nop:zpx eor:zpx lsr:zpx sre:zpx
    cli     eor:aby -       sre:aby nop:abx eor:abx lsr:abx sre:abx
    rts     adc:izx jam     rra:izx nop:zp  adc:zp  ror:zp  rra:zp
    pla     adc:imm ror:a   arr:imm jmp:ind adc:abs ror:abs rra:abs
    bvs:rel adc:izy jam     rra:izy nop:zpx adc:zpx ror:zpx rra:zpx
    sei     adc:aby -       rra:aby nop:abx adc:abx ror:abx rra:abx
    nop:imm sta:izx nop:imm sax:izx sty:zp  sta:zp  stx:zp  sax:zp
    dey     nop:imm txa     ane:imm sty:abs sta:abs stx:abs sax:abs
    bcc:rel sta:izy jam     sha:izy sty:zpx sta:zpx stx:zpy sax:zpy
    tya     sta:aby txs     tas:aby shy:abx sta:abx shx:aby sha:aby
    ldy:imm lda:izx ldx:imm lax:izx ldy:zp  lda:zp  ldx:zp  lax:zp
    tay     lda:imm tax     lxa:imm ldy:abs lda:abs ldx:abs lax:abs
    bcs:rel lda:izy jam     lax:izy ldy:zpx lda:zpx ldx:zpy lax:zpy
    clv     lda:aby tsx     las:aby ldy:abx lda:abx ldx:aby lax:aby
    cpy:imm cmp:izx nop:imm dcp:izx cpy:zp  cmp:zp  dec:zp  dcp:zp
    iny     cmp:imm dex     sbx:imm cpy:abs cmp:abs dec:abs dcp:abs
    bne:rel cmp:izy jam     dcp:izy nop:zpx cmp:zpx dec:zpx dcp:zpx
    cld     cmp:aby -       dcp:aby nop:abx cmp:abx dec:abx dcp:abx
    cpx:imm sbc:izx nop:imm isc:izx cpx:zp  sbc:zp  inc:zp  isc:zp
    inx     sbc:imm nop     sbc:imm cpx:abs sbc:abs inc:abs isc:abs
    beq:rel sbc:izy jam     isc:izy nop:zpx sbc:zpx inc:zpx isc:zpx
    sed     sbc:aby -       isc:aby nop:abx sbc:abx inc:abx isc:abx
";

/// Stands for the one-byte NOPs other than $EA.
const UNNAMED: &str = "-";

const MOST_WORDS_A_LINE: usize = 8;

const HELPERS: &str = r#"
#fn __branch_to(target) => {
    distance = target - $ - 2
    $assert(distance >= -128 && distance <= 127, "the branch is out of reach")
    distance`8
}
#fn __repeat(count, byte) => (((1 << (8 * count)) - 1) / 255 * byte)`(8 * count)
#ruledef {
    fill {count: u16}, {byte: u8} => __repeat(count, byte)
    pad {address}, {byte: u8} => {
        $assert(address >= $, "already past that address")
        __repeat(address - $, byte)
    }
}
"#;

pub(super) static RULES: LazyLock<String> = LazyLock::new(|| {
    let mut rules = Vec::new();
    let mut seen = HashSet::from([UNNAMED]);
    for (opcode, entry) in OPCODES.split_whitespace().enumerate() {
        if seen.insert(entry) {
            let (mnemonic, mode) = entry.split_once(':').unwrap_or((entry, ""));
            for (pattern, operand) in spellings(mode) {
                rules.push(format!("{mnemonic}{pattern} => {opcode:#04x}{operand}"));
            }
        }
    }
    let (mut pattern, mut bytes) = ("word {w0: i16}".to_owned(), "$le(w0)".to_owned());
    for n in 1..=MOST_WORDS_A_LINE {
        rules.push(format!("{pattern} => {bytes}"));
        pattern += &format!(", {{w{n}: i16}}");
        bytes += &format!(" @ $le(w{n})");
    }
    format!("{HELPERS}#ruledef {{\n{}\n}}\n", rules.join("\n"))
});

/// The ways to write an addressing mode: what follows the mnemonic, and what follows the opcode.
fn spellings(mode: &str) -> &'static [(&'static str, &'static str)] {
    const BYTE: &str = " @ v";
    const WORD: &str = " @ $le(v)";
    match mode {
        "" => &[("", "")],
        "a" => &[("", ""), (" a", "")],
        "imm" => &[
            (" #{v: i8}", BYTE),
            (" #<{v}", " @ v[7:0]"),
            (" #>{v}", " @ v[15:8]"),
        ],
        "zp" => &[(" {v: u8}", BYTE)],
        "zpx" => &[(" {v: u8},x", BYTE)],
        "zpy" => &[(" {v: u8},y", BYTE)],
        "abs" => &[(" {v: u16}", WORD), (".w {v: u16}", WORD)],
        "abx" => &[(" {v: u16},x", WORD), (".w {v: u16},x", WORD)],
        "aby" => &[(" {v: u16},y", WORD), (".w {v: u16},y", WORD)],
        "ind" => &[(" ({v: u16})", WORD)],
        "izx" => &[(" ({v: u8},x)", BYTE)],
        "izy" => &[(" ({v: u8}),y", BYTE)],
        "rel" => &[(" {v: u16}", " @ __branch_to(v)")],
        _ => unreachable!("the opcode table has no mode `{mode}`"),
    }
}
