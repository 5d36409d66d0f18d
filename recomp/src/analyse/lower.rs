//! Cuts a routine's instructions into blocks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ferric64_runtime::isa::{Instruction, JMP_CYCLES, LONGEST_INSTRUCTION, Mnemonic};
use ferric64_runtime::native::LONGEST_BLOCK;

use super::partition::{Partition, forced_role};
use super::{Block, BlockId, Branch, Edge, End, Exit, Step, hazards};
use crate::code::{
    Code, Effects, FormId, Link, Regs, SiteId, branch_test, constant_flag, is_branch,
};

/// How many instructions before a branch its comparison is looked for.
const COMPARISON_REACH: usize = 6;

/// The blocks of the routine that starts at `entry`, and the sites that they are made from.
pub fn blocks(code: &Code, partition: &Partition, entry: SiteId) -> (Vec<Block>, BTreeSet<SiteId>) {
    let mut lowering = Lowering {
        code,
        partition,
        entry,
        block_at: BTreeMap::new(),
        waiting: VecDeque::new(),
        promised: 0,
        sites: BTreeSet::new(),
    };
    lowering.shared_block(entry);
    let mut blocks = Vec::new();
    while let Some(start) = lowering.waiting.pop_front() {
        blocks.push(match start {
            Start::Site(site) if code[site].has_patched_opcode() => lowering.switch(site),
            Start::Site(site) => lowering.block(FormId { site, form: 0 }),
            Start::Form(form) => lowering.block(form),
        });
    }
    for index in 0..blocks.len() {
        if let End::Switch(arms) = &blocks[index].end {
            let longest = arms.iter().map(|arm| blocks[arm.1].longest()).max();
            blocks[index].cycles = longest.unwrap_or(0);
        }
    }
    (blocks, lowering.sites)
}

enum Start {
    Site(SiteId),
    /// One value of a patched opcode.
    Form(FormId),
}

struct Lowering<'a> {
    code: &'a Code,
    partition: &'a Partition,
    entry: SiteId,
    block_at: BTreeMap<SiteId, BlockId>,
    waiting: VecDeque<Start>,
    promised: usize,
    sites: BTreeSet<SiteId>,
}

impl Lowering<'_> {
    fn new_block(&mut self, start: Start) -> BlockId {
        self.waiting.push_back(start);
        self.promised += 1;
        self.promised - 1
    }

    fn shared_block(&mut self, site: SiteId) -> BlockId {
        if !self.block_at.contains_key(&site) {
            let block = self.new_block(Start::Site(site));
            self.block_at.insert(site, block);
        }
        self.block_at[&site]
    }

    fn switch(&mut self, site: SiteId) -> Block {
        let code = self.code;
        let arm = |form: FormId| {
            (
                code[form].instruction.opcode,
                self.new_block(Start::Form(form)),
            )
        };
        Block {
            address: code[site].address,
            steps: Vec::new(),
            last: None,
            end: End::Switch(code.forms_of(site).map(arm).collect()),
            cycles: 0,
        }
    }

    fn block(&mut self, first: FormId) -> Block {
        let (mut forms, mut steps, mut cycles) = (vec![first], Vec::new(), 0);
        let (end, last) = loop {
            let form = forms[forms.len() - 1];
            let step = self.step(form);
            cycles += step.instruction.max_cycles();
            if let Some(end) = self.end_of(form, &steps) {
                cycles += match (&end, branch_test(step.instruction)) {
                    (End::Jump(_), Some(_)) => JMP_CYCLES - step.instruction.max_cycles(),
                    (End::Computed, Some(_)) => 2,
                    _ => 0,
                };
                break (end, Some(step));
            }
            let has_room = cycles + LONGEST_INSTRUCTION <= LONGEST_BLOCK;
            let goes_on = has_room && !hazards::ends_block(&step);
            steps.push(step);
            match self.private_successor(form) {
                Some(site) if goes_on => forms.push(FormId { site, form: 0 }),
                _ => break (End::RunsOn(self.edge(form, Link::Next)), None),
            }
        };
        if let End::Branch(branch) = end {
            forms.extend(branch.jumps.into_iter().flatten());
        }
        for (index, step) in steps.iter_mut().enumerate() {
            let later = forms[index + 1..].iter();
            let mut later = later.flat_map(|form| self.code[form.site].fixed_bytes());
            let is_last = index + 1 == forms.len();
            step.may_disturb = !is_last && hazards::may_disturb(step, (&mut later).map(|b| b.0));
        }
        self.sites.extend(forms.iter().map(|form| form.site));
        Block {
            address: self.code[first.site].address,
            steps,
            last,
            end,
            cycles,
        }
    }

    fn step(&self, form: FormId) -> Step {
        let code = self.code;
        let mut step = Step {
            instruction: code[form].instruction,
            is_patched: code.is_patched(form),
            may_disturb: false,
            targets: Vec::new(),
        };
        let is_call = step.instruction.mnemonic() == Mnemonic::Jsr;
        if is_call && hazards::is_near_stack(&step) {
            step.is_patched = true;
        } else if is_call || code.is_computed(form) {
            let links = code[form].links.iter();
            let links = links.filter(|link| !is_call || link.0 == Link::Target);
            let routines = links.filter_map(|link| self.partition.sole_routine(code, link.1));
            step.targets = BTreeSet::from_iter(routines).into_iter().collect();
        }
        step
    }

    /// The next instruction, if it can be part of the same block.
    fn private_successor(&self, form: FormId) -> Option<SiteId> {
        let next = self.code[form].linked(Link::Next).next()?;
        let site = &self.code[next];
        let is_private =
            site.sources.len() == 1 && !site.has_patched_opcode() && !self.partition.is_entry(next);
        (is_private || self.is_copied(form, Link::Next, next)).then_some(next)
    }

    /// How a block ends, if this instruction changes the flow. `before` are its other steps.
    fn end_of(&mut self, form: FormId, before: &[Step]) -> Option<End> {
        let instruction = self.code[form].instruction;
        match instruction.mnemonic() {
            Mnemonic::Jsr => None,
            Mnemonic::Rts | Mnemonic::Rti => Some(End::Return),
            Mnemonic::Jmp if self.can_be_jump(form) => {
                Some(End::Jump(self.edge(form, Link::Target)))
            }
            Mnemonic::Jmp => Some(End::Computed),
            _ if self.code.is_computed(form) => Some(End::Computed),
            _ => {
                let (flag, taken_if) = branch_test(instruction)?;
                if known_flag(before, flag) == Some(taken_if) && self.can_be_jump(form) {
                    return Some(End::Jump(self.edge(form, Link::Target)));
                }
                let ways = [(Link::Next, !taken_if), (Link::Target, taken_if)];
                let ways =
                    ways.map(
                        |(link, value)| match self.jump_after(form, link, flag, value) {
                            Some(jump) => (self.edge(jump, Link::Target), Some(jump)),
                            None => (self.edge(form, link), None),
                        },
                    );
                Some(End::Branch(Branch {
                    flag,
                    taken_if,
                    compares: self.follows_comparison(form, flag),
                    penalty: 1 + u8::from(crosses_page(instruction)),
                    edges: ways.map(|way| way.0),
                    jumps: ways.map(|way| way.1),
                }))
            }
        }
    }

    /// Whether a JMP, or a branch that is sure to be taken, can be an [`End::Jump`].
    fn can_be_jump(&self, form: FormId) -> bool {
        let instruction = self.code[form].instruction;
        let takes_longer = is_branch(instruction) && crosses_page(instruction);
        !takes_longer
            && !self.code.is_computed(form)
            && !matches!(self.exit(form, Link::Target), Some(Exit::Address(_)))
    }

    /// The jump that this way out of a branch leads straight to, while `flag` has `value`.
    fn jump_after(&self, branch: FormId, link: Link, flag: Regs, value: bool) -> Option<FormId> {
        let site = self.code[branch].linked(link).next()?;
        let form = FormId { site, form: 0 };
        let is_sure_branch = branch_test(self.code[form].instruction) == Some((flag, value))
            && self.is_plain(site)
            && self.code[site].sources.len() == 1
            && self.can_be_jump(form);
        (is_sure_branch || self.is_lone_jump(site)).then_some(form)
    }

    fn is_plain(&self, site: SiteId) -> bool {
        !self.partition.is_entry(site) && !self.code[site].has_patched_opcode()
    }

    /// A JMP that leads to another is kept, so that a ring of them is a loop.
    fn is_lone_jump(&self, site: SiteId) -> bool {
        let is_jump =
            |site: SiteId| self.code[site].forms[0].instruction.mnemonic() == Mnemonic::Jmp;
        let form = FormId { site, form: 0 };
        is_jump(site)
            && self.is_plain(site)
            && self.can_be_jump(form)
            && !self.code[form].linked(Link::Target).any(is_jump)
    }

    /// An RTS or a JMP reads better written out again than jumped to.
    fn is_copied(&self, from: FormId, link: Link, to: SiteId) -> bool {
        self.partition.copies_return(self.code, from, link, to) || self.is_lone_jump(to)
    }

    /// Where this link goes, if it leaves the routine.
    fn exit(&self, from: FormId, link: Link) -> Option<Exit> {
        let (code, partition) = (self.code, self.partition);
        let instruction = code[from].instruction;
        let target = instruction.target().filter(|_| link == Link::Target);
        let by_address = Exit::Address(target.unwrap_or(instruction.next()));
        let Some(to) = code[from].linked(link).next() else {
            return Some(by_address);
        };
        let is_own_entry = to == self.entry && forced_role(code, from, link, to).is_none();
        let leaves = partition.is_entry(to)
            && !is_own_entry
            && !partition.copies_return(code, from, link, to);
        leaves.then(|| {
            partition
                .sole_routine(code, to)
                .map_or(by_address, Exit::Routine)
        })
    }

    fn edge(&mut self, from: FormId, link: Link) -> Edge {
        match (self.exit(from, link), self.code[from].linked(link).next()) {
            (Some(exit), _) => Edge::Leave(exit),
            (_, Some(to)) if self.is_copied(from, link, to) => {
                Edge::Local(self.new_block(Start::Site(to)))
            }
            (_, to) => Edge::Local(self.shared_block(to.expect("a local edge has a link"))),
        }
    }

    fn follows_comparison(&self, branch: FormId, flag: Regs) -> bool {
        let previous = |form: &FormId| match self.code[form.site].sources[..] {
            [(_, only)] => Some(only),
            _ => None,
        };
        let earlier = std::iter::successors(previous(&branch), previous).take(COMPARISON_REACH);
        let mut earlier = earlier.map(|form| self.code[form].instruction);
        let setter = earlier.find(|&instruction| {
            instruction.mnemonic() == Mnemonic::Jsr || Effects::of(instruction).writes.meets(flag)
        });
        let mnemonic = setter.map(|instruction| instruction.mnemonic());
        matches!(
            mnemonic,
            Some(Mnemonic::Cmp | Mnemonic::Cpx | Mnemonic::Cpy)
        )
    }
}

/// The value that these steps always leave in a flag.
fn known_flag(steps: &[Step], flag: Regs) -> Option<bool> {
    let sets = |step: &&Step| Effects::of(step.instruction).writes.meets(flag);
    let setter = steps.iter().rfind(sets).filter(|step| !step.is_patched)?;
    constant_flag(setter.instruction, flag)
}

fn crosses_page(branch: Instruction) -> bool {
    branch
        .target()
        .is_some_and(|target| target >> 8 != branch.next() >> 8)
}
