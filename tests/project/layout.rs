//! Imports point one way: between the crates, and between the folders of each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use proc_macro2::{TokenStream, TokenTree};
use xtask::root;

/// Each may depend only on those before it.
const CRATES: [&str; 6] = ["edits", "runtime", "inspect", "player", "recomp", "xtask"];

/// A module's path within its crate.
type Module = Vec<String>;
/// Which module names which path.
type Imports = BTreeSet<(Module, Module)>;

/// Every path in some Rust, with each `a::{b, c}` taken apart.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Module>) {
    let (mut path, mut colons) = (prefix.to_vec(), 2);
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) if colons == 2 => {
                path.push(name.to_string());
                colons = 0;
            }
            TokenTree::Group(group) if colons == 2 => {
                paths(group.stream(), &path, found);
                path = prefix.to_vec();
            }
            other => {
                found.push(std::mem::replace(&mut path, prefix.to_vec()));
                colons = 2;
                match other {
                    TokenTree::Group(group) => paths(group.stream(), &[], found),
                    TokenTree::Ident(name) => {
                        path.push(name.to_string());
                        colons = 0;
                    }
                    _ => {}
                }
            }
        }
    }
    found.push(path);
}

/// The paths into its own crate that a module names, but for those of its tests.
fn named_by(module: &[String], text: &str) -> Vec<Module> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.split("#[cfg(all(test").next().unwrap();
    let mut found = Vec::new();
    paths(code.parse().unwrap(), &[], &mut found);
    let absolute = |path: Module| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match path.first()?.as_str() {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some([&module[..module.len().saturating_sub(ups)], &path[ups..]].concat()),
            "self" => Some([module, &path[1..]].concat()),
            _ => (path.len() > 1).then(|| [module, &path].concat()),
        }
    };
    found.into_iter().filter_map(absolute).collect()
}

fn read_modules(folder: &Path, parent: &[String], texts: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "main" => continue,
            "lib" | "mod" => parent.to_vec(),
            name => [parent, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            read_modules(&path, &module, texts);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            texts.insert(module, fs::read_to_string(path).unwrap().replace('\r', ""));
        }
    }
}

/// What each module imports, with the names that a parent passes on traced to their homes.
fn imports(texts: &BTreeMap<Module, String>) -> Imports {
    let named = BTreeMap::from_iter(texts.iter().map(|(at, text)| (at, named_by(at, text))));
    let passed_on = |path: &Module| {
        let depth = (0..path.len()).find(|&depth| !texts.contains_key(&path[..=depth]))?;
        let is_home = |home: &&Module| {
            home.last() == Some(&path[depth])
                && home.len() > depth + 1
                && texts.contains_key(&home[..=depth])
        };
        let home = named[&path[..depth].to_vec()].iter().find(is_home)?;
        Some([home, &path[depth + 1..]].concat())
    };
    let home = |path: &Module| {
        std::iter::successors(Some(path.clone()), passed_on)
            .take(8)
            .last()
    };
    let pairs = named
        .iter()
        .flat_map(|(&from, paths)| paths.iter().map(move |to| (from, to)));
    Imports::from_iter(pairs.map(|(from, to)| (from.clone(), home(to).unwrap())))
}

/// The loops among a crate's top modules, and further down among folders that lie side by side.
fn loops(texts: &BTreeMap<Module, String>) -> Vec<Vec<String>> {
    let is_folder = |path: &[String]| {
        texts
            .keys()
            .any(|m| m.len() > path.len() && m.starts_with(path))
    };
    let counts = |path: &[String]| texts.contains_key(path) && (path.len() == 1 || is_folder(path));
    let (imports, mut graph) = (imports(texts), DiGraphMap::<&[String], ()>::new());
    for (from, to) in &imports {
        let Some(depth) = from.iter().zip(to).position(|(a, b)| a != b) else {
            continue;
        };
        let (from, to) = (&from[..=depth], &to[..=depth]);
        if counts(from) && counts(to) {
            graph.add_edge(from, to, ());
        }
    }
    let loops = tarjan_scc(&graph)
        .into_iter()
        .filter(|members| members.len() > 1);
    let names = |members: Vec<&[String]>| BTreeSet::from_iter(members.iter().map(|m| m.join("::")));
    loops
        .map(|members| Vec::from_iter(names(members)))
        .collect()
}

#[test]
fn no_folders_import_each_other() {
    for name in CRATES {
        let mut texts = BTreeMap::new();
        read_modules(&root().join(name).join("src"), &[], &mut texts);
        let loops = loops(&texts);
        assert!(loops.is_empty(), "{name} has loops: {loops:?}");
    }
}

#[test]
fn a_loop_is_found_however_it_is_spelt() {
    let loops_with = |last: &str| {
        let files = [
            ("", "pub use a::{inner::Thing, Other};"),
            ("a", ""),
            ("a inner", "use crate::{b::One, c};"),
            ("b", "fn f() { super::c::g::<u8>(); }"),
            ("c", last),
        ];
        let module = |path: &str| path.split_whitespace().map(str::to_owned).collect();
        loops(&BTreeMap::from_iter(
            files.map(|(at, text)| (module(at), text.to_owned())),
        ))
    };
    assert!(loops_with("// use crate::a;\nconst A: &str = \"crate::a\";").is_empty());
    for last in [
        "use crate::Thing;",
        "use super::a::*;",
        "fn f(_: crate::a::Other) {}",
    ] {
        assert_eq!(loops_with(last), [["a", "b", "c"]], "{last}");
    }
}

fn dependencies(name: &str) -> BTreeSet<String> {
    let manifest = fs::read_to_string(root().join(name).join("Cargo.toml")).unwrap();
    let manifest: toml::Table = manifest.parse().unwrap();
    let targets = manifest.get("target").and_then(toml::Value::as_table);
    let targets = targets.into_iter().flat_map(|targets| targets.values());
    let tables = targets.map(|target| target.get("dependencies"));
    let tables = tables.chain([manifest.get("dependencies")]).flatten();
    tables
        .flat_map(|table| table.as_table().unwrap().keys().cloned())
        .collect()
}

#[test]
fn crates_depend_only_on_those_below_them() {
    let packages = [
        "ferric64-edits",
        "ferric64-runtime",
        "ferric64-inspect",
        "ferric64-player",
        "ferric64",
        "xtask",
        "recompiled-suds",
    ];
    for (level, name) in CRATES.into_iter().enumerate() {
        let found = dependencies(name);
        for package in &packages[level..] {
            assert!(!found.contains(*package), "{name} depends on {package}");
        }
    }
}

#[test]
fn the_machine_and_inspect_leave_the_host_alone() {
    let found = dependencies("runtime");
    for host in ["clap", "dirs", "png", "winit"] {
        assert!(!found.contains(host), "the runtime depends on {host}");
    }
    for folder in ["runtime/src", "inspect/src", "player/src/play"] {
        let mut texts = BTreeMap::new();
        read_modules(&root().join(folder), &[], &mut texts);
        for (module, text) in &texts {
            for path in named_by(&[], &text.replace("super::", "")) {
                let path = path.join("::");
                let hosts = [
                    "env",
                    "fs",
                    "net",
                    "process",
                    "thread",
                    "time::Instant",
                    "time::SystemTime",
                ];
                let is_hosts = hosts
                    .iter()
                    .any(|host| path.starts_with(&format!("std::{host}")));
                assert!(!is_hosts, "{folder}: {module:?} uses {path}");
            }
        }
    }
}
