//! Dialogues with BASIC. In `sessions/`, a line after `>` is typed, and the rows beneath are what a
//! C64 answers. A blank line begins again on a new machine.

use crate::terminal::Terminal;

fn check(sessions: &str) {
    for session in sessions.replace('\r', "").split("\n\n") {
        let (mut terminal, mut dialogue) = (Terminal::new(), Vec::new());
        for line in session.lines().filter(|line| line.starts_with('>')) {
            dialogue.push(line.to_owned());
            dialogue.extend(terminal.enter(line[1..].trim_start()));
        }
        assert_eq!(dialogue, Vec::from_iter(session.lines()));
    }
}

macro_rules! sessions {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            check(include_str!(concat!("sessions/", stringify!($name), ".txt")));
        }
    )*};
}

sessions!(
    control,
    editing,
    errors,
    input_output,
    numbers,
    strings,
    variables
);

#[test]
fn statements_take_about_the_jiffies_that_they_do_on_a_c64() {
    for (statement, expected) in [
        ("A=12345", 45),
        ("A=B*C/B+C", 56),
        ("A=SIN(B)", 164),
        ("Q(D)=Q(D)+1", 51),
        ("GOSUB 90", 15),
        ("A$=MID$(B$,2)+STR$(B)", 90),
        ("POKE 49152,PEEK(49152) AND 7", 95),
    ] {
        let mut terminal = Terminal::new();
        // The C64's figures are without bad lines, so the screen is off.
        terminal.enter("POKE 53265,0");
        terminal.enter("10 B=3.7:C=1.25:D=5:B$=\"HELLO\":TI$=\"000000\":FOR I=1 TO 100");
        terminal.enter(&format!("20 {statement}"));
        terminal.enter("30 NEXT:PRINT TI:END");
        terminal.enter("90 RETURN");
        let jiffies: f64 = terminal.enter("RUN")[0].trim().parse().unwrap();
        let ratio = jiffies / f64::from(expected);
        assert!((0.8..=1.25).contains(&ratio), "{statement}: {ratio}");
    }
}

#[test]
fn a_program_runs_on_with_stop_held_once_a_poke_turns_it_off() {
    for low in [
        223, 225, 227, 230, 232, 234, 236, 239, 248, 250, 251, 252, 253, 254,
    ] {
        let line = format!("POKE808,{low}:FORI=1TO9:POKE145,127:NEXT:POKE145,255:?\"ON\"");
        assert_eq!(Terminal::new().enter(&line), ["ON"], "{low}");
    }
    assert_eq!(Terminal::new().enter("POKE145,127:?\"ON\""), ["BREAK"]);
}
