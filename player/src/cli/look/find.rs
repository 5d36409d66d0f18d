//! `find`: gathers the clues as their frames pass, and lists what fits.

use std::collections::BTreeMap;

use clap::{ArgGroup, Args};
use ferric64_inspect::atlas::Atlas;
use ferric64_inspect::find::{Candidate, Change, Search};
use ferric64_inspect::ledger::{Ledger, Write};
use ferric64_inspect::observe;
use ferric64_runtime::{Quoted, parse_number};

use super::Target;
use super::replay::{ReplayOptions, replay};
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{say, tell};

/// Each keeps a copy of the RAM or two.
const MOST_CLUES: usize = 200;

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("clues").required(true).multiple(true)))]
pub struct FindOptions {
    /// What the game showed after so many frames, such as 900=3,1500=2
    #[arg(long, group = "clues", value_name = "F=N", value_delimiter = ',', value_parser = value)]
    values: Vec<(u64, u32)>,
    /// How it moved between frames, such as 900..1500=down; or up, same, changed
    #[arg(long, group = "clues", value_name = "F..G=HOW", value_delimiter = ',', value_parser = change)]
    changes: Vec<([u64; 2], Change)>,
    /// List at most this many places
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = parse_number::<usize>)]
    limit: usize,
    #[command(flatten)]
    pub(super) replay: ReplayOptions,
}

fn number<T: TryFrom<u64>>(word: &str) -> Result<T, String> {
    parse_number(word.trim()).map_err(|error| error.to_string())
}

fn value(clue: &str) -> Result<(u64, u32), String> {
    let shape = || format!("{} is not a frame and a value, such as 900=3", Quoted(clue));
    let (frame, value) = clue.split_once('=').ok_or_else(shape)?;
    Ok((number(frame)?, number(value)?))
}

fn change(clue: &str) -> Result<([u64; 2], Change), String> {
    let shape = || format!("{} is not of the form 900..1500=down", Quoted(clue));
    let (frames, change) = clue.split_once('=').ok_or_else(shape)?;
    let (from, to) = frames.split_once("..").ok_or_else(shape)?;
    match [number(from)?, number(to)?] {
        [from, to] if from < to => Ok(([from, to], change.parse()?)),
        _ => Err("the first frame must come before the second".to_owned()),
    }
}

impl FindOptions {
    fn frames(&self) -> impl Iterator<Item = u64> {
        let of_changes = self.changes.iter().flat_map(|&(frames, _)| frames);
        self.values.iter().map(|clue| clue.0).chain(of_changes)
    }
}

pub(super) fn find(mut target: Target, options: &FindOptions) -> Result<Status, Failure> {
    if options.values.len() + options.changes.len() > MOST_CLUES {
        return Err(Failure(format!("give at most {MOST_CLUES} clues")));
    }
    let end = options.replay.begin(&mut target.session)?;
    let now = target.session.machine.frame();
    let last = options.frames().max().unwrap_or(now);
    if let Some(frame) = options.frames().find(|&frame| frame < now) {
        let cause = format!("a clue is of frame {frame}, but the state is of frame {now}");
        return Err(Failure(cause));
    } else if options.replay.frames.is_some() && end < last {
        let cause = format!("a clue is of frame {last}, but --frames ends the run at {end}");
        return Err(Failure(cause));
    }
    let end = options.replay.frames.map_or(last, |_| end);

    let atlas = target.atlas(end)?;
    let (mut session, mut ledger) = (target.session, Ledger::new(&atlas));
    // What comes before the first clue, such as unpacking, says nothing of the number.
    let earliest = options
        .frames()
        .min()
        .filter(|&first| first < last)
        .unwrap_or(now);
    let first = Box::new(*session.machine.ram());
    let mut seen = BTreeMap::from_iter(options.frames().map(|frame| (frame, first.clone())));
    let status = replay(&mut session, &target.program.roms, end, |session| {
        match session.machine.frame() < earliest {
            true => session.run_frame(),
            false => observe::run_frame(session, &mut ledger),
        };
        if let Some(ram) = seen.get_mut(&session.machine.frame()) {
            **ram = *session.machine.ram();
        }
    });
    let mut search = Search::default();
    for (frame, value) in &options.values {
        search.holds(&seen[frame], *value);
    }
    for ([from, to], change) in &options.changes {
        search.moved(&seen[from], &seen[to], *change);
    }

    let candidates = search.candidates(Some(&ledger));
    for candidate in candidates.iter().take(options.limit) {
        say(row(candidate, &atlas, &ledger, options.replay.json));
    }
    match candidates.len() {
        0 => tell("nothing fits; check the clues with `run --frames F --screenshot`"),
        all if all > options.limit => tell(format_args!("{all} places fit; add a clue")),
        _ => {}
    }
    Ok(status)
}

fn row(candidate: &Candidate, atlas: &Atlas, ledger: &Ledger, json: bool) -> String {
    let (address, form) = (candidate.address, candidate.form.to_string());
    let name = atlas.own_name_of(address);
    let latest = |write_of: &dyn Fn(u16) -> Option<_>| {
        candidate
            .bytes()
            .filter_map(write_of)
            .max_by_key(|write: &Write| write.frame)
    };
    let counted = latest(&|at| ledger.last_count(at));
    let write = counted.or(latest(&|at| ledger.last_write(at)));
    if json {
        let found = serde_json::json!({
            "address": address,
            "size": candidate.bytes().len(),
            "form": form,
            "name": name,
            "counted": counted.is_some(),
            "pc": write.map(|write| write.pc),
            "routine": write.and_then(|write| write.routine),
        });
        return found.to_string();
    }
    let mut row = format!("${address:04X}");
    row.extend((candidate.bytes().skip(1).last()).map(|last| format!("..${last:04X}")));
    row.extend(name.map(|name| format!("  {name}")));
    row += &format!("  {form}");
    row.extend(write.map(|Write { pc, routine, .. }| {
        let verb = if counted.is_some() {
            "counted"
        } else {
            "stored"
        };
        format!(
            "; {verb} by {} at ${pc:04X}",
            routine.unwrap_or("unknown code")
        )
    }));
    row
}
