//! Lifts one function.

use std::collections::BTreeMap;

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};

use super::outline::{Onward, way_to_return};
use super::stack::{Depths, RETURN_ADDRESS, UNKNOWN_WRITES, pushed_by};
use super::ways::{Way, Ways};
use super::{Outline, Whole};
use crate::code::{FormId, SiteId};
use crate::ir::{
    Block, BlockId, CpuOp, Edge, Exit, Function, FunctionId, Inst, Op, Passed, Place, Slot, Target,
    Transfer, Ty, Value, Values,
};
use crate::meaning::{self, Machine};

const IRQ_VECTOR: u16 = 0xFFFE;

/// What a block that has been promised is to hold.
enum Task {
    Site(SiteId),
    /// One value of a patched opcode.
    Form(FormId),
    /// A way on from an instruction, to the address that this value holds.
    Follow(FormId, Way, Value),
    /// One callee of a JSR.
    Call(FormId, Target),
    /// One way on from a computed jump.
    Leave(Target),
}

pub struct Builder<'a> {
    whole: &'a Whole<'a>,
    id: FunctionId,
    outline: &'a Outline,
    depths: &'a Depths,
    function: Function,
    /// How many ways lead to each site.
    ways_in: BTreeMap<SiteId, usize>,
    block_at: BTreeMap<SiteId, BlockId>,
    tasks: Vec<(BlockId, Option<i16>, Task)>,
    /// The block in hand: its instructions, what each slot holds, and what is on the stack.
    insts: Vec<Inst>,
    held: Passed,
    depth: Option<i16>,
    site: SiteId,
}

impl<'a> Builder<'a> {
    pub fn build(whole: &'a Whole<'a>, id: FunctionId, depths: &'a Depths) -> Function {
        let (code, outline) = (whole.code, &whole.outlines.all[id]);
        let mut ways_in = BTreeMap::from([(outline.entry, 1)]);
        for form in outline.sites.iter().flat_map(|&site| code.forms_of(site)) {
            for &site in Ways::of(code, form).onward().flat_map(Way::sites) {
                *ways_in.entry(site).or_insert(0) += 1;
                if let Onward::Through(_, next) = whole.outlines.onward(id, site) {
                    *ways_in.entry(next).or_insert(0) += 1;
                }
            }
        }
        let mut values = Values::default();
        let slots = Slot::REGISTERS
            .into_iter()
            .chain(whole.scratch_of(id).map(Slot::Scratch));
        let held = Passed::from_iter(slots.map(|slot| (slot, values.given(slot.ty()))));
        let mut this = Builder {
            whole,
            id,
            outline,
            depths,
            function: Function {
                values,
                blocks: Vec::new(),
                results: Slot::REGISTERS.into(),
                implied: BTreeMap::new(),
            },
            ways_in,
            block_at: BTreeMap::new(),
            tasks: Vec::new(),
            insts: Vec::new(),
            held,
            depth: Some(0),
            site: outline.entry,
        };
        this.add_block(outline.address, this.held.clone());
        this.function.blocks[0].exit = Exit::Jump(this.shared_edge(outline.entry));
        while let Some((block, depth, task)) = this.tasks.pop() {
            (this.held, this.depth) = (this.function.blocks[block].params.clone(), depth);
            this.function.blocks[block].exit = this.carry_out(task);
            this.function.blocks[block].insts = std::mem::take(&mut this.insts);
        }
        this.function
    }

    fn add_block(&mut self, address: u16, params: Passed) -> BlockId {
        self.function.blocks.push(Block {
            address,
            params,
            insts: Vec::new(),
            exit: Exit::Return(Passed::new()),
        });
        self.function.blocks.len() - 1
    }

    fn edge(&mut self, address: u16, task: Task) -> Edge {
        let values = &mut self.function.values;
        let params = self
            .held
            .keys()
            .map(|&slot| (slot, values.given(slot.ty())));
        let params = params.collect();
        let to = self.add_block(address, params);
        self.tasks.push((to, self.depth, task));
        let args = self.held.clone();
        Edge { to, args }
    }

    fn shared_edge(&mut self, site: SiteId) -> Edge {
        if let Some(&to) = self.block_at.get(&site) {
            let args = self.held.clone();
            return Edge { to, args };
        }
        if self.depths.get(&site).is_some_and(|all| all.len() > 1) && self.outline.habits.juggles {
            self.depth = None;
        }
        let edge = self.edge(self.whole.code[site].address, Task::Site(site));
        self.block_at.insert(site, edge.to);
        edge
    }

    fn carry_out(&mut self, mut task: Task) -> Exit {
        loop {
            let next = match task {
                Task::Site(site) => self.enter(site),
                Task::Form(form) => self.execute(form),
                Task::Follow(from, way, address) => self.follow(from, way, address),
                Task::Call(from, callee) => self.call(from, callee),
                Task::Leave(to) => Err(self.leave(to)),
            };
            match next {
                Ok(next) => task = next,
                Err(exit) => return exit,
            }
        }
    }

    fn enter(&mut self, site: SiteId) -> Result<Task, Exit> {
        let code = self.whole.code;
        match self.whole.outlines.onward(self.id, site) {
            Onward::Own(_) => {}
            Onward::Return => return Err(self.finish()),
            Onward::Jump(other) => return Ok(Task::Leave(Target::Function(other))),
            Onward::Through(other, next) => {
                let written = &self.whole.outlines.all[other].habits.writes;
                self.add_call(Target::Function(other), written.iter().copied().collect());
                return Err(Exit::Jump(self.shared_edge(next)));
            }
        }
        self.site = site;
        let forms = Vec::from_iter(code.forms_of(site));
        if let [only] = forms[..] {
            return Ok(Task::Form(only));
        }
        let address = code[site].address;
        let opcode = self.load(Place::Fixed(address));
        let keys = forms
            .iter()
            .map(|&form| code[form].instruction.opcode.into());
        let keys = keys.take(forms.len() - 1).collect();
        let edges = forms
            .into_iter()
            .map(|form| self.edge(address, Task::Form(form)));
        Err(Exit::Switch(opcode, keys, edges.collect()))
    }

    fn execute(&mut self, form: FormId) -> Result<Task, Exit> {
        let instruction = self.whole.code[form].instruction;
        self.site = form.site;
        // A BRK pushes every flag. Left to the 6502, it keeps none of them alive in the port.
        if instruction.mnemonic() == Mnemonic::Brk && form.site != self.outline.entry {
            let own = self.function.values.constant(Ty::Word, instruction.address);
            return Err(Exit::Leave(self.transfer(Target::Address(own))));
        }
        let after = self.depth.zip(pushed_by(instruction.mnemonic()));
        meaning::execute(self, instruction);
        if let mnemonic @ (Mnemonic::Sei | Mnemonic::Cli) = instruction.mnemonic() {
            let gate = CpuOp::Gate {
                masks: mnemonic == Mnemonic::Sei,
            };
            *self.insts.last_mut().expect("it has set the mask") = Inst::Cpu(gate, None, None);
        }
        self.depth = after.map(|(before, change)| before + change);
        let next = self.function.values.constant(Ty::Word, instruction.next());
        match Ways::of(self.whole.code, form) {
            Ways::On(way) => Ok(Task::Follow(form, way, next)),
            Ways::Jump(way) => Ok(Task::Follow(form, way, self.destination(instruction))),
            Ways::Branch(ways) => {
                let addresses = [self.destination(instruction), next];
                let ways = ways.into_iter().zip(addresses);
                let tasks = ways.filter_map(|(way, to)| Some(Task::Follow(form, way?, to)));
                self.branch(instruction, tasks.collect())
            }
            Ways::Call(callee, _) => {
                let address = self.destination(instruction);
                let outlines = self.whole.outlines;
                let call = |site| Task::Call(form, Target::Function(outlines.starting_at(site)));
                match callee {
                    Way::To(site) => Ok(call(site)),
                    Way::Unknown => Ok(Task::Call(form, Target::Address(address))),
                    Way::Among(sites) => {
                        let stray = Task::Call(form, Target::Stray(address));
                        Err(self.switch(address, &sites, call, stray))
                    }
                }
            }
            Ways::Rts(_) if self.depth == Some(0) => Err(self.finish()),
            Ways::Rts(cases) if self.depth == Some(RETURN_ADDRESS) && !cases.is_empty() => {
                let bytes = [(); 2].map(|()| self.cpu(CpuOp::Pull, None).expect("it has a result"));
                let pushed = self.function.values.op(Op::Word, &bytes);
                let address = self.function.values.by(Op::Add, pushed, 1);
                let outlines = self.whole.outlines;
                let case = |site| Task::Leave(Target::Function(outlines.starting_at(site)));
                self.depth = Some(0);
                Err(self.switch(address, &cases, case, Task::Leave(Target::Stray(address))))
            }
            Ways::Rts(_) => {
                let dropped = self
                    .depth
                    .filter(|depth| *depth < 0 && depth % RETURN_ADDRESS == 0);
                let ended = dropped.map(|n| self.whole.ended_with(self.id, -n / RETURN_ADDRESS));
                Err(Exit::Leave(self.transfer(Target::Rts(ended))))
            }
            Ways::Rti => Err(Exit::Leave(self.transfer(Target::Rti))),
        }
    }

    fn destination(&mut self, instruction: Instruction) -> Value {
        let through_vector = Instruction {
            opcode: 0x6C,
            operand: IRQ_VECTOR,
            ..instruction
        };
        match instruction.mnemonic() {
            Mnemonic::Brk => meaning::destination(self, through_vector),
            _ => meaning::destination(self, instruction),
        }
    }

    /// `ways` are those that the branch can take, with the taken one first.
    fn branch(&mut self, instruction: Instruction, ways: Vec<Task>) -> Result<Task, Exit> {
        let [taken, passed] = match <[Task; 2]>::try_from(ways) {
            Ok(both) => both,
            Err(mut only) => return only.pop().ok_or_else(|| self.finish()),
        };
        let (flag, taken_if) = meaning::branch_test(instruction).expect("it is a branch");
        let target = instruction.target().expect("it is a branch");
        let mut edges = [
            self.edge(target, taken),
            self.edge(instruction.next(), passed),
        ];
        if !taken_if {
            edges.reverse();
        }
        Err(Exit::Branch(self.held[&flag], edges))
    }

    fn switch(
        &mut self,
        address: Value,
        sites: &[SiteId],
        task: impl Fn(SiteId) -> Task,
        stray: Task,
    ) -> Exit {
        let code = self.whole.code;
        let keys = Vec::from_iter(sites.iter().map(|&site| code[site].address));
        let arms = sites.iter().map(|&site| (code[site].address, task(site)));
        let arms = arms.chain([(u16::MAX, stray)]);
        let edges = arms.map(|(at, task)| self.edge(at, task)).collect();
        Exit::Switch(address, keys, edges)
    }

    fn follow(&mut self, from: FormId, way: Way, address: Value) -> Result<Task, Exit> {
        let site = match way {
            Way::To(site) => site,
            Way::Unknown => return Ok(Task::Leave(Target::Address(address))),
            Way::Among(sites) => {
                let arm = |site| Task::Follow(from, Way::To(site), address);
                return Err(self.switch(address, &sites, arm, Task::Leave(Target::Stray(address))));
            }
        };
        // The callees of a table all come back to one place.
        let code = self.whole.code;
        let is_after_table = matches!(Ways::of(code, from), Ways::Call(Way::Among(_), _));
        let is_copied = self.ways_in[&site] == 1
            || way_to_return(code, site).is_some()
            || !self.outline.sites.contains(&site);
        match is_copied && !is_after_table {
            true => Ok(Task::Site(site)),
            false => Err(Exit::Jump(self.shared_edge(site))),
        }
    }

    fn call(&mut self, from: FormId, callee: Target) -> Result<Task, Exit> {
        let code = self.whole.code;
        let after = code[from].instruction.next();
        let Ways::Call(callees, next) = Ways::of(code, from) else {
            unreachable!("it is a JSR");
        };
        let Some(next) = next else {
            if self.outline.habits.juggles {
                for byte in after.wrapping_sub(1).to_be_bytes() {
                    let byte = self.function.values.constant(Ty::Byte, byte.into());
                    self.cpu(CpuOp::Push, Some(byte));
                }
            }
            return Err(Exit::Leave(self.transfer(callee)));
        };
        let outlines = self.whole.outlines;
        let writes_of = |id: FunctionId| outlines.all[id].habits.writes.iter().copied();
        let known = callees
            .sites()
            .iter()
            .map(|&site| outlines.starting_at(site));
        let written = match callee {
            Target::Function(id) => Vec::from_iter(writes_of(id)),
            Target::Stray(_) => known.flat_map(writes_of).collect(),
            _ => UNKNOWN_WRITES.to_vec(),
        };
        self.add_call(callee, written);
        let after = self.function.values.constant(Ty::Word, after);
        Ok(Task::Follow(from, next, after))
    }

    fn add_call(&mut self, callee: Target, mut written: Vec<Slot>) {
        let is_own =
            matches!(callee, Target::Function(id) if !self.whole.outlines.all[id].in_firmware);
        written.retain(|&slot| is_own || slot != Slot::Decimal);
        let transfer = self.transfer(callee);
        let values = &mut self.function.values;
        let results = written
            .into_iter()
            .map(|slot| (slot, values.given(slot.ty())));
        let results = Passed::from_iter(results);
        self.held.extend(&results);
        self.insts.push(Inst::Call(transfer, results));
    }

    /// A jump out of the function is a call and a return, where the stack allows that.
    fn leave(&mut self, to: Target) -> Exit {
        let own = &self.outline.habits;
        let written = match to {
            Target::Function(id) => Some(&self.whole.outlines.all[id].habits)
                .filter(|habits| !habits.stands_apart && self.depth == Some(0)),
            Target::Stray(_) => Some(own).filter(|habits| !habits.stands_apart),
            _ => None,
        };
        match written {
            Some(habits) => {
                self.add_call(to, habits.writes.iter().copied().collect());
                self.finish()
            }
            None => Exit::Leave(self.transfer(to)),
        }
    }

    fn registers(&self) -> Passed {
        Slot::REGISTERS.map(|slot| (slot, self.held[&slot])).into()
    }

    fn finish(&self) -> Exit {
        Exit::Return(self.registers())
    }

    fn transfer(&mut self, to: Target) -> Transfer {
        let mut args = self.registers();
        if let Target::Function(id) = to {
            for byte in self.whole.scratch_of(id) {
                args.insert(Slot::Scratch(byte), self.load(Place::Fixed(byte.into())));
            }
        }
        Transfer { to, args }
    }

    fn local_for(&self, place: Place) -> Option<Slot> {
        let Place::Fixed(address) = place else {
            return None;
        };
        let slot = Slot::Scratch(address.try_into().ok()?);
        self.held.contains_key(&slot).then_some(slot)
    }

    /// The bytes that are pushed to locals.
    fn pushed(&self) -> u8 {
        let slots = self.held.keys();
        slots.filter(|slot| matches!(slot, Slot::Pushed(_))).count() as u8
    }
}

impl Machine for Builder<'_> {
    fn values(&mut self) -> &mut Values {
        &mut self.function.values
    }

    fn get(&mut self, slot: Slot) -> Value {
        self.held[&slot]
    }

    fn set(&mut self, slot: Slot, value: Value) {
        self.held.insert(slot, value);
    }

    fn load(&mut self, place: Place) -> Value {
        if let Some(slot) = self.local_for(place) {
            return self.get(slot);
        }
        let value = self.function.values.loaded(place);
        self.insts.push(Inst::Load(value, place));
        value
    }

    fn store(&mut self, place: Place, value: Value) {
        match self.local_for(place) {
            Some(slot) => self.set(slot, value),
            None => self.insts.push(Inst::Store(place, value)),
        }
    }

    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value> {
        match (op, operand) {
            _ if self.outline.habits.juggles => {}
            (CpuOp::Push, Some(value)) => {
                return self.held.insert(Slot::Pushed(self.pushed()), value);
            }
            (CpuOp::Pull, _) => return self.held.remove(&Slot::Pushed(self.pushed() - 1)),
            _ => {}
        }
        let result = op.result().map(|ty| self.function.values.given(ty));
        self.insts.push(Inst::Cpu(op, operand, result));
        result
    }

    fn operand(&mut self, instruction: Instruction) -> Value {
        let site = &self.whole.code[self.site];
        let is_own = site
            .forms
            .iter()
            .any(|form| form.instruction == instruction);
        if is_own && site.has_patched_operand(instruction) {
            let addresses = (1..instruction.size()).map(|n| instruction.address.wrapping_add(n));
            let bytes = Vec::from_iter(addresses.map(|at| self.load(Place::Fixed(at))));
            return match bytes[..] {
                [byte] => byte,
                _ => self.function.values.op(Op::Word, &bytes),
            };
        }
        let can_be_named = instruction.mode() == Mode::Imm && !self.outline.in_firmware;
        let name =
            can_be_named.then(|| self.whole.facts.constant(self.outline.address, instruction));
        let values = &mut self.function.values;
        match (name.flatten(), instruction.size()) {
            (Some(name), _) => values.named(instruction.operand as u8, name),
            (_, 3) => values.constant(Ty::Word, instruction.operand),
            _ => values.constant(Ty::Byte, instruction.operand),
        }
    }
}
