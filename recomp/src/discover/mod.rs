//! Finding code by analysis: following every way that control can go from what is known.
//!
//! Running into data is the danger. So a branch is not followed where its flag is constant, the
//! bytes after a JSR wait until the callee is seen to return, and every guess must look like code.

mod branches;
mod calls;
mod jumps;
mod patches;
mod plausible;
mod returns;
mod values;

use ferric64_runtime::isa::{Instruction, Mnemonic};
use ferric64_runtime::{Machine, Program, View};

use crate::code::{Code, FormId, Link, Memory, Role, SiteId, Snapshot, is_branch};
use crate::profile::Hints;
pub use branches::can_go;
use calls::Calls;
use jumps::Computed;
use patches::Stores;
use plausible::{Evidence, Judge};
use returns::Outcome;

const IRQ_VECTOR: u16 = 0xFFFE;

/// Memory at the start, with the program showing through any ROM that it was loaded beneath.
struct Loaded<'a> {
    view: View<'a>,
    program: &'a Program,
}

impl Loaded<'_> {
    fn own_byte(&self, address: u16) -> Option<u8> {
        let offset = address.checked_sub(self.program.load_address)?;
        self.program.bytes.get(usize::from(offset)).copied()
    }
}

impl Memory for Loaded<'_> {
    fn byte(&self, address: u16) -> u8 {
        self.own_byte(address).unwrap_or(self.view.byte(address))
    }

    fn is_firmware(&self, address: u16) -> bool {
        self.view.is_firmware(address) && self.own_byte(address & 0xFF00).is_none()
    }
}

/// The code that is known before anything runs: the entry, and the firmware's IRQ handler.
pub fn entries(program: &Program) -> Code {
    let machine = Machine::new(program);
    let view = machine.view();
    let memory = Snapshot::of(&Loaded { view, program }, None);
    let mut code = Code::default();
    let handler = memory
        .is_firmware(IRQ_VECTOR)
        .then(|| memory.word(IRQ_VECTOR));
    let starts = [
        (Some(machine.registers().pc), Role::Start),
        (handler, Role::Irq),
    ];
    for (address, role) in starts {
        if let Some(site) = address.and_then(|address| code.add(address, &memory)) {
            code.give_role(site, role);
        }
    }
    code
}

/// Adds all that can be reached from the code so far. `named` routines are taken to be code.
pub fn extend(code: &mut Code, hints: &Hints, named: &[u16]) {
    let mut search = Search {
        code,
        hints,
        stores: Stores::default(),
        visited: Vec::new(),
        far: Vec::new(),
        doubtful: Vec::new(),
        calls: Calls::default(),
        computed: Computed::default(),
    };
    search.exhaust();
    for &address in hints.code.iter().chain(named) {
        search.take_hint(address);
    }
    search.exhaust();
    patches::share_overlaps(code);
}

struct Search<'a> {
    code: &'a mut Code,
    hints: &'a Hints,
    stores: Stores,
    /// For each site, how many of its forms have been looked at.
    visited: Vec<usize>,
    /// JMPs and JSRs. They wait, since a store may yet show the operand to be a placeholder.
    far: Vec<FormId>,
    /// Ways out of branches that seem never to be taken.
    doubtful: Vec<(FormId, Link)>,
    calls: Calls,
    computed: Computed,
}

impl Search<'_> {
    /// Takes the surest step that is left, until none is.
    fn exhaust(&mut self) {
        loop {
            self.visit_new_forms(self.visited.len());
            if self.stores.mark_patches(self.code, &self.hints.patched) {
                self.visit_new_forms(0);
            } else if !(self.follow_far()
                || self.follow_returns()
                || self.follow_doubtful()
                || self.follow_computed())
            {
                return;
            }
        }
    }

    /// Looks at the sites from `next` on.
    fn visit_new_forms(&mut self, mut next: usize) {
        while next < self.code.len() {
            self.visited.resize(self.code.len(), 0);
            let site = SiteId(next as u32);
            let seen = std::mem::replace(&mut self.visited[next], self.code[site].forms.len());
            for form in self.code.forms_of(site).skip(seen) {
                self.visit(form);
            }
            next += 1;
        }
    }

    fn visit(&mut self, form: FormId) {
        let instruction = self.code[form].instruction;
        self.stores.note(self.code, form);
        if is_branch(instruction) {
            for link in [Link::Next, Link::Target] {
                if branches::can_go(self.code, form, link) {
                    self.follow(form, link);
                } else {
                    self.doubtful.push((form, link));
                }
            }
        } else if instruction.target().is_some() {
            self.far.push(form);
            if instruction.mnemonic() == Mnemonic::Jsr {
                self.calls.add(form);
            }
        } else if instruction.runs_on() {
            self.follow(form, Link::Next);
        }
    }

    /// Links a form to where its own bytes say that it leads, unless a trial run has.
    fn follow(&mut self, from: FormId, link: Link) {
        if self.code[from].linked(link).next().is_some() {
            return;
        }
        let instruction = self.code[from].instruction;
        let (address, evidence) = match (link, instruction.target()) {
            (Link::Target, Some(target)) if self.code.is_patched(from) => (target, Evidence::Guess),
            (Link::Target, Some(target)) => (target, Evidence::Jump),
            _ if instruction.target().is_some() => (instruction.next(), Evidence::Jump),
            _ => (instruction.next(), Evidence::Certain),
        };
        let memory = self.code[from.site].seen_in.clone();
        if let Some(site) = self.reach(address, &memory, evidence) {
            self.code.link(from, link, site);
        } else if self.judge(&memory).accepts(address, evidence) {
            self.go_past(memory.decode(address), &memory);
        }
    }

    /// An instruction that lies across the edge of a bank is interpreted, but leads on all the same.
    fn go_past(&mut self, instruction: Instruction, memory: &Snapshot) {
        let next = instruction.runs_on().then(|| instruction.next());
        for address in instruction.target().into_iter().chain(next) {
            self.enter(address, memory, Role::Tail);
        }
    }

    /// The site that memory holds at an address; a new one, if it looks like code.
    fn reach(&mut self, address: u16, memory: &Snapshot, evidence: Evidence) -> Option<SiteId> {
        if let Some(form) = self.code.find(address, memory) {
            return Some(form.site);
        }
        let is_code = self.judge(memory).accepts(address, evidence);
        is_code.then(|| self.code.add(address, memory))?
    }

    fn judge<'a>(&'a self, memory: &'a Snapshot) -> Judge<'a> {
        Judge {
            code: self.code,
            memory,
            data: &self.hints.data,
        }
    }

    fn follow_far(&mut self) -> bool {
        let far = std::mem::take(&mut self.far);
        for &form in &far {
            self.follow(form, Link::Target);
        }
        !far.is_empty()
    }

    fn follow_doubtful(&mut self) -> bool {
        let (open, shut): (Vec<_>, _) = std::mem::take(&mut self.doubtful)
            .into_iter()
            .partition(|&(form, link)| branches::can_go(self.code, form, link));
        self.doubtful = shut;
        for &(form, link) in &open {
            self.follow(form, link);
        }
        !open.is_empty()
    }

    fn follow_returns(&mut self) -> bool {
        Calls::BATCHES.iter().any(|take| {
            let calls = take(&mut self.calls);
            self.try_calls(calls)
        })
    }

    /// Returns whether any of them leads on.
    fn try_calls(&mut self, calls: Vec<FormId>) -> bool {
        let mut outcomes = returns::Outcomes::default();
        let mut leads_on = false;
        for call in calls {
            let memory = self.code[call.site].seen_in.clone();
            let after = self.code[call].instruction.next();
            let has_run = |form: FormId| self.code[form.site].executed;
            let outcome = match self.code.find(after, &memory).is_some_and(has_run) {
                true => &Outcome::Returns,
                false => outcomes.of_call(self.code, call),
            };
            match outcome {
                Outcome::Returns => {
                    self.follow(call, Link::Next);
                    self.calls.has_returned(call);
                }
                Outcome::SkipsData(data) => {
                    self.enter(data.end(after, &memory), &memory, Role::Tail);
                }
                Outcome::Stays { stops } => {
                    self.calls.hold(call, stops);
                    continue;
                }
            }
            leads_on = true;
        }
        leads_on
    }

    fn enter(&mut self, address: u16, memory: &Snapshot, role: Role) -> Option<SiteId> {
        let site = self.reach(address, memory, Evidence::Guess)?;
        self.code.give_role(site, role);
        Some(site)
    }

    /// A hint has no time of its own, so it is read in the memory of the code nearest to it.
    fn take_hint(&mut self, address: u16) {
        let own = self.code.ids().filter(|&site| !self.code[site].in_firmware);
        let distance = |&site: &SiteId| (self.code[site].address.abs_diff(address), !site.0);
        let Some(nearest) = own.min_by_key(distance) else {
            return;
        };
        let memory = self.code[nearest].seen_in.clone();
        self.reach(address, &memory, Evidence::Certain);
    }
}

/// The address that an instruction names, if it is the whole address or a table's base.
fn named_address(instruction: Instruction) -> Option<u16> {
    use ferric64_runtime::isa::{Access, Mode::*};
    let is_direct = matches!(instruction.mode(), Zp | ZpX | ZpY | Abs | AbsX | AbsY);
    (is_direct && instruction.access() != Access::None).then_some(instruction.operand)
}
