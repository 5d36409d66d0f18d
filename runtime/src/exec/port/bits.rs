//! The bits of the chips' registers.

macro_rules! bits {
    ($([$($address:literal),*] { $($bit:literal $name:ident,)* })*) => {
        $($(pub const $name: u8 = $bit;)*)*

        /// Each group of names, with the registers that it is for.
        pub const REGISTERS: &[(&[u16], &[(u8, &str)])] =
            &[$((&[$($address),*], &[$(($bit, stringify!($name))),*])),*];
    };
}

bits! {
    [0xD011] { 0x80 RASTER_BIT_8, 0x40 EXTENDED_COLOUR, 0x20 BITMAP, 0x10 SCREEN_ON, 0x08 ROWS_25, }
    [0xD016] { 0x10 MULTICOLOUR, 0x08 COLUMNS_40, }
    [0xD019, 0xD01A] { 0x08 LIGHT_PEN_IRQ, 0x04 SPRITE_IRQ, 0x02 BACKGROUND_IRQ, 0x01 RASTER_IRQ, }
    [0xD404, 0xD40B, 0xD412] {
        0x80 NOISE, 0x40 PULSE, 0x20 SAWTOOTH, 0x10 TRIANGLE, 0x08 TEST, 0x04 RING, 0x02 SYNC, 0x01 GATE,
    }
    [0xD418] { 0x80 VOICE_3_OFF, 0x40 HIGH_PASS, 0x20 BAND_PASS, 0x10 LOW_PASS, }
    [0xDC0D, 0xDD0D] {
        0x80 ENABLE, 0x10 FLAG_IRQ, 0x08 SERIAL_IRQ, 0x04 ALARM_IRQ, 0x02 TIMER_B_IRQ, 0x01 TIMER_A_IRQ,
    }
    [0xDC0E, 0xDC0F, 0xDD0E, 0xDD0F] { 0x10 LOAD_TIMER, 0x08 ONE_SHOT, 0x01 START_TIMER, }
}
