; The four operations, to the formulas in docs/basic.md. Each leaves ARG op ACC in ACC, unrounded,
; and clobbers A, X, Y and ARG. Those named `_memory` first load ARG from A (low), Y (high).

ARG_GUARD = $56
FACTOR    = $26                 ; five bytes: a multiplier, or a quotient
BITS      = $68

subtract_memory:
    jsr load_arg
subtract:
    jsr negate
    jmp add

add_half:
    point_at half
add_memory:
    jsr load_arg
add:
    lda ACC_EXP
    bne .align
    jmp copy_from_arg
.align:
    ldx ARG_EXP
    beq .done
    sec
    sbc ARG_EXP
    tay
    beq .aligned                ; with C set, which a C64 adds in
    bcs .shift_arg
    stx ACC_EXP
    eor #$ff
    tay
    iny
    jsr shift_acc
    lda #0
    beq .aligned
.shift_arg:
    ldx #ARG
    lda #0
    jsr shift_right
.aligned:
    sta ARG_GUARD
    lda ARG_SIGN
    eor ACC_SIGN
    bpl .same_sign
    jmp take_difference
.same_sign:
    lda GUARD
    adc ARG_GUARD
    sta GUARD
    jsr add_mantissas
    bcc .done
    jmp take_carry
.done:
    rts

take_difference:
    sec
    lda GUARD
    sbc ARG_GUARD
    sta GUARD
    jsr subtract_mantissas

; As normalise, but with C clear the mantissa is a negative number.
normalise_signed:
    bcs normalise
    jsr negate_mantissa

; Shifts the mantissa's top bit into place. Nothing but GUARD counts as zero.
normalise:
    ldy #4
.byte:
    lda ACC
    bne .bits
    dey
    beq set_zero
    ldx #-3
.move:
    lda ACC + 4,x
    sta ACC + 3,x
    inx
    bne .move
    lda GUARD
    sta ACC + 3
    stx GUARD
    lda ACC_EXP
    sec
    sbc #8
    sta ACC_EXP
    beq set_zero
    bcs .byte
    bcc set_zero
.bit:
    dec ACC_EXP
    beq set_zero
    asl GUARD
    rol ACC + 3
    rol ACC + 2
    rol ACC + 1
    rol
.bits:
    bpl .bit
    sta ACC
    lda ACC_EXP
    rts

; Returns Z set, and keeps C.
set_zero:
    lda #0
    sta ACC_SIGN
    sta ACC_EXP
    rts

; Rounds ACC by GUARD's top bit, and leaves the rest of GUARD doubled. Clobbers A, X.
round:
    lda ACC_EXP
    beq take_carry.done
    asl GUARD
round_by_carry:
    bcc take_carry.done
    ldx #3
.byte:
    inc ACC,x
    bne take_carry.done
    dex
    bpl .byte
    ror ACC
    bmi take_carry.exponent

; Shifts in the carry from the top of the mantissa.
take_carry:
    ldx #-4
.byte:
    ror ACC + 4,x
    inx
    bne .byte
    ror GUARD
.exponent:
    inc ACC_EXP
    beq overflow
.done:
    rts

overflow:
    raise OVERFLOW

; Gives ACC the exponent C:A - 128, and the sign of a product. Returns Z set if that is 0, and C
; clear too if it is less. Clobbers A, X.
fit_exponent:
    tax
    ror
    cmp #$c0
    bcc .not_above
    jmp overflow
.not_above:
    cmp #$40
    bcc .zero
    jsr note_signs
    lda SIGNS
    sta ACC_SIGN
    txa
    eor #$80
    sta ACC_EXP
    beq .zero
    rts
.zero:
    jmp set_zero

multiply_memory:
    jsr load_arg
multiply:
    lda ACC_EXP
    beq .zero
    lda ARG_EXP
    beq .zero
    clc
    adc ACC_EXP
    jsr fit_exponent
    beq .zero
    ldy #0
    lda GUARD
    sta FACTOR + 4
    sty GUARD
    ldx #3
.take_factor:
    lda ACC,x
    sta FACTOR,x
    sty ACC,x
    dex
    bpl .take_factor
    jmp sum_products
.zero:
    jmp set_zero

; Builds FACTOR * ARG in ACC, from FACTOR's lowest byte up.
sum_products:
    ldx #4
.byte:
    ldy #8
    lda FACTOR,x
    bne .bits
    cpx #4
    beq .next_byte
    lda FACTOR + 1,x
    bne .skip
    iny                         ; a C64 loses a bit for the second of two zero bytes
.skip:
    jsr shift_acc
    bcc .next_byte
.bits:
    sta BITS
.bit:
    lsr BITS
    bcc .shift
    clc
    jsr add_mantissas
.shift:
    ror ACC
    ror ACC + 1
    ror ACC + 2
    ror ACC + 3
    ror GUARD
    dey
    bne .bit
.next_byte:
    dex
    bpl .byte
    jmp normalise

; ACC = 8 * ACC + 2 * ACC, rounded first.
times_ten:
    jsr round_to_arg
    beq .done
    inc ACC_EXP
    clc
    adc #3
    sta ARG_EXP
    bcs .too_large
    jmp add
.too_large:
    jmp overflow
.done:
    rts

divide_memory:
    jsr load_arg
divide:
    jsr round
    jsr exchange
    jmp divide_by_arg

; Drops the sign.
divide_by_ten:
    lsr ACC_SIGN
    point_at ten

; ACC = ACC, rounded, over the number at A (low), Y (high).
divide_by_memory:
    jsr load_arg
    jsr round
divide_by_arg:
    lda ARG_EXP
    beq division_by_zero
    ldx ACC_EXP
    beq .done
    eor #$ff
    sec
    adc ACC_EXP
    jsr fit_exponent
    bcc .done
    inc ACC_EXP
    beq .too_large
    jmp find_quotient
.too_large:
    jmp overflow
.done:
    rts

division_by_zero:
    raise DIVISION_BY_ZERO

; Long division of ACC by ARG, for four bytes and two bits.
find_quotient:
    clc
    ldx #-5
.byte:
    ldy #8
.bit:
    bcs .goes
    lda ACC
    cmp ARG
    bcc .record
    bne .goes
    jsr subtract_mantissas      ; too near to tell without trying
    bcs .record
    jsr add_mantissas
    clc
    bcc .record
.goes:
    jsr subtract_mantissas
    sec
.record:
    rol FACTOR + 5,x
    asl ACC + 3
    rol ACC + 2
    rol ACC + 1
    rol ACC
    dey
    bne .bit
    ldy #2
    inx
    beq .found
    txa
    eor #$ff
    beq .bit
    bne .byte
.found:
    jmp take_quotient

take_quotient:
    lda FACTOR + 4
    lsr
    ror
    ror
    and #$c0
    sta GUARD
    ldx #3
.byte:
    lda FACTOR,x
    sta ACC,x
    dex
    bpl .byte
    jmp normalise
