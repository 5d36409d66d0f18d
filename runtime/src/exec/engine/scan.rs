//! Runs that halt at raster lines or at an address, for those who follow the picture or the sound.
//! They change nothing, and the engines' own loops know nothing of them.

use std::ops::ControlFlow;

use super::{Engine, View};
use crate::board::{Board, SidWrite};
use crate::exec::C64;
use crate::time::Cycle;

/// A line's graphics are nearly out by this cycle, and its sprites have yet to be started.
const HALTING_CYCLE: u64 = 50;
/// Assets are looked for this often. Copying a sprite takes the CPU longer.
const LINES_BETWEEN_COVERS: u32 = 4;

/// The VIC-II's settings and memory, at the first instruction boundary late in a raster line.
#[derive(Clone, Copy)]
pub struct Beam<'a> {
    /// The raster line.
    pub line: u32,
    board: &'a Board,
}

impl<'a> Beam<'a> {
    /// The bits of one of the VIC-II's registers that hold a setting.
    #[inline]
    pub fn setting(self, register: u8) -> u8 {
        self.board.vic.setting(register)
    }

    /// The first address of the 16 KiB that the VIC-II sees.
    #[inline]
    pub fn bank(self) -> u16 {
        self.board.video_bank()
    }

    /// The game's own `N` bytes from an address that is a multiple of `N`, up to 4 KiB.
    #[inline]
    pub fn stored<const N: usize>(self, address: u16) -> &'a [u8; N] {
        let bytes = self.board.memory.uncovered(address.into(), N);
        bytes.first_chunk().expect("there are as many as asked for")
    }

    /// The same, with what [assets](crate::Assets) have changed.
    #[inline]
    pub fn shown<const N: usize>(self, address: u16) -> [u8; N] {
        let mut bytes = *self.stored(address);
        self.board.memory.patch(address.into(), &mut bytes);
        bytes
    }

    /// The game's own colour RAM.
    pub fn colours(self) -> &'a [u8; 1024] {
        self.board.colour_ram()
    }
}

/// What a listener is told, in the order in which it happens.
pub enum Heard<'a> {
    Write(SidWrite),
    /// The CPU is about to run the instruction at the address that was asked for.
    Arrival(Cycle, View<'a>),
}

impl C64 {
    /// Lets `run` go to the frame's end in stages, of which one ends in every `stride`th line.
    /// Since it takes the end of each for the frame's, all engines halt at the same instructions.
    /// A function of the port is not paused for that, so the lines that it runs through are seen late.
    fn run_by_lines(
        &mut self,
        stride: u32,
        run: &mut dyn FnMut(&mut C64) -> ControlFlow<()>,
        look: &mut dyn FnMut(Beam),
    ) -> ControlFlow<()> {
        let model = self.board.hardware.standard.model();
        let (line_cycles, lines) = (u64::from(model.line_cycles), model.frame_lines);
        let end = self.board.clock.frame_end;
        let start = Cycle(end.0 - line_cycles * u64::from(lines));
        let halt_in = |line: u32| start + (u64::from(line) * line_cycles + HALTING_CYCLE);
        self.board.cover_once_before(end);
        let begun = self.board.clock.now();
        let ahead = (0..lines).step_by(stride as usize);
        for line in ahead.filter(|&line| begun < halt_in(line)) {
            self.board.clock.frame_end = halt_in(line);
            let flow = run(self);
            self.board.clock.frame_end = end;
            self.board.settle_stalls(self.board.clock.ticks);
            if self.board.clock.now() >= halt_in(line) {
                if line % LINES_BETWEEN_COVERS == 0 {
                    self.board.cover_bank();
                }
                let board = &self.board;
                let line = (line + model.first_line) % lines;
                look(Beam { line, board });
            }
            flow?;
        }
        run(self)
    }

    /// Lets `run` go to the frame's end, and keeps any assets in their places meanwhile.
    #[inline]
    pub(crate) fn run_covered(
        &mut self,
        run: &mut dyn FnMut(&mut C64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.board.finder {
            None => run(self),
            Some(_) => self.run_by_lines(LINES_BETWEEN_COVERS, run, &mut |_| {}),
        }
    }

    pub(crate) fn run_frame(&mut self, engine: Engine) {
        _ = self.run_covered(&mut to_end(|c64| c64.run(engine)));
    }

    pub(crate) fn scan_frame(&mut self, look: &mut dyn FnMut(Beam)) {
        // A line is too short for generated code to gain anything.
        _ = self.run_by_lines(1, &mut to_end(|c64| c64.run(Engine::Interpreter)), look);
    }

    pub(crate) fn listen_to_frame(&mut self, at: Option<u16>, hear: &mut dyn FnMut(Heard)) {
        self.board.sid_writes = Some(Vec::new());
        _ = self.run_covered(&mut to_end(|c64| c64.listen(at, hear)));
        self.tell_writes(hear);
        self.board.sid_writes = None;
    }

    fn listen(&mut self, at: Option<u16>, hear: &mut dyn FnMut(Heard)) {
        while !self.must_stop() {
            if !self.board.is_lent && self.plan_ahead() {
                self.interpret(|c64, pc, _, _| Some(pc) != at && !c64.is_hooked(pc));
            }
            if self.must_stop() {
                return;
            }
            let cpu = self.board.cpu;
            if Some(cpu.pc) == at && cpu.is_free() {
                self.tell_writes(hear);
                let memory = View(&self.board.memory);
                hear(Heard::Arrival(self.board.clock.now(), memory));
            }
            self.step_exactly::<false>();
        }
    }

    fn tell_writes(&mut self, hear: &mut dyn FnMut(Heard)) {
        let writes = self.board.sid_writes.iter_mut();
        (writes.flat_map(|writes| writes.drain(..))).for_each(|write| hear(Heard::Write(write)));
    }
}

fn to_end(mut run: impl FnMut(&mut C64)) -> impl FnMut(&mut C64) -> ControlFlow<()> {
    move |c64| {
        run(c64);
        ControlFlow::Continue(())
    }
}
