//! A whole step of the CPU, with the interrupt lines looked at in every cycle.

use super::isa::{Instruction, Mnemonic, Mode};
use super::operand::Patched;
use super::{ANE_CONSTANTS, Bus, Core, State, Way};

/// What the CPU finds when it looks for an interrupt.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lines {
    pub irq: bool,
    /// The NMI line has fallen, and that has not been served.
    pub nmi: bool,
}

impl Lines {
    /// Whether they call for an interrupt.
    #[inline(always)]
    pub fn interrupt(self, irq_masked: bool) -> bool {
        self.nmi || (self.irq && !irq_masked)
    }
}

/// All that a 6502 needs of the board that it sits on.
pub(crate) trait Wiring {
    /// What ANE finds on the internal bus, without and with a stall.
    const ANE_CONSTANTS: [u8; 2] = ANE_CONSTANTS;

    /// Runs a cycle up to the CPU's access. If a read had to wait for the bus, this returns the
    /// lines as they were in the last cycle that it waited.
    fn begin_cycle(&mut self, reading: bool) -> Option<Lines>;
    fn read(&mut self, address: u16) -> u8;
    /// A read whose value is dropped.
    #[inline]
    fn dummy_read(&mut self, address: u16) {
        self.read(address);
    }
    /// `next_pc` is where the CPU will wait, should the write bring on a stall.
    fn write(&mut self, address: u16, value: u8, next_pc: u16);
    fn lines(&mut self) -> &mut Lines;
    fn state(&mut self) -> &mut State;
    /// As [`Bus::jumped`].
    fn jumped(&mut self, _from: u16, _to: u16) {}
    /// As [`Bus::arrived`].
    fn arrived(&mut self, _way: Way, _to: u16) {}
}

/// What the CPU does in a step that is not an interrupt sequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Act {
    /// The instruction at its address.
    Instruction,
    /// Nothing, for a cycle.
    Idle,
    Store(u16, u8),
    /// A JSR.
    Call(u16),
    /// An RTS, which may lead elsewhere than the stack says.
    Return(Option<u16>),
    Jump(u16),
    ReturnFromInterrupt,
}

/// Runs one cycle of a jammed CPU, the interrupt sequence that is due, or else `act`.
#[inline]
pub(crate) fn step(mut wiring: impl Wiring, act: Act) {
    let before = *wiring.state();
    let mut cpu = Core::new(Polling {
        lines: *wiring.lines(),
        polls: Default::default(),
        cycles: 0,
        wiring,
    });
    if before.jammed_at.is_some() {
        cpu.bus.cycle(true);
    } else if std::mem::take(&mut cpu.bus.state().interrupt_due) {
        cpu.hardware_interrupt();
    } else if act != Act::Instruction {
        stand_in(cpu, act);
    } else {
        let opcode = cpu.bus.read(before.pc);
        if !cpu.execute(opcode, Patched, Patched, |_| true) {
            cpu.bus.state().jammed_at = Some(before.pc);
        }
        let instruction = Instruction::of(opcode);
        let (was_masked, masked) = (before.resident.irq_masked, cpu.bus.resident().irq_masked);
        cpu.bus.state().interrupt_due = cpu.bus.state().jammed_at.is_none()
            && cpu.bus.interrupt_follows(instruction, was_masked, masked);
    }
}

/// Takes a step that is in no memory, with the cycles of the instruction that it stands for.
#[cold]
fn stand_in(mut cpu: Core<Polling<impl Wiring>>, act: Act) {
    let pc = cpu.pc;
    cpu.bus.cycle(true);
    match act {
        Act::Instruction | Act::Idle => {}
        Act::Store(address, value) => {
            cpu.bus.cycle(true);
            cpu.bus.cycle(true);
            cpu.bus.write(address, value, pc);
        }
        Act::Call(address) => cpu.jump_to_subroutine(address),
        Act::Jump(address) => cpu.jump(address),
        Act::ReturnFromInterrupt => cpu.return_from_interrupt(),
        Act::Return(to) => {
            cpu.return_from_subroutine();
            cpu.pc = to.unwrap_or(cpu.pc);
        }
    }
    let lines = cpu.bus.last_poll().lines;
    cpu.bus.state().interrupt_due = lines.interrupt(cpu.bus.resident().irq_masked);
}

/// What the CPU would decide on if a cycle were its instruction's last: the lines as they were
/// one cycle before.
#[derive(Clone, Copy, Default)]
struct Poll {
    lines: Lines,
    /// The lines when the cycle was first tried, if it was stalled and so repeated.
    before_stall: Option<Lines>,
}

struct Polling<W> {
    wiring: W,
    /// The lines in the cycle that last ran, before its access.
    lines: Lines,
    polls: [Poll; 8],
    cycles: usize,
}

impl<W: Wiring> Polling<W> {
    #[inline]
    fn cycle(&mut self, reading: bool) {
        let waited = self.wiring.begin_cycle(reading);
        self.polls[self.cycles] = Poll {
            lines: waited.unwrap_or(self.lines),
            before_stall: waited.map(|_| self.lines),
        };
        self.cycles += 1;
        self.lines = *self.wiring.lines();
    }

    fn last_poll(&self) -> Poll {
        self.polls[self.cycles - 1]
    }

    /// Whether an interrupt follows the instruction that has just run.
    fn interrupt_follows(&self, instruction: Instruction, was_masked: bool, masked: bool) -> bool {
        let wanted = Lines::interrupt;
        let last = self.last_poll();
        match instruction.mnemonic() {
            // A handler's first instruction always runs.
            Mnemonic::Brk => false,
            // These change I after the poll, but a stalled last cycle polls again.
            Mnemonic::Cli | Mnemonic::Sei => match last.before_stall {
                Some(first) => wanted(first, was_masked) || wanted(last.lines, masked),
                None => wanted(last.lines, was_masked),
            },
            Mnemonic::Plp => wanted(last.lines, was_masked),
            // A taken branch does not poll in its third cycle.
            _ if instruction.mode() == Mode::Relative && self.cycles == 3 => {
                wanted(self.polls[1].lines, masked)
            }
            _ => wanted(last.lines, masked),
        }
    }
}

impl<W: Wiring> Bus for Polling<W> {
    const ANE_CONSTANTS: [u8; 2] = W::ANE_CONSTANTS;

    fn opcode_cycle(&mut self) {}

    fn read(&mut self, address: u16) -> u8 {
        self.cycle(true);
        self.wiring.read(address)
    }

    fn dummy_read(&mut self, address: u16) {
        self.cycle(true);
        self.wiring.dummy_read(address);
    }

    fn idle(&mut self, address: u16) {
        self.dummy_read(address);
    }

    fn write(&mut self, address: u16, value: u8, next_pc: u16) {
        self.cycle(false);
        self.wiring.write(address, value, next_pc);
    }

    fn jumped(&mut self, from: u16, to: u16) {
        self.wiring.jumped(from, to);
    }

    fn arrived(&mut self, way: Way, to: u16) {
        self.wiring.arrived(way, to);
    }

    fn was_stalled(&mut self) -> bool {
        self.last_poll().before_stall.is_some()
    }

    fn take_nmi(&mut self) -> bool {
        let taken = self.last_poll().lines.nmi;
        self.wiring.lines().nmi &= !taken;
        taken
    }

    fn state(&mut self) -> &mut State {
        self.wiring.state()
    }
}
