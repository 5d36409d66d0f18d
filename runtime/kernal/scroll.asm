; Rows of the screen: scrolling, clearing and addressing them.

; Scrolls the top line away, and moves ROW up with the text. Clobbers A, X, Y.
entry $e8ea
scroll:
    ldx #3
.borrow:
    lda SOURCE,x
    pha
    dex
    bpl .borrow
.one_row:
    dec ROW
    dec INPUT_ROW
    lda ROW_TABLE + 1
    pha
    ldx #0
.row:
    jsr pull_row_up
    cpx #ROWS - 1
    bne .row
    jsr unlink_row
    jsr clear_row
    pla
    bpl .one_row                ; the line had a second row
    ldx #0
.give_back:
    pla
    sta SOURCE,x
    inx
    cpx #4
    bne .give_back
    ldx ROW
    rts

; Copies row X + 1 over row X. Returns X + 1. Clobbers A, Y.
pull_row_up:
    inx
    jsr point_at_row
    jsr point_at_colours
    ldy #1
.pointer:
    lda LINE,y
    sta SOURCE,y
    lda LINE_COLOURS,y
    sta SOURCE + 2,y
    dey
    bpl .pointer
    dex
    asl ROW_TABLE,x
    lda ROW_TABLE + 1,x
    asl
    ror ROW_TABLE,x
    jsr point_at_row
    jsr point_at_colours
    ldy #COLUMNS - 1
.cell:
    lda (SOURCE),y
    sta (LINE),y
    lda (SOURCE + 2),y
    sta (LINE_COLOURS),y
    dey
    bpl .cell
    inx
    rts

; Makes row X the start of a line. Clobbers A.
unlink_row:
    lda row_pages,x
    ora SCREEN_PAGE
    ora #$80
    sta ROW_TABLE,x
    rts

; Blanks a row from LINE on. Clobbers A, Y.
blank_row:
    ldy #COLUMNS - 1
.cell:
    lda #SPACE
    sta (LINE),y
    lda COLOUR
    sta (LINE_COLOURS),y
    dey
    bpl .cell
    rts

; Shows the cursor if it is hidden, or hides it. Clobbers A, X, Y.
toggle_cursor:
    jsr point_at_colours
    ldy COLUMN
    ldx COLOUR_UNDER
    lsr CURSOR_LIT
    bcs .draw
    inc CURSOR_LIT
    lda (LINE_COLOURS),y
    sta COLOUR_UNDER
    lda (LINE),y
    sta UNDER_CURSOR
    ldx COLOUR
.draw:
    lda (LINE),y
    eor #$80
    jmp store_cell

row_pages:
    #d8 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3

; Points LINE at row X. Clobbers A.
entry $e9f0
point_at_row:
    lda row_pages,x
    ora SCREEN_PAGE
    sta LINE + 1
    lda row_offsets,x
    sta LINE
    rts

; Blanks row X. Clobbers A, Y.
entry $e9ff
clear_row:
    jsr point_at_row
    jsr point_at_colours
    jmp blank_row

; Puts screen code A and colour X at the cursor. Clobbers A, Y.
entry $ea13
put_cell_and_point:
    pha
    jsr point_at_colours
    pla
    jmp put_cell

entry $ea1c
put_cell:
    ldy COLUMN
    jmp store_cell

; Points LINE_COLOURS at LINE's colours. Clobbers A.
entry $ea24
point_at_colours:
    lda LINE + 1
    and #3
    ora #>COLOUR_RAM
    sta LINE_COLOURS + 1
    lda LINE
    sta LINE_COLOURS
    rts
