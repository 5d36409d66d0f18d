; DEF FN. A function is a variable with bit 7 set in its first letter. It holds the addresses of
; its expression and of its parameter.

FUNCTION = $4e

; Finds or makes the function named after the FN at TEXT. Returns as point_at_value.
find_function:
    lda #TOKEN_FN
    jsr expect
    jsr read_name
    bit IS_INTEGER
    bpl .plain
    jmp syntax_error
.plain:
    jsr require_number
    asl VARIABLE_NAME
    sec
    ror VARIABLE_NAME
    jmp find_simple

def:
    jsr find_function
    pha
    tya
    pha
    jsr require_program
    jsr expect_open
    jsr read_counter
    jsr require_number
    jsr expect_close
    jsr expect_equal
    pla
    sta FUNCTION + 1
    pla
    sta FUNCTION
    ldy #3
.byte:
    ldx .sources,y
    lda 0,x
    sta (FUNCTION),y
    dey
    bpl .byte
    jmp skip_statement
.sources:
    #d8 TEXT, TEXT + 1, TARGET, TARGET + 1

call_function:
    jsr find_function
    pha
    tya
    pha
    jsr bracketed
    jsr require_number
    pla
    sta FUNCTION + 1
    pla
    sta FUNCTION
    ldy #3
    lda (FUNCTION),y
    bne .defined
.undefined:
    raise UNDEFINED_FUNCTION
.defined:
    sta VARIABLE + 1
    dey
    lda (FUNCTION),y
    sta VARIABLE
    jmp evaluate_function

; Evaluates FUNCTION with ACC in its parameter, at VARIABLE, and then puts back what that held.
evaluate_function:
    ldy #4
.save_value:
    lda (VARIABLE),y
    pha
    dey
    bpl .save_value
    ldy #1
.enter:
    lda TEXT,y
    pha
    lda VARIABLE,y
    pha
    lda (FUNCTION),y
    sta TEXT,y
    dey
    bpl .enter
    ldx VARIABLE
    ldy VARIABLE + 1
    jsr store_acc
    jsr evaluate_number
    jsr expect_end
    ldx #-2
.leave:
    pla
    sta VARIABLE + 2,x
    pla
    sta TEXT + 2,x
    inx
    bne .leave
    ldy #0
.restore_value:
    pla
    sta (VARIABLE),y
    iny
    cpy #5
    bne .restore_value
    rts
