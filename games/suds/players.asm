; The two ducks. They run on every frame.

STARTING_LIVES = 4
SHIELD_FRAMES = 150
DYING_FRAMES = 80
BLOW_FRAMES = 18                    ; between bubbles
BEAK_SHUT_FRAMES = 10               ; the last of `BLOW_FRAMES`
JUMP_FRAMES = 20

; An offset among the duck's shapes, which come again facing left.
POSE_STAND = 0
POSE_WALK = 1
POSE_JUMP = 3
POSE_FALL = 4
POSE_BLOW = 5
POSE_BLOW_UP = 6
DUCK_POSES = 7

; Takes both ducks out of the game. Clobbers A.
dismiss_players:
    lda #ABSENT
    sta actor_state
    sta actor_state + 1
    sta player_lives
    sta player_lives + 1
    rts

; Brings in each absent player who has just pressed fire. Clobbers A, X.
admit_players:
    ldx #LAST_PLAYER
.player:
    lda actor_state,x
    bne .next
    lda fire_pressed,x
    beq .next
    jsr admit_player
.next:
    dex
    bpl .player
    rts

; Starts player X afresh. Clobbers A.
admit_player:
    lda #STARTING_LIVES
    sta player_lives,x
    lda #0
    sta score_low,x
    sta score_middle,x
    sta score_high,x
    sta player_treats,x
    jmp revive_player

; Puts the players who are in the game at their starting places. Clobbers A, X.
place_players:
    ldx #LAST_PLAYER
.player:
    lda #ABSENT
    sta actor_state,x
    lda player_lives,x
    beq .next
    jsr revive_player
    lda #0
    sta player_shield,x
.next:
    dex
    bpl .player
    rts

; Puts player X at its starting place, shielded. Clobbers A.
revive_player:
    lda #ACTIVE
    sta actor_state,x
    lda player_starts,x
    sta actor_x,x
    lda #FLOOR_Y
    sta actor_y,x
    txa
    sta actor_heading,x
    lda player_first_shapes,x
    sta actor_shape,x
    lda player_colours,x
    sta actor_colour,x
    lda #SHIELD_FRAMES
    sta player_shield,x
    lda #0
    sta actor_rise,x
    sta actor_reload,x
    sta player_fall,x
    rts

; Gives each duck its frame. Clobbers everything.
run_players:
    ldx #LAST_PLAYER
.player:
    stx actor
    jsr run_player
    ldx actor
    dex
    bpl .player
    rts

; One frame of player X. Clobbers everything.
run_player:
    lda actor_state,x
    cmp #ACTIVE
    beq .alive
    cmp #DYING
    bne .absent
    jmp dying_player
.absent:
    rts
.alive:
    jsr walk_player
    jsr jump_player
    jsr blow_if_asked
    jmp dress_player

; Moves player X a pixel and a half a frame, or two with boots. Clobbers A, Y.
walk_player:
    lda player_stick,x
    and #JOY_SIDEWAYS
    beq .done
    and #JOY_LEFT
    lsr
    lsr
    sta actor_heading,x
    lda player_treats,x
    and #BOOTS
    bne .step                       ; the bit is also the speed
    lda frame
    and #1
    clc
    adc #1
.step:
    jmp step_forward
.done:
    rts

; Lets player X rise, fall, or leave the ground if asked to. Clobbers A, Y.
jump_player:
    ldy actor_rise,x
    beq .not_rising
    dec actor_rise,x
    lda player_ascent - 1,y
    jmp rise_by
.not_rising:
    jsr is_standing
    bcs .standing
    ldy player_fall,x
    cpy #player_descent.end - player_descent
    beq .fall
    inc player_fall,x
    iny
.fall:
    lda player_descent - 1,y
    jmp fall_by
.standing:
    lda #0
    sta player_fall,x
    lda player_stick,x
    lsr                             ; JOY_UP
    bcc .not_up
    lda #EFFECT_JUMP
    jsr play_effect
    lda #JUMP_FRAMES
    sta actor_rise,x
    rts
.not_up:
    lsr                             ; JOY_DOWN
    bcc .done
    lda actor_x,x
    ldy actor_y,x
    jsr cell_at
    and #CELL_LEDGE
    beq .done
    inc actor_y,x
.done:
    rts

; Blows if player X holds fire and has its breath back. Clobbers A, Y.
blow_if_asked:
    lda actor_reload,x
    beq .ready
    dec actor_reload,x
    beq .done
    lda player_treats,x
    and #FIZZ
    beq .done
    dec actor_reload,x
.done:
    rts
.ready:
    lda player_stick,x
    and #JOY_FIRE
    beq .done
    lda in_storm
    bne .upward
    jmp blow_bubble
.upward:
    jmp blow_upward

; Chooses player X's shape and colour, and wears its shield down. Clobbers A, Y.
dress_player:
    jsr choose_pose
    ldy actor_heading,x
    clc
    adc player_first_shapes,y
    sta actor_shape,x
    ldy player_colours,x
    lda player_shield,x
    beq .colour
    dec player_shield,x
    and #4
    beq .colour
    ldy #LIGHT_BLUE
.colour:
    sty actor_colour,x
    rts

; Puts player X's pose in A.
choose_pose:
    lda actor_reload,x
    cmp #BEAK_SHUT_FRAMES
    bcc .beak_shut
    lda #POSE_BLOW
    clc
    adc in_storm
    rts
.beak_shut:
    lda actor_rise,x
    beq .not_rising
    lda #POSE_JUMP
    rts
.not_rising:
    lda player_fall,x
    beq .on_the_ground
    lda #POSE_FALL
    rts
.on_the_ground:
    lda player_stick,x
    and #JOY_SIDEWAYS
    beq .done                       ; POSE_STAND
    lda frame
    lsr
    lsr
    lsr
    lda #POSE_WALK
    adc #0
.done:
    rts

; Takes a life from living player Y, unless it is shielded. Clobbers A.
hurt_player:
    lda player_shield,y
    bne .done
    lda #DYING
    sta actor_state,y
    lda #DYING_FRAMES
    sta actor_timer,y
    lda player_lives,y
    sec
    sbc #1
    sta player_lives,y
    lda #0
    sta player_treats,y
    lda #EFFECT_OUCH
    jmp play_effect
.done:
    rts

; Player X reels, floats up, and returns if it has a life left. Clobbers A.
dying_player:
    dec actor_timer,x
    beq .gone
    lda actor_timer,x
    lsr
    lsr
    and #3
    clc
    adc #SHAPE_DAZED_DUCK
    sta actor_shape,x
    lda actor_timer,x
    cmp #DYING_FRAMES / 2
    bcs .done
    lda #1
    jmp rise_by
.gone:
    lda #ABSENT
    sta actor_state,x
    lda player_lives,x
    beq .done
    jmp revive_player
.done:
    rts

player_starts: #d8 32, 224
player_colours: #d8 YELLOW, WHITE
player_first_shapes: #d8 SHAPE_DUCK, SHAPE_DUCK + DUCK_POSES    ; by heading

; Pixels a frame, last frame first: 38 in all, enough for a ledge four rows up.
player_ascent: #d8 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4
player_descent:
    #d8 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3
.end:
