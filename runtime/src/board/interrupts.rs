//! The IRQ and NMI lines, and when each may next fall.

use super::Board;
use crate::chips::cia::Cia;
use crate::chips::vic::Vic;
use crate::cpu::Lines;
use crate::time::Cycle;

#[derive(Clone, Default)]
pub(crate) struct Interrupts {
    pub lines: Lines,
    pub(super) nmi_line_low: bool,
    /// The first cycle in which a line that is high may be low.
    next_irq: Cycle,
    next_nmi: Cycle,
    /// The cycle in which the tape next pulls CIA 1's FLAG pin.
    pub(super) next_edge: Cycle,
}

impl Interrupts {
    pub fn irq_source_changed(&mut self, vic: &Vic, cia: &Cia) {
        self.lines.irq = vic.irq() || cia.irq();
        self.next_irq = if self.lines.irq {
            Cycle::NEVER
        } else {
            vic.next_irq().min(cia.next_irq()).min(self.next_edge)
        };
    }

    /// RESTORE gives a short pulse, so holding it does not block the line.
    pub fn press_restore(&mut self) {
        self.lines.nmi |= !self.nmi_line_low;
    }

    pub fn nmi_source_changed(&mut self, cia: &Cia) {
        self.set_nmi_line(cia.irq());
        self.next_nmi = if cia.irq() {
            Cycle::NEVER
        } else {
            cia.next_irq()
        };
    }

    /// The CPU latches the line's falling edge.
    pub fn set_nmi_line(&mut self, low: bool) {
        self.lines.nmi |= low && !self.nmi_line_low;
        self.nmi_line_low = low;
    }
}

impl Board {
    /// Brings the lines up to date with every cycle before `now`.
    #[inline(always)]
    pub(crate) fn update_interrupts(&mut self, now: Cycle) {
        if self.interrupts.next_irq.min(self.interrupts.next_nmi) < now {
            self.ask_interrupt_sources(now);
        }
    }

    #[inline(never)]
    fn ask_interrupt_sources(&mut self, now: Cycle) {
        if self.interrupts.next_irq < now {
            self.with_vic(|vic, video| vic.advance_irq(now, video));
            self.advance_cia1(now);
            self.interrupts.irq_source_changed(&self.vic, &self.cia1);
        }
        if self.interrupts.next_nmi < now {
            self.cia2.advance(now);
            self.interrupts.nmi_source_changed(&self.cia2);
        }
    }

    /// The first cycle in which the CPU may find an interrupt to take.
    pub(super) fn next_interrupt(&self, irq_masked: bool) -> Cycle {
        let Interrupts { lines, .. } = self.interrupts;
        if lines.nmi || (lines.irq && !irq_masked) {
            Cycle(0)
        } else if irq_masked {
            self.interrupts.next_nmi
        } else {
            self.interrupts.next_nmi.min(self.interrupts.next_irq)
        }
    }
}
