; Routines that only programs call, chiefly those that a compiler such as Blitz! has made.

; As append, from X (low), Y (high).
append_from:
    stx POINTER
    sty POINTER + 1
    jmp append

; ACC = ARG over the number at A (low), Y (high).
divide_arg_by_memory:
    jsr load_acc
    jmp divide

; As to_word, but returns 0 in Y.
to_word_in_place:
    jsr to_word
    ldy #0
    rts

store_unrounded:
    lsr GUARD
    jmp store_acc

keep_first:
    ldx #FIRST_KEPT
    bne keep_second.in_zero_page
keep_second:
    ldx #SECOND_KEPT
.in_zero_page:
    ldy #0
    jmp store_acc

; These two take ACC and GUARD from zero, and keep X. The second also turns the sign over.
negate_unsigned:
    jsr flip_sign
negate_signed:
    txa
    pha
    jsr negate_mantissa
    pla
    tax
    rts

; ACC = the whole number in its mantissa, with the sign that it has.
float_magnitude:
    lda #WHOLE
    sta ACC_EXP
    jmp normalise

; Pushes A and then ACC as push_acc does, beneath its return address.
push_signed_acc:
    tay
    ldx #-2
    sec
.address:
    pla
    adc #0
    sta POINTER + 2,x
    inx
    bne .address
    tya
    pha

; Rounds ACC, pushes its mantissa and exponent, and goes to POINTER.
push_acc:
    jsr round
    ldx #4
.byte:
    lda ACC_EXP,x
    pha
    dex
    bpl .byte
    jmp (POINTER)

; Returns the end of the header at FOUND, for COUNT dimensions, in NEW_END and A (low), Y (high).
header_end:
    lda COUNT
    asl
    adc #ARRAY_RANK + 1
    ldy FOUND + 1
    adc FOUND
    bcc .store
    iny
.store:
    sty NEW_END + 1
    sta NEW_END
    rts

; Returns INDEX times the length whose low byte is at FOUND + Y, in X (low) and in A and Y (high),
; with C clear. Leaves the Y that it took in POINTER.
scale_by_length:
    sty POINTER
    dey
    jsr read_length.at_y
    lda #0
    tax
    jsr scale_index
    tax
    ldy INDEX + 1
    tya
    clc
    rts

; Gives the header from FOUND to NEW_END its elements, INDEX bytes of them.
make_sized_elements:
    lda NEW_END
    clc
    sbc FOUND
    sta FIELD
    lda NEW_END
    clc
    adc INDEX
    tax
    lda NEW_END + 1
    adc INDEX + 1
    tay
    txa
    bcs .too_large
    jmp make_elements.ending_at
.too_large:
    jmp out_of_memory
