//! What the generated code calls things. Corrections come first, then a profile, labels and guesses.

mod data_file;
mod identifier;
mod note;
mod places;
#[cfg(test)]
mod tests;
mod views;

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::native::hardware::HARDWARE_NAMES;

use crate::code::Snapshot;
use crate::meaning::Slot;
use crate::profile::{Constants, Enum, Overlay, Profile, Table, Type, Variable};
use crate::symbols::Symbols;
pub use data_file::Needs;
use identifier::{Case, Scope};
pub use note::wrap as wrap_note;
use places::Places;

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

/// The code for which a name is wanted.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    /// The profile's module, which may have names of its own.
    pub module: &'a str,
    /// Memory as it was when the code was found, which tells its overlay.
    pub memory: &'a Snapshot,
}

/// Whose word a name is. The first wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authority {
    Correction,
    Profile,
    Label,
    Guess,
}

/// Valid and distinct Rust identifiers for all that has a name.
#[derive(Clone)]
pub struct Names {
    scope: Scope,
    files: Scope,
    /// At each address, in the order in which they apply.
    routines: BTreeMap<u16, Vec<(Authority, Option<Overlay>, RoutineName)>>,
    routine_entries: Vec<u16>,
    /// The identifier for each module's name in a profile.
    modules: BTreeMap<String, String>,
    module_notes: BTreeMap<String, String>,
    /// The profiles', with identifiers for names.
    variables: Vec<Variable>,
    constants: Vec<Constants>,
    enums: Vec<Enum>,
    tables: Vec<Table>,
    /// In the order in which they apply.
    places: Vec<(Authority, Places)>,
    labels: BTreeMap<u16, String>,
}

impl Names {
    pub fn new(profile: Option<&Profile>, symbols: &[Symbols]) -> Names {
        let hardware = HARDWARE_NAMES.iter().map(|(_, name)| *name);
        let mut names = Names {
            scope: Scope::without(RESERVED.split_whitespace().chain(hardware)),
            files: Scope::without(RESERVED_MODULES.split_whitespace()),
            routines: BTreeMap::new(),
            routine_entries: Vec::new(),
            modules: BTreeMap::new(),
            module_notes: BTreeMap::new(),
            variables: Vec::new(),
            constants: Vec::new(),
            enums: Vec::new(),
            tables: Vec::new(),
            places: Vec::new(),
            labels: BTreeMap::new(),
        };
        if let Some(profile) = profile {
            names.add(profile, Authority::Profile);
        }
        names.add_labels(symbols);
        names
    }

    /// What was added before keeps its identifiers.
    pub fn add(&mut self, profile: &Profile, authority: Authority) {
        self.add_modules(profile);
        self.add_routines(profile, authority);
        let (first_variable, first_table) = (self.variables.len(), self.tables.len());
        self.add_data(profile);
        let (variables, tables) = (
            &self.variables[first_variable..],
            &self.tables[first_table..],
        );
        let of_tables = tables.iter().map(|table| &table.overlay);
        let overlays = BTreeSet::from_iter(variables.iter().map(|it| &it.overlay).chain(of_tables));
        for overlay in overlays {
            let mut places = Places::of(overlay.clone(), variables, tables);
            places.is_binding = !profile.only_names && overlay.is_none();
            self.places.push((authority, places));
        }
        self.places
            .sort_by_key(|(authority, places)| (*authority, places.overlay.is_none()));
    }

    /// The addresses at which the profile wants a function to start.
    pub fn routine_entries(&self) -> Vec<u16> {
        self.routine_entries.clone()
    }

    pub fn routine(&self, address: u16, memory: &Snapshot) -> Option<RoutineName> {
        let mut named = self.routines.get(&address)?.iter();
        let applies =
            named.find(|named| named.1.as_ref().is_none_or(|overlay| overlay.is_in(memory)));
        applies.map(|named| named.2.clone())
    }

    /// The profile's names, also those at which no function starts.
    pub fn profiles_routines(&self) -> impl Iterator<Item = (&str, u16)> {
        let all = self
            .routines
            .iter()
            .flat_map(|(&at, named)| named.iter().map(move |named| (at, named)));
        all.filter(|(_, named)| named.0 == Authority::Profile)
            .map(|(at, named)| (&*named.2.name, at))
    }

    /// Every variable, whatever its module or overlay.
    pub fn variables(&self) -> impl Iterator<Item = (&str, u16)> {
        (self.variables.iter()).map(|variable| (&*variable.name, *variable.range.start()))
    }

    pub fn is_label(&self, data: &DataName) -> bool {
        self.labels.get(&data.base) == Some(&data.name)
    }

    pub fn module_note(&self, module: &str) -> Option<&str> {
        self.module_notes.get(module).map(String::as_str)
    }

    fn places_from(&self, viewpoint: Viewpoint) -> impl Iterator<Item = &(Authority, Places)> {
        let applies = move |overlay: &Overlay| overlay.is_in(viewpoint.memory);
        self.places
            .iter()
            .filter(move |(_, places)| places.overlay.as_ref().is_none_or(applies))
    }

    /// What some code calls an address: its module's own name for it, or else everyone's.
    pub fn data_in(&self, viewpoint: Viewpoint, address: u16) -> Option<DataName> {
        let name = |places: &Places| {
            places
                .local(viewpoint.module, address)
                .or_else(|| places.shared(address))
        };
        let named = self
            .places_from(viewpoint)
            .find_map(|(by, places)| Some((*by, name(places)?)));
        self.or_label(named, address)
    }

    /// What most code calls an address.
    pub fn data(&self, address: u16) -> Option<DataName> {
        let named = self
            .places
            .iter()
            .find_map(|(by, places)| Some((*by, places.shared(address)?)));
        self.or_label(named, address)
    }

    fn or_label(&self, named: Option<(Authority, DataName)>, address: u16) -> Option<DataName> {
        let within_reach = address.saturating_sub(LABEL_REACH)..=address;
        let label = self.labels.range(within_reach).next_back();
        let label = label.and_then(|(&base, name)| {
            Some((Authority::Label, DataName::new(name, base, address)?))
        });
        named
            .into_iter()
            .chain(label)
            .min_by_key(|named| named.0)
            .map(|named| named.1)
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
    pub fn enum_at(&self, viewpoint: Viewpoint, address: u16) -> Option<EnumId> {
        let mut all = self.places_from(viewpoint);
        all.find_map(|(_, places)| places.enum_fields.get(&address).copied())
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

    /// The last address of the array or column that this one is known to be in.
    pub fn end_of_table(&self, address: u16) -> Option<u16> {
        let mut binding = self.places.iter().filter(|(_, places)| places.is_binding);
        binding.find_map(|(_, places)| places.end_of_table(address))
    }

    /// The module of the nearest routine of the profile that starts at or before an address.
    pub fn module_near(&self, address: u16) -> &str {
        let mut routines = self
            .routines
            .range(..=address)
            .rev()
            .flat_map(|(_, named)| named);
        let module = routines.find_map(|named| {
            named
                .2
                .module
                .as_deref()
                .filter(|_| named.0 != Authority::Guess)
        });
        module.unwrap_or_default()
    }

    /// Whether a made-up name for a routine or a constant would clash with another.
    pub fn is_taken(&self, name: &str) -> bool {
        self.scope.is_taken(name)
    }

    /// The source of `data.rs`: all of the profiles' data, and what the port `needs` besides.
    pub fn data_file(&self, needs: &Needs) -> String {
        data_file::source(self, needs)
    }

    fn add_modules(&mut self, profile: &Profile) {
        for module in &profile.modules {
            let name = self.modules.entry(module.name.clone());
            let name = name.or_insert_with(|| self.files.add(&module.name, Case::Snake));
            if let Some(note) = module.note.as_deref().and_then(note::escape) {
                self.module_notes.entry(name.clone()).or_insert(note);
            }
        }
    }

    fn add_routines(&mut self, profile: &Profile, authority: Authority) {
        for routine in &profile.routines {
            let takes = routine.takes.iter();
            let name = RoutineName {
                name: self.scope.add(&routine.name, Case::Snake),
                note: routine.note.as_deref().and_then(note::escape),
                module: routine
                    .module
                    .as_ref()
                    .map(|name| self.modules[name].clone()),
                takes: takes
                    .map(|(slot, name)| (*slot, Scope::default().add(name, Case::Snake)))
                    .collect(),
            };
            let named = self.routines.entry(routine.at).or_default();
            named.push((authority, routine.overlay.clone(), name));
            named.sort_by_key(|named| (named.0, named.1.is_none()));
        }
        let entries = profile
            .routines
            .iter()
            .filter(|routine| !routine.inner && !profile.only_names);
        self.routine_entries
            .extend(entries.map(|routine| routine.at));
    }

    fn add_data(&mut self, profile: &Profile) {
        let first_enum = self.enums.len();
        for mut variable in profile.variables.clone() {
            variable.name = self.scope.add(&variable.name, Case::Screaming);
            variable.module = variable.module.map(|name| self.modules[&name].clone());
            self.variables.push(variable);
        }
        for mut group in profile.constants.clone() {
            for (name, _) in &mut group.values {
                *name = self.scope.add(name, Case::Screaming);
            }
            for module in &mut group.modules {
                *module = self.modules[module].clone();
            }
            group.of_enum = group.of_enum.map(|id| first_enum + id);
            self.constants.push(group);
        }
        for mut declared in profile.enums.clone() {
            declared.name = self.scope.add(&declared.name, Case::Camel);
            let mut variants = Scope::without(views::RESERVED_VARIANTS);
            for (name, _) in &mut declared.values {
                *name = variants.add(name, Case::Camel);
            }
            self.enums.push(declared);
        }
        for mut table in profile.tables.clone() {
            table.name = self.scope.add(&table.name, Case::Snake);
            let mut methods = Scope::without(views::RESERVED_FIELDS);
            for field in &mut table.fields {
                field.name = methods.add(&field.name, Case::Snake);
                if let Type::Enum(id) = &mut field.holds {
                    *id += first_enum;
                }
            }
            self.tables.push(table);
        }
    }

    fn add_labels(&mut self, symbols: &[Symbols]) {
        let mut labels: Vec<_> = symbols.iter().flat_map(|file| &file.labels).collect();
        labels.sort_by_key(|(label, _)| unlikeliness(label));
        for (label, address) in labels {
            self.routines.entry(*address).or_insert_with(|| {
                let name = RoutineName {
                    name: self.scope.add(label, Case::Snake),
                    note: None,
                    module: None,
                    takes: Vec::new(),
                };
                vec![(Authority::Label, None, name)]
            });
            let is_ours =
                |(at, name): &(u16, &str)| at == address && name.eq_ignore_ascii_case(label);
            let is_named = self
                .places
                .iter()
                .any(|(_, places)| places.shared(*address).is_some());
            if !is_named && !HARDWARE_NAMES.iter().any(is_ours) {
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
