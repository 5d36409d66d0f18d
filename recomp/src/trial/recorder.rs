//! Turns the instructions that a run executes into sites and links.

use ferric64_runtime::View;
use ferric64_runtime::isa::{Instruction, Mnemonic};
use ferric64_runtime::trace::{Mark, Sighting, Tracer, Trail};

use super::banks::Banks;
use crate::code::{
    Code, FormId, Link, Memory, Moment, Role, SiteId, Snapshot, is_branch, is_translatable,
};
use crate::profile::Profile;

/// How far to each side of a changed instruction memory is compared with what it was.
const NEIGHBOURHOOD: i16 = 10;
/// The bytes of those that must be unchanged for the change to be a patch, and not other code.
const ALIKE_FOR_OPERAND: usize = 9;
const ALIKE_FOR_OPCODE: usize = 14;

const NMI_VECTOR: u16 = 0xFFFA;
const IRQ_VECTOR: u16 = 0xFFFE;

fn mark_of(form: FormId) -> Mark {
    form.site.0 << 8 | u32::from(form.form)
}

fn form_of(mark: Mark) -> FormId {
    FormId {
        site: SiteId(mark >> 8),
        form: mark as u8,
    }
}

/// The bits of a form's bytes that make it another instruction if they change.
fn mask_of(code: &Code, form: FormId) -> u32 {
    let compared = |byte: &u16| *byte == 0 || !code[form.site].patched[usize::from(*byte)];
    let compared = (0..code[form].instruction.size()).filter(compared);
    compared.fold(0, |mask, byte| mask | 0xFF << (8 * byte))
}

/// What need not be looked up in a site again. A large program's sites do not fit the host's cache.
struct Settled {
    /// The form that ran last, and its mask.
    sighted: Mark,
    mask: u32,
    /// The latest that led here, and have no link left to make.
    origins: [Mark; 6],
}

const NO_MARK: Mark = Mark::MAX;
const UNSETTLED: Settled = Settled {
    sighted: NO_MARK,
    mask: 0,
    origins: [NO_MARK; 6],
};

pub struct Recorder<'a> {
    pub code: Code,
    /// The profiles to look out for, until one is `recognised`.
    candidates: &'a [Profile],
    pub recognised: Option<&'a Profile>,
    frame: u32,
    snapshot: Option<(u32, Snapshot)>,
    pub banks: Banks,
    /// For each site.
    settled: Vec<Settled>,
}

impl Tracer for Recorder<'_> {
    fn identify(&mut self, pc: u16, memory: View) -> Option<Sighting> {
        let recalled = self.banks.finding(pc, memory).and_then(|finding| *finding);
        let form = recalled.unwrap_or_else(|| self.look_up(pc, memory))?;
        let (mark, settled) = (mark_of(form), &mut self.settled[form.site.index()]);
        if settled.sighted != mark {
            self.code[form.site].executed = true;
            (settled.sighted, settled.mask) = (mark, mask_of(&self.code, form));
        }
        let mask = settled.mask;
        Some(Sighting { mark, mask })
    }

    fn are_one(&self, old: Mark, new: Mark) -> bool {
        form_of(old).site == form_of(new).site
    }

    fn connect(&mut self, from: Mark, to: Mark) {
        let site = form_of(to).site;
        if !self.settled[site.index()].origins.contains(&from) && self.link(form_of(from), site) {
            let origins = &mut self.settled[site.index()].origins;
            origins.rotate_right(1);
            origins[0] = from;
        }
    }

    fn interrupt_leads_to(&mut self, handler: Mark, memory: View) {
        let site = form_of(handler).site;
        let pc = self.code[site].address;
        let is_nmi = pc == memory.word(NMI_VECTOR) && pc != memory.word(IRQ_VECTOR);
        let role = if is_nmi { Role::Nmi } else { Role::Irq };
        self.code.give_role(site, role);
    }
}

impl<'a> Recorder<'a> {
    pub fn new(candidates: &'a [Profile]) -> Recorder<'a> {
        Recorder {
            code: Code::default(),
            candidates,
            recognised: None,
            frame: 0,
            snapshot: None,
            banks: Banks::default(),
            settled: Vec::new(),
        }
    }

    pub fn start_frame(&mut self) {
        self.frame += 1;
    }

    /// Keeps what ran in this frame, and what memory holds at its end.
    pub fn keep_moment(&mut self, trail: &Trail, memory: View) {
        let marks = (0..=u16::MAX)
            .filter(|&address| !self.code.at(address).is_empty())
            .flat_map(|address| {
                [false, true].map(|in_firmware| trail.just_ran(address, in_firmware))
            });
        let mut running = Vec::from_iter(marks.flatten().map(|mark| form_of(mark).site));
        running.sort_unstable();
        let memory = self.take_snapshot(memory);
        self.code.moments.push(Moment { running, memory });
    }

    /// Looks for a known game whose entry the CPU is at.
    pub fn recognise(&mut self, pc: u16, memory: View) {
        let fits = |profile: &&Profile| {
            let entries = profile.entries();
            (entries.contains(&pc) || (entries.is_empty() && self.frame == 0))
                && profile.matches(|at| memory.ram(at))
        };
        self.recognised = self
            .recognised
            .or_else(|| self.candidates.iter().find(fits));
    }

    fn look_up(&mut self, pc: u16, memory: View) -> Option<FormId> {
        let known = self.code.find(pc, &memory);
        let form = known.or_else(|| self.add(memory.decode(pc), memory));
        if let Some(finding) = self.banks.finding(pc, memory) {
            *finding = Some(form);
        }
        form
    }

    /// Returns false if there is no link now, but will be should `from` turn out to be patched.
    fn link(&mut self, from: FormId, site: SiteId) -> bool {
        let pc = self.code[site].address;
        let before = self.code[from].instruction;
        let link = match before.mnemonic() {
            // Returns lead to too many places. What they reach is found from the call.
            Mnemonic::Rts | Mnemonic::Rti => return true,
            Mnemonic::Jmp | Mnemonic::Jsr | Mnemonic::Brk => Link::Target,
            _ if pc == before.next() => Link::Next,
            _ if is_branch(before) => Link::Target,
            _ => return true,
        };
        // Instructions fetched from a chip are not traced, and may have come between.
        let is_direct =
            link == Link::Next || self.code.is_computed(from) || before.target() == Some(pc);
        if is_direct {
            self.code.link(from, link, site);
        }
        is_direct
    }

    fn add(&mut self, instruction: Instruction, memory: View) -> Option<FormId> {
        let pc = instruction.address;
        self.recognise(pc, memory);
        if !is_translatable(instruction) {
            return None;
        }
        if let Some(site) = self.patched_site(instruction, memory) {
            self.settled[site.index()].sighted = NO_MARK;
            return Some(self.code.add_variant(site, instruction));
        }
        if self.code.is_full_at(pc) {
            return None;
        }
        let snapshot = match &self.snapshot {
            Some((frame, snapshot))
                if *frame == self.frame
                    && snapshot.decode(pc) == instruction
                    && snapshot.is_firmware(pc) == memory.is_firmware(pc) =>
            {
                snapshot.clone()
            }
            _ => self.take_snapshot(memory),
        };
        let site = self.code.add(pc, &snapshot)?;
        self.settled.push(UNSETTLED);
        Some(FormId { site, form: 0 })
    }

    fn take_snapshot(&mut self, memory: View) -> Snapshot {
        let snapshot = Snapshot::of(&memory, self.snapshot.as_ref().map(|last| &last.1));
        self.snapshot = Some((self.frame, snapshot.clone()));
        snapshot
    }

    /// The site of which this is a patched form, judged by how little has changed around it.
    fn patched_site(&self, instruction: Instruction, memory: View) -> Option<SiteId> {
        let pc = instruction.address;
        // Other bytes in a ROM are another bank's.
        if memory.is_firmware(pc) || memory.is_cartridge(pc) {
            return None;
        }
        let likeness = |&id: &SiteId| {
            let site = &self.code[id];
            let alike = site.unchanged_neighbours(&memory, NEIGHBOURHOOD);
            let mut opcodes = site.forms.iter().map(|form| form.instruction.opcode);
            let needed = match opcodes.any(|opcode| opcode == instruction.opcode) {
                true => ALIKE_FOR_OPERAND,
                false => ALIKE_FOR_OPCODE,
            };
            let is_patch = alike >= needed && !site.in_firmware;
            (is_patch && !self.code.is_replaced(id, &memory)).then_some((alike, id))
        };
        let best = self.code.at(pc).iter().filter_map(likeness).max()?;
        Some(best.1)
    }
}
