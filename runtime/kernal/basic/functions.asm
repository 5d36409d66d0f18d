; Logarithms, powers, angles and random numbers. Each takes and returns ACC, and clobbers A, X, Y
; and ARG.

in kernal rom

log:
    jsr sign_of
    cmp #1
    beq .positive
    jmp illegal_quantity
.positive:
    lda ACC_EXP
    pha
    lda #$80
    sta ACC_EXP
    ldx #formulas.log2_of_mantissa - formulas
    jsr compute
    pla
    eor #$80
    jsr add_byte
    point_at ln_2
    jmp multiply_memory

sqr:
    jsr round_to_arg
    point_at half
power_of_memory:
    jsr load_acc

; ACC = ARG ^ ACC.
power:
    lda ACC_EXP
    bne .not_one
    jmp exp
.not_one:
    lda ARG_EXP
    bne .not_zero
    jmp set_zero
.not_zero:
    ldx #formulas.floor_of_third - formulas
    jsr compute
    lda #0
    bit ARG_SIGN
    bpl .signed
    point_at THIRD_KEPT
    jsr compare
    bne .signed                 ; the base stays negative, and LOG refuses it
    lsr ARG_SIGN
    lda LOW_BYTE
.signed:
    lsr
    php
    jsr copy_from_arg
    jsr log
    point_at THIRD_KEPT
    jsr multiply_memory
    jsr exp
    jmp negate_by_stacked_carry

; e^x is 2^n * 2^f, for the whole part and the fraction of x / ln 2.
exp:
    point_at log2_e
    jsr multiply_memory
    lda GUARD
    clc
    adc #$50
    pha
    jsr round_by_carry
    jsr copy_to_arg
    cmp #$88
    bcc .in_range
    pla
    asl ACC_SIGN
    bcs .zero
    jmp overflow
.zero:
    jmp set_zero
.in_range:
    jsr floor
    jsr negate
    jsr exchange
    pla
    sta GUARD
    lda LOW_BYTE
    pha
    jsr add
    point_at exp_series
    jsr sum_series
    pla
    eor #$80
    clc
    adc ACC_EXP
    jmp fit_exponent

FACES_LEFT = $12                ; bit 7: the angle's cosine is negative

cos:
    point_at half_pi
    jsr add_memory

; Folds the angle to within a quarter turn of zero, and leaves that in FIRST_KEPT.
sin:
    ldx #formulas.short_of_a_quarter_turn - formulas
    jsr compute
    lda ACC_SIGN
    sta FACES_LEFT
    asl
    php
    bcc .fold
    jsr add_half
    lda ACC_SIGN
    eor #$80
    sta FACES_LEFT
.fold:
    jsr complement_angle
    plp
    jsr negate_by_carry
    point_at sine_series
    jmp sum_odd_series

complement_angle:
    lsr ACC_SIGN
    ldx #formulas.short_of_a_quarter - formulas
    jmp compute

tan:
    jsr sin
    ldx #formulas.sine_then_angle - formulas
    jsr compute
    jsr complement_angle
    asl FACES_LEFT
    jsr negate_by_carry
    ldx #formulas.sine_over_cosine - formulas
    jmp compute

atn:
    asl ACC_SIGN
    php
    lsr ACC_SIGN
    lda ACC_EXP
    cmp #$81
    php
    bcc .below_one
    point_at one
    jsr divide_memory
.below_one:
    point_at arctangent_series
    jsr sum_odd_series
    plp
    bcc negate_by_stacked_carry
    point_at half_pi
    jsr subtract_memory
negate_by_stacked_carry:
    plp
negate_by_carry:
    bcc .done
    jmp negate
.done:
    rts

rnd:
    jsr sign_of

; Scrambles the next seed if N and Z are clear, ACC if N is set, and CIA 1's clocks if Z is.
rnd_by_flags:
    bmi .reverse
    beq .clocks
.next:
    ldx #formulas.next_seed - formulas
    jsr compute
.reverse:
    ldx #3
.stack:
    lda ACC,x
    pha
    dex
    bpl .stack
    bmi .unstack
.clocks:
    ldx #3
.clock:
    ldy clock_registers,x
    lda CIA1,y
    pha
    dex
    bpl .clock
.unstack:
    ldx #3
.byte:
    pla
    sta ACC,x
    dex
    bpl .byte
    lda ACC_EXP
    sta GUARD
    lsr ACC_SIGN
    lda #$80
    sta ACC_EXP
    jsr normalise
    point_at SEED
    jmp keep_acc

; Seconds, timer A's high byte, tenths and its low byte: the mantissa from its lowest byte up.
clock_registers:
    #d8 9, TIMER_A + 1, 8, TIMER_A

seed_factor:
    #d $9835447a00
seed_step:
    #d $6828b14600
root_half:
    #d $803504f334
root_two:
    #d $813504f334
minus_half:
    #d $8080000000
ln_2:
    #d $80317217f8
log2_e:
    #d $8138aa3b29

log_series:
    #d8 3
    #d $7f5e56cb79, $80139b0b64, $8076389316, $8238aa3b20
exp_series:
    #d8 7
    #d $7134583e56, $74167eb31b, $772feee385, $7a1d841c2a
    #d $7c6359580a, $7e75fde7c6, $8031721810, $8100000000
sine_series:
    #d8 5
    #d $84e61a2d1b, $862807fbf8, $8799688901, $872335dfe1, $86a55de728, $83490fdaa2
arctangent_series:
    #d8 11
    #d $76b383bdd3, $791ef4a6f5, $7b83fcb010, $7c0c1f67ca, $7cde53cbc1, $7d1464704c
    #d $7db7ea517a, $7d6330887e, $7e9244993a, $7e4ccc91c7, $7faaaaaa13, $8100000000
