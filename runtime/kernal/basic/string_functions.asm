; The functions that take or return a string.

; LEFT$, RIGHT$ or MID$, by the token in A, with TEXT at the bracket.
substring:
    pha
    jsr expect_open
    jsr evaluate
    jsr require_string
    lda DESCRIPTOR
    pha
    lda DESCRIPTOR + 1
    pha
    jsr read_comma_and_byte
    txa
    pha
    tsx
    lda STACK + 4,x
    ldx #255
    cmp #TOKEN_MID
    bne .close
    jsr read_optional_byte
.close:
    jsr expect_close
    pla
    sta COUNT
    pla
    sta DESCRIPTOR + 1
    pla
    sta DESCRIPTOR
    pla
    jmp choose_part

; Takes the token in A, the first number in COUNT, the second in X, and 0 in Y.
choose_part:
    cmp #TOKEN_RIGHT
    bcc .left
    beq .right
    lda COUNT
    sbc #1
    bcs cut
    jmp illegal_quantity
.right:
    lda (DESCRIPTOR),y
    sbc COUNT
    bcs cut
.left:
    ldx COUNT
    tya

; Replaces the string in hand by up to X of its characters, after the first A.
cut:
    sta COUNT
    stx LENGTH
    ldy #0
    lda (DESCRIPTOR),y
    sec
    sbc COUNT
    bcs .rest
    tya
.rest:
    cmp LENGTH
    bcc .measured
    txa
.measured:
    jsr begin_string
    jsr release
    lda COUNT
    ldx #POINTER
    jsr advance
    lda NEW_LENGTH
    jmp append_and_end

; These two drop their return address: see function_operand.
str:
    pla
    pla
    jsr require_number
    ldy #0
    jsr spell_number_at
spelt_string:
    point_at NUMBER_TEXT
    jmp make_literal

chr:
    pla
    pla
    jsr require_number
    jsr to_byte
    txa
    pha
    lda #1
    jsr begin_string
    pla
    ldx #0
    sta (NEW_PLACE,x)
    jmp end_string

len:
    jsr take_string
    jmp float_byte

; Releases the string in hand, and expects a number next. Returns its length in A and Y.
take_string:
    jsr require_and_release
    ldy #0
    sty IS_STRING
    tay
    rts

asc:
    jsr take_string
    beq .empty
    ldx #0
    lda (POINTER,x)
    tay
    jmp float_byte
.empty:
    jmp illegal_quantity

val:
    jsr take_string

; ACC = the number that the A bytes at POINTER begin with. A zero stands after them meanwhile.
parse_counted:
    tay
    ldx #1
.enter:
    lda TEXT,x
    pha
    lda POINTER,x
    sta TEXT,x
    sta CURSOR,x
    dex
    bpl .enter
    lda (CURSOR),y
    pha
    tya
    pha
    lda #0
    sta (CURSOR),y
    jsr parse_number
    pla
    tay
    pla
    sta (CURSOR),y
    pla
    sta TEXT
    pla
    sta TEXT + 1
    rts
