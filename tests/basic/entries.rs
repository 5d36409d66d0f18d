//! BASIC as machine code, extensions and compiled programs use it.

use ferric64_runtime::{Machine, Program};

use crate::terminal::Terminal;

const PRINT_ACC: &str = "jsr $bddd\njmp $ab1e";

fn check(source: &str, parameters: &str, expected: &str) {
    let mut terminal = Terminal::new();
    terminal.enter("10 ?\"TEN\":END");
    terminal.enter("20 ?\"TWENTY\"");
    terminal.enter("V=2.5:W$=\"AB\"+\"C\"");
    assert_eq!(
        terminal.run_code(source, parameters).join("/"),
        expected,
        "{source}"
    );
}

#[test]
fn machine_code_reads_its_parameters() {
    check(
        "jsr $aefd\njsr $b7eb\nlda $15\njmp $bdcd",
        ",258,V*2",
        "261",
    );
    check(
        "jsr $aefd\njsr $ad9e\njsr $b6a3\njmp $ab24",
        ",W$+\"D\"",
        "ABCD",
    );
    check(
        &format!("jsr $aefd\njsr $b08b\njsr $bba2\n{PRINT_ACC}"),
        ",V",
        " 2.5",
    );
    check("jmp $b7f1", ",256", "?ILLEGAL QUANTITY  ERROR");
    check("jsr $aefd\njmp $ad8a", ",W$", "?TYPE MISMATCH  ERROR");
}

#[test]
fn a_depacker_goes_to_a_line() {
    let goto = |line| format!("lda #{line}\nsta $14\nlda #0\nsta $15\njmp $a8bc");
    check(&goto(20), "", "TWENTY");
    check(&goto(15), "", "?UNDEF'D STATEMENT  ERROR");
    check("jsr $a533\njsr $a659\njmp $a7ae", "", "TEN");
}

#[test]
fn extensions_hook_the_vectors() {
    let hook = |vector, code| {
        format!("lda #<hook\nsta {vector}\nlda #>hook\nsta {vector} + 1\nrts\nhook: {code}")
    };
    let statement = "jsr $73\ncmp #\"@\"\nbeq own\njsr $79\njmp $a7e7
        own: jsr $ab45\njsr $73\njmp $a7ae";
    check(&hook(0x0308, statement), ":@:?1", "? 1");
    let operand = "jsr $73\ncmp #\"@\"\nbeq own\nlda #0\nsta $0d\njsr $79\njmp $ae8d
        own: ldy #7\njsr $b3a2\njmp $73";
    check(&hook(0x030A, operand), ":?@*V", " 17.5");
    check(&hook(0x0300, "lda #0\njsr $bdcd\njmp $a474"), ":NEXT", "10");
    check(
        &hook(0x0306, "bpl plain\nlda #\"*\"\nplain: jmp $a6f3"),
        ":LIST20",
        "20 *\"TWENTY\"",
    );
    check(&hook(0x0311, "jmp $bae2"), ":?USR(V)", " 25");
}

#[test]
fn a_compiled_program_makes_an_array_and_calls_a_function() {
    let dim_q_300 = "
        lda $31\nsta $5f\nlda $32\nsta $60\nlda #1\nsta $0b\nsta $0c\njsr $b194\njsr $a408
        ldy #6\nbyte: lda header,y\nsta ($5f),y\ndey\nbpl byte
        lda #5\nsta $71\nlda #0\nsta $72\nldy #6\njsr $b34c\nldy $22\nstx $71\nsta $72\njmp $b2aa
        header: #d8 \"Q\", 0, 0, 0, 1, 1, 45";
    check(dim_q_300, ":Q(300)=4:?Q(0)Q(300)FRE(0)", " 0  4 -28183");
    check(
        &format!("ldy #81\njsr $b3a2\nlda #$74\njsr $afd5\n{PRINT_ACC}"),
        "",
        " 9",
    );
    let through_the_stack = "ldy #9\njsr $b3a2\nlda #$ff\njsr $ae38\njsr $b8f7
        ldx #0\nbyte: pla\nsta $61,x\ninx\ncpx #6\nbne byte";
    check(&format!("{through_the_stack}\n{PRINT_ACC}"), "", "-9");
}

#[test]
fn what_lies_in_our_kernal_is_named_when_another_is_fitted() {
    let mut program = Program::new(0x1000, vec![0x20, 0xEA, 0xB9], 0x1000);
    program.roms.kernal[0] = 0;
    let mut machine = Machine::new(&program);
    machine.run_frame();
    let address = machine.jammed_at().unwrap();
    let explanation = program.roms.explain_jam(address, machine.peek(address));
    assert!(explanation.contains("give --basic too"), "{explanation}");
}

#[test]
fn run_with_no_line_returns_to_its_caller() {
    check(
        "lda #0\njsr $a871\nlda #65\njsr $ffd2\njmp $a7ae",
        "",
        "ATEN",
    );
}
