use super::*;

const FLOW: &str = "game/flow.rs";
/// `advance` goes to a module of its own.
const MOVE: [(&str, &str); 3] = [
    (
        "/// `$1010`",
        "=== game/steps.rs\nuse super::prelude::*;\n\n/// `$1010`",
    ),
    ("pub mod flow;", "pub mod flow;\npub mod steps;"),
    (
        "pub use super::flow::*;",
        "pub use super::flow::*;\npub use super::steps::*;",
    ),
];

fn with_edit(code: &str) -> Source {
    generated(&[]).with(ENEMIES, "g[BYTE_12] -= 1;", code)
}

#[test]
fn an_unedited_game_becomes_exactly_the_new_one() {
    let changes = [
        &MOVE[..],
        &[("BYTE_12", "LIVES"), ("State", "Mode"), ("shots", "bolts")],
    ]
    .concat();
    assert!(generated(&[]).regenerated(&changes) == generated(&changes));
}

#[test]
fn the_same_game_leaves_the_users_files_as_they_are() {
    let source = with_edit("help( g ) ; // Mine")
        .with(ENEMIES, "/// Walks.", "// First\n/// Strolls.")
        .with(
            ENEMIES,
            "prelude::*;",
            "prelude::*; // All\nuse std::cmp::{max,  min};",
        )
        .adding(ENEMIES, "\nfn help(g: &mut Game) {}\n\n// The end\n")
        .with(ENEMIES, "\n", "\r\n")
        .with(
            DATA,
            "    pub const AGE",
            "    pub const MINE: u8 = 1;\n    // Old\n    pub const AGE",
        )
        .adding("lib.rs", "mod own;\n")
        .adding(
            "own.rs",
            "use crate::game::data::{actors::{self, X}, State};",
        );
    let after = source.regenerated(&[]);
    source
        .0
        .keys()
        .for_each(|path| assert_eq!(after.text(path), source.text(path)));
}

#[test]
fn new_names_reach_code_but_not_comments_or_strings() {
    let code = "walker(g, WALK_SPEED); // walker\n    println!(\"walker {}\", g[actors::X[0]] + g[shots::X[0]]);";
    let source = with_edit(code).adding("mods.rs", "use crate::game::data::{State, actors};\nfn f() { actors::row(0).age().get(State::Active) }");
    let changes = [
        ("walker", "grime"),
        ("WALK_SPEED", "PACE"),
        ("BYTE_12", "LIVES"),
        ("X: Abs = Abs(0x0200)", "LEFT: Abs = Abs(0x0200)"),
        ("actors::X", "actors::LEFT"),
        ("actors", "cast"),
        ("AGE", "TIMER"),
        ("Active", "Alive"),
        ("State", "Mode"),
        ("advance", "step"),
    ];
    let after = source.regenerated(&changes);
    after.assert_has(
        ENEMIES,
        "pub fn step(g: &mut Game, actor: u8) {\n    match g[LIVES] {",
    );
    after.assert_has(ENEMIES, "Mode::Alive.byte()");
    after.assert_has(ENEMIES, "grime(g, PACE); // walker\n    println!(\"walker {}\", g[cast::LEFT[0]] + g[shots::X[0]]);");
    after.assert_has(
        "mods.rs",
        "data::{Mode, cast};\nfn f() { cast::row(0).timer().get(Mode::Alive) }",
    );
    assert_eq!(after.edited(), ["step"]);
}

#[test]
fn names_that_are_swapped_follow_their_addresses() {
    let after = with_edit("walker(g, 1);").regenerated(&[
        ("walker", "@@"),
        ("advance", "walker"),
        ("@@", "advance"),
    ]);
    after.assert_has(ENEMIES, "advance(g, 1);");
    assert_eq!(after.edited(), ["walker"]);
}

#[test]
fn a_variable_does_not_capture_a_new_name() {
    let after = with_edit("let pace = 1; walker(g, pace);").regenerated(&[("walker", "pace")]);
    after.assert_has(ENEMIES, "let pace = 1; self::pace(g, pace);");
}

#[test]
fn a_changed_constant_keeps_its_value_under_a_new_name() {
    let source = generated(&[]).with(DATA, "WALK_SPEED: u8 = 0x02", "WALK_SPEED: u8 = 5");
    let after = source.regenerated(&[
        ("WALK_SPEED", "PACE"),
        ("IRQ_LINE", "LINE"),
        ("a frame", "a call"),
    ]);
    after.assert_has(
        DATA,
        "/// Pixels a call.\npub const PACE: u8 = 5;\npub const LINE: u8 = 0x02;",
    );
    assert_eq!(after.edited(), ["walker"]);
}

#[test]
fn a_byte_follows_its_address_into_a_table_or_else_is_kept() {
    let source = with_edit("g[BYTE_12] = 9;");
    let gone = ("pub const BYTE_12: Zp = Zp(0x12);\n", "");
    let in_table = [
        gone,
        ("BYTE_12", "shots::N"),
        ("0x0300);", "0x0300);\n    pub const N: Zp = Zp(0x12);"),
    ];
    source
        .regenerated(&in_table)
        .assert_has(ENEMIES, "g[shots::N] = 9;");

    let after = source.regenerated(&[gone, ("BYTE_12", "actors::X + 1"), ("{Abs, Zp}", "Abs")]);
    after.assert_has(
        DATA,
        "pub const BYTE_12: ferric64_runtime::native::Zp = ferric64_runtime::native::Zp(0x12);",
    );
    assert_eq!(after.edited(), ["advance"]);
    assert_eq!(
        after.regenerated(&[]).text(DATA).matches("BYTE_12").count(),
        1
    );
}

#[test]
fn helpers_and_imports_move_with_their_function() {
    let source = with_edit("own(max(1, 2)); both();")
        .with(ENEMIES, "advance(g, actor);", "advance(g, actor); both();")
        .adding("mods.rs", "use crate::game::enemies::{advance, walker};\nfn f() { crate::game::enemies::advance(g) }")
        .with(ENEMIES, "prelude::*;", "prelude::*;\nuse std::cmp::max;")
        .adding(ENEMIES, "\n/// Mine.\nfn own(n: u8) {}\n\nfn both() {}\n");
    let after = source.regenerated(&MOVE);
    after.assert_has("game/steps.rs", "use std::cmp::max;");
    after.assert_has(
        "game/steps.rs",
        "own(max(1, 2)); both();\n}\n\n/// Mine.\nfn own(n: u8) {}",
    );
    after.assert_has(
        ENEMIES,
        "advance(g, actor); both();\n}\n\npub(super) fn both() {}",
    );
    after.assert_has("mods.rs", "use crate::game::steps::advance;\nuse crate::game::enemies::walker;\nfn f() { crate::game::steps::advance(g) }");
    assert!(!after.text(ENEMIES).contains("max"));
    assert_eq!(after.edited(), ["advance", "walker"]);

    let renamed = source.regenerated(&[("enemies", "foes")]);
    assert_eq!(
        renamed.text("game/foes.rs"),
        source.text(ENEMIES).replace("enemies", "foes")
    );
    assert!(!renamed.0.contains_key(ENEMIES));
}

#[test]
fn comments_find_their_lines_in_new_code() {
    let source = generated(&[])
        .with(ENEMIES, "`$1000`", "`$1000`\n/// Slowly.")
        .with(
            ENEMIES,
            "    advance(g, actor);",
            "    // Then on.\n    advance(g, actor); // Always.",
        )
        .with(FLOW, "/// `$2010`", "/// Mine.\n/// `$2010`");
    let irq = "/// `$2010`\n@ 8208 4 it nests\npub fn irq(g: &mut Game) {\n    g.poke(0xD012, IRQ_LINE);\n}";
    let after = source.regenerated(&[
        ("Walks", "Runs"),
        ("    advance(", "    g[BYTE_12] = 0;\n    advance("),
        ("advance", "step"),
        (irq, ""),
    ]);
    after.assert_has(ENEMIES, "/// Runs. `$1000`\n/// Slowly.\npub fn walker");
    after.assert_has(
        ENEMIES,
        "= 0;\n    // Then on.\n    step(g, actor); // Always.\n}",
    );
    after.assert_has(
        FLOW,
        "// On `irq`, which is no longer generated:\n// Mine.\n",
    );
    assert!(after.edited().is_empty());
}

#[test]
fn overlays_are_told_apart_by_their_bytes() {
    let overlays = [("@ 4112", "@ 4096")];
    let source = generated(&overlays).with(ENEMIES, "-= 1", "-= 2");
    let after = source.regenerated(&[overlays[0], ("walker", "second"), ("advance", "first")]);
    assert_eq!(after.edited(), ["first"]);
}

#[test]
fn a_function_that_was_deleted_comes_back() {
    let source = generated(&[]).with(ENEMIES, "pub fn walker(g: &mut Game, actor: u8) {\n    g[actors::X[actor]] += WALK_SPEED;\n    advance(g, actor);\n}", "");
    assert!(source.regenerated(&[]).edited().is_empty());
}

#[test]
fn what_cannot_be_kept_is_refused() {
    let source =
        with_edit("walker(g, 1); call::chrout(g, 1); format!(\"{UNUSED}\"); State::Absent;")
            .adding(ENEMIES, "fn help() {}\n")
            .adding(FLOW, "fn spare() {}\n")
            .with(DATA, "WALK_SPEED: u8 = 0x02", "WALK_SPEED: u8 = 5");
    for (old, new, error) in [
        (
            "@ 4112 2",
            "@ 4113 9",
            "enemies.rs:12: you have edited `advance`, which would no longer be generated",
        ),
        (
            "@ 4112 2",
            "@ 4112 2 it nests",
            "would be only for reading, since it nests",
        ),
        (
            "advance(g: &mut Game, actor: u8)",
            "advance(g: &mut Game)",
            "would change from `fn(&mut Game, u8)` to `fn(&mut Game)`",
        ),
        (
            "walker(g: &mut Game, actor: u8)",
            "walker(g: &mut Game)",
            "uses `game::enemies::walker`, which would change",
        ),
        (
            "regs().a(a)",
            "regs().x(a)",
            "`timed::call::chrout`, which would take or give other registers",
        ),
        (
            "    /// 0\n    Absent,\n",
            "",
            "`game::data::State::Absent`, which would no longer",
        ),
        ("UNUSED", "SPARE", "strings are never changed"),
        (
            "+= WALK_SPEED",
            "+= 2",
            "`walker` would no longer name `WALK_SPEED`",
        ),
        ("walker", "help", "`help` would also be generated"),
        (
            "walker",
            "spare",
            "your `spare` would hide a generated name that `play` needs",
        ),
    ] {
        let found = source.regenerate(&[(old, new)]).err().unwrap_or_default();
        assert!(found.contains(error), "{error}: {found}");
    }
    let broken = source
        .with(ENEMIES, "fn help()", "fn help(")
        .regenerate(&[]);
    assert!(broken.err().unwrap().contains("not valid Rust"));
}
