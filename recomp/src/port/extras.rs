//! The generated files that serve mods, `explain` and the commands that look into a game.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_inspect::explain::guide::NamedGuide;
use ferric64_runtime::isa::Mode;

use super::Subject;
use super::chart::{chart, data_names};
use crate::code::Code;
use crate::layout::Module;
use crate::profile::ModSource;

pub fn files(subject: &Subject, modules: &[Module]) -> impl Iterator<Item = (String, Vec<u8>)> {
    let (code, profile, names) = (subject.code, subject.profile, subject.names);
    let functions = subject
        .titles
        .iter()
        .filter(|(site, _)| !code[**site].in_firmware);
    let functions = functions.map(|(&site, title)| (title.clone(), code[site].address));
    let named = names
        .profiles_routines()
        .map(|(name, at)| (name.to_owned(), at));
    let routines = BTreeMap::from_iter(functions.chain(named));

    let plain = subject
        .plain_titles
        .iter()
        .filter(|(site, _)| !code[**site].in_firmware);
    let plain = plain.map(|(&site, title)| (title.clone(), code[site].address));
    let hookable = BTreeMap::from_iter(plain.chain(routines.clone()));

    let guide = profile.and_then(|profile| profile.guide.clone());
    let atlas = chart(code, subject.program, subject.titles, names, profile);
    let mut files = vec![
        ("game/hooks.rs".to_owned(), hooks(&hookable)),
        ("timed/atlas.json".to_owned(), atlas.to_json()),
        (
            "timed/explain.rs".to_owned(),
            explain(guide.is_some(), modules),
        ),
    ];
    if let Some(guide) = guide {
        let named = NamedGuide {
            guide,
            routines: routines
                .into_iter()
                .rev()
                .map(|(name, at)| (at, name))
                .collect(),
            data: data_names(names, |_| true),
            patched: patched_immediates(subject.code),
        };
        let json = serde_json::to_string(&named).expect("a guide is plain data");
        files.push(("timed/explain.json".to_owned(), json + "\n"));
    }
    let mods = mods(profile.map_or(&[], |profile| &profile.mods)).into_iter();
    files.extend(mods.map(|(path, text)| (format!("game/{path}"), text)));
    files
        .into_iter()
        .map(|(path, text)| (path, text.into_bytes()))
}

fn hooks(routines: &BTreeMap<String, u16>) -> String {
    let mut text = "//! The routines that a mod can hook or call.\n".to_owned();
    if !routines.is_empty() {
        text += "\nuse ferric64_runtime::mods::Routine;\n\n";
    }
    text.extend(routines.iter().map(|(name, address)| {
        let constant = name.to_ascii_uppercase();
        format!("pub const {constant}: Routine = Routine::new({name:?}, {address:#06X});\n")
    }));
    text
}

fn explain(has_guide: bool, modules: &[Module]) -> String {
    let head = "//! What `explain` knows of the game.\n\n\
        use ferric64_runtime::Notes;\n\n\
        pub const NOTES: Option<Notes> =";
    if !has_guide {
        return format!("{head} None;\n");
    }
    let sources = modules.iter().map(|module| format!("{}.rs", module.name));
    let sources =
        sources.map(|path| format!("        ({path:?}, include_str!(\"../game/{path}\")),\n"));
    let sources = String::from_iter(sources);
    format!(
        "{head} Some(Notes::new(\n    include_str!(\"explain.json\"),\n    &[\n{sources}    ],\n));\n"
    )
}

fn patched_immediates(code: &Code) -> BTreeSet<u16> {
    let patched = code.forms().filter(|&form| code.is_patched(form));
    let instructions = patched.map(|form| code[form].instruction);
    let immediates = instructions.filter(|instruction| instruction.mode() == Mode::Imm);
    BTreeSet::from_iter(immediates.map(|instruction| instruction.address.wrapping_add(1)))
}

fn mods(mods: &[ModSource]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut shared = BTreeMap::new();
    for source in mods {
        files.push((format!("mods/{}.rs", source.module), source.text.clone()));
        shared.extend(
            source
                .shared
                .iter()
                .map(|dir| (dir.path().display().to_string(), dir)),
        );
    }
    for (module, dir) in &shared {
        files.extend(dir.files().filter_map(|file| {
            let path = format!(
                "mods/shared/{module}/{}",
                file.path().file_name()?.display()
            );
            Some((path, file.contents_utf8()?.replace("\r\n", "\n")))
        }));
    }
    let mut root =
        "//! The mods that the profile brings along. Yours go in `src/mods.rs`.\n\n".to_owned();
    if !shared.is_empty() {
        let modules = shared
            .keys()
            .map(|module| format!("    pub mod {module};\n"));
        root += &format!("pub mod shared {{\n{}}}\n", String::from_iter(modules));
    }
    root.extend(
        mods.iter()
            .map(|source| format!("mod {};\n", source.module)),
    );
    let all = Vec::from_iter(
        mods.iter()
            .map(|source| format!("{}::new()", source.module)),
    );
    root += &format!(
        "{}pub fn all() -> Vec<ferric64_runtime::mods::Mod> {{\n    vec![{}]\n}}\n",
        if mods.is_empty() { "" } else { "\n" },
        all.join(", ")
    );
    files.push(("mods/mod.rs".to_owned(), root));
    files
}
