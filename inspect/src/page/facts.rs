//! What the page is told of a game, and of each of its frames.

use std::collections::BTreeMap;

use ferric64_runtime::port::Entry;
use ferric64_runtime::{Machine, PALETTE, Session};
use serde::Serialize;
use serde_json::{Value, json};

use super::code::{Code, Ran};
use crate::atlas::Atlas;
use crate::explain::guide::NamedGuide;
use crate::explain::{FrameReport, Narrator};

/// All that stays the same while a game runs.
#[derive(Serialize)]
pub struct Facts<'g> {
    title: &'g str,
    mods: &'g [&'static str],
    palette: [[u8; 3]; 16],
    functions: Vec<Function>,
    /// Names for places in the code, which may lie inside functions.
    labels: &'g BTreeMap<u16, String>,
    variables: Vec<Variable<'g>>,
    has_actors: bool,
    rounds: Vec<String>,
}

#[derive(Serialize)]
struct Function {
    name: &'static str,
    address: u16,
    /// The first and the last address of each run of its bytes.
    spans: Vec<[u16; 2]>,
    is_edited: bool,
}

#[derive(Serialize)]
struct Variable<'g> {
    name: &'g str,
    address: u16,
    size: u32,
}

impl<'g> Facts<'g> {
    pub fn new(
        title: &'g str,
        entries: &[Entry],
        named: &'g NamedGuide,
        atlas: &'g Atlas,
        machine: &'g Machine,
    ) -> Facts<'g> {
        let span = |&(first, bytes): &(u16, &[u8])| [first, first + (bytes.len() as u16 - 1)];
        let function = |entry: &Entry| Function {
            name: entry.name,
            address: entry.address,
            spans: entry.code.iter().map(span).collect(),
            is_edited: machine.edited().any(|name| name == entry.name),
        };
        let variable = |(&address, (name, size)): (&u16, &'g (String, u32))| Variable {
            name,
            address,
            size: *size,
        };
        let starts = named.guide.start.iter();
        Facts {
            title,
            mods: machine.mods(),
            palette: PALETTE,
            functions: entries.iter().map(function).collect(),
            labels: &named.routines,
            variables: atlas.data().0.iter().map(variable).collect(),
            has_actors: !named.guide.groups.is_empty(),
            rounds: starts.flat_map(|start| start.names()).collect(),
        }
    }
}

/// The picture's size and shape, and how often it comes.
#[derive(Debug, Serialize)]
pub struct Screen {
    width: usize,
    height: usize,
    pixel_aspect: f64,
    frames_a_second: f64,
}

impl Screen {
    pub fn of(machine: &Machine) -> Screen {
        let model = machine.model();
        Screen {
            width: model.width,
            height: model.height,
            pixel_aspect: model.pixel_aspect,
            frames_a_second: model.frame_time().as_secs_f64().recip(),
        }
    }
}

/// A narrator that also notes the code that runs.
pub struct Observer<'g> {
    pub narrator: Narrator<'g>,
    pub code: Code,
}

/// What an [`Observer`] saw of a frame.
pub struct Observed<'g> {
    pub report: FrameReport<'g>,
    ran: Ran,
}

impl<'g> Observer<'g> {
    /// Runs a frame as [`Session::run_frame`] does.
    pub fn run_frame(&mut self, session: &mut Session) -> Observed<'g> {
        let report = (self.narrator).run_frame_with(session, |step| self.code.follow(step));
        let ran = (self.code).take_ran(&Vec::from_iter(session.machine.edited()));
        Observed { report, ran }
    }
}

impl Observed<'_> {
    pub fn to_json(&self) -> Value {
        let mut frame = json!(self.report);
        frame["ran"] = json!(self.ran);
        for (index, line) in self.report.lines.iter().enumerate() {
            frame["lines"][index]["why"] = json!(line.why);
        }
        frame
    }
}
