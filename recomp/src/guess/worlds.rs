//! Which functions are in memory together. A depacker, an intro and the game use the same
//! addresses for different things, so each is studied alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::code::{Code, Memory, Role, Snapshot};
use crate::ir::lift::Outline;
use crate::ir::{FunctionId, Program};
use crate::profile::Overlay;

/// The code that is left after these many is put with the last.
const MOST_WORLDS: usize = 12;
/// The memories, and the functions, that are tried for each.
const MOST_TRIED: usize = 48;
const LONGEST_SIGNATURE: usize = 12;

pub struct World {
    /// Bytes that are in memory while its code runs. `None` if all the code is one world.
    pub overlay: Option<Overlay>,
    pub functions: Vec<FunctionId>,
}

/// The game comes first.
pub fn worlds(code: &Code, program: &Program) -> Vec<World> {
    let outlines = &program.outlines;
    let mut left = Vec::from_iter((0..outlines.len()).filter(|&id| !outlines[id].in_firmware));
    left.sort_by_key(|&id| Reverse(outlines[id].sites.len()));
    let mut worlds = Vec::new();
    while !left.is_empty() {
        let overlay = typical_signature(code, outlines, &left);
        let is_last = worlds.len() + 1 == MOST_WORLDS;
        let belongs =
            |&id: &FunctionId| is_last || overlay.is_in(&code[outlines[id].entry].seen_in);
        let mut functions: Vec<_>;
        (functions, left) = left.into_iter().partition(belongs);
        functions.sort();
        let name = match worlds.len() {
            0 => "game".to_owned(),
            _ if functions.iter().any(|&id| outlines[id].role == Role::Start) => {
                "startup".to_owned()
            }
            number => format!("overlay_{number}"),
        };
        let is_alone = worlds.is_empty() && left.is_empty();
        worlds.push(World {
            overlay: (!is_alone).then_some(Overlay { name, ..overlay }),
            functions,
        });
    }
    worlds
}

/// A loader's bytes would take in the intro too, and a level's would leave out the title.
fn typical_signature(code: &Code, outlines: &[Outline], functions: &[FunctionId]) -> Overlay {
    let all = || functions.iter().map(|&id| &outlines[id]);
    let fullest = fullest_memory(code, outlines, functions);
    let residents = all().filter(|outline| is_present(code, outline, fullest));
    let mut signatures = Vec::from_iter(
        residents
            .take(MOST_TRIED)
            .map(|outline| signature(code, outline)),
    );
    signatures.sort_by_cached_key(|overlay| {
        let members = all().filter(|outline| overlay.is_in(&code[outline.entry].seen_in));
        members.map(|outline| outline.sites.len()).sum::<usize>()
    });
    let middle = signatures.len() / 2;
    let typical = signatures.into_iter().nth(middle);
    typical.unwrap_or_else(|| signature(code, &outlines[functions[0]]))
}

/// Of the memories in which these functions were found, the one that holds the most of them.
fn fullest_memory<'a>(
    code: &'a Code,
    outlines: &[Outline],
    functions: &[FunctionId],
) -> &'a Snapshot {
    let size_in = |memory: &&Snapshot| -> usize {
        let present = functions.iter().map(|&id| &outlines[id]);
        let present = present.filter(|outline| is_present(code, outline, memory));
        present.map(|outline| outline.sites.len()).sum()
    };
    let tried = functions.iter().take(MOST_TRIED);
    let memories = tried.map(|&id| &code[outlines[id].entry].seen_in);
    memories.max_by_key(size_in).expect("there are functions")
}

fn is_present(code: &Code, outline: &Outline, memory: &Snapshot) -> bool {
    let mut sites = outline.sites.iter().take(LONGEST_SIGNATURE);
    sites.all(|&site| code[site].form_in(memory).is_some())
}

/// The longest run of a function's bytes that the program leaves alone.
pub fn signature(code: &Code, outline: &Outline) -> Overlay {
    let memory = &code[outline.entry].seen_in;
    let bytes = outline
        .sites
        .iter()
        .flat_map(|&site| code[site].fixed_bytes());
    let bytes = BTreeMap::from_iter(bytes.filter(|&(at, byte)| memory.byte(at) == byte));
    let bytes = Vec::from_iter(bytes);
    let runs = bytes.chunk_by(|a, b| b.0 - a.0 == 1);
    let longest = runs
        .rev()
        .max_by_key(|run| run.len().min(LONGEST_SIGNATURE));
    let entry = [(outline.address, memory.byte(outline.address))];
    let run = longest.unwrap_or(&entry);
    Overlay {
        name: format!("code_{:04x}", outline.address),
        at: run[0].0,
        bytes: run
            .iter()
            .take(LONGEST_SIGNATURE)
            .map(|byte| byte.1)
            .collect(),
    }
}
