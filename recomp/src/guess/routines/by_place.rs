//! Functions that are known by their place in the program.

use std::collections::BTreeSet;

use super::{Case, Job, SMALL, job};
use crate::code::Role;
use crate::guess::areas::Quantity;
use crate::guess::deeds::{Change, Store};
use crate::guess::kernal::{Service, service};
use crate::guess::topics::Topic;
use crate::ir::FunctionId;

pub const FRAME_LOOP: &str = "frame_loop";
/// In instructions. What is shorter only makes effects.
const SMALLEST_PLAYER: usize = 150;

impl Case<'_> {
    pub(super) fn entry(&self) -> Option<Job> {
        let is_raster = self.deeds.writes(0xD019) || self.deeds.writes(0xD012);
        let plays = self.callee_jobs().any(|job| job.name == "play_music");
        let (name, evidence) = match self.study.program.outlines[self.id].role {
            Role::Start => return job("start", Topic::Flow, "the program starts here"),
            // RESTORE often leads back into the main program.
            Role::Nmi if !self.study.callers[self.id].is_empty() && !self.deeds.returns => {
                return None;
            }
            Role::Nmi => ("nmi_handler", "an NMI leads here"),
            _ if !self.study.handlers.contains(&self.id) => return None,
            _ if self.stores_of(Topic::Sprites).len() >= 3
                && self.tally.leader() != Some(Topic::Video)
                && self.deeds.calls.len() < 3 =>
            {
                (
                    "sprite_irq",
                    "an IRQ leads here, and it sets the sprites' registers",
                )
            }
            _ if plays && self.deeds.callees().len() <= 2 => {
                ("music_irq", "an IRQ leads here, and it plays the music")
            }
            _ if is_raster => (
                "raster_irq",
                "an IRQ leads here, and it writes the raster's registers",
            ),
            _ => ("irq_handler", "an IRQ leads here"),
        };
        job(name, Topic::Interrupts, evidence)
    }

    pub(super) fn music(&self) -> Option<Job> {
        let sound = self.variables.sound;
        let reads_tune = |id| {
            let loads = self
                .variables
                .deeds
                .get(&id)
                .into_iter()
                .flat_map(|deeds| &deeds.loads);
            loads.into_iter().any(|load| {
                load.index_spots(Change::Shifted)
                    .any(|spot| self.variables.flows.is(id, spot, Quantity::Note))
            })
        };
        let writes = |wanted: fn(Quantity) -> bool| {
            let quantity = |store: &Store| {
                self.study
                    .taken_by(store.to.spot)
                    .or(self.variables.flows.quantity(store.to.spot))
            };
            let all = Vec::from_iter(self.deeds.stores.iter().filter_map(quantity));
            !all.is_empty() && all.into_iter().all(wanted)
        };
        let is_long = || self.study.size_under(self.id, SMALLEST_PLAYER) == SMALLEST_PLAYER;
        let (name, evidence) = match () {
            _ if !sound.family.contains(&self.id) => return None,
            _ if sound.players.contains(&self.id)
                && (is_long() || self.study.under(self.id).any(reads_tune)) =>
            {
                (
                    "play_music",
                    "it is called in every frame, and writes the SID and nothing else",
                )
            }
            _ if sound.players.contains(&self.id) => (
                "update_sound",
                "it is called in every frame, and writes the SID and nothing else",
            ),
            _ if self.study.usage(self.id).runs >= 2 * self.study.usage(self.id).frames.max(1)
                && self.size > SMALL =>
            {
                (
                    "play_voice",
                    "the music player calls it several times a frame",
                )
            }
            _ if writes(|it| matches!(it, Quantity::FrequencyLow | Quantity::FrequencyHigh)) => (
                "change_pitch",
                "it is part of the music player, and sets a frequency",
            ),
            _ if writes(|it| matches!(it, Quantity::PulseLow | Quantity::PulseHigh)) => (
                "change_pulse",
                "it is part of the music player, and sets a pulse width",
            ),
            _ if writes(|it| matches!(it, Quantity::Cutoff | Quantity::Resonance)) => (
                "change_filter",
                "it is part of the music player, and sets the filter",
            ),
            _ if writes(|it| matches!(it, Quantity::AttackDecay | Quantity::SustainRelease)) => (
                "set_envelope",
                "it is part of the music player, and sets an envelope",
            ),
            _ => ("music_step", "only the music player leads here"),
        };
        job(name, Topic::Sound, evidence)
    }

    pub(super) fn frame_loop(&self) -> Option<Job> {
        let in_loop = self
            .deeds
            .calls
            .iter()
            .filter(|call| call.in_loop && call.usage.is_some_and(|it| it.is_regular()));
        let regular = BTreeSet::from_iter(in_loop.filter_map(|call| call.callee));
        let usage = self.study.usage(self.id);
        let stays = !usage.is_regular()
            || !self.deeds.returns
                && self.study.callers[self.id]
                    .iter()
                    .all(|&id| !self.study.usage(id).is_regular());
        // A depacker's loop lasts too, but nothing that it calls is shown or heard.
        let shows = |id: &FunctionId| {
            let under = self.study.under(*id);
            let mut topics = under.filter_map(|id| self.jobs.get(&id)?.topic);
            topics.any(|topic| topic <= Topic::Score)
        };
        let is_loop = regular.len() >= 3
            && regular.iter().any(shows)
            && stays
            && !self.study.under_handlers.contains(&self.id);
        job(
            FRAME_LOOP,
            Topic::Flow,
            "its loop lasts for many frames, and calls the game's parts in turn",
        )
        .filter(|_| is_loop)
    }

    pub(super) fn kernal(&self) -> Option<Job> {
        let outlines = &self.study.program.outlines;
        let (in_firmware, own): (Vec<_>, Vec<_>) = self
            .deeds
            .callees()
            .into_iter()
            .partition(|&id| outlines[id].in_firmware);
        let services = BTreeSet::from_iter(
            in_firmware
                .into_iter()
                .filter_map(|id| service(outlines[id].address)),
        );
        let (name, topic, evidence) = match services.first()? {
            _ if own.len() > 3 || self.work.len() > 8 => return None,
            Service::Load if !services.contains(&Service::Save) => {
                ("load_file", Topic::Disk, "it calls the KERNAL's LOAD")
            }
            Service::Save => ("save_file", Topic::Disk, "it calls the KERNAL's SAVE"),
            Service::Load | Service::Files => (
                "use_drive",
                Topic::Disk,
                "it calls the KERNAL's routines for files",
            ),
            Service::Keys if own.is_empty() => {
                ("read_key", Topic::Input, "it asks the KERNAL for a key")
            }
            Service::Print if self.study.phrases(self.id).next().is_none() => {
                ("print", Topic::Screen, "it prints through the KERNAL")
            }
            Service::Clear if self.size < 12 => (
                "clear_screen",
                Topic::Screen,
                "it has the KERNAL clear the screen",
            ),
            _ => return None,
        };
        job(name, topic, evidence)
    }

    pub(super) fn dispatcher(&self) -> Option<Job> {
        let callees = self.deeds.callees().len();
        let only_calls = self.deeds.calls.len() * 3 >= self.size;
        let (name, evidence) = match () {
            _ if self.deeds.tests.iter().any(|test| test.is_switch)
                && callees >= 3
                && self.size <= SMALL =>
            {
                ("dispatch", "it goes on by a table")
            }
            _ if callees < 4 || self.tally.topics() < 2 || !only_calls => return None,
            _ if self.study.usage(self.id).is_once_a_frame() => (
                "run_frame",
                "it calls several parts of the game, once in every frame",
            ),
            _ if !self.study.usage(self.id).is_regular()
                && self
                    .callee_jobs()
                    .any(|job| job.name.starts_with("clear_screen")) =>
            {
                (
                    "set_up_scene",
                    "it clears the screen, and calls several parts of the game",
                )
            }
            _ => return None,
        };
        job(name, Topic::Flow, evidence)
    }
}
