//! The name of each address, as one profile has it in one overlay.

use std::collections::BTreeMap;

use super::{DataName, EnumId, views};
use crate::profile::{Overlay, Table, Type, Variable};

#[derive(Clone, Default)]
pub struct Places {
    pub overlay: Option<Overlay>,
    /// Whether the sizes come from someone who knows, so that analysis may rest on them.
    pub is_binding: bool,
    names: BTreeMap<u16, DataName>,
    pub enum_fields: BTreeMap<u16, EnumId>,
    /// The last address of the longest variable that each address is in.
    ends: BTreeMap<u16, u16>,
    /// The variables that have their name in one module only.
    local: Vec<Variable>,
}

impl Places {
    /// Where names overlap, the one that starts nearest wins, and a variable before a field.
    pub fn of(overlay: Option<Overlay>, variables: &[Variable], tables: &[Table]) -> Places {
        let mut places = Places::default();
        for variable in variables
            .iter()
            .filter(|variable| variable.overlay == overlay)
        {
            let Variable { name, range, .. } = variable;
            for address in range.clone() {
                if variable.module.is_none() {
                    places.offer(name, *range.start(), address);
                }
                if range.len() > 1 {
                    let end = places.ends.entry(address).or_default();
                    *end = *range.end().max(end);
                }
            }
            places
                .local
                .extend(variable.module.is_some().then(|| variable.clone()));
        }
        for table in tables.iter().filter(|table| table.overlay == overlay) {
            for field in table.fields.iter().filter(|field| field.mask.is_none()) {
                let name = format!("{}::{}", table.name, views::constant_name(field));
                for start in (0..table.rows).map(|row| field.at + row * field.stride) {
                    if let Type::Enum(id) = field.holds {
                        places.enum_fields.insert(start, id);
                    }
                    (0..field.holds.size())
                        .for_each(|byte| places.offer(&name, field.at, start + byte));
                }
            }
        }
        Places { overlay, ..places }
    }

    fn offer(&mut self, name: &str, base: u16, address: u16) {
        if self
            .names
            .get(&address)
            .is_none_or(|known| known.base < base)
        {
            let name = DataName::new(name, base, address);
            self.names.extend(name.map(|name| (address, name)));
        }
    }

    pub fn shared(&self, address: u16) -> Option<DataName> {
        self.names.get(&address).cloned()
    }

    pub fn local(&self, module: &str, address: u16) -> Option<DataName> {
        let own = self.local.iter().filter(|variable| {
            variable.range.contains(&address) && variable.module.as_deref() == Some(module)
        });
        let nearest = own.max_by_key(|variable| variable.range.start())?;
        DataName::new(&nearest.name, *nearest.range.start(), address)
    }

    /// The last address of the array or column that this one is in.
    pub fn end_of_table(&self, address: u16) -> Option<u16> {
        let column = self.names.get(&address).and_then(|DataName { base, .. }| {
            let is_in_it = |at: &u16| self.names.get(at).is_some_and(|place| place.base == *base);
            let rest = (address..=u16::MAX).take(0x100).take_while(is_in_it);
            rest.last().filter(|last| last > base)
        });
        column.max(self.ends.get(&address).copied())
    }
}
