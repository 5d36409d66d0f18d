//! A game being played: everything about the window that needs no display, device or clock.

mod stepping;

use std::time::Duration;

use ferric64_runtime::{Controls, Engine, Machine, Output, Picture, Roms, Session};

use super::bindings::Action;
use super::config::Config;
use super::host::{Clock, Storage};
use super::keyboard::{Keyboard, merge};
use super::overlay::{self, Overlay};
use super::rewind::Rewind;
use crate::failure::Failure;
use crate::warnings;

const FAST_FORWARD_SPEED: u32 = 8;
const REWIND_SPEED: u64 = 2;
/// While a game loads in silence, a tick runs frames for this long, which leaves time to show one.
const HURRY_TIME: Duration = Duration::from_millis(15);
const MOST_HURRIED_FRAMES: u32 = 250;
/// A frame is silent if its samples lie this close together.
const SILENCE: u16 = 256;

/// A game, and all that the person playing it can do.
pub struct Player<S> {
    pub storage: S,
    clock: Box<dyn Clock>,
    pub keyboard: Keyboard,
    /// Whether a touch of the controls ends a replay.
    pub lets_controls_take_over: bool,
    overlay: Overlay,
    session: Session,
    /// The machine at frame 0.
    start: Machine,
    roms: Roms,
    /// Those that the host has yet to take.
    warnings: Vec<String>,
    rewind: Rewind,
    /// Frames before this one take their input from a script, and not from the player.
    replay_end: u64,
    /// The last frame drawn, which outlasts a load or a reset while paused.
    picture: Box<Picture>,
    slot: u8,
    paused: bool,
    step_wanted: bool,
    muted: bool,
    swapped: bool,
    hurries_loading: bool,
    /// To be put in as the next frame begins.
    wanted_disk: Option<u8>,
    meter: Option<Meter>,
}

impl<S: Storage> Player<S> {
    pub fn new(
        mut session: Session,
        start: Machine,
        roms: Roms,
        config: Config,
        storage: S,
        clock: impl Clock + 'static,
    ) -> Player<S> {
        session.machine.set_output(Output::All);
        let keyboard = Keyboard::new(config.bindings, config.layout);
        let mut overlay = Overlay::new();
        overlay.notify(&overlay::greeting(&keyboard, session.machine.disks()));
        Player {
            keyboard,
            lets_controls_take_over: false,
            overlay,
            replay_end: session.input.frames(),
            picture: session.machine.picture().into(),
            session,
            start,
            roms,
            storage,
            clock: Box::new(clock),
            warnings: Vec::new(),
            rewind: Rewind::default(),
            slot: 1,
            paused: false,
            step_wanted: false,
            muted: false,
            swapped: config.swap_ports,
            hurries_loading: config.hurry_loading,
            wanted_disk: None,
            meter: None,
        }
    }

    /// Lets one frame's worth of the host's time pass, and returns the sound for it.
    pub fn tick(&mut self, gamepads: Controls) -> Vec<i16> {
        self.overlay.tick();
        let mut controls = merge(gamepads, self.keyboard.take_controls());
        if self.swapped {
            (controls.joy1, controls.joy2) = (controls.joy2, controls.joy1);
        }
        if self.keyboard.holds(Action::Rewind) {
            self.step_back();
            return Vec::new();
        }
        let frames = match std::mem::take(&mut self.step_wanted) {
            true => 1,
            false if self.keyboard.holds(Action::FastForward) => FAST_FORWARD_SPEED,
            false if self.paused || self.overlay.help.is_some() => return Vec::new(),
            false => 1,
        };
        let started = self.session.machine.is_loading().then(|| self.clock.now());
        for _ in 0..frames {
            self.run_frame(controls);
        }
        let mut samples = self.session.machine.take_samples();
        // Whatever is held would last for seconds of the game's time.
        if let Some(started) = started
            && self.hurries_loading
            && !self.paused
            && controls == Controls::default()
        {
            samples = self.hurry(samples, started + HURRY_TIME);
        }
        self.picture = self.session.machine.picture().into();
        let audible = frames == 1 && !self.paused && !self.muted;
        if audible { samples } else { Vec::new() }
    }

    /// Runs on for as long as the game loads in silence. Takes and returns the last frame's sound.
    fn hurry(&mut self, mut samples: Vec<i16>, until: Duration) -> Vec<i16> {
        for _ in 0..MOST_HURRIED_FRAMES {
            let extremes = samples.iter().min().zip(samples.iter().max());
            let is_silent = extremes.is_none_or(|(low, &high)| low.abs_diff(high) < SILENCE);
            if !is_silent || !self.session.machine.is_loading() || self.clock.now() >= until {
                break;
            }
            self.run_frame(Controls::default());
            samples = self.session.machine.take_samples();
        }
        samples
    }

    fn run_frame(&mut self, controls: Controls) {
        let session = &mut self.session;
        let frame = session.machine.frame();
        if self.lets_controls_take_over && controls != Controls::default() {
            self.replay_end = 0;
        }
        if frame >= self.replay_end {
            session.hold(controls);
        }
        if let Some(number) = self.wanted_disk.take() {
            session.change_disk(number);
        }
        self.rewind.remember(session);
        let known = warnings(&session.machine, &self.roms);
        match &mut self.meter {
            Some(meter) => meter.run_frame(session, &*self.clock),
            None => _ = session.run_frame(),
        }
        let departure = session.check_replay().err().map(|error| error.to_string());
        for warning in warnings(&session.machine, &self.roms)
            .into_iter()
            .chain(departure)
        {
            if !known.contains(&warning) {
                self.warn(&warning);
            }
        }
    }

    fn step_back(&mut self) {
        // Each step replays several frames, and all engines reach the same state.
        let engine = self.session.machine.engine();
        self.session.machine.set_engine(self.start.engine());
        if self.rewind.step_back(&mut self.session, REWIND_SPEED) {
            self.picture = self.session.machine.picture().into();
        } else {
            self.overlay.notify("Nothing earlier is kept");
        }
        self.session.machine.set_engine(engine);
    }

    /// Carries out an action, but for those that concern the window itself, and confirms it.
    pub fn act(&mut self, action: Action) {
        match self.attempt(action) {
            Ok(Some(notice)) => self.overlay.notify(&notice),
            Ok(None) => {}
            Err(failure) => self.warn(&failure.0),
        }
        if self.overlay.help.is_some() != (action == Action::Help) {
            self.overlay.help = Some(overlay::help_lines(self.help()));
        } else {
            self.overlay.help = None;
        }
    }

    /// Shows a line for a moment.
    pub fn notify(&mut self, notice: &str) {
        self.overlay.notify(notice);
    }

    pub fn warn(&mut self, warning: &str) {
        self.overlay.notify(warning);
        self.warnings.push(warning.to_owned());
    }

    /// The warnings since the last call. The overlay shows each only briefly.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The picture with nothing on it.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// The latest notice since the last call.
    pub fn take_notice(&mut self) -> Option<String> {
        self.overlay.untaken.take()
    }

    /// What can be done, each with its keys. An empty pair is a gap.
    pub fn help(&self) -> Vec<[String; 2]> {
        overlay::help(&self.keyboard, self.swapped)
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    fn attempt(&mut self, action: Action) -> Result<Option<String>, Failure> {
        let toggle = |flag: &mut bool, on: &str, off: &str| {
            *flag = !*flag;
            Some(if *flag { on } else { off }.to_owned())
        };
        Ok(match action {
            Action::SwapPorts => toggle(&mut self.swapped, "Ports swapped", "Ports as normal"),
            Action::Mute => toggle(&mut self.muted, "Sound off", "Sound on"),
            Action::Pause => {
                self.paused = !self.paused;
                None
            }
            Action::NextFrame => {
                (self.paused, self.step_wanted) = (true, true);
                None
            }
            Action::Layout => {
                self.keyboard.layout = self.keyboard.layout.next();
                Some(format!("Keyboard: {}", self.keyboard.layout.name()))
            }
            Action::Slot(slot) => {
                self.slot = slot;
                let empty = self.storage.slot(slot)?.is_none();
                Some(format!(
                    "Slot {slot}{}",
                    if empty { " (empty)" } else { "" }
                ))
            }
            Action::Save => {
                self.storage
                    .save_slot(self.slot, &self.session.save_state())?;
                Some(format!("Saved slot {}", self.slot))
            }
            Action::Load => Some(self.load()?),
            Action::Screenshot => Some(format!(
                "Saved {}",
                self.storage.save_screenshot(&self.picture)?
            )),
            Action::NextDisk => Some(self.next_disk()),
            Action::Reset => Some(self.reset()),
            Action::Engine => {
                self.switch_engine();
                None
            }
            Action::Statistics => {
                self.meter = self.meter.is_none().then(Meter::default);
                None
            }
            Action::Help
            | Action::Rewind
            | Action::FastForward
            | Action::Fullscreen
            | Action::Quit => None,
        })
    }

    fn next_disk(&mut self) -> String {
        let machine = &self.session.machine;
        match (
            self.wanted_disk.map(usize::from).or(machine.disk()),
            machine.disks(),
        ) {
            (Some(current), count @ 2..) => {
                let next = current % count + 1;
                self.wanted_disk = Some(next as u8);
                format!("Disk {next} of {count}")
            }
            _ => "There is no other disk; --disk FILE adds one".to_owned(),
        }
    }

    fn load(&mut self) -> Result<String, Failure> {
        let slot = self.slot;
        let Some(state) = self.storage.slot(slot)? else {
            return Ok(format!("Slot {slot} is empty"));
        };
        let mut loaded = self.session.clone();
        let outcome = loaded.load_state(&state);
        outcome.map_err(|error| Failure(format!("slot {slot}: {error}")))?;
        let (before, hardware) = (self.session.machine.hardware(), loaded.machine.hardware());
        self.go_on_from(loaded);
        Ok(match hardware == before {
            true => format!("Loaded slot {slot}"),
            false => format!("Loaded slot {slot}, with {hardware}"),
        })
    }

    fn reset(&mut self) -> String {
        self.go_on_from(self.session_at_reset());
        "Reset".to_owned()
    }

    /// Leaves this time line, which rewind and the recording keep, for another.
    pub fn go_on_from(&mut self, session: Session) {
        let left = std::mem::replace(&mut self.session, session);
        self.rewind.leave(&left);
        let has_own_play = left.history().frames() > 0 && left.history() != self.session.history();
        if has_own_play && let Err(failure) = self.storage.set_aside(&left.recording()) {
            self.warn(&failure.0);
        }
        (self.replay_end, self.wanted_disk) = (self.session.input.frames(), None);
        // A state has no picture, so a copy draws the next.
        let mut preview = self.session.machine.clone();
        preview.run_frame();
        self.picture = preview.picture().into();
    }

    fn switch_engine(&mut self) {
        let next = match self.session.machine.engine() {
            Engine::Recompiled => Engine::Interpreter,
            Engine::Interpreter => Engine::Reference,
            Engine::Reference => self.start.engine(),
        };
        self.session.machine.set_engine(next);
        self.meter = Some(Meter::default());
    }

    /// The speed figures, if they are on, and what is going on other than plain play.
    pub fn status(&self) -> Vec<String> {
        let machine = &self.session.machine;
        let mut status = Vec::new();
        if let Some(meter) = &self.meter {
            status.push(format!("{:?}{}", machine.engine(), meter.reading));
        }
        let modes = [
            (self.keyboard.holds(Action::Rewind), "Rewinding"),
            (self.keyboard.holds(Action::FastForward), "Fast-forward"),
            (self.paused, "Paused"),
            (machine.frame() < self.replay_end, "Replay"),
        ];
        let mode = modes.into_iter().find(|(on, _)| *on);
        status.extend(mode.map(|(_, mode)| format!("{mode}: frame {}", machine.frame())));
        status
    }

    /// The picture with the overlay on it.
    pub fn view(&self) -> Box<Picture> {
        let machine = &self.session.machine;
        let mut view = self.picture.clone();
        if machine.is_drive_lit() || machine.is_loading() {
            self.overlay.draw_light(&mut view);
        }
        self.overlay.draw(&mut view, &self.status());
        view
    }
}

/// Averages the host's time a frame, and the share of cycles that ran natively.
#[derive(Default)]
struct Meter {
    frames: u32,
    time: Duration,
    cycles: u64,
    interpreted: u64,
    reading: String,
}

impl Meter {
    const FRAMES: u32 = 25;

    fn run_frame(&mut self, session: &mut Session, clock: &dyn Clock) {
        let (cycles, interpreted) = (
            session.machine.cycles(),
            session.machine.interpreted_cycles(),
        );
        let started = clock.now();
        session.run_frame();
        self.time += clock.now().saturating_sub(started);
        self.cycles += session.machine.cycles() - cycles;
        self.interpreted += session.machine.interpreted_cycles() - interpreted;
        self.frames += 1;
        if self.frames == Meter::FRAMES {
            let millis = (self.time / self.frames).as_secs_f64() * 1e3;
            let native = 100.0 * (1.0 - self.interpreted as f64 / self.cycles as f64);
            *self = Meter {
                reading: format!(": {millis:.2} ms a frame, {native:.1}% native"),
                ..Meter::default()
            };
        }
    }
}

#[cfg(test)]
mod tests;
