//! Playing in a window, with sound. `docs/playing.md` is the manual.
//!
//! This file joins the host's events and clock to the [`Player`], which holds the game.

mod bindings;
mod config;
mod display;
#[cfg(feature = "gamepad")]
mod gamepad;
mod keyboard;
mod overlay;
mod pacing;
mod player;
mod rewind;
mod screen;
mod speaker;
mod stream;

use std::path::Path;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

use self::bindings::Action;
use self::config::Config;
use self::display::Display;
use self::pacing::Pacer;
use self::player::Player;
use self::speaker::Speaker;
use crate::cli::PlayOptions;
use crate::cli::failure::Failure;
use crate::cli::files::{self, OutputFile};
use crate::controls::Controls;
use crate::machine::Machine;
use crate::program::Game;
use crate::session::Session;

/// A recording is also written this often, so that a game that is killed leaves one.
const RECORDING_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) enum Outcome {
    Closed,
    NoDisplay(String),
}

pub(crate) fn play(
    game: &Game,
    session: Session,
    options: &PlayOptions,
) -> Result<Outcome, Failure> {
    let config = Config::load(options.config.as_deref())?;
    let record = options.record.as_deref();
    record.map(OutputFile::create).transpose()?;
    let event_loop = match display::connect() {
        Ok(event_loop) => event_loop,
        Err(why) => return Ok(Outcome::NoDisplay(why)),
    };

    let epoch = Instant::now();
    let speaker = Speaker::open(config.sample_rate, epoch);
    let program = (game.program)();
    let mut start = Machine::with_translation(&program, game.translation);
    let mods = session.machine.mods().iter();
    start.set_mods(mods.filter_map(|name| game.find_mod(name)).collect());
    let mut app = App {
        title: game.name,
        scale: config.scale,
        fullscreen: config.fullscreen,
        player: Player::new(
            session,
            start,
            program.roms,
            config,
            files::data_folder(game.name),
        ),
        display: None,
        speaker: speaker
            .inspect_err(|_| eprintln!("warning: no sound device; playing without sound"))
            .ok(),
        #[cfg(feature = "gamepad")]
        gamepads: gamepad::Gamepads::open()
            .inspect_err(|why| eprintln!("warning: no gamepads: {why}"))
            .ok(),
        epoch,
        pacer: Pacer::default(),
        record,
        recorder: None,
        recorded_at: Duration::ZERO,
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
    app.finish_recording()?;
    error.map_or(Ok(Outcome::Closed), |error| {
        Err(Failure(format!("the window failed: {error}")))
    })
}

struct App<'a> {
    title: &'a str,
    scale: Option<u32>,
    fullscreen: bool,
    player: Player,
    display: Option<Display>,
    speaker: Option<Speaker>,
    #[cfg(feature = "gamepad")]
    gamepads: Option<gamepad::Gamepads>,
    epoch: Instant,
    pacer: Pacer,
    record: Option<&'a Path>,
    /// Writes the recording so far, away from the frames, which a slow disk would hold up.
    recorder: Option<std::thread::JoinHandle<Result<(), Failure>>>,
    recorded_at: Duration,
    error: Option<String>,
}

impl App<'_> {
    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else {
            return;
        };
        if !event.state.is_pressed() {
            return self.player.keyboard.release(code);
        }
        match self.player.keyboard.press(code) {
            Some(Action::Quit) => event_loop.exit(),
            Some(Action::Fullscreen) => self.display.iter().for_each(Display::toggle_fullscreen),
            Some(action) => self.player.act(action),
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
        let idle = self
            .recorder
            .as_ref()
            .is_none_or(|thread| thread.is_finished());
        let due = idle && now > self.recorded_at + RECORDING_INTERVAL;
        let Some(path) = self
            .record
            .filter(|path| due && files::is_replaceable(path))
        else {
            return;
        };
        let (path, text) = (path.to_owned(), self.player.recording());
        let writer = std::thread::spawn(move || files::write(&path, text.as_bytes()));
        if let Some(Ok(Err(failure))) = self.recorder.replace(writer).map(|done| done.join()) {
            self.player.warn(&failure.0);
        }
        self.recorded_at = now;
    }

    fn finish_recording(&mut self) -> Result<(), Failure> {
        // Whatever the last background write did, this one replaces it.
        let _ = self.recorder.take().map(|writer| writer.join());
        let write = |path| files::write(path, self.player.recording().as_bytes());
        self.record.map_or(Ok(()), write)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: impl ToString) {
        self.error = Some(error.to_string());
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Display::open(event_loop, self.title, self.scale) {
            Ok(display) => {
                if self.fullscreen {
                    display.toggle_fullscreen();
                }
                self.display = Some(display);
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
                let shown = self.display.as_mut().map(|d| d.show(&self.player.view()));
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
        while let Some(due) = self.pacer.take_due(now) {
            let gamepads = self.poll_gamepads();
            let samples = self.player.tick(gamepads);
            if let Some(speaker) = &mut self.speaker {
                speaker.feed.push(&samples, due);
            }
            window.request_redraw();
        }
        self.keep_recording(now);
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.epoch + self.pacer.next_due()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
