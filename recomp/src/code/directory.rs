//! The sites at each address. Every bank of a cartridge may have one there.

use super::SiteId;

#[derive(Clone, Default)]
struct Entry {
    sites: Vec<SiteId>,
    /// Each form's opcode and site, in order, so that a search touches no site that cannot fit.
    opcodes: Vec<(u8, SiteId)>,
}

pub struct Directory(Vec<Entry>);

impl Default for Directory {
    fn default() -> Directory {
        Directory(vec![Entry::default(); 1 << 16])
    }
}

impl Directory {
    pub fn at(&self, address: u16) -> &[SiteId] {
        &self.0[usize::from(address)].sites
    }

    /// Those that have a form with this opcode, the oldest first.
    pub fn with_opcode(&self, address: u16, opcode: u8) -> impl Iterator<Item = SiteId> + '_ {
        let opcodes = &self.0[usize::from(address)].opcodes;
        let first = opcodes.partition_point(|form| form.0 < opcode);
        let forms = opcodes[first..].iter();
        forms.map_while(move |form| (form.0 == opcode).then_some(form.1))
    }

    pub fn add_site(&mut self, address: u16, opcode: u8, site: SiteId) {
        self.0[usize::from(address)].sites.push(site);
        self.add_form(address, opcode, site);
    }

    pub fn add_form(&mut self, address: u16, opcode: u8, site: SiteId) {
        let opcodes = &mut self.0[usize::from(address)].opcodes;
        if let Err(place) = opcodes.binary_search(&(opcode, site)) {
            opcodes.insert(place, (opcode, site));
        }
    }

    /// `renumber` must keep the sites' order.
    pub fn retain(&mut self, renumber: impl Fn(&mut SiteId) -> bool) {
        for entry in &mut self.0 {
            entry.sites.retain_mut(&renumber);
            entry.opcodes.retain_mut(|form| renumber(&mut form.1));
        }
    }
}
