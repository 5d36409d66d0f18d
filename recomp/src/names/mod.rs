//! What the generated code calls things. A profile's names come first, then labels.

mod data_file;
mod identifier;
mod note;
#[cfg(test)]
mod tests;
mod views;

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::native::hardware::HARDWARE_NAMES;

use crate::meaning::Slot;
use crate::profile::{Constants, Enum, Profile, Table, Type, Variable};
use crate::symbols::Symbols;
use identifier::{Case, Scope};
pub use note::wrap as wrap_note;

/// What a routine's file has in scope, or uses as a local, besides the hardware's names.
const RESERVED: &str = "c64 cpu g laps other target main program data prelude hardware std core \
    ferric64_runtime u8 i8 u16 bool usize A JMP C64 TRANSLATION ROUTINES HARDWARE_NAMES Abs Cpu \
    Field Flow Game Laps Patched Program Routine RoutineFn Row Translation Value Zp \
    Clone Copy Debug Eq PartialEq Iterator DoubleEndedIterator TryInto Vec None Option Some Ok Err Result";
/// The generated crate's own files, and the names that Windows keeps for devices.
const RESERVED_MODULES: &str = "call jump entries timed data prelude lib main program index patched explain hooks mods game \
    std core ferric64_runtime aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 \
    com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
/// A label also names a pointer's high byte, and an instruction's operand.
const LABEL_REACH: u16 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoutineName {
    pub name: String,
    /// One line of Markdown, which [`wrap_note`] can break.
    pub note: Option<String>,
    pub module: Option<String>,
    /// Names for its parameters.
    pub takes: Vec<(Slot, String)>,
}

/// An address as a constant plus an offset. The constant is a `Zp` if `base` is below 256.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DataName {
    pub name: String,
    pub base: u16,
    pub offset: u16,
}

/// A position in the profile's enums.
pub type EnumId = usize;

/// Valid and distinct Rust identifiers for all that has a name.
#[derive(Default)]
pub struct Names {
    scope: Scope,
    routines: BTreeMap<u16, RoutineName>,
    routine_entries: Vec<u16>,
    module_notes: BTreeMap<String, String>,
    /// The profile's, with identifiers for names.
    variables: Vec<Variable>,
    constants: Vec<Constants>,
    enums: Vec<Enum>,
    tables: Vec<Table>,
    /// The profile's name for each address that has one.
    places: BTreeMap<u16, DataName>,
    enum_fields: BTreeMap<u16, EnumId>,
    labels: BTreeMap<u16, String>,
}

impl Names {
    pub fn new(profile: Option<&Profile>, symbols: &[Symbols]) -> Names {
        let hardware = HARDWARE_NAMES.iter().map(|(_, name)| *name);
        let mut names = Names {
            scope: Scope::without(RESERVED.split_whitespace().chain(hardware)),
            ..Names::default()
        };
        if let Some(profile) = profile {
            let modules = names.add_modules(profile);
            names.add_routines(profile, &modules);
            names.add_data(profile, &modules);
            names.map_places();
        }
        names.add_labels(symbols);
        names
    }

    /// The addresses at which the profile wants a function to start.
    pub fn routine_entries(&self) -> Vec<u16> {
        self.routine_entries.clone()
    }

    pub fn routine(&self, address: u16) -> Option<RoutineName> {
        self.routines.get(&address).cloned()
    }

    pub fn module_note(&self, module: &str) -> Option<&str> {
        self.module_notes.get(module).map(String::as_str)
    }

    /// What code in `module` calls an address: the module's own name for it, or else everyone's.
    pub fn data_in(&self, module: &str, address: u16) -> Option<DataName> {
        let own = self.variables.iter().filter(|variable| {
            variable.module.as_deref() == Some(module) && variable.range.contains(&address)
        });
        match own.max_by_key(|variable| variable.range.start()) {
            Some(variable) => DataName::new(&variable.name, *variable.range.start(), address),
            None => self.data(address),
        }
    }

    pub fn data(&self, address: u16) -> Option<DataName> {
        let near_label = || {
            let within_reach = address.saturating_sub(LABEL_REACH)..=address;
            let (&base, name) = self.labels.range(within_reach).next_back()?;
            DataName::new(name, base, address)
        };
        self.places.get(&address).cloned().or_else(near_label)
    }

    /// The first of the profile's constants that is meant for this instruction and operand.
    pub fn constant(
        &self,
        module: &str,
        address: u16,
        mnemonic: &str,
        value: u8,
    ) -> Option<String> {
        let groups = self.constants.iter();
        let mut meant = groups.filter(|group| group.apply_to(module, address, mnemonic));
        meant.find_map(|group| match group.of_enum {
            Some(of) => self.variant(of, value),
            None => name_of(value, &group.values),
        })
    }

    /// The type of the field at an address, if that is an enum.
    pub fn enum_at(&self, address: u16) -> Option<EnumId> {
        self.enum_fields.get(&address).copied()
    }

    /// As a path, such as `State::Active`.
    pub fn variant(&self, of: EnumId, value: u8) -> Option<String> {
        let declared = &self.enums[of];
        Some(format!(
            "{}::{}",
            declared.name,
            name_of(value, &declared.values)?
        ))
    }

    /// The last address of the array or column that the profile puts this one in.
    pub fn end_of_table(&self, address: u16) -> Option<u16> {
        let column = self
            .places
            .get(&address)
            .map(|place| place.base)
            .and_then(|base| {
                let is_in_it =
                    |at: &u16| self.places.get(at).is_some_and(|place| place.base == base);
                (address..=u16::MAX)
                    .take(0x100)
                    .take_while(is_in_it)
                    .last()
                    .filter(|&last| last > base)
            });
        let ranges = self.variables.iter().map(|variable| &variable.range);
        let arrays = ranges.filter(|range| range.contains(&address) && range.start() < range.end());
        arrays.map(|range| *range.end()).chain(column).max()
    }

    /// The module of the nearest named routine that starts at or before an address.
    pub fn module_near(&self, address: u16) -> &str {
        let mut routines = self.routines.range(..=address).rev();
        routines
            .find_map(|(_, routine)| routine.module.as_deref())
            .unwrap_or_default()
    }

    /// Whether a made-up name for a routine or a constant would clash with another.
    pub fn is_taken(&self, name: &str) -> bool {
        self.scope.is_taken(name)
    }

    /// The source of `data.rs`: all of the profile's data, the labels in `used_bases`, and the
    /// names that were `made` for the other addresses and for `opcodes`.
    pub fn data_file(
        &self,
        used_bases: &BTreeSet<u16>,
        made: &BTreeSet<(u16, String)>,
        opcodes: &BTreeMap<String, u8>,
    ) -> String {
        data_file::source(self, used_bases, made, opcodes)
    }

    /// Returns the identifier for each of the profile's names.
    fn add_modules(&mut self, profile: &Profile) -> BTreeMap<String, String> {
        let mut files = Scope::without(RESERVED_MODULES.split_whitespace());
        let mut modules = BTreeMap::new();
        for module in &profile.modules {
            let name = files.add(&module.name, Case::Snake);
            let note = module.note.as_deref().and_then(note::escape);
            self.module_notes
                .extend(note.map(|note| (name.clone(), note)));
            modules.insert(module.name.clone(), name);
        }
        modules
    }

    fn add_routines(&mut self, profile: &Profile, modules: &BTreeMap<String, String>) {
        for routine in &profile.routines {
            let name = RoutineName {
                name: self.scope.add(&routine.name, Case::Snake),
                note: routine.note.as_deref().and_then(note::escape),
                module: routine.module.as_ref().map(|name| modules[name].clone()),
                takes: routine
                    .takes
                    .iter()
                    .map(|(slot, name)| (*slot, Scope::default().add(name, Case::Snake)))
                    .collect(),
            };
            self.routines.insert(routine.at, name);
        }
        let entries = profile.routines.iter().filter(|routine| !routine.inner);
        self.routine_entries = entries.map(|routine| routine.at).collect();
    }

    fn add_data(&mut self, profile: &Profile, modules: &BTreeMap<String, String>) {
        self.variables = profile.variables.clone();
        for variable in &mut self.variables {
            variable.name = self.scope.add(&variable.name, Case::Screaming);
            variable.module = variable.module.as_ref().map(|name| modules[name].clone());
        }
        self.constants = profile.constants.clone();
        for group in &mut self.constants {
            for (name, _) in &mut group.values {
                *name = self.scope.add(name, Case::Screaming);
            }
            for module in &mut group.modules {
                *module = modules[module].clone();
            }
        }
        self.enums = profile.enums.clone();
        for Enum { name, values, .. } in &mut self.enums {
            *name = self.scope.add(name, Case::Camel);
            let mut variants = Scope::without(views::RESERVED_VARIANTS);
            for (name, _) in values {
                *name = variants.add(name, Case::Camel);
            }
        }
        self.tables = profile.tables.clone();
        for Table { name, fields, .. } in &mut self.tables {
            *name = self.scope.add(name, Case::Snake);
            let mut methods = Scope::without(views::RESERVED_FIELDS);
            for field in fields {
                field.name = methods.add(&field.name, Case::Snake);
            }
        }
    }

    /// Where names overlap, the one that starts nearest wins, and a variable before a field.
    fn map_places(&mut self) {
        let mut offer = |name: &str, base, address| {
            let known = self.places.get(&address);
            if known.is_none_or(|known| known.base < base) {
                let name = DataName::new(name, base, address);
                self.places.extend(name.map(|name| (address, name)));
            }
        };
        let shared = self
            .variables
            .iter()
            .filter(|variable| variable.module.is_none());
        for Variable { name, range, .. } in shared {
            for address in range.clone() {
                offer(name, *range.start(), address);
            }
        }
        for table in &self.tables {
            for field in table.fields.iter().filter(|field| field.mask.is_none()) {
                let name = format!("{}::{}", table.name, views::constant_name(field));
                for start in (0..table.rows).map(|row| field.at + row * field.stride) {
                    if let Type::Enum(id) = field.holds {
                        self.enum_fields.insert(start, id);
                    }
                    for byte in 0..field.holds.size() {
                        offer(&name, field.at, start + byte);
                    }
                }
            }
        }
    }

    fn add_labels(&mut self, symbols: &[Symbols]) {
        let mut labels: Vec<_> = symbols.iter().flat_map(|file| &file.labels).collect();
        labels.sort_by_key(|(label, _)| unlikeliness(label));
        for (label, address) in labels {
            self.routines
                .entry(*address)
                .or_insert_with(|| RoutineName {
                    name: self.scope.add(label, Case::Snake),
                    note: None,
                    module: None,
                    takes: Vec::new(),
                });
            let is_ours =
                |(at, name): &(u16, &str)| at == address && name.eq_ignore_ascii_case(label);
            if !self.places.contains_key(address) && !HARDWARE_NAMES.iter().any(is_ours) {
                let constant = || self.scope.add(label, Case::Screaming);
                self.labels.entry(*address).or_insert_with(constant);
            }
        }
    }
}

fn name_of(value: u8, values: &[(String, u8)]) -> Option<String> {
    let (name, _) = values.iter().find(|(_, known)| *known == value)?;
    Some(name.clone())
}

/// Ranks the labels of one address. Names in capitals tend to be constants that only happen to
/// equal it.
fn unlikeliness(label: &str) -> (bool, bool) {
    (
        label.contains(['@', ':', '.']),
        !label.contains(char::is_lowercase),
    )
}

impl DataName {
    /// `None` if the sum would leave the zero page, where it wraps.
    fn new(name: &str, base: u16, address: u16) -> Option<DataName> {
        (base > 0xFF || address <= 0xFF).then(|| DataName {
            name: name.to_owned(),
            base,
            offset: address - base,
        })
    }
}
