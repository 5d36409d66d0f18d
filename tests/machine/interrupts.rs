//! When the 6510 takes an interrupt, swept over every cycle of the code that it lands in.

use std::ops::RangeInclusive;

use crate::probe::{results, set, wait};

const BREAK: u8 = 0x10;
const DECIMAL: u8 = 0x08;
const IRQ_DISABLE: u8 = 0x04;

/// The offset from CIA 1 of the chip that drives the line.
type Line = &'static str;
const IRQ: Line = "0";
const NMI: Line = "CIA2";

/// What the first handler to run finds.
#[derive(Debug, Clone, Copy)]
struct Entry {
    /// The return address, counted from the start of the code.
    returns_to: u8,
    pushed_status: u8,
    status: u8,
    by_nmi: bool,
}

fn vectors() -> String {
    "lda #<irq\nsta $fffe\nlda #>irq\nsta $ffff\nlda #<nmi\nsta $fffa\nlda #>nmi\nsta $fffb\n"
        .into()
}

/// Arms a line, so that it falls in `cycle` of the code that follows, counted from 1.
fn fall_in(line: Line, cycle: u8) -> String {
    let register = |name| format!("{name}+{line}");
    set(&[
        (&register("ICR"), 0x81),
        (&register("TIMER_A"), cycle + 2),
        (&register("TIMER_A+1"), 0),
        (&register("CONTROL_A"), 0x19),
    ]) + &wait(6)
}

/// Runs `before`, then `code` at $20F0, with interrupts enabled, A = $19 and X = 0.
fn entry(line: Line, cycle: u8, before: &str, code: &str) -> Entry {
    let [returns_to, pushed_status, status, by_nmi] = results(&format!(
        "{}
            jmp arm
            #addr $20f0 - 23 - 3
        arm:
            jmp prepare
        armed:
            {}
        code:
            #assert code == $20f0
            {code}
            {}
            jam
        prepare:
            cli
            {before}
            jmp armed
        nmi:
            inc RESULT+3
        irq:
            php
            pla
            sta RESULT+2
            pla
            sta RESULT+1
            pla
            cld
            sec
            sbc #<code
            sta RESULT",
        vectors(),
        fall_in(line, cycle),
        wait(12),
    ));
    Entry {
        returns_to,
        pushed_status,
        status,
        by_nmi: by_nmi != 0,
    }
}

/// Where the handler would return to, for a line that falls in each of `cycles`.
fn sweep(line: Line, before: &str, code: &str, cycles: RangeInclusive<u8>) -> Vec<u8> {
    let returns_to = |cycle| entry(line, cycle, before, code).returns_to;
    cycles.map(returns_to).collect()
}

#[test]
fn the_lines_are_polled_in_the_next_to_last_cycle() {
    for line in [IRQ, NMI] {
        assert_eq!(sweep(line, "", "nop", 1..=4), [1, 2, 2, 3]);
        assert_eq!(sweep(line, "", "lda $0400", 1..=5), [3, 3, 3, 4, 4]);
        assert_eq!(sweep(line, "", "inc $0400,x", 5..=7), [3, 3, 4]);
    }
}

#[test]
fn a_taken_branch_polls_as_if_it_were_not_taken() {
    for line in [IRQ, NMI] {
        assert_eq!(sweep(line, "", "beq $+2", 1..=4), [2, 3, 3, 4]);
        assert_eq!(sweep(line, "", "bne $+2", 1..=5), [2, 3, 3, 3, 4]);
        assert_eq!(sweep(line, "", "jmp $+3", 1..=5), [3, 3, 4, 4, 5]);
    }
}

#[test]
fn a_branch_to_another_page_polls_again() {
    for line in [IRQ, NMI] {
        let code = "bne $2100\npad $2100, $02";
        assert_eq!(sweep(line, "", code, 1..=5), [16, 16, 16, 17, 17]);
    }
}

#[test]
fn cli_and_plp_let_an_irq_in_only_after_the_next_instruction() {
    assert_eq!(sweep(IRQ, "sei", "cli", 1..=1), [2]);
    assert_eq!(sweep(IRQ, "php\nsei", "plp", 1..=4), [2, 2, 2, 2]);
}

#[test]
fn sei_and_plp_are_too_late_for_an_irq_that_was_polled() {
    for (before, code, cycle) in [("", "sei", 1), ("sei\nphp\ncli", "plp", 3)] {
        let entry = entry(IRQ, cycle, before, code);
        assert_eq!(entry.returns_to, 1);
        assert_ne!(entry.pushed_status & IRQ_DISABLE, 0);
    }
    assert_eq!(sweep(IRQ, "", "sei\nnop\ncli", 2..=2), [4]);
}

#[test]
fn rti_lets_an_irq_in_at_once() {
    let frame = "lda #>code\npha\nlda #<code+1\npha\nphp\nsei";
    assert_eq!(sweep(IRQ, frame, "rti", 4..=6), [1, 1, 2]);
}

#[test]
fn sei_does_not_hold_off_an_nmi() {
    assert_eq!(sweep(NMI, "sei", "nop", 1..=2), [1, 2]);
}

#[test]
fn entry_sets_i_keeps_decimal_mode_and_pushes_no_break_flag() {
    for line in [IRQ, NMI] {
        let entry = entry(line, 1, "sed", "nop");
        let flags = BREAK | DECIMAL | IRQ_DISABLE;
        assert_eq!(entry.by_nmi, line == NMI);
        assert_eq!(entry.pushed_status & flags, DECIMAL);
        assert_eq!(entry.status & !BREAK & flags, DECIMAL | IRQ_DISABLE);
    }
}

#[test]
fn an_nmi_early_in_brk_takes_over_its_vector() {
    let taken_over = |cycle| {
        let entry = entry(NMI, cycle, "", "brk\nnop");
        entry.by_nmi && entry.returns_to == 2 && entry.pushed_status & BREAK != 0
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(taken_over),
        [true, true, true, true, false, false]
    );
}

/// How often a handler, which runs `acknowledge`, is entered while `code` runs.
fn entries(arm: &str, code: &str, acknowledge: &str) -> u8 {
    let [count] = results(&format!(
        "{}
            cli
            {arm}
            {code}
            jmp done
        irq:
        nmi:
            inc RESULT
            {acknowledge}
            rti",
        vectors()
    ));
    count
}

const LOOP: &str = "ldy #40\ndey\nbne $-1";

#[test]
fn no_cycle_of_a_loop_loses_or_doubles_an_interrupt() {
    for line in [IRQ, NMI] {
        for cycle in 1..=12 {
            let acknowledge = format!("lda ICR+{line}");
            assert_eq!(entries(&fall_in(line, cycle), LOOP, &acknowledge), 1);
        }
    }
}

#[test]
fn an_irq_is_a_level_and_an_nmi_is_an_edge() {
    let third_time = "lda RESULT\ncmp #3\nbne $+5\nlda ICR";
    assert_eq!(entries(&fall_in(IRQ, 1), LOOP, third_time), 3);

    let repeating = fall_in(NMI, 100) + &set(&[("CONTROL_A+CIA2", 0x11)]);
    assert_eq!(entries(&repeating, LOOP, ""), 1);
    assert_eq!(entries(&repeating, LOOP, "lda ICR+CIA2"), 2);
}

#[test]
fn reading_the_flag_in_the_cycle_of_the_underflow_cancels_the_interrupt() {
    // A cycle later the line is low too briefly for an IRQ, but an NMI has had its edge.
    for (line, expected) in [(IRQ, [1, 0, 0, 1]), (NMI, [1, 1, 0, 1])] {
        let read = format!("lda ICR+{line}");
        let code = format!("{read}\n{LOOP}");
        let count = |cycle| entries(&fall_in(line, cycle), &code, &read);
        assert_eq!([3, 4, 5, 6].map(count), expected);
    }
}

#[test]
fn an_interrupt_during_a_bad_line_is_taken_when_the_stall_ends() {
    // Line $33 is the first bad line. Its stall takes 43 of the cycles that are swept.
    let on_line_32 = "lda #$1b\nsta $d011\nlda #$32\ncmp $d012\nbne $-3";
    for line in [IRQ, NMI] {
        let places = sweep(line, on_line_32, &wait(60), 1..=90);
        let longest_rest = places.chunk_by(u8::eq).map(<[u8]>::len).max();
        assert!(
            places
                .windows(2)
                .all(|two| (0..=1).contains(&(two[1] - two[0])))
        );
        assert_eq!(longest_rest, Some(43 + 2), "{places:?}");
    }
}
