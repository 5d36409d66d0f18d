//! The music and effects player, run by the frame interrupt.

use super::prelude::*;

/// Turns the volume up and the filter off. `$25C4-$25CE`
///
/// Called by [`start`].
pub fn set_up_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25C4)?;
    cpu.block(0x25C4, 18)?;
    cpu.lda(0).sta(SID_RESONANCE_ROUTING);
    cpu.lda(15).sta(SID_MODE_VOLUME);
    cpu.rts()
}

/// Asks for an effect. Those later in tunes.txt interrupt those before. Takes A: the effect.
/// `$25CF-$25D7`
///
/// Takes A. Called by [`jump_player`], [`hurt_player`], [`trap_enemy`], [`break_out`], [`burst_enemy`], [`lying_loot`], [`fire_shot`], [`launch_bubble`], [`bubble_touch_test`]
/// and 5 more.
pub fn play_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25CF)?;
    cpu.block(0x25CF, (6, 7))?;
    if cpu.cmp(EFFECT_WANTED).is_ge() {
        cpu.block(0x25D4, 10)?;
        cpu.sta(EFFECT_WANTED);
        return cpu.rts();
    }
    cpu.block(0x25D7, 6)?.rts()
}

/// One frame of the music and the effects. `$25D8-$25EB`
///
/// Called by [`frame_irq`].
pub fn play_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25D8)?;
    cpu.block(0x25D8, 6)?.jsr(start_wanted_tune)?;
    cpu.block(0x25DB, 6)?.jsr(start_wanted_effect)?;
    cpu.block(0x25DE, 2)?;
    cpu.ldx(3);
    loop {
        cpu.block(0x25E0, (7, 8))?;
        if cpu.lda(CHANNEL_WAIT.x()).is_nonzero() {
            cpu.block(0x25E5, 6)?.jsr(play_channel)?;
        }
        cpu.block(0x25E8, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x25EB, 6)?.rts()
}

/// Points three channels at the tune asked for, if there is one. `$25EC-$2614`
///
/// Called by [`play_sound`].
pub fn start_wanted_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25EC)?;
    cpu.block(0x25EC, (8, 6))?;
    if cpu.lda(TUNE_WANTED).is_zero() {
        return cpu.block(0x2614, 6)?.rts();
    }
    cpu.block(0x25F1, 16)?;
    cpu.asl(A).adc(TUNE_WANTED).asl(A).tay();
    cpu.ldx(0).stx(TUNE_WANTED);
    loop {
        cpu.block(0x25FC, (37, 39))?;
        cpu.lda(Abs(0xA6B1).y()).sta(CHANNEL_LOW.x());
        cpu.lda(Abs(0xA6B2).y()).sta(CHANNEL_HIGH.x());
        cpu.lda(3).sta(CHANNEL_WAIT.x());
        cpu.iny().iny();
        if cpu.inx().cpx(3).is_eq() {
            break;
        }
    }
    cpu.block(0x2614, 6)?.rts()
}

/// Starts the effect asked for, unless a greater one is playing. `$2615-$263A`
///
/// Called by [`play_sound`].
pub fn start_wanted_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2615)?;
    cpu.block(0x2615, (7, 6))?;
    if cpu.lda(EFFECT_WANTED).is_zero() {
        return cpu.block(0x263A, 6)?.rts();
    }
    cpu.block(0x261A, (12, 13))?;
    cpu.ldy(0).sty(EFFECT_WANTED);
    if cpu.cmp(EFFECT_PLAYING).is_ge() {
        cpu.block(0x2624, 38)?;
        cpu.sta(EFFECT_PLAYING);
        cpu.asl(A).tay().lda(Abs(0xA6EB).y());
        cpu.sta(CHANNEL_LOW + 3);
        cpu.lda(Abs(0xA6EC).y()).sta(CHANNEL_HIGH + 3);
        cpu.lda(3).sta(CHANNEL_WAIT + 3);
        return cpu.rts();
    }
    cpu.block(0x263A, 6)?.rts()
}

/// One frame of a channel. Takes X: the channel. `$263B-$2659`
///
/// Takes X. Called by [`play_sound`].
pub fn play_channel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x263B)?;
    cpu.block(0x263B, (9, 10))?;
    if cpu.dec(CHANNEL_WAIT.x())?.is_zero() {
        cpu.block(0x2640, 6)?.jsr(next_note)?;
    }
    cpu.block(0x2643, (4, 5))?;
    if cpu.cpx(2).is_eq() && cpu.block(0x2647, (7, 6))?.lda(EFFECT_PLAYING).is_nonzero()
    {
        return cpu.block(0x2659, 6)?.rts();
    }
    cpu.block(0x264C, (10, 9))?;
    if cpu.lda(CHANNEL_WAIT.x()).cmp(3).is_lt() {
        return cpu.goto(restart_envelope);
    }
    cpu.block(0x2653, 6)?.jsr(step_instrument)?;
    cpu.block(0x2656, 3)?.jmp(write_voice)
}

/// Closes the gate and zeroes the envelope, ready for the next note. Takes X: a channel.
/// `$265A-$266D`
///
/// Takes X. Reached from [`play_channel`].
pub fn restart_envelope(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x265A)?;
    cpu.block(0x265A, 35)?;
    cpu.ldy(CHANNEL_VOICES.x());
    cpu.lda(CHANNEL_CONTROL.x()).and(0xFE);
    cpu.sta(SID_1_CONTROL.y());
    cpu.lda(0).sta(SID_1_ATTACK_DECAY.y());
    cpu.sta(SID_1_SUSTAIN_RELEASE.y());
    cpu.rts()
}

/// Reads a channel's next note, repeat or stop. Takes X: a channel. `$266E-$2698`
///
/// Takes X. Called by [`play_channel`].
pub fn next_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x266E)?;
    loop {
        cpu.block(0x266E, (29, 28))?;
        cpu.lda(CHANNEL_LOW.x()).sta(NOTE_POINTER);
        cpu.lda(CHANNEL_HIGH.x()).sta(NOTE_POINTER + 1);
        if cpu.ldy(0).lda(NOTE_POINTER.at_y())?.cmp(0xFE).is_lt() {
            return cpu.goto(start_note);
        }
        cpu.block(0x2680, (3, 2))?;
        if cpu.is_eq() {
            break;
        }
        cpu.block(0x2682, 26 + JMP)?;
        cpu.iny().lda(NOTE_POINTER.at_y())?;
        cpu.sta(CHANNEL_LOW.x());
        cpu.iny().lda(NOTE_POINTER.at_y())?;
        cpu.sta(CHANNEL_HIGH.x());
    }
    cpu.block(0x2691, (4, 5))?;
    if cpu.cpx(3).is_eq() {
        cpu.block(0x2695, 10)?;
        cpu.sty(EFFECT_PLAYING);
        return cpu.rts();
    }
    cpu.block(0x2698, 6)?.rts()
}

/// Sets a channel up for a note. Takes X: a channel, A: a pitch, note\_pointer: its note, Y: 0.
/// `$2699-$26CA`
///
/// Takes A, X and Y. Reached from [`next_note`].
pub fn start_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2699)?;
    cpu.block(0x2699, 59)?;
    cpu.sta(CHANNEL_NOTE.x());
    cpu.tya().sta(CHANNEL_AGE.x());
    cpu.sta(CHANNEL_PULSE_LOW.x());
    cpu.ldy(2).lda(NOTE_POINTER.at_y())?;
    cpu.sta(CHANNEL_WAIT.x());
    cpu.dey().lda(NOTE_POINTER.at_y())?;
    cpu.sta(CHANNEL_INSTRUMENT.x());
    cpu.tay();
    cpu.clc().adc(5).sta(CHANNEL_STEP.x());
    cpu.lda((INSTRUMENTS + 2).y());
    cpu.block(0x26BA, (19, 20))?;
    cpu.sta(CHANNEL_PULSE_HIGH.x());
    cpu.lda(NOTE_POINTER).clc().adc(3).sta(CHANNEL_LOW.x());
    if cpu.has_carry() {
        cpu.block(0x26C7, 13)?;
        cpu.inc(CHANNEL_HIGH.x());
        return cpu.rts();
    }
    cpu.block(0x26CA, 6)?.rts()
}

/// Works out this frame's waveform, frequency and pulse width. Takes X: a channel.
/// `$26CB-$2720`
///
/// Takes X. Called by [`play_channel`].
pub fn step_instrument(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x26CB)?;
    cpu.block(0x26CB, (31, 32))?;
    cpu.inc(CHANNEL_AGE.x());
    cpu.ldy(CHANNEL_INSTRUMENT.x());
    cpu.lda(CHANNEL_PULSE_LOW.x()).clc();
    cpu.adc((INSTRUMENTS + 3).y());
    cpu.sta(CHANNEL_PULSE_LOW.x());
    if cpu.has_carry() {
        cpu.block(0x26DD, 7)?;
        cpu.inc(CHANNEL_PULSE_HIGH.x());
    }
    cpu.block(0x26E0, (16, 17))?;
    cpu.lda(CHANNEL_NOTE.x()).clc();
    if cpu.adc((INSTRUMENTS + 4).y()).cmp(95).is_lt() {
        cpu.block(0x26EB, 5)?;
        cpu.sta(CHANNEL_NOTE.x());
    }
    cpu.block(0x26EE, (12, 13))?;
    if cpu.ldy(CHANNEL_STEP.x()).lda(INSTRUMENTS.y()).is_zero() {
        cpu.block(0x26F6, (9, 7))?;
        if cpu.lda((INSTRUMENTS + 1).y()).is_zero() {
            return cpu.goto(vibrato);
        }
        cpu.block(0x26FB, 7)?;
        cpu.tay().lda(INSTRUMENTS.y());
    }
    cpu.block(0x26FF, (23, 24))?;
    cpu.sta(CHANNEL_CONTROL.x());
    cpu.iny().iny().tya().sta(CHANNEL_STEP.x());
    if cpu.lda(Abs(0x90EC).y()).is_plus() {
        cpu.block(0x270D, 7)?;
        cpu.clc().adc(CHANNEL_NOTE.x());
    }
    cpu.block(0x2711, 30)?;
    cpu.and(0x7F).tay().lda(FREQUENCIES_LOW.y());
    cpu.sta(CHANNEL_FREQUENCY_LOW.x());
    cpu.lda(FREQUENCIES_HIGH.y());
    cpu.sta(CHANNEL_FREQUENCY_HIGH.x());
    cpu.rts()
}

/// Bends a held note up for four frames and down for four. Takes X: a channel. `$2721-$274B`
///
/// Takes X. Reached from [`step_instrument`].
pub fn vibrato(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2721)?;
    cpu.block(0x2721, (10, 9))?;
    if cpu.lda(CHANNEL_AGE.x()).cmp(10).is_lt() {
        return cpu.block(0x274B, 6)?.rts();
    }
    cpu.block(0x2728, (4, 5))?;
    if cpu.and(4).is_zero() {
        cpu.block(0x272C, (19, 20))?;
        cpu.lda(CHANNEL_FREQUENCY_LOW.x()).clc();
        cpu.adc(CHANNEL_FREQUENCY_HIGH.x());
        cpu.sta(CHANNEL_FREQUENCY_LOW.x());
        if cpu.has_carry() {
            cpu.block(0x2738, 13)?;
            cpu.inc(CHANNEL_FREQUENCY_HIGH.x());
            return cpu.rts();
        }
        return cpu.block(0x274B, 6)?.rts();
    }
    cpu.block(0x273C, (19, 20))?;
    cpu.lda(CHANNEL_FREQUENCY_LOW.x()).sec();
    cpu.sbc(CHANNEL_FREQUENCY_HIGH.x());
    cpu.sta(CHANNEL_FREQUENCY_LOW.x());
    if cpu.has_no_carry() {
        cpu.block(0x2748, 13)?;
        cpu.dec(CHANNEL_FREQUENCY_HIGH.x());
        return cpu.rts();
    }
    cpu.block(0x274B, 6)?.rts()
}

/// Copies a channel to its voice of the SID. Takes X: a channel. `$274C-$2788`
///
/// Takes X. Reached from [`play_channel`].
pub fn write_voice(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x274C)?;
    cpu.block(0x274C, (9, 10))?;
    if cpu.lda(CHANNEL_AGE.x()).cmp(1).is_eq() {
        cpu.block(0x2753, 37)?;
        cpu.ldy(CHANNEL_INSTRUMENT.x());
        cpu.lda((INSTRUMENTS + 1).y()).pha();
        cpu.lda(INSTRUMENTS.y());
        cpu.ldy(CHANNEL_VOICES.x()).sta(SID_1_ATTACK_DECAY.y());
        cpu.pla().sta(SID_1_SUSTAIN_RELEASE.y());
    }
    cpu.block(0x2767, 61)?;
    cpu.ldy(CHANNEL_VOICES.x());
    cpu.lda(CHANNEL_CONTROL.x()).sta(SID_1_CONTROL.y());
    cpu.lda(CHANNEL_FREQUENCY_LOW.x());
    cpu.sta(SID_1_FREQUENCY_LOW.y());
    cpu.lda(CHANNEL_FREQUENCY_HIGH.x());
    cpu.sta(SID_1_FREQUENCY_HIGH.y());
    cpu.lda(CHANNEL_PULSE_LOW.x()).sta(SID_1_PULSE_LOW.y());
    cpu.lda(CHANNEL_PULSE_HIGH.x());
    cpu.sta(SID_1_PULSE_HIGH.y());
    cpu.rts()
}
