; Whole-number work on mantissas, from which the arithmetic is built.

; ACC += ARG + C. Returns the carry. Keeps X, Y.
add_mantissas:
    lda ARG + 3
    adc ACC + 3
    sta ACC + 3
    lda ARG + 2
    adc ACC + 2
    sta ACC + 2
    lda ARG + 1
    adc ACC + 1
    sta ACC + 1
    lda ARG
    adc ACC
    sta ACC
    rts

; ACC -= ARG + 1 - C. Returns C clear for a borrow. Keeps X, Y.
subtract_mantissas:
    lda ACC + 3
    sbc ARG + 3
    sta ACC + 3
    lda ACC + 2
    sbc ARG + 2
    sta ACC + 2
    lda ACC + 1
    sbc ARG + 1
    sta ACC + 1
    lda ACC
    sbc ARG
    sta ACC
    rts

; Takes ACC and GUARD from zero, and turns the sign over. Clobbers A, X.
negate_mantissa:
    lda #0
    sec
    sbc GUARD
    sta GUARD
    jsr complement
    jmp flip_sign

; ACC = -ACC - 1 + C. Clobbers A, X.
complement:
    ldx #3
.byte:
    lda #0
    sbc ACC,x
    sta ACC,x
    dex
    bpl .byte
    rts

; Shifts ACC and GUARD right by Y bits. Returns C clear. Clobbers A, Y.
shift_acc:
    txa
    pha
    ldx #ACC
    lda GUARD
    jsr shift_right
    sta GUARD
    pla
    tax
    rts

; Shifts the four bytes at X in the zero page, and a fifth in A, right by Y bits. Returns C clear.
shift_right:
    cpy #8
    bcc .bits
    lda 3,x
    pha
    lda 2,x
    sta 3,x
    lda 1,x
    sta 2,x
    lda 0,x
    sta 1,x
    lda #0
    sta 0,x
    tya
    sbc #8
    tay
    pla
    bcs shift_right
.bit:
    lsr 0,x
    ror 1,x
    ror 2,x
    ror 3,x
    ror
.bits:
    dey
    bpl .bit
    iny
    clc
    rts

; Divides ACC's four bytes by ten, or by A, which is at most 128. Returns the remainder in A.
; Clobbers X.
DIVISOR = $67
KEPT_Y  = $56
take_digit:
    lda #10
take_remainder:
    sta DIVISOR
    sty KEPT_Y
    lda #0
    ldx #-4
.byte:
    tay
    bne .divide
    ldy ACC + 4,x
    beq .next_byte
.divide:
    ldy #8
.bit:
    asl ACC + 4,x
    rol
    cmp DIVISOR
    bcc .next_bit
    sbc DIVISOR
    inc ACC + 4,x
.next_bit:
    dey
    bne .bit
.next_byte:
    inx
    bne .byte
    ldy KEPT_Y
    rts
