//! A profile's TOML as it is written, and the checks that make a [`Profile`] of it.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::path::Path;

use ferric64_runtime::Script;
use serde::Deserialize;
use toml::Spanned;

use super::constants::ConstantsEntry;
use super::hardware::read_part;
use super::mods::ModEntry;
use super::overlay::OverlayEntry;
use super::source::{Folder, Result, Source, quoted};
use super::tables::{EnumEntry, TableEntry};
use super::{Checksum, Module, Overlay, Profile, Routine, Trial, Variable};
use crate::meaning::Slot;

/// The newest version of the format. Every release reads all earlier ones.
const FORMAT: u32 = 1;
/// More than five hours of play.
const MOST_TRIAL_FRAMES: u64 = 1_000_000;
/// All of memory, 16 times over.
const MOST_NAMED_BYTES: usize = 1 << 20;

/// A TOML table whose keys are the user's names.
pub(super) type Named<T> = BTreeMap<Spanned<String>, T>;

/// The entries in the order of the file.
pub(super) fn as_written<T>(named: Named<T>) -> Vec<(Spanned<String>, T)> {
    let mut entries = Vec::from_iter(named);
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}

/// Read before all else, since a newer format has keys that would be called unknown.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct Document {
    format: Option<Spanned<u32>>,
    title: Option<Spanned<String>>,
    only_names: Option<Spanned<bool>>,
    unnamed: Vec<u16>,
    include: Vec<Spanned<String>>,
    explain: Option<Spanned<String>>,
    entries: Vec<u16>,
    ends_at: Option<u16>,
    model: Option<Spanned<toml::Value>>,
    sid: Option<Spanned<toml::Value>>,
    cia: Option<Spanned<toml::Value>>,
    fingerprint: Vec<ChecksumEntry>,
    trials: Vec<TrialEntry>,
    hints: HintsEntry,
    overlays: Named<OverlayEntry>,
    routines: Named<RoutineEntry>,
    modules: Named<ModuleEntry>,
    variables: Named<VariableEntry>,
    constants: Vec<ConstantsEntry>,
    enums: Named<EnumEntry>,
    tables: Named<TableEntry>,
    mods: Named<ModEntry>,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<u16>")]
struct Addresses(RangeInclusive<u16>);

impl TryFrom<Vec<u16>> for Addresses {
    type Error = &'static str;

    fn try_from(ends: Vec<u16>) -> std::result::Result<Addresses, Self::Error> {
        match ends[..] {
            [first, last] if first <= last => Ok(Addresses(first..=last)),
            _ => Err("a range is `[first, last]`, with the lower address first"),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ range = ..., crc32 = ... }`")]
struct ChecksumEntry {
    range: Addresses,
    crc32: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ script = ..., frames = ... }`")]
struct TrialEntry {
    script: Option<Spanned<String>>,
    frames: Spanned<u32>,
    random_from: Option<u32>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default, expecting = "a table")]
struct HintsEntry {
    code: Vec<u16>,
    patched: Vec<u16>,
    data: Vec<Addresses>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default, expecting = "a table")]
struct ModuleEntry {
    note: Option<String>,
    routines: Named<RoutineEntry>,
    variables: Named<VariableEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ at = ADDRESS }`")]
struct RoutineEntry {
    at: u16,
    note: Option<String>,
    #[serde(default)]
    inner: bool,
    #[serde(default)]
    takes: Takes,
    overlay: Option<Spanned<String>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "names for `a`, `x`, `y` or `carry`")]
struct Takes {
    a: Option<String>,
    x: Option<String>,
    y: Option<String>,
    carry: Option<String>,
}

impl Takes {
    fn by_slot(self) -> Vec<(Slot, String)> {
        let names = [
            (Slot::A, self.a),
            (Slot::X, self.x),
            (Slot::Y, self.y),
            (Slot::Carry, self.carry),
        ];
        names
            .into_iter()
            .filter_map(|(slot, name)| Some((slot, name?)))
            .collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ at = ADDRESS }`")]
struct VariableEntry {
    at: u16,
    size: Option<NonZeroU16>,
    overlay: Option<Spanned<String>>,
    note: Option<String>,
}

pub(super) fn read(folder: Folder, path: &Path) -> Result<Profile> {
    read_source(&Source::open(folder, path)?, false)
}

/// A crate's file of names, whose text is at hand.
pub(super) fn read_names(path: &Path, text: &str) -> Result<Profile> {
    let files = RefCell::default();
    let folder = Folder::Disk(path.parent().unwrap_or(Path::new("")), &files);
    read_source(&Source::of_text(folder, path, text), true)
}

fn read_source(source: &Source, only_names: bool) -> Result<Profile> {
    check_version(source)?;
    let mut document: Document = source.parse()?;
    let mut reader = Reader::default();
    reader.profile.only_names =
        only_names || document.only_names.take().is_some_and(Spanned::into_inner);
    reader.profile.title = document
        .title
        .take()
        .map(Spanned::into_inner)
        .unwrap_or_default();
    let included = std::mem::take(&mut document.include);
    let guide = document.explain.take();
    reader.add(document, source)?;
    for name in included {
        reader.claim("file", &name, source)?;
        let source = source.open_named(&name)?;
        let document: Document = source.parse()?;
        let misplaced = [
            document.format.as_ref().map(Spanned::span),
            document.title.as_ref().map(Spanned::span),
            document.only_names.as_ref().map(Spanned::span),
            document.explain.as_ref().map(Spanned::span),
            document.include.first().map(Spanned::span),
        ];
        if let Some(span) = misplaced.into_iter().flatten().next() {
            return Err(source.error_at(span, "this belongs in the profile's main file"));
        }
        reader.add(document, &source)?;
    }
    if let Some(name) = guide {
        let guide = super::guide::read(&source.open_named(&name)?, &reader.profile)?;
        reader.profile.guide = Some(guide);
    }
    let Profile {
        entries,
        fingerprint,
        trials,
        mods,
        guide,
        ..
    } = &reader.profile;
    let says_more =
        entries.len() + fingerprint.len() + trials.len() + mods.len() > 0 || guide.is_some();
    if reader.profile.only_names && (says_more || reader.profile.ends_at.is_some()) {
        return Err(source.error(
            "this file only gives names; entries, a fingerprint, trials, mods and a guide belong in a profile for --config",
        ));
    }
    if reader.profile.title.is_empty() && !reader.profile.is_addition() {
        return Err(source.error("the profile needs a `title`"));
    }
    Ok(reader.profile)
}

fn check_version(source: &Source) -> Result<()> {
    match source.parse::<Version>()?.format {
        None => Err(source.error(format!("a profile starts with `format = {FORMAT}`"))),
        Some(format) if (1..=FORMAT).contains(format.get_ref()) => Ok(()),
        Some(format) => {
            let problem = format!("this release reads format {FORMAT}, not format {format}");
            Err(source.error_at(format.span(), problem))
        }
    }
}

/// A module, an overlay and an address.
type Spot = (Option<String>, Option<String>, u16);

/// Joins a profile's files.
#[derive(Default)]
struct Reader {
    profile: Profile,
    names: HashSet<(&'static str, String)>,
    owners: HashMap<(&'static str, Spot), String>,
    trial_frames: u64,
    named_bytes: usize,
}

impl Reader {
    fn add(&mut self, document: Document, source: &Source) -> Result<()> {
        let profile = &mut self.profile;
        profile.entries.extend(document.entries);
        profile.ends_at = profile.ends_at.max(document.ends_at);
        read_part(&mut profile.hardware.standard, document.model, source)?;
        read_part(&mut profile.hardware.sid, document.sid, source)?;
        read_part(&mut profile.hardware.cia, document.cia, source)?;
        for ChecksumEntry { range, crc32 } in document.fingerprint {
            let range = range.0;
            profile.fingerprint.push(Checksum { range, crc32 });
        }
        let (hints, more) = (&mut profile.hints, document.hints);
        hints.code.extend(more.code);
        hints.patched.extend(more.patched);
        hints.data.extend(more.data.into_iter().map(|data| data.0));

        profile.unnamed.extend(document.unnamed);

        for (name, entry) in as_written(document.overlays) {
            self.claim("overlay", &name, source)?;
            self.profile.overlays.push(entry.check(&name, source)?);
        }
        for trial in document.trials {
            self.add_trial(trial, source)?;
        }
        self.add_routines(document.routines, None, source)?;
        self.add_variables(document.variables, None, source)?;
        for (name, module) in as_written(document.modules) {
            let name = self.claim("module", &name, source)?;
            self.add_routines(module.routines, Some(&name), source)?;
            self.add_variables(module.variables, Some(&name), source)?;
            let note = module.note;
            self.profile.modules.push(Module { name, note });
        }
        for (name, entry) in as_written(document.enums) {
            self.claim("enum", &name, source)?;
            self.profile.enums.push(entry.check(&name, source)?);
        }
        for entry in document.constants {
            for name in entry.values.keys() {
                self.claim("constant", name, source)?;
            }
            let constants = entry.check(&self.profile, source)?;
            self.profile.constants.push(constants);
        }
        for (name, entry) in as_written(document.tables) {
            self.claim("table", &name, source)?;
            let table = entry.check(&name, &self.profile, source)?;
            let bytes = table.fields.len() * usize::from(table.rows);
            self.count_bytes(bytes, &name, source)?;
            self.profile.tables.push(table);
        }
        for (name, entry) in as_written(document.mods) {
            self.claim("mod", &name, source)?;
            self.profile.mods.push(entry.check(&name, source)?);
        }
        Ok(())
    }

    fn add_trial(&mut self, entry: TrialEntry, source: &Source) -> Result<()> {
        let frames = *entry.frames.get_ref();
        self.trial_frames += u64::from(frames);
        if self.trial_frames > MOST_TRIAL_FRAMES {
            let problem = format!("the trials may run for {MOST_TRIAL_FRAMES} frames in all");
            return Err(source.error_at(entry.frames.span(), problem));
        }
        let script = match entry.script {
            Some(name) => {
                let file = source.open_named(&name)?;
                Script::parse(&file.text).map_err(|error| file.error(error))?
            }
            None => Script::default(),
        };
        self.profile.trials.push(Trial {
            script,
            frames,
            random_from: entry.random_from,
        });
        Ok(())
    }

    fn add_routines(
        &mut self,
        routines: Named<RoutineEntry>,
        module: Option<&str>,
        source: &Source,
    ) -> Result<()> {
        for (name, entry) in as_written(routines) {
            let RoutineEntry {
                at,
                note,
                inner,
                takes,
                overlay,
            } = entry;
            let overlay = Overlay::chosen(overlay, &self.profile.overlays, source)?;
            let name = self.claim_at("routine", &name, (None, &overlay, at), source)?;
            self.profile.routines.push(Routine {
                name,
                at,
                note,
                module: module.map(str::to_owned),
                inner,
                takes: takes.by_slot(),
                overlay,
            });
        }
        Ok(())
    }

    fn add_variables(
        &mut self,
        variables: Named<VariableEntry>,
        module: Option<&str>,
        source: &Source,
    ) -> Result<()> {
        for (
            name,
            VariableEntry {
                at,
                size,
                note,
                overlay,
            },
        ) in as_written(variables)
        {
            let overlay = Overlay::chosen(overlay, &self.profile.overlays, source)?;
            let last = at.checked_add(size.map_or(0, |size| size.get() - 1));
            let range = at..=last.ok_or_else(|| source.error_in(&name, "runs past $FFFF"))?;
            self.count_bytes(range.len(), &name, source)?;
            let name = self.claim_at("variable", &name, (module, &overlay, at), source)?;
            self.profile.variables.push(Variable {
                name,
                range,
                note,
                module: module.map(str::to_owned),
                overlay,
            });
        }
        Ok(())
    }

    fn count_bytes(&mut self, bytes: usize, name: &Spanned<String>, source: &Source) -> Result<()> {
        self.named_bytes += bytes;
        if self.named_bytes > MOST_NAMED_BYTES {
            let problem = format!("takes the profile past {MOST_NAMED_BYTES} named bytes");
            return Err(source.error_in(name, problem));
        }
        Ok(())
    }

    /// Refuses a second `kind` of thing with this name.
    fn claim(
        &mut self,
        kind: &'static str,
        name: &Spanned<String>,
        source: &Source,
    ) -> Result<String> {
        if !self.names.insert((kind, name.get_ref().clone())) {
            return Err(source.error_in(name, format!("is the name of another {kind}")));
        }
        Ok(name.get_ref().clone())
    }

    /// Refuses a second `kind` of thing with this name, or at this address in this module and overlay.
    fn claim_at(
        &mut self,
        kind: &'static str,
        name: &Spanned<String>,
        (module, overlay, at): (Option<&str>, &Option<Overlay>, u16),
        source: &Source,
    ) -> Result<String> {
        let claimed = self.claim(kind, name, source)?;
        let overlay = overlay.as_ref().map(|overlay| overlay.name.clone());
        let spot = (module.map(str::to_owned), overlay, at);
        match self.owners.insert((kind, spot), claimed.clone()) {
            Some(owner) => {
                let problem = format!("is at ${at:04X}, as is the {kind} {}", quoted(&owner));
                Err(source.error_in(name, problem))
            }
            None => Ok(claimed),
        }
    }
}
