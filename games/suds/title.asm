; The title screen and the ending.

TITLE_TIME = 150                    ; in fours of frames
ENDING_PATIENCE = 50                ; fours of frames before fire is heeded
LOGO_COLUMN = (SCREEN_COLUMNS - LOGO_COLUMNS) / 2
LOGO_ROW = 0
SCREEN_MIDDLE = SCREEN_COLUMNS / 2

; Shows the cast and the controls. Sets the carry if fire was pressed, and clears it if time ran
; out. Clobbers everything.
title_screen:
    lda #<title_text
    ldy #>title_text
    jsr draw_logo_page
    lda #TUNE_TITLE
    sta tune_wanted
    lda #TITLE_TIME
    sta scene_timer
.frame:
    jsr next_frame
    jsr random                      ; so that no two games are alike
    jsr is_fire_pressed
    bcs .done
    lda #0
    jsr parade_cast
    jsr blink_prompt
    lda frame
    and #3
    bne .frame
    dec scene_timer
    bne .frame
    clc
.done:
    rts

; Shows the cast in bubbles for good, until fire is pressed. Clobbers everything.
ending_screen:
    lda #<ending_text
    ldy #>ending_text
    jsr draw_logo_page
    lda #TUNE_SPOTLESS
    sta tune_wanted
    lda #ENDING_PATIENCE
    sta scene_timer
.frame:
    jsr next_frame
    lda #POSE_TRAPPED
    jsr parade_cast
    lda scene_timer
    beq .listen
    lda frame
    and #3
    bne .frame
    dec scene_timer
    jmp .frame
.listen:
    jsr blink_prompt
    jsr is_fire_pressed
    bcc .frame
    rts

; Draws the logo, the scores and the text at A, Y on a fresh screen. Clobbers everything.
draw_logo_page:
    pha
    tya
    pha
    jsr clear_screen
    lda #TITLE_MEMORY
    sta VIC_MEMORY
    lda #TITLE_ORIGIN
    sta sprite_origin
    lda #LIGHT_BLUE
    sta VIC_SHARED_1
    lda #CYAN
    sta VIC_SHARED_2
    jsr draw_logo
    pla
    tay
    pla
    jsr print_texts
    lda #<scores_text
    ldy #>scores_text
    jsr print_texts
    lda #WHITE
    sta ink
    ldx #PLAYERS
.score:
    lda title_score_columns,x
    ldy #LAST_ROW
    jsr set_cursor
    jsr print_score
    dex
    bpl .score
    jmp reveal_screen

; Draws the big logo. Clobbers everything.
draw_logo:
    lda #WHITE | MULTICOLOUR_CELL
    sta ink
    lda #LOGO_ROW
    sta row
    ldx #0
.row:
    lda #LOGO_COLUMN
    ldy row
    jsr set_cursor
.cell:
    lda logo_cells,x
    jsr put_glyph
    inx
    cpy #LOGO_COLUMNS
    bne .cell
    inc row
    cpx #LOGO_COLUMNS * LOGO_ROWS
    bne .row
    rts

; Shows both ducks, and all eight kinds in pose A, bobbing. Clobbers everything.
parade_cast:
    sta count
    ldx #PLAYERS + KINDS - 1
.member:
    lda cast_x,x
    sta sprite_x,x
    txa
    asl
    asl
    adc frame
    lsr
    lsr
    and #7
    tay
    lda bobbing,y
    clc
    adc cast_y,x
    sta sprite_y,x
    tya
    lsr
    and #1
    cpx #PLAYERS
    bcc .duck
    ora count
    clc
    adc kind_shapes - PLAYERS,x
    ldy kind_colours - PLAYERS,x
    jmp .dress
.duck:
    adc cast_duck_shapes,x
    ldy player_colours,x
.dress:
    sta sprite_shape,x
    tya
    sta sprite_colour,x
    dex
    bpl .member
    jmp list_sprites

; Prints PRESS FIRE in this frame's colour. Clobbers everything.
blink_prompt:
    lda frame
    lsr
    lsr
    and #7
    tax
    lda prompt_colours,x
    sta prompt_text + TEXT_INK
    lda #<prompt_text
    ldy #>prompt_text
    jmp print_texts

prompt_colours: #d8 WHITE, WHITE, WHITE, YELLOW, CYAN, PURPLE, CYAN, YELLOW
bobbing: #d8 0, 0, 1, 2, 2, 2, 1, 0
cast_x: #d8 0, 255, 20, 88, 164, 232, 16, 92, 160, 232
cast_y: #d8 46, 46, 92, 92, 92, 92, 132, 132, 132, 132
cast_duck_shapes: #d8 SHAPE_DUCK + POSE_WALK, SHAPE_DUCK + DUCK_POSES + POSE_WALK
title_score_columns: #d8 6, 33, 20

title_text:
    centred 6, 12, GREEN, "GRIME"
    centred 15, 12, CYAN, "SPRITZ"
    centred 24, 12, GREEN, "CROAK"
    centred 33, 12, WHITE, "MOTH"
    centred 6, 17, YELLOW, "BUZZ"
    centred 15, 17, PURPLE, "SOCKO"
    centred 24, 17, CYAN, "NIPPER"
    centred 33, 17, WHITE, "DRIP"
    centred 4, 7, YELLOW, "PORT 2"
    centred 36, 7, WHITE, "PORT 1"
    centred SCREEN_MIDDLE, 20, CYAN, "UP JUMPS  DOWN DROPS  FIRE BLOWS"
    #d8 END_OF_TEXT
ending_text:
    centred SCREEN_MIDDLE, 18, YELLOW, "SPOTLESS!"
    centred SCREEN_MIDDLE, 20, CYAN, "NO MORE GRIME, AND THE BATH IS WARM."
    #d8 END_OF_TEXT
scores_text:
    text 2, FIELD_ROWS - 1, YELLOW, "DAB"
    text 15, FIELD_ROWS - 1, PURPLE, "BEST"
    text 29, FIELD_ROWS - 1, WHITE, "DOT"
    #d8 END_OF_TEXT
prompt_text:
    centred SCREEN_MIDDLE, 22, WHITE, "PRESS FIRE"
    #d8 END_OF_TEXT
