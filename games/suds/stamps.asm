; Bubbles and shots are stamps: characters drawn ahead at each offset within a cell.
;
; They go on the hidden one of two screens, behind the scenery. Where two share a cell, their
; glyphs are merged into a spare one. There is only one colour RAM, so the colours that stamps
; need are listed as tints, and painted when the screens are swapped.

STAMP_SIZE = 16
STAMPS_HALF = BUBBLES + ACTORS - FIRST_ENEMY
TINTS_HALF = 40
MERGED_GLYPHS = 12                  ; for each screen
FIRST_MERGED_GLYPH = 256 - 2 * MERGED_GLYPHS
#assert PLAY_GLYPHS <= FIRST_MERGED_GLYPH

PLAY_MEMORY = (play_charset - VIC_BANK) >> 10
TITLE_MEMORY = (title_charset - VIC_BANK) >> 10

; By screen.
screen_memories: #d8 PLAY_MEMORY, PLAY_MEMORY | $10
screen_pages: #d8 screen_a[15:8], screen_b[15:8]
stamps_starts: #d8 0, STAMPS_HALF
tints_starts: #d8 0, TINTS_HALF
tints_limits: #d8 TINTS_HALF, 2 * TINTS_HALF
first_merged_glyphs: #d8 FIRST_MERGED_GLYPH, FIRST_MERGED_GLYPH + MERGED_GLYPHS

; Empties the lists of stamps and tints, before both screens are redrawn. Clobbers A, X.
forget_stamps:
    ldx #1
.screen:
    lda stamps_starts,x
    sta stamps_end,x
    lda tints_starts,x
    sta tints_end,x
    dex
    bpl .screen
    lda #0
    sta merges_left
    rts

; Swaps the screens, and cleans the one that is now hidden. Clobbers everything.
show_stamps:
    ldx hidden_screen
    lda screen_memories,x
    sta VIC_MEMORY
    txa
    eor #1
    sta hidden_screen
    tax
    lda first_merged_glyphs,x
    sta next_merged_glyph
    lda #MERGED_GLYPHS
    sta merges_left
    lda #<tint_under
    ldy #>tint_under
    jsr paint_tints
    lda hidden_screen
    eor #1
    tax
    lda #<tint_colour
    ldy #>tint_colour
    jsr paint_tints
    ldx hidden_screen
    lda tints_starts,x
    sta tints_end,x
    jmp erase_stamps

; Gives screen X's tinted cells the colours that are listed at A, Y. Clobbers A, X, Y.
paint_tints:
    sta .colour + 1
    sty .colour + 2
    lda tints_end,x
    sta count
    lda tints_starts,x
    tax
    ldy #0
    beq .test
.tint:
    lda tint_low,x
    sta stamp_cursor
    lda tint_high,x
    sta stamp_cursor + 1
.colour:
    lda tint_colour,x               ; patched above
    sta (stamp_cursor),y
    inx
.test:
    cpx count
    bne .tint
    rts

; Puts the backdrop back wherever the hidden screen was stamped. Clobbers everything.
erase_stamps:
    ldx hidden_screen
    lda stamps_end,x
    cmp stamps_starts,x
    beq .done
    dec stamps_end,x
    tay
    lda stamped_low - 1,y
    sta stamp_cursor
    sta stamp_backdrop
    lda stamped_high - 1,y
    ora screen_pages,x
    sta stamp_cursor + 1
    lda stamped_high - 1,y
    ora #>backdrop
    sta stamp_backdrop + 1
    ldx stamped_cells - 1,y
    ldy stamp_offsets,x
.cell:
    lda (stamp_backdrop),y
    sta (stamp_cursor),y
    inx
    ldy stamp_offsets,x
    bpl .cell
    bmi erase_stamps
.done:
    rts

; Draws stamp A on the hidden screen, at `probe_x` and `probe_y` and in `ink`. Clobbers everything.
draw_stamp:
    sta stamp_cell
    lda probe_y
    cmp #BELOW_FLOOR_Y
    bcs .done
    sbc #STAMP_SIZE - 1
    bcc .done
    jsr locate_stamp
    ldy stamp_offsets,x
    lda ink
    cmp #BUBBLE_COLOUR
    bne .coloured
.cell:
    lda (stamp_cursor),y
    bne .occupied
    lda stamp_glyphs,x
    sta (stamp_cursor),y
.next:
    inx
    ldy stamp_offsets,x
    bpl .cell
.done:
    rts
.occupied:
    cmp #FIRST_STAMP_GLYPH
    bcs .shared
    cmp #GLYPH_WALL
    bcs .next
    jsr cover_cell
    jmp .next
.shared:
    jsr merge_glyphs
    jmp .next
.coloured:
    lda (stamp_cursor),y
    cmp #FIRST_STAMP_GLYPH
    bcs .cover
    cmp #GLYPH_WALL
    bcs .skip
.cover:
    jsr cover_cell
.skip:
    inx
    ldy stamp_offsets,x
    bpl .coloured
    rts

; Points `stamp_cursor` and `stamp_backdrop` at the corner of the stamp in `stamp_cell`, whose top
; is at A, and notes it for `erase_stamps`. Puts the first of its cells in X. Clobbers A, Y.
locate_stamp:
    tax
    lsr
    lsr
    lsr
    tay
    txa
    and #6
    asl
    ora stamp_cell
    sta stamp_cell
    lda probe_x
    lsr
    tax
    and #3
    ora stamp_cell
    sta stamp_cell
    txa
    lsr
    lsr
    sec
    sbc #STAMP_SIZE / 2 / 8
    clc
    adc screen_rows_low,y
    sta stamp_cursor
    sta stamp_backdrop
    lda screen_rows_high,y
    adc #0
    ldx hidden_screen
    ldy stamps_end,x
    inc stamps_end,x
    sta stamped_high,y
    ora screen_pages,x
    sta stamp_cursor + 1
    lda stamped_high,y
    ora #>backdrop_colours
    sta stamp_backdrop + 1
    lda stamp_cursor
    sta stamped_low,y
    ldx stamp_cell
    lda stamp_first_cells,x
    sta stamped_cells,y
    tax
    rts

; Draws a stamp's cell X at offset Y over whatever is there, and lists a tint of `ink` for it.
; Clobbers A, Y.
cover_cell:
    lda stamp_glyphs,x
    sta (stamp_cursor),y
    stx stamp_cell
    ldx hidden_screen
    lda tints_end,x
    cmp tints_limits,x
    beq .done
    inc tints_end,x
    tax
    lda (stamp_backdrop),y
    sta tint_under,x
    lda ink
    sta tint_colour,x
    tya
    clc
    adc stamp_cursor
    sta tint_low,x
    lda stamp_cursor + 1
    adc #0
    and #3
    ora #>COLOUR_RAM
    sta tint_high,x
.done:
    ldx stamp_cell
    rts

; Shows both glyph A and a stamp's cell X at offset Y, while spare glyphs and the frame's time last.
; Clobbers A, Y.
merge_glyphs:
    sty stamp_offset
    ldy VIC_RASTER
    cpy last_merge_line
    bcs .done
    ldy merges_left
    beq .done
    dec merges_left
    tay
    lda glyph_addresses_low,y
    sta .old + 1
    lda glyph_addresses_high,y
    sta .old + 2
    ldy stamp_glyphs,x
    lda glyph_addresses_low,y
    sta .new + 1
    lda glyph_addresses_high,y
    sta .new + 2
    ldy next_merged_glyph
    inc next_merged_glyph
    lda glyph_addresses_low,y
    sta .merged + 1
    lda glyph_addresses_high,y
    sta .merged + 2
    tya
    ldy stamp_offset
    sta (stamp_cursor),y
    ldy #7
.old:
    lda play_charset,y              ; all three are patched above
.new:
    ora play_charset,y
.merged:
    sta play_charset,y
    dey
    bpl .old
.done:
    rts
