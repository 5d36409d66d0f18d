; Between floating point and whole numbers, and the operators that work on bits.

WHOLE = $a0                     ; the exponent at which the mantissa is the number

; Leaves ACC's floor in its mantissa, in two's complement. Clobbers A, X, Y.
to_long:
    lda ACC_EXP
    bne .shift
    ldx #3
.clear:
    sta ACC,x
    dex
    bpl .clear
    rts
.shift:
    lda #WHOLE
    sec
    sbc ACC_EXP
    tay
    bit ACC_SIGN
    bmi .negative
    and #7                      ; GUARD takes only whole bytes: Blitz! rounds by what is left there
    tax
    tya
    and #$f8
    tay
    jsr shift_acc
    txa
    tay
    ldx #ACC
    jmp shift_right
.negative:
    lda #0                      ; floor(-m) is the complement of floor(m less a trifle)
    cmp GUARD
    jsr complement
    clc
    jsr complement
    jsr shift_acc
    jmp complement

; INT. Leaves the result's low byte in LOW_BYTE.
floor:
    lda ACC_EXP
    cmp #WHOLE
    bcs .done
    jsr to_long
    lda ACC + 3
    sta LOW_BYTE
    ldx #WHOLE
    jmp float_signed
.done:
    rts

sgn:
    jsr sign_of

; ACC = the signed byte in A.
float_signed_byte:
    ldy #0
    ldx #WHOLE - 24
    bne float_word.store

; ACC = the byte in Y.
float_byte:
    lda #0

; ACC = the signed word in A (high), Y (low).
float_word:
    ldx #0
    stx IS_STRING
.any_type:
    ldx #WHOLE - 16
.store:
    sta ACC
    sty ACC + 1

; ACC = its two top bytes, signed, with the exponent in X.
float_top_signed:
    lda #$7f
    cmp ACC

; Likewise, but they are negative only if C is clear.
float_top:
    lda #0
    sta ACC + 2
    sta ACC + 3
    beq float_long

; These two are the same for all four bytes.
float_signed:
    lda #$7f
    cmp ACC
float_long:
    lda #0
    sta ACC_SIGN
    sta GUARD
    stx ACC_EXP
    jmp normalise_signed

; ACC += the signed byte in A.
add_byte:
    tay
    jsr round_to_arg
    tya
    jsr float_signed_byte
    jmp add

; Reads a subscript after TEXT, then as to_word.
read_next_index:
    jsr CHRGET
read_index:
    jsr evaluate_number
to_index:
    bit ACC_SIGN
    bmi illegal_quantity

; Returns ACC as a signed word in A (high), Y (low), and in its two low bytes. Clobbers X.
to_word:
    lda ACC_EXP
    cmp #WHOLE - 16
    bcc to_address.fits
    point_at lowest_integer
    jsr compare
    beq to_address.fits
illegal_quantity:
    raise ILLEGAL_QUANTITY

; Likewise for 0 to 65535.
to_address:
    lda #WHOLE - 16
    cmp ACC_EXP
    bcc illegal_quantity
    bit ACC_SIGN
    bmi illegal_quantity
.fits:
    jsr to_long
    lda ACC + 2
    ldy ACC + 3
    rts

; As to_address, and leaves it in NUMBER.
to_number:
    jsr to_address
    sta NUMBER + 1
    sty NUMBER
    rts

; Reads `address, byte` into NUMBER and X.
read_address_and_byte:
    jsr evaluate_number
    jsr to_number
read_comma_and_byte:
    jsr expect_comma
    jmp read_byte

; These three return 0 to 255 in X, 0 in Y, and the character at TEXT as CHRGOT does.
read_next_byte:
    jsr CHRGET
read_byte:
    jsr evaluate_number
to_byte:
    jsr to_index
    tay
    bne .too_large
    ldx ACC + 3
    jmp CHRGOT
.too_large:
    jmp illegal_quantity

OTHER_WORD = $07

and_words:
    jsr take_words
    and OTHER_WORD + 1
    tax
    tya
    and OTHER_WORD
    jmp float_bits

or_words:
    jsr take_words
    ora OTHER_WORD + 1
    tax
    tya
    ora OTHER_WORD
    jmp float_bits

; Leaves ACC in OTHER_WORD, and returns ARG as to_word does.
take_words:
    jsr to_word
    sty OTHER_WORD
    sta OTHER_WORD + 1
    jsr copy_from_arg
    jmp to_word

not_word:
    jsr to_word
    eor #$ff
    tax
    tya
    eor #$ff

; ACC = the signed word in X (high), A (low).
float_bits:
    tay
    txa
    jmp float_word
