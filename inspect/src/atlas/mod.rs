//! The port's names, and which of its routines the CPU is in.
//!
//! An address does not identify code: a depacker, an overlay and a ROM may all use it. So the
//! recompiler lists each routine's instructions, and a routine is known by what memory holds.

mod chart;
mod place;

use std::ops::Range;

use ferric64_runtime::View;
use ferric64_runtime::isa::Instruction;
use ferric64_runtime::native::hardware::HARDWARE_NAMES;
use ferric64_runtime::watch::Operand;

pub use self::chart::{Chart, DataNames, Known, Routine};
pub use self::place::Place;
use crate::terms::Decisions;

/// Code is compared with memory for this many instructions to each side.
const NEIGHBOURS: usize = 12;
const COLOUR_RAM: Range<u16> = 0xD800..0xDC00;

/// A position in a chart's routines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoutineId(u32);

/// One instruction of one routine.
#[derive(Clone, Copy)]
struct Site {
    known: Known,
    routine: RoutineId,
    position: u32,
}

/// A [`Chart`], with an index. The default knows only the chips' names.
pub struct Atlas {
    chart: Chart,
    /// In order of address.
    sites: Vec<Site>,
    /// For each address and the one past the last, how many sites lie before it.
    sites_before: Vec<u32>,
}

impl Default for Atlas {
    fn default() -> Atlas {
        Atlas::new(Chart::default())
    }
}

impl Atlas {
    pub fn new(chart: Chart) -> Atlas {
        let routines = (0..).map(RoutineId).zip(&chart.routines);
        let mut sites = Vec::from_iter(routines.flat_map(|(routine, Routine { code, .. })| {
            (0..).zip(code).map(move |(position, &known)| Site {
                known,
                routine,
                position,
            })
        }));
        let address = |site: &Site| u32::from(site.known.instruction.address);
        sites.sort_by_key(address);
        let before = |at| sites.partition_point(|site| address(site) < at) as u32;
        Atlas {
            sites_before: (0..=1 << 16).map(before).collect(),
            chart,
            sites,
        }
    }

    /// Reads a game's `atlas`.
    pub fn parse(json: &str) -> Result<Atlas, serde_json::Error> {
        serde_json::from_str(json).map(Atlas::new)
    }

    /// The name of the routine that has the instruction at `pc`.
    pub fn routine_at(&self, pc: u16, memory: View) -> Option<&str> {
        self.name(self.locate_at(pc, memory))
    }

    pub(crate) fn data(&self) -> &DataNames {
        &self.chart.data
    }

    /// Such as `lives`, `actors.x[3]` or `$045A`.
    pub fn name_of(&self, address: u16) -> String {
        self.name_from(address, address)
    }

    /// As [`Atlas::name_of`], for a byte that has a name.
    pub fn own_name_of(&self, address: u16) -> Option<String> {
        Some(self.name_of(address)).filter(|name| !name.starts_with('$'))
    }

    pub(crate) fn name_of_operand(&self, operand: Operand) -> String {
        self.name_from(operand.base, operand.address)
    }

    fn name_from(&self, base: u16, address: u16) -> String {
        let register = HARDWARE_NAMES.binary_search_by_key(&address, |name| name.0);
        match register {
            _ if COLOUR_RAM.contains(&address) => {
                format!("colour_ram[{}]", address - COLOUR_RAM.start)
            }
            Ok(index) => HARDWARE_NAMES[index].1.to_ascii_lowercase(),
            Err(_) => self.chart.data.name_of(base, address),
        }
    }

    pub(crate) fn name(&self, routine: Option<RoutineId>) -> Option<&str> {
        Some(&self.routine(routine?).name)
    }

    pub(crate) fn routine(&self, id: RoutineId) -> &Routine {
        &self.chart.routines[id.0 as usize]
    }

    pub(crate) fn decisions(&self) -> &[Decisions] {
        &self.chart.decisions
    }

    /// Every instruction, with its routine.
    pub(crate) fn code(&self) -> impl Iterator<Item = (Known, RoutineId)> {
        self.sites.iter().map(|site| (site.known, site.routine))
    }

    fn sites_at(&self, address: u16) -> &[Site] {
        let [first, end] = [0, 1].map(|next| self.sites_before[usize::from(address) + next]);
        &self.sites[first as usize..end as usize]
    }

    /// Whether the program stores into this instruction's operand.
    pub(crate) fn is_patched(&self, instruction: Instruction) -> bool {
        let mut sites = self.sites_at(instruction.address).iter();
        sites.any(|site| site.known.fits(instruction) && site.known.is_patched())
    }

    pub(crate) fn locate_at(&self, pc: u16, memory: View) -> Option<RoutineId> {
        self.locate(Instruction::decode(pc, |at| memory.byte(at)), memory)
    }

    #[inline]
    pub(crate) fn locate(&self, instruction: Instruction, memory: View) -> Option<RoutineId> {
        let sites = self.sites_at(instruction.address);
        let mut fitting = sites.iter().filter(|site| site.known.fits(instruction));
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => Some(only.routine),
            _ if sites.is_empty() => None,
            _ => self.locate_by_neighbours(sites, instruction, memory),
        }
    }

    /// Several routines have this instruction, or it is patched in a way that no trial run showed.
    #[inline(never)]
    fn locate_by_neighbours(
        &self,
        sites: &[Site],
        instruction: Instruction,
        memory: View,
    ) -> Option<RoutineId> {
        let any_fits = sites.iter().any(|site| site.known.fits(instruction));
        let mut best = None;
        for site in sites
            .iter()
            .filter(|site| site.known.fits(instruction) == any_fits)
        {
            let (code, position) = (&self.routine(site.routine).code, site.position as usize);
            let near = position.saturating_sub(NEIGHBOURS)..code.len().min(position + NEIGHBOURS);
            let is_there = |known: &&Known| known.is_in(memory);
            let share = 100 * code[near.clone()].iter().filter(is_there).count() / near.len();
            if share == 100 {
                return Some(site.routine);
            }
            best = best.max((any_fits || share >= 75).then_some((share, site.routine)));
        }
        best.map(|(_, routine)| routine)
    }
}
