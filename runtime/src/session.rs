//! A machine together with its input, past and future.
//!
//! The machine is deterministic, so the input up to a frame is another way to describe the
//! state there. Save states carry it, which keeps a recording exact across loads and rewinds.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::controls::Controls;
use crate::exec::mods::Mod;
use crate::game::Game;
use crate::hardware::{Hardware, HardwareChoice};
use crate::machine::{Machine, Stop};
use crate::media::program::Program;
use crate::recording::{Checkpoint, Departure, Recording};
use crate::savestate::{GameId, SaveState, StateError};
use crate::script::{Quoted, Script, no_names};

type Names = dyn Fn(&str) -> Result<u16, String> + Send + Sync;

/// One run of one game.
#[derive(Clone)]
pub struct Session {
    pub machine: Machine,
    /// Every event since frame 0, and any that are still to come.
    pub input: Script,
    game: GameId,
    names: Arc<Names>,
    program: Arc<Program>,
    /// The parts that no state or recording may change.
    chosen: HardwareChoice,
    /// The mods that can be turned on.
    mods: fn() -> Vec<Mod>,
    /// Where the recording that is being replayed must lead.
    checkpoint: Option<Checkpoint>,
}

/// A game was asked for a mod that it does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("it needs the mod {}, which this game does not have", Quoted(.0))]
pub struct UnknownMod(pub String);

impl Session {
    /// Starts a run of `machine`, which was made from `program`. Save states bear `name`.
    pub fn new(name: &str, program: &Program, machine: Machine) -> Session {
        Session {
            machine,
            input: Script::default(),
            game: GameId::new(name, program),
            names: Arc::new(no_names),
            program: Arc::new(program.clone()),
            chosen: program.chosen,
            mods: Vec::new,
            checkpoint: None,
        }
    }

    /// Starts a run of a recompiled game, with its edits and no mod on.
    pub fn of(game: &Game) -> Session {
        let program = (game.program)();
        let mut machine = Machine::with_translation(&program, game.translation);
        machine.set_port(game.port, game.edits);
        Session {
            mods: game.mods,
            ..Session::new(game.name, &program, machine)
        }
    }

    /// Starts on these parts, whatever a recording says, and refuses states that have others. Call
    /// it before anything else.
    pub fn choose_hardware(&mut self, choice: HardwareChoice) {
        self.chosen = choice;
        self.begin_on(self.machine.hardware());
    }

    /// Starts afresh if this hardware, with the chosen parts, is not the machine's.
    fn begin_on(&mut self, hardware: Hardware) {
        let hardware = self.chosen.over(hardware);
        if hardware != self.machine.hardware() {
            let mut program = Program::clone(&self.program);
            program.hardware = hardware;
            let restored = self.machine.restore(&Machine::new(&program).snapshot());
            restored.expect("a machine accepts its own program's start");
        }
    }

    /// Turns on these of the game's mods, beside those that are on. Call it before the first frame.
    pub fn add_mods(&mut self, names: &[String]) -> Result<(), UnknownMod> {
        let on = self.machine.mods().iter().copied();
        let wanted = BTreeSet::from_iter(on.chain(names.iter().map(String::as_str)));
        if wanted.len() > self.machine.mods().len() {
            let find = |name: &str| {
                let found = (self.mods)().into_iter().rfind(|one| one.name() == name);
                found.ok_or_else(|| UnknownMod(name.to_owned()))
            };
            let mods = wanted.into_iter().map(find).collect::<Result<_, _>>()?;
            self.machine.set_mods(mods);
        }
        Ok(())
    }

    /// Applies this frame's input and runs it, as [`Machine::run_frame`] does.
    pub fn run_frame(&mut self) -> Stop {
        self.input.apply(self.machine.frame(), &mut self.machine);
        self.machine.run_frame()
    }

    /// Holds these controls from the current frame on, in place of any input that was to come.
    pub fn hold(&mut self, controls: Controls) {
        let machine = &self.machine;
        (self.input).record(machine.frame(), machine.controls(), controls);
    }

    /// Puts in the disk with this number, from 1, as the current frame begins. Call it after
    /// [`Session::hold`], which drops that frame's input.
    pub fn change_disk(&mut self, number: u8) {
        self.input.change_disk(self.machine.frame(), number);
    }

    /// Puts these bytes into RAM before the current frame and each later one.
    pub fn freeze(&mut self, address: u16, bytes: &[u8]) {
        self.input.freeze(self.machine.frame(), address, bytes);
        self.checkpoint = None;
    }

    /// Ends the freeze that begins at this address.
    pub fn thaw(&mut self, address: u16) {
        self.freeze(address, &[]);
    }

    /// What is frozen for the current frame, by its first address.
    pub fn frozen(&self) -> impl Iterator<Item = (u16, &[u8])> {
        self.input.frozen(self.machine.frame())
    }

    /// Has a script's names looked up in this way, by whoever reads one for this session.
    pub fn set_names(
        &mut self,
        names: impl Fn(&str) -> Result<u16, String> + Send + Sync + 'static,
    ) {
        self.names = Arc::new(names);
    }

    /// The address that a name stands for.
    pub fn address_of(&self, name: &str) -> Result<u16, String> {
        (self.names)(name)
    }

    /// Takes input from `script` from the current frame on.
    pub fn follow(&mut self, script: &Script) {
        self.input = self.input.spliced(self.machine.frame(), script);
        self.checkpoint = None;
    }

    /// Follows a recording. If the past, the hardware and the mods are the recording's own and the
    /// port does not run, so must the end be, which [`Session::check_replay`] holds it to.
    pub fn replay(&mut self, recording: &Recording) {
        if self.machine.cycles() == 0 {
            self.begin_on(recording.hardware_over(self.machine.hardware()));
        }
        if recording.was_recorded() && self.machine.cycles() == 0 {
            // On a later release's firmware, it can only be tried on ours.
            self.machine.begin_on_firmware(recording.firmware);
        }
        self.follow(&recording.script);
        let is_ported = self.machine.runs_whole_port() || self.machine.edited().next().is_some();
        let hardware = self.machine.hardware();
        let is_alike = self.input == recording.script
            && recording.hardware_over(hardware) == hardware
            && recording.mods == self.machine.mods()
            && !is_ported;
        // Other shapes collide otherwise.
        let looks_alike = recording.assets == self.machine.assets();
        self.checkpoint = recording.checkpoint.filter(|_| is_alike && looks_alike);
    }

    /// Call this after each frame. It fails at the frame for which the recording gives another state.
    pub fn check_replay(&self) -> Result<(), Departure> {
        (self.checkpoint).map_or(Ok(()), |checkpoint| checkpoint.check(&self.machine))
    }

    /// Where the recording that is being replayed must lead.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint
    }

    /// What replays from frame 0 to the current frame, and by default no further.
    pub fn recording(&self) -> Recording {
        let mut script = self.history();
        script.end_at(self.machine.frame());
        Recording {
            script,
            mods: self
                .machine
                .mods()
                .iter()
                .map(|&name| name.into())
                .collect(),
            hardware: self.machine.hardware().unusual_parts(),
            firmware: Some(self.machine.firmware()),
            assets: self.machine.assets(),
            checkpoint: Some(Checkpoint::of(&self.machine)),
        }
    }

    /// The input that led to the current frame.
    pub fn history(&self) -> Script {
        self.input.spliced(self.machine.frame(), &Script::default())
    }

    /// The contents of a save-state file.
    pub fn save_state(&self) -> Vec<u8> {
        let state = SaveState {
            snapshot: self.machine.snapshot(),
            history: self.history(),
        };
        state.encode(&self.game)
    }

    /// Goes on from a save state, with no input to come. On an error nothing changes.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), StateError> {
        let state = SaveState::decode(file, &self.game)?;
        let mods = state.snapshot.mods.as_ref();
        let mods = mods.map_or(&[][..], |mods| &mods.names);
        if !mods
            .iter()
            .all(|name| self.machine.mods().contains(&name.as_str()))
        {
            return Err(StateError::OtherMods(mods.to_vec()));
        }
        let hardware = state.snapshot.board.hardware;
        if self.chosen.over(hardware) != hardware {
            return Err(StateError::OtherHardware(hardware));
        }
        if let Some(roms) = self.machine.other_roms(&state.snapshot) {
            return Err(StateError::OtherRoms(roms));
        }
        self.machine.restore(&state.snapshot)?;
        (self.input, self.checkpoint) = (state.history, None);
        Ok(())
    }

    /// A save state with no input in it, for going back along the same time line.
    pub fn save_moment(&self) -> Vec<u8> {
        let mut state = SaveState {
            snapshot: self.machine.snapshot(),
            history: Script::default(),
        };
        // A moment does not outlive this build, so today's firmware can go without saying.
        let today = self.machine.todays_firmware();
        state
            .snapshot
            .board
            .firmware
            .take_if(|firmware| *firmware == today);
        state.encode(&self.game)
    }

    /// Goes back to a moment, and keeps the input.
    pub fn load_moment(&mut self, moment: &[u8]) -> Result<(), StateError> {
        let mut state = SaveState::decode(moment, &self.game)?;
        let today = self.machine.todays_firmware();
        state.snapshot.board.firmware.get_or_insert(today);
        Ok(self.machine.restore(&state.snapshot)?)
    }

    /// Which program this is a run of.
    pub fn game(&self) -> &GameId {
        &self.game
    }
}
