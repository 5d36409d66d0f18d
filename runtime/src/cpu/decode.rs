//! From an opcode to the method that carries it out.

use super::operand::{A, Abs, Byte, Patched, Source, Word, Zp};
use super::{Bus, Core};
use crate::cpu::Way;
use crate::cpu::opcodes::with_opcodes;

impl<B: Bus> Core<B> {
    /// Runs one instruction, given its operand as a byte and as a word. Does nothing and
    /// returns false for a JAM, and for CLI, PLP and RTI unless `may_unmask` agrees.
    #[inline(always)]
    pub(crate) fn execute(
        &mut self,
        opcode: u8,
        byte: impl Byte + Source,
        word: impl Word,
        may_unmask: impl Fn(&mut Self) -> bool,
    ) -> bool {
        macro_rules! unmasking {
            ($method:ident) => {{
                if !may_unmask(self) {
                    return false;
                }
                self.$method()
            }};
        }
        macro_rules! jumping {
            ($jump:expr) => {{
                let from = self.pc;
                $jump;
                self.bus.jumped(from, self.pc)
            }};
        }
        macro_rules! arriving {
            ($way:ident, $transfer:expr) => {{
                $transfer;
                self.bus.arrived(Way::$way, self.pc)
            }};
        }
        #[rustfmt::skip]
        macro_rules! run {
            (jam Implied) => { return false };
            (brk Implied) => { self.software_interrupt() };
            (cli Implied) => { unmasking!(unmask_irq) };
            (plp Implied) => { unmasking!(pull_status) };
            (rti Implied) => { arriving!(Resume, unmasking!(return_from_interrupt)) };
            (rts Implied) => { arriving!(Return, self.return_from_subroutine()) };
            (jsr Abs) => { jumping!(self.jump_to_subroutine(Patched)) };
            (jmp Abs) => { jumping!(self.jump(word)) };
            (jmp Indirect) => { arriving!(Jump, self.jump_indirect(word)) };
            (bpl Relative) => { self.branch(!self.r.is_negative(), byte) };
            (bmi Relative) => { self.branch(self.r.is_negative(), byte) };
            (bvc Relative) => {{ let v = self.bus.resident().v; self.branch(v & 0x80 == 0, byte) }};
            (bvs Relative) => {{ let v = self.bus.resident().v; self.branch(v & 0x80 != 0, byte) }};
            (bcc Relative) => { self.branch(!self.r.c, byte) };
            (bcs Relative) => { self.branch(self.r.c, byte) };
            (bne Relative) => { self.branch(!self.r.is_zero(), byte) };
            (beq Relative) => { self.branch(self.r.is_zero(), byte) };
            ($name:ident Implied) => { self.$name() };
            ($name:ident Acc) => { self.$name(A) };
            ($name:ident Imm) => { self.$name(byte) };
            ($name:ident Zp) => { self.$name(Zp(byte)) };
            ($name:ident ZpX) => { self.$name(Zp(byte).x()) };
            ($name:ident ZpY) => { self.$name(Zp(byte).y()) };
            ($name:ident Abs) => { self.$name(Abs(word)) };
            ($name:ident AbsX) => { self.$name(Abs(word).x()) };
            ($name:ident AbsY) => { self.$name(Abs(word).y()) };
            ($name:ident AtX) => { self.$name(Zp(byte).at_x()) };
            ($name:ident AtY) => { self.$name(Zp(byte).at_y()) };
        }
        macro_rules! decode {
            ($($opcode:literal $name:ident $mode:ident;)*) => {
                match opcode {
                    $($opcode => { run!($name $mode); })*
                }
            };
        }
        with_opcodes!(decode);
        true
    }
}
