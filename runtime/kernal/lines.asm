; More of the editor, which stands where a full KERNAL keeps RS-232.

at $eec0
; As place_cursor, for a COLUMN that may still be its old line's. Clobbers A, X.
follow_cursor:
    lda COLUMN
    cmp #COLUMNS
    bcc .in_row
    sbc #COLUMNS
.in_row:
    ldx ROW
    beq .found_start
    pha
    lda ROW_TABLE,x
    asl
    pla
    bcs .found_start
    adc #COLUMNS
    dex
.found_start:
    sta COLUMN
    lda ROW_TABLE + 1,x
    asl
    lda #COLUMNS - 1
    bcs .measured
    lda #2 * COLUMNS - 1
.measured:
    sta LINE_END
    jsr point_at_row
    jmp point_at_colours

; Clobbers A, and returns 0 in X, which holds the number of registers.
reset_vic:
    lda vic_defaults - 1,x
    sta VIC - 1,x
    dex
    bne reset_vic
    rts

; Prints the key in A. SHIFT with RUN/STOP types two commands instead. Clobbers A, X.
echo_key:
    cmp #SHIFTED_STOP
    beq .load_and_run
    jmp print
.load_and_run:
    ldx #.end - .keys
    sei
    stx KEY_COUNT
.key:
    lda .keys - 1,x
    sta KEY_BUFFER - 1,x
    dex
    bne .key
    cli
    rts
.keys:
    #d "LOAD\rRUN\r"
.end:

; Turns the screen code in A into PETSCII. Between quotes, a reversed glyph is a control code.
; Clobbers X.
to_petscii:
    ldx QUOTED
    bne .look_up
    and #$7f
.look_up:
    pha
    jsr top_three_bits
    pla
    eor .change,x
    cmp #$de                    ; pi's other code
    bne .done
    lda #PI
.done:
    rts
.change:
    #d8 $40, $00, $80, $c0, $80, $80, $40, $40

; Opens a gap at the cursor, if the line has room or can grow. Clobbers A, X, Y.
insert:
    ldy LINE_END
    lda (LINE),y
    cmp #SPACE
    bne .lengthen
    cpy COLUMN
    bne .cell
.lengthen:
    cpy #COLUMNS
    bcs .full
    jsr open_row
    ldy LINE_END
.cell:
    cpy COLUMN
    beq .opened
    dey
    lda (LINE_COLOURS),y
    tax
    lda (LINE),y
    iny
    jsr store_cell
    dey
    bpl .cell
.opened:
    inc INSERTS
    jmp blank_cell
.full:
    rts

; See open_row.
open_row_below:
    ldx ROW
    lda ROW_TABLE + 1,x
    bmi .last_row
    inx
.last_row:
    cpx #ROWS - 1
    bcc .has_room
    jsr scroll
    jmp open_row_below
.has_room:
    inx
    stx OPENED_ROW
    ldx #3
.borrow:
    lda SOURCE,x
    pha
    dex
    bpl .borrow
    ldx #ROWS - 1
.row:
    cpx OPENED_ROW
    beq .moved
    jsr push_row_down
    jmp .row
.moved:
    jsr clear_row
    lda ROW_TABLE,x
    and #$7f
    sta ROW_TABLE,x
    ldx #0
.give_back:
    pla
    sta SOURCE,x
    inx
    cpx #4
    bne .give_back
    jmp follow_cursor

; Copies row X - 1 over row X. Returns X - 1. Clobbers A, Y.
push_row_down:
    dex
    jsr point_source_at_row
    inx
    asl ROW_TABLE,x
    lda ROW_TABLE - 1,x
    asl
    ror ROW_TABLE,x
    jsr copy_row
    dex
    rts

; Points SOURCE at row X, and the pointer after it at its colours. Clobbers A.
point_source_at_row:
    jsr point_at_row
    jsr point_at_colours
    sta SOURCE + 3
    lda LINE + 1
    sta SOURCE + 1
    lda LINE
    sta SOURCE
    sta SOURCE + 2
    rts
