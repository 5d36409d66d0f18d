//! One instruction, with the stalls and the interrupt lines looked at in every cycle.

use crate::board::{C64, Lines, Tick};
use crate::cpu::isa::{Instruction, Mnemonic, Mode};
use crate::cpu::operand::Patched;
use crate::cpu::{Bus, Core, State};
use crate::exec::mods::Act;
use crate::media::firmware::Way;

/// What the CPU would decide on if a cycle were its instruction's last: the lines as they were
/// one cycle before.
#[derive(Clone, Copy, Default)]
struct Poll {
    lines: Lines,
    /// The lines when the cycle was first tried, if it was stalled and so repeated.
    before_stall: Option<Lines>,
}

/// With `STEPPED` every chip is ticked in every cycle; without, they catch up when needed.
struct Exact<'a, const STEPPED: bool> {
    c64: &'a mut C64,
    /// The lines in the cycle that last ran, before its access.
    lines: Lines,
    polls: [Poll; 8],
    cycles: usize,
}

impl<const STEPPED: bool> Exact<'_, STEPPED> {
    /// Runs a cycle up to the CPU's access. A read first waits for the VIC-II to free the bus.
    #[inline]
    fn cycle(&mut self, reading: bool) -> Tick {
        let first_try = self.lines;
        let tick = self.c64.clock.ticks;
        let stalled = if STEPPED {
            self.step_chips(reading)
        } else {
            self.catch_up(tick, reading)
        };
        self.polls[self.cycles] = Poll {
            lines: self.lines,
            before_stall: stalled.then_some(first_try),
        };
        self.cycles += 1;
        self.lines = self.c64.interrupts.lines;
        self.c64.clock.ticks += 1;
        tick
    }

    fn step_chips(&mut self, reading: bool) -> bool {
        let mut stalled = false;
        loop {
            let c64 = &mut *self.c64;
            c64.with_vic(|vic, video| vic.tick(video));
            c64.sid.tick();
            c64.cia1.tick();
            c64.cia2.tick();
            c64.interrupts.lines.irq = c64.vic.irq() || c64.cia1.irq();
            c64.interrupts.set_nmi_line(c64.cia2.irq());
            if !(reading && c64.vic.ba_low()) {
                return stalled;
            }
            stalled = true;
            self.lines = c64.interrupts.lines;
            c64.clock.lose_cycle();
        }
    }

    #[inline(always)]
    fn catch_up(&mut self, tick: Tick, reading: bool) -> bool {
        if tick >= self.c64.clock.stall_at {
            return self.meet_stall(tick, reading);
        }
        self.c64
            .update_interrupts(self.c64.clock.cycle_of(tick) + 1);
        false
    }

    #[inline(never)]
    fn meet_stall(&mut self, tick: Tick, reading: bool) -> bool {
        let due = self.c64.clock.cycle_of(tick);
        let cycle = if reading {
            self.c64.time_read(tick)
        } else {
            self.c64.time_write(tick)
        };
        if cycle != due {
            self.c64.update_interrupts(cycle);
            self.lines = self.c64.interrupts.lines;
        }
        self.c64.update_interrupts(cycle + 1);
        cycle != due
    }

    fn last_poll(&self) -> Poll {
        self.polls[self.cycles - 1]
    }

    /// Whether an interrupt follows the instruction that has just run.
    fn interrupt_follows(&self, instruction: Instruction, was_masked: bool, masked: bool) -> bool {
        let wanted = |lines: Lines, masked: bool| lines.nmi || (lines.irq && !masked);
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

impl<const STEPPED: bool> Bus for Exact<'_, STEPPED> {
    fn opcode_cycle(&mut self) {}

    fn read(&mut self, address: u16) -> u8 {
        let tick = self.cycle(true);
        match self.c64.memory.read_by_map(address) {
            Some(value) => value,
            None => self.c64.read_io(address, tick),
        }
    }

    fn dummy_read(&mut self, address: u16) {
        self.read(address);
    }

    fn idle(&mut self, address: u16) {
        self.read(address);
    }

    fn write(&mut self, address: u16, value: u8, next_pc: u16) {
        let tick = self.cycle(false);
        self.c64.write(address, value, tick, next_pc);
    }

    fn jumped(&mut self, from: u16, to: u16) {
        self.c64.guard_jump(from, to);
    }

    fn arrived(&mut self, way: Way, to: u16) {
        self.c64.guard(way, to);
    }

    fn was_stalled(&mut self) -> bool {
        self.last_poll().before_stall.is_some()
    }

    fn take_nmi(&mut self) -> bool {
        let taken = self.last_poll().lines.nmi;
        self.c64.interrupts.lines.nmi &= !taken;
        taken
    }

    fn plans_changed(&self) -> bool {
        false
    }

    fn state(&mut self) -> &mut State {
        &mut self.c64.cpu
    }
}

/// Takes a step that a hook has asked for, with the cycles of the instruction that it stands for.
#[cold]
fn act_for_hook<const STEPPED: bool>(mut cpu: Core<Exact<STEPPED>>, act: Act) {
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
        Act::Return(to) => {
            cpu.return_from_subroutine();
            cpu.pc = to.unwrap_or(cpu.pc);
        }
    }
    let lines = cpu.bus.last_poll().lines;
    cpu.bus.c64.interrupts.due = lines.nmi || (lines.irq && !cpu.bus.resident().irq_masked);
}

impl C64 {
    /// Runs one instruction or interrupt sequence, or one cycle of a jammed CPU.
    pub(super) fn step_exactly<const STEPPED: bool>(&mut self) {
        if !STEPPED {
            self.settle_stalls(self.clock.ticks);
        }
        // With no deadline in force, accesses to the chips do not work one out.
        self.clock.change_plans();
        let act = self.next_act();
        self.act_exactly::<STEPPED>(act);
    }

    /// The rest of a step, once its hooks have run.
    pub(super) fn act_exactly<const STEPPED: bool>(&mut self, act: Act) {
        let state = self.cpu;
        let bus = Exact::<STEPPED> {
            lines: self.interrupts.lines,
            polls: Default::default(),
            cycles: 0,
            c64: self,
        };
        let mut cpu = Core::new(bus);
        if cpu.bus.c64.jammed_at.is_some() {
            cpu.bus.cycle(true);
        } else if std::mem::take(&mut cpu.bus.c64.interrupts.due) {
            cpu.hardware_interrupt();
        } else if act != Act::Instruction {
            act_for_hook(cpu, act);
        } else {
            let opcode = cpu.bus.read(state.pc);
            if cpu.execute(opcode, Patched, Patched, |_| true) {
                let instruction = Instruction::decode(state.pc, |_| opcode);
                let (was_masked, masked) =
                    (state.resident.irq_masked, cpu.bus.resident().irq_masked);
                cpu.bus.c64.interrupts.due = cpu.bus.c64.jammed_at.is_none()
                    && cpu.bus.interrupt_follows(instruction, was_masked, masked);
            } else {
                cpu.bus.c64.jammed_at = Some(state.pc);
            }
        }
    }
}
