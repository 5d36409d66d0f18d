//! `xref`: the readers, writers and callers of a place.

use clap::Args;
use ferric64_inspect::observe;
use ferric64_inspect::xref::{Access, Reference, Xref};

use super::Target;
use super::replay::{ReplayOptions, json, replay};
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{say, tell};

#[derive(Debug, Args)]
pub struct XrefOptions {
    /// An address, a name, or a range such as 0x0400..0x0427
    #[arg(value_name = "ADDRESS")]
    place: String,
    #[command(flatten)]
    pub(super) replay: ReplayOptions,
}

pub(super) fn xref(mut target: Target, options: &XrefOptions) -> Result<Status, Failure> {
    let end = options.replay.begin(&mut target.session)?;
    let atlas = target.atlas(end)?;
    let mut xref = Xref::new(&atlas, &atlas.place(&options.place).map_err(Failure)?);
    let status = replay(&mut target.session, &target.program.roms, end, |session| {
        observe::run_frame(session, &mut xref);
    });
    let references = xref.references();
    let names = references.iter().filter_map(|reference| reference.routine);
    let width = names.map(str::len).max().unwrap_or(0);
    for reference in &references {
        match options.replay.json {
            true => say(json(reference)),
            false => say(row(reference, width)),
        }
    }
    if references.is_empty() {
        tell("no known code reads, writes or calls it, and none did in this run");
    }
    Ok(status)
}

fn row(reference: &Reference, width: usize) -> String {
    let access = match reference.access {
        Access::Write => "write",
        Access::Read => "read",
        Access::Call => "call",
    };
    let seen = match (reference.times, reference.first_frame) {
        (_, None) => "not in this run".to_owned(),
        (1, Some(frame)) => format!("once, in frame {frame}"),
        (times, Some(frame)) => format!("{times} times, from frame {frame}"),
    };
    let (pc, instruction) = (reference.pc, &reference.instruction);
    let routine = reference.routine.unwrap_or("?");
    format!("{access:5}  {routine:width$}  ${pc:04X}  {instruction:14} {seen}")
}
