use super::*;

const FLOW: &str = "game/flow.rs";

#[test]
fn comments_and_layout_are_no_edit() {
    let source = generated(&[])
        .with(ENEMIES, "/// Walks.", "/// Strolls.")
        .with(
            ENEMIES,
            "advance(g, actor);",
            "advance( /* on */\n g, actor,\n); // and on",
        )
        .with(ENEMIES, "0 => return,", "0 => {\n return;\n}")
        .with(ENEMIES, "\n", "\r\n")
        .with(ENEMIES, "//! How", "\u{FEFF}//! How")
        .with(DATA, "/// 1", "/// One")
        .with(
            "game/prelude.rs",
            "Flow, Game, Laps",
            "Game, Flow, Laps, Regs",
        );
    assert!(source.edited().is_empty());
}

#[test]
fn an_edit_is_of_the_functions_that_name_it_and_not_of_their_callers() {
    for (path, old, new, edited) in [
        (ENEMIES, "-= 1", "-= 2", "advance"),
        (
            DATA,
            "WALK_SPEED: u8 = 0x02",
            "WALK_SPEED: u8 = 3",
            "walker",
        ),
        (DATA, "0x0300", "0x0301", "advance"),
        (DATA, "Self::Active => 1", "Self::Active => 9", "advance"),
        (
            ENEMIES,
            "prelude::*;",
            "prelude::*;\nuse super::data::UNUSED as WALK_SPEED;",
            "walker",
        ),
        (
            ENEMIES,
            "prelude::*;",
            "prelude::*;\nconst WALK_SPEED: u8 = 5;",
            "walker",
        ),
    ] {
        assert_eq!(
            generated(&[]).with(path, old, new).edited(),
            [edited],
            "{new}"
        );
    }
}

#[test]
fn additions_that_no_function_uses_are_no_edit() {
    let source = generated(&[])
        .adding(
            ENEMIES,
            "fn actor() {}\nimpl State { fn is_alive(self) {} }",
        )
        .adding(DATA, "pub const X: u8 = 1;");
    assert!(source.edited().is_empty());
}

#[test]
fn the_hash_and_the_calls_go_through_all_that_the_user_has_added() {
    let source = generated(&[])
        .with(ENEMIES, "g[BYTE_12] -= 1;", "crate::own::help(g); g.bump(); twice!(g);")
        .adding("lib.rs", "mod own;")
        .adding("own.rs", "mod deep;\nuse crate::game::prelude::*;\npub fn help(g: &mut Game) { walker(g, deep::N) }")
        .adding("own.rs", "impl Bump for Game<'_> { fn bump(&mut self) { play(self, 11); } }")
        .adding("own.rs", "macro_rules! twice { ($g:expr) => { $crate::game::flow::irq($g); 22 } }")
        .adding("own/deep.rs", "pub const N: u8 = include_bytes!(\"../n.bin\")[0];")
        .adding("n.bin", "33");
    let edit = |source: &Source| source.findings().edits.remove(0);
    assert_eq!(edit(&source).calls, ["irq", "play", "walker"]);
    for (path, old) in [
        ("own.rs", "11"),
        ("own.rs", "22"),
        ("n.bin", "33"),
        ("own/deep.rs", "0"),
    ] {
        assert_ne!(
            edit(&source.clone().with(path, old, "4")).hash,
            edit(&source).hash,
            "{old}"
        );
    }
    assert_eq!(
        edit(&source.clone().adding("own.rs", "// Why\nfn idle() {}")),
        edit(&source)
    );
}

#[test]
fn an_edit_that_cannot_take_over_is_refused_with_its_place() {
    for (path, old, new, error) in [
        (
            FLOW,
            "0xD012",
            "0xD013",
            "src/game/flow.rs:16: `irq` is only for reading, since it nests",
        ),
        (
            DATA,
            "IRQ_LINE: u8 = 0x02",
            "IRQ_LINE: u8 = 3",
            "data.rs:8: this change of `IRQ_LINE` cannot",
        ),
        (
            ENEMIES,
            "advance",
            "go_on",
            "`advance` has been renamed or deleted",
        ),
        (
            ENEMIES,
            "walker(g: &mut Game, actor: u8)",
            "walker(g: &mut Game, actor: u16)",
            "enemies.rs:6: the 6502 calls `walker` as `fn(&mut Game, u8)`",
        ),
        (
            ENEMIES,
            "walker(g: &mut Game, actor: u8)",
            "walker(g: &mut Game, actor: u8) -> Flow",
            "cannot wait for it",
        ),
        (
            FLOW,
            "lap_with(&mut laps, [&mut lives])",
            "lap(&mut laps)",
            "flow.rs:9: this loop uses `lives`",
        ),
        (
            FLOW,
            "loop {",
            "let mut n = 0; loop { assert!(n < 9);",
            "this loop uses `n`",
        ),
        (
            FLOW,
            "loop {",
            "for _ in 0..9 {",
            "a `for` loop cannot have a lap",
        ),
        (BASELINE, "end", "", "missing or damaged"),
    ] {
        let errors = generated(&[]).with(path, old, new).findings().errors;
        assert!(
            errors.iter().any(|found| found.to_string().contains(error)),
            "{error}: {errors:?}"
        );
    }
    let moved = generated(&[])
        .with(ENEMIES, "fn advance", "fn other")
        .adding(FLOW, "fn advance() {}");
    assert!(
        moved.findings().errors[0]
            .to_string()
            .contains("flow.rs:19: `advance` has been moved")
    );
}

#[test]
fn a_lap_needs_only_what_can_change_and_is_from_outside() {
    let inner = "let fixed = 1; let mut before = 0; before += 1; loop { let mut before = fixed; before += 1;";
    assert_eq!(
        generated(&[]).with(FLOW, "loop {", inner).edited(),
        ["play"]
    );
}

#[test]
fn a_change_that_nothing_uses_is_warned_of() {
    let findings = generated(&[]).with(DATA, "0x07", "0x08").findings();
    assert!(
        findings.warnings[0]
            .to_string()
            .contains("no function names `UNUSED`")
    );
}

#[test]
fn a_syntax_error_is_left_to_the_compiler() {
    let findings = generated(&[]).with(ENEMIES, "-= 1;", "-= ;").findings();
    assert_eq!((findings.errors.len(), findings.broken.len()), (0, 1));
}
