//! `diff`: runs a game with and without its mods and edits, until they part.

use std::collections::BTreeMap;

use clap::Args;
use ferric64_inspect::atlas::{Atlas, Place};
use ferric64_inspect::diff::{Byte, Comparison, Departure};
use ferric64_inspect::observe;
use ferric64_inspect::watch::{Kinds, Watch};
use ferric64_runtime::{Game, Session};

use super::embedded_atlas;
use super::replay::ReplayOptions;
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{progress_bar, say};

/// JSON has them all.
const MOST_ROWS: usize = 24;

#[derive(Debug, Args)]
pub(in crate::cli) struct DiffOptions {
    #[command(flatten)]
    replay: ReplayOptions,
}

pub(in crate::cli) fn diff(
    game: &Game,
    mut changed: Session,
    options: &DiffOptions,
) -> Result<Status, Failure> {
    let end = options.replay.begin(&mut changed)?;
    let machine = &changed.machine;
    if machine.mods().is_empty() && game.edits.is_empty() && !machine.runs_whole_port() {
        let advice = "there is nothing to compare: give --mod NAME, or edit src/game";
        return Err(Failure(advice.to_owned()));
    }
    let mut original = changed.clone();
    original.machine.set_mods(Vec::new());
    original.machine.set_whole_port(false);
    original.machine.set_port(game.port, &[]);
    let (first, starts) = (machine.frame(), [original.clone(), changed.clone()]);

    let bar = progress_bar("Comparing", end - first);
    let mut comparison = Comparison::default();
    let departure = bar.wrap_iter(first..end).find_map(|_| {
        original.run_frame();
        changed.run_frame();
        comparison.compare(&original.machine, &changed.machine)
    });
    drop(bar);
    match departure.or(comparison.last_suspect()) {
        Some(departure) => tell(
            &departure,
            starts,
            &embedded_atlas(game)?,
            options.replay.json,
        ),
        None if options.replay.json => say(serde_json::json!({
            "frame": null,
            "changes": {},
            "passing": comparison.passing(),
        })),
        None => {
            let passing = match comparison.passing() {
                0 => String::new(),
                frames => format!(", but for passing ones after {frames} of them"),
            };
            say(format_args!(
                "No difference in {} frames{passing}",
                end - first
            ));
        }
    }
    Ok(Status::Done)
}

fn tell(departure: &Departure, starts: [Session; 2], atlas: &Atlas, json: bool) {
    let name = |byte: &Byte| match (0xD000..0xE000).contains(&byte.address) && !byte.is_chip {
        true => format!("${:04X}", byte.address),
        false => atlas.name_of(byte.address),
    };
    let writers = starts.map(|start| writers(start, departure, atlas));
    let writers = |byte: &Byte| writers.each_ref().map(|by| by.get(&byte.address).copied());
    let (frame, changes) = (departure.frame, &departure.changes);
    if json {
        let values = changes.iter().map(|(byte, values)| (name(byte), values));
        let writers = changes.keys().map(|byte| (name(byte), writers(byte)));
        return say(serde_json::json!({
            "frame": frame,
            "changes": BTreeMap::from_iter(values),
            "writers": BTreeMap::from_iter(writers),
        }));
    }
    say(format_args!(
        "It departs from the original in frame {frame}:"
    ));
    let shown = || changes.iter().take(MOST_ROWS);
    let width = shown().map(|(byte, _)| name(byte).len()).max().unwrap_or(0);
    for (byte, [was, is]) in shown() {
        let [original, changed] = writers(byte).map(|writer| match writer {
            Some(routine) => format!(" by {routine}"),
            None => String::new(),
        });
        let name = name(byte);
        say(format_args!(
            "  {name:width$}  is {is}{changed}; the original has {was}{original}"
        ));
    }
    if changes.len() > MOST_ROWS {
        say(format_args!(
            "  and {} more bytes",
            changes.len() - MOST_ROWS
        ));
    }
}

/// The routine that last wrote each byte in the departure's frame.
fn writers<'a>(
    mut session: Session,
    departure: &Departure,
    atlas: &'a Atlas,
) -> BTreeMap<u16, &'a str> {
    while session.machine.frame() < departure.frame {
        session.run_frame();
    }
    let bytes = departure.changes.keys();
    let places = Vec::from_iter(bytes.map(|byte| Place::from(byte.address..=byte.address)));
    let mut watch = Watch::new(atlas, &places, Kinds::WRITES, &session.machine);
    observe::run_frame(&mut session, &mut watch);
    let hits = watch.take_hits().into_iter();
    hits.filter_map(|hit| Some((hit.address, hit.routine?)))
        .collect()
}
