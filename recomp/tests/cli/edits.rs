//! Recompiling into a crate whose port has been edited.

use std::fs;

use crate::Folder;
use crate::recompile::listing;

#[rustfmt::skip]
const PRG: [u8; 15] = [
    0x00, 0x10,       // load at $1000
    0x20, 0x06, 0x10, // jsr $1006
    0x4C, 0x00, 0x10, // jmp $1000
    0xA9, 0x4D,       // lda #77
    0x85, 0x12,       // sta $12
    0xE6, 0x13,       // inc $13
    0x60,             // rts
];

impl Folder {
    fn recompile_loop(&self, labels: &str) -> crate::Ending {
        self.write("labels", labels.as_bytes());
        self.tool("recompile loop.prg --entry $1000 --static --symbols labels --out out")
    }

    /// The path and text of the port's file that has this in it.
    fn port_file(&self, part: &str) -> (String, String) {
        let names = fs::read_dir(self.path("out/src/game"))
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        let paths = names.map(|name| format!("out/src/game/{}", name.display()));
        let mut files = paths
            .filter(|path| path.ends_with(".rs"))
            .map(|path| (path.clone(), self.text(&path)));
        files.find(|(_, text)| text.contains(part)).expect(part)
    }

    fn with_edit() -> Folder {
        let folder = Folder::with_script("");
        folder.write("loop.prg", &PRG);
        assert_eq!(folder.recompile_loop("tick = $1006").status, 0);
        assert!(folder.edited().is_empty());
        let (path, text) = folder.port_file("fn tick");
        let text = text.replace(
            "g[BYTE_13] += 1;",
            "g[BYTE_13] += step(); // BYTE_13 is mine",
        );
        folder.write(
            &path,
            format!("{text}\nfn step() -> u8 {{ 2 }}\n").as_bytes(),
        );
        assert_eq!(folder.edited(), ["tick"]);
        folder
    }

    fn edited(&self) -> Vec<String> {
        let findings = ferric64_edits::find(&|path| fs::read(self.path("out/src").join(path)).ok());
        assert_eq!(findings.errors, []);
        findings.edits.into_iter().map(|edit| edit.name).collect()
    }
}

#[test]
fn an_edit_outlives_new_names() {
    let folder = Folder::with_edit();
    folder.write("out/src/mods.rs", b"mod own;");
    fs::create_dir(folder.path("out/src/mods")).unwrap();
    folder.write("out/src/mods/own.rs", b"use crate::game::hooks::TICK;");
    let ending = folder.recompile_loop("count = $1006\nscore = $13");
    assert_eq!((ending.status, ending.stderr.as_str()), (0, ""));
    let (_, text) = folder.port_file("fn count");
    assert!(
        text.contains("g[SCORE] += step(); // BYTE_13 is mine"),
        "{text}"
    );
    assert!(text.contains("fn step() -> u8 { 2 }"), "{text}");
    assert_eq!(
        folder.text("out/src/mods/own.rs"),
        "use crate::game::hooks::COUNT;"
    );
    assert_eq!(folder.edited(), ["count"]);
}

#[test]
fn an_edit_that_cannot_be_kept_stops_it_with_nothing_changed() {
    let folder = Folder::with_edit();
    let before = listing(&folder.path("out"));
    folder.write("loop.prg", &[0x00, 0x10, 0x4C, 0x00, 0x10]);
    let ending = folder.recompile_loop("top = $1000");
    assert_eq!(ending.status, 2);
    assert!(
        ending
            .stderr
            .contains("you have edited `tick`, which would no longer be generated"),
        "{}",
        ending.stderr
    );
    assert!(listing(&folder.path("out")) == before);
}

#[test]
fn a_run_that_was_killed_among_its_renames_is_finished_first() {
    let folder = Folder::with_edit();
    let baseline = "src/timed/baseline.tsv";
    let old = folder.read(&format!("out/{baseline}"));
    folder.recompile_loop("count = $1006");
    fs::create_dir(folder.path("out/.ferric64/staging")).unwrap();
    folder.write(
        "out/.ferric64/staging/1",
        &folder.read(&format!("out/{baseline}")),
    );
    folder.write(
        "out/.ferric64/staging/journal",
        format!("0 src/lib.rs\n1 {baseline}\n").as_bytes(),
    );
    folder.write(&format!("out/{baseline}"), &old);
    assert_eq!(folder.recompile_loop("count = $1006").stderr, "");
    assert_eq!(folder.edited(), ["count"]);
}
