//! Cuts a routine's instructions into blocks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ferric64_runtime::isa::{LONGEST_INSTRUCTION, Mnemonic};
use ferric64_runtime::native::LONGEST_BLOCK;

use super::partition::{Partition, forced_role};
use super::{Block, BlockId, Edge, End, Exit, Step, hazards};
use crate::code::{Code, FormId, Link, SiteId, is_branch};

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
            end: End::Switch(code.forms_of(site).map(arm).collect()),
        }
    }

    fn block(&mut self, first: FormId) -> Block {
        let (mut form, mut steps, mut cycles) = (first, Vec::new(), 0);
        let end = loop {
            self.sites.insert(form.site);
            steps.push(self.step(form));
            cycles += self.code[form].instruction.max_cycles();
            if let Some(end) = self.end_of(form) {
                break end;
            }
            match self.private_successor(form) {
                Some(site) if cycles + LONGEST_INSTRUCTION <= LONGEST_BLOCK => {
                    form = FormId { site, form: 0 }
                }
                _ => break End::RunsOn(self.edge(form, Link::Next)),
            }
        };
        Block {
            address: self.code[first.site].address,
            steps,
            end,
        }
    }

    fn step(&self, form: FormId) -> Step {
        let code = self.code;
        let mut step = Step {
            site: form.site,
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
        let is_copied = self
            .partition
            .copies_return(self.code, form, Link::Next, next);
        (is_private || is_copied).then_some(next)
    }

    /// How a block ends, if this instruction has to end it.
    fn end_of(&mut self, form: FormId) -> Option<End> {
        let instruction = self.code[form].instruction;
        Some(match instruction.mnemonic() {
            _ if hazards::is_interpreted(instruction) => {
                End::Interpreted(instruction.runs_on().then(|| self.edge(form, Link::Next)))
            }
            Mnemonic::Jsr => End::Call(self.edge(form, Link::Next)),
            Mnemonic::Cli | Mnemonic::Plp => End::Unmask(self.edge(form, Link::Next)),
            Mnemonic::Rts | Mnemonic::Rti => End::Return,
            _ if self.code.is_computed(form) => End::Computed,
            Mnemonic::Jmp => End::Jump(self.edge(form, Link::Target)),
            _ if is_branch(instruction) => {
                End::Branch([Link::Next, Link::Target].map(|link| self.edge(form, link)))
            }
            _ => return None,
        })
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
            (_, Some(to)) if self.partition.copies_return(self.code, from, link, to) => {
                Edge::Local(self.new_block(Start::Site(to)))
            }
            (_, to) => Edge::Local(self.shared_block(to.expect("a local edge has a link"))),
        }
    }
}
