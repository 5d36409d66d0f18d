//! A function's doc comment: where it lies, who calls it, and its patches.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access, Mode};

use proc_macro2::TokenStream;
use quote::quote;

use super::Subject;
use super::spell::patched_site;
use crate::code::{Code, Role, SiteId};
use crate::ir::lift::Outline;
use crate::ir::{FunctionId, Slot};
use crate::layout::given_name;
use crate::rust::list;

/// Longer lists are cut short.
const MOST_LINKS: usize = 10;

/// How routines are tied to each other.
pub struct Relations {
    callers: Vec<BTreeSet<FunctionId>>,
    /// The routines that store to each patched instruction.
    patchers: BTreeMap<SiteId, BTreeSet<FunctionId>>,
    /// The routine that holds each patched instruction.
    holders: BTreeMap<SiteId, FunctionId>,
}

fn patched_by<'a>(code: &'a Code, routine: &'a Outline) -> impl Iterator<Item = SiteId> + 'a {
    let forms = routine.sites.iter().flat_map(|&site| code.forms_of(site));
    let fixed = forms
        .filter(|&form| !code.is_patched(form))
        .map(|form| code[form].instruction);
    let stores = fixed.filter(|instruction| {
        matches!(instruction.access(), Access::Write | Access::Modify)
            && matches!(instruction.mode(), Mode::Zp | Mode::Abs)
    });
    stores.filter_map(|store| patched_site(code, routine.entry, store.operand))
}

impl Relations {
    pub fn of(subject: &Subject) -> Relations {
        let (code, mut callers) = (subject.code, subject.program.callers());
        for (id, callers) in callers.iter_mut().enumerate() {
            callers.retain(|caller| *caller != id && subject.trees.contains_key(caller));
        }
        let mut relations = Relations {
            callers,
            patchers: BTreeMap::new(),
            holders: BTreeMap::new(),
        };
        let own = subject.program.outlines.iter().enumerate();
        for (id, routine) in own.filter(|(_, outline)| !outline.in_firmware) {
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

    pub fn paragraphs(&self, subject: &Subject, id: FunctionId) -> Vec<String> {
        let routine = &subject.program.outlines[id];
        let note = given_name(subject.names, &subject.parts[id]).and_then(|given| given.note);
        let legend = note.as_ref().and_then(|note| legend(subject, id, note));
        let note = note.or_else(|| describe_role(routine).map(String::from));
        let range = format!("`${:04X}`", routine.address);
        let summary = note.map_or(range.clone(), |note| format!("{note} {range}"));

        let mut facts = Vec::from_iter(legend);
        if !self.callers[id].is_empty() {
            let verb = if routine.role == Role::Subroutine {
                "Called by"
            } else {
                "Reached from"
            };
            facts.push(format!("{verb} {}.", links(subject, &self.callers[id])));
        }
        let why_not = subject.why_not_editable.get(&id);
        let all = [
            summary,
            facts.join(" "),
            self.describe_patches(subject, id).join(" "),
            why_not
                .map(|why| format!("This one is only for reading: {why}."))
                .unwrap_or_default(),
        ];
        all.into_iter()
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }

    fn describe_patches(&self, subject: &Subject, id: FunctionId) -> Vec<String> {
        let (code, routine) = (subject.code, &subject.program.outlines[id]);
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

/// What has become of the registers that a note about the assembly speaks of.
fn legend(subject: &Subject, id: FunctionId, note: &str) -> Option<String> {
    let sentences = note
        .split(". ")
        .map(|text| text.strip_prefix("A ").unwrap_or(text));
    let words = sentences.flat_map(|text| text.split([' ', ',', '.', ':', ';', '\'']));
    let words = BTreeSet::from_iter(words);
    let results = &subject.program.functions[id].results;
    let registers = [
        (Slot::A, "A"),
        (Slot::X, "X"),
        (Slot::Y, "Y"),
        (Slot::Carry, "carry"),
    ];
    let meanings = registers.into_iter().filter_map(|(slot, word)| {
        let params = &subject.trees[&id].params;
        let param = params.iter().find(|param| param.0 == slot);
        let name = param.map(|param| format!("`{}`", subject.locals[&id][&param.1]));
        let result = results.contains(&slot).then(|| "returned".to_owned());
        let (article, meaning) = (
            if slot == Slot::Carry { "the " } else { "" },
            name.or(result)?,
        );
        words
            .contains(word)
            .then(|| format!("{article}{word} is {meaning}"))
    });
    let meanings = Vec::from_iter(meanings);
    (!meanings.is_empty()).then(|| format!("Here {}.", list(meanings)))
}

fn describe_role(routine: &Outline) -> Option<&'static str> {
    match routine.role {
        Role::Start => Some("Where the program starts."),
        Role::Nmi => Some("Handles an NMI."),
        Role::Irq => Some("Handles an IRQ."),
        _ => None,
    }
}

/// The disassembly, as the end of a doc comment, if that was asked for.
pub fn listing(subject: &Subject, id: FunctionId) -> Option<TokenStream> {
    let sites = subject.program.outlines[id]
        .sites
        .iter()
        .map(|&site| &subject.code[site]);
    let forms = BTreeSet::from_iter(
        sites
            .flat_map(|site| &site.forms)
            .map(|form| form.instruction),
    );
    let lines = forms
        .into_iter()
        .map(|form| format!(" ${:04X}  {form}", form.address));
    subject
        .listing
        .then(|| quote!(#[doc = ""] #[doc = " ```text"] #(#[doc = #lines])* #[doc = " ```"]))
}

fn links(subject: &Subject, routines: &BTreeSet<FunctionId>) -> String {
    let links = routines
        .iter()
        .map(|&routine| format!("[`{}`]", subject.title(routine)));
    shortened(links, MOST_LINKS)
}

/// `a, b and 3 more`
pub fn shortened(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let count = items.len();
    let shown = if count > most { most - 1 } else { most };
    let more = (count > shown).then(|| format!("{} more", count - shown));
    list(items.take(shown).chain(more))
}
