; Writing on both screens at once.

; A text is lines, each a column, a row, a colour and ASCII ending in 0, and then this mark.
END_OF_TEXT = $ff
TEXT_INK = 2                        ; the offset of a line's colour
#ruledef {
    text {column}, {row}, {colour}, {string} => column`8 @ row`8 @ colour`8 @ string @ 0x00
    centred {middle}, {row}, {colour}, {string} =>
        (middle - $strlen(string) / 2)`8 @ row`8 @ colour`8 @ string @ 0x00
}

FIRST_CHARACTER = $20
FIELD_MIDDLE = FIELD_COLUMNS / 2
BANNER_ROW = 8
BANNER_ROWS = 7
BANNER_COLUMN = 5
BANNER_HEADLINE = BANNER_ROW + 2
BANNER_SUBTITLE = BANNER_ROW + 4
BANNER_COLUMNS = FIELD_COLUMNS - 2 * BANNER_COLUMN

; Points every cursor at column A of row Y, and zeroes Y. Clobbers A.
set_cursor:
    clc
    adc screen_rows_low,y
    sta cursor_a
    sta cursor_b
    sta cursor_colour
    sta cursor_backdrop
    sta cursor_backdrop_colour
    lda screen_rows_high,y
    adc #>screen_a
    sta cursor_a + 1
    adc #>screen_b - screen_a
    sta cursor_b + 1
    adc #>backdrop - screen_b
    sta cursor_backdrop + 1
    adc #>backdrop_colours - backdrop
    sta cursor_backdrop_colour + 1
    adc #>COLOUR_RAM - backdrop_colours
    sta cursor_colour + 1
    ldy #0
    rts

; Writes glyph A in `ink`, Y cells from the cursor, and moves Y on. Clobbers A.
put_glyph:
    sta (cursor_a),y
    sta (cursor_b),y
    lda ink
    sta (cursor_colour),y
    iny
    rts

; As `put_glyph`, for the digit in A.
put_digit:
    clc
    adc #GLYPH_DIGITS
    jmp put_glyph

; As `put_glyph`, for the two decimal digits in A.
put_digits:
    pha
    lsr
    lsr
    lsr
    lsr
    jsr put_digit
    pla
    and #$0f
    jmp put_digit

; Prints each line of the text at A, Y. Clobbers everything.
print_texts:
    sta next_text_byte.read + 1
    sty next_text_byte.read + 2
.line:
    jsr next_text_byte
    cmp #END_OF_TEXT
    beq .done
    sta column
    jsr next_text_byte
    tay
    lda column
    jsr set_cursor
    jsr next_text_byte
    sta ink
.character:
    jsr next_text_byte
    tax
    beq .line
    lda character_glyphs - FIRST_CHARACTER,x
    jsr put_glyph
    jmp .character
.done:
    rts

; Loads A with the next byte of the text being printed.
next_text_byte:
.read:
    lda $ffff                       ; set by print_texts
    inc .read + 1
    bne .done
    inc .read + 2
.done:
    rts

; Holds the game for a moment under a banner with the text at A, Y. Clobbers everything.
flash_banner:
    jsr show_banner
    lda #BANNER_FRAMES
    jsr pause
    jmp hide_banner

; Opens a frame of foam in the middle of the field, around the text at A, Y. Clobbers everything.
show_banner:
    pha
    tya
    pha
    lda frame
    sta banner_frame
    jsr hide_sprites_over_banner
    lda #BUBBLE_COLOUR
    sta ink
    ldx #0
.row:
    txa
    clc
    adc #BANNER_ROW
    tay
    lda #BANNER_COLUMN
    jsr set_cursor
    lda #GLYPH_FOAM
    jsr put_glyph
.cell:
    lda banner_fillings,x
    jsr put_glyph
    cpy #BANNER_COLUMNS - 1
    bne .cell
    lda #GLYPH_FOAM
    jsr put_glyph
    inx
    cpx #BANNER_ROWS
    bne .row
    pla
    tay
    pla
    jmp print_texts

banner_fillings: #d8 GLYPH_FOAM, 0, 0, 0, 0, 0, GLYPH_FOAM

; Hides the sprites that would cover a banner's text. Clobbers everything.
hide_sprites_over_banner:
    ldx #LAST_SPRITE
.sprite:
    lda sprite_y,x
    sec
    sbc #BANNER_HEADLINE * 8
    cmp #(BANNER_SUBTITLE + 1 - BANNER_HEADLINE) * 8 + SPRITE_HEIGHT
    bcs .next
    lda sprite_x,x
    sbc #BANNER_COLUMN * 8 - 1
    cmp #BANNER_COLUMNS * 8
    bcs .next
    lda #0
    sta sprite_shape,x
.next:
    dex
    bpl .sprite
    jmp list_sprites

; Takes a banner away. It restores `frame`, so that enemies and bubbles go on taking turns.
; Clobbers A, Y.
hide_banner:
    lda #BANNER_ROW
    sta row
.row:
    jsr reveal_row
    inc row
    lda row
    cmp #BANNER_ROW + BANNER_ROWS
    bne .row
    lda banner_frame
    sta frame
    rts

; Turns the display off and empties it, until `reveal_screen`. Clobbers everything.
clear_screen:
    jsr hide_sprites
    lda #DISPLAY_OFF
    sta VIC_CONTROL_1
    jsr next_frame
    lda #0
    ldx #SCREEN_COLUMNS * FIELD_ROWS / 4
.cells:
    sta screen_a - 1,x
    sta screen_a + 249,x
    sta screen_a + 499,x
    sta screen_a + 749,x
    sta screen_b - 1,x
    sta screen_b + 249,x
    sta screen_b + 499,x
    sta screen_b + 749,x
    dex
    bne .cells
    rts

; Turns the display on. Clobbers A.
reveal_screen:
    lda #DISPLAY_ON
    sta VIC_CONTROL_1
    rts

; From the start of a screen.
screen_rows_low:
    #d low_bytes(0, SCREEN_COLUMNS), low_bytes(8 * SCREEN_COLUMNS, SCREEN_COLUMNS)
    #d low_bytes(16 * SCREEN_COLUMNS, SCREEN_COLUMNS), (24 * SCREEN_COLUMNS)[7:0]
screen_rows_high:
    #d high_bytes(0, SCREEN_COLUMNS), high_bytes(8 * SCREEN_COLUMNS, SCREEN_COLUMNS)
    #d high_bytes(16 * SCREEN_COLUMNS, SCREEN_COLUMNS), (24 * SCREEN_COLUMNS)[15:8]
