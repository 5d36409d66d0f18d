//! The step in which a function of the port takes the CPU's place.

use crate::cpu::{Act, Registers, State};
use crate::exec::C64;
use crate::exec::port::{Manner, OnBoard, Step};

impl C64 {
    /// Runs the hooks and the functions that are due, and says what the CPU's next step is.
    #[inline]
    pub(super) fn decide<const STEPPED: bool>(&mut self) -> Act {
        match self.next_act() {
            Act::Instruction if self.port.is_some() => self.offer_to_port(STEPPED),
            act => act,
        }
    }

    #[inline(never)]
    fn offer_to_port(&mut self, is_stepped: bool) -> Act {
        let (cpu, board) = (self.board.cpu, &mut self.board);
        let Some(port) = self
            .port
            .as_mut()
            .filter(|port| cpu.is_free() && port.is_hooked(cpu.pc))
        else {
            return Act::Instruction;
        };
        let now = board.clock.now();
        if !is_stepped {
            board.update_interrupts(now);
        }
        let manner = Manner::Live(is_stepped);
        let mut host = OnBoard { board, manner };
        if port.only_tries(&host) {
            host.manner = Manner::Still {
                copy: None,
                reads: 0,
            };
            port.try_out(&mut host, now.0);
            return Act::Instruction;
        }
        let (registers, act): (Registers, _) = match port.step(&mut host) {
            Step::Act(registers, act) => (registers, Some(act)),
            Step::Rts(registers) => (registers, None),
        };
        self.board.cpu = State::from(registers);
        act.unwrap_or_else(|| self.return_past_hooks())
    }
}
