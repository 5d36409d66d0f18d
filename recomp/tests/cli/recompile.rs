//! `ferric64 recompile`: what it writes, and what it leaves alone.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use crate::{Ending, Folder};

type Listing = BTreeMap<PathBuf, (SystemTime, Vec<u8>)>;

pub fn listing(folder: &Path) -> Listing {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                return listing(&path);
            }
            let modified = path.metadata().unwrap().modified().unwrap();
            Listing::from([(path.clone(), (modified, fs::read(path).unwrap()))])
        })
        .collect()
}

impl Folder {
    fn recompile(&self, options: &str) -> Ending {
        let ending = self.tool(&format!(
            "recompile tone.prg --entry $1000 --static --out out {options}"
        ));
        assert_eq!(ending.status, 0, "{}", ending.stderr);
        ending
    }

    fn recompiled() -> Folder {
        let folder = Folder::with_script("");
        folder.recompile("");
        folder
    }
}

#[test]
fn the_crate_is_the_same_wherever_it_is_made() {
    let [one, other] = [(); 2].map(|()| {
        let files = listing(&Folder::recompiled().path("out")).into_values();
        Vec::from_iter(files.map(|(_, bytes)| bytes))
    });
    assert!(one == other);
}

#[test]
fn unchanged_files_are_not_rewritten() {
    let folder = Folder::recompiled();
    let before = listing(&folder.path("out"));
    assert_eq!(folder.recompile("").stderr, "");
    assert!(listing(&folder.path("out")) == before);
}

#[test]
fn nothing_that_the_user_wrote_is_lost() {
    let folder = Folder::recompiled();
    let generated = folder.read("out/src/timed/mod.rs");
    let own = ["src/mods.rs", "src/game/notes.txt", "Cargo.toml"];
    for name in own.iter().chain(&["src/timed/mod.rs"]) {
        folder.write(&format!("out/{name}"), b"mine");
    }
    let warnings = folder.recompile("").stderr;
    for name in own.iter().chain(&["src/timed/mod.rs.edited1"]) {
        assert_eq!(folder.text(&format!("out/{name}")), "mine", "{name}");
    }
    assert_eq!(folder.read("out/src/timed/mod.rs"), generated);
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    assert!(warnings.contains("mod.rs.edited1: your edit"), "{warnings}");
}

#[test]
fn a_new_name_reaches_every_file_but_an_edited_one() {
    let folder = Folder::recompiled();
    folder.write("out/README.md", b"mine");
    let warnings = folder.recompile("--name self").stderr;
    assert!(folder.text("out/Cargo.toml").contains("name = \"self\""));
    assert!(folder.text("out/src/lib.rs").contains("name: \"self\""));
    assert!(warnings.contains("README.md: kept as you"), "{warnings}");
}

#[test]
fn a_new_name_reaches_an_edited_manifest_and_the_library_keeps_its_own() {
    let folder = Folder::recompiled();
    let manifest = folder.text("out/Cargo.toml");
    let manifest = manifest.replace("[dependencies]\n", "[dependencies]\nmine = \"1\" # Mine\n");
    folder.write("out/Cargo.toml", manifest.as_bytes());
    let renamed = manifest.replace("\"tone\"", "\"tune\"");
    assert!(renamed.contains("default-run = \"tune\""));
    for options in ["--name tune", ""] {
        assert_eq!(folder.recompile(options).stderr, "");
        assert_eq!(folder.text("out/Cargo.toml"), renamed);
        assert!(folder.text("out/src/main.rs").contains("recompiled_tone::"));
        assert!(folder.text("out/src/lib.rs").contains("name: \"tune\""));
    }
}

impl Folder {
    /// With trial runs, which are short.
    fn recompile_with(&self, keys: &str, options: &str) -> Ending {
        let profile = "format = 1\ntitle = 'Tone'\ntrials = [{ frames = 1 }]\n";
        self.write("p.toml", format!("{profile}{keys}").as_bytes());
        let command = "recompile tone.prg --entry $1000 --out out --config p.toml";
        self.tool(&format!("{command} {options}"))
    }
}

#[test]
fn a_profiles_rust_is_named_and_an_edit_of_it_outlives_it() {
    let folder = Folder::with_script("");
    folder.write("m.rs", b"// theirs");
    let with_mod = || folder.recompile_with("mods.extra.file = 'm.rs'", "");
    let told = with_mod().stderr;
    let named = told
        .lines()
        .find(|line| line.contains("the profile added this Rust"));
    let path = named.unwrap().split(": ").nth(1).unwrap();
    assert_eq!(folder.text(path), "// theirs");

    folder.write(path, b"// mine");
    let told = folder.recompile_with("", "").stderr;
    assert!(
        told.contains("extra.rs.edited1: your edit was moved here, since"),
        "{told}"
    );
    assert_eq!(folder.text(&format!("{path}.edited1")), "// mine");
    assert_eq!(with_mod().status, 0);
}

#[test]
fn the_demo_stays_until_another_is_given() {
    let folder = Folder::with_script("1 joy2 fire\n");
    let demo = || folder.text("out/src/demo.input");
    for options in ["--input in", "", "--input out/src/demo.input"] {
        assert_eq!(folder.recompile_with("", options).status, 0);
        assert_eq!(demo(), "1 joy2 fire\n");
    }
    folder.write("out/src/demo.input", b"2 joy2 up # mine");
    for options in ["", "--input out/src/demo.input"] {
        assert_eq!(folder.recompile_with("", options).status, 0);
        assert_eq!(demo(), "2 joy2 up # mine");
    }
    folder.recompile_with("", "--input in");
    assert_eq!(demo(), "1 joy2 fire\n");
    assert_eq!(
        folder.text("out/src/demo.input.edited1"),
        "2 joy2 up # mine"
    );
}

#[test]
fn no_input_is_overwritten() {
    let folder = Folder::with_script("1 joy2 fire\n");
    folder.recompile("");
    folder.write("out/src/demo.input", b"2 joy2 up");
    folder.write("out/src/lib.rs", b"start = $1000");
    folder.write("out/report.json", &crate::PRG);
    folder.write("q.toml", b"format = 1\ninclude = ['out/src/timed/mod.rs']");
    folder.write("out/src/timed/mod.rs", b"hints.code = [0x1000]");
    let before = listing(&folder.path("out"));
    for arguments in [
        "tone.prg --input in --input out/../out/src/demo.input",
        "tone.prg --static --symbols out/src/lib.rs",
        "tone.prg --config q.toml",
        "out/report.json --static",
    ] {
        let ending = folder.tool(&format!("recompile {arguments} --entry $1000 --out out"));
        assert_eq!(ending.status, 2, "{arguments}");
        assert!(
            ending.stderr.contains("would be overwritten"),
            "{}",
            ending.stderr
        );
    }
    assert!(listing(&folder.path("out")) == before);
}

#[test]
fn a_second_recompile_waits_for_the_first() {
    let folder = Folder::recompiled();
    let first = ferric64::output::Folder::open(&folder.path("out"), || {}).unwrap();
    let mut second = folder.command("recompile tone.prg --entry $1000 --static --out out --name b");
    let mut second = second
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut told = BufReader::new(second.stderr.take().unwrap()).lines();
    assert!(told.next().unwrap().unwrap().contains("Waiting"));
    assert!(folder.text("out/src/lib.rs").contains("\"tone\""));
    drop(first);
    assert!(second.wait().unwrap().success());
    assert!(folder.text("out/src/lib.rs").contains("\"b\""));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::recompiled();
    let path = folder.path("out/src/lib.rs");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    folder.recompile("--name other");
    assert!(folder.text("out/src/lib.rs").contains("other"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn the_users_roms_are_kept_out_of_git() {
    let folder = Folder::recompiled();
    assert_eq!(folder.text("out/.gitignore"), "/target\n");
    folder.write("out/.gitignore", b"/target\n*.swp");
    let font = Vec::from_iter((0..4096).map(|index| (index % 251) as u8));
    folder.write("font", &font);
    folder.recompile("--chargen font");
    assert_eq!(
        folder.text("out/.gitignore"),
        "/target\n*.swp\n/src/**/image.bin*\n"
    );
    let mut files = listing(&folder.path("out"));
    files.retain(|_, (_, bytes)| bytes.windows(font.len()).any(|part| part == font));
    let names = Vec::from_iter(files.keys().map(|path| path.file_name().unwrap()));
    assert_eq!(names, ["image.bin"]);
}

#[test]
fn a_run_that_cannot_write_changes_nothing_and_the_next_one_finishes() {
    let folder = Folder::recompiled();
    let before = listing(&folder.path("out"));
    // The third file to be staged cannot be, as on a full disk.
    let obstacle = folder.path("out/.ferric64/staging/2");
    fs::create_dir_all(&obstacle).unwrap();
    let ending = folder.tool("recompile tone.prg --entry $1000 --static --out out --name new");
    assert_eq!(ending.status, 2);
    let mut after = listing(&folder.path("out"));
    after.retain(|path, _| !path.starts_with(folder.path("out/.ferric64/staging")));
    assert!(after == before);

    fs::remove_dir(obstacle).unwrap();
    assert_eq!(folder.recompile("--name new").stderr, "");
    assert!(!folder.path("out/.ferric64/staging").exists());
}

#[test]
fn bad_input_gets_one_message_and_leaves_earlier_output_alone() {
    let folder = Folder::recompiled();
    folder.write("in", b"1 joy2 fire\n2 joy2 jump");
    folder.write("empty", b"");
    folder.write("cut.crt", b"C64 CARTRIDGE   ");
    folder.write("cut.prg", b"\x01\x08\x0B\x08\x0A\x00\x9E2061\0\0\0");
    folder.write("bad.toml", b"\ntitle = ");
    folder.write("huge", &vec![b'\n'; 17 << 20]);
    let before = listing(&folder.path(""));
    let tone = |options| format!("tone.prg --entry $1000 {options}");
    for (arguments, message) in [
        ("absent --out out".into(), "absent: "),
        ("empty --out out".into(), "empty: the program is empty"),
        ("cut.crt --out out".into(), "cut.crt: the CRT header is cut"),
        (
            "cut.prg --out out".into(),
            "cut.prg: the program ends at $080C",
        ),
        ("huge --out out".into(), "huge: the file is over the limit"),
        (
            "tone.prg --out out".into(),
            "tone.prg: the program loads at",
        ),
        (tone("--out out --input in"), "in: line 2: `jump`"),
        (tone("--out out --input huge"), "huge: "),
        (tone("--out out --config bad.toml"), "bad.toml"),
        (tone("--out out --config huge"), "huge: "),
        (tone("--out out --symbols absent"), "absent: "),
        (tone("--out out --symbols huge"), "huge: "),
        (tone("--out ."), ".: this folder holds other files"),
        (tone("--out out/src"), "out/src: this folder holds other"),
        (tone("--out empty"), "empty: "),
    ] {
        let Ending { status, stderr, .. } = folder.tool(&format!("recompile {arguments}"));
        assert_eq!(
            (status, stderr.matches("error: ").count()),
            (2, 1),
            "{stderr}"
        );
        assert!(stderr.starts_with(&format!("error: {message}")), "{stderr}");
    }
    assert!(listing(&folder.path("")) == before);
}

#[test]
fn a_name_cannot_become_code_or_a_path() {
    let folder = Folder::with_script("");
    for name in ["../x", "a\"b", "build", "-x"] {
        let ending = folder.tool(&format!("recompile tone.prg --out out --name={name}"));
        assert_eq!(ending.status, 2);
        assert!(
            ending.stderr.contains("'--name <NAME>'"),
            "{}",
            ending.stderr
        );
    }
}

#[test]
fn a_program_that_cannot_start_gets_a_warning() {
    let folder = Folder::with_script("");
    folder.write("loader.prg", b"\x00\x10\x02"); // jam
    let Ending { status, stderr, .. } = folder.tool("recompile loader.prg --entry $1000 --out out");
    assert_eq!(status, 0, "{stderr}");
    assert!(
        stderr.starts_with("warning: ") && stderr.contains("$1000"),
        "{stderr}"
    );
}
