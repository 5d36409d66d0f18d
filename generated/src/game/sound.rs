//! The music and effects player, run by the frame interrupt.

use super::prelude::*;

/// Turns the volume up and the filter off. `$25B5-$25BF`
///
/// Called by [`start`].
pub fn set_up_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25B5)?;
    cpu.block(0x25B5, 18)?;
    cpu.lda(0).sta(SID_RESONANCE_ROUTING);
    cpu.lda(FULL_VOLUME).sta(SID_MODE_VOLUME);
    cpu.rts()
}

/// Asks for effect A. Those later in tunes.txt interrupt those before. `$25C0-$25C8`
///
/// Takes A. Called by [`jump_player`], [`hurt_player`], [`trap_enemy`], [`break_out`], [`burst_enemy`], [`lying_loot`], [`fire_shot`], [`launch_bubble`], [`bubble_touch_test`]
/// and 5 more.
pub fn play_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25C0)?;
    cpu.block(0x25C0, (6, 7))?;
    if cpu.cmp(EFFECT_WANTED).is_ge() {
        cpu.block(0x25C5, 10)?;
        cpu.sta(EFFECT_WANTED);
        return cpu.rts();
    }
    cpu.block(0x25C8, 6)?.rts()
}

/// One frame of the music and the effects. `$25C9-$25DC`
///
/// Called by [`frame_irq`].
pub fn play_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25C9)?;
    cpu.block(0x25C9, 6)?.jsr(start_wanted_tune)?;
    cpu.block(0x25CC, 6)?.jsr(start_wanted_effect)?;
    cpu.block(0x25CF, 2)?;
    cpu.ldx(EFFECT_CHANNEL);
    loop {
        cpu.block(0x25D1, (7, 8))?;
        if cpu.lda(CHANNEL_WAIT.x()).is_nonzero() {
            cpu.block(0x25D6, 6)?.jsr(play_channel)?;
        }
        cpu.block(0x25D9, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x25DC, 6)?.rts()
}

/// Points three channels at the tune asked for, if there is one. `$25DD-$2605`
///
/// Called by [`play_sound`].
pub fn start_wanted_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25DD)?;
    cpu.block(0x25DD, (8, 6))?;
    if cpu.lda(TUNE_WANTED).is_zero() {
        return cpu.block(0x2605, 6)?.rts();
    }
    cpu.block(0x25E2, 16)?;
    cpu.asl(A).adc(TUNE_WANTED).asl(A).tay();
    cpu.ldx(0).stx(TUNE_WANTED);
    loop {
        cpu.block(0x25ED, (37, 39))?;
        cpu.lda(TUNES_MINUS_6.y()).sta(CHANNEL_LOW.x());
        cpu.lda(TUNES_MINUS_5.y()).sta(CHANNEL_HIGH.x());
        cpu.lda(RESTART_WAIT).sta(CHANNEL_WAIT.x());
        cpu.iny().iny();
        if cpu.inx().cpx(EFFECT_CHANNEL).is_eq() {
            break;
        }
    }
    cpu.block(0x2605, 6)?.rts()
}

/// Starts the effect asked for, unless a greater one is playing. `$2606-$262B`
///
/// Called by [`play_sound`].
pub fn start_wanted_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2606)?;
    cpu.block(0x2606, (7, 6))?;
    if cpu.lda(EFFECT_WANTED).is_zero() {
        return cpu.block(0x262B, 6)?.rts();
    }
    cpu.block(0x260B, (12, 13))?;
    cpu.ldy(0).sty(EFFECT_WANTED);
    if cpu.cmp(EFFECT_PLAYING).is_ge() {
        cpu.block(0x2615, 38)?;
        cpu.sta(EFFECT_PLAYING);
        cpu.asl(A).tay().lda(EFFECTS_MINUS_2.y());
        cpu.sta(CHANNEL_LOW + 3);
        cpu.lda(EFFECTS_MINUS_1.y()).sta(CHANNEL_HIGH + 3);
        cpu.lda(RESTART_WAIT).sta(CHANNEL_WAIT + 3);
        return cpu.rts();
    }
    cpu.block(0x262B, 6)?.rts()
}

/// One frame of channel X. `$262C-$264A`
///
/// Takes X. Called by [`play_sound`].
pub fn play_channel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x262C)?;
    cpu.block(0x262C, (9, 10))?;
    if cpu.dec(CHANNEL_WAIT.x())?.is_zero() {
        cpu.block(0x2631, 6)?.jsr(next_note)?;
    }
    cpu.block(0x2634, (4, 5))?;
    if cpu.cpx(BORROWED_CHANNEL).is_eq()
        && cpu.block(0x2638, (7, 6))?.lda(EFFECT_PLAYING).is_nonzero()
    {
        return cpu.block(0x264A, 6)?.rts();
    }
    cpu.block(0x263D, (10, 9))?;
    if cpu.lda(CHANNEL_WAIT.x()).cmp(RESTART_WAIT).is_lt() {
        return cpu.goto(restart_envelope);
    }
    cpu.block(0x2644, 6)?.jsr(step_instrument)?;
    cpu.block(0x2647, 3)?.jmp(write_voice)
}

/// Closes channel X's gate and zeroes its envelope, ready for the next note. `$264B-$265E`
///
/// Takes X. Reached from [`play_channel`].
pub fn restart_envelope(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x264B)?;
    cpu.block(0x264B, 35)?;
    cpu.ldy(CHANNEL_VOICES.x());
    cpu.lda(CHANNEL_CONTROL.x()).and(0xFE);
    cpu.sta(SID_1_CONTROL.y());
    cpu.lda(0).sta(SID_1_ATTACK_DECAY.y());
    cpu.sta(SID_1_SUSTAIN_RELEASE.y());
    cpu.rts()
}

/// Reads channel X's next note, repeat or stop. `$265F-$2689`
///
/// Takes X. Called by [`play_channel`].
pub fn next_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x265F)?;
    loop {
        cpu.block(0x265F, (29, 28))?;
        cpu.lda(CHANNEL_LOW.x()).sta(NOTE_POINTER);
        cpu.lda(CHANNEL_HIGH.x()).sta(NOTE_POINTER + 1);
        if cpu.ldy(0).lda(NOTE_POINTER.at_y())?.cmp(SOUND_STOPS).is_lt() {
            return cpu.goto(start_note);
        }
        cpu.block(0x2671, (3, 2))?;
        if cpu.is_eq() {
            break;
        }
        cpu.block(0x2673, 26 + JMP)?;
        cpu.iny().lda(NOTE_POINTER.at_y())?;
        cpu.sta(CHANNEL_LOW.x());
        cpu.iny().lda(NOTE_POINTER.at_y())?;
        cpu.sta(CHANNEL_HIGH.x());
    }
    cpu.block(0x2682, (4, 5))?;
    if cpu.cpx(EFFECT_CHANNEL).is_eq() {
        cpu.block(0x2686, 10)?;
        cpu.sty(EFFECT_PLAYING);
        return cpu.rts();
    }
    cpu.block(0x2689, 6)?.rts()
}

/// Sets channel X up for the note at `NOTE_POINTER`, whose pitch is in A. Y must be 0.
/// `$268A-$26BB`
///
/// Takes A, X and Y. Reached from [`next_note`].
pub fn start_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x268A)?;
    cpu.block(0x268A, 59)?;
    cpu.sta(CHANNEL_NOTE.x());
    cpu.tya().sta(CHANNEL_AGE.x());
    cpu.sta(CHANNEL_PULSE_LOW.x());
    cpu.ldy(2).lda(NOTE_POINTER.at_y())?;
    cpu.sta(CHANNEL_WAIT.x());
    cpu.dey().lda(NOTE_POINTER.at_y())?;
    cpu.sta(CHANNEL_INSTRUMENT.x());
    cpu.tay();
    cpu.clc().adc(INSTRUMENT_STEPS).sta(CHANNEL_STEP.x());
    cpu.lda((INSTRUMENTS + 2).y());
    cpu.block(0x26AB, (19, 20))?;
    cpu.sta(CHANNEL_PULSE_HIGH.x());
    cpu.lda(NOTE_POINTER).clc().adc(NOTE_SIZE);
    cpu.sta(CHANNEL_LOW.x());
    if cpu.has_carry() {
        cpu.block(0x26B8, 13)?;
        cpu.inc(CHANNEL_HIGH.x());
        return cpu.rts();
    }
    cpu.block(0x26BB, 6)?.rts()
}

/// Works out channel X's waveform, frequency and pulse width for this frame. `$26BC-$2711`
///
/// Takes X. Called by [`play_channel`].
pub fn step_instrument(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x26BC)?;
    cpu.block(0x26BC, (31, 32))?;
    cpu.inc(CHANNEL_AGE.x());
    cpu.ldy(CHANNEL_INSTRUMENT.x());
    cpu.lda(CHANNEL_PULSE_LOW.x()).clc();
    cpu.adc((INSTRUMENTS + 3).y());
    cpu.sta(CHANNEL_PULSE_LOW.x());
    if cpu.has_carry() {
        cpu.block(0x26CE, 7)?;
        cpu.inc(CHANNEL_PULSE_HIGH.x());
    }
    cpu.block(0x26D1, (16, 17))?;
    cpu.lda(CHANNEL_NOTE.x()).clc();
    if cpu.adc((INSTRUMENTS + 4).y()).cmp(PITCHES).is_lt() {
        cpu.block(0x26DC, 5)?;
        cpu.sta(CHANNEL_NOTE.x());
    }
    cpu.block(0x26DF, (12, 13))?;
    if cpu.ldy(CHANNEL_STEP.x()).lda(INSTRUMENTS.y()).is_zero() {
        cpu.block(0x26E7, (9, 7))?;
        if cpu.lda((INSTRUMENTS + 1).y()).is_zero() {
            return cpu.goto(vibrato);
        }
        cpu.block(0x26EC, 7)?;
        cpu.tay().lda(INSTRUMENTS.y());
    }
    cpu.block(0x26F0, (23, 25))?;
    cpu.sta(CHANNEL_CONTROL.x());
    cpu.iny().iny().tya().sta(CHANNEL_STEP.x());
    if cpu.lda(INSTRUMENTS_MINUS_1.y()).is_plus() {
        cpu.block(0x26FE, 7)?;
        cpu.clc().adc(CHANNEL_NOTE.x());
    }
    cpu.block(0x2702, 30)?;
    cpu.and(0x7F).tay().lda(FREQUENCIES_LOW.y());
    cpu.sta(CHANNEL_FREQUENCY_LOW.x());
    cpu.lda(FREQUENCIES_HIGH.y());
    cpu.sta(CHANNEL_FREQUENCY_HIGH.x());
    cpu.rts()
}

/// Bends channel X's held note up for four frames and down for four. `$2712-$273C`
///
/// Takes X. Reached from [`step_instrument`].
pub fn vibrato(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2712)?;
    cpu.block(0x2712, (10, 9))?;
    if cpu.lda(CHANNEL_AGE.x()).cmp(VIBRATO_DELAY).is_lt() {
        return cpu.block(0x273C, 6)?.rts();
    }
    cpu.block(0x2719, (4, 5))?;
    if cpu.and(4).is_zero() {
        cpu.block(0x271D, (19, 20))?;
        cpu.lda(CHANNEL_FREQUENCY_LOW.x()).clc();
        cpu.adc(CHANNEL_FREQUENCY_HIGH.x());
        cpu.sta(CHANNEL_FREQUENCY_LOW.x());
        if cpu.has_carry() {
            cpu.block(0x2729, 13)?;
            cpu.inc(CHANNEL_FREQUENCY_HIGH.x());
            return cpu.rts();
        }
        return cpu.block(0x273C, 6)?.rts();
    }
    cpu.block(0x272D, (19, 20))?;
    cpu.lda(CHANNEL_FREQUENCY_LOW.x()).sec();
    cpu.sbc(CHANNEL_FREQUENCY_HIGH.x());
    cpu.sta(CHANNEL_FREQUENCY_LOW.x());
    if cpu.has_no_carry() {
        cpu.block(0x2739, 13)?;
        cpu.dec(CHANNEL_FREQUENCY_HIGH.x());
        return cpu.rts();
    }
    cpu.block(0x273C, 6)?.rts()
}

/// Copies channel X to its voice of the SID. `$273D-$2779`
///
/// Takes X. Reached from [`play_channel`].
pub fn write_voice(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x273D)?;
    cpu.block(0x273D, (9, 10))?;
    if cpu.lda(CHANNEL_AGE.x()).cmp(1).is_eq() {
        cpu.block(0x2744, 37)?;
        cpu.ldy(CHANNEL_INSTRUMENT.x());
        cpu.lda((INSTRUMENTS + 1).y()).pha();
        cpu.lda(INSTRUMENTS.y());
        cpu.ldy(CHANNEL_VOICES.x()).sta(SID_1_ATTACK_DECAY.y());
        cpu.pla().sta(SID_1_SUSTAIN_RELEASE.y());
    }
    cpu.block(0x2758, 61)?;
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
