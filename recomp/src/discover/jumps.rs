//! Where computed jumps lead: patched JMPs and JSRs, pointers, RTS dispatch and vectors.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use ferric64_runtime::isa::{Mnemonic, Mode};

use super::plausible::{Evidence, Judge};
use super::values::{Value, stored_values, trace};
use super::{Search, named_address};
use crate::code::{Code, FormId, Link, Memory, Role, SiteId, Snapshot, is_branch};

const BRK_VECTOR: u16 = 0x0316;
const BASIC_VECTORS: Range<u16> = 0x0300..0x030C;
const VECTORS: [(u16, Role); 5] = [
    (0x0314, Role::Irq),
    (BRK_VECTOR, Role::Irq),
    (0x0318, Role::Nmi),
    (0xFFFA, Role::Nmi),
    (0xFFFE, Role::Irq),
];

/// How many instructions apart the stores of an address's two halves may be.
const PAIR_DISTANCE: usize = 8;
/// A table's first entries may never be used, and then lie over other things.
const UNUSED_ENTRIES: u16 = 4;
const WIDEST_ROW: u16 = 16;
/// How many pairs of variables an address is followed through. Halves that are copied apart pair
/// up in every way, so without a limit one jump could take hours.
const MOST_VARIABLES: usize = 16;

/// The places of an address's low and high byte.
type Cells = [u16; 2];

fn word_at(address: u16) -> Cells {
    [address, address.wrapping_add(1)]
}

/// An address that may be jumped to, and the memory in which to look for its code.
struct Lead {
    address: u16,
    memory: Snapshot,
}

/// How far the computed jumps have been followed.
///
/// In a chain of jumps or of interrupt handlers, each shows only the next. Looking at them all
/// each time would take the square of the chain's length, so what is new is tried first.
#[derive(Default)]
pub struct Computed {
    /// How many sites there were at the last look.
    seen: usize,
    /// The jumps that take half of their target from each address.
    users: BTreeMap<u16, BTreeSet<FormId>>,
    /// Stores at earlier sites are passed over just now.
    first_store: usize,
}

impl Search<'_> {
    /// Returns whether anything new was found.
    pub(super) fn follow_computed(&mut self) -> bool {
        let seen = std::mem::replace(&mut self.computed.seen, self.code.len());
        let new_sites = (seen..self.code.len()).map(|index| SiteId(index as u32));
        let new = Vec::from_iter(new_sites.flat_map(|site| self.code.forms_of(site)));
        if seen > 0 {
            let cells = new
                .iter()
                .filter_map(|&form| named_address(self.code[form].instruction));
            let users = cells.filter_map(|cell| self.computed.users.get(&cell));
            let users = BTreeSet::from_iter(users.flatten().copied());
            self.computed.first_store = seen;
            let is_fed = self.follow_vectors() | self.follow_jumps(users);
            self.computed.first_store = 0;
            if is_fed | self.follow_jumps(new) {
                return true;
            }
        }
        self.follow_vectors() | self.follow_jumps(Vec::from_iter(self.code.forms()))
    }

    fn follow_vectors(&mut self) -> bool {
        let known = self.code.len();
        for (vector, role) in VECTORS {
            for lead in self.leads_in(word_at(vector), None) {
                self.enter(lead.address, &lead.memory, role);
            }
        }
        self.code.len() > known
    }

    fn follow_jumps(&mut self, forms: impl IntoIterator<Item = FormId>) -> bool {
        let (known, mut linked) = (self.code.len(), false);
        for form in forms {
            let instruction = self.code[form].instruction;
            if self.code.is_computed(form) {
                let pointer = match self.code.is_patched(form) {
                    true => instruction.address.wrapping_add(1),
                    false => instruction.operand,
                };
                for cell in word_at(pointer) {
                    self.computed.users.entry(cell).or_default().insert(form);
                }
            }
            for lead in self.leads_from(form) {
                if instruction.mnemonic() == Mnemonic::Rts {
                    let case = self.enter(lead.address, &lead.memory, Role::Case);
                    case.into_iter()
                        .for_each(|case| self.code.add_case(form, case));
                } else if let Some(site) = self.reach(lead.address, &lead.memory, Evidence::Guess) {
                    linked |= self.code.link(form, Link::Target, site);
                }
            }
        }
        linked || self.code.len() > known
    }

    fn leads_from(&self, jump: FormId) -> Vec<Lead> {
        let instruction = self.code[jump].instruction;
        let memory = &self.code[jump.site].seen_in;
        let operand = word_at(instruction.address.wrapping_add(1));
        let user = Some(jump.site);
        match (instruction.mnemonic(), instruction.mode()) {
            (Mnemonic::Rts, _) if follows_push(self.code, jump) => {
                let pairs = trace(self.code, jump, [Value::Stacked(0), Value::Stacked(1)]);
                let pairs = pairs.into_iter().map(|pair| (pair, memory));
                self.leads_through(pairs.collect(), 1, user)
            }
            (Mnemonic::Jmp, Mode::Indirect) if self.code.is_patched(jump) => {
                self.leads_in_pointed_table(operand, jump.site)
            }
            // The KERNAL's answer to BRK ends the program, and would bring in all of BASIC.
            (Mnemonic::Jmp, Mode::Indirect) if instruction.operand == BRK_VECTOR => Vec::new(),
            // Only a trial run shows that a program needs the interpreter behind BASIC's vectors.
            (Mnemonic::Jmp, Mode::Indirect)
                if self.code[jump.site].in_firmware
                    && BASIC_VECTORS.contains(&instruction.operand) =>
            {
                Vec::new()
            }
            // Programs use the firmware's zero page for their own pointers.
            (Mnemonic::Jmp, Mode::Indirect)
                if self.code[jump.site].in_firmware && instruction.operand < 0x100 =>
            {
                Vec::new()
            }
            (Mnemonic::Jmp, Mode::Indirect) => {
                let mut leads = self.leads_in(word_at(instruction.operand), user);
                leads.extend(leads_at([memory.word(instruction.operand)], memory));
                leads
            }
            _ if !self.code.is_computed(jump) => Vec::new(),
            _ if is_branch(instruction) => {
                let stores = self.stores.to(operand[0]).iter();
                let values = stores.flat_map(|&store| stored_values(self.code, store));
                let targets = values.filter_map(|value| match value {
                    Value::Constant(by) => Some(instruction.next().wrapping_add(by as i8 as u16)),
                    _ => None,
                });
                leads_at(targets, memory)
            }
            (Mnemonic::Jmp | Mnemonic::Jsr, _) => self.leads_in(operand, user),
            _ => Vec::new(),
        }
    }

    /// The pairs of bytes that are stored in two cells, each with the memory at the store. A store
    /// that is made while their `user` is not in memory belongs to other code.
    fn pairs_in(&self, cells: Cells, user: Option<SiteId>) -> Vec<([Value; 2], &Snapshot)> {
        let mut pairs = Vec::new();
        for (cell, other) in [(cells[0], cells[1]), (cells[1], cells[0])] {
            let stores = self.stores.to(cell);
            let old =
                stores.partition_point(|store| store.site.index() < self.computed.first_store);
            for &store in &stores[old..] {
                let memory = &self.code[store.site].seen_in;
                let is_for_user = user.is_none_or(|user| self.code[user].form_in(memory).is_some());
                if is_for_user && !is_followed_by_store(self.code, store, other) {
                    let traced = trace(self.code, store, cells.map(Value::Variable));
                    pairs.extend(traced.into_iter().map(|pair| (pair, memory)));
                }
            }
        }
        pairs
    }

    /// The addresses that are stored in two cells.
    fn leads_in(&self, cells: Cells, user: Option<SiteId>) -> Vec<Lead> {
        self.leads_through(self.pairs_in(cells, user).into(), 0, user)
    }

    /// The addresses that pairs of bytes may be, nearest first. RTS goes on one byte `past` them.
    fn leads_through<'a>(
        &'a self,
        mut pairs: VecDeque<([Value; 2], &'a Snapshot)>,
        past: u16,
        user: Option<SiteId>,
    ) -> Vec<Lead> {
        use Value::{Entry, Variable};
        let (mut leads, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some((pair, memory)) = pairs.pop_front() {
            leads.extend(leads_at(self.addresses_of(pair, past, memory), memory));
            if let [Variable(low), Variable(high)] | [Entry(low), Entry(high)] = pair
                && seen.len() < MOST_VARIABLES
                && seen.insert([low, high])
            {
                pairs.extend(self.pairs_in([low, high], user));
            }
        }
        leads
    }

    fn addresses_of(&self, pair: [Value; 2], past: u16, memory: &Snapshot) -> Vec<u16> {
        use Value::*;
        if let [Variable(_), Variable(_)] = pair {
            return Vec::new();
        }
        // A half that nothing stores to keeps the value that it has.
        let pair = pair.map(|value| match value {
            Variable(address) => Constant(memory.byte(address)),
            _ => value,
        });
        let table = Table {
            search: self,
            judge: self.judge(memory),
            past,
        };
        match pair {
            [Constant(low), Constant(high)] => {
                vec![u16::from_le_bytes([low, high]).wrapping_add(past)]
            }
            [Entry(low), Constant(_)] => table.targets(pair, low, 1),
            [Entry(low), Entry(high)] => table.targets_of_any_shape([low, high]),
            _ => Vec::new(),
        }
    }

    /// `JMP (table)`, with the index added into the operand.
    fn leads_in_pointed_table(&self, operand: Cells, jump: SiteId) -> Vec<Lead> {
        let memory = &self.code[jump].seen_in;
        let half = |value, cell| match value {
            Value::Constant(byte) | Value::AtLeast(byte) => byte,
            _ => memory.byte(cell),
        };
        let table = Table {
            search: self,
            judge: self.judge(memory),
            past: 0,
        };
        let pairs = self.pairs_in(operand, Some(jump)).into_iter();
        let bases = pairs.map(|([low, high], _)| {
            u16::from_le_bytes([half(low, operand[0]), half(high, operand[1])])
        });
        let targets =
            bases.flat_map(|base| table.targets(word_at(base).map(Value::Entry), base, 2));
        leads_at(targets, memory)
    }
}

fn leads_at(addresses: impl IntoIterator<Item = u16>, memory: &Snapshot) -> Vec<Lead> {
    let lead = |address| Lead {
        address,
        memory: memory.clone(),
    };
    addresses.into_iter().map(lead).collect()
}

fn is_followed_by_store(code: &Code, store: FormId, address: u16) -> bool {
    let next = |form: &FormId| {
        let site = code[*form].linked(Link::Next).next()?;
        code.forms_of(site).next()
    };
    let mut following = std::iter::successors(next(&store), next).take(PAIR_DISTANCE);
    following.any(|form| {
        let instruction = code[form].instruction;
        named_address(instruction) == Some(address) && instruction.mnemonic() != Mnemonic::Lda
    })
}

/// Whether the last thing done to the stack, shortly before this, was a push.
fn follows_push(code: &Code, form: FormId) -> bool {
    let previous = |form: &FormId| code[form.site].sources.first().map(|source| source.1);
    let earlier = std::iter::successors(previous(&form), previous).take(PAIR_DISTANCE);
    let mut mnemonics = earlier.map(|form| code[form].instruction.mnemonic());
    let uses_stack = |m: &Mnemonic| matches!(m, Mnemonic::Pha | Mnemonic::Pla | Mnemonic::Jsr);
    mnemonics.find(uses_stack) == Some(Mnemonic::Pha)
}

/// Reads tables of addresses, whose length nothing states.
struct Table<'a> {
    search: &'a Search<'a>,
    judge: Judge<'a>,
    past: u16,
}

impl Table<'_> {
    /// Halves that lie side by side are words, or a field of wider rows; others are two tables.
    fn targets_of_any_shape(&self, [low, high]: Cells) -> Vec<u16> {
        if low.abs_diff(high) > 1 {
            return self.targets([low, high].map(Value::Entry), low, 1);
        }
        let cells = if low == high {
            word_at(low)
        } else {
            [low, high]
        };
        let with_stride = |stride| self.targets(cells.map(Value::Entry), low, stride);
        let words = with_stride(2);
        if words.len() > 2 {
            return words;
        }
        let rows = (3..=WIDEST_ROW).map(with_stride);
        rows.fold(
            words,
            |best, row| if row.len() > best.len() { row } else { best },
        )
    }

    /// A table ends where code or another table starts, or where its entries stop making sense.
    fn targets(&self, halves: [Value; 2], start: u16, stride: u16) -> Vec<u16> {
        let mut targets = Vec::new();
        for index in (0..256).step_by(stride.into()) {
            let mut is_free = true;
            let bytes = halves.map(|half| match half {
                Value::Entry(base) => {
                    let at = base.wrapping_add(index);
                    is_free &= !self.judge.is_known(at) && !self.judge.is_inside_code(at);
                    self.judge.memory.byte(at)
                }
                Value::Constant(byte) => byte,
                _ => 0,
            });
            let at = start.wrapping_add(index);
            let starts_other = index > 0 && stride <= 2 && self.search.stores.is_table(at);
            if !targets.is_empty() && (starts_other || targets.contains(&at)) {
                break;
            }
            let target = u16::from_le_bytes(bytes).wrapping_add(self.past);
            let is_code =
                self.judge.is_known(target) || self.judge.accepts(target, Evidence::Guess);
            if is_free && is_code {
                targets.push(target);
            } else if bytes != [0, 0] && (!targets.is_empty() || index >= UNUSED_ENTRIES * stride) {
                break;
            }
        }
        targets
    }
}
