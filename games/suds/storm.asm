; The meteor storm. A type is a row of a table, and a live meteor a record with a copy of its row.

; A record: the type, 0 for a free slot, and then the row.
RECORD_TYPE = 0
RECORD_FIRST_SHAPE = 1
RECORD_LAST_SHAPE = 2
RECORD_PATTERNS = 3
RECORD_DX = 4
RECORD_DY = 5
RECORD_SCORE = 6                    ; decimal tens
RECORD_WIDTH = 7
RECORD_HEIGHT = 8
RECORD_COLOUR = 9

RECORD_SIZE = 10
ROW_SIZE = RECORD_SIZE - 1
RECORDS_SIZE = METEORS * RECORD_SIZE

SMART_BOMB = 3
EXPLOSION = 4
MOST_TYPES = 8

STORM_SECONDS = $20                 ; decimal
STORM_BONUS = $50                   ; decimal tens
EXPLOSION_DROP = 8                  ; from a meteor's middle to its explosion's foot
UPWARD_SPEED = 12
SMART_BOMB_SLACK = 20               ; how far it overshoots before it turns back
BUBBLE_MARGIN = 7                   ; half the size of what `meteor_touches` tests
PLAYER_MARGIN = 4

; Type 1 comes first. Any row with a width falls from the sky, so a new type needs only its row.
meteor_types:
    ;   first shape        last shape             patterns, dx, dy, score, width, height, colour
    #d8 SHAPE_METEOR,      SHAPE_METEOR + 3,      4,        0,  2,  $02,   18,    18,     GREY
    #d8 SHAPE_SMALL_METEOR, SHAPE_SMALL_METEOR,   1,        1,  3,  $03,   12,    10,     YELLOW
    #d8 SHAPE_SMART_BOMB,  SHAPE_SMART_BOMB,      1,        2,  3,  $06,   12,    12,     PURPLE
    #d8 SHAPE_EXPLOSION,   SHAPE_EXPLOSION + 3,   4,        0,  0,  $00,   0,     0,      YELLOW
    pad meteor_types + MOST_TYPES * ROW_SIZE, 0

meteor_intervals: #d8 12, 10, 8, 6, 6, 5, 5, 4      ; calls between meteors, by storm
#assert ROUNDS <= ($ - meteor_intervals) * ROUNDS_A_STORM

; Plays the storm that follows `round`. Sets the carry if the game is over. Clobbers everything.
play_storm:
    lda #1
    sta in_storm
    sta meteor_timer
    lda #STORM_SECONDS
    ldx #STORM_SCENE
    jsr begin_scene
    jsr show_storm
    lda #TUNE_STORM
    jsr play_scene_tune
    lda #<storm_text
    ldy #>storm_text
    jsr flash_banner
.frame:
    jsr next_frame
    jsr storm_frame
    jsr count_second
    jsr is_game_over
    bcs .done
    jsr is_sky_clear
    bcc .frame
    jsr reward_survivors
    clc
.done:
    rts

; One frame of a storm. Meteors and bubbles take turns. Clobbers everything.
storm_frame:
    lda frame
    lsr
    bcs .bubbles_turn
    jsr show_stamps
    jsr run_players
    jsr rain_meteors
    jsr meteor_loop
    jmp .show
.bubbles_turn:
    jsr run_players
    jsr run_upward_bubbles
.show:
    jsr admit_players
    jsr update_panel
    jmp show_storm

; Sets the carry if the time is up and the last meteor has gone. Clobbers A, X, Y.
is_sky_clear:
    lda seconds_left
    ldx #LAST_METEOR
.slot:
    ldy record_offsets,x
    ora meteor_records + RECORD_TYPE,y
    dex
    bpl .slot
    eor #$ff
    cmp #$ff
    rts

; Gives the bonus to each duck that is left. Clobbers everything.
reward_survivors:
    ldy #LAST_PLAYER
.player:
    lda player_lives,y
    beq .next
    lda #STORM_BONUS
    jsr add_score
.next:
    dey
    bpl .player
    lda #TUNE_CLEAN
    sta tune_wanted
    lda #<survived_text
    ldy #>survived_text
    jmp flash_banner

; Frees all ten records. Clobbers A, X.
clear_meteors:
    lda #0
    ldx #RECORDS_SIZE - 1
.byte:
    sta meteor_records,x
    dex
    bpl .byte
    rts

; Now and then starts a meteor of a random type. Clobbers everything.
rain_meteors:
    lda seconds_left
    beq .done
    dec meteor_timer
    bne .done
    jsr storms_so_far
    lda meteor_intervals,y
    sta meteor_timer
.place:
    jsr random
    cmp #LEFT_X
    bcc .place
    cmp #RIGHT_X
    bcs .place
    sta probe_x
    lda #0
    sta probe_y
.type:
    jsr random
    and #MOST_TYPES - 1
    tax
    ldy row_offsets,x
    lda meteor_types + RECORD_WIDTH - 1,y
    beq .type
    inx
    txa
    jmp spawn_meteor
.done:
    rts

; Starts a meteor of type A at `probe_x` and `probe_y`, if a slot is free. Clobbers A, X, Y.
spawn_meteor:
    sta count
    ldx #0
.slot:
    ldy record_offsets,x
    lda meteor_records + RECORD_TYPE,y
    beq .free
    inx
    cpx #METEORS
    bne .slot
    rts
.free:
    lda probe_x
    sta meteor_x,x
    lda probe_y
    sta meteor_y,x
    txa
    pha
    ldx count
    txa
    sta meteor_records + RECORD_TYPE,y
    lda row_offsets - 1,x
    tax
    lda #ROW_SIZE
    sta count
.copy:
    lda meteor_types,x
    sta meteor_records + 1,y
    inx
    iny
    dec count
    bne .copy
    pla
    tax
    ldy record_offsets,x
    lda meteor_records + RECORD_FIRST_SHAPE,y
    sta meteor_shape,x
    jsr random
    asl
    bcs reverse_meteor
    rts

; Negates dx in record Y. Clobbers A.
reverse_meteor:
    lda #0
    sec
    sbc meteor_records + RECORD_DX,y
    sta meteor_records + RECORD_DX,y
    rts

; Steps through the records by ten. Clobbers everything.
meteor_loop:
    ldx #0
    ldy #0
.record:
    stx meteor
    sty meteor_record
    lda meteor_records + RECORD_TYPE,y
    beq .next
    jsr run_meteor
.next:
    ldx meteor
    inx
    lda meteor_record
    clc
    adc #RECORD_SIZE
    tay
    cpy #RECORDS_SIZE
    bne .record
    rts

; One call of the meteor in slot X, whose record is at offset Y. Clobbers everything.
run_meteor:
    jsr animate_meteor
    lda meteor_records + RECORD_WIDTH,y
    beq .done
    lda meteor_records + RECORD_TYPE,y
    cmp #SMART_BOMB
    bne .move
    jsr steer_smart_bomb
.move:
    jsr move_meteor
    lda meteor_y,x
    clc
    adc meteor_records + RECORD_HEIGHT,y
    cmp #FLOOR_Y
    bcc .in_the_air
    lda #EFFECT_THUD
    jmp explode_meteor
.in_the_air:
    jmp meteor_hit_test
.done:
    rts

; Shows meteor X's next pattern on every second call. An explosion ends after its last. Clobbers A.
animate_meteor:
    lda meteor_records + RECORD_PATTERNS,y
    cmp #2
    bcc .done
    lda frame
    and #2
    bne .done
    lda meteor_shape,x
    inc meteor_shape,x
    cmp meteor_records + RECORD_LAST_SHAPE,y
    bne .done
    lda meteor_records + RECORD_FIRST_SHAPE,y
    sta meteor_shape,x
    lda meteor_records + RECORD_TYPE,y
    cmp #EXPLOSION
    bne .done
    lda #0
    sta meteor_records + RECORD_TYPE,y
.done:
    rts

; Turns meteor X back toward a player that it has passed. Clobbers A.
steer_smart_bomb:
    txa
    and #1
    tax
    lda actor_state,x
    bne .aim
    txa
    eor #1
    tax
.aim:
    lda actor_x,x
    ldx meteor
    sec
    sbc meteor_x,x
    bcc .player_on_the_left
    cmp #SMART_BOMB_SLACK
    bcc .done
    lda meteor_records + RECORD_DX,y
    bpl .done
    jmp reverse_meteor
.player_on_the_left:
    cmp #-SMART_BOMB_SLACK
    bcs .done
    lda meteor_records + RECORD_DX,y
    bmi .done
    jmp reverse_meteor
.done:
    rts

; Moves meteor X by record Y's dx and dy, rebounding from the sides. Clobbers A.
move_meteor:
    lda meteor_y,x
    clc
    adc meteor_records + RECORD_DY,y
    sta meteor_y,x
    lda meteor_x,x
    clc
    adc meteor_records + RECORD_DX,y
    cmp #LEFT_X
    bcc .rebound
    cmp #RIGHT_X
    bcs .rebound
    sta meteor_x,x
    rts
.rebound:
    jmp reverse_meteor

; Tests the meteor being run against each player's bubble, and each player. Clobbers everything.
meteor_hit_test:
    ldx #LAST_PLAYER
.player:
    stx actor
    lda bubble_state,x
    beq .duck
    lda #BUBBLE_MARGIN
    jsr probe_from_bubble
    jsr meteor_touches
    bcs .shot_down
.duck:
    ldx actor
    lda actor_state,x
    cmp #ACTIVE
    bne .next
    lda #PLAYER_MARGIN
    jsr probe_from_actor
    jsr meteor_touches
    bcs .struck
.next:
    ldx actor
    dex
    bpl .player
    rts
.shot_down:
    lda meteor_records + RECORD_SCORE,y
    ldy actor
    jsr add_score
    lda #NO_BUBBLE
    sta bubble_state,y
    beq .explode
.struck:
    ldy actor
    jsr hurt_player
.explode:
    lda #EFFECT_BLAST
    jmp explode_meteor

; The storm's one collision routine. Sets the carry if the meteor being run overlaps the player or
; bubble at `probe_x` and `probe_y`, of which `reach` is half the size. Leaves the meteor's slot in
; X and its record in Y. Clobbers A.
meteor_touches:
    ldx meteor
    ldy meteor_record
    lda probe_y
    sec
    sbc #BUBBLE_RADIUS              ; the middle of either
    clc
    adc reach
    sec
    sbc meteor_y,x
    bcc .done
    sta distance                    ; from the meteor's top to the other's bottom
    lda reach
    asl
    adc meteor_records + RECORD_HEIGHT,y
    cmp distance
    bcc .done
    lda probe_x
    sbc meteor_x,x
    bcs .beyond
    eor #$ff
    adc #1
.beyond:
    sta distance
    lda meteor_records + RECORD_WIDTH,y
    lsr
    clc
    adc reach
    cmp distance
.done:
    rts

; Frees the slot being run and starts an explosion there, with sound A. Clobbers everything.
explode_meteor:
    jsr play_effect
    ldx meteor
    ldy meteor_record
    lda #0
    sta meteor_records + RECORD_TYPE,y
    lda meteor_x,x
    sta probe_x
    lda meteor_records + RECORD_HEIGHT,y
    lsr
    adc meteor_y,x
    adc #EXPLOSION_DROP
    sta probe_y
    lda #EXPLOSION
    jmp spawn_meteor

; Blows player X's one bubble, in the slot of the same number. Clobbers A, Y.
blow_upward:
    lda bubble_state,x
    bne .done
    txa
    tay
    jmp launch_bubble
.done:
    rts

; Moves and draws the players' bubbles. Clobbers everything.
run_upward_bubbles:
    ldx #LAST_PLAYER
.bubble:
    stx bubble
    lda bubble_state,x
    beq .next
    lda #DRIFTING                   ; drawn full size
    sta bubble_state,x
    lda bubble_y,x
    sec
    sbc #UPWARD_SPEED
    sta bubble_y,x
    cmp #TOP_Y
    bcs .draw
    lda #NO_BUBBLE
    sta bubble_state,x
.draw:
    jsr draw_bubble
.next:
    ldx bubble
    dex
    bpl .bubble
    rts

; Gives the players and the meteors their sprites. Clobbers everything.
show_storm:
    jsr show_players
    ldx #PLAYERS
.slot:
    ldy record_offsets - PLAYERS,x
    lda meteor_records + RECORD_TYPE,y
    beq .dress
    lda meteor_records + RECORD_COLOUR,y
    sta sprite_colour,x
    lda meteor_x - PLAYERS,x
    sta probe_x
    lda meteor_y - PLAYERS,x
    clc
    adc meteor_records + RECORD_HEIGHT,y
    jsr glide_sprite
    lda meteor_shape - PLAYERS,x
.dress:
    sta sprite_shape,x
    inx
    cpx #SPRITES
    bne .slot
    jmp list_sprites

record_offsets: #d low_bytes(0, RECORD_SIZE), (8 * RECORD_SIZE)`8, (9 * RECORD_SIZE)`8
row_offsets: #d low_bytes(0, ROW_SIZE)

storm_text:
    centred FIELD_MIDDLE, BANNER_HEADLINE, YELLOW, "METEOR STORM!"
    centred FIELD_MIDDLE, BANNER_SUBTITLE, WHITE, "FIRE BLOWS UPWARD"
    #d8 END_OF_TEXT
survived_text:
    centred FIELD_MIDDLE, BANNER_HEADLINE, YELLOW, "ALL CLEAR"
    centred FIELD_MIDDLE, BANNER_SUBTITLE, WHITE, "BONUS 500"
    #d8 END_OF_TEXT
