//! The one table of opcodes, from which both the facts and the interpreter are made.

/// Calls a macro with every `opcode mnemonic Mode;`.
macro_rules! with_opcodes {
    ($callback:ident) => {
        $callback! {
            0x00 brk Implied;  0x01 ora AtX;      0x02 jam Implied;  0x03 slo AtX;
            0x04 ign Zp;       0x05 ora Zp;       0x06 asl Zp;       0x07 slo Zp;
            0x08 php Implied;  0x09 ora Imm;      0x0A asl Acc;      0x0B anc Imm;
            0x0C ign Abs;      0x0D ora Abs;      0x0E asl Abs;      0x0F slo Abs;
            0x10 bpl Relative; 0x11 ora AtY;      0x12 jam Implied;  0x13 slo AtY;
            0x14 ign ZpX;      0x15 ora ZpX;      0x16 asl ZpX;      0x17 slo ZpX;
            0x18 clc Implied;  0x19 ora AbsY;     0x1A nop Implied;  0x1B slo AbsY;
            0x1C ign AbsX;     0x1D ora AbsX;     0x1E asl AbsX;     0x1F slo AbsX;
            0x20 jsr Abs;      0x21 and AtX;      0x22 jam Implied;  0x23 rla AtX;
            0x24 bit Zp;       0x25 and Zp;       0x26 rol Zp;       0x27 rla Zp;
            0x28 plp Implied;  0x29 and Imm;      0x2A rol Acc;      0x2B anc Imm;
            0x2C bit Abs;      0x2D and Abs;      0x2E rol Abs;      0x2F rla Abs;
            0x30 bmi Relative; 0x31 and AtY;      0x32 jam Implied;  0x33 rla AtY;
            0x34 ign ZpX;      0x35 and ZpX;      0x36 rol ZpX;      0x37 rla ZpX;
            0x38 sec Implied;  0x39 and AbsY;     0x3A nop Implied;  0x3B rla AbsY;
            0x3C ign AbsX;     0x3D and AbsX;     0x3E rol AbsX;     0x3F rla AbsX;
            0x40 rti Implied;  0x41 eor AtX;      0x42 jam Implied;  0x43 sre AtX;
            0x44 ign Zp;       0x45 eor Zp;       0x46 lsr Zp;       0x47 sre Zp;
            0x48 pha Implied;  0x49 eor Imm;      0x4A lsr Acc;      0x4B alr Imm;
            0x4C jmp Abs;      0x4D eor Abs;      0x4E lsr Abs;      0x4F sre Abs;
            0x50 bvc Relative; 0x51 eor AtY;      0x52 jam Implied;  0x53 sre AtY;
            0x54 ign ZpX;      0x55 eor ZpX;      0x56 lsr ZpX;      0x57 sre ZpX;
            0x58 cli Implied;  0x59 eor AbsY;     0x5A nop Implied;  0x5B sre AbsY;
            0x5C ign AbsX;     0x5D eor AbsX;     0x5E lsr AbsX;     0x5F sre AbsX;
            0x60 rts Implied;  0x61 adc AtX;      0x62 jam Implied;  0x63 rra AtX;
            0x64 ign Zp;       0x65 adc Zp;       0x66 ror Zp;       0x67 rra Zp;
            0x68 pla Implied;  0x69 adc Imm;      0x6A ror Acc;      0x6B arr Imm;
            0x6C jmp Indirect; 0x6D adc Abs;      0x6E ror Abs;      0x6F rra Abs;
            0x70 bvs Relative; 0x71 adc AtY;      0x72 jam Implied;  0x73 rra AtY;
            0x74 ign ZpX;      0x75 adc ZpX;      0x76 ror ZpX;      0x77 rra ZpX;
            0x78 sei Implied;  0x79 adc AbsY;     0x7A nop Implied;  0x7B rra AbsY;
            0x7C ign AbsX;     0x7D adc AbsX;     0x7E ror AbsX;     0x7F rra AbsX;
            0x80 ign Imm;      0x81 sta AtX;      0x82 ign Imm;      0x83 sax AtX;
            0x84 sty Zp;       0x85 sta Zp;       0x86 stx Zp;       0x87 sax Zp;
            0x88 dey Implied;  0x89 ign Imm;      0x8A txa Implied;  0x8B ane Imm;
            0x8C sty Abs;      0x8D sta Abs;      0x8E stx Abs;      0x8F sax Abs;
            0x90 bcc Relative; 0x91 sta AtY;      0x92 jam Implied;  0x93 sha AtY;
            0x94 sty ZpX;      0x95 sta ZpX;      0x96 stx ZpY;      0x97 sax ZpY;
            0x98 tya Implied;  0x99 sta AbsY;     0x9A txs Implied;  0x9B tas AbsY;
            0x9C shy AbsX;     0x9D sta AbsX;     0x9E shx AbsY;     0x9F sha AbsY;
            0xA0 ldy Imm;      0xA1 lda AtX;      0xA2 ldx Imm;      0xA3 lax AtX;
            0xA4 ldy Zp;       0xA5 lda Zp;       0xA6 ldx Zp;       0xA7 lax Zp;
            0xA8 tay Implied;  0xA9 lda Imm;      0xAA tax Implied;  0xAB lxa Imm;
            0xAC ldy Abs;      0xAD lda Abs;      0xAE ldx Abs;      0xAF lax Abs;
            0xB0 bcs Relative; 0xB1 lda AtY;      0xB2 jam Implied;  0xB3 lax AtY;
            0xB4 ldy ZpX;      0xB5 lda ZpX;      0xB6 ldx ZpY;      0xB7 lax ZpY;
            0xB8 clv Implied;  0xB9 lda AbsY;     0xBA tsx Implied;  0xBB las AbsY;
            0xBC ldy AbsX;     0xBD lda AbsX;     0xBE ldx AbsY;     0xBF lax AbsY;
            0xC0 cpy Imm;      0xC1 cmp AtX;      0xC2 ign Imm;      0xC3 dcp AtX;
            0xC4 cpy Zp;       0xC5 cmp Zp;       0xC6 dec Zp;       0xC7 dcp Zp;
            0xC8 iny Implied;  0xC9 cmp Imm;      0xCA dex Implied;  0xCB sbx Imm;
            0xCC cpy Abs;      0xCD cmp Abs;      0xCE dec Abs;      0xCF dcp Abs;
            0xD0 bne Relative; 0xD1 cmp AtY;      0xD2 jam Implied;  0xD3 dcp AtY;
            0xD4 ign ZpX;      0xD5 cmp ZpX;      0xD6 dec ZpX;      0xD7 dcp ZpX;
            0xD8 cld Implied;  0xD9 cmp AbsY;     0xDA nop Implied;  0xDB dcp AbsY;
            0xDC ign AbsX;     0xDD cmp AbsX;     0xDE dec AbsX;     0xDF dcp AbsX;
            0xE0 cpx Imm;      0xE1 sbc AtX;      0xE2 ign Imm;      0xE3 isc AtX;
            0xE4 cpx Zp;       0xE5 sbc Zp;       0xE6 inc Zp;       0xE7 isc Zp;
            0xE8 inx Implied;  0xE9 sbc Imm;      0xEA nop Implied;  0xEB sbc Imm;
            0xEC cpx Abs;      0xED sbc Abs;      0xEE inc Abs;      0xEF isc Abs;
            0xF0 beq Relative; 0xF1 sbc AtY;      0xF2 jam Implied;  0xF3 isc AtY;
            0xF4 ign ZpX;      0xF5 sbc ZpX;      0xF6 inc ZpX;      0xF7 isc ZpX;
            0xF8 sed Implied;  0xF9 sbc AbsY;     0xFA nop Implied;  0xFB isc AbsY;
            0xFC ign AbsX;     0xFD sbc AbsX;     0xFE inc AbsX;     0xFF isc AbsX;
        }
    };
}

pub(crate) use with_opcodes;
