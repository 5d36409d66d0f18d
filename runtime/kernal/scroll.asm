; Rows of the screen: scrolling, clearing and addressing them.

; Scrolls the top line away. ROW moves up only if that line had two rows. Returns it in X.
entry $e8ea
scroll_in_place:
    inc ROW

; Scrolls the top line away, and moves ROW up with the text. Clobbers A, X, Y.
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
    jsr point_source_at_row
    dex
    asl ROW_TABLE,x
    lda ROW_TABLE + 1,x
    asl
    ror ROW_TABLE,x
    jsr copy_row
    spend 5
    inx
    rts

; Copies the row at SOURCE over row X. Clobbers A, Y.
copy_row:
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
    rts

; Makes row X the start of a line. Clobbers A.
unlink_row:
    lda row_pages,x
    ora SCREEN_PAGE
    ora #$80
    sta ROW_TABLE,x
    rts

; Gives the cursor's line a second row, and moves the rows beneath it down. Clobbers A, X, Y.
entry $e965
open_row:
    jmp open_row_below

; Blanks a row from LINE on. Clobbers A, Y.
blank_row:
    ldy #COLUMNS - 1
.cell:
    lda COLOUR
    sta (LINE_COLOURS),y
    lda #SPACE
    sta (LINE),y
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
    lda row_offsets,x
    sta LINE
    lda row_pages,x
    ora SCREEN_PAGE
    sta LINE + 1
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

; Points LINE_COLOURS at LINE's colours. Returns their page in A.
entry $ea24
point_at_colours:
    lda LINE
    sta LINE_COLOURS
    lda LINE + 1
    and #3
    ora #>COLOUR_RAM
    sta LINE_COLOURS + 1
entry $ea30
    rts
