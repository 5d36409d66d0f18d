//! A routine as a function: its regions, and the ways from block to block.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use ferric64_runtime::isa::{Mnemonic, Mode};
use ferric64_runtime::native::hardware::{VIC_CONTROL_1, VIC_RASTER};

use super::accesses::Execution;
use super::registers::Path;
use super::text::{Line, print};
use super::{Handle, Subject};
use crate::analyse::{Block, BlockId, Edge, End, Exit, Region, Routine, RoutineId, Step};
use crate::code::{Effects, Regs, bank_window, is_branch};
use crate::meaning::{Op, Phase, Place, Slot, Substitution, Ty, Value, Values, branch_test};

/// The cycle of a JSR's second push.
const PUSH_CYCLE: u8 = 4;
const RASTER_HIGH: u16 = VIC_CONTROL_1.0;
const RASTER: u16 = VIC_RASTER.0;

pub fn function(subject: &Subject, handles: &[Handle], id: RoutineId) -> String {
    let routine = &subject.routines[id];
    let heads = routine.regions.iter().map(Region::head);
    let mut writer = Writer {
        subject,
        handles,
        routine,
        labels: labels(&routine.blocks),
        numbers: heads.zip(handles[id].first_region..).collect(),
        region: &routine.regions[0],
        values: Values::default(),
        reached: BTreeSet::new(),
        uses_switch: false,
    };
    let regions = writer.regions(0..routine.regions.len(), &routine.loops, 2);
    let changes_time = regions.contains(" t += ") || regions.contains(" t = ");
    let t = if changes_time { "mut t" } else { "t" };
    let switch = if writer.uses_switch { ", 'switch" } else { "" };
    let depth_test = match routine.leads_on() {
        true => format!(
            "    if m.is_too_deep() {{\n        return Exit::entering(t, at, {});\n    }}\n",
            handles[id].first_region
        ),
        false => String::new(),
    };
    format!(
        "/// `${:04X}`\npub fn {}(m: &mut C64, {t}: Tick, mut at: RegionId) -> Exit {{\n{depth_test}    \
         regions! {{ m, t, at{switch};\n{regions}    }}\n}}\n",
        routine.address, subject.titles[id]
    )
}

/// Copies of an RTS, and the forms of a patched opcode, share an address.
fn labels(blocks: &[Block]) -> Vec<String> {
    let mut counts = BTreeMap::<u16, usize>::new();
    let label = |block: &Block| {
        let (address, count) = (block.address, counts.entry(block.address).or_default());
        *count += 1;
        match *count {
            1 => format!("'at_{address:04x}"),
            count => format!("'at_{address:04x}_{count}"),
        }
    };
    blocks.iter().map(label).collect()
}

/// Whether the KERNAL or BASIC may be at an address.
fn may_be_firmware(address: u16) -> bool {
    matches!(bank_window(address), Some(0xA000 | 0xE000))
}

struct Writer<'a> {
    subject: &'a Subject<'a>,
    handles: &'a [Handle],
    routine: &'a Routine,
    labels: Vec<String>,
    /// The number of the region that each head starts.
    numbers: BTreeMap<BlockId, usize>,
    region: &'a Region,
    values: Values,
    /// The region's joins, and its head, if there is a jump to them.
    reached: BTreeSet<BlockId>,
    uses_switch: bool,
}

impl<'a> Writer<'a> {
    /// The regions at these positions, `depth` steps from the margin. Takes the loops among them,
    /// and any that come later.
    fn regions(
        &mut self,
        mut positions: Range<usize>,
        mut loops: &[Range<usize>],
        depth: usize,
    ) -> String {
        let mut text = String::new();
        while let Some(position) = positions.next() {
            let region = &self.routine.regions[position];
            loops = &loops[loops.partition_point(|round| round.start < position)..];
            let Some(round) = loops.first().filter(|round| round.start == position) else {
                text += &self.region(region, depth);
                continue;
            };
            positions.start = round.end;
            let (head, margin) = (region.head(), "    ".repeat(depth));
            let (first, label) = (self.numbers[&head], &self.labels[head]);
            let last = first + round.len() - 1;
            let again = self.loop_label(head);
            text +=
                &format!("{margin}{first}..={last} {label}: {{ regions! {{ m, t, at, {again};\n");
            text += &self.regions(round.clone(), &loops[1..], depth + 1);
            text += &format!("{margin}}}}}\n");
        }
        text
    }

    fn loop_label(&self, head: BlockId) -> String {
        self.labels[head].replacen("at", "again", 1)
    }

    fn region(&mut self, region: &'a Region, depth: usize) -> String {
        (self.region, self.values) = (region, Values::default());
        self.values.phase = Phase::Plain;
        self.reached.clear();
        let head = region.head();
        let mut lines = self.tree(head);
        for &join in &region.blocks[1..] {
            if self.reached.contains(&join) {
                lines = vec![Line::plain(format!("{}:", self.labels[join])).around(lines)];
                lines.extend(self.tree(join));
            }
        }
        if self.reached.contains(&head) {
            lines = vec![Line::plain("'round: loop").around(lines)];
        }
        if region.is_binary {
            let exit = Path::default().stop_at(&mut self.values, self.routine.blocks[head].address);
            lines.insert(0, Line::plain("if m.decimal()").around(exit));
        }
        let title = Line::plain(format!("{} {}:", self.numbers[&head], self.labels[head]));
        print(vec![title.around(lines)], &self.values, depth)
    }

    /// A block that finds the registers in the machine, and those that only it leads to.
    fn tree(&mut self, id: BlockId) -> Vec<Line> {
        let mut path = Path::default();
        if self.region.is_binary {
            path.assume(Slot::Decimal, self.values.flag(false));
        }
        self.block(path, id)
    }

    fn block(&mut self, mut path: Path, id: BlockId) -> Vec<Line> {
        let block = &self.routine.blocks[id];
        let Some((last, earlier)) = block.steps.split_last() else {
            return self.switch(path, block);
        };
        for index in 0..earlier.len() {
            self.execute(&mut path, id, index);
        }
        if !matches!(block.end, End::RunsOn(_) | End::Unmask(_)) {
            self.list(&mut path, last);
        }
        let address = last.instruction.address;
        match block.end {
            End::RunsOn(edge) => {
                self.execute(&mut path, id, earlier.len());
                self.edge(path, block, edge)
            }
            End::Unmask(edge) => {
                path.write_back(&mut self.values, Regs::all());
                let test = Line::plain(format!("if m.must_not_unmask({})", path.time(0)));
                let exit = path.stop_at(&mut self.values, address);
                path.lines.push(test.around(exit));
                self.execute(&mut path, id, earlier.len());
                self.edge(path, block, edge)
            }
            End::Jump(edge) => {
                self.guard_jump(&mut path, last);
                path.elapsed += last.cycles(false);
                self.edge(path, block, edge)
            }
            End::Branch(edges) => self.branch(path, last, |this, path, taken| {
                let mut path = path;
                path.elapsed += last.cycles(taken);
                this.edge(path, block, edges[usize::from(taken)])
            }),
            End::Call(edge) => {
                self.call(&mut path, last);
                // The callee may have left anything in the registers.
                let mut lines = path.lines;
                lines.extend(self.edge(Path::default(), block, edge));
                lines
            }
            End::Return if last.instruction.mnemonic() == Mnemonic::Rts => {
                let exit = format!("m.rts({})", path.time(last.cycles(false)));
                self.leave(path, &exit, &[])
            }
            End::Return => {
                let exit = format!("m.rti({}, 0x{address:04X})", path.time(0));
                self.leave(path, &exit, &[])
            }
            End::Computed if is_branch(last.instruction) => {
                self.branch(path, last, |this, path, taken| {
                    this.patched_branch(path, last, taken)
                })
            }
            End::Computed => self.computed_jump(path, last),
            End::Interpreted(_) | End::Switch(_) => {
                let exit = format!("Exit::at({}, 0x{address:04X})", path.time(0));
                self.leave(path, &exit, &[])
            }
        }
    }

    fn list(&self, path: &mut Path, step: &Step) {
        if self.subject.listing {
            let (instruction, remark) = (
                step.instruction,
                if step.is_patched { " (patched)" } else { "" },
            );
            let comment = format!("// ${:04X}  {instruction}{remark}", instruction.address);
            path.lines.push(Line::plain(comment));
        }
    }

    fn execute(&mut self, path: &mut Path, id: BlockId, index: usize) {
        let (region, steps) = (self.region, &self.routine.blocks[id].steps);
        let later = steps[index + 1..].iter();
        let mut unsettled: Regs = later
            .map(|step| Effects::of(step.instruction).writes)
            .collect();
        unsettled |= region.flags[&id].set_after_end;
        // What the next round of a loop sets anyway is only wanted on the way out.
        let mut edges = region
            .blocks
            .iter()
            .flat_map(|&id| self.routine.blocks[id].edges());
        if edges.any(|edge| edge.block() == Some(region.head())) {
            unsettled |= !region.flags[&region.head()].live;
        }
        self.list(path, &steps[index]);
        Execution::new(&mut self.values, path, &steps[index]).run(!unsettled);
    }

    fn leave(&mut self, mut path: Path, exit: &str, operands: &[Value]) -> Vec<Line> {
        path.write_back(&mut self.values, Regs::all());
        path.lines
            .push(Line::new(format!("return {exit};"), operands));
        path.lines
    }

    fn switch(&mut self, mut path: Path, block: &Block) -> Vec<Line> {
        let End::Switch(arms) = &block.end else {
            unreachable!("only a patched opcode has no step")
        };
        let any_form = &self.routine.blocks[arms[0].1].steps[0];
        let opcode = Execution::new(&mut self.values, &mut path, any_form).code_byte(0);
        for &(known, arm) in arms {
            let test = Line::new(format!("if $ == 0x{known:02X}"), &[opcode]);
            let body = self.block(path.fork(), arm);
            path.lines.push(test.around(body));
        }
        let exit = format!("Exit::at({}, 0x{:04X})", path.time(0), block.address);
        self.leave(path, &exit, &[])
    }

    /// The shorter way is the one that is indented.
    fn branch(
        &mut self,
        mut path: Path,
        step: &Step,
        mut way: impl FnMut(&mut Self, Path, bool) -> Vec<Line>,
    ) -> Vec<Line> {
        let (flag, taken_if) = branch_test(step.instruction).expect("it is a branch");
        let is_set = path.get(&mut self.values, flag);
        if let Some(known) = self.values.literal(is_set) {
            return way(self, path, (known != 0) == taken_if);
        }
        let tests = [self.values.not(is_set), is_set];
        let mut ways = [false, true].map(|set| {
            let (test, mut path) = (tests[usize::from(set)], path.fork());
            path.conditions.push(test);
            (test, way(self, path, set == taken_if))
        });
        ways.sort_by_key(|(_, lines)| lines.iter().map(Line::count).sum::<usize>());
        let [(test, shorter), (_, longer)] = ways;
        path.lines.push(Line::new("if $", &[test]).around(shorter));
        path.lines.extend(longer);
        path.lines
    }

    fn patched_branch(&mut self, mut path: Path, step: &Step, taken: bool) -> Vec<Line> {
        let next = step.instruction.next();
        path.elapsed += step.instruction.max_cycles() + u8::from(taken);
        if !taken {
            return self.go_to(path, Exit::Address(next));
        }
        let target = Execution::new(&mut self.values, &mut path, step).destination();
        let page = self.values.op(Op::High, &[target]);
        let stays = self.values.by(Op::Eq, page, next >> 8);
        let crosses = self.values.not(stays);
        let exit = format!("m.dispatch({} + Tick::from($), $)", path.time(0));
        self.leave(path, &exit, &[crosses, target])
    }

    fn computed_jump(&mut self, mut path: Path, step: &Step) -> Vec<Line> {
        let target = Execution::new(&mut self.values, &mut path, step).destination();
        let time = path.time(step.cycles(false));
        if step.instruction.mode() == Mode::Indirect {
            return self.leave(path, &format!("m.jump_via_pointer({time}, $)"), &[target]);
        }
        let guard = format!("m.jumped(0x{:04X}, $);", step.instruction.address);
        path.lines.push(Line::new(guard, &[target]));
        self.leave(path, &format!("m.dispatch({time}, $)"), &[target])
    }

    /// A jump within one ROM's addresses is the firmware's own, or does not reach it.
    fn guard_jump(&mut self, path: &mut Path, step: &Step) {
        let (from, to) = (step.instruction.address, step.instruction.operand);
        if may_be_firmware(to) && bank_window(to) != bank_window(from) {
            let guard = format!("m.jumped(0x{from:04X}, 0x{to:04X});");
            path.lines.push(Line::plain(guard));
        }
    }

    fn call(&mut self, path: &mut Path, step: &Step) {
        path.write_back(&mut self.values, Regs::all());
        let (instruction, time) = (step.instruction, path.time(step.cycles(false)));
        let next = instruction.next();
        let push = Line::plain(format!(
            "m.push_return(0x{next:04X}, {});",
            path.time(PUSH_CYCLE)
        ));
        let call = if step.is_patched {
            // The target's high byte is fetched after the pushes, which may have changed it.
            let low = Execution::new(&mut self.values, path, step).code_byte(1);
            path.lines.push(push);
            let high = Execution::new(&mut self.values, path, step).code_byte(2);
            let target = self.values.op(Op::Word, &[low, high]);
            let guard = format!("m.jumped(0x{:04X}, $);", instruction.address);
            path.lines.push(Line::new(guard, &[target]));
            Line::new(format!("let exit = m.dispatch({time}, $);"), &[target])
        } else {
            path.lines.push(push);
            self.guard_jump(path, step);
            let callee = match step.targets[..] {
                [routine] => Exit::Routine(routine),
                _ => Exit::Address(instruction.operand),
            };
            Line::plain(format!("let exit = {};", self.transfer(callee, &time)))
        };
        let unwind = Line::plain(format!("if exit.misses(0x{next:04X})"));
        let unwind = unwind.around(vec![Line::plain("return exit.passed_on();")]);
        path.lines
            .extend([call, unwind, Line::plain("t = exit.ticks;")]);
        if may_be_firmware(next) || bank_window(instruction.address) == Some(0xD000) {
            path.lines
                .push(Line::plain(format!("m.returned(t, 0x{next:04X});")));
        }
    }

    fn transfer(&self, to: Exit, time: &str) -> String {
        match to {
            Exit::Routine(routine) => format!("{}(m, {time}, CALLED)", self.handles[routine].path),
            Exit::Address(address) => format!("m.dispatch({time}, 0x{address:04X})"),
        }
    }

    fn go_to(&mut self, path: Path, to: Exit) -> Vec<Line> {
        let exit = self.transfer(to, &path.time(0));
        self.leave(path, &exit, &[])
    }

    fn edge(&mut self, mut path: Path, from: &Block, edge: Edge) -> Vec<Line> {
        let (region, head) = (self.region, self.region.head());
        let to = match edge {
            Edge::Leave(exit) => return self.go_to(path, exit),
            Edge::Local(to) | Edge::Wait { head: to, .. } => to,
        };
        if region.goes_on_to(to) && !region.flags[&to].is_join {
            return self.block(path, to);
        }
        if path.elapsed > 0 {
            let elapsed = std::mem::take(&mut path.elapsed);
            path.lines.push(Line::plain(format!("t += {elapsed};")));
        }
        if to == head && !from.ends_region() {
            return self.next_round(path, edge);
        }
        let wanted = match region.goes_on_to(to) {
            true => region.flags[&to].live,
            false => Regs::all(),
        };
        path.write_back(&mut self.values, wanted);
        path.lines
            .extend(self.jump(to).into_iter().map(Line::plain));
        path.lines
    }

    fn jump(&mut self, to: BlockId) -> Vec<String> {
        let Routine { regions, loops, .. } = self.routine;
        let is_back = |number: &&usize| **number <= self.numbers[&self.region.head()];
        match self.numbers.get(&to).filter(is_back) {
            None => {
                self.reached.insert(to);
                vec![format!("break {};", self.labels[to])]
            }
            Some(_) if loops.iter().any(|round| regions[round.start].head() == to) => {
                vec![format!("continue {};", self.loop_label(to))]
            }
            Some(number) => {
                self.uses_switch = true;
                let choice = format!("at = {number}; // {}", self.labels[to]);
                vec![choice, "continue 'switch;".to_owned()]
            }
        }
    }

    /// Ends a round of a wait loop, which `path` has gone through from its head.
    fn skip(&mut self, path: &Path, period: u8) -> Line {
        let [(Place::Fixed(address @ (RASTER_HIGH | RASTER)), read)] = path.chip_reads[..] else {
            return Line::plain(format!("t = m.skip_rounds(t, {period});"));
        };
        let (values, conditions) = (&mut self.values, path.conditions.iter());
        let (any, always) = (values.given(Ty::Byte), values.flag(true));
        let stays = conditions.fold(always, |all, &each| values.op(Op::And, &[all, each]));
        let stays = values.remake(stays, &mut Substitution::from([(read, any)]));
        let call = format!("t = m.skip_lines(t, {period}, 0x{address:04X}, |@|");
        Line::plain(call).with_closure(any, stays)
    }

    fn next_round(&mut self, mut path: Path, edge: Edge) -> Vec<Line> {
        let (head, cycles) = (self.region.head(), self.region.cycles);
        self.reached.insert(head);
        path.write_back(&mut self.values, self.region.flags[&head].live);
        if let Edge::Wait { period, .. } = edge {
            let skip = self.skip(&path, period);
            path.lines.push(skip);
        }
        let again = vec![Line::plain("continue 'round;")];
        let test = Line::plain(format!("if m.has_room(t, {cycles})"));
        path.lines.push(test.around(again));
        let exit = format!("Exit::before(t, {})", self.numbers[&head]);
        self.leave(path, &exit, &[])
    }
}
