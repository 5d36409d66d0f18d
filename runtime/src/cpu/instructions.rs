//! The documented instructions that move and change data.

use super::operand::{Place, Source, Target};
use super::{Bus, Core, Registers};

/// Defines instructions that read their operand: `|registers, value| effect`.
macro_rules! reads {
    ($($(#[$doc:meta])* $name:ident |$r:ident, $value:pat_param $(, $resident:ident)?| $effect:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(&mut self, source: impl Source) {
            let $value = source.load(self);
            let $r = &mut self.r;
            $(let $resident = self.bus.resident();)?
            $effect;
        }
    )*};
}

/// Defines instructions that write their operand: `|registers| value`.
macro_rules! writes {
    ($($(#[$doc:meta])* $name:ident |$r:ident| $value:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(&mut self, place: impl Place) {
            let address = place.locate(self, true);
            let $r = &self.r;
            self.bus.write(address, $value, self.pc);
        }
    )*};
}

/// Defines instructions that change their operand: `|registers, old| new`.
macro_rules! modifies {
    ($($(#[$doc:meta])* $name:ident |$r:ident, $old:ident $(, $resident:ident)?| $new:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(&mut self, target: impl Target) {
            let (address, $old) = target.open(self);
            let $r = &mut self.r;
            $(let $resident = self.bus.resident();)?
            let new = $new;
            target.close(self, address, $old, new);
        }
    )*};
}

/// Defines instructions with no operand: `|cpu| effect`.
macro_rules! implies {
    ($($(#[$doc:meta])* $name:ident |$cpu:pat_param| $effect:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(&mut self) {
            self.implied();
            let $cpu = &mut *self;
            $effect;
        }
    )*};
}

pub(super) use {modifies, reads, writes};

impl<B: Bus> Core<B> {
    reads! {
        /// Loads A.
        lda |r, value| r.a = r.result(value);
        /// Loads X.
        ldx |r, value| r.x = r.result(value);
        /// Loads Y.
        ldy |r, value| r.y = r.result(value);
        /// `A &= operand`
        and |r, value| r.a = r.result(r.a & value);
        /// `A |= operand`
        ora |r, value| r.a = r.result(r.a | value);
        /// `A ^= operand`
        eor |r, value| r.a = r.result(r.a ^ value);
        /// Adds the operand and the carry to A.
        adc |r, value, resident| r.add(value, resident);
        /// Subtracts the operand from A, and one more if the carry is clear.
        sbc |r, value, resident| r.subtract(value, resident);
        /// Compares A with the operand, unsigned.
        cmp |r, value| r.compare(r.a, value);
        /// Compares X with the operand, unsigned.
        cpx |r, value| r.compare(r.x, value);
        /// Compares Y with the operand, unsigned.
        cpy |r, value| r.compare(r.y, value);
        /// Copies the operand's bits 7 and 6 to N and V, and sets Z from `A & operand`.
        bit |r, value, resident| {
            r.split_result(value, r.a & value);
            resident.v = value << 1;
        };
    }

    writes! {
        /// Stores A.
        sta |r| r.a;
        /// Stores X.
        stx |r| r.x;
        /// Stores Y.
        sty |r| r.y;
    }

    modifies! {
        /// Shifts left, into the carry.
        asl |r, old| r.shift_left(old, false);
        /// Shifts right, into the carry.
        lsr |r, old| r.shift_right(old, false);
        /// Rotates left through the carry.
        rol |r, old| r.shift_left(old, r.c);
        /// Rotates right through the carry.
        ror |r, old| r.shift_right(old, r.c);
        /// Adds one.
        inc |r, old| r.result(old.wrapping_add(1));
        /// Subtracts one.
        dec |r, old| r.result(old.wrapping_sub(1));
    }

    implies! {
        /// `X = A`
        tax |cpu| cpu.r.x = cpu.r.result(cpu.r.a);
        /// `Y = A`
        tay |cpu| cpu.r.y = cpu.r.result(cpu.r.a);
        /// `A = X`
        txa |cpu| cpu.r.a = cpu.r.result(cpu.r.x);
        /// `A = Y`
        tya |cpu| cpu.r.a = cpu.r.result(cpu.r.y);
        /// `X = S`
        tsx |cpu| cpu.r.x = cpu.r.result(cpu.bus.resident().s);
        /// `S = X`
        txs |cpu| cpu.bus.resident().s = cpu.r.x;
        /// `X += 1`
        inx |cpu| cpu.r.x = cpu.r.result(cpu.r.x.wrapping_add(1));
        /// `Y += 1`
        iny |cpu| cpu.r.y = cpu.r.result(cpu.r.y.wrapping_add(1));
        /// `X -= 1`
        dex |cpu| cpu.r.x = cpu.r.result(cpu.r.x.wrapping_sub(1));
        /// `Y -= 1`
        dey |cpu| cpu.r.y = cpu.r.result(cpu.r.y.wrapping_sub(1));
        /// Clears the carry.
        clc |cpu| cpu.r.c = false;
        /// Sets the carry.
        sec |cpu| cpu.r.c = true;
        /// Clears V.
        clv |cpu| cpu.bus.resident().v = 0;
        /// Makes arithmetic binary.
        cld |cpu| cpu.bus.resident().decimal = false;
        /// Makes arithmetic decimal.
        sed |cpu| cpu.bus.resident().decimal = true;
        /// Holds IRQs back.
        sei |cpu| cpu.bus.resident().irq_masked = true;
        /// Does nothing for two cycles.
        nop |_| {};
        /// Pushes A.
        pha |cpu| cpu.push(cpu.r.a);
        /// Pushes the flags.
        php |cpu| {
            let status = cpu.status();
            cpu.push(status | Registers::BREAK)
        };
    }

    /// Pulls A.
    #[inline(always)]
    pub fn pla(&mut self) {
        let value = self.begin_pulling();
        self.r.a = self.r.result(value);
    }

    /// The first four cycles of PLA, PLP, RTS and RTI.
    #[inline(always)]
    pub(super) fn begin_pulling(&mut self) -> u8 {
        self.implied();
        self.idle_at_stack();
        self.pull()
    }
}
