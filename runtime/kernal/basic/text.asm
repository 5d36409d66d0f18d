; Moving through the program's text. A line is a link to the next, a number, tokens and a zero.
; A link whose high byte is 0 ends the program.

bracketed:
    jsr expect_open
.opened:
    jsr evaluate
expect_close:
    lda #")"
    bne expect
expect_open:
    lda #"("
    bne expect
expect_equal:
    lda #TOKEN_EQUAL
    bne expect
expect_comma:
    lda #COMMA

; Requires the character in A at TEXT, then as CHRGET. Returns 0 in Y, and keeps X.
expect:
    ldy #0
    eor (TEXT),y
    bne syntax_error
    jmp CHRGET

; Requires that the statement ends at TEXT.
expect_end:
    jsr CHRGOT
    bne syntax_error
    rts

syntax_error:
    raise SYNTAX

; Returns C set if A is a letter.
is_letter:
    cmp #"Z" + 1
    bcs .beyond
    cmp #"A"
    rts
.beyond:
    clc
    rts

; Clobbers A.
step_back:
    lda TEXT
    bne .same_page
    dec TEXT + 1
.same_page:
    dec TEXT
    rts

skip_line:
    jsr find_line_end
    beq skip_bytes
skip_statement:
    jsr find_statement_end

; TEXT += Y. Clobbers A.
skip_bytes:
    tya
    clc
    adc TEXT
    sta TEXT
    bcc .done
    inc TEXT + 1
.done:
    rts

; These two return the distance from TEXT in Y, with Z set. Clobber A.
find_statement_end:
    lda #COLON
    bne find_line_end.stop_at
find_line_end:
    lda #0
.stop_at:
    sta STOP_AT
    ldy #-1
.plain:
    iny
    lda (TEXT),y
    beq .done
    cmp STOP_AT
    beq .done
    cmp #QUOTE
    bne .plain
.quoted:
    iny
    lda (TEXT),y
    beq .done
    cmp #QUOTE
    bne .quoted
    beq .plain
.done:
    rts

; From the zero that ends a line, moves TEXT to just before the next one's tokens, and leaves its
; number at X in the zero page. Returns Z set instead if there is none. Clobbers A, Y.
enter_line:
    ldy #2
    lda (TEXT),y
    beq .done
    iny
    lda (TEXT),y
    sta 0,x
    iny
    lda (TEXT),y
    sta 1,x
    tya
    clc
    adc TEXT
    sta TEXT
    bcc .entered
    inc TEXT + 1
.entered:
    tya
.done:
    rts

; Reads the digits at TEXT into NUMBER, then as CHRGOT. Clobbers X, Y.
read_line_number:
    ldx #0
    stx NUMBER
    stx NUMBER + 1
    jsr CHRGOT
    bcs .done
.digit:
    ldx NUMBER + 1
    cpx #>6400
    bcs .too_large
    and #$0f                    ; plus twice the number, and eight times
    asl NUMBER
    rol NUMBER + 1
    adc NUMBER
    ldx NUMBER + 1
    bcc .doubled
    inx
.doubled:
    asl NUMBER
    rol NUMBER + 1
    asl NUMBER
    rol NUMBER + 1
    adc NUMBER
    sta NUMBER
    txa
    adc NUMBER + 1
    sta NUMBER + 1
    jsr CHRGET
    bcc .digit
.done:
    rts
.too_large:
    jmp syntax_error

; Points FOUND at the first line whose number is NUMBER or more, or at the program's end. Returns
; C set if it is NUMBER. Clobbers A, X, Y.
find_line:
    lda PROGRAM_START
    ldx PROGRAM_START + 1

; Likewise from the line at A (low), X (high) on.
find_line_from:
    sta FOUND
    stx FOUND + 1
    ldy #1
    lda (FOUND),y
    beq .missing
    tax
    iny
    lda (FOUND),y
    cmp NUMBER
    iny
    lda (FOUND),y
    sbc NUMBER + 1
    bcs .reached
    ldy #0
    lda (FOUND),y
    bcc find_line_from
.reached:
    bne .missing
    dey
    lda (FOUND),y
    eor NUMBER
    beq .done
.missing:
    clc
.done:
    rts

; Points TEXT just before the program. Clobbers A.
rewind:
    lda PROGRAM_START
    sta TEXT
    lda PROGRAM_START + 1
    sta TEXT + 1
    jmp step_back

; Exchanges TEXT and OTHER_TEXT. Clobbers A, X, Y.
exchange_texts:
    ldx #1
.byte:
    lda TEXT,x
    ldy OTHER_TEXT,x
    sta OTHER_TEXT,x
    sty TEXT,x
    dex
    bpl .byte
    rts
