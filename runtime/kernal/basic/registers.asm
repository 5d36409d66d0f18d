; Moving numbers between memory, ACC and ARG.
;
; In memory a number is five bytes: an exponent e, then a mantissa m whose top bit, always 1, makes
; way for the sign. Its value is m * 2^(e - 160), or 0 if e is 0.

; Loads the number at A (low), Y (high). Returns its exponent in A and 0 in Y. Keeps X.
load_acc:
    sta POINTER
    sty POINTER + 1
    ldy #4
.byte:
    lda (POINTER),y
    sta ACC_EXP,y
    dey
    bne .byte
    sty GUARD
    sta ACC_SIGN
    ora #$80
    sta ACC
    lda (POINTER),y
    sta ACC_EXP
    rts

; Likewise into ARG, but returns ACC's exponent.
load_arg:
    sta POINTER
    sty POINTER + 1
    ldy #4
.byte:
    lda (POINTER),y
    sta ARG_EXP,y
    dey
    bne .byte
    sta ARG_SIGN
    ora #$80
    sta ARG
    lda (POINTER),y
    sta ARG_EXP
note_signs:
    lda ACC_SIGN
    eor ARG_SIGN
    sta SIGNS
    lda ACC_EXP
    rts

store_in_target:
    ldx TARGET
    ldy TARGET + 1

; Rounds ACC and stores it at X (low), Y (high). Returns as load_acc.
store_acc:
    stx POINTER
    sty POINTER + 1
    jsr round
    ldy #4
.byte:
    lda ACC_EXP,y
    sta (POINTER),y
    dey
    bne .byte
    sty GUARD
    ldx ACC_SIGN
    bmi .exponent
    iny
    and #$7f
    sta (POINTER),y
    dey
.exponent:
    ldx POINTER
    lda ACC_EXP
    sta (POINTER),y
    rts

; These three return the exponent in A and 0 in X, and keep Y.
round_to_arg:
    jsr round
copy_to_arg:
    ldx #-6
.byte:
    lda ACC_SIGN + 1,x
    sta ARG_SIGN + 1,x
    inx
    bne .byte
    beq copy_from_arg.copied

copy_from_arg:
    ldx #-6
.byte:
    lda ARG_SIGN + 1,x
    sta ACC_SIGN + 1,x
    inx
    bne .byte
.copied:
    stx GUARD
    lda ACC_EXP
    rts

; Exchanges ACC and ARG, but not GUARD. Clobbers A, X, Y.
exchange:
    ldx #5
.byte:
    lda ACC_EXP,x
    ldy ARG_EXP,x
    sta ARG_EXP,x
    sty ACC_EXP,x
    dex
    bpl .byte
    rts

; Returns 1, 0 or -1 in A as ACC is above, at or below the number at A (low), Y (high). GUARD
; rounds ACC's last byte, but carries no further. Clobbers X, Y.
compare:
    sta CURSOR
.low_set:
    sty CURSOR + 1
    ldy #0
    lda (CURSOR),y
    beq sign_of
    tax
    iny
    lda (CURSOR),y
    eor ACC_SIGN
    bmi sign_of.not_zero
    cpx ACC_EXP
    bne .differs
    lda (CURSOR),y
    ora #$80
.byte:
    cmp ACC_EXP,y
    bne .differs
    iny
    lda (CURSOR),y
    cpy #4
    bne .byte
    ldx GUARD
    bpl .last
    cmp #1
    bcc .differs
    sbc #1
.last:
    cmp ACC + 3
    beq sign_of.zero
.differs:
    ror                         ; bit 7: ACC is the nearer to zero
    eor ACC_SIGN
    jmp sign_of.by_bit

; Returns 1, 0 or -1 in A as ACC is above, at or below zero. Keeps X, Y.
sign_of:
    lda ACC_EXP
    bne .not_zero
.zero:
    lda #0
    rts
.not_zero:
    lda ACC_SIGN
.by_bit:
    asl
    lda #1
    bcc .done
    lda #-1
.done:
    rts

abs:
    lsr ACC_SIGN
    rts

negate:
    lda ACC_EXP
    beq flip_sign.done
flip_sign:
    lda #$ff
    eor ACC_SIGN
    sta ACC_SIGN
.done:
    rts
