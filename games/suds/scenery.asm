; Building a scene's map and backdrop, and the foam that hides the change.

; An offset in a scene: its theme's address, three colours, then the map as runs of cells.
SCENE_THEME = 0
SCENE_COLOURS = 2
SCENE_RUNS = 5

RUN_LENGTH_BITS = $3f               ; the top two bits index the kinds of cell

; A theme's glyphs replace these in the character set.
GLYPH_WALLPAPER = 1                 ; two by two
GLYPH_WALL = 5                      ; two by two
GLYPH_LEDGE = 9                     ; the left end, two middles, the right end
GLYPH_FLOOR = 13                    ; two by one
THEME_GLYPHS = 14

; The storm's theme has these in place of wallpaper and ledges.
GLYPH_STARS = GLYPH_WALLPAPER       ; the first of two
GLYPH_MASONRY = GLYPH_WALLPAPER + 2
GLYPH_WINDOWS = GLYPH_WALLPAPER + 3
GLYPH_MOON = GLYPH_LEDGE            ; two by two

MOON_ROW = 2                        ; must be even
MOON_COLUMN = 24                    ; must be even
STAR_CHANCE = 20                    ; a chance in 256

; Makes scene A's map and backdrop. Clobbers everything.
build_scene:
    asl
    tax
    lda scenes,x
    sta source
    lda scenes + 1,x
    sta source + 1
    jsr load_theme
    jsr unpack_map
    lda #LAST_ROW
    sta row
.row:
    jsr build_backdrop_row
    dec row
    bpl .row
    rts

; Copies in the glyphs and colours of the scene at `source`. Leaves the colour of its solid cells in
; `ink`. Clobbers A, X, Y.
load_theme:
    ldy #SCENE_THEME
    lda (source),y
    sta .copy + 1
    iny
    lda (source),y
    sta .copy + 2
    ldx #THEME_GLYPHS * 8 - 1
.copy:
    lda $ffff,x                     ; patched above
    sta play_charset + GLYPH_WALLPAPER * 8,x
    dex
    bpl .copy
    ldy #SCENE_COLOURS
    lda (source),y
    sta VIC_SHARED_1
    iny
    lda (source),y
    sta VIC_SHARED_2
    iny
    lda (source),y
    ora #MULTICOLOUR_CELL
    sta ink
    rts

; Expands the runs of the scene at `source` into the map. Clobbers everything.
unpack_map:
    lda #<map
    sta map_pointer
    lda #>map
    sta map_pointer + 1
    lda #SCENE_RUNS
    sta count
.run:
    ldy count
    inc count
    lda (source),y
    beq .done
    pha
    and #RUN_LENGTH_BITS
    sta stride
    pla
    asl
    rol
    rol
    and #3
    tax
    lda run_cells,x
    ldy stride
.cell:
    dey
    sta (map_pointer),y
    bne .cell
    lda map_pointer
    clc
    adc stride
    sta map_pointer
    bcc .run
    inc map_pointer + 1
    bne .run
.done:
    rts

run_cells: #d8 0, CELL_LEDGE | CELL_FOOTING, CELL_WALL, CELL_WALL | CELL_FOOTING

; Turns the map's `row` into glyphs and colours, with `ink` for solid cells. Clobbers A, X, Y.
build_backdrop_row:
    ldy row
    lda map_rows_low,y
    sta map_pointer
    lda map_rows_high,y
    sta map_pointer + 1
    lda #0
    jsr set_cursor
.cell:
    jsr choose_glyph
    sta (cursor_backdrop),y
    ldx ink
    cmp #GLYPH_WALL
    bcs .colour
    ldx #WALLPAPER_COLOUR
    cmp #GLYPH_WALLPAPER
    bcs .colour
    ldx #BUBBLE_COLOUR
.colour:
    txa
    sta (cursor_backdrop_colour),y
    iny
    cpy #FIELD_COLUMNS
    bne .cell
    rts

; Puts in A the glyph for column Y of `row`, whose cells are at `map_pointer`. Clobbers X.
choose_glyph:
    lda (map_pointer),y
    bne .solid
    lda in_storm
    beq wallpaper_glyph
    jmp sky_glyph
.solid:
    lsr                             ; CELL_LEDGE
    bcs ledge_glyph
    cpy #SIDE_COLUMNS
    bcc .wall
    cpy #FIELD_COLUMNS - SIDE_COLUMNS
    bcs .wall
    lda row
    beq .floor
    cmp #LAST_ROW
    bne .wall
.floor:
    tya
    and #1
    clc
    adc #GLYPH_FLOOR
    rts
.wall:
    tya
    lsr
    lda row
    rol
    and #3
    clc
    adc #GLYPH_WALL
    rts

; As `choose_glyph`, for a ledge.
ledge_glyph:
    dey
    lda (map_pointer),y
    iny
    tax
    beq .left_end
    iny
    lda (map_pointer),y
    dey
    tax
    beq .right_end
    tya
    and #1
    clc
    adc #GLYPH_LEDGE + 1
    rts
.left_end:
    lda #GLYPH_LEDGE
    rts
.right_end:
    lda #GLYPH_LEDGE + 3
    rts

; As `choose_glyph`, for the open air: a motif between each pair of ledges' rows, staggered.
wallpaper_glyph:
    lda row
    sec
    sbc #2
    and #3
    cmp #2
    bcs .plain
    asl
    sta distance
    lda row
    sec
    sbc #2
    and #4
    sta stride
    tya
    clc
    adc stride
    adc #1
    and #7
    cmp #2
    bcs .plain
    adc distance
    adc #GLYPH_WALLPAPER
    rts
.plain:
    lda #0
    rts

; As `choose_glyph`, for the open air of a storm: a town, the moon, and stars at random.
sky_glyph:
    lda row
    cmp skyline,y
    bcc .above_the_town
    beq .masonry
    jsr random
    and #3
    beq .masonry
    lda #GLYPH_WINDOWS
    rts
.masonry:
    lda #GLYPH_MASONRY
    rts
.above_the_town:
    eor #MOON_ROW
    cmp #2
    bcs .stars
    asl
    sta distance
    tya
    eor #MOON_COLUMN
    cmp #2
    bcs .stars
    adc distance
    adc #GLYPH_MOON
    rts
.stars:
    jsr random
    cmp #STAR_CHANCE
    bcs .plain
    and #1
    adc #GLYPH_STARS
    rts
.plain:
    lda #0
    rts

; The row at which the town starts in each column.
skyline:
    #d8 24, 24, 19, 19, 19, 21, 21, 16, 16, 16, 20, 22, 22, 18, 18, 15
    #d8 18, 18, 21, 21, 21, 19, 19, 22, 17, 17, 17, 20, 20, 18, 24, 24

; Fills the field with foam from the bottom, a row a frame. Clobbers everything.
flood_field:
    lda #EFFECT_FOAM
    jsr play_effect
    lda #LAST_ROW
    sta row
.row:
    jsr next_frame
    lda #0
    ldy row
    jsr set_cursor
.cell:
    jsr random
    and #3
    tax
    lda foam_colours,x
    sta ink
    jsr random
    and #3
    clc
    adc #GLYPH_FOAM
    jsr put_glyph
    cpy #FIELD_COLUMNS
    bne .cell
    dec row
    bpl .row
    rts

foam_colours: #d8 WHITE, CYAN, WHITE, CYAN

; Uncovers the backdrop from the top, a row a frame. Clobbers everything.
drain_field:
    lda #0
    sta row
.row:
    jsr next_frame
    jsr update_panel
    jsr reveal_row
    inc row
    lda row
    cmp #FIELD_ROWS
    bne .row
    rts

; Copies the backdrop's `row` to both screens. Clobbers A, Y.
reveal_row:
    lda #0
    ldy row
    jsr set_cursor
.cell:
    lda (cursor_backdrop_colour),y
    sta ink
    lda (cursor_backdrop),y
    jsr put_glyph
    cpy #FIELD_COLUMNS
    bne .cell
    rts
