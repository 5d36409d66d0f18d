//! A small game in the form that the recompiler writes, and ways to change it.

mod finding;
mod keeping;

use crate::{BASELINE, Files, Findings, Routine, baseline, find, keep};

const ENEMIES: &str = "game/enemies.rs";
const DATA: &str = "game/data.rs";

/// `=== PATH` starts a file. `@ ADDRESS BYTES [WHY NOT]` stands above a function.
const GAME: &str = include_str!("game.txt");

#[derive(Clone, PartialEq)]
struct Source(Files);

/// The game as it would be generated with these changes.
fn generated(changes: &[(&str, &str)]) -> Source {
    let mut text = GAME.replace('\r', "");
    for (old, new) in changes {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    let (mut files, mut routines, mut path) = (Files::new(), Vec::new(), "");
    let lines = Vec::from_iter(text.lines());
    for (at, line) in lines.iter().enumerate() {
        if let Some(name) = line.strip_prefix("=== ") {
            path = name;
        } else if let Some(facts) = line.strip_prefix("@ ") {
            let mut facts = facts.splitn(3, ' ');
            routines.push(Routine {
                name: lines[at + 1].split([' ', '(']).nth(2).unwrap(),
                address: facts.next().unwrap().parse().unwrap(),
                code: facts.next().unwrap().parse().unwrap(),
                registers: "",
                why_not: facts.next(),
            });
        } else {
            files
                .entry(path.to_owned())
                .or_default()
                .extend(format!("{line}\n").bytes());
        }
    }
    let baseline = baseline(&files, &routines, b"program");
    files.insert(BASELINE.to_owned(), baseline.into());
    Source(files)
}

impl Source {
    fn text(&self, path: &str) -> &str {
        str::from_utf8(&self.0[path]).unwrap()
    }

    fn with(mut self, path: &str, old: &str, new: &str) -> Source {
        assert!(self.text(path).contains(old), "{old}");
        let text = self.text(path).replace(old, new);
        self.0.insert(path.to_owned(), text.into());
        self
    }

    fn adding(mut self, path: &str, text: &str) -> Source {
        self.0
            .entry(path.to_owned())
            .or_default()
            .extend(text.bytes());
        self
    }

    fn findings(&self) -> Findings {
        find(&|path| self.0.get(path).cloned())
    }

    fn edited(&self) -> Vec<String> {
        let findings = self.findings();
        assert_eq!((findings.errors, findings.broken), (vec![], vec![]));
        findings.edits.into_iter().map(|edit| edit.name).collect()
    }

    fn regenerate(&self, changes: &[(&str, &str)]) -> Result<Source, String> {
        let mut fresh = generated(changes).0;
        let kept = keep(&|path| self.0.get(path).cloned(), &fresh)
            .map_err(|problems| problems[0].to_string())?;
        let mut files = self.0.clone();
        fresh.retain(|path, _| path != "mods.rs");
        files.extend(fresh.into_iter().chain(kept.files));
        files.retain(|path, _| !kept.emptied.contains(path));
        Ok(Source(files))
    }

    /// Doing it a second time must change nothing.
    fn regenerated(&self, changes: &[(&str, &str)]) -> Source {
        let once = self.regenerate(changes).unwrap();
        let twice = once.regenerate(changes).unwrap();
        once.0
            .keys()
            .for_each(|path| assert_eq!(once.text(path), twice.text(path)));
        once
    }

    #[track_caller]
    fn assert_has(&self, path: &str, part: &str) {
        assert!(
            self.text(path).contains(part),
            "no `{part}` in\n{}",
            self.text(path)
        );
    }
}
