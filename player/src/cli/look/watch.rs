//! `watch`: each access to some places, as it happens.

use clap::Args;
use ferric64_inspect::atlas::{Atlas, Place};
use ferric64_inspect::observe;
use ferric64_inspect::watch::{Kinds, Watch};
use ferric64_runtime::{Roms, Session, parse_number};

use super::Target;
use super::replay::{ReplayOptions, Span, line, replay_telling};
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::tell;

/// Watching begins this many frames early, to know the decisions that lead into the first.
const LEAD_IN: u64 = 500;

#[derive(Debug, Args)]
pub struct WatchOptions {
    /// An address, a name, or a range such as 0x0400..0x0427
    #[arg(value_name = "ADDRESS", required = true)]
    places: Vec<String>,
    /// Tell of each write [default, unless all places are routines]
    #[arg(long)]
    writes: bool,
    /// Tell of each read
    #[arg(long)]
    reads: bool,
    /// Tell of each time that it runs [default for routines]
    #[arg(long)]
    runs: bool,
    /// Begin at this frame
    #[arg(long, value_name = "F", value_parser = parse_number::<u64>)]
    from: Option<u64>,
    #[command(flatten)]
    pub(super) replay: ReplayOptions,
}

pub(super) fn watch(mut target: Target, options: &WatchOptions) -> Result<Status, Failure> {
    let span = options.replay.span(&mut target.session, options.from)?;
    let atlas = target.atlas(span.end)?;
    let places = options.places.iter().map(|text| atlas.place(text));
    let places = places.collect::<Result<Vec<_>, _>>().map_err(Failure)?;
    let is_open = !(options.writes || options.reads || options.runs);
    let kinds = Kinds {
        writes: options.writes || is_open && !places.iter().all(Place::is_routine),
        reads: options.reads,
        runs: options.runs || is_open && places.iter().any(Place::is_routine),
    };
    let sought = Sought {
        atlas: &atlas,
        places: &places,
        kinds,
    };
    let (roms, json) = (&target.program.roms, options.replay.json);
    Ok(sought.tell(&mut target.session, roms, span, json))
}

/// What to watch.
pub(in crate::cli) struct Sought<'a> {
    pub atlas: &'a Atlas,
    pub places: &'a [Place],
    pub kinds: Kinds,
}

impl Sought<'_> {
    pub fn tell(&self, session: &mut Session, roms: &Roms, span: Span, json: bool) -> Status {
        let (mut watch, mut told) = (None, 0);
        let status = replay_telling(session, roms, span.end, |session| {
            let (machine, frame) = (&session.machine, session.machine.frame());
            if frame.saturating_add(LEAD_IN) < span.start {
                session.run_frame();
                return Vec::new();
            }
            let new = || Watch::new(self.atlas, self.places, self.kinds, machine);
            let watch = watch.get_or_insert_with(new);
            observe::run_frame(session, watch);
            let hits = watch
                .take_hits()
                .into_iter()
                .filter(|_| frame >= span.start);
            hits.inspect(|_| told += 1)
                .map(|hit| line(&hit, json))
                .collect()
        });
        if told == 0 {
            let (frames, from) = (span.end - span.start, span.start);
            tell(format_args!(
                "nothing to tell of in the {frames} frames from {from}"
            ));
        }
        status
    }
}
