//! A routine's doc comment: where it lies, who calls it, its registers and its patches.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access, Mode};

use super::Subject;
use super::layout::given_name;
use super::operands::patched_site;
use super::text::list;
use crate::analyse::{Block, Routine, RoutineId, Signature};
use crate::code::{Code, Regs, Role, SiteId};

/// Longer lists are cut short.
const MOST_LINKS: usize = 10;

/// How routines are tied to each other.
pub struct Relations {
    callers: Vec<BTreeSet<RoutineId>>,
    /// The routines that store to each patched instruction.
    patchers: BTreeMap<SiteId, BTreeSet<RoutineId>>,
    /// The routine that holds each patched instruction.
    pub holders: BTreeMap<SiteId, RoutineId>,
}

fn patched_by<'a>(code: &'a Code, routine: &'a Routine) -> impl Iterator<Item = SiteId> + 'a {
    let steps = routine.blocks.iter().flat_map(Block::all_steps);
    let fixed = steps
        .filter(|step| !step.is_patched)
        .map(|step| step.instruction);
    let stores = fixed.filter(|instruction| {
        matches!(instruction.access(), Access::Write | Access::Modify)
            && matches!(instruction.mode(), Mode::Zp | Mode::Abs)
    });
    stores.filter_map(|store| patched_site(code, store.operand))
}

impl Relations {
    pub fn of(code: &Code, routines: &[Routine]) -> Relations {
        let mut relations = Relations {
            callers: vec![BTreeSet::new(); routines.len()],
            patchers: BTreeMap::new(),
            holders: BTreeMap::new(),
        };
        for (id, routine) in routines.iter().enumerate() {
            for callee in routine.callees().into_iter().filter(|&callee| callee != id) {
                relations.callers[callee].insert(id);
            }
            for site in patched_by(code, routine) {
                relations.patchers.entry(site).or_default().insert(id);
            }
            let patched = routine
                .sites
                .iter()
                .filter(|&&site| code[site].patched.contains(&true));
            relations.holders.extend(patched.map(|&site| (site, id)));
        }
        relations
    }

    pub fn paragraphs(&self, subject: &Subject, id: RoutineId) -> Vec<String> {
        let routine = &subject.routines[id];
        let note = given_name(subject.names, routine).and_then(|given| given.note);
        let note = note.or_else(|| describe_role(routine).map(String::from));
        let last_byte =
            |&site: &SiteId| subject.code[site].address + (subject.code[site].size() - 1);
        let end = routine
            .sites
            .iter()
            .map(last_byte)
            .max()
            .unwrap_or(routine.address);
        let range = format!("`${:04X}-${end:04X}`", routine.address);
        let summary = note.map_or(range.clone(), |note| format!("{note} {range}"));

        let mut facts = Vec::new();
        if routine.role >= Role::Subroutine {
            facts.extend(describe_signature(routine.signature));
        }
        if !self.callers[id].is_empty() {
            let verb = if routine.role == Role::Subroutine {
                "Called by"
            } else {
                "Reached from"
            };
            facts.push(format!("{verb} {}.", links(subject, &self.callers[id])));
        }
        let all = [
            summary,
            facts.join(" "),
            self.describe_patches(subject, id).join(" "),
        ];
        all.into_iter()
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }

    fn describe_patches(&self, subject: &Subject, id: RoutineId) -> Vec<String> {
        let (code, routine) = (subject.code, &subject.routines[id]);
        let mut sentences = Vec::new();
        let own = routine
            .sites
            .iter()
            .filter(|site| self.holders.contains_key(site));
        let mut by_patchers = BTreeMap::<_, BTreeSet<u16>>::new();
        for site in own {
            let addresses = by_patchers.entry(self.patchers.get(site)).or_default();
            addresses.insert(code[*site].address);
        }
        for (patchers, addresses) in by_patchers {
            let verb = if addresses.len() == 1 { "is" } else { "are" };
            let places = list(addresses.iter().map(|address| format!("`${address:04X}`")));
            let by = patchers.map(|patchers| match patchers.iter().eq([&id]) {
                true => " here".to_owned(),
                false => format!(" by {}", links(subject, patchers)),
            });
            sentences.push(format!(
                "{places} {verb} patched{}.",
                by.unwrap_or_default()
            ));
        }
        let holders = patched_by(code, routine).filter_map(|site| self.holders.get(&site));
        let others = BTreeSet::from_iter(holders.copied().filter(|&holder| holder != id));
        if !others.is_empty() {
            sentences.push(format!("Patches {}.", links(subject, &others)));
        }
        sentences
    }
}

fn describe_role(routine: &Routine) -> Option<&'static str> {
    match routine.role {
        Role::Start => Some("Where the program starts."),
        Role::Nmi => Some("Handles an NMI."),
        Role::Irq => Some("Handles an IRQ."),
        _ => routine.only_waits().then_some("Waits."),
    }
}

fn describe_signature(Signature { takes, returns }: Signature) -> Vec<String> {
    let parts = [("Takes", takes), ("Returns", returns)].into_iter();
    let parts = parts.filter(|(_, registers)| *registers != Regs::NONE);
    parts
        .map(|(verb, registers)| format!("{verb} {}.", list(registers.names())))
        .collect()
}

fn links(subject: &Subject, routines: &BTreeSet<RoutineId>) -> String {
    let shown = if routines.len() > MOST_LINKS {
        MOST_LINKS - 1
    } else {
        MOST_LINKS
    };
    let links = routines
        .iter()
        .take(shown)
        .map(|&routine| subject.link(routine));
    let more = (routines.len() > shown).then(|| format!("{} more", routines.len() - shown));
    list(links.chain(more))
}
