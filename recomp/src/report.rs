//! What the recompiler found, for people and as `report.json`.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use crate::analyse::{Block, Edge, End, Exit, Routine};
use crate::code::{Code, MOST_TRANSLATED, Memory, Site};

/// How many addresses the printed report lists of a kind.
const MOST_LISTED: usize = 8;

/// All of it is about the program's own code, and none about the ROMs.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The title of the profile that was used.
    pub profile: Option<String>,
    /// The profile was given, but no run reached one of its entries with its fingerprint.
    pub profile_misfits: bool,
    /// The address of every instruction.
    pub instructions: BTreeSet<u16>,
    /// Those that a trial run executed.
    pub executed: BTreeSet<u16>,
    pub patched_operands: BTreeSet<u16>,
    pub patched_opcodes: BTreeSet<u16>,
    /// Where code leads but no translation starts. If these are reached, they are interpreted.
    pub untranslated: BTreeSet<u16>,
    /// There was more code than is translated, so only what ran most in the trials is.
    pub partial: bool,
    pub routines: Vec<RoutineReport>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RoutineReport {
    pub name: String,
    pub address: u16,
    /// False would mean a block-dispatch loop. Code that needs one is cut into routines instead.
    pub structured: bool,
    /// Whether an edit of its function takes over.
    pub editable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_not: Option<String>,
    pub instructions: usize,
    /// A hash of its bytes, which tells it from an overlay at the same address.
    #[serde(skip)]
    pub(crate) code: u64,
    /// What its parameters and results stand for.
    #[serde(skip)]
    pub(crate) registers: String,
}

impl Report {
    pub(crate) fn new(
        code: &Code,
        routines: &[Routine],
        functions: Vec<RoutineReport>,
        profile: Option<&str>,
        profile_misfits: bool,
    ) -> Report {
        let addresses = |wanted: fn(&Site) -> bool| {
            let sites = code.ids().map(|site| &code[site]);
            let sites = sites.filter(|site| !site.in_firmware && wanted(site));
            sites.map(|site| site.address).collect()
        };
        let own = routines.iter().filter(|routine| !routine.in_firmware);
        let untranslated = own.flat_map(|routine| {
            let memory = routine.sites.first().map(|&site| &code[site].seen_in);
            let is_missed = move |&address: &u16| {
                code.at(address).is_empty() && !memory.is_some_and(|seen| seen.is_firmware(address))
            };
            routine
                .blocks
                .iter()
                .flat_map(destinations)
                .filter(is_missed)
        });
        Report {
            profile: profile.map(String::from),
            profile_misfits,
            instructions: addresses(|_| true),
            executed: addresses(|site| site.executed),
            patched_operands: addresses(|site| site.patched[1..].contains(&true)),
            patched_opcodes: addresses(Site::has_patched_opcode),
            untranslated: untranslated.collect(),
            partial: code.is_partial,
            routines: functions,
        }
    }
}

/// The fixed addresses outside its routine that a block jumps to or calls. A way that a branch
/// or a call is never known to take does not count.
fn destinations(block: &Block) -> Vec<u16> {
    let fixed = block.steps.iter().filter(|step| !step.is_patched);
    let mut destinations = Vec::from_iter(fixed.filter_map(|step| step.instruction.target()));
    if let End::RunsOn(edge) | End::Unmask(edge) = block.end
        && let Edge::Leave(Exit::Address(next)) = edge
        && destinations.is_empty()
    {
        destinations.push(next);
    }
    destinations
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(title) = &self.profile {
            let caveat = match self.profile_misfits {
                true => {
                    " (it does not fit: check its entries and fingerprint; its trials were not run)"
                }
                false => "",
            };
            writeln!(
                f,
                "Profile:      {}{caveat}",
                title.replace(char::is_control, " ")
            )?;
        }
        let (found, executed) = (self.instructions.len(), self.executed.len());
        write!(f, "Instructions: {found}")?;
        if executed > 0 {
            write!(
                f,
                " ({executed} ran in trials, {} more by analysis)",
                found - executed
            )?;
        }
        let editable = self
            .routines
            .iter()
            .filter(|routine| routine.editable)
            .count();
        writeln!(
            f,
            "\nRoutines:     {} ({editable} editable)",
            self.routines.len()
        )?;
        let (operands, opcodes) = (self.patched_operands.len(), self.patched_opcodes.len());
        writeln!(
            f,
            "Patched:      {operands} in the operand, {opcodes} in the opcode"
        )?;
        f.write_str("Interpreted:  ")?;
        if self.partial {
            return write!(
                f,
                "what ran least in the trials, since no more than {MOST_TRANSLATED} instructions \
                 are translated"
            );
        }
        for address in self.untranslated.iter().take(MOST_LISTED) {
            write!(f, "${address:04X}, ")?;
        }
        match self.untranslated.len() {
            0 => f.write_str("only code that was not found")?,
            1..=MOST_LISTED => f.write_str("and code that was not found")?,
            all => write!(f, "{} more, and code that was not found", all - MOST_LISTED)?,
        }
        Ok(())
    }
}
