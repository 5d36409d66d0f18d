//! A game being played on a page: its time, keys, picture and files.

use std::time::Duration;

use ferric64_inspect::page::Screen;
use ferric64_runtime::{Controls, Joystick, Machine, Roms, SAMPLE_RATE, SaveError, Saves, Session};
use serde_json::json;

use super::host::Answer;
use super::request::Play;
use super::shelf::Shelf;
use crate::failure::Failure;
use crate::play::{Action, Clock, Config, KeyCode, Pacer, Player};

/// In the order of a port's bits.
const SWITCHES: [Joystick; 5] = [
    Joystick::UP,
    Joystick::DOWN,
    Joystick::LEFT,
    Joystick::RIGHT,
    Joystick::FIRE,
];
/// The furthest that one request goes forward: a few seconds of the host's time.
const LONGEST_STEP: u64 = 30_000;

impl Clock for fn() -> Duration {
    fn now(&self) -> Duration {
        self()
    }
}

pub(super) struct Playing {
    pub player: Player<Shelf>,
    clock: fn() -> Duration,
    pacer: Pacer,
    saves: Saves,
}

impl Playing {
    pub fn new(session: Session, roms: &Roms, clock: fn() -> Duration) -> Playing {
        Playing::from(session.machine.clone(), session, roms, clock)
    }

    fn from(start: Machine, session: Session, roms: &Roms, clock: fn() -> Duration) -> Playing {
        let config = Config::parse(include_str!("keys.toml")).expect("the page's keys are valid");
        let saves = Saves::watch(&session.machine);
        let mut player = Player::new(
            session,
            start,
            roms.clone(),
            config,
            Shelf::default(),
            clock,
        );
        player.lets_controls_take_over = true;
        // The page has its own greeting.
        player.take_notice();
        Playing {
            player,
            clock,
            pacer: Pacer::default(),
            saves,
        }
    }

    /// Plays another session, with the same files.
    pub fn begin(&mut self, start: Machine, session: Session, roms: &Roms) {
        self.flush();
        let before = std::mem::replace(self, Playing::from(start, session, roms, self.clock));
        self.player.storage = before.player.storage;
    }

    /// Takes a file as the browser has it, unless a newer one is on its way there.
    pub fn stock(&mut self, name: String, bytes: &[u8]) {
        let shelf = &mut self.player.storage;
        if !shelf.unstored.contains(&name) {
            shelf.files.insert(name, bytes.to_vec());
        }
    }

    pub fn is_save(&self, name: &str) -> bool {
        self.saves.names().iter().any(|own| own == name)
    }

    pub fn answer(&mut self, request: Play) -> Result<Answer, Failure> {
        let player = &mut self.player;
        match request {
            Play::Tick {
                milliseconds,
                sticks,
            } => return self.tick(milliseconds, sticks),
            Play::Key { code, is_down } => return Ok(self.key(&code, is_down)),
            Play::ReleaseKeys {} => player.keyboard.release_all(),
            Play::Act { action } => player.act(Action::named(&action).map_err(Failure)?),
            Play::Pause { on } => player.set_paused(on),
            Play::GoTo { frame } => self.go_to(frame),
            Play::Flush {} => self.flush(),
            Play::Status {} => return Ok(self.status()),
            Play::Picture {} => return Ok(Answer::with((), player.picture().to_vec())),
            Play::Help {} => return Ok(Answer::of(player.help())),
            Play::State {} => return Ok(Answer::with((), player.session().save_state())),
            Play::Recording {} => return Ok(Answer::of(player.session().recording().to_string())),
            Play::Files {} => return Ok(Answer::of(Vec::from_iter(player.storage.files.keys()))),
            Play::File { name } => return Ok(self.file(Some(name))),
            Play::Unstored {} => {
                let name = player.storage.unstored.pop_first();
                return Ok(self.file(name));
            }
        }
        Ok(Answer::of(()))
    }

    fn tick(&mut self, milliseconds: f64, sticks: [u8; 2]) -> Result<Answer, Failure> {
        let now = Duration::try_from_secs_f64(milliseconds / 1e3).map_err(Failure::of)?;
        let [joy1, joy2] = sticks.map(|bits| {
            let closed = (0..).zip(SWITCHES).filter(|(bit, _)| bits >> bit & 1 != 0);
            closed.fold(Joystick::NONE, |held, (_, switch)| held | switch)
        });
        let controls = Controls {
            joy1,
            joy2,
            ..Controls::default()
        };
        let (mut ticks, mut sound) = (0, Vec::new());
        while (self.pacer)
            .take_due(now, self.player.session().machine.model())
            .is_some()
        {
            sound.extend(
                self.player
                    .tick(controls)
                    .into_iter()
                    .flat_map(i16::to_le_bytes),
            );
            self.store(Saves::after_frame);
            ticks += 1;
        }
        Ok(Answer::with(ticks, sound))
    }

    fn go_to(&mut self, frame: u64) {
        let now = self.player.session().machine.frame();
        self.player.go_to(frame.min(now + LONGEST_STEP));
        self.store(Saves::after_frame);
    }

    /// Answers whether the key means anything, and with the action that it asked for.
    fn key(&mut self, code: &str, is_down: bool) -> Answer {
        let (keyboard, code) = (&mut self.player.keyboard, KeyCode::named(code));
        let action = code
            .filter(|_| is_down)
            .and_then(|code| keyboard.press(code));
        let is_bound = code.is_some_and(|code| keyboard.is_in_use(code));
        code.filter(|_| !is_down)
            .inspect(|&code| keyboard.release(code));
        // The page's help is its own.
        if let Some(action) = action.filter(|&action| action != Action::Help) {
            self.player.act(action);
        }
        Answer::of(json!({ "is_bound": is_bound, "action": action.and_then(Action::name) }))
    }

    pub fn flush(&mut self) {
        self.store(Saves::flush);
    }

    fn store(
        &mut self,
        store: fn(&mut Saves, &Machine, &mut Shelf) -> Result<Vec<String>, SaveError>,
    ) {
        let mut shelf = std::mem::take(&mut self.player.storage);
        let set_aside = store(&mut self.saves, &self.player.session().machine, &mut shelf);
        self.player.storage = shelf;
        for name in set_aside.expect("a shelf takes anything") {
            let note = "The game has saved over a save that it had not loaded; that is now";
            self.player.warn(&format!("{note} {name}"));
        }
    }

    fn file(&self, name: Option<String>) -> Answer {
        let bytes = name
            .as_ref()
            .and_then(|name| self.player.storage.files.get(name));
        Answer::with(name, bytes.cloned().unwrap_or_default())
    }

    fn status(&mut self) -> Answer {
        let (notice, warnings) = (self.player.take_notice(), self.player.take_warnings());
        let (player, machine) = (&self.player, &self.player.session().machine);
        Answer::of(json!({
            "frame": machine.frame(),
            "earliest": player.earliest_frame(),
            "screen": Screen::of(machine),
            "sample_rate": SAMPLE_RATE,
            "is_paused": player.is_paused(),
            "is_muted": player.is_muted(),
            "is_loading": machine.is_drive_lit() || machine.is_loading(),
            "has_unstored": !player.storage.unstored.is_empty(),
            "disks": machine.disks(),
            "lines": player.status(),
            "notice": notice.filter(|notice| !warnings.contains(notice)),
            "warnings": warnings,
        }))
    }
}
