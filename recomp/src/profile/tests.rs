use std::fs;

use super::*;

const HEADER: &str = "format = 1\ntitle = 'Test'\n";

/// Loads the first of `files`. An error's message comes without the folder.
fn load(files: &[(&str, &str)]) -> Result<Profile, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let prefix = folder.path().join("").display().to_string();
    Profile::load(&folder.path().join(files[0].0))
        .map_err(|error| error.to_string().replace(&prefix, ""))
}

#[track_caller]
fn check_refused(files: &[(&str, &str)], expected: &str) {
    let message = load(files).map(drop).expect_err(expected);
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn shipped_profiles_are_valid_and_fit_only_their_game() {
    assert!(!Profile::shipped().is_empty());
    for profile in Profile::shipped() {
        assert!(!profile.matches(|_| 0), "{}", profile.title());
        assert!(!profile.entries().is_empty(), "{}", profile.title());
    }
}

#[test]
fn an_unknown_model_is_refused_with_the_known_ones() {
    let message = load(&[("p.toml", "format = 1\nsid = 6582")]).unwrap_err();
    assert!(
        message.contains("`sid` must be one of: 6581, 8580"),
        "{message}"
    );
}

#[test]
fn a_fingerprint_covers_exactly_its_ranges() {
    // The usual check value: the CRC-32 of "123456789".
    let text = format!("{HEADER}fingerprint = [{{ range = [0x31, 0x39], crc32 = 0xCBF43926 }}]");
    let profile = load(&[("p.toml", &text)]).unwrap();
    for changed in 0x30..=0x3A {
        let matches = profile.matches(|at| if at == changed { 0 } else { at as u8 });
        assert_eq!(matches, changed == 0x30 || changed == 0x3A);
    }
}

#[test]
fn files_are_joined_however_they_were_saved() {
    let main = format!(
        "{HEADER}include = ['more.toml']\nentries = [0x080D]\n\
        trials = [{{ script = 'a.input', frames = 90, random_from = 20 }}]\nhints.code = [1]\n"
    );
    let more = "trials = [{ frames = 5 }]\n[hints]\ncode = [2]\npatched = [3]\ndata = [[4, 6]]\n";
    let savers: [fn(&str) -> String; 2] = [str::to_owned, |text| {
        format!("\u{FEFF}{}", text.replace('\n', "\r\n").replace(' ', "\t"))
    }];
    for save in savers {
        let texts = [&main, more, "40 joy2 fire\n"].map(save);
        let files = [
            ("p.toml", &*texts[0]),
            ("more.toml", &texts[1]),
            ("a.input", &texts[2]),
        ];
        let profile = load(&files).unwrap();
        assert_eq!(
            (profile.title(), profile.entries()),
            ("Test", &[0x080D][..])
        );
        let trials = profile.trials().iter();
        let trials = trials.map(|t| (t.script.last_frame(), t.frames, t.random_from));
        assert_eq!(Vec::from_iter(trials), [(40, 90, Some(20)), (0, 5, None)]);
        let hints = &profile.hints;
        assert_eq!((&hints.code, &hints.patched), (&vec![1, 2], &vec![3]));
        assert_eq!(hints.data, [4..=6]);
    }
}

#[test]
fn the_version_is_checked_first() {
    for (text, expected) in [
        ("", "p.toml: a profile starts with `format = 1`"),
        (
            "format = 1\nentries = [1]",
            "p.toml: the profile needs a `title`",
        ),
        (
            "format = 2\nnew_key = 1",
            "p.toml: line 1: this release reads format 1, not format 2",
        ),
    ] {
        check_refused(&[("p.toml", text)], expected);
    }
}

/// A line of a profile, and the start of what is said about it.
const BAD_LINES: &str = "
entry = 1 => unknown field `entry`
entries = [0x10000] => invalid value: integer `65536`
entries = [$0801] => string values must be quoted
hints.data = [[5, 4]] => a range is `[first, last]`
hints.cod = [] => unknown field `cod`
fingerprint = [{ range = [1, 2] }] => missing field `crc32`
trials = [{ frames = 600_000 }, { frames = 600_000 }] => the trials may run for 1000000 frames
trials = [{ script = 'gone', frames = 1 }] => `gone`:
trials = [{ script = '../p.toml', frames = 1 }] => `../p.toml`: the file must be inside
include = ['/p.toml'] => `/p.toml`: the file must be inside
routines.a = 5 => invalid type: integer `5`, expected `{ at = ADDRESS }`
routines.a = { at = 1, notes = '' } => unknown field `notes`
routines = { a.at = 1, b.at = 1 } => `b` is at $0001, as is the routine `a`
modules = { m.routines.a.at = 1, n.routines.a.at = 2 } => `a` is the name of another routine
variables.v = { at = 0xFFFF, size = 2 } => `v` runs past $FFFF
variables.v = { at = 1, size = 0 } => invalid value: integer `0`
enums.e.values = { a = 1, b = 1 } => `b` is a second name for 1
constants = [{ values.a = 1, instructions = ['sta'] }] => `sta` is not an instruction with
constants = [{ values.a = 1, modules = ['m'] }] => `m` is not a module
constants = [{ values.a = 1 }, { values.a = 2 }] => `a` is the name of another constant
constants = [{ enum = 'e' }] => `e` is not an enum
constants = [{ enum = 'e', values.a = 1 }] => `e` cannot share a group
enums.e.values = {} => `e` has no values
enums.u8.values = { a = 1 } => `u8` is a built-in type
tables.t = { rows = 1, fields = {} } => `t` has no fields
tables.t = { fields.f.at = 1 } => `t` needs `rows`
tables.t = { lists = { count = 1, end = 0 }, fields.f.at = 1 } => `t` needs `rows`
tables.t = { rows = 1, at = 1, fields.f.offset = 0 } => `t` needs both `at` and `stride`
tables.t = { rows = 1, fields.f.offset = 0 } => `f` is an array
tables.t = { rows = 1, at = 1, stride = 2, fields.f.at = 1 } => `f` is in a row
tables.t = { rows = 1, at = 1, stride = 2, fields.f = { offset = 1, type = 'u16' } } => `f` does not fit
tables.t = { rows = 2, fields.f.at = 0xFFFF } => `f` runs past $FFFF
tables.t = { rows = 1, fields.f = { at = 1, type = 'kind' } } => `kind` is not u8
tables.t = { rows = 1, fields.f = { at = 1, bits.g.mask = 5 } } => `g` has a gap in its mask
tables.t = { rows = 1, fields.f = { at = 1, bits.f.mask = 1 } } => `f` is the name of another field
tables.t = { rows = 1, fields.f = { at = 1, bits.g = { mask = 3, type = 'i8' } } } => `g` must be u8
";

#[test]
fn a_bad_line_is_named() {
    for case in BAD_LINES.trim().lines() {
        let (line, problem) = case.split_once(" => ").unwrap();
        let text = format!("{HEADER}\n{line}\n");
        check_refused(&[("p.toml", &text)], &format!("p.toml: line 4: {problem}"));
    }
}

#[test]
fn a_fault_in_another_file_names_that_file() {
    let main = format!("{HEADER}include = ['b']\nroutines.a.at = 1\n");
    for (other, expected) in [
        (
            "\nformat = 1",
            "b: line 2: this belongs in the profile's main file",
        ),
        (
            "include = ['b']",
            "b: line 1: this belongs in the profile's main file",
        ),
        (
            "routines.a.at = 2",
            "b: line 1: `a` is the name of another routine",
        ),
        ("trials = [{ script = 'c', frames = 1 }]", "c: line 2: "),
    ] {
        check_refused(
            &[("p.toml", &main), ("b", other), ("c", "\n5 jump")],
            expected,
        );
    }
}

#[test]
fn naming_memory_over_and_over_is_refused() {
    let tables = (0..17).map(|n| format!("tables.t{n} = {{ rows = 65535, fields.f.at = 0 }}\n"));
    let text = format!("{HEADER}{}", String::from_iter(tables));
    check_refused(
        &[("p.toml", &text)],
        "p.toml: line 19: `t16` takes the profile past",
    );
}

#[test]
fn the_manuals_examples_make_a_profile() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/profiles.md");
    let manual = fs::read_to_string(path).unwrap();
    let blocks = manual.split("```toml").skip(1);
    let text = String::from_iter(blocks.map(|block| block.split("```").next().unwrap()));
    let profile = load(&[("p.toml", &text), ("start.input", "")]).unwrap();
    assert_eq!((profile.routines.len(), profile.tables.len()), (4, 3));
}
