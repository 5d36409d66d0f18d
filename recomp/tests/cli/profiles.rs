//! `--config` and `--symbols`.

use ferric64_runtime::Program;

use crate::{Folder, PRG};

/// Recompiles with a profile whose trial reaches the last instructions. Returns the report.
fn recompile(folder: &Folder) -> String {
    let crc32 = crc32fast::hash(&PRG[2..]);
    let profile = format!(
        "format = 1\ntitle = 'Tone'\nentries = [0x1000]\n\
        fingerprint = [{{ range = [0x1000, 0x1026], crc32 = {crc32} }}]\n\
        trials = [{{ script = 'in', frames = 9 }}]\n\
        modules.sound.routines.hum = {{ at = 0x1000, note = 'Hums.' }}\nvariables.border.at = 2\n"
    );
    folder.write("p.toml", profile.as_bytes());
    folder.write("labels", b"al C:1000 .start\r\nal C:0003 .doneFlag\r\n");
    let ending = folder.tool("recompile tone.prg --out out --config p.toml --symbols labels");
    assert_eq!(ending.status, 0, "{}", ending.stderr);
    ending.stdout
}

#[test]
fn a_profile_gives_the_entry_the_trials_and_the_names() {
    let folder = Folder::with_script("5 poke 3 1");
    let report = recompile(&folder);
    assert!(report.starts_with("Profile:      Tone\n"), "{report}");
    let json: serde_json::Value = serde_json::from_slice(&folder.read("out/report.json")).unwrap();
    assert!(
        json["executed"]
            .as_array()
            .unwrap()
            .contains(&0x101F.into())
    );

    let source = String::from_utf8(folder.read("out/src/game/sound.rs")).unwrap();
    for text in ["/// Hums.", "fn hum(", "g[BORDER]", "g[DONE_FLAG]"] {
        assert!(source.contains(text), "no {text} in {source}");
    }
}

#[test]
fn a_profiles_entry_holds_where_code_looks_like_basic() {
    let folder = Folder::with_script("");
    // sta $D008, jmp *
    let code = b"\x8D\x08\xD0\x4C\x04\x08\0\0\0";
    folder.write("dump.prg", &[b"\x01\x08", &code[..]].concat());
    let profile = format!(
        "format = 1\ntitle = 'Dump'\nentries = [0x0801]\ntrials = [{{ frames = 1 }}]\n\
        fingerprint = [{{ range = [0x0801, 0x0809], crc32 = {} }}]",
        crc32fast::hash(code)
    );
    folder.write("p.toml", profile.as_bytes());
    let ending = folder.tool("recompile dump.prg --out out --config p.toml");
    assert_eq!(ending.status, 0, "{}", ending.stderr);
    let source = String::from_utf8(folder.read("out/src/game/flow.rs")).unwrap();
    assert!(source.contains("starts. `$0801`"), "{source}");
}

#[test]
fn a_profile_that_does_not_fit_is_pointed_out() {
    let folder = Folder::with_script("");
    folder.write("p.toml", b"format = 1\ntitle = 'Other'\nentries = [0x2000]");
    let ending = folder.tool("recompile tone.prg --entry $1000 --out out --config p.toml");
    assert!(
        ending.stdout.contains("Other (it does not fit"),
        "{}",
        ending.stdout
    );
}

#[test]
fn a_profile_and_its_demo_are_reached_through_an_intro_that_wants_one_key() {
    let folder = Folder::with_script("5 poke 3 1 0");
    // jsr $FFE4, cmp #'Q', bne *-5
    let intro = b"\xF9\x0F\x20\xE4\xFF\xC9Q\xD0\xF9";
    folder.write("intro.prg", &[intro, &PRG[2..]].concat());
    let profile = "format = 1\ntitle = 'Tone'\nentries = [0x1000]\n\
        trials = [{ script = 'in', frames = 9 }]";
    folder.write("p.toml", profile.as_bytes());
    let ending = folder.tool("recompile intro.prg --entry $FF9 --out out --config p.toml");
    assert!(
        ending.stdout.starts_with("Profile:      Tone\n"),
        "{}",
        ending.stdout
    );
    let demo = folder.tool("run intro.prg --entry $FF9 --input out/src/demo.input --debug-exit");
    assert_eq!(demo.status, 0, "{}", demo.stderr);
}

#[test]
fn a_game_is_made_for_the_hardware_of_its_profile_and_its_options() {
    let folder = Folder::with_script("");
    folder.write(
        "p.toml",
        b"format = 1\nmodel = 'NTSC'\nsid = 8580\ncia = 'new'",
    );
    let ending = folder.tool("recompile tone.prg --entry 4096 --out out --config p.toml --cia old");
    assert_eq!(ending.status, 0, "{}", ending.stderr);
    let program = Program::from_image(&folder.read("out/src/timed/image.bin")).unwrap();
    assert_eq!(
        program.hardware.to_string(),
        "--model ntsc --sid 8580 --cia old"
    );
}
