; The music and effects player, run by the frame interrupt.
;
; Three channels play the tune. A fourth plays effects, and borrows the third voice while it does.
; A channel reads notes of three bytes: the pitch, the instrument and the length in frames.

CHANNELS = 4
BORROWED_CHANNEL = 2
EFFECT_CHANNEL = 3
NOTE_SIZE = 3
SOUND_STOPS = $fe                   ; in place of a pitch
SOUND_REPEATS = $ff                 ; likewise; an address follows
RESTART_FRAMES = 2                  ; the envelope is reset for these, so each attack is on time
RESTART_WAIT = RESTART_FRAMES + 1
VIBRATO_DELAY = 10
FULL_VOLUME = 15

; Turns the volume up and the filter off. Clobbers A.
set_up_sound:
    lda #0
    sta SID_FILTER_ROUTING
    lda #FULL_VOLUME
    sta SID_VOLUME
    rts

; Asks for effect A. Those later in tunes.txt interrupt those before. Clobbers nothing.
play_effect:
    cmp effect_wanted
    bcc .done
    sta effect_wanted
.done:
    rts

; One frame of the music and the effects. Clobbers A, X, Y.
play_sound:
    jsr start_wanted_tune
    jsr start_wanted_effect
    ldx #EFFECT_CHANNEL
.channel:
    lda channel_wait,x
    beq .next
    jsr play_channel
.next:
    dex
    bpl .channel
    rts

; Points three channels at the tune asked for, if there is one. Clobbers A, X, Y.
start_wanted_tune:
    lda tune_wanted
    beq .done
    asl
    adc tune_wanted
    asl
    tay
    ldx #0
    stx tune_wanted
.channel:
    lda tunes - 6,y
    sta channel_low,x
    lda tunes - 5,y
    sta channel_high,x
    lda #RESTART_WAIT
    sta channel_wait,x
    iny
    iny
    inx
    cpx #EFFECT_CHANNEL
    bne .channel
.done:
    rts

; Starts the effect asked for, unless a greater one is playing. Clobbers A, Y.
start_wanted_effect:
    lda effect_wanted
    beq .done
    ldy #0
    sty effect_wanted
    cmp effect_playing
    bcc .done
    sta effect_playing
    asl
    tay
    lda effects - 2,y
    sta channel_low + EFFECT_CHANNEL
    lda effects - 1,y
    sta channel_high + EFFECT_CHANNEL
    lda #RESTART_WAIT
    sta channel_wait + EFFECT_CHANNEL
.done:
    rts

; One frame of channel X. Clobbers A, Y.
play_channel:
    dec channel_wait,x
    bne .sounding
    jsr next_note
.sounding:
    cpx #BORROWED_CHANNEL
    bne .audible
    lda effect_playing
    bne .done
.audible:
    lda channel_wait,x
    cmp #RESTART_WAIT
    bcc restart_envelope
    jsr step_instrument
    jmp write_voice
.done:
    rts

; Closes channel X's gate and zeroes its envelope, ready for the next note. Clobbers A, Y.
restart_envelope:
    ldy channel_voices,x
    lda channel_control,x
    and #!GATE
    sta SID_CONTROL,y
    lda #0
    sta SID_ATTACK_DECAY,y
    sta SID_SUSTAIN_RELEASE,y
    rts

; Reads channel X's next note, repeat or stop. Clobbers A, Y.
next_note:
    lda channel_low,x
    sta note_pointer
    lda channel_high,x
    sta note_pointer + 1
    ldy #0
    lda (note_pointer),y
    cmp #SOUND_STOPS
    bcc start_note
    beq .stop
    iny
    lda (note_pointer),y
    sta channel_low,x
    iny
    lda (note_pointer),y
    sta channel_high,x
    jmp next_note
.stop:
    cpx #EFFECT_CHANNEL
    bne .done
    sty effect_playing
.done:
    rts

; Sets channel X up for the note at `note_pointer`, whose pitch is in A. Y must be 0. Clobbers A, Y.
start_note:
    sta channel_note,x
    tya
    sta channel_age,x
    sta channel_pulse_low,x
    ldy #2
    lda (note_pointer),y
    sta channel_wait,x
    dey
    lda (note_pointer),y
    sta channel_instrument,x
    tay
    clc
    adc #INSTRUMENT_STEPS
    sta channel_step,x
    lda instruments + INSTRUMENT_PULSE_WIDTH,y
    sta channel_pulse_high,x
    lda note_pointer
    clc
    adc #NOTE_SIZE
    sta channel_low,x
    bcc .done
    inc channel_high,x
.done:
    rts

; Works out channel X's waveform, frequency and pulse width for this frame. Clobbers A, Y.
step_instrument:
    inc channel_age,x
    ldy channel_instrument,x
    lda channel_pulse_low,x
    clc
    adc instruments + INSTRUMENT_PULSE_SWEEP,y
    sta channel_pulse_low,x
    bcc .slide
    inc channel_pulse_high,x
.slide:
    lda channel_note,x
    clc
    adc instruments + INSTRUMENT_SLIDE,y
    cmp #PITCHES
    bcs .step
    sta channel_note,x
.step:
    ldy channel_step,x
    lda instruments,y
    bne .play
    lda instruments + 1,y
    beq vibrato
    tay
    lda instruments,y
.play:
    sta channel_control,x
    iny
    iny
    tya
    sta channel_step,x
    lda instruments - 1,y
    bmi .fixed
    clc
    adc channel_note,x
.fixed:
    and #FIXED - 1
    tay
    lda frequencies_low,y
    sta channel_frequency_low,x
    lda frequencies_high,y
    sta channel_frequency_high,x
    rts

; Bends channel X's held note up for four frames and down for four. Clobbers A.
vibrato:
    lda channel_age,x
    cmp #VIBRATO_DELAY
    bcc .done
    and #4
    bne .down
    lda channel_frequency_low,x
    clc
    adc channel_frequency_high,x
    sta channel_frequency_low,x
    bcc .done
    inc channel_frequency_high,x
    rts
.down:
    lda channel_frequency_low,x
    sec
    sbc channel_frequency_high,x
    sta channel_frequency_low,x
    bcs .done
    dec channel_frequency_high,x
.done:
    rts

; Copies channel X to its voice of the SID. Clobbers A, Y.
write_voice:
    lda channel_age,x
    cmp #1
    bne .under_way
    ldy channel_instrument,x
    lda instruments + INSTRUMENT_SUSTAIN_RELEASE,y
    pha
    lda instruments + INSTRUMENT_ATTACK_DECAY,y
    ldy channel_voices,x
    sta SID_ATTACK_DECAY,y
    pla
    sta SID_SUSTAIN_RELEASE,y
.under_way:
    ldy channel_voices,x
    lda channel_control,x
    sta SID_CONTROL,y
    lda channel_frequency_low,x
    sta SID_FREQUENCY,y
    lda channel_frequency_high,x
    sta SID_FREQUENCY + 1,y
    lda channel_pulse_low,x
    sta SID_PULSE_WIDTH,y
    lda channel_pulse_high,x
    sta SID_PULSE_WIDTH + 1,y
    rts

channel_voices: #d8 0, 7, 14, 14    ; offsets of the SID's registers
