//! `explain`: gets to the frames that were asked for, and prints what the narrator tells.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ferric64_inspect::atlas::{Atlas, Place};
use ferric64_inspect::explain::cast::{Member, cast};
use ferric64_inspect::explain::guide::NamedGuide;
use ferric64_inspect::explain::start::{Habit, first_turn};
use ferric64_inspect::explain::{FrameReport, Line, Narrator};
use ferric64_inspect::page::{Code, Observer, Recorded};
use ferric64_inspect::watch::{Kinds, Watch};
use ferric64_runtime::{Game, Output, Quoted, Roms, Script, Session, parse_number};

use super::look::embedded_atlas;
use super::look::replay::{line, span};
use super::look::watch::Sought;
use super::options::StartOptions;
use super::status::Status;
use crate::failure::Failure;
use crate::system::files::{self, OutputFile};
use crate::system::terminal::{is_heard, progress_bar, say, say_past, warn};

const USUAL_FRAMES: u64 = 250;

#[derive(Debug, Args)]
pub(super) struct ExplainOptions {
    /// The first frame to explain [default: the first in which an actor runs]
    #[arg(long, value_name = "F", value_parser = parse_number::<u64>)]
    from: Option<u64>,
    /// Explain this many frames [default: 250; with no guide, to the end of the script]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    frames: Option<u64>,
    /// Start at this round or named scene; --input then counts frames from its start
    #[arg(long, value_name = "ROUND", conflicts_with = "load_state")]
    round: Option<String>,
    /// What the player does in that round [default: still]
    #[arg(long, ignore_case = true, conflicts_with_all = ["input", "load_state"])]
    player: Option<Player>,
    #[command(flatten)]
    start: StartOptions,
    /// Tell only of the actor with this number; may be repeated
    #[arg(long, value_name = "N", value_parser = parse_number::<u8>)]
    actor: Vec<u8>,
    /// Tell only of this routine, in an actor's turn or outside one; needs no guide; may be repeated
    #[arg(long, value_name = "NAME")]
    routine: Vec<String>,
    /// Tell of every branch, each with its condition
    #[arg(long)]
    conditions: bool,
    /// List the kinds of actor instead
    #[arg(long, conflicts_with = "html")]
    cast: bool,
    /// Print a line of JSON for each actor that ran in a frame
    #[arg(long)]
    json: bool,
    /// Write a page on which to step through the frames
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write all the input as a script, to replay with `run` or in the window
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Player {
    Still,
    Walking,
    Jumping,
    Firing,
}

impl Player {
    fn habit(self) -> Habit {
        match self {
            Player::Still => Habit::Still,
            Player::Walking => Habit::Walking,
            Player::Jumping => Habit::Jumping,
            Player::Firing => Habit::Firing,
        }
    }
}

pub(super) fn explain(
    game: &Game,
    roms: &Roms,
    mut session: Session,
    options: &ExplainOptions,
) -> Result<Status, Failure> {
    let atlas = embedded_atlas(game)?;
    let places = options.routine.iter().map(|name| {
        let unknown = |why| {
            Failure(format!(
                "--routine: there is no routine {}: {why}",
                Quoted(name)
            ))
        };
        atlas.place(name).map_err(unknown)
    });
    let places = places.collect::<Result<Vec<_>, _>>()?;
    let Some(notes) = game.explain else {
        return explain_routines(&atlas, &places, roms, session, options);
    };
    let named: NamedGuide = serde_json::from_str(notes.guide)
        .map_err(|error| Failure(format!("src/game/explain.json: {error}")))?;
    options.check(&named)?;
    let name = |place: &Place| named.routines.get(place.bytes.start()).cloned();
    let sought = Vec::from_iter(places.iter().filter_map(name));
    let create = |path: &Option<PathBuf>| path.as_deref().map(OutputFile::create).transpose();
    let (html, record) = (create(&options.html)?, create(&options.record)?);

    let from = options.set_up(&mut session, &named)?;
    let mut observer = Observer {
        narrator: Narrator::new(&named, options.conditions, &sought),
        code: Code::new(game.port.entries()),
    };
    let frames = if options.cast { 1 } else { options.frames() };
    let bar = progress_bar("Explaining", from.saturating_add(frames));
    while session.machine.frame() + 1 < from {
        session.run_frame();
        bar.set_position(session.machine.frame());
    }
    if !places.is_empty() && options.actor.is_empty() {
        observer
            .narrator
            .add_watch(Watch::new(&atlas, &places, Kinds::RUNS, &session.machine));
    }
    if html.is_some() {
        session.machine.set_output(Output::Picture);
    }
    if session.machine.frame() < from {
        // A turn may be under way as the first frame begins.
        observer.run_frame(&mut session);
    }

    let (mut page, mut told) = (Recorded::default(), 0);
    for _ in 0..frames {
        let mut observed = observer.run_frame(&mut session);
        let report = &mut observed.report;
        report.lines.retain(|line| options.wants(line, &sought));
        told += report.lines.len() + report.hits.len();
        bar.set_position(session.machine.frame());
        if html.is_some() {
            page.add(&observed, &session.machine);
        }
        let prints = !options.cast && (options.json || html.is_none());
        let lines = if prints {
            lines(&observed.report, options.json)
        } else {
            Vec::new()
        };
        if !lines.is_empty() {
            say_past(&bar, lines.join("\n"));
        }
        if !is_heard() && html.is_none() && record.is_none() {
            break;
        }
    }
    drop(bar);
    if options.cast {
        print_cast(&cast(&named, &session.machine), options.json);
    } else if told == 0 {
        warn(format_args!(
            "nothing to tell of in the {frames} frames from {from}"
        ));
    }
    if let Some(file) = html {
        let page = page.finish(
            game,
            &named,
            &atlas,
            options.round(&named),
            &session.machine,
        );
        file.write_all(page.as_bytes())?;
        file.commit()?;
    }
    if let Some(file) = record {
        // The input may go on after the frames that were explained.
        let mut recording = session.recording();
        let now = session.machine.frame();
        recording.script = recording.script.spliced(now, &session.input);
        file.write_all(recording.to_string().as_bytes())?;
        file.commit()?;
    }
    Ok(Status::Done)
}

/// With no guide there are no actors, but any routine's runs can be told.
fn explain_routines(
    atlas: &Atlas,
    places: &[Place],
    roms: &Roms,
    mut session: Session,
    options: &ExplainOptions,
) -> Result<Status, Failure> {
    let is_staged = options.round.is_some() || options.player.is_some() || options.record.is_some();
    let is_of_actors = options.cast || options.html.is_some() || !options.actor.is_empty();
    if places.is_empty() || is_staged || is_of_actors {
        let lacking = "the game's profile has no `explain` section, and without one `explain` tells \
            only of a --routine in a recording; see docs/explain.md in ferric64";
        return Err(Failure(lacking.to_owned()));
    }
    options.start.apply(&mut session)?;
    session.machine.set_output(Output::None);
    let span = span(&session, options.from, options.frames)?;
    let kinds = Kinds::RUNS;
    let sought = Sought {
        atlas,
        places,
        kinds,
    };
    Ok(sought.tell(&mut session, roms, span, options.json))
}

impl ExplainOptions {
    fn frames(&self) -> u64 {
        self.frames.unwrap_or(USUAL_FRAMES)
    }

    fn check(&self, named: &NamedGuide) -> Result<(), Failure> {
        let is_actor = |actor: &u8| {
            named
                .guide
                .groups
                .iter()
                .any(|g| g.actors().contains(actor))
        };
        if let Some(actor) = self.actor.iter().find(|actor| !is_actor(actor)) {
            return Err(Failure(format!("--actor: there is no actor {actor}")));
        }
        if self.html.is_some() && !(1..=Recorded::MAX_FRAMES).contains(&self.frames()) {
            let most = Recorded::MAX_FRAMES;
            return Err(Failure(format!("--html takes from 1 to {most} frames")));
        }
        files::check_outputs(self.start.files(), self.html.iter().chain(&self.record))
    }

    fn wants(&self, line: &Line, sought: &[String]) -> bool {
        let ran = |name: &String| line.routines.contains(&name.as_str());
        (self.actor.is_empty() || self.actor.contains(&line.actor))
            && (self.routine.is_empty() || sought.iter().any(ran))
    }

    /// The round or scene to start at.
    fn round(&self, named: &NamedGuide) -> Option<&str> {
        let is_bare = self.from.is_none() && self.start.is_empty() && named.guide.start.is_some();
        let first_round = (is_bare || self.player.is_some()).then_some("1");
        self.round.as_deref().or(first_round)
    }

    /// Gives the session its input, and returns the first frame to explain.
    fn set_up(&self, session: &mut Session, named: &NamedGuide) -> Result<u64, Failure> {
        let Some(round) = self.round(named) else {
            self.start.apply(session)?;
            // Loading a state turns the sound on, and nothing here would take the samples.
            session.machine.set_output(Output::None);
            let now = session.machine.frame();
            return match self.from {
                Some(from) if from < now => Err(Failure(format!(
                    "--from {from}: the state is of frame {now}"
                ))),
                Some(from) => Ok(from),
                None => first_turn(session.clone(), named, now).map_err(Failure),
            };
        };
        let no_way = || Failure("the game's profile does not say how to start a round".to_owned());
        let start = named.guide.start.as_ref().ok_or_else(no_way)?;
        let recording = self.start.recording_for(session)?;
        let way = start.way_to(round);
        session.follow(&way.map_err(|cause| Failure(format!("--round: {cause}")))?);
        if let Some(folder) = &self.start.saves {
            crate::system::saves::bring_back(session, folder)?;
        }
        let begins = first_turn(session.clone(), named, session.input.frames()).map_err(Failure)?;
        let from = self.from.unwrap_or(begins);
        let play = match recording {
            Some(recording) => recording.script,
            None => {
                let frames = from.saturating_add(self.frames()).saturating_sub(begins);
                start.play(self.player.map_or(Habit::Still, Player::habit), frames)
            }
        };
        let before = session.input.spliced(begins, &Script::default());
        session.input = before.followed_at(begins, &play);
        Ok(from)
    }
}

fn lines(report: &FrameReport, json: bool) -> Vec<String> {
    let heading = (!json && !report.lines.is_empty()).then(|| format!("frame {}", report.frame));
    let of_actors = report.lines.iter().map(|told| line(told, json));
    let outside = report.hits.iter().map(|hit| line(hit, json));
    heading
        .into_iter()
        .chain(of_actors)
        .chain(outside)
        .collect()
}

fn print_cast(members: &[Member], json: bool) {
    if json {
        return (members.iter()).for_each(|member| say(serde_json::json!(member)));
    }
    let row = |[kind, name, routine, first, count]: [&str; 5]| {
        let row = format!("{kind:10} {name:16} {routine:20} {first:>11} {count:>6}");
        say(row.replace(char::is_control, "\u{FFFD}").trim_end());
    };
    row(["kind", "name", "routine", "first round", "count"]);
    for member in members {
        let kind = format!("{} {}", member.group, member.kind);
        let routine = member.routine.as_deref().unwrap_or_default();
        let [first, count] = [member.first_round, member.count]
            .map(|number| number.map(|n| n.to_string()).unwrap_or_default());
        row([&kind, member.name, routine, &first, &count]);
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};
    use ferric64_runtime::{Machine, Program};

    use super::*;

    #[test]
    fn no_samples_pile_up_after_a_state_is_loaded() {
        let program = Program::new(0x1000, vec![0x4C, 0x00, 0x10], 0x1000);
        let mut session = Session::new("test", &program, Machine::new(&program));
        let state = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&state, session.save_state()).unwrap();
        let arguments = [
            "",
            "--from=0",
            "--load-state",
            state.path().to_str().unwrap(),
        ];
        let matches = ExplainOptions::augment_args(Command::new("")).get_matches_from(arguments);
        let options = ExplainOptions::from_arg_matches(&matches).unwrap();
        assert!(options.set_up(&mut session, &NamedGuide::default()).is_ok());
        session.run_frame();
        assert!(session.machine.take_samples().is_empty());
    }
}
