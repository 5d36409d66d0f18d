; Start-up, and the order of things: title, demo, rounds, storms, the end.

ROUNDS_A_STORM = 4
DEMO_TIME = 220                     ; in fours of frames
DEMO_ROUND_STEP = 5
LOOT_FRAMES = 250                   ; after the last enemy is burst
LAST_FRAMES = 40                    ; after the last loot is taken
BANNER_FRAMES = 60
OFFER_FRAMES = 250

; Takes over the machine. Never returns.
start:
    sei
    cld
    ldx #$ff
    txs
    lda #NO_CIA_INTERRUPTS
    sta CIA1_INTERRUPTS
    sta CIA2_INTERRUPTS
    lda CIA1_INTERRUPTS
    lda CIA2_INTERRUPTS
    lda #RAM_AND_IO
    sta CPU_PORT
    jsr clear_variables
    inc random_state
    jsr set_up_controls
    jsr set_up_video
    jsr set_up_sound
    cli
.attract:
    jsr title_screen
    bcs .play
    jsr play_demo
    jsr is_fire_pressed
    bcc .attract
.play:
    jsr play_game
    jmp .attract

; Zeroes the variables below the program. Clobbers A, X.
clear_variables:
    lda #0
    ldx #actor
.zero_page:
    sta 0,x
    inx
    bne .zero_page
.pages:
    sta $0200,x
    sta $0300,x
    sta $0400,x
    sta $0500,x
    sta VARIABLES_END - $100,x
    inx
    bne .pages
    rts

; Plays from `first_round` until the players win or give up. Clobbers everything.
play_game:
    jsr dismiss_players
    jsr admit_players
    lda first_round
    sta round
    jsr draw_panel
.next_round:
    jsr play_round
    bcs .over
    jsr is_storm_due
    bcc .advance
    jsr play_storm
    bcs .over
.advance:
    inc round
    lda round
    cmp #ROUNDS
    bne .next_round
    jmp ending_screen
.over:
    rts

; Lets the autopilot play part of a round or a storm, a different one each time. Clobbers everything.
play_demo:
    jsr dismiss_players
    ldx #0
    jsr admit_player
    inx
    jsr admit_player
    lda demo_round
    sta round
    clc
    adc #DEMO_ROUND_STEP
    cmp #ROUNDS
    bcc .in_range
    sbc #ROUNDS
.in_range:
    sta demo_round
    jsr draw_panel
    lda #<demo_text
    ldy #>demo_text
    jsr print_texts
    lda #DEMO_TIME
    sta demo_timer
    jsr engage_autopilot
    jsr is_storm_due
    bcs .storm
    jsr play_round
    jmp release_autopilot
.storm:
    jsr play_storm
    jmp release_autopilot

; Puts in Y how many storms came before this round. Clobbers A.
storms_so_far:
    lda round
    lsr
    lsr
    tay
    rts
#assert ROUNDS_A_STORM == 4

; Sets the carry if a storm follows this round. Clobbers A.
is_storm_due:
    lda round
    and #ROUNDS_A_STORM - 1
    cmp #ROUNDS_A_STORM - 1
    rts

; Plays `round`. Sets the carry if the game is over. Clobbers everything.
play_round:
    jsr begin_round
.frame:
    jsr next_frame
    jsr round_frame
    jsr count_second
    bcc .in_time
    jsr hurry_up
.in_time:
    jsr is_game_over
    bcs .done
    jsr is_round_won
    bcc .frame
    clc
.done:
    rts

; Sets the scene and announces it. Clobbers everything.
begin_round:
    lda #0
    sta in_storm
    lda #1
    sta treat_due
    jsr storms_so_far
    lda round_seconds,y
    ldx round
    jsr begin_scene
    jsr spawn_enemies
    lda round
    and #ROUNDS_A_STORM
    beq .first_tune
    lda #TUNE_RINSE - TUNE_WASH
.first_tune:
    clc
    adc #TUNE_WASH
    jsr play_scene_tune
    jsr show_actors
    lda round
    asl
    tax
    lda round_titles,x
    ldy round_titles + 1,x
    jmp flash_banner

; Washes the old scene away and shows scene X, with A seconds on the clock and only the players in
; it. Clobbers everything.
begin_scene:
    sta seconds_left
    txa
    pha
    lda #FRAMES_A_SECOND
    sta second_timer
    lda #0
    sta clear_timer
    sta chain
    jsr clear_enemies
    jsr clear_shots
    jsr clear_bubbles
    jsr clear_meteors
    jsr hide_sprites
    jsr flood_field
    pla
    jsr build_scene
    jsr forget_stamps
    jsr drain_field
    jmp place_players

; One frame of a round. Enemies and bubbles take turns, which evens out the work.
; Clobbers everything.
round_frame:
    lda frame
    lsr
    bcs .bubbles_turn
    jsr show_stamps
    jsr run_players
    jsr actor_loop
    jmp .show
.bubbles_turn:
    jsr run_players
    jsr run_shots
    jsr run_bubbles
.show:
    jsr admit_players
    jsr update_panel
    jmp show_actors

; Runs the clock for a frame. Sets the carry as it reaches zero. Clobbers A.
count_second:
    lda clear_timer
    bne .not_now
    lda seconds_left
    beq .not_now
    dec second_timer
    bne .not_now
    sed
    sec
    sbc #1
    cld
    sta seconds_left
    lda #FRAMES_A_SECOND
    sta second_timer
    lda seconds_left
    bne .not_now
    sec
    rts
.not_now:
    clc
    rts

; Warns that the time is up, and turns the enemies angry. Clobbers everything.
hurry_up:
    lda #TUNE_ALARM
    sta tune_wanted
    lda #<hurry_text
    ldy #>hurry_text
    jsr flash_banner
    lda #TUNE_SPIN
    jsr play_scene_tune
    jmp make_angry

; Starts tune A, which also comes back after GAME OVER. Clobbers nothing.
play_scene_tune:
    sta scene_tune
    sta tune_wanted
    rts

; Sets the carry once no enemy is left and the loot has had its time. Clobbers A, X, Y.
is_round_won:
    ldy #0
    ldx #LAST_ACTOR
.enemy:
    lda actor_state,x
    beq .next
    cmp #TUMBLING
    bcc .done
    iny
.next:
    dex
    cpx #FIRST_ENEMY
    bcs .enemy
    lda clear_timer
    bne .counting
    lda #TUNE_CLEAN
    sta tune_wanted
.counting:
    inc clear_timer
    tya
    bne .loot_left
    lda #LOOT_FRAMES - LAST_FRAMES
    cmp clear_timer
    bcc .loot_left
    sta clear_timer
.loot_left:
    lda clear_timer
    cmp #LOOT_FRAMES
.done:
    rts

; Sets the carry if nobody is left and nobody wants to go on, or if the demo should stop.
; Clobbers everything.
is_game_over:
    lda in_demo
    bne is_demo_over
    lda actor_state
    ora actor_state + 1
    beq offer_another_go
    clc
    rts

; Sets the carry if the demo has run its time or fire was pressed. Clobbers A.
is_demo_over:
    lda frame
    and #3
    bne .listen
    dec demo_timer
    bne .listen
    sec
    rts
.listen:
    jmp is_fire_pressed

; Shows GAME OVER. Clears the carry if a player pressed fire to go on. Clobbers everything.
offer_another_go:
    lda #TUNE_DRAINED
    sta tune_wanted
    lda #<game_over_text
    ldy #>game_over_text
    jsr show_banner
    lda #BANNER_FRAMES
    jsr pause
    lda #OFFER_FRAMES
    jsr wait_for_fire
    bcc .declined
    jsr admit_players
    jsr hide_banner
    lda scene_tune
    sta tune_wanted
    clc
    rts
.declined:
    sec
    rts

; Lets A frames pass. Clobbers everything.
pause:
    sta scene_timer
.frame:
    jsr next_frame
    jsr update_panel
    dec scene_timer
    bne .frame
    rts

; Waits at most A frames. Sets the carry if fire was pressed. Clobbers everything.
wait_for_fire:
    sta scene_timer
.frame:
    jsr next_frame
    jsr is_fire_pressed
    bcs .done
    dec scene_timer
    bne .frame
.done:
    rts

; Waits for the beam to leave the picture, then reads the sticks. Clobbers A, X, Y.
next_frame:
    lda ticks
    cmp last_tick
    beq .wait
    inc late_frames
.wait:
    cmp ticks
    beq .wait
    lda ticks
    sta last_tick
    inc frame
    jmp read_controls

; Puts in A the next byte of a 16-bit xorshift sequence (shifts 7, 9, 8). Clobbers nothing else.
random:
    lda random_state + 1
    lsr
    lda random_state
    ror
    eor random_state + 1
    sta random_state + 1
    ror
    eor random_state
    sta random_state
    eor random_state + 1
    sta random_state + 1
    rts

round_seconds: #d8 $45, $40, $35, $30, $30, $25, $25, $20     ; decimal, by storms so far
#assert ROUNDS <= ($ - round_seconds) * ROUNDS_A_STORM

demo_text:
    text PANEL_COLUMN + 1, BADGE_ROW + 2, YELLOW, "DEMO"
    #d8 END_OF_TEXT
hurry_text:
    centred FIELD_MIDDLE, BANNER_HEADLINE, YELLOW, "HURRY UP!"
    centred FIELD_MIDDLE, BANNER_SUBTITLE, WHITE, "THEY ARE ANGRY"
    #d8 END_OF_TEXT
game_over_text:
    centred FIELD_MIDDLE, BANNER_HEADLINE, YELLOW, "GAME OVER"
    centred FIELD_MIDDLE, BANNER_SUBTITLE, WHITE, "FIRE TO GO ON"
    #d8 END_OF_TEXT
