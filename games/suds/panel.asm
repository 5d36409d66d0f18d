; Scores, lives and the clock, and the panel beside the field that shows them.

PANEL_COLUMN = FIELD_COLUMNS + 1
PANEL_WIDTH = 6
BADGE_ROW = 1
ROUND_ROW = 6
TIME_ROW = 9
FIRST_PLAYER_ROW = 13
SECOND_PLAYER_ROW = 18
BEST_ROW = 23
BEST = PLAYERS                      ; its index among the scores
MOST_LIVES = PANEL_WIDTH
LAST_PANEL_LINE = 190
LOW_SECONDS = $10                   ; decimal

; Gives player Y the decimal tens in A, and a life at each 10,000. Clobbers A.
add_score:
    sed
    clc
    adc score_low,y
    sta score_low,y
    bcc .added
    lda score_middle,y
    adc #0
    sta score_middle,y
    lda score_high,y
    adc #0
    sta score_high,y
    cld
    lda score_middle,y
    and #$0f
    bne .added
    jsr award_life
.added:
    cld
    lda in_demo
    bne .done
    lda score_low,y
    cmp score_low + BEST
    lda score_middle,y
    sbc score_middle + BEST
    lda score_high,y
    sbc score_high + BEST
    bcc .done
    lda score_low,y
    sta score_low + BEST
    lda score_middle,y
    sta score_middle + BEST
    lda score_high,y
    sta score_high + BEST
.done:
    rts

; Gives player Y a life, if the panel has room for it. Clobbers A.
award_life:
    lda player_lives,y
    cmp #MOST_LIVES
    bcs .done
    adc #1
    sta player_lives,y
    lda #EFFECT_LIFE
    jmp play_effect
.done:
    rts

; Sets the screen up for play, with an empty field. Clobbers everything.
draw_panel:
    jsr clear_screen
    lda #PLAY_MEMORY
    sta VIC_MEMORY
    lda #PLAY_ORIGIN
    sta sprite_origin
    ldx #0
    lda #WHITE
    ldy #BADGE_ROW
    jsr draw_badge_row
    lda #CYAN
    ldy #BADGE_ROW + 1
    jsr draw_badge_row
    lda #<panel_text
    ldy #>panel_text
    jsr print_texts
    jmp reveal_screen

; Draws row Y of the small logo in colour A, from its cell X, and moves X on.
; Clobbers A, Y.
draw_badge_row:
    jsr start_panel_row
.cell:
    lda badge_cells,x
    jsr put_glyph
    inx
    cpy #PANEL_WIDTH
    bne .cell
    rts

; Puts the cursor at the panel's left edge in row Y, with colour A, and zeroes Y. Clobbers A.
start_panel_row:
    sta ink
    lda #PANEL_COLUMN
    jmp set_cursor

; Redraws one of the panel's eight fields, each in its turn, unless the frame is running out.
; Clobbers A, X, Y.
update_panel:
    lda VIC_RASTER
    cmp #LAST_PANEL_LINE
    bcc .in_time
    cmp #FRAME_LINE
    bcs .in_time
    rts
.in_time:
    lda frame
    and #7
    tax
    cpx #3
    bcc draw_score
    beq draw_round_number
    cpx #6
    bcc .lives
    jmp draw_clock
.lives:
    and #1
    tax
    jmp draw_lives

; Redraws score X: a player's, or the best. Clobbers A, Y.
draw_score:
    lda #WHITE
    ldy score_rows,x
    jsr start_panel_row
    jmp print_score

; Prints score X's six digits at the cursor. Clobbers A, Y.
print_score:
    lda score_high,x
    and #$0f
    jsr put_digit
    lda score_middle,x
    jsr put_digits
    lda score_low,x
    jsr put_digits
    lda #0
    jmp put_digit

; Redraws the round's number, counted up in decimal. Clobbers A, X, Y.
draw_round_number:
    lda #WHITE
    ldy #ROUND_ROW
    jsr start_panel_row
    ldx round
    lda #0
    sed
.count:
    clc
    adc #1
    dex
    bpl .count
    cld
    jmp put_digits

; Redraws the seconds left, which flash near the end. Clobbers A, Y.
draw_clock:
    lda seconds_left
    cmp #LOW_SECONDS
    lda #WHITE
    bcs .draw
    lda second_timer
    cmp #FRAMES_A_SECOND / 2
    lda #YELLOW
    bcs .draw
    lda #RED
.draw:
    ldy #TIME_ROW
    jsr start_panel_row
    lda seconds_left
    jmp put_digits

; Draws a duck for each of player X's lives, or an invitation to join. Clobbers A, X, Y.
draw_lives:
    lda player_colours,x
    ldy score_rows,x
    iny
    jsr start_panel_row
    lda actor_state,x
    ora player_lives,x
    beq .invite
.cell:
    tya
    cmp player_lives,x
    lda #GLYPH_LIFE
    bcc .put
    lda #0
.put:
    jsr put_glyph
    cpy #PANEL_WIDTH
    bne .cell
    rts
.invite:
    ldx invitation,y
    lda character_glyphs - FIRST_CHARACTER,x
    jsr put_glyph
    cpy #PANEL_WIDTH
    bne .invite
    rts

invitation: #d "FIRE! "
score_rows: #d8 FIRST_PLAYER_ROW, SECOND_PLAYER_ROW, BEST_ROW
panel_text:
    text PANEL_COLUMN, ROUND_ROW - 1, CYAN, "ROUND"
    text PANEL_COLUMN, TIME_ROW - 1, CYAN, "TIME"
    text PANEL_COLUMN, FIRST_PLAYER_ROW - 1, YELLOW, "DAB"
    text PANEL_COLUMN, SECOND_PLAYER_ROW - 1, WHITE, "DOT"
    text PANEL_COLUMN, BEST_ROW - 1, PURPLE, "BEST"
    #d8 END_OF_TEXT
