; Taking keys from the buffer, and reading a line that the user edits on the screen.

; Returns the oldest key in A and Y, with C clear and interrupts on. Clobbers X.
entry $e5b4
take_key:
    ldy KEY_BUFFER
    ldx #0
.shift:
    lda KEY_BUFFER + 1,x
    sta KEY_BUFFER,x
    inx
    cpx KEY_COUNT
    bcc .shift
    dec KEY_COUNT
    cli
    clc
    tya
    rts

; Echoes keys until RETURN, then marks out what is to be read. Clobbers A, X, Y.
edit_line:
    lda #0
    sta CURSOR_OFF
.wait:
    lda KEY_COUNT
    beq .wait
    sei
    sta CURSOR_OFF
    sta OPENS_ROWS
    lda CURSOR_LIT
    beq .hidden
    jsr toggle_cursor
.hidden:
    jsr take_key
    cmp #RETURN
    beq .entered
    jsr echo_key
    jmp edit_line
.entered:
    sta READING_LINE
    ldy LINE_END
.trim:
    lda (LINE),y
    cmp #SPACE
    bne .trimmed
    dey
    bne .trim                   ; an empty line reads as one space
.trimmed:
    iny
    sty INPUT_END
    ldy #0
    sty QUOTED
    sty OPENS_ROWS
    ldx ROW
    cpx INPUT_ROW
    beq .prompted
    lda ROW_TABLE,x
    bmi .start
    dex
    cpx INPUT_ROW
    bne .start
.prompted:
    ldy INPUT_COLUMN            ; a prompt on the same line is not part of the input
.start:
    sty COLUMN
    rts

; Returns the next character of the line in A, and RETURN at its end, with C clear.
entry $e632
read_line:
    tya
    pha
    txa
    pha
    lda READING_LINE
    bne .reading
    jsr edit_line
.reading:
    ldy COLUMN
    inc COLUMN
    cpy INPUT_END
    bcs .ended
    lda (LINE),y
    jsr to_petscii
    jsr track_quotes
    jmp .done
.ended:
    lda #0
    sta READING_LINE
    lda #RETURN
.done:
    sta CHARACTER
    pla
    tax
    pla
    tay
    clc
    lda CHARACTER
    rts

; Returns bits 5 to 7 of A in X. Clobbers A.
top_three_bits:
    lsr
    lsr
    lsr
    lsr
    lsr
    tax
    rts

; Flips QUOTED if A is a quote.
entry $e684
track_quotes:
    cmp #QUOTE
    bne .done
    pha
    lda #1
    eor QUOTED
    sta QUOTED
    pla
.done:
    rts

; Ends a handler of CHROUT that has stacked A, X and Y.
entry $e6a8
leave_print:
    jmp print.leave

; Moves the cursor on as printing does. Returns LINE_END in A and 0 in X.
entry $e6b6
advance_cursor:
    tya
    pha
    jsr put_and_advance.advance
    pla
    tay
    ldx #0
    lda LINE_END
    sec
    rts

; Closes up the line over the character left of the cursor. Clobbers A, X, Y.
delete:
    lda ROW
    ora COLUMN
    beq store_cell.done
    ldy COLUMN
    php
    jsr cursor_left
    plp
    bne .close_up
    ldy COLUMN
    bpl blank_cell
.close_up:
    ldy COLUMN
.cell:
    cpy LINE_END
    bcs blank_cell
    iny
    lda (LINE_COLOURS),y
    tax
    lda (LINE),y
    dey
    jsr store_cell
    iny
    bne .cell

; Blanks column Y of the line. Clobbers A, X.
blank_cell:
    lda #SPACE
    ldx COLOUR

; Puts screen code A and colour X in column Y of the line. Clobbers A.
store_cell:
    sta (LINE),y
    txa
    sta (LINE_COLOURS),y
.done:
    rts
