//! The tables by which the machine checks a routine against memory, and enters it half-way.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::Subject;
use crate::analyse::RoutineId;

const ZONE: u16 = 0x1000;

pub fn row(subject: &Subject, id: RoutineId, path: &str) -> String {
    let routine = &subject.routines[id];
    let name = &subject.titles[id];
    let mut row = format!("    Routine {{\n        name: {name:?},\n        run: {path},\n");

    row += "        code: &[\n";
    let sites = routine.sites.iter();
    let bytes = BTreeSet::from_iter(sites.flat_map(|&site| subject.code[site].fixed_bytes()));
    let bytes = Vec::from_iter(bytes);
    let runs = bytes.chunk_by(|a, b| b.0 - a.0 == 1 && !b.0.is_multiple_of(ZONE));
    let sites = routine.sites.iter().map(|&site| &subject.code[site]);
    let marks = sites
        .filter(|site| site.has_patched_opcode())
        .map(|site| (site.address, &[][..]));
    for (start, run) in BTreeSet::from_iter(runs.map(|run| (run[0].0, run)).chain(marks)) {
        let escapes = String::from_iter(run.iter().map(|(_, byte)| format!("\\x{byte:02X}")));
        _ = writeln!(row, "            (0x{start:04X}, b\"{escapes}\"),");
    }

    row += "        ],\n        regions: &[\n";
    for region in &routine.regions {
        let (address, cycles) = (routine.blocks[region.head()].address, region.cycles);
        let (first, last) = (region.span.start(), region.span.end());
        _ = writeln!(
            row,
            "            [0x{address:04X}, 0x{first:04X}, 0x{last:04X}, {cycles}],"
        );
    }
    let suits_ultimax = routine.suits_ultimax();
    row + &format!("        ],\n        suits_ultimax: {suits_ultimax},\n    }},\n")
}
