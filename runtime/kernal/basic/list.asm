; LIST.

in kernal rom

IS_QUOTED  = $0f                ; in bit 7
LIST_PLACE = $49

list:
    jsr read_line_number
    jsr find_line
    jsr CHRGOT
    cmp #TOKEN_MINUS
    bne .ranged
    jsr CHRGET
    jsr read_line_number
.ranged:
    jsr expect_end
    pla
    pla
    lda NUMBER
    ora NUMBER + 1
    bne .lines
    dec NUMBER
    dec NUMBER + 1
.lines:
    jmp list_line

; Lists from FOUND up to the line NUMBER.
list_line:
    ldy #1
    sty IS_QUOTED
    lda (FOUND),y
    beq .ended
    jsr check_stop
    jsr print_return
    ldy #2
    lda (FOUND),y
    tax
    lda NUMBER
    cmp (FOUND),y
    iny
    lda NUMBER + 1
    sbc (FOUND),y
    bcc .ended
    lda (FOUND),y
    jsr print_word
    ldy #3
    lda #SPACE
    jmp list_character
.ended:
    jmp finish

; Prints A, and goes on after the line's byte at Y, or at LIST_PLACE.
list_last_letter:
    ldy LIST_PLACE
    and #$7f
list_character:
    jsr print_byte
    cmp #QUOTE
    bne .next
    lda IS_QUOTED
    eor #$80
    sta IS_QUOTED
.next:
    iny
    beq .lost
    lda (FOUND),y
    beq .next_line
.token:
    jmp (LIST_VECTOR)
.next_line:
    tax
    ldy #1
    lda (FOUND),y
    tay
    lda (FOUND,x)
    sta FOUND
    sty FOUND + 1
    jmp list_line
.lost:
    jmp finish

; Where LIST_VECTOR leads, with a byte of the line in A. Tokens past the last go round again, and
; the first of them is an error, with which programs keep themselves from being listed.
list_token:
    cmp #PI
    beq .plain
    bit IS_QUOTED
    bmi .plain
    eor #$80
    bmi .character
    cmp #TOKEN_GO + 1 - $80
    bcc .keyword
    sbc #TOKEN_GO + 1 - $80
    bne .keyword
    jmp syntax_error
.keyword:
    tax
    sty LIST_PLACE
    point_at keywords
    jsr print_table_word
    ldy LIST_PLACE
    jmp list_character.next
.character:
    eor #$80
.plain:
    jmp list_character
