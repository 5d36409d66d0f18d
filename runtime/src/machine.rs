//! The machine as its users drive it: a frame at a time.

use crate::board::{Drive, DriveFault};
use crate::chips::vic::Picture;
use crate::controls::Controls;
use crate::cpu::Registers;
use crate::error::InvalidState;
use crate::exec::engine::scan::{Beam, Heard};
use crate::exec::engine::watch::Watcher;
use crate::exec::engine::{Engine, View};
use crate::exec::mods::Mod;
use crate::exec::native::Translation;
use crate::exec::port::{Checker, Edit, Findings, HiddenHook, Port, Role};
use crate::exec::tables::Ram;
use crate::exec::{C64, Snapshot};
use crate::hardware::Hardware;
use crate::media::assets::Assets;
use crate::media::firmware::{Edition, FirmwareState};
use crate::media::program::Program;
use crate::media::written::{Changes, Contents, Medium};
use crate::model::Model;

/// What a machine makes besides running. The program cannot tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Output {
    None,
    Picture,
    /// Picture and sound.
    All,
}

/// Why a machine stopped running.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    FrameEnd,
    /// The frame has ended, and the CPU is jammed at this address.
    Jammed(u16),
    /// The program wrote this to $D7FF, which [`Machine::set_debug_exit`] had armed.
    DebugExit(u8),
    /// The watcher broke off. [`Machine::frame`] tells whether that step also ended the frame.
    Watcher,
}

impl Stop {
    /// What the program wrote, if that is why.
    pub fn debug_exit(self) -> Option<u8> {
        match self {
            Stop::DebugExit(value) => Some(value),
            _ => None,
        }
    }
}

/// A Commodore 64 with a program in it.
pub struct Machine {
    // Between calls, its chips have always caught up.
    c64: Box<C64>,
    translation: &'static Translation,
    port: &'static Port,
    edits: &'static [Edit],
    role: Role,
    hidden_hook: Option<HiddenHook>,
    engine: Engine,
    output: Output,
    /// The cycle count before which nothing was run by this machine.
    cycles_inherited: u64,
}

impl Clone for Machine {
    fn clone(&self) -> Machine {
        Machine {
            c64: self.c64.boxed_clone(),
            ..*self
        }
    }
}

impl Machine {
    /// A machine that interprets, and makes no picture or sound.
    pub fn new(program: &Program) -> Machine {
        let mut machine = Machine::with_translation(program, Translation::none());
        machine.engine = Engine::Interpreter;
        machine
    }

    /// A machine that runs generated code, and makes no picture or sound.
    pub fn with_translation(program: &Program, translation: &'static Translation) -> Machine {
        let mut machine = Machine {
            c64: C64::new(program, translation),
            translation,
            port: Port::none(),
            edits: &[],
            role: Role::None,
            hidden_hook: None,
            engine: Engine::Recompiled,
            output: Output::None,
            cycles_inherited: 0,
        };
        machine.set_output(Output::None);
        machine
    }

    /// Which C64 this is: at first the program's, and after [`Machine::restore`] the snapshot's.
    pub fn hardware(&self) -> Hardware {
        self.c64.board.hardware
    }

    /// The figures of its video standard: the clock, the frame and the picture.
    pub fn model(&self) -> &'static Model {
        self.c64.board.model()
    }

    pub fn engine(&self) -> Engine {
        self.engine
    }

    pub fn set_engine(&mut self, engine: Engine) {
        self.engine = engine;
    }

    pub fn translation(&self) -> &'static Translation {
        self.translation
    }

    pub fn output(&self) -> Output {
        self.output
    }

    pub fn set_output(&mut self, output: Output) {
        self.output = output;
        self.c64.board.vic.set_drawing(output >= Output::Picture);
        self.c64.board.watch_graphics_if_seen();
        self.c64.board.sid.set_sounding(output == Output::All);
    }

    /// Turns these mods on, each in its first state, and all others off.
    pub fn set_mods(&mut self, mods: Vec<Mod>) {
        self.c64.set_mods(mods, self.translation);
        self.arrange();
    }

    /// Gives the machine the program's port, of which the edited functions take over.
    pub fn set_port(&mut self, port: &'static Port, edits: &'static [Edit]) {
        (self.port, self.edits) = (port, edits);
        self.arrange();
    }

    /// Whether every editable function runs as its plain Rust, edited or not.
    pub fn set_whole_port(&mut self, on: bool) {
        self.role = if on { Role::Run } else { Role::None };
        self.arrange();
    }

    pub fn runs_whole_port(&self) -> bool {
        self.role == Role::Run
    }

    /// The names of the functions that have been edited.
    pub fn edited(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.edits.iter().map(|edit| edit.name)
    }

    /// A mod's hook that an edited function would pass by. That function does not take over.
    pub fn hidden_hook(&self) -> Option<HiddenHook> {
        self.hidden_hook
    }

    fn arrange(&mut self) {
        self.hidden_hook = self.c64.arrange(self.port, self.edits, self.role);
    }

    pub(crate) fn check_port(&mut self, role: Role, checker: Checker) {
        self.role = role;
        self.arrange();
        self.c64.port.get_or_insert_default().check_with(checker);
    }

    pub(crate) fn findings(&mut self) -> (Checker, Findings) {
        self.c64.port.get_or_insert_default().findings()
    }

    /// The names of the mods that are on, in alphabetical order.
    pub fn mods(&self) -> &[&'static str] {
        self.c64.mods.as_ref().map_or(&[], |mods| mods.names())
    }

    /// Shows these graphics in place of the game's own, from the next frame on.
    pub fn set_assets(&mut self, assets: &Assets) {
        self.c64.board.set_assets(assets);
    }

    /// [`Assets::checksum`] of those that it shows.
    pub fn assets(&self) -> Option<u32> {
        self.c64.board.finder.as_ref()?.assets().checksum()
    }

    /// The names of the assets whose originals have not been in memory so far.
    pub fn unused_assets(&self) -> impl Iterator<Item = &str> {
        let finder = self.c64.board.finder.iter();
        finder.flat_map(|finder| finder.unused().map(|asset| asset.name.as_str()))
    }

    /// Whether a write to $D7FF ends [`Machine::run_frame`].
    pub fn set_debug_exit(&mut self, on: bool) {
        self.c64.board.debug_exit.armed = on;
    }

    /// Whether generated code jumps over the rounds of a loop that only waits. It does by default.
    pub fn set_wait_skipping(&mut self, on: bool) {
        self.c64.natives.skips_waits = on;
    }

    /// Runs to the end of the frame, unless a debug exit comes first.
    pub fn run_frame(&mut self) -> Stop {
        self.c64.run_frame(self.engine);
        self.pause()
    }

    /// The same, and shows `look` the VIC-II late in each raster line. It interprets.
    pub fn scan_frame(&mut self, look: &mut dyn FnMut(Beam)) -> Stop {
        self.c64.scan_frame(look);
        self.pause()
    }

    /// The same, and tells of each write to the SID and each arrival `at` an address. It interprets.
    pub fn listen_to_frame(&mut self, at: Option<u16>, hear: &mut dyn FnMut(Heard)) -> Stop {
        self.c64.listen_to_frame(at, hear);
        self.pause()
    }

    /// The same, while a watcher looks on. Whatever the engine, this interprets.
    pub fn watch_frame(&mut self, watcher: Watcher) -> Stop {
        let broke_off = self.c64.run_watched(watcher).is_break();
        match self.pause() {
            Stop::FrameEnd | Stop::Jammed(_) if broke_off => Stop::Watcher,
            stop => stop,
        }
    }

    /// Runs one instruction or interrupt sequence, or one block of generated code.
    pub fn step(&mut self) {
        self.c64.step(self.engine);
        self.pause();
    }

    fn pause(&mut self) -> Stop {
        let board = &mut self.c64.board;
        board.catch_up();
        if board.clock.now() >= board.clock.frame_end {
            board.clock.frame_end += board.model().frame_cycles();
            board.end_frame();
        }
        match (board.debug_exit.written.take(), board.cpu.jammed_at) {
            (Some(value), _) => Stop::DebugExit(value),
            (None, Some(address)) => Stop::Jammed(address),
            (None, None) => Stop::FrameEnd,
        }
    }

    pub fn controls(&self) -> Controls {
        self.c64.board.controls
    }

    pub fn set_controls(&mut self, controls: Controls) {
        if controls != self.c64.board.controls {
            self.c64.board.set_controls(controls);
        }
    }

    /// Puts bytes into RAM, whatever is banked over it. $00 and $01 are the processor port.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        self.c64.board.poke(address, bytes);
    }

    /// The RAM, with the processor port at $00 and $01.
    pub fn ram(&self) -> &[u8; 65536] {
        self.c64.board.memory.ram()
    }

    /// The byte that the CPU sees at an address, without touching any chip.
    pub fn peek(&self, address: u16) -> u8 {
        self.c64.board.peek(address)
    }

    /// A register of the VIC-II or a cell of the colour RAM, whatever is banked in; or what this
    /// machine last wrote to a register of the SID.
    pub fn chip_byte(&self, address: u16) -> Option<u8> {
        self.c64.board.chip_byte(address)
    }

    /// Memory as the CPU sees it.
    pub fn view(&self) -> View<'_> {
        View(&self.c64.board.memory)
    }

    pub fn registers(&self) -> Registers {
        self.c64.board.cpu.into()
    }

    /// What the SID's registers at $D400-$D418 hold, which the CPU cannot read.
    pub fn sid_registers(&self) -> [u8; 25] {
        self.c64.board.sid.registers()
    }

    /// The last frame that was drawn, as indices into [`PALETTE`](crate::PALETTE). It has the
    /// size that [`Machine::model`] gives.
    pub fn picture(&self) -> &Picture {
        self.c64.board.vic.picture()
    }

    /// The sound made since the last call, mono at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn take_samples(&mut self) -> Vec<i16> {
        let mut samples = Vec::new();
        self.c64.board.sid.take_samples(&mut samples);
        samples
    }

    /// The number of frames that have ended.
    pub fn frame(&self) -> u64 {
        self.cycles() / self.model().frame_cycles()
    }

    /// The number of cycles since the program was entered.
    pub fn cycles(&self) -> u64 {
        self.c64.board.clock.now().0
    }

    /// How many of the cycles since the start, or since a state was loaded, ran outside
    /// generated code.
    pub fn interpreted_cycles(&self) -> u64 {
        self.cycles() - self.cycles_inherited - self.c64.natives.cycles
    }

    /// Where and why the recompiled engine had to interpret, and hints that would prevent it.
    pub fn misses(&self) -> Option<String> {
        self.c64.misses().map(|misses| misses.to_string())
    }

    /// Where the CPU met a JAM opcode. The chips run on.
    pub fn jammed_at(&self) -> Option<u16> {
        self.c64.board.cpu.jammed_at
    }

    /// Whether the program has told a drive that has no CPU to run code, and has then waited for
    /// its answer or jammed. That is a 1571 or 1581, or the drive in a state or recording of 0.1.0.
    pub fn lacks_drive_code(&self) -> bool {
        let is_jammed = self.jammed_at().is_some();
        let lacks = |drive: &Drive| drive.has_unrun_code() && (drive.dos.is_awaited() || is_jammed);
        self.drive().is_some_and(lacks)
    }

    fn drive(&self) -> Option<&Drive> {
        self.c64.board.drive.as_ref()
    }

    /// What has stopped the code that the program sent to the drive.
    pub fn drive_fault(&self) -> Option<DriveFault> {
        self.drive()?.fault()
    }

    /// The number of disks or sides that the game has.
    pub fn disks(&self) -> usize {
        self.drive().map_or(0, |drive| drive.dos.disk.count())
    }

    /// The number, from 1, of the disk that is in the drive.
    pub fn disk(&self) -> Option<usize> {
        Some(
            self.drive()
                .filter(|drive| !drive.is_empty())?
                .dos
                .disk
                .inserted()
                + 1,
        )
    }

    /// Changes the disk for the one with this number, from 1. Does nothing if there is none such.
    pub fn insert_disk(&mut self, number: usize) {
        if let (Some(drive), Some(index)) = (&mut self.c64.board.drive, number.checked_sub(1)) {
            drive.insert(index);
        }
    }

    /// Whether data has been coming from a disk or a tape in the last few frames.
    pub fn is_loading(&self) -> bool {
        self.c64.board.traffic.is_flowing()
    }

    /// How many bytes of the file that LOAD has open on the built-in DOS are still to come.
    pub fn bytes_to_load(&self) -> usize {
        self.drive().map_or(0, |drive| drive.dos.bytes_to_load())
    }

    /// Whether code in the drive has its light on.
    pub fn is_drive_lit(&self) -> bool {
        self.drive().is_some_and(Drive::is_lit)
    }

    /// For a file that holds a medium's image.
    pub(crate) fn extension(&self, medium: Medium) -> &'static str {
        let of_disk = match medium {
            Medium::Disk(index) => self
                .drive()
                .and_then(|drive| drive.dos.disk.extension(index.into())),
            _ => None,
        };
        of_disk.unwrap_or("bin")
    }

    /// The disk or the flash, if the machine has it.
    pub(crate) fn medium(&self, medium: Medium) -> Option<Contents<'_>> {
        self.c64.board.medium(medium)
    }

    /// Makes a medium its original with these changes.
    pub(crate) fn set_medium(
        &mut self,
        medium: Medium,
        changes: &Changes,
    ) -> Result<(), InvalidState> {
        self.c64.board.set_medium(medium, changes)
    }

    /// The names of the files that the program has opened on the disk, in PETSCII.
    pub fn files_opened(&self) -> impl Iterator<Item = Vec<u8>> {
        self.c64
            .board
            .drive
            .iter()
            .flat_map(|drive| drive.dos.files_opened())
            .cloned()
    }

    /// A hash of all that the 6510 could ever observe, and of mods' state. It is equal across
    /// engines and outputs.
    pub fn state_hash(&self) -> u64 {
        self.snapshot().hash()
    }

    /// The checksum of the built-in firmware with which this run began.
    pub fn firmware(&self) -> u32 {
        self.c64.board.firmware.state.began_on
    }

    /// Before the first frame, fits the built-in firmware that has this checksum, or with `None`
    /// the first release's. Returns false if this release has no such firmware.
    pub fn begin_on_firmware(&mut self, checksum: Option<u32>) -> bool {
        let edition = checksum.map_or_else(|| Some(Edition::first()), Edition::find);
        if edition.as_ref() == Some(&Edition::first()) {
            self.c64.board.drive.iter_mut().for_each(Drive::remove_unit);
        }
        let state = edition.map(|edition| self.c64.board.firmware.state_on(edition));
        state
            .map(|state| self.c64.board.fit_firmware(state))
            .is_some()
    }

    /// The firmware of a run that begins now.
    pub(crate) fn todays_firmware(&self) -> FirmwareState {
        self.c64.board.firmware.state_on(Edition::current().clone())
    }

    /// The options with which a snapshot was made, where its ROMs are known not to be these.
    pub(crate) fn other_roms(&self, snapshot: &Snapshot) -> Option<String> {
        self.c64.board.other_roms(&snapshot.board)
    }

    /// The whole state, to go back to with [`Machine::restore`].
    pub fn snapshot(&self) -> Snapshot {
        self.c64.snapshot()
    }

    /// Changes nothing unless the whole snapshot is sound.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), InvalidState> {
        self.c64.restore(snapshot)?;
        self.cycles_inherited = self.cycles();
        self.c64.natives.cycles = 0;
        self.set_output(self.output);
        Ok(())
    }
}

impl Ram for Machine {
    fn byte(&self, address: u16) -> u8 {
        self.ram().byte(address)
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        self.poke(address, &[value]);
    }
}
