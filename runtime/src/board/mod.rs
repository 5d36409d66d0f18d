//! The circuit board: the one place where the CPU, the memory and the chips are wired together.
//!
//! The chips run behind the CPU, and catch up when it touches them or something that they read.
//! The reference engine never lets them fall behind, so for it every catch-up here does nothing.

mod clock;
mod code;
mod cover;
mod drive;
mod exact;
mod expansion;
mod interrupts;
mod io;
mod layout;
mod media;
mod memory;
mod peripherals;
mod port;
mod snapshot;
mod sockets;
mod start;
mod unwatched;
mod video;
mod watch;

pub use clock::LONGEST_BLOCK;
pub(crate) use clock::{Clock, Tick};
pub(crate) use code::CodeChanges;
pub(crate) use drive::Drive;
pub use drive::DriveFault;
pub(crate) use interrupts::Interrupts;
pub use io::SidWrite;
pub(crate) use media::MediaState;
pub(crate) use memory::{Memory, ZONES, is_open_in_ultimax, zone_of};
pub(crate) use snapshot::BoardState;
pub(crate) use watch::Watch;

use crate::board::start::{BOOTED_COLOUR, BOOTED_VIC, starting_ram};
use crate::chips::cia::Cia;
use crate::chips::sid::Sid;
use crate::chips::vic::Vic;
use crate::controls::Controls;
use crate::cpu::Way;
use crate::cpu::{Registers, State};
use crate::hardware::Hardware;
use crate::media::cartridge::Inserted;
use crate::media::firmware::Firmware;
use crate::media::program::Program;
use crate::media::tape::Deck;
use crate::model::Model;
use crate::time::Cycle;

/// The hardware.
// `repr(C)` keeps the fields that every block touches within a short displacement.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Board {
    pub(crate) cpu: State,
    pub(crate) clock: Clock,
    pub(crate) code_changes: CodeChanges,
    pub(crate) memory: Memory,
    pub(crate) watch: Watch,
    pub(crate) interrupts: Interrupts,
    pub(crate) vic: Vic,
    pub(crate) sid: Sid,
    pub(crate) cia1: Cia,
    pub(crate) cia2: Cia,
    pub(crate) controls: Controls,
    cartridge: Option<Inserted>,
    pub(crate) drive: Option<Drive>,
    deck: Option<Deck>,
    pub(crate) traffic: peripherals::Traffic,
    light_pen_low: bool,
    pub(crate) debug_exit: DebugExit,
    /// Whether a hook has the CPU, or is waiting for it to return.
    pub(crate) is_lent: bool,
    /// `None` without assets.
    pub(crate) finder: Option<Box<cover::Finder>>,
    /// `None` unless someone listens.
    pub(crate) sid_writes: Option<Vec<SidWrite>>,
    pub(crate) firmware: Firmware,
    pub(crate) hardware: Hardware,
}

/// Test programs report their result with a write to $D7FF.
#[derive(Clone, Copy, Default)]
pub(crate) struct DebugExit {
    pub armed: bool,
    pub written: Option<u8>,
}

/// How a boot leaves the control registers of the other three timers.
const STOPPED_ONE_SHOT: u8 = 0x08;
const RESET_VECTOR: u16 = 0xFFFC;

impl Board {
    /// The parts in place. [`Board::start`] comes next, once the board has stopped being moved.
    #[inline(always)]
    pub(crate) fn new(program: &Program) -> Board {
        let model = program.hardware.standard.model();
        let ram = starting_ram(program);
        let registers = Registers {
            s: 0xF6,
            pc: program.entry,
            ..Registers::default()
        };
        Board {
            cpu: registers.into(),
            clock: Clock::at(Cycle(0), model),
            code_changes: CodeChanges::default(),
            memory: Memory::new(&ram, BOOTED_COLOUR, &program.roms),
            watch: Watch::new(),
            interrupts: Interrupts::default(),
            vic: Vic::new(model),
            sid: Sid::new(program.hardware),
            cia1: Cia::new(program.hardware),
            cia2: Cia::new(program.hardware),
            controls: Controls::default(),
            cartridge: program.cartridge.as_ref().map(Inserted::new),
            drive: Drive::new(program),
            deck: program.tape.as_ref().map(|tape| Deck::new(tape, model)),
            traffic: peripherals::Traffic::default(),
            light_pen_low: false,
            debug_exit: DebugExit::default(),
            is_lent: false,
            finder: None,
            sid_writes: None,
            firmware: Firmware::new(&program.roms),
            hardware: program.hardware,
        }
    }

    pub(crate) fn model(&self) -> &'static Model {
        self.hardware.standard.model()
    }

    /// Brings the board to where `program` is entered.
    pub(crate) fn start(&mut self, program: &Program) {
        match program.cartridge {
            Some(_) => self.reset_cpu(),
            None => self.boot_chips(),
        }
        self.set_assets(&program.assets);
        self.forget_caches();
        self.guard(Way::Jump, self.cpu.pc);
    }

    fn reset_cpu(&mut self) {
        self.memory.port = port::Port::default();
        self.connect_peripherals();
        self.map_cartridge();
        let pc = u16::from_le_bytes([RESET_VECTOR, RESET_VECTOR + 1].map(|at| self.peek(at)));
        self.cpu = Registers {
            s: 0xFD,
            p: Registers::INTERRUPT_DISABLE,
            pc,
            ..Registers::default()
        }
        .into();
    }

    fn boot_chips(&mut self) {
        self.cia1.write(io::CIA_PORT_A, 0x7F);
        self.cia1.write(io::CIA_DIRECTION_A, 0xFF);
        self.cia1.start_timer_a(self.model().jiffy_cycles);
        self.cia1.write(io::CIA_CONTROL_B, STOPPED_ONE_SHOT);
        self.cia2.write(io::CIA_CONTROL_A, STOPPED_ONE_SHOT);
        self.cia2.write(io::CIA_CONTROL_B, STOPPED_ONE_SHOT);
        self.cia2.write(io::CIA_PORT_A, 0x97);
        self.cia2.write(io::CIA_DIRECTION_A, 0x3F);
        for (register, value) in (0..).zip(BOOTED_VIC) {
            self.with_vic(|vic, video| vic.write(register, value, Cycle(0), 0, video));
        }
    }

    /// Works out anew all that follows from the state, after the state was replaced.
    pub(crate) fn forget_caches(&mut self) {
        self.uncover();
        self.connect_peripherals();
        self.memory.video_bank = self.selected_video_bank();
        self.light_pen_low = self.light_pen_line_low();
        self.report_all_zones();
        self.watch = Watch::new();
        self.map_cartridge();
        self.watch_video();
        self.forecast_stalls(self.clock.now());
        self.interrupts.irq_source_changed(&self.vic, &self.cia1);
        self.interrupts.nmi_source_changed(&self.cia2);
    }

    /// Runs every chip up to the CPU's time.
    pub(crate) fn catch_up(&mut self) {
        self.settle_stalls(self.clock.ticks);
        self.advance_chips();
        self.interrupts.irq_source_changed(&self.vic, &self.cia1);
        self.interrupts.nmi_source_changed(&self.cia2);
    }

    /// The same, within a step. Its stalls are counted already, and while the reference engine
    /// runs, their forecast is stale.
    pub(crate) fn advance_chips(&mut self) {
        let now = self.clock.now();
        self.advance_vic(now);
        self.sid.advance(now);
        self.advance_cia1(now);
        self.cia2.advance(now);
    }

    /// The slow changes that are only looked at once a frame.
    pub(crate) fn end_frame(&mut self) {
        self.memory.leak_port_charge();
        self.end_peripherals_frame();
        self.age_watch();
    }

    pub(crate) fn set_controls(&mut self, controls: Controls) {
        self.catch_up();
        if controls.restore && !self.controls.restore {
            self.interrupts.press_restore();
        }
        self.controls = controls;
        self.drive_light_pen(self.clock.now());
    }
}
