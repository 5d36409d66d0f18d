//! The KERNAL's variables and routines that games use, by their documented purposes.

/// A game that has the KERNAL running shares these with it: address, size, name and purpose.
pub const VARIABLES: [(u16, u16, &str, &str); 19] = [
    (0x90, 1, "io_status", "how a transfer ended"),
    (
        0x91,
        1,
        "stop_key",
        "the keyboard's column that has RUN/STOP",
    ),
    (0xA0, 3, "jiffy_clock", "the time, in sixtieths of a second"),
    (0xBA, 1, "device", "the device in use"),
    (
        0xC5,
        1,
        "last_key",
        "the key that was down at the last scan",
    ),
    (0xC6, 1, "keys_waiting", "how many keys are in its buffer"),
    (0xCB, 1, "current_key", "the key that is down"),
    (0xD1, 2, "cursor_line", "the address of the cursor's line"),
    (0xD3, 1, "cursor_column", "the cursor's column"),
    (0xD6, 1, "cursor_row", "the cursor's row"),
    (0x0277, 10, "key_buffer", "the keys that have been typed"),
    (0x0286, 1, "text_colour", "the colour in which it prints"),
    (0x0288, 1, "screen_page", "the page on which it prints"),
    (
        0x028D,
        1,
        "shift_keys",
        "which of SHIFT, C= and CTRL are down",
    ),
    (
        0x0291,
        1,
        "case_lock",
        "whether the character set may be changed",
    ),
    (0x0314, 2, "irq_handler", "the address of the IRQ's handler"),
    (0x0316, 2, "brk_handler", "the address of BRK's handler"),
    (0x0318, 2, "nmi_handler", "the address of the NMI's handler"),
    (
        0x0328,
        2,
        "stop_handler",
        "the address of the test for RUN/STOP",
    ),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Service {
    Load,
    Save,
    Files,
    Keys,
    Print,
    Clear,
}

pub fn service(entry: u16) -> Option<Service> {
    Some(match entry {
        0xFFD5 => Service::Load,
        0xFFD8 => Service::Save,
        0xFF93 | 0xFF96 | 0xFFA5 | 0xFFA8 | 0xFFAB | 0xFFAE | 0xFFB1 | 0xFFB4 => Service::Files,
        0xFFBA | 0xFFBD | 0xFFC0 | 0xFFC3 | 0xFFC6 | 0xFFC9 | 0xFFCC | 0xFFCF => Service::Files,
        0xFF9F | 0xFFE4 => Service::Keys,
        0xFFD2 | 0xAB1E | 0xBDCD => Service::Print,
        0xE544 => Service::Clear,
        _ => return None,
    })
}
