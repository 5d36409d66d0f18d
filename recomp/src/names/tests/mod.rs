//! `tables.rs` and `hostile.rs` are the `data.rs` of the profiles beside them. They are compiled
//! and linted with these tests; `UPDATE_EXPECTED=1 cargo test` rewrites them.

#[rustfmt::skip]
mod hostile;
#[rustfmt::skip]
mod tables;

use std::path::{Path, PathBuf};
use std::{env, fs};

use ferric64_runtime::{Machine, Program};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::*;
use tables::{Kind, actors, records, rounds};

fn fixture(file: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/names/tests");
    folder.join(file)
}

fn names(profile: Option<&str>, labels: &str) -> Names {
    let profile = profile.map(|file| Profile::load(&fixture(file)).unwrap());
    let symbols = Vec::from_iter((!labels.is_empty()).then(|| Symbols::parse(labels).unwrap()));
    Names::new(profile.as_ref(), &symbols)
}

fn blank() -> Snapshot {
    let machine = Machine::new(&Program::new(0x1000, vec![0x60], 0x1000));
    Snapshot::of(&machine.view(), None)
}

fn in_module(names: &Names, module: &str, address: u16) -> String {
    let memory = &blank();
    spelled(names.data_in(Viewpoint { module, memory }, address))
}

fn spelled(name: Option<DataName>) -> String {
    name.map_or("-".into(), |name| format!("{}+{}", name.name, name.offset))
}

#[test]
fn data_files_are_as_expected() {
    for stem in ["tables", "hostile"] {
        let names = names(
            Some(&format!("{stem}.toml")),
            "used = $4000\nunused = $5000",
        );
        let source = names.data_file(&Needs {
            used: BTreeSet::from([0x4000]),
            ..Needs::default()
        });
        let path = fixture(&format!("{stem}.rs"));
        if env::var_os("UPDATE_EXPECTED").is_some() {
            fs::write(&path, &source).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap();
        assert_eq!(
            Vec::from_iter(source.lines()),
            Vec::from_iter(expected.lines())
        );
    }
}

#[test]
fn views_read_and_write_only_their_own_bits() {
    let mut ram = [0x08; 65536];
    let (actor, record) = (actors::row(3).unwrap(), records::row(2).unwrap());
    actor.x().set(&mut ram, 200);
    actor.angry().set(&mut ram, false);
    actor.score().set(&mut ram, 0x1234);
    record.dx().set(&mut ram, -2);
    record.kind().set(&mut ram, Kind::Flyer);
    record.colour().set(&mut ram, 0x1E);

    let changed = (0..).zip(ram).filter(|(_, byte)| *byte != 0x08);
    let expected = [
        (0x13, 200),
        (0x0303, 0),
        (0x0316, 0x34),
        (0x0317, 0x12),
        (0x200B, 0xFE),
        (0x200C, 0xEB),
    ];
    assert_eq!(Vec::from_iter(changed), expected);
    assert_eq!(actor.score().get(&ram), 0x1234);
    assert_eq!(record.dx().get(&ram), -2);
    assert_eq!(record.kind().get(&ram), Kind::Flyer);
    assert_eq!(record.colour().get(&ram), 0x0E);
    let angry = actors::rows().map(|actor| actor.angry().get(&ram));
    assert_eq!(Vec::from_iter(angry), [true, true, true, false]);
    assert_eq!(actors::row(4), None);
    assert_eq!(actors::row(-1), None);
}

#[test]
fn lists_are_found_by_their_ends() {
    let mut ram = [0; 65536];
    let list = |ram: &[u8; 65536], number: u8| {
        let read = |row: rounds::Row| (row.kind().get(ram), row.column().get(ram));
        rounds::list(ram, number).map(|rows| Vec::from_iter(rows.into_iter().map(read)))
    };
    assert_eq!(list(&ram, 1), Some(vec![]), "memory has no end mark at all");

    ram[0x3000..][..9].copy_from_slice(&[0, 0xFF, 3, 7, 0xFF, 0xFF, 9, 8, 0xFF]);
    assert_eq!(
        list(&ram, 0),
        Some(vec![(Kind::Walker, 0xFF), (Kind::Flyer, 7)])
    );
    assert_eq!(list(&ram, 1), Some(vec![]));
    assert_eq!(list(&ram, 2), Some(vec![(Kind::Other(9), 8)]));
    assert_eq!(list(&ram, 3), None);
}

#[test]
fn an_address_takes_the_nearest_name() {
    let names = names(
        Some("tables.toml"),
        "shadowed = $10\nbuffer = $4000\nport = 1",
    );
    for (address, expected) in [
        (0x01, "-"),
        (0x03, "SCRATCH+1"),
        (0x05, "POINTER+1"),
        (0x10, "actors::X+0"),
        (0x14, "-"),
        (0xFF, "STRADDLER+0"),
        (0x0100, "-"),
        (0x0313, "actors::SCORE+3"),
        (0x2007, "records::LOOK+5"),
        (0x2008, "-"),
        (0x4002, "BUFFER+2"),
        (0x4003, "-"),
    ] {
        assert_eq!(spelled(names.data(address)), expected, "${address:04X}");
    }
    assert_eq!(in_module(&names, "enemies", 3), "LEDGE+0");
    assert_eq!(in_module(&names, "enemies", 2), "SCRATCH+0");
    assert_eq!(in_module(&names, "others", 3), "SCRATCH+1");
}

#[test]
fn the_profile_names_routines_before_labels_do() {
    let labels = "follow = $1000\nchase = $2000\nLIMIT = $3000\n@1 = $3000\ndrawMap = $3000";
    let names = names(Some("tables.toml"), labels);
    let name = |address| names.routine(address, &blank()).unwrap().name;
    let found = [0x1000, 0x1010, 0x2000, 0x3000].map(name);
    assert_eq!(found, ["chase", "give_up", "chase_2", "draw_map"]);
    assert_eq!(names.routine_entries(), [0x1000]);
    let chase = names.routine(0x1000, &blank()).unwrap();
    assert_eq!(chase.note.as_deref(), Some("Follows `PLAYER`."));
    assert_eq!(
        names.module_note(&chase.module.unwrap()),
        Some("Those who chase.")
    );
    assert!(names.is_taken("chase_2") && !names.is_taken("sub_1000"));
}

#[test]
fn immediates_are_named_only_where_their_meaning_is_known() {
    #[rustfmt::skip]
    let code = [
        0xA0, 40, 0xA0, 40, 0x84, 0xF0, // LDY #40 twice, of which the profile names the second
        0xA0, 40, 0x84, 0xF1, // LDY #40, which it names in the whole module
        0xA9, 40, 0x85, 0xF2, // LDA #40
        0xB5, 0x20, 0xC9, 3, 0xD0, 4, // LDA kind,X; CMP #3; BNE over the next line
        0xA9, 0, 0x95, 0x20, // LDA #0; STA kind,X
        0xA5, 0xF3, 0xEA, 0xEA, 0xA0, 3, 0x84, 0xF4, // LDY #3, which the profile says is a kind
        0xA9, 3, 0x95, 0x10, // LDA #3; STA x,X
        0x60,
    ];
    let options = crate::Options {
        profile: Profile::load(&fixture("tables.toml")).ok(),
        static_only: true,
        ..Default::default()
    };
    let program = ferric64_runtime::Program::new(0x1000, code.to_vec(), 0x1000);
    let files = crate::recompile(&program, &options, &mut |_| {}).files;
    let source = String::from_utf8_lossy(&files["game/enemies.rs"]);
    let spellings = [
        "= RANGE;",
        "= BELOW;",
        "= 40;",
        "== Kind::Flyer {",
        "= Kind::Walker.byte();",
        "= Kind::Flyer.byte();",
        "= 3;",
    ];
    let mut rest = &*source;
    for spelling in spellings {
        rest = rest
            .split_once(spelling)
            .unwrap_or_else(|| panic!("no {spelling} in {source}"))
            .1;
    }
}

#[test]
fn hostile_names_become_plain_ones() {
    let names = names(Some("hostile.toml"), "");
    let routine = |address| names.routine(address, &blank()).unwrap();
    let found = Vec::from_iter((1..=9).map(|address| routine(address).name));
    let expected = "loop_ self_ gen_ cpu_2 label_9_lives draw draw_2 x_fn_y label";
    assert_eq!(found.join(" "), expected);
    let modules = [1, 10, 11].map(|address| routine(address).module.unwrap());
    assert_eq!(modules, ["mod_", "data_2", "nul_2"]);
}

#[test]
fn shipped_profiles_need_no_renaming() {
    for profile in Profile::shipped() {
        let names = Names::new(Some(profile), &[]);
        for routine in &profile.routines {
            let named = names.routine(routine.at, &blank()).unwrap();
            assert_eq!(
                (&named.name, &named.module),
                (&routine.name, &routine.module)
            );
        }
        for (written, named) in profile.variables.iter().zip(&names.variables) {
            assert_eq!(written.name.to_uppercase(), named.name);
        }
        for (written, named) in profile.constants.iter().zip(&names.constants) {
            for (written, named) in written.values.iter().zip(&named.values) {
                assert_eq!(written.0.to_uppercase(), named.0);
            }
        }
        for (written, named) in profile.tables.iter().zip(&names.tables) {
            assert_eq!(written.name, named.name);
        }
    }
}

/// What rustdoc shows for a doc comment, if that is nothing but words and code spans.
fn shown(markdown: &str) -> Option<String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let events = Parser::new_ext(markdown, options).map(|event| match event {
        Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => Some(String::new()),
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        Event::SoftBreak => Some(" ".into()),
        _ => None,
    });
    events.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn notes_stay_text(text in r"([ -/:-@\[-`{-~]|[ \n\t`]|1|word |https://a\.b|&amp;){0,90}") {
        let lines = wrap_note(&note::escape(&text).unwrap_or_default());
        let marks = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '`', "");
        prop_assert_eq!(shown(&lines.join("\n")).map(|shown| marks(&shown)), Some(marks(&text)));
    }

    #[test]
    fn identifiers_are_valid_and_distinct(
        texts in prop::collection::vec("(self|Self|fn|gen|crate|[aA2_@é ]){0,3}", 1..12),
    ) {
        for case in [Case::Snake, Case::Screaming, Case::Camel] {
            let mut scope = Scope::default();
            let made = BTreeSet::from_iter(texts.iter().map(|text| scope.add(text, case)));
            prop_assert_eq!(made.len(), texts.len());
            for name in made {
                prop_assert!(syn::parse_str::<syn::Ident>(&name).is_ok(), "{name}");
                prop_assert!(name != "gen" && !name.contains("__"), "{name}");
            }
        }
    }
}
