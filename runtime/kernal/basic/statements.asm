; Running statements, and those that need no file of their own. A statement begins with the byte
; after its token as CHRGET returns it, and leaves TEXT at its end.

; Runs the program from TEXT, which is at the end of a statement.
next_statement:
    jsr check_stop
.unchecked:
    ldx TEXT + 1
    cpx #>INPUT_LINE
    beq .separator
    stx OLD_TEXT + 1
    ldx TEXT
    stx OLD_TEXT
.separator:
    ldy #0
    lda (TEXT),y
    bne .colon
    ldx #LINE_NUMBER
    jsr enter_line
    bne .dispatch
    jsr note_line
    jmp finish
.colon:
    cmp #COLON
    beq .dispatch
    jmp syntax_error
.dispatch:
    jmp (EXECUTE_VECTOR)

; SYS returns through $A7EA, which the start state has on the stack.
at $a7e4
statement:
    jsr CHRGET
.fetched:
    jsr execute
.done:
    jmp next_statement

; Executes the statement whose first byte CHRGET has just returned.
at $a7ed
execute:
    beq .done
.token:
    cmp #TOKEN_GO
    beq .go
    cmp #TOKEN_TAB
    bcs .unknown
    asl
    bcs .keyword
    jmp let
.keyword:
    tax
    lda statements + 1,x
    pha
    lda statements,x
    pha
    jmp CHRGET
.go:
    jsr CHRGET
    lda #TOKEN_TO
    jsr expect
    jmp goto
.unknown:
    jmp syntax_error
.done:
    rts

check_stop:
    lda #1                      ; some of the places that turn RUN/STOP off return the flags of A
    jsr STOP
    beq stop.now
    rts

stop:
    jsr expect_end
.now:
    sec
    bcs halt
end:
    jsr expect_end
    clc

; Leaves the program so that CONT can go on, and says BREAK if C is set.
halt:
    ldx LINE_NUMBER + 1
    inx
    beq .noted
    lda TEXT
    sta OLD_TEXT
    lda TEXT + 1
    sta OLD_TEXT + 1
.text_noted:
    jsr note_line
.noted:
    pla
    pla
    bcc finish
    point_at break_text
    jmp report

; Goes to READY by way of the error vector, as the end of a program does.
finish:
    ldx #NO_ERROR
    jmp (ERROR_VECTOR)

; Keeps the line's number for CONT, unless in direct mode. Clobbers X.
note_line:
    ldx LINE_NUMBER + 1
    inx
    beq .done
    dex
    stx OLD_LINE + 1
    ldx LINE_NUMBER
    stx OLD_LINE
.done:
    rts

cont:
    jsr expect_end
    lda OLD_TEXT + 1
    bne .possible
    raise CANNOT_CONTINUE
.possible:
    lda OLD_LINE
    sta LINE_NUMBER
    lda OLD_LINE + 1
    sta LINE_NUMBER + 1

; Points TEXT at the end of the statement before.
repeat_statement:
    lda OLD_TEXT
    sta TEXT
    lda OLD_TEXT + 1
    sta TEXT + 1
    rts

run:
    php
    lda #0
    jsr SETMSG
    plp
    beq .from_start
    jsr CHRGOT
    bcs .from_start
    jsr clear_variables
    jmp goto_and_run
.from_start:
    jmp restart_program         ; it returns, and loaders that call it go on

; Only a line in a later page of numbers is looked for from here on, as on a C64.
goto:
    jsr read_line_number
.number:
    jsr find_line_end
    lda LINE_NUMBER + 1
    cmp NUMBER + 1
    bcs .from_start
    tya
    ldx TEXT + 1
    sec
    adc TEXT
    bcc .search
    inx
    bcs .search
.from_start:
    lda PROGRAM_START
    ldx PROGRAM_START + 1
.search:
    jsr find_line_from
    bcc undefined_statement
goto_found:
    ldx FOUND + 1
    ldy FOUND
    bne .same_page
    dex
.same_page:
    dey
    sty TEXT
    stx TEXT + 1
    rts

undefined_statement:
    raise UNDEFINED_STATEMENT

if:
    jsr evaluate
    jsr CHRGOT
    cmp #TOKEN_GOTO
    beq .test
    lda #TOKEN_THEN
    jsr expect
.test:
    lda ACC_EXP
    bit IS_STRING
    bpl .known
    jsr release
.known:
    tax
    bne .holds
    jmp skip_line
.holds:
    jsr CHRGOT
    bcc .line
    jmp execute
.line:
    jmp goto

on:
    jsr read_byte
    tay
    cmp #TOKEN_GOTO
    beq .choose
    cmp #TOKEN_GOSUB
    beq .choose
    jmp syntax_error
.skip:
    jsr CHRGET
    bcc .skip
    cmp #COMMA
    bne .done
.choose:
    dex
    bne .skip
    tya
    jmp execute.token
.done:
    rts

poke:
    jsr read_address_and_byte
    txa
    ldx #0
    sta (NUMBER,x)
    rts

WAIT_MASK = $49
WAIT_FLIP = $4a
wait:
    jsr read_address_and_byte
    stx WAIT_MASK
    ldx #0
    jsr read_optional_byte
.flipped_by_x:
    stx WAIT_FLIP
    ldx #0
.again:
    lda (NUMBER,x)
    eor WAIT_FLIP
    bit WAIT_MASK
    beq .again
    rts

; Reads `, byte` into X if there is a comma at TEXT, and otherwise keeps X.
read_optional_byte:
    jsr CHRGOT
    cmp #COMMA
    bne .done
    jmp read_next_byte
.done:
    rts

; Clobbers X.
require_program:
    ldx LINE_NUMBER + 1
    inx
    beq .direct
    rts
.direct:
    raise ILLEGAL_DIRECT
