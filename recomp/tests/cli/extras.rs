//! The parts of a profile that serve `explain` and mods, and the files that they become.

use std::fs;

use ferric64::profile::Profile;
use ferric64::{Options, recompile};
use ferric64_runtime::Program;
use serde_json::{Value, json};

const MAIN: &str = r#"format = 1
title = "Test"
explain = "explain.toml"
routines.think = { at = 0x1000 }
variables.level = { at = 0x10 }
tables.foes = { at = 0x200, stride = 4, rows = 3, fields = { alive = { offset = 1 } } }
"#;

const GUIDE: &str = r#"quiet = ["think + 1"]
start = { rounds = 2, joystick = 2, first_round = 0, script = "9 poke {level} {number}" }
[[groups]]
name = "think"
first = 0
last = 2
turns = [{ at = "think" }]
fields = { alive = "foes.alive" }
present = "alive"
kind = "alive"
kinds = ["\"</script>{level}"]
becomes.alive = { 1 = "level" }
"#;

fn load(main: &str, guide: &str) -> Result<Profile, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("profile.toml", main),
        ("explain.toml", guide),
        ("m.rs", "// m"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    Profile::load(&folder.path().join("profile.toml")).map_err(|error| error.to_string())
}

/// Reads the files that a profile makes of a program that only returns.
fn generate(profile: Profile) -> impl Fn(&str) -> String {
    let mut options = Options::default();
    (options.profile, options.static_only) = (Some(profile), true);
    let program = Program::new(0x1000, vec![0x60], 0x1000);
    let files = recompile(&program, &options, &mut |_| {}).files;
    move |path| String::from_utf8(files[path].clone()).unwrap()
}

#[test]
fn names_become_addresses_and_words_stay_words_however_the_file_is_saved() {
    for text in [
        GUIDE.to_owned(),
        format!("\u{FEFF}{}", GUIDE.replace('\n', "\r\n")),
    ] {
        let file = generate(load(MAIN, &text).unwrap());
        let guide = &serde_json::from_str::<Value>(&file("timed/explain.json")).unwrap()["guide"];
        let group = &guide["groups"][0];
        assert_eq!(guide["quiet"], json!([0x1001]));
        let rounds = json!(["9 poke $0010 $00\n", "9 poke $0010 $01\n"]);
        assert_eq!(guide["start"]["rounds"], rounds);
        assert_eq!(
            group["fields"]["alive"],
            json!({ "at": 0x201, "stride": 4 })
        );
        assert_eq!(group["kinds"][0], "\"</script>{level}");
        assert_eq!(group["becomes"]["alive"]["1"], "level");
        assert!(
            file("game/hooks.rs").contains(r#"THINK: Routine = Routine::new("think", 0x1000);"#)
        );
    }
}

#[test]
fn a_faulty_guide_is_refused_with_its_cause() {
    for (right, wrong, cause) in [
        (
            "at = \"think\"",
            "at = \"thunk\"",
            "line 7: the profile has no routine",
        ),
        (
            "think + 1",
            "think + 0xFFFF",
            "line 1: the address is past $FFFF",
        ),
        (
            "present =",
            "presence =",
            "line 9: unknown field `presence`",
        ),
        (
            "kind = \"alive\"",
            "kind = \"sort\"",
            "`sort` is not one of its `fields`",
        ),
        ("first = 0", "first = 3", "`first` is greater than `last`"),
        ("joystick = 2", "joystick = 3", "`joystick` is 1 or 2"),
        ("poke {level}", "poke {lever}", "called `lever`"),
        ("9 poke", "9 peek", "`script`: line 1"),
        ("{ 1 =", "{ 256 =", "`256` is neither"),
    ] {
        let error = load(MAIN, &GUIDE.replace(right, wrong)).unwrap_err();
        assert!(
            error.contains("explain.toml") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_guides_errors_come_all_at_once() {
    let guide = (GUIDE
        .replace("think + 1", "thunk")
        .replace("9 poke", "9 peek"))
    .replace("foes.alive", "foes.dead")
    .replace("kind = \"alive\"", "kind = \"sort\"")
        + "[[decisions]]\nat = 0\nbranch = []\n[[decisions]]\nat = \"nowhere\"\nbranches = []\n";
    let error = load(MAIN, &guide).unwrap_err();
    let expected = [
        (1, "thunk"),
        (2, "peek"),
        (8, "foes.dead"),
        (10, "sort"),
        (15, "branch"),
        (17, "nowhere"),
    ];
    assert_eq!(error.lines().count(), expected.len(), "{error}");
    for (told, (line, word)) in error.lines().zip(expected) {
        assert!(
            told.contains(&format!("explain.toml: line {line}: ")),
            "{told}"
        );
        assert!(told.contains(&format!("`{word}`")), "{told}");
    }
}

#[test]
fn a_profile_brings_its_mods_and_what_they_share() {
    let with = |entry: &str| load(&format!("{MAIN}mods.{entry}"), GUIDE);
    let file = generate(with(r#"mine = { file = "m.rs", shared = ["squocket"] }"#).unwrap());
    assert_eq!(file("game/mods/mine.rs"), "// m");
    assert!(file("game/mods/mod.rs").contains("vec![mine::new()]"));
    assert!(file("game/mods/shared/squocket/behaviour.rs").contains("pub struct Flock"));
    for (entry, cause) in [
        (r#"fn = { file = "m.rs" }"#, "cannot name a module"),
        (r#""../up" = { file = "m.rs" }"#, "cannot name a module"),
        (
            r#"mine = { file = "../m.rs" }"#,
            "inside the profile's folder",
        ),
        (
            r#"mine = { file = "m.rs", shared = ["squid"] }"#,
            "`squid` is not a module",
        ),
    ] {
        let error = with(entry).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

/// Without its game a shipped mod cannot be built, but a renamed routine or field can be caught.
#[test]
fn shipped_mods_use_only_names_that_their_profile_has() {
    let profile = Profile::shipped()
        .iter()
        .find(|profile| profile.title() == "Bubble Bobble");
    let file = generate(profile.unwrap().clone());
    let (adapter, known) = (
        file("game/mods/squocket.rs"),
        file("game/hooks.rs") + &file("game/data.rs"),
    );
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let after =
        |mark| (adapter.split(mark).skip(1)).filter_map(|rest| rest.split(|c| !is_name(c)).next());
    let before = |mark| {
        let parts = adapter.match_indices(mark).map(|(at, _)| &adapter[..at]);
        parts.filter_map(|start| start.rsplit(|c| !is_name(c)).next())
    };
    let constants = after("hooks::")
        .chain(after("data::"))
        .filter(|name| !name.is_empty());
    let constants = constants.map(|name| format!("const {name}:"));
    let fields = before("().get(")
        .chain(before("().set("))
        .map(|name| format!("fn {name}("));
    let wanted = Vec::from_iter(constants.chain(fields));
    assert!(wanted.len() > 20);
    for item in wanted {
        assert!(known.contains(&item), "{item}");
    }
}
