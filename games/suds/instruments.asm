; The instruments that tunes.txt names.
;
; Each has its settings, then a step for each frame: a waveform, and semitones above the note or
; a FIXED pitch. The steps end with `hold`, which adds vibrato, or with `repeat`.

INSTRUMENT_ATTACK_DECAY = 0
INSTRUMENT_SUSTAIN_RELEASE = 1
INSTRUMENT_PULSE_WIDTH = 2          ; in sixteenths
INSTRUMENT_PULSE_SWEEP = 3
INSTRUMENT_SLIDE = 4                ; semitones a frame
INSTRUMENT_STEPS = 5
FIXED = $80

#ruledef {
    envelope {adsr: u16}, pulse {width: u8}, sweep {sweep: u8}, slide {slide: s8} =>
        adsr @ width @ sweep @ slide
    step {waveform: u8}, {pitch: u8} => (waveform | GATE)`8 @ pitch
    silence => PULSE`8 @ 0x00
    hold => 0x0000
    repeat {steps} => 0x00 @ (steps - instruments)`8
}

instruments:
.rest:
    envelope $0000, pulse 8, sweep 0, slide 0
    silence
    hold
.lead:
    envelope $0980, pulse 3, sweep 36, slide 0
    step PULSE, 12
    step PULSE, 0
    hold
.flute:
    envelope $19c0, pulse 8, sweep 0, slide 0
    step PULSE, 0
    step TRIANGLE, 0
    hold
.reed:
    envelope $0a90, pulse 0, sweep 0, slide 0
    step SAWTOOTH, 0
    hold
.bass:
    envelope $0870, pulse 5, sweep 60, slide 0
    step PULSE, 12
    step PULSE, 0
    hold
.kick:
    envelope $0800, pulse 8, sweep 0, slide 0
    step NOISE, FIXED | 72
    step PULSE, FIXED | 43
    step PULSE, FIXED | 36
    step PULSE, FIXED | 29
    step TRIANGLE, FIXED | 24
    hold
.snare:
    envelope $0800, pulse 8, sweep 0, slide 0
    step NOISE, FIXED | 84
    step PULSE, FIXED | 50
    step NOISE, FIXED | 80
    hold
.major:
    envelope $0830, pulse 2, sweep 48, slide 0
..steps:
    step PULSE, 0
    step PULSE, 4
    step PULSE, 7
    repeat ..steps
.minor:
    envelope $0830, pulse 2, sweep 48, slide 0
..steps:
    step PULSE, 0
    step PULSE, 3
    step PULSE, 7
    repeat ..steps
.bloop:
    envelope $09c0, pulse 0, sweep 0, slide 3
..steps:
    step TRIANGLE, 0
    repeat ..steps
.spring:
    envelope $0850, pulse 4, sweep 0, slide 1
..steps:
    step PULSE, 0
    repeat ..steps
.droop:
    envelope $0a80, pulse 0, sweep 0, slide -1
..steps:
    step SAWTOOTH, 0
    step SAWTOOTH, 2
    repeat ..steps
.chime:
    envelope $0960, pulse 8, sweep 0, slide 0
..steps:
    step PULSE, 0
    step TRIANGLE, 12
    repeat ..steps
.pop:
    envelope $0600, pulse 8, sweep 0, slide 2
    step NOISE, FIXED | 90
..steps:
    step TRIANGLE, 0
    repeat ..steps
.blast:
    envelope $0a00, pulse 0, sweep 0, slide -2
..steps:
    step NOISE, 0
    repeat ..steps
.hiss:
    envelope $8a00, pulse 0, sweep 0, slide 1
..steps:
    step NOISE, 0
    repeat ..steps
#assert $ - instruments <= 256
