; The variables that the KERNAL keeps: TI$, TI and ST.

; The value of the one that find_reserved returned in X.
reserved_operand:
    dex
    bmi .clock_string
    beq float_jiffies
    jsr READST
    jmp float_signed_byte
.clock_string:
    jsr read_jiffies
    jsr spell_time
    jmp spelt_string

float_jiffies:
    jsr read_jiffies
.read:
    ldx #WHOLE
    jmp float_signed

; Leaves the clock in ACC's mantissa, and 0 in Y.
read_jiffies:
    jsr RDTIM

; Likewise for A (low), X and Y (high).
take_jiffies:
    sta ACC + 3
    stx ACC + 2
    sty ACC + 1
    ldy #0
    sty ACC
    rts

; How many of each digit of HHMMSS make one of the digit before it; then jiffies in a second.
time_radices:
    #d8 10, 10, 6, 10, 6, 10, 60

; Spells the jiffies in ACC's mantissa at NUMBER_TEXT, as HHMMSS. Returns as spell_number.
spell_time:
    ldy #6
.digit:
    lda time_radices,y
    jsr take_remainder
    ora #"0"
    sta.w NUMBER_TEXT,y
    dey
    bpl .digit
    ldy #6
    jmp end_spelling

set_time:
    jsr release
    cmp #6
    bne set_time_from_digits.refuse

; Sets the clock from the six digits at POINTER.
set_time_from_digits:
    jsr set_zero
    sta COUNT
.digit:
    ldy COUNT
    lda (POINTER),y
    sec
    sbc #"0"
    bcc .refuse
    jsr add_byte
    jsr round_to_arg
    inc COUNT
    ldx COUNT
    lda time_radices,x
    jsr float_signed_byte
    jsr multiply
    lda COUNT
    cmp #6
    bne .digit
    jsr to_long
    ldy ACC + 1
    ldx ACC + 2
    lda ACC + 3
    jmp SETTIM
.refuse:
    jmp illegal_quantity
