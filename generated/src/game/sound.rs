//! The music and effects player, run by the frame interrupt.

use super::prelude::*;

/// Turns the volume up and the filter off. `$25B5`
///
/// Called by [`start`].
pub fn set_up_sound(g: &mut Game) {
    g.poke(SID_RESONANCE_ROUTING, 0);
    g.poke(SID_MODE_VOLUME, FULL_VOLUME);
}

/// Asks for effect A. Those later in tunes.txt interrupt those before. `$25C0`
///
/// Here A is `effect_wanted`. Called by [`jump_player`], [`hurt_player`], [`trap_enemy`], [`break_out`], [`burst_enemy`], [`lying_loot`], [`fire_shot`], [`launch_bubble`], [`bubble_touch_test`]
/// and 5 more.
pub fn play_effect(g: &mut Game, effect_wanted: u8) {
    if effect_wanted >= g[EFFECT_WANTED] {
        g[EFFECT_WANTED] = effect_wanted;
    }
}

/// One frame of the music and the effects. `$25C9`
///
/// Called by [`frame_irq`].
pub fn play_sound(g: &mut Game) {
    start_wanted_tune(g);
    start_wanted_effect(g);
    for i in (0..=EFFECT_CHANNEL).rev() {
        if g[CHANNEL_WAIT[i]] != 0 {
            play_channel(g, i);
        }
    }
}

/// Points three channels at the tune asked for, if there is one. `$25DD`
///
/// Called by [`play_sound`].
pub fn start_wanted_tune(g: &mut Game) {
    let tune_wanted = g[TUNE_WANTED];
    if tune_wanted == 0 {
        return;
    }
    let this_tune_wanted = g[TUNE_WANTED];
    g[TUNE_WANTED] = 0;
    let mut index = ((tune_wanted << 1) + this_tune_wanted
        + u8::from(tune_wanted & 0x80 != 0)) << 1;
    for i in 0..EFFECT_CHANNEL {
        g[CHANNEL_LOW[i]] = g[TUNES_MINUS_6[index]];
        g[CHANNEL_HIGH[i]] = g[TUNES_MINUS_5[index]];
        g[CHANNEL_WAIT[i]] = RESTART_WAIT;
        index += 2;
    }
}

/// Starts the effect asked for, unless a greater one is playing. `$2606`
///
/// Called by [`play_sound`].
pub fn start_wanted_effect(g: &mut Game) {
    let effect_wanted = g[EFFECT_WANTED];
    if effect_wanted != 0 {
        g[EFFECT_WANTED] = 0;
        if effect_wanted >= g[EFFECT_PLAYING] {
            g[EFFECT_PLAYING] = effect_wanted;
            g[CHANNEL_LOW + 3] = g[EFFECTS_MINUS_2[effect_wanted << 1]];
            g[CHANNEL_HIGH + 3] = g[EFFECTS_MINUS_1[effect_wanted << 1]];
            g[CHANNEL_WAIT + 3] = RESTART_WAIT;
        }
    }
}

/// One frame of channel X. `$262C`
///
/// Here X is `index`. Called by [`play_sound`].
pub fn play_channel(g: &mut Game, index: u8) {
    g[CHANNEL_WAIT[index]] -= 1;
    if g[CHANNEL_WAIT[index]] == 0 {
        next_note(g, index);
    }
    if index != BORROWED_CHANNEL || g[EFFECT_PLAYING] == 0 {
        if g[CHANNEL_WAIT[index]] < RESTART_WAIT {
            restart_envelope(g, index);
        } else {
            step_instrument(g, index);
            write_voice(g, index);
        }
    }
}

/// Closes channel X's gate and zeroes its envelope, ready for the next note. `$264B`
///
/// Here X is `index`. Reached from [`play_channel`].
pub fn restart_envelope(g: &mut Game, index: u8) {
    let channel_voice = g[CHANNEL_VOICES[index]];
    g.poke(SID_1_CONTROL[channel_voice], g[CHANNEL_CONTROL[index]] & 0xFE);
    g.poke(SID_1_ATTACK_DECAY[channel_voice], 0);
    g.poke(SID_1_SUSTAIN_RELEASE[channel_voice], 0);
}

/// Reads channel X's next note, repeat or stop. `$265F`
///
/// Here X is `index`. Called by [`play_channel`].
pub fn next_note(g: &mut Game, index: u8) {
    loop {
        g.set_word(NOTE_POINTER, word(g[CHANNEL_LOW[index]], g[CHANNEL_HIGH[index]]));
        let channel_note = g.peek_at(NOTE_POINTER, 0);
        if channel_note < SOUND_STOPS {
            start_note(g, channel_note, index, 0);
            return;
        }
        if channel_note == SOUND_STOPS {
            break;
        }
        g[CHANNEL_LOW[index]] = g.peek_at(NOTE_POINTER, 1);
        g[CHANNEL_HIGH[index]] = g.peek_at(NOTE_POINTER, 2);
    }
    if index == EFFECT_CHANNEL {
        g[EFFECT_PLAYING] = 0;
    }
}

/// Sets channel X up for the note at `NOTE_POINTER`, whose pitch is in A. Y must be 0. `$268A`
///
/// Here A is `channel_note`, X is `index` and Y is `channel_age`. Reached from [`next_note`].
pub fn start_note(g: &mut Game, channel_note: u8, index: u8, channel_age: u8) {
    g[CHANNEL_NOTE[index]] = channel_note;
    g[CHANNEL_AGE[index]] = channel_age;
    g[CHANNEL_PULSE_LOW[index]] = channel_age;
    g[CHANNEL_WAIT[index]] = g.peek_at(NOTE_POINTER, 2);
    let channel_instrument = g.peek_at(NOTE_POINTER, 1);
    g[CHANNEL_INSTRUMENT[index]] = channel_instrument;
    g[CHANNEL_STEP[index]] = channel_instrument + INSTRUMENT_STEPS;
    g[CHANNEL_PULSE_HIGH[index]] = g[(INSTRUMENTS + 2)[channel_instrument]];
    g.set_pair(
        CHANNEL_LOW[index],
        CHANNEL_HIGH[index],
        word(g[NOTE_POINTER], g[CHANNEL_HIGH[index]]) + u16::from(NOTE_SIZE),
    );
}

/// Works out channel X's waveform, frequency and pulse width for this frame. `$26BC`
///
/// Here X is `index`. Called by [`play_channel`].
pub fn step_instrument(g: &mut Game, index: u8) {
    g[CHANNEL_AGE[index]] += 1;
    let channel_instrument = g[CHANNEL_INSTRUMENT[index]];
    g.set_pair(
        CHANNEL_PULSE_LOW[index],
        CHANNEL_PULSE_HIGH[index],
        word(g[CHANNEL_PULSE_LOW[index]], g[CHANNEL_PULSE_HIGH[index]])
            + u16::from(g[(INSTRUMENTS + 3)[channel_instrument]]),
    );
    let channel_note = g[CHANNEL_NOTE[index]] + g[(INSTRUMENTS + 4)[channel_instrument]];
    if channel_note < PITCHES {
        g[CHANNEL_NOTE[index]] = channel_note;
    }
    let mut channel_step = g[CHANNEL_STEP[index]];
    let mut instrument = g[INSTRUMENTS[channel_step]];
    if instrument == 0 {
        channel_step = g[(INSTRUMENTS + 1)[channel_step]];
        if channel_step == 0 {
            vibrato(g, index);
            return;
        }
        instrument = g[INSTRUMENTS[channel_step]];
    }
    g[CHANNEL_CONTROL[index]] = instrument;
    g[CHANNEL_STEP[index]] = channel_step + 2;
    let mut instruments_minus_1 = g[INSTRUMENTS_MINUS_1[channel_step + 2]];
    if instruments_minus_1 & 0x80 == 0 {
        instruments_minus_1 += g[CHANNEL_NOTE[index]];
    }
    g[CHANNEL_FREQUENCY_LOW[index]] = g[FREQUENCIES_LOW[instruments_minus_1 & 0x7F]];
    g[CHANNEL_FREQUENCY_HIGH[index]] = g[FREQUENCIES_HIGH[instruments_minus_1 & 0x7F]];
}

/// Bends channel X's held note up for four frames and down for four. `$2712`
///
/// Here X is `index`. Reached from [`step_instrument`].
pub fn vibrato(g: &mut Game, index: u8) {
    let channel_age = g[CHANNEL_AGE[index]];
    if channel_age >= VIBRATO_DELAY {
        if channel_age & 4 == 0 {
            g.set_pair(
                CHANNEL_FREQUENCY_LOW[index],
                CHANNEL_FREQUENCY_HIGH[index],
                word(g[CHANNEL_FREQUENCY_LOW[index]], g[CHANNEL_FREQUENCY_HIGH[index]])
                    + u16::from(g[CHANNEL_FREQUENCY_HIGH[index]]),
            );
        } else {
            g.set_pair(
                CHANNEL_FREQUENCY_LOW[index],
                CHANNEL_FREQUENCY_HIGH[index],
                word(g[CHANNEL_FREQUENCY_LOW[index]], g[CHANNEL_FREQUENCY_HIGH[index]])
                    - u16::from(g[CHANNEL_FREQUENCY_HIGH[index]]),
            );
        }
    }
}

/// Copies channel X to its voice of the SID. `$273D`
///
/// Here X is `index`. Reached from [`play_channel`].
pub fn write_voice(g: &mut Game, index: u8) {
    if g[CHANNEL_AGE[index]] == 1 {
        let channel_instrument = g[CHANNEL_INSTRUMENT[index]];
        let instrument = g[(INSTRUMENTS + 1)[channel_instrument]];
        let channel_voice = g[CHANNEL_VOICES[index]];
        g.poke(SID_1_ATTACK_DECAY[channel_voice], g[INSTRUMENTS[channel_instrument]]);
        g.poke(SID_1_SUSTAIN_RELEASE[channel_voice], instrument);
    }
    let channel_voice = g[CHANNEL_VOICES[index]];
    g.poke(SID_1_CONTROL[channel_voice], g[CHANNEL_CONTROL[index]]);
    g.poke(SID_1_FREQUENCY_LOW[channel_voice], g[CHANNEL_FREQUENCY_LOW[index]]);
    g.poke(SID_1_FREQUENCY_HIGH[channel_voice], g[CHANNEL_FREQUENCY_HIGH[index]]);
    g.poke(SID_1_PULSE_LOW[channel_voice], g[CHANNEL_PULSE_LOW[index]]);
    g.poke(SID_1_PULSE_HIGH[channel_voice], g[CHANNEL_PULSE_HIGH[index]]);
}
