; Reading and spelling numbers. Both scale by one power of ten at a time, as the digits depend on
; how each step rounds.

POWER       = $5d               ; of ten
POWER_STEP  = $5e               ; what each further digit adds to it: -1 after the point
FIRST_PLACE = $71
POINT_PLACE = $5e

; Reads the number at TEXT into ACC. No digits count as 0. Clobbers A, X, Y.
parse_number:
    jsr set_zero
    sta POWER
    sta POWER_STEP
    jsr parse_sign
    pha
    jsr CHRGOT
    bcs .other
.digit:
    and #$0f
    pha
    lda POWER_STEP
    clc
    adc POWER
    sta POWER
    jsr times_ten
    pla
    jsr add_byte
.next:
    jsr CHRGET
    bcc .digit
.other:
    cmp #"."
    bne .exponent
    dec POWER_STEP
    ldx POWER_STEP
    inx
    beq .next
.exponent:
    cmp #"E"
    bne .scale
    jsr parse_exponent
.scale:
    jsr scale_by_power
    pla
    beq .done
    jmp negate
.done:
    rts

scale_by_power:
    lda POWER
    beq .done
    bmi .down
    dec POWER
    jsr times_ten
    jmp scale_by_power
.down:
    inc POWER
    jsr divide_by_ten
    jmp scale_by_power
.done:
    rts

; Steps over a sign at TEXT. Returns $FF in A for a minus, and otherwise 0. Clobbers X.
parse_sign:
    ldx #0
    jsr CHRGOT
    cmp #"+"
    beq .step
    cmp #TOKEN_PLUS
    beq .step
    cmp #"-"
    beq .minus
    cmp #TOKEN_MINUS
    bne .done
.minus:
    dex
.step:
    jsr CHRGET
.done:
    txa
    rts

; Adds the exponent after TEXT to POWER. One of three digits overflows, or counts as -100.
parse_exponent:
    jsr CHRGET
    jsr parse_sign
    ldy #0
    jsr CHRGOT
    bcs .ended
.digit:
    cpy #10
    bcc .append
    ldy #100
    txa
    bmi .next
    jmp overflow
.append:
    and #$0f
.tens:
    dey
    bmi .appended
    adc #10
    bcc .tens
.appended:
    tay
.next:
    jsr CHRGET
    bcc .digit
.ended:
    stx POWER_STEP
    tya
    eor POWER_STEP
    cpx #$80
    adc POWER
    sta POWER
    rts

; Spells ACC at NUMBER_TEXT + Y, with a space or a minus first and a zero last. Returns $0100 in
; A (low), Y (high). Clobbers X, ACC and ARG.
spell_number_at:
    lda #SPACE
    asl ACC_SIGN
    bcc .sign
    lda #"-"
.sign:
    jsr spell
    sty FIRST_PLACE
    lsr ACC_SIGN
    lda ACC_EXP
    bne .digits
    lda #"0"
    bne end_spelling_with
.digits:
    jsr find_nine_digits
    jsr spell_digits
    ldx POWER
    beq end_spelling
    lda #"E"
    jsr spell
    lda #"+"
    cpx #0
    bpl .exponent_sign
    lda #0
    sbc POWER
    tax
    lda #"-"
.exponent_sign:
    jsr spell
    txa
    ldx #"0"
.tens:
    cmp #10
    bcc .units
    sbc #10
    inx
    bne .tens
.units:
    pha
    txa
    jsr spell
    pla
    ora #"0"
end_spelling_with:
    jsr spell
end_spelling:
    lda #0
    jsr spell
    ldy #>NUMBER_TEXT + 1
    rts

spell:
    sta.w NUMBER_TEXT,y
    iny
    rts

; Leaves ACC's first nine digits in its mantissa, and in POWER the place of the first.
find_nine_digits:
    ldx #8
    stx POWER
    cmp #$81
    bcs .shrink
    ldx #-1
    stx POWER
    point_at billion
    jsr multiply_memory
.shrink:
    point_at most_nine_digits
    jsr compare
    beq .whole
    bmi .grow
    inc POWER
    jsr divide_by_ten
    jmp .shrink
.step:
    dec POWER
    jsr times_ten
.grow:
    point_at most_eight_digits
    jsr compare
    cmp #1
    bne .step
    jsr add_half
.whole:
    jmp to_long

billion:
    #d $9e6e6b2800
most_nine_digits:
    #d $9e6e6b27fd              ; 999999999.25
most_eight_digits:
    #d $9b3ebc1ffd              ; 99999999.90625

; Spells those digits from the last to the first, with a point among them. From .01 to 999999999
; that takes up all of POWER. Returns in Y the place after the last that matters.
spell_digits:
    ldy #9
    ldx POWER
    inx
    inx
    bne .from_a_tenth
    iny                         ; for the 0 after the point
    inx
.from_a_tenth:
    dex
    cpx #10
    lda #1
    bcs .place
    txa
    ldx #0
    stx POWER
.place:
    clc
    adc FIRST_PLACE
    sta POINT_PLACE
    tya
    adc FIRST_PLACE
    pha
    tay
.character:
    lda #"."
    cpy POINT_PLACE
    beq .put
    jsr take_digit
    ora #"0"
.put:
    sta.w NUMBER_TEXT,y
    dey
    cpy FIRST_PLACE
    bcs .character
    pla
    tay
.trim:
    lda.w NUMBER_TEXT,y
    cmp #"0"
    bcc .done
    bne .keep
    dey
    bpl .trim
.keep:
    iny
.done:
    rts

print_line_number:
    lda LINE_NUMBER + 1
    ldx LINE_NUMBER

; Prints X (low), A (high) in decimal, and leaves the digits at $0100. Returns as print_string.
print_word:
    stx ACC + 1
    sta ACC

; Likewise for ACC's two top bytes.
print_top:
    ldy #16
    jsr shift_acc
    lda #0                      ; ends the digits, which are stacked lowest first
    ldy #1
.digit:
    pha
    jsr take_digit
    ora #"0"
    ldx ACC + 3
    bne .digit
    ldx ACC + 2
    bne .digit
.store:
    jsr spell
    pla
    bne .store
    jsr end_spelling
    jmp print_string

print_number:
    jsr spell_number
    jmp print_string
