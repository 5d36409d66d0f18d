//! The registers, as a region takes them from the machine and leaves them there.

use super::C64;

macro_rules! registers {
    ($($get:ident $set:ident: $ty:ty = $part:ident.$field:ident;)*) => {$(
        #[inline(always)]
        pub fn $get(&self) -> $ty {
            self.board.cpu.$part.$field
        }

        #[inline(always)]
        pub fn $set(&mut self, value: $ty) {
            self.board.cpu.$part.$field = value;
        }
    )*};
}

impl C64 {
    registers! {
        a set_a: u8 = r.a;
        x set_x: u8 = r.x;
        y set_y: u8 = r.y;
        s set_s: u8 = resident.s;
        carry set_carry: bool = r.c;
        decimal set_decimal: bool = resident.decimal;
        mask set_mask: bool = resident.irq_masked;
    }

    #[inline(always)]
    pub fn overflow(&self) -> bool {
        self.board.cpu.resident.v & 0x80 != 0
    }

    #[inline(always)]
    pub fn set_overflow(&mut self, value: bool) {
        self.board.cpu.resident.v = (value as u8) << 7;
    }

    #[inline(always)]
    pub fn zero(&self) -> bool {
        self.board.cpu.r.is_zero()
    }

    #[inline(always)]
    pub fn negative(&self) -> bool {
        self.board.cpu.r.is_negative()
    }

    /// Sets N and Z as a result does.
    #[inline(always)]
    pub fn set_result(&mut self, value: u8) {
        self.board.cpu.r.result(value);
    }

    #[inline(always)]
    pub fn set_negative_and_zero(&mut self, negative: bool, zero: bool) {
        (self.board.cpu.r).split_result((negative as u8) << 7, !zero as u8);
    }
}
