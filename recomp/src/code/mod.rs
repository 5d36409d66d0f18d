//! The program's code as a graph of instructions, which trial runs and analysis both add to.
//!
//! An address does not identify code: a depacker, an overlay and a ROM may all use it. So the
//! unit is a [`Site`], one instruction of one of those, and links lead from site to site.

mod directory;
mod effects;
mod flow;
mod limit;
mod phrases;
mod snapshot;
mod usage;

use std::ops::{Index, IndexMut};

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};

use directory::Directory;
pub use effects::{Effects, Regs, branch_test, constant_flag};
pub use flow::Flow;
pub use limit::MOST_TRANSLATED;
pub use phrases::phrase_in;
pub use snapshot::{Memory, Snapshot};
pub use usage::{BLOCK, Display, History, SPELL_FRAMES, Usage};

/// Code that is made anew all the time is left to the interpreter.
const MOST_SITES_AT_AN_ADDRESS: usize = 80;
/// More than the largest cartridge holds.
const MOST_SITES: usize = 600_000;
/// A site is in its own code still if nothing has changed this near it.
const NEAR: i16 = 10;
/// It is not if this many instructions are gone on each side of it, within so many bytes.
const GONE: (usize, u16) = (2, 48);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SiteId(pub u32);

impl SiteId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FormId {
    pub site: SiteId,
    pub form: u8,
}

/// How control passes from one instruction to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// To the following address; after a JSR, once it has returned.
    Next,
    /// To where a branch, jump or call leads.
    Target,
}

/// Why a routine starts at a site. Of several reasons, the first counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Start,
    Nmi,
    Irq,
    Subroutine,
    /// The target of a computed jump.
    Case,
    /// Code that several routines run into, or that cannot stay with the one that does.
    Tail,
}

/// One of the instructions that a site has held.
#[derive(Debug, Clone)]
pub struct Form {
    /// Patched operand bytes are as they were first seen.
    pub instruction: Instruction,
    pub links: Vec<(Link, SiteId)>,
    /// Where an RTS leads that is used as a jump. Each is an entry.
    pub cases: Vec<SiteId>,
}

impl Form {
    pub fn linked(&self, kind: Link) -> impl Iterator<Item = SiteId> + '_ {
        let links = self.links.iter();
        links.filter(move |link| link.0 == kind).map(|link| link.1)
    }
}

#[derive(Clone)]
pub struct Site {
    pub address: u16,
    pub in_firmware: bool,
    /// More than one if the opcode is patched.
    pub forms: Vec<Form>,
    /// Which of its three bytes the program changes.
    pub patched: [bool; 3],
    /// Memory as it was when this was found.
    pub seen_in: Snapshot,
    pub executed: bool,
    pub usage: Usage,
    pub role: Option<Role>,
    pub sources: Vec<(Link, FormId)>,
}

impl Site {
    pub fn has_patched_opcode(&self) -> bool {
        self.patched[0]
    }

    pub fn has_patched_operand(&self, instruction: Instruction) -> bool {
        self.patched[1..usize::from(instruction.size())].contains(&true)
    }

    /// The form that memory holds here, if any.
    pub fn form_in(&self, memory: &impl Memory) -> Option<u8> {
        let fits = |form: &Form| {
            let mut bytes = bytes_of(form.instruction).zip(self.patched);
            bytes.all(|((at, byte), patched)| {
                memory.byte(at) == byte || (patched && at != self.address)
            })
        };
        let form = self.forms.iter().position(fits)?;
        (memory.is_firmware(self.address) == self.in_firmware).then_some(form as u8)
    }

    /// How many of the `reach` bytes on each side of it are as they were when it was found.
    pub fn unchanged_neighbours(&self, memory: &impl Memory, reach: i16) -> usize {
        let offsets = (-reach..0).chain(3..3 + reach);
        offsets
            .map(|offset| self.address.wrapping_add_signed(offset))
            .filter(|&at| self.seen_in.byte(at) == memory.byte(at))
            .count()
    }

    /// The bytes that its translation takes for granted.
    pub fn fixed_bytes(&self) -> impl Iterator<Item = (u16, u8)> + '_ {
        self.forms.iter().flat_map(move |form| {
            let operand_is_fixed = !self.has_patched_operand(form.instruction);
            bytes_of(form.instruction).filter(move |&(at, _)| match at == self.address {
                true => !self.has_patched_opcode(),
                false => operand_is_fixed,
            })
        })
    }

    /// The length of its longest form.
    pub fn size(&self) -> u16 {
        let sizes = self.forms.iter().map(|form| form.instruction.size());
        sizes.max().unwrap_or(1)
    }
}

/// An instruction's bytes, each with its address.
pub fn bytes_of(instruction: Instruction) -> impl Iterator<Item = (u16, u8)> {
    let [low, high] = instruction.operand.to_le_bytes();
    let addresses = (0..instruction.size()).map(move |n| instruction.address.wrapping_add(n));
    addresses.zip([instruction.opcode, low, high])
}

pub fn is_branch(instruction: Instruction) -> bool {
    instruction.mode() == Mode::Relative
}

/// A range of addresses that is banked in and out as one. RAM that nothing hides is `None`.
pub fn bank_window(address: u16) -> Option<u16> {
    match address {
        0x8000..=0xBFFF | 0xE000.. => Some(address & 0xE000),
        0xD000..=0xDFFF => Some(0xD000),
        _ => None,
    }
}

/// Whether generated code can stand for the instruction: fetching it touches no chip, and no
/// bank hides only a part of it.
pub fn is_translatable(instruction: Instruction) -> bool {
    let Instruction { address, .. } = instruction;
    let last = address.checked_add(instruction.size() - 1);
    instruction.mnemonic() != Mnemonic::Jam
        && address >= 2
        && instruction.next() != 0xD000
        && last.is_some_and(|last| bank_window(last) == bank_window(address))
}

/// What ran in one frame of a trial run, and what memory then held.
pub struct Moment {
    pub running: Vec<SiteId>,
    pub memory: Snapshot,
}

#[derive(Default)]
pub struct Code {
    sites: Vec<Site>,
    directory: Directory,
    pub moments: Vec<Moment>,
    /// For each address, if there was a trial run.
    pub histories: Vec<History>,
    /// Whether instructions were dropped, to keep within the limit.
    pub is_partial: bool,
}

impl Code {
    pub fn len(&self) -> usize {
        self.sites.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.sites.len() as u32).map(SiteId)
    }

    pub fn forms_of(&self, site: SiteId) -> impl Iterator<Item = FormId> + use<> {
        (0..self[site].forms.len()).map(move |form| FormId {
            site,
            form: form as u8,
        })
    }

    pub fn forms(&self) -> impl Iterator<Item = FormId> + '_ {
        self.ids().flat_map(|site| self.forms_of(site))
    }

    pub fn at(&self, address: u16) -> &[SiteId] {
        self.directory.at(address)
    }

    /// The sites that have a byte at this address.
    pub fn covering(&self, address: u16) -> impl Iterator<Item = SiteId> + '_ {
        let near = address.saturating_sub(2)..=address;
        let sites = near.flat_map(|start| self.at(start)).copied();
        sites.filter(move |&site| address - self[site].address < self[site].size())
    }

    /// The form that memory holds at an address, if it is known.
    pub fn find(&self, address: u16, memory: &impl Memory) -> Option<FormId> {
        let fitting = || {
            let sites = self.directory.with_opcode(address, memory.byte(address));
            sites.filter_map(|site| {
                let form = self[site].form_in(memory)?;
                Some(FormId { site, form })
            })
        };
        let is_as_found =
            |form: &FormId| self[form.site].unchanged_neighbours(memory, NEAR) == 2 * NEAR as usize;
        let untouched = fitting().find(is_as_found);
        untouched.or_else(|| fitting().find(|form| !self.is_replaced(form.site, memory)))
    }

    /// Whether other code has taken the place of that around a site. Were overlays to share the
    /// instructions in which they happen to agree, each would cut the others' routines to pieces.
    pub fn is_replaced(&self, id: SiteId, memory: &impl Memory) -> bool {
        let (site, (least, reach)) = (&self[id], GONE);
        let is_gone = |&address: &u16| {
            let opcode = site.seen_in.byte(address);
            let was_there = || {
                let mut sites = self.directory.with_opcode(address, opcode);
                sites.any(|other| !self[other].has_patched_opcode())
            };
            memory.byte(address) != opcode && was_there()
        };
        let [first, last] =
            [u16::saturating_sub, u16::saturating_add].map(|by| by(site.address, reach));
        [first..site.address, site.address..last]
            .into_iter()
            .all(|side| side.filter(is_gone).nth(least - 1).is_some())
    }

    pub fn is_full_at(&self, address: u16) -> bool {
        // Analysis need not find again all that was dropped.
        let most = if self.is_partial {
            MOST_TRANSLATED + MOST_TRANSLATED / 4
        } else {
            MOST_SITES
        };
        self.at(address).len() >= MOST_SITES_AT_AN_ADDRESS || self.len() >= most
    }

    /// Adds the instruction that `memory` holds at an address, unless it must be interpreted.
    pub fn add(&mut self, address: u16, memory: &Snapshot) -> Option<SiteId> {
        let instruction = memory.decode(address);
        if !is_translatable(instruction) || self.is_full_at(address) {
            return None;
        }
        let site = SiteId(self.sites.len() as u32);
        self.sites.push(Site {
            address,
            in_firmware: memory.is_firmware(address),
            forms: vec![Form {
                instruction,
                links: Vec::new(),
                cases: Vec::new(),
            }],
            patched: [false; 3],
            seen_in: memory.clone(),
            executed: false,
            usage: Usage::default(),
            role: None,
            sources: Vec::new(),
        });
        self.directory.add_site(address, instruction.opcode, site);
        Some(site)
    }

    /// Notes that the program patches a site to hold this instruction.
    pub fn add_variant(&mut self, site: SiteId, instruction: Instruction) -> FormId {
        self.directory
            .add_form(instruction.address, instruction.opcode, site);
        let Site { forms, patched, .. } = &mut self[site];
        for form in forms.iter() {
            let pairs = bytes_of(form.instruction).zip(bytes_of(instruction));
            for (patched, (old, new)) in patched.iter_mut().zip(pairs) {
                *patched |= old != new;
            }
        }
        let same_opcode = |form: &Form| form.instruction.opcode == instruction.opcode;
        let form = forms.iter().position(same_opcode).unwrap_or_else(|| {
            forms.push(Form {
                instruction,
                links: Vec::new(),
                cases: Vec::new(),
            });
            forms.len() - 1
        }) as u8;
        FormId { site, form }
    }

    /// Returns whether the link is new.
    pub fn link(&mut self, from: FormId, kind: Link, to: SiteId) -> bool {
        let links = &mut self[from.site].forms[usize::from(from.form)].links;
        let is_new = !links.contains(&(kind, to));
        if is_new {
            links.push((kind, to));
            self[to].sources.push((kind, from));
        }
        is_new
    }

    pub fn add_case(&mut self, rts: FormId, case: SiteId) {
        let cases = &mut self[rts.site].forms[usize::from(rts.form)].cases;
        if !cases.contains(&case) {
            cases.push(case);
        }
    }

    pub fn give_role(&mut self, site: SiteId, role: Role) {
        let old = &mut self[site].role;
        *old = Some(old.map_or(role, |old| old.min(role)));
    }

    /// Whether the operand of this form is patched.
    pub fn is_patched(&self, form: FormId) -> bool {
        self[form.site].has_patched_operand(self[form].instruction)
    }

    /// Whether where this form leads is only known as it runs.
    pub fn is_computed(&self, form: FormId) -> bool {
        let instruction = self[form].instruction;
        match instruction.target() {
            Some(_) => self.is_patched(form),
            None => matches!(instruction.mnemonic(), Mnemonic::Jmp | Mnemonic::Brk),
        }
    }
}

impl Index<SiteId> for Code {
    type Output = Site;

    fn index(&self, site: SiteId) -> &Site {
        &self.sites[site.index()]
    }
}

impl IndexMut<SiteId> for Code {
    fn index_mut(&mut self, site: SiteId) -> &mut Site {
        &mut self.sites[site.index()]
    }
}

impl Index<FormId> for Code {
    type Output = Form;

    fn index(&self, form: FormId) -> &Form {
        &self[form.site].forms[usize::from(form.form)]
    }
}
