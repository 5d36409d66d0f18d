//! The IRQ and NMI lines, and when each may next fall.

use super::{Board, Tick};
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
    /// The same for each of the IRQ line's sources.
    next_vic_irq: Cycle,
    next_cia_irq: Cycle,
    /// The cycle in which the tape next pulls CIA 1's FLAG pin.
    pub(super) next_edge: Cycle,
}

/// Before any time that is asked about, so that a source is asked anew when its answer is needed.
const UNKNOWN: Cycle = Cycle(0);

impl Interrupts {
    pub fn irq_source_changed(&mut self, vic: &Vic, cia: &Cia) {
        (self.next_vic_irq, self.next_cia_irq) = (UNKNOWN, UNKNOWN);
        self.join_irq_sources(vic, cia);
    }

    #[inline(always)]
    fn join_irq_sources(&mut self, vic: &Vic, cia: &Cia) {
        self.lines.irq = vic.irq() | cia.irq();
        self.next_irq = match self.lines.irq {
            true => Cycle::NEVER,
            false => self.next_vic_irq.min(self.next_cia_irq),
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
            self.ask_interrupt_sources(now, false);
        }
    }

    /// The same, for those that the CPU would take.
    #[inline(always)]
    pub(super) fn update_unmasked_interrupts(&mut self, now: Cycle, irq_masked: bool) {
        if self.interrupts.next_nmi < now || !irq_masked && self.interrupts.next_irq < now {
            self.ask_interrupt_sources(now, irq_masked);
        }
    }

    /// Whether the CPU, polling in the cycle `now`, finds an interrupt to take.
    #[inline(always)]
    pub(crate) fn finds_interrupt(&mut self, now: Cycle) -> bool {
        let irq_masked = self.cpu.resident.irq_masked;
        self.update_unmasked_interrupts(now, irq_masked);
        self.interrupts.lines.interrupt(irq_masked)
    }

    #[inline(never)]
    fn ask_interrupt_sources(&mut self, now: Cycle, skips_irq: bool) {
        if !skips_irq && self.interrupts.next_irq < now {
            if self.interrupts.next_vic_irq < now {
                if !self.vic.advance_raster_irq(now) {
                    self.with_vic(|vic, video| vic.advance_irq(now, video));
                }
                self.interrupts.next_vic_irq = match self.vic.irq() {
                    true => Cycle::NEVER,
                    false => self.vic.next_irq(),
                };
            }
            if self.interrupts.next_cia_irq < now {
                self.advance_cia1(now);
                self.interrupts.next_cia_irq = match self.cia1.irq() {
                    true => Cycle::NEVER,
                    false => self.cia1.next_irq().min(self.interrupts.next_edge),
                };
            }
            self.interrupts.join_irq_sources(&self.vic, &self.cia1);
        }
        if self.interrupts.next_nmi < now {
            self.cia2.advance(now);
            self.interrupts.nmi_source_changed(&self.cia2);
        }
    }

    /// Follows an access to the VIC-II at `tick`.
    #[inline(always)]
    pub(super) fn vic_irq_changed(&mut self, tick: Tick) {
        self.interrupts.next_vic_irq = UNKNOWN;
        self.irq_changed(tick);
    }

    /// Follows an access to CIA 1 at `tick`.
    #[inline(always)]
    pub(super) fn cia_irq_changed(&mut self, tick: Tick) {
        self.interrupts.next_cia_irq = UNKNOWN;
        self.irq_changed(tick);
    }

    #[inline(always)]
    fn irq_changed(&mut self, tick: Tick) {
        self.interrupts.join_irq_sources(&self.vic, &self.cia1);
        if !self.clock.ignores_irq {
            self.replan(tick, false);
        }
    }

    /// The first cycle in which the CPU may find an interrupt to take.
    pub(super) fn next_interrupt(&self, irq_masked: bool) -> Cycle {
        if self.interrupts.lines.interrupt(irq_masked) {
            Cycle(0)
        } else if irq_masked {
            self.interrupts.next_nmi
        } else {
            self.interrupts.next_nmi.min(self.interrupts.next_irq)
        }
    }
}
