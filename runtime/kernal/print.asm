; Printing PETSCII on the screen.

; Prints A. Returns with C clear and interrupts on.
entry $e716
print:
    sta CHARACTER
    pha
    txa
    pha
    tya
    pha
    lda #0
    sta READING_LINE
    jsr point_at_colours
    jsr .interpret
.leave:
    pla
    tay
    pla
    tax
    pla
    clc
    cli
    rts

.interpret:
    lda CHARACTER
    and #$60
    beq control_code
    lda CHARACTER
    jsr track_quotes
    cmp #PI
    bne .glyph
    lda #$de                    ; pi's other code
.glyph:
    tay
    jsr top_three_bits
    tya
    eor .to_screen_code,x
    ldx REVERSE
    beq put_and_advance
    bne put_reversed
.to_screen_code:
    #d8 $00, $00, $40, $20, $c0, $c0, $80, $80

; Shows the control code in A as a reversed glyph, as between quotes.
show_control_code:
    tax
    bpl put_reversed
    ora #$40
put_reversed:
    ora #$80
put_and_advance:
    ldx COLOUR
    jsr put_cell
    lda INSERTS
    beq .advance
    dec INSERTS
    beq .advance
    lsr QUOTED
.advance:
    ldy COLUMN
    cpy #COLUMNS - 1
    bne cursor_right
    ; Printing past a line's first row joins the next to it.
    lda OPENS_ROWS
    beq .join
    lda LINE_END
    cmp #COLUMNS
    bcs .join
    jsr open_row
.join:
    spend 6
    jsr cursor_right.wrap
    ldx ROW
    lda ROW_TABLE,x
    and #$7f
    sta ROW_TABLE,x
    inx
    jsr unlink_row
    jmp follow_cursor

; Acts on the control code in CHARACTER. Clobbers A, X, Y, as do all the actions.
control_code:
    lda CHARACTER
    and #$7f
    cmp #RETURN
    bne .not_return
    jmp new_line
.not_return:
    lda CHARACTER
    cmp #INSERT
    beq .unless_quoted
    ldx INSERTS
    bne show_control_code
    cmp #DELETE
    beq .act
.unless_quoted:
    ldx QUOTED
    bne show_control_code
.act:
    ldx #actions - action_codes - 1
.find:
    cmp action_codes,x
    beq .found
    dex
    bpl .find
    jmp select_colour
.found:
    txa
    asl
    tax
    lda actions + 1,x
    pha
    lda actions,x
    pha
    rts

cursor_right:
    ldy COLUMN
    inc COLUMN
    cpy #COLUMNS - 1
    beq .wrap
    cpy #2 * COLUMNS - 1
    bcs .wrap
    rts
.wrap:
    lda #0
    sta COLUMN
cursor_down:
    inc ROW
    lda ROW
    cmp #ROWS
    bcc .place
    jsr scroll
.place:
    jmp follow_cursor

cursor_left:
    lda COLUMN
    beq .wrap
    cmp #COLUMNS
    beq .wrap
    dec COLUMN
    rts
.wrap:
    lda ROW
    beq cursor_up
    lda #COLUMNS - 1
    sta COLUMN
cursor_up:
    lda ROW
    beq .place
    dec ROW
.place:
    jmp follow_cursor

reverse_off:
    lda #0
    sta REVERSE
    rts

reverse_on:
    lda #REVERSE_ON
    sta REVERSE
    rts

lower_case:
    lda VIC_MEMORY
    ora #LOWER_CASE
    sta VIC_MEMORY
    rts

upper_case:
    lda VIC_MEMORY
    and #$ff - LOWER_CASE
    sta VIC_MEMORY
    rts

lock_case:
    lda #$80
    sta CASE_LOCK
    rts

unlock_case:
    lda #0
    sta CASE_LOCK
    rts

action_codes:
    #d8 $08, $09, $0e, $8e
    #d8 $11, $91, $1d, $9d
    #d8 $12, $92, $13, $93
    #d8 DELETE, INSERT
actions:
    word lock_case - 1, unlock_case - 1, lower_case - 1, upper_case - 1
    word cursor_down - 1, cursor_up - 1, cursor_right - 1, cursor_left - 1
    word reverse_on - 1, reverse_off - 1, home - 1, clear_screen - 1
    word delete - 1, insert - 1

; Moves down to the next line, and leaves COLUMN as it is. Returns as place_cursor.
entry $e87c
next_line:
    lda COLUMN
    pha
    jsr start_next_line
    pla
    sta COLUMN
    jmp place_cursor

; Moves the cursor to the row in X. Returns as place_cursor.
entry $e88c
go_to_row:
    stx ROW
    jmp place_cursor

; Ends a handler of CHROUT that has stacked A, X and Y, with a RETURN.
entry $e891
leave_with_return:
    jsr new_line
    jmp print.leave

new_line:
    lda #0
    sta REVERSE
    sta QUOTED
    sta INSERTS
    jmp start_next_line

start_next_line:
    ldx ROW
    lda ROW_TABLE + 1,x
    bmi .last_row
    inc ROW
.last_row:
    jmp cursor_right.wrap

; If A is a colour's code, prints in that colour from now on. Clobbers X.
entry $e8cb
select_colour:
    ldx #16
.find:
    dex
    bmi .done
    cmp colour_codes,x
    bne .find
    stx COLOUR
.done:
    rts

at $e8da
colour_codes:
    #d8 $90, $05, $1c, $9f, $9c, $1e, $1f, $9e, $81, $95, $96, $97, $98, $99, $9a, $9b
