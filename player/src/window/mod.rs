//! Playing in a window, with sound. `docs/playing.md` is the manual.
//!
//! This file joins the host's events and clock to the [`Player`], which holds the game.

mod display;
#[cfg(feature = "gamepad")]
mod gamepad;
mod screen;
mod speaker;
#[allow(
    dead_code,
    reason = "a target with no sound library plays nothing back"
)]
mod stream;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ferric64_runtime::{Controls, Machine, Model, Roms, Session};
use signal_hook::consts::{SIGINT, SIGTERM};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

use self::display::Display;
use self::speaker::Speaker;
use crate::failure::Failure;
use crate::play::{Action, KeyCode, Pacer, Player};
use crate::system::desktop::{Files, load_config};
use crate::system::recorder::Recorder;
use crate::system::saves::Keeper;
use crate::system::terminal::warn;
use crate::system::{faults, files};

pub(crate) enum Outcome {
    Closed,
    NoDisplay(String),
}

pub(crate) struct Game<'a> {
    pub name: &'a str,
    /// What a reset goes back to.
    pub start: Machine,
    pub roms: Roms,
    /// Called once there is a window.
    pub on_open: &'a dyn Fn(),
}

pub(crate) fn play(
    game: Game,
    session: Session,
    keeper: Keeper,
    config: Option<&Path>,
    record: Option<&Path>,
) -> Result<Outcome, Failure> {
    let config = load_config(config)?;
    let mut files = Files::new(session.game().clone(), files::data_folder(game.name));
    files.recorder = record.map(Recorder::new).transpose()?;
    let event_loop = match display::connect() {
        Ok(event_loop) => event_loop,
        Err(why) => return Ok(Outcome::NoDisplay(why)),
    };

    let epoch = Instant::now();
    let speaker = Speaker::open(config.sample_rate, epoch);
    if speaker.is_none() {
        warn("no sound device; playing without sound");
    }
    let mut app = App {
        title: game.name,
        on_open: game.on_open,
        scale: config.scale,
        fullscreen: config.fullscreen,
        player: Player::new(session, game.start, game.roms, config, files, epoch),
        keeper,
        last_save_failure: String::new(),
        display: None,
        speaker,
        #[cfg(feature = "gamepad")]
        gamepads: gamepad::Gamepads::open()
            .inspect_err(|why| warn(format_args!("no gamepads: {why}")))
            .ok(),
        epoch,
        pacer: Pacer::default(),
        interrupted: catch_signals(),
        finished: Ok(()),
        error: None,
    };
    let error = event_loop
        .run_app(&mut app)
        .err()
        .map(|error| error.to_string());
    let error = app.error.take().or(error);
    if app.pacer.next_due().is_zero() {
        return Ok(error.map_or(Outcome::Closed, Outcome::NoDisplay));
    }
    app.finish();
    app.finished?;
    error.map_or(Ok(Outcome::Closed), |error| {
        Err(Failure(format!("the window failed: {error}")))
    })
}

/// A flag that Ctrl+C or `kill` sets, so that the game ends in good order. A second one ends it at once.
fn catch_signals() -> Arc<AtomicBool> {
    let caught = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    for signal in signals {
        let _ = signal_hook::flag::register_conditional_default(signal, caught.clone());
        let _ = signal_hook::flag::register(signal, caught.clone());
    }
    caught
}

struct App<'a> {
    title: &'a str,
    on_open: &'a dyn Fn(),
    scale: Option<u32>,
    fullscreen: bool,
    player: Player<Files>,
    keeper: Keeper,
    /// A save that fails is tried again and again, but told of once.
    last_save_failure: String,
    display: Option<Display>,
    speaker: Option<Speaker>,
    #[cfg(feature = "gamepad")]
    gamepads: Option<gamepad::Gamepads>,
    epoch: Instant,
    pacer: Pacer,
    interrupted: Arc<AtomicBool>,
    /// How the last writes went.
    finished: Result<(), Failure>,
    error: Option<String>,
}

impl App<'_> {
    /// A state that is loaded may change it.
    fn model(&self) -> &'static Model {
        self.player.session().machine.model()
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else {
            return;
        };
        // winit names keys as the web does.
        let Some(code) = KeyCode::named(&format!("{code:?}")) else {
            return;
        };
        if !event.state.is_pressed() {
            return self.player.keyboard.release(code);
        }
        match self.player.keyboard.press(code) {
            Some(Action::Quit) => event_loop.exit(),
            Some(Action::Fullscreen) => self.display.iter().for_each(Display::toggle_fullscreen),
            Some(action) => {
                self.player.act(action);
                self.keep_saves();
            }
            None => {}
        }
    }

    fn poll_gamepads(&mut self) -> Controls {
        #[cfg(feature = "gamepad")]
        if let Some(gamepads) = &mut self.gamepads {
            return gamepads.poll(&mut self.player);
        }
        Controls::default()
    }

    fn keep_recording(&mut self, now: Duration) {
        let Some(mut recorder) = self.player.storage.recorder.take() else {
            return;
        };
        if let Err(failure) = recorder.keep_up(now, || self.player.session().recording()) {
            self.player.warn(&failure.0);
        }
        self.player.storage.recorder = Some(recorder);
    }

    fn keep_saves(&mut self) {
        match self.keeper.keep_up(&self.player.session().machine) {
            Ok(notes) => notes.iter().for_each(|note| self.player.warn(note)),
            Err(Failure(why)) if why != self.last_save_failure => {
                self.player
                    .warn(&format!("the game's save is not kept yet: {why}"));
                self.last_save_failure = why;
            }
            Err(_) => {}
        }
    }

    /// A function of the port may end the game in any frame.
    fn prepare_rescue(&self) {
        let machine = &self.player.session().machine;
        if !machine.runs_whole_port() && machine.edited().next().is_none() {
            return;
        }
        let (session, mut keeper) = (self.player.session().clone(), self.keeper.clone());
        let path = self
            .player
            .storage
            .recorder
            .as_ref()
            .map(|recorder| recorder.path.clone());
        faults::rescue_with(move || {
            let recorded =
                path.map(|path| files::write(&path, session.recording().to_string().as_bytes()));
            let failures = [
                recorded.and_then(Result::err),
                keeper.finish(&session.machine).err(),
            ];
            failures
                .into_iter()
                .flatten()
                .for_each(|failure| warn(failure.0));
        });
    }

    /// Writes what is still to be written, once, if the game has begun.
    fn finish(&mut self) {
        let recorder = self.player.storage.recorder.take();
        if let Some(recorder) = recorder.filter(|_| !self.pacer.next_due().is_zero()) {
            self.finished = recorder.finish(&self.player.session().recording());
        }
        match self.keeper.finish(&self.player.session().machine) {
            Ok(notes) => notes.into_iter().for_each(warn),
            Err(failure) => self.finished = Err(failure),
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: impl ToString) {
        self.error = Some(error.to_string());
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Display::open(event_loop, self.title, self.scale, self.model()) {
            Ok(display) => {
                if self.fullscreen {
                    display.toggle_fullscreen();
                }
                self.display = Some(display);
                (self.on_open)();
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(false) => self.player.keyboard.release_all(),
            // Keys that are down when the window gains focus were meant for another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(event_loop, &event),
            WindowEvent::RedrawRequested => {
                let (view, model) = (self.player.view(), self.model());
                let shown = self.display.as_mut().map(|d| d.show(&view, model));
                if let Some(Err(error)) = shown {
                    self.fail(event_loop, error);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.display.as_ref().map(|display| display.window.clone()) else {
            return;
        };
        let now = self.epoch.elapsed();
        while let Some(due) = self.pacer.take_due(now, self.model()) {
            let gamepads = self.poll_gamepads();
            self.prepare_rescue();
            let samples = self.player.tick(gamepads);
            self.keep_saves();
            if let Some(speaker) = self.speaker.take() {
                self.speaker = speaker.play(&samples, due);
                if self.speaker.is_none() {
                    self.player
                        .warn("the sound device has gone; playing without sound");
                }
            }
            window.request_redraw();
        }
        self.keep_recording(now);
        self.player.take_warnings().into_iter().for_each(warn);
        if self.interrupted.load(Ordering::Relaxed) {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.epoch + self.pacer.next_due()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q, macOS ends the process as soon as this returns.
        self.finish();
        self.display = None;
    }
}
