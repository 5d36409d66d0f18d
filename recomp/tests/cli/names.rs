//! Correcting the guesses in a crate's `names.toml`.

use crate::Folder;

#[rustfmt::skip]
const PRG: [u8; 30] = [
    0x00, 0x10,                   // load at $1000
    0x20, 0x09, 0x10,             // jsr $1009
    0x20, 0x0F, 0x10,             // jsr $100F
    0x4C, 0x00, 0x10,             // jmp $1000
    0xAD, 0x00, 0xDC, 0x85, 0x10, // lda $DC00, sta $10
    0x60,                         // rts
    0xA5, 0x11, 0x8D, 0x00, 0xD0, // lda $11, sta $D000
    0xA5, 0x13, 0x8D, 0x01, 0xD0, // lda $13, sta $D001
    0xE6, 0x14, 0x60,             // inc $14, rts
];
const RECOMPILE: &str = "recompile game.prg --entry $1000 --static --out out";
const NAMES: &str = "out/names.toml";

fn guessed() -> (Folder, String) {
    let folder = Folder::with_script("");
    folder.write("game.prg", &PRG);
    assert_eq!(folder.tool(RECOMPILE).status, 0);
    let names = folder.text(NAMES);
    (folder, names)
}

#[test]
fn corrections_stay_and_are_used() {
    let (folder, names) = guessed();
    let is_kept = |line: &&str| !line.starts_with("sprite_y ");
    let corrected = Vec::from_iter(names.lines().filter(is_kept)).join("\r\n");
    let corrected = corrected
        .replace("sprite_x = ", "# Seen with watch.\r\nship_x = ")
        .replace("read_joystick = ", "poll = ")
        .replace("[variables]", "[variables]\r\n\tlaps = { at = 0x14 }");
    folder.write(NAMES, format!("\u{FEFF}{corrected}").as_bytes());

    let mut texts = Vec::new();
    for _ in 0..2 {
        let ending = folder.tool(RECOMPILE);
        assert_eq!((ending.status, &*ending.stderr), (0, ""));
        let data = folder.text("out/src/game/data.rs");
        for name in ["SHIP_X", "LAPS", "JOYSTICK", "BYTE_13"] {
            assert!(
                data.contains(&format!("const {name}:")),
                "no {name} in {data}"
            );
        }
        assert!(folder.text("out/src/game/input.rs").contains("fn poll("));
        texts.push(folder.text(NAMES));
    }
    assert_eq!(texts[0], texts[1]);
    assert!(
        texts[0].contains("# Seen with watch.\nship_x = ") && texts[0].contains("unnamed = [0x13]")
    );
    assert!(!texts[0].contains("sprite_x") && texts[0].contains("\njoystick = "));
}

#[test]
fn untouched_guesses_are_made_anew() {
    let (folder, names) = guessed();
    assert_eq!(folder.tool(RECOMPILE).status, 0);
    assert_eq!(folder.text(NAMES), names);

    let mut other = PRG;
    other[20] = 0x20;
    folder.write("game.prg", &other);
    assert_eq!(
        folder
            .tool(&RECOMPILE.replace("--static", &format!("--config {NAMES}")))
            .status,
        0
    );
    let names = folder.text(NAMES);
    assert!(
        names.contains("border_colour = { at = 0x11") && !names.contains("sprite_x"),
        "{names}"
    );
}

#[test]
fn a_mistake_names_its_line_and_changes_nothing() {
    let (folder, names) = guessed();
    let line = 1 + names
        .lines()
        .position(|line| line.starts_with("sprite_x"))
        .unwrap();
    for (mistake, message) in [
        (
            names.replace("sprite_x = { at", "sprite_x = { att"),
            format!("names.toml: line {line}: "),
        ),
        (
            names.replace("{ at = 0x11,", "{ at = 0x11, overlay = 'x',"),
            format!("line {line}: `x` is no overlay"),
        ),
        (
            names.replace("only_names = true", "entries = [1]"),
            "only gives names".to_owned(),
        ),
    ] {
        folder.write(NAMES, mistake.as_bytes());
        let ending = folder.tool(RECOMPILE);
        assert_eq!(ending.status, 2);
        assert!(ending.stderr.contains(&message), "{}", ending.stderr);
        assert_eq!(folder.text(NAMES), mistake);
    }
}
