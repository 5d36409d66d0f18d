//! The names that are guessed, and the overlays by which names choose their code.

use std::collections::BTreeMap;

use ferric64::{Options, Recompiled};
use ferric64_runtime::{Program, Script};

use crate::{assemble, profile, recompile};

fn port_of(recompiled: &Recompiled) -> String {
    let files = recompiled
        .files
        .iter()
        .filter(|(path, _)| path.starts_with("game/"));
    files
        .map(|(_, bytes)| String::from_utf8(bytes.clone()).unwrap())
        .collect()
}

fn names_at(recompiled: &Recompiled, address: u16) -> Vec<&str> {
    let routines = recompiled.report.routines.iter();
    routines
        .filter(|it| it.address == address)
        .map(|it| &*it.name)
        .collect()
}

fn following(script: &str) -> Options {
    let mut options = Options::default();
    options.scripts = vec![Script::parse(script).unwrap()];
    options.scripts_only = true;
    options
}

#[test]
fn suds_with_no_profile_gets_names_like_its_own() {
    let folder = xtask::root().join("games/suds");
    let text = |file: &str| std::fs::read_to_string(folder.join(file)).unwrap();
    let program = ferric64::load::load(&folder.join("suds.prg"), &Default::default()).unwrap();
    let mut options = following(&text("scripts/tour.input"));
    options.scripts_only = false;
    let recompiled = recompile(&program, &options);
    let labels = text("suds.sym");
    let label = |line: &str| {
        let (address, name) = line.strip_prefix("al C:")?.split_once(" .")?;
        Some((name.to_owned(), u16::from_str_radix(address, 16).ok()?))
    };
    let labels = BTreeMap::from_iter(labels.lines().filter_map(label));

    for (own, guessed) in [
        ("play_round", "main_loop"),
        ("play_sound", "play_music"),
        ("random", "random"),
        ("clear_screen", "clear_screen"),
        ("add_score", "add_score"),
        ("sort_sprites", "sort_sprites"),
        ("place_sprite", "place_sprites"),
    ] {
        let names = names_at(&recompiled, labels[own]);
        assert!(names[0].starts_with(guessed), "{own} is {names:?}");
    }
    let data = String::from_utf8(recompiled.files["game/data.rs"].clone()).unwrap();
    for (own, guessed) in [
        ("actor_x", "X"),
        ("actor_shape", "SHAPE"),
        ("ticks", "FRAME_COUNTER"),
        ("screen_rows_low", "ROW_ADDRESSES_LOW"),
        ("frequencies_high", "NOTE_FREQUENCIES_HIGH"),
        ("sprite_bits", "BIT_MASKS"),
        ("cursor_colour", "COLOUR_POINTER"),
    ] {
        let address = format!("(0x{:02X});", labels[own]);
        let line = data
            .lines()
            .find(|line| line.contains(&address))
            .expect(own);
        assert!(
            line.trim().starts_with(&format!("pub const {guessed}:")),
            "{own}: {line}"
        );
    }
    assert!(data.contains("pub mod actors {") && data.contains("Read by `"));

    let routines = &recompiled.report.routines;
    let by_address = routines.iter().filter(|it| {
        ["sub_", "tail_", "case_"]
            .iter()
            .any(|role| it.name.starts_with(role))
    });
    assert!(2 * by_address.count() <= routines.len());
    let port = port_of(&recompiled);
    assert!(port.contains("/// A guess: it is called in every frame, and writes the SID"));
    assert!(port.contains("[`flow::main_loop`]") && recompiled.files.contains_key("game/sound.rs"));
}

#[test]
fn values_are_named_for_where_they_go_and_come_from() {
    let (program, _) = assemble(
        "#addr $1000
        sei
        frame: jsr wait\n jsr read\n jsr steer\n jsr show\n jsr product\n sta $0400\n jmp frame
        wait: lda $d012\n cmp #250\n bne wait\n rts
        read: lda $dc00\n sta $10\n rts
        steer: lda $10\n and #4\n bne .on\n dec $11\n .on: rts
        show: lda $11\n sta $d000\n lda $12\n sta $d002\n lda $13\n sta $d027\n rts
        product: lda #0\n ldx #8
        .bit: lsr $20\n bcc .skip\n clc\n adc $21\n .skip: ror\n ror $22\n dex\n bne .bit\n rts",
    );
    let port = port_of(&recompile(
        &program,
        &following("100 joy2 left\n200 joy2 none"),
    ));
    for wanted in [
        "const JOYSTICK: Zp = Zp(0x10)",
        "const PLAYER_X: Zp = Zp(0x11)",
        "const SPRITE_X: Zp = Zp(0x12)",
        "const SPRITE_COLOUR: Zp = Zp(0x13)",
        "fn wait_for_raster(",
        "fn read_joystick(",
        "fn multiply(",
        "const SUB_101E: Routine",
    ] {
        assert!(port.contains(wanted), "no {wanted} in {port}");
    }
}

/// A mover in the zero page, which patches its own operands, puts a game at $4000. That uses the
/// same bytes as variables, and then replaces its routine at $4100.
fn packed_with_overlays() -> Program {
    let game = assemble(
        "#addr $4000
        game: ldx #15\n .wipe: sta $40,x\n dex\n bpl .wipe
        jsr .count\n jsr $4100
        ldx #15\n .copy: lda .second,x\n sta $4100,x\n dex\n bpl .copy
        jsr $4100\n .end: jmp .end
        .count: inc $41\n inc $44\n rts
        .second: dec $50\n dec $51\n dec $52\n dec $53\n dec $54\n dec $55\n dec $56\n nop\n rts",
    );
    let first = "lda #1\n ldx #2\n ldy #3\n sta $50\n stx $51\n sty $52\n sty $0353\n rts";
    let mut source = "#addr $1000
        boot: ldx #15\n .copy: lda .mover,x\n sta $40,x\n dex\n bpl .copy\n jmp $0040
        .mover: #d8 0xad, 0x00, 0x20, 0x8d, 0x00, 0x40, 0xe6, 0x41, 0xe6, 0x44, 0xd0, 0xf4, 0x4c, 0x00, 0x40
        #addr $2000\n"
        .to_owned();
    source.extend(game.1.bytes.iter().map(|byte| format!("#d8 {byte}\n")));
    assemble(&format!("{source}#addr $4100\n{first}")).0
}

#[test]
fn a_depackers_operands_do_not_name_the_games_variables() {
    let recompiled = recompile(&packed_with_overlays(), &following(""));
    let port = port_of(&recompiled);
    assert!(
        port.contains("g[BYTE_41] += 1;\n    g[BYTE_44] += 1;"),
        "{port}"
    );
}

#[test]
fn a_name_chooses_its_overlay() {
    let mut options = following("");
    options.profile = Some(profile(
        "format = 1\nonly_names = true
        [overlays]
        title = { at = 0x4100, bytes = [0xA9, 0x01] }
        level = { at = 0x4100, bytes = [0xC6, 0x50] }
        [routines]
        show_title = { at = 0x4100, overlay = 'title' }
        run_level = { at = 0x4100, overlay = 'level' }
        [variables]
        page = { at = 0x50, overlay = 'title' }
        fuel = { at = 0x50, overlay = 'level' }",
    ));
    let port = port_of(&recompile(&packed_with_overlays(), &options));
    assert!(
        port.contains("fn show_title(g: &mut Game) {\n    g[PAGE] = 1;"),
        "{port}"
    );
    assert!(
        port.contains("fn run_level(g: &mut Game) {\n    g[FUEL] -= 1;"),
        "{port}"
    );
}
