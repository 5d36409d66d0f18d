//! The instructions that move the program counter or may let an IRQ in.

use super::operand::{Abs, Byte, Place, Word, read_pointer, within_page};
use super::{Bus, Core, Registers, word};

const NMI_VECTOR: u16 = 0xFFFA;
const IRQ_VECTOR: u16 = 0xFFFE;

impl<B: Bus> Core<B> {
    #[inline(always)]
    pub(crate) fn branch(&mut self, taken: bool, offset: impl Byte) {
        self.begin();
        let offset = offset.fetch(self) as i8;
        if taken {
            let target = self.pc.wrapping_add_signed(offset as i16);
            self.bus.idle(self.pc);
            if within_page(self.pc, target) != target {
                self.bus.dummy_read(within_page(self.pc, target));
            }
            self.pc = target;
        }
    }

    #[inline(always)]
    pub(crate) fn jump(&mut self, target: impl Word) {
        self.pc = Abs(target).locate(self, false);
    }

    #[inline(always)]
    pub(crate) fn jump_indirect(&mut self, pointer: impl Word) {
        let pointer = Abs(pointer).locate(self, false);
        self.pc = read_pointer(self, pointer);
    }

    /// The target's high byte is fetched after the pushes, which may have changed it.
    #[inline(always)]
    pub(crate) fn jump_to_subroutine(&mut self, target: impl Word) {
        let [low, high] = target.halves();
        self.begin();
        let low = low.fetch(self);
        self.idle_at_stack();
        self.push_pc();
        self.pc = word(low, high.fetch(self));
    }

    #[inline(always)]
    pub(crate) fn return_from_subroutine(&mut self) {
        let low = self.begin_pulling();
        let last_byte = word(low, self.pull());
        self.bus.dummy_read(last_byte);
        self.pc = last_byte.wrapping_add(1);
    }

    #[inline(always)]
    pub(crate) fn return_from_interrupt(&mut self) {
        self.pull_status();
        let low = self.pull();
        self.pc = word(low, self.pull());
    }

    #[inline(always)]
    pub(crate) fn pull_status(&mut self) {
        let p = self.begin_pulling();
        self.r.set_status(p, self.bus.resident());
    }

    #[inline(always)]
    pub(crate) fn unmask_irq(&mut self) {
        self.implied();
        self.bus.resident().irq_masked = false;
    }

    #[inline(always)]
    pub(crate) fn software_interrupt(&mut self) {
        self.implied();
        self.pc = self.pc.wrapping_add(1);
        self.enter_handler(Registers::BREAK);
    }

    /// The seven cycles with which an IRQ or NMI takes the place of an instruction.
    #[inline(always)]
    pub(crate) fn hardware_interrupt(&mut self) {
        self.bus.dummy_read(self.pc);
        self.bus.dummy_read(self.pc);
        self.enter_handler(0);
    }

    /// D stays as it is. The vector is chosen late, so an NMI can take over an IRQ or a BRK.
    #[inline(always)]
    fn enter_handler(&mut self, break_flag: u8) {
        self.push_pc();
        let status = self.status();
        self.push(status | break_flag);
        self.bus.resident().irq_masked = true;
        let is_nmi = self.bus.take_nmi();
        self.pc = read_pointer(self, if is_nmi { NMI_VECTOR } else { IRQ_VECTOR });
    }

    #[inline(always)]
    fn push_pc(&mut self) {
        self.push((self.pc >> 8) as u8);
        self.push(self.pc as u8);
    }
}
