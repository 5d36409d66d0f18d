//! The state in which a program is entered: a booted Board that has just run `LOAD` and `SYS`.
//!
//! Recordings depend on every byte here. So it is plain data, which the KERNAL must fit, and
//! not the result of running the KERNAL. The addresses in it are those of Commodore's ROMs,
//! which ours keep.

use crate::media::program::Program;

/// The colour RAM's value: light blue.
pub(crate) const BOOTED_COLOUR: u8 = 14;

/// What a boot writes to the VIC-II's registers. The raster interrupt is off, and set to line 311.
#[rustfmt::skip]
pub(crate) const BOOTED_VIC: [u8; 47] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // sprite positions
    0x9B, 0x37, 0, 0, 0, 0x08, 0, 0x14,                // 25 rows, 40 columns, screen at $0400
    0, 0, 0, 0, 0, 0, 0,                               // interrupts, sprite modes, collisions
    14, 6, 1, 2, 3,                                    // border and backgrounds
    4, 0, 1, 2, 3, 4, 5, 6, 7, 12,                     // sprite colours
];

const SCREEN: std::ops::Range<usize> = 0x0400..0x07E8;
const LINE_TABLE: usize = 0xD9;
const IS_PAL: usize = 0x02A6;
/// BASIC's end of program, of variables and of arrays, and the KERNAL's end of the last LOAD.
const END_POINTERS: [usize; 4] = [0x2D, 0x2F, 0x31, 0xAE];

/// The bytes below the screen that are not zero.
#[rustfmt::skip]
const BYTES: &[(usize, &[u8])] = &[
    (0x16, &[0x19]),                         // BASIC's string stack is empty
    (0x3A, &[0xFF]),                         // direct mode, so that a return prints READY.
    (0x53, &[0x03, 0x4C]),                   // string descriptor size; JMP for function calls
    // CHRGET ($73) and CHRGOT ($79), with the text pointer ($7A) on an empty input line.
    (0x73, &[
        0xE6, 0x7A, 0xD0, 0x02, 0xE6, 0x7B,  // inc $7A; bne $79; inc $7B
        0xAD, 0x00, 0x02,                    // lda $0200
        0xC9, 0x20, 0xF0, 0xF3,              // cmp #' '; beq $73
        0xC9, 0x3A, 0xB0, 0x06,              // cmp #':'; bcs $8A
        0x49, 0x30, 0xC9, 0x0A, 0x49, 0x30,  // eor #'0'; cmp #10; eor #'0'
        0x60,                                // rts
    ]),
    (0x8B, &[0x80, 0x4F, 0xC7, 0x52, 0x58]), // RND's seed
    (0x91, &[0xFF]),                         // RUN/STOP is up
    (0x9A, &[3]),                            // output goes to the screen
    (0xBA, &[8]),                            // the last device was the disk drive
    (0xC5, &[64]), (0xCB, &[64, 1]),         // no key is down; the cursor is off
    (0xCD, &[20, 0x20]),                     // the cursor's timer, and what is under it
    (0xD5, &[39]),                           // the cursor's line is one row long
    (0x0286, &[14, 14, 0x04, 10, 0, 4, 16]), // colours, screen page, keyboard buffer and repeat
    (0x0310, &[0x4C]),                       // JMP for USR
];

/// The pointers below the screen that are not zero.
#[rustfmt::skip]
const WORDS: &[(usize, &[u16])] = &[
    (0x03, &[0xB1AA, 0xB391]),                         // conversions to and from integers
    (0x2B, &[0x0801, 0x0803, 0x0803, 0x0803, 0xA000, 0, 0xA000]), // BASIC's memory
    (0x41, &[0x0800]),                                 // the next DATA
    (0xB2, &[0x033C]),                                 // the tape buffer
    (0xD1, &[0x0400]), (0xF3, &[0xD800, 0xEB81]),      // the cursor's line and colours; key table
    (0x01F7, &[0xE146, 0xA7E9]),                       // RTS returns to SYS, and that to BASIC
    (0x0281, &[0x0800, 0xA000]),                       // the bottom and top of memory
    (0x028F, &[0xEB48]),                               // the key decoder
    (0x0300, &[0xE38B, 0xA483, 0xA57C, 0xA71A, 0xA7E4, 0xAE86]), // BASIC's vectors
    (0x0311, &[0xB248]),                               // USR
    (0x0314, &[                                        // the KERNAL's vectors, IRQ first
        0xEA31, 0xFE66, 0xFE47, 0xF34A, 0xF291, 0xF20E, 0xF250, 0xF333,
        0xF157, 0xF1CA, 0xF6ED, 0xF13E, 0xF32F, 0xFE66, 0xF4A5, 0xF5ED,
    ]),
];

/// RAM as it powers up, after a common kind of chip: runs of four, inverted every 16 KiB.
fn power_on_ram() -> Box<[u8; 65536]> {
    let mut ram = Box::new([0; 65536]);
    for (address, byte) in ram.iter_mut().enumerate() {
        if ((address + 2) & 4 != 0) != (address & 0x4000 != 0) {
            *byte = 0xFF;
        }
    }
    ram
}

/// RAM after a boot, with a clear screen and no program.
fn booted_ram() -> Box<[u8; 65536]> {
    let mut ram = power_on_ram();
    ram[..SCREEN.start].fill(0);
    ram[SCREEN].fill(b' ');
    ram[0x0800..0x0803].fill(0);
    for &(address, bytes) in BYTES {
        ram[address..][..bytes.len()].copy_from_slice(bytes);
    }
    for &(address, words) in WORDS {
        for (index, word) in words.iter().enumerate() {
            ram[address + 2 * index..][..2].copy_from_slice(&word.to_le_bytes());
        }
    }
    // Each row's page, and bit 7 since it starts a line of its own.
    for row in 0..=25 {
        ram[LINE_TABLE + row] = 0x80 | ((SCREEN.start + 40 * row) >> 8) as u8;
    }
    ram
}

/// RAM when `program` starts. Bytes past $FFFF are dropped.
pub(crate) fn starting_ram(program: &Program) -> Box<[u8; 65536]> {
    if program.cartridge.is_some() {
        return power_on_ram();
    }
    let mut ram = booted_ram();
    let start = usize::from(program.load_address);
    let end = (start + program.bytes.len()).min(ram.len());
    for pointer in END_POINTERS {
        ram[pointer..][..2].copy_from_slice(&(end as u16).to_le_bytes());
    }
    for (&address, &byte) in &program.workspace {
        ram[usize::from(address)] = byte;
    }
    ram[IS_PAL] = program.hardware.standard.model().kernal_flag;
    ram[start..end].copy_from_slice(&program.bytes[..end - start]);
    ram
}
