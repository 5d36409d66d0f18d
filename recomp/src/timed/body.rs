//! A routine's statements as Rust.

use std::collections::BTreeSet;

use ferric64_runtime::isa::{JMP_CYCLES, Mnemonic, Mode};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::Lifetime;

use super::Subject;
use super::operands::operand;
use super::phrases::{chain, decides, is_brief_test, phrases, test};
use crate::analyse::{Block, BlockId, Edge, End, Exit, Routine, Step};
use crate::code::branch_test;
use crate::rust::{decimal, hex_byte, hex_word, ident};
use crate::structure::{Condition, Jump, Kind, Shape, Statement, structure};

/// A function's body, and the blocks whose written condition is that their branch is taken.
pub fn body(subject: &Subject, routine: &Routine) -> (TokenStream, BTreeSet<BlockId>) {
    let shapes = Vec::from_iter(
        routine
            .blocks
            .iter()
            .map(|block| shape(block, &routine.blocks)),
    );
    let mut writer = Writer {
        subject,
        shapes: &shapes,
        blocks: &routine.blocks,
        written_as_taken: BTreeSet::new(),
        innermost_loop: None,
        labelled_loops: BTreeSet::new(),
    };
    let address = hex_word(routine.address);
    let statements = writer.statements(&structure(&shapes), true);
    let body = quote!(let mut cpu = c64.enter(#address)?; #statements);
    (body, writer.written_as_taken)
}

fn shape(block: &Block, all: &[Block]) -> Shape {
    let lone_exit = |block: &Block| {
        Some(
            block
                .last
                .as_ref()
                .filter(|_| block.steps.is_empty())?
                .instruction,
        )
    };
    let is_alike =
        |other: &Block| lone_exit(block).is_some() && lone_exit(other) == lone_exit(block);
    Shape {
        address: block.address,
        kind: match block.end {
            End::Branch(_) => Kind::Branch,
            End::Switch(_) => Kind::Switch,
            _ if block.finishes() => Kind::Finish(all.iter().position(is_alike)),
            _ => Kind::Run,
        },
        edges: block.edges(),
        is_brief: is_brief_test(block),
    }
}

struct Writer<'a> {
    subject: &'a Subject<'a>,
    blocks: &'a [Block],
    shapes: &'a [Shape],
    written_as_taken: BTreeSet<BlockId>,
    /// The loop that a plain `break` would leave. A labelled block allows none.
    innermost_loop: Option<BlockId>,
    labelled_loops: BTreeSet<BlockId>,
}

fn returning(value: TokenStream, is_tail: bool) -> TokenStream {
    if is_tail {
        value
    } else {
        quote!(return #value;)
    }
}

/// A JMP that has no call of its own is named in the cycles.
fn cycles(total: u8, ends_in_jump: bool) -> TokenStream {
    let own = total - JMP_CYCLES * u8::from(ends_in_jump);
    let own = (own > 0).then(|| decimal(own).into_token_stream());
    let parts = own.into_iter().chain(ends_in_jump.then(|| quote!(JMP)));
    quote!(#(#parts)+*)
}

impl Writer<'_> {
    /// `is_tail` if the last statement's value is the function's.
    fn statements(&mut self, code: &[Statement], is_tail: bool) -> TokenStream {
        let numbered = code.iter().enumerate();
        numbered
            .map(|(n, each)| self.statement(each, is_tail && n + 1 == code.len()))
            .collect()
    }

    fn statement(&mut self, statement: &Statement, is_tail: bool) -> TokenStream {
        match statement {
            Statement::Run(block) => self.run(*block),
            Statement::Finish(block) => self.finish(*block, is_tail),
            Statement::If(condition, then, otherwise) => {
                let (lead_in, test) = self.lead_in_and_test(condition);
                let choice = self.choice(test, then, otherwise);
                quote!(#lead_in #choice)
            }
            Statement::Switch(block, arms) => {
                let header = self.header(*block, false);
                let End::Switch(opcodes) = &self.blocks[*block].end else {
                    unreachable!("only a patched opcode has arms")
                };
                let arms = opcodes.iter().zip(arms).map(|((opcode, _), arm)| {
                    let (opcode, arm) = (hex_byte(*opcode), self.statements(arm, is_tail));
                    quote!(#opcode => { #arm })
                });
                let unknown = if is_tail {
                    quote!(None)
                } else {
                    quote!(return None)
                };
                quote!(match #header.opcode() { #(#arms)* _ => #unknown, })
            }
            Statement::Loop(head, body) => self.repetition(*head, quote!(loop), body),
            Statement::While(head, condition, body) => {
                let listing = self.listing(&condition.blocks());
                let test = self.condition(condition, &mut None);
                let repetition = self.repetition(*head, quote!(while #test), body);
                quote!(#listing #repetition)
            }
            Statement::Before(block, body) => {
                let (label, body) = (self.label("to", *block), self.within(None, body));
                quote!(#label: { #body })
            }
            Statement::Jump(jump) => self.jump(*jump),
            Statement::Wait(period) => {
                let period = decimal(*period);
                quote!(cpu.wait(#period);)
            }
            Statement::Leave(Exit::Routine(routine)) => {
                let name = self.subject.function(*routine);
                returning(quote!(cpu.goto(#name)), is_tail)
            }
            Statement::Leave(Exit::Address(address)) => {
                let address = hex_word(*address);
                returning(quote!(cpu.goto_address(#address)), is_tail)
            }
        }
    }

    fn choice(
        &mut self,
        test: TokenStream,
        then: &[Statement],
        other: &[Statement],
    ) -> TokenStream {
        if then.is_empty() && other.is_empty() {
            return quote!(_ = #test;);
        }
        let then = self.statements(then, false);
        let otherwise = match other {
            [] => quote!(),
            [Statement::If(condition, inner_then, inner_other)]
                if self.shapes[condition.blocks()[0]].is_brief
                    && !inner_then.is_empty()
                    && !self.subject.listing =>
            {
                let test = self.condition(condition, &mut None);
                let choice = self.choice(test, inner_then, inner_other);
                quote!(else #choice)
            }
            _ => {
                let otherwise = self.statements(other, false);
                quote!(else { #otherwise })
            }
        };
        quote!(if #test { #then } #otherwise)
    }

    fn repetition(&mut self, head: BlockId, start: TokenStream, body: &[Statement]) -> TokenStream {
        let body = self.within(Some(head), body);
        let label = self
            .labelled_loops
            .contains(&head)
            .then(|| self.label("loop", head));
        let label = label.map(|label| quote!(#label:));
        quote!(#label #start { #body })
    }

    fn within(&mut self, innermost: Option<BlockId>, body: &[Statement]) -> TokenStream {
        let outer = std::mem::replace(&mut self.innermost_loop, innermost);
        let body = self.statements(body, false);
        self.innermost_loop = outer;
        body
    }

    fn jump(&mut self, jump: Jump) -> TokenStream {
        let (keyword, head) = match jump {
            Jump::Forward(block) => {
                let label = self.label("to", block);
                return quote!(break #label;);
            }
            Jump::Break(head) => (quote!(break), head),
            Jump::Continue(head) => (quote!(continue), head),
        };
        let label = (self.innermost_loop != Some(head)).then(|| {
            self.labelled_loops.insert(head);
            self.label("loop", head)
        });
        quote!(#keyword #label;)
    }

    fn label(&self, kind: &str, block: BlockId) -> Lifetime {
        let name = format!("'{kind}_{:04x}", self.blocks[block].address);
        Lifetime::new(&name, Span::call_site())
    }

    /// `cpu.block(..)?`, for a branch that is written as `taken` or as not.
    fn header(&self, id: BlockId, taken: bool) -> TokenStream {
        let block = &self.blocks[id];
        let cycles = match block.end {
            End::Branch(branch) => {
                let jumps = |taken| branch.jumps[usize::from(taken)].is_some();
                let ways = [taken, !taken].map(|way| cycles(block.cycles_if(way), jumps(way)));
                quote!((#(#ways),*))
            }
            End::Jump(_) => cycles(block.cycles, !block.finishes()),
            _ => cycles(block.cycles, false),
        };
        let address = hex_word(block.address);
        quote!(cpu.block(#address, #cycles)?)
    }

    fn listing(&self, blocks: &[BlockId]) -> TokenStream {
        let mut lines = Vec::new();
        for block in blocks
            .iter()
            .filter(|_| self.subject.listing)
            .map(|&id| &self.blocks[id])
        {
            let steps = block
                .all_steps()
                .map(|step| (step.instruction, step.is_patched));
            let jumps = block
                .folded_jumps()
                .map(|form| (self.subject.code[form].instruction, false));
            lines.extend(steps.chain(jumps).map(|(instruction, is_patched)| {
                let remark = if is_patched { " (patched)" } else { "" };
                format!(" ${:04X}  {instruction}{remark}", instruction.address)
            }));
        }
        quote!(#(#[doc = #lines])*)
    }

    fn lines(&mut self, phrases: &[&[Step]]) -> TokenStream {
        let chains = phrases.iter().map(|phrase| chain(phrase, false));
        quote!(#(cpu #chains;)*)
    }

    /// All before a block's last call, and what to make that call on. With nothing
    /// between them, the call follows the header on its line.
    fn opening(&mut self, id: BlockId, steps: &[Step]) -> (TokenStream, TokenStream) {
        let (listing, header) = (self.listing(&[id]), self.header(id, false));
        if steps.is_empty() && !self.subject.listing {
            return (quote!(), header);
        }
        let phrases = phrases(steps);
        let lines = self.lines(&phrases);
        (quote!(#listing #header; #lines), quote!(cpu))
    }

    fn run(&mut self, id: BlockId) -> TokenStream {
        let steps = &self.blocks[id].steps[..];
        let is_call = |step: &Step| step.instruction.mnemonic() == Mnemonic::Jsr;
        let Some((call, before)) = steps.split_last().filter(|(last, _)| is_call(last)) else {
            let (lines, cpu) = self.opening(id, steps);
            return if lines.is_empty() {
                quote!(#cpu;)
            } else {
                lines
            };
        };
        let (lines, cpu) = self.opening(id, before);
        let target = operand(call);
        let names = call
            .targets
            .iter()
            .map(|&routine| self.subject.function(routine));
        match call.targets[..] {
            [] => quote!(#lines #cpu.jsr_to(#target)?;),
            [_] if !call.is_patched => quote!(#lines #cpu.jsr(#(#names)*)?;),
            _ => {
                let addresses = self.addresses_of_targets(call);
                let arms = quote!(#(#addresses => cpu.jsr(#names)?,)* _ => cpu.jsr_to(#target)?,);
                quote!(#lines match #cpu.callee() { #arms })
            }
        }
    }

    fn addresses_of_targets(&self, step: &Step) -> Vec<proc_macro2::Literal> {
        let routines = step
            .targets
            .iter()
            .map(|&routine| &self.subject.routines[routine]);
        routines.map(|routine| hex_word(routine.address)).collect()
    }

    fn finish(&mut self, id: BlockId, is_tail: bool) -> TokenStream {
        let block = &self.blocks[id];
        let (mut lines, cpu) = self.opening(id, &block.steps);
        let last = block
            .last
            .as_ref()
            .expect("an instruction leaves the routine");
        let value = match block.end {
            End::Jump(Edge::Leave(Exit::Routine(routine))) => {
                let name = self.subject.function(routine);
                quote!(#cpu.jmp(#name))
            }
            End::Return => {
                let name = ident(last.instruction.mnemonic().name());
                quote!(#cpu.#name())
            }
            _ if last.targets.is_empty() => {
                let jump = self.computed_jump(last);
                lines.extend(quote!(let target = #cpu #jump;));
                quote!(cpu.goto_address(target))
            }
            _ => {
                let (jump, addresses) = (self.computed_jump(last), self.addresses_of_targets(last));
                let names = last
                    .targets
                    .iter()
                    .map(|&routine| self.subject.function(routine));
                let arms = quote!(#(#addresses => cpu.goto(#names),)*);
                quote!(match #cpu #jump { #arms other => cpu.goto_address(other), })
            }
        };
        let value = returning(value, is_tail);
        quote!(#lines #value)
    }

    fn computed_jump(&mut self, step: &Step) -> TokenStream {
        let operand = operand(step);
        match (step.instruction.mode(), branch_test(step.instruction)) {
            (_, Some((flag, set))) => {
                let bit = hex_byte(flag.status_bits());
                quote!(.branch_if(#bit, #set))
            }
            (Mode::Abs, _) => quote!(.jmp_to(#operand)),
            (Mode::Indirect, _) => quote!(.jmp_via(#operand)),
            _ => quote!(.brk()),
        }
    }

    /// An `if` has its first block before it, but for the phrase that decides the branch.
    fn lead_in_and_test(&mut self, condition: &Condition) -> (TokenStream, TokenStream) {
        let mut lead_in = self.listing(&condition.blocks());
        let test = self.condition(condition, &mut Some(&mut lead_in));
        (lead_in, test)
    }

    /// The first block goes to `lead_in`, if there is one.
    fn condition(
        &mut self,
        condition: &Condition,
        lead_in: &mut Option<&mut TokenStream>,
    ) -> TokenStream {
        let (parts, operator) = match condition {
            Condition::Branch { block, taken } => {
                return self.branch(*block, *taken, lead_in.take());
            }
            Condition::And(parts) => (parts, quote!(&&)),
            Condition::Or(parts) => (parts, quote!(||)),
        };
        let [first, second] = parts.each_ref().map(|part| {
            let tokens = self.condition(part, lead_in);
            match (condition, part) {
                (Condition::And(_), Condition::Or(_)) | (Condition::Or(_), Condition::And(_)) => {
                    quote!((#tokens))
                }
                _ => tokens,
            }
        });
        quote!(#first #operator #second)
    }

    fn branch(
        &mut self,
        id: BlockId,
        taken: bool,
        lead_in: Option<&mut TokenStream>,
    ) -> TokenStream {
        let block = &self.blocks[id];
        let End::Branch(branch) = &block.end else {
            unreachable!("a condition is made of branches")
        };
        self.written_as_taken.extend(taken.then_some(id));
        let (header, test) = (self.header(id, taken), test(branch, taken));
        let Some(lead_in) = lead_in else {
            let steps = chain(&block.steps, true);
            return quote!(#header #steps #test);
        };
        let mut phrases = phrases(&block.steps);
        let deciding = phrases
            .pop_if(|phrase| decides(phrase, branch))
            .unwrap_or_default();
        let lines = self.lines(&phrases);
        lead_in.extend(quote!(#header; #lines));
        let deciding = chain(deciding, true);
        quote!(cpu #deciding #test)
    }
}
