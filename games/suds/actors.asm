; An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

KINDS = 8
KIND_BITS = $07                     ; of a list entry's first byte; the rest is the column
HEADING_LEFT_BIT = $01              ; of its second; the top five bits are the row
HEADING_UP_BIT = $02
ENTRY_SIZE = 3

; The shapes that xtask makes of each creature in art/sprites.txt, two of each.
POSE_TRAPPED = 4
POSE_UPSIDE_DOWN = 6

TRAPPED_CALLS = 250                 ; in the first round, and four fewer in each after it
STRUGGLE_CALLS = 50                 ; it flashes for these before it breaks out
RAFT_Y = 44                         ; where trapped enemies gather
BURST_REACH = 15
CHAIN_REACH = 24
CHAIN_CALLS = 20
TUMBLE_SPEED = 3
LOOT_CALLS = 220
LOOT_REACH = 14
POINTS_CALLS = 20
LONGEST_CHAIN = 6

; Removes every enemy. Clobbers A, X.
clear_enemies:
    lda #ABSENT
    ldx #ACTORS - 1
.enemy:
    sta actor_state,x
    dex
    cpx #FIRST_ENEMY
    bcs .enemy
    rts

; Reads the round's list, three bytes an enemy. Clobbers everything.
spawn_enemies:
    lda round
    asl
    tax
    lda round_list_addresses,x
    sta source
    lda round_list_addresses + 1,x
    sta source + 1
    ldy #0
    ldx #FIRST_ENEMY
.entry:
    lda (source),y
    beq .done
    sty count
    jsr spawn_enemy
    lda count
    clc
    adc #ENTRY_SIZE
    tay
    inx
    cpx #ACTORS
    bne .entry
.done:
    rts

; Makes an enemy from its three bytes. Takes X: an actor, (source),Y: a list entry. Clobbers A, Y.
spawn_enemy:
    lda (source),y
    and #KIND_BITS
    sta actor_kind,x
    lda (source),y
    and #!KIND_BITS
    sta actor_x,x
    iny
    lda (source),y
    and #!7
    sta actor_y,x
    lda (source),y
    and #HEADING_LEFT_BIT
    sta actor_heading,x
    lda (source),y
    and #HEADING_UP_BIT
    lsr
    sta actor_soaring,x
    iny
    lda (source),y
    sta actor_timer,x
    txa
    and #1
    sta actor_target,x
    lda #WAITING
    sta actor_state,x
    lda #0
    sta actor_angry,x
    sta actor_climbing,x
    sta actor_reload,x
    jsr stop_moving
    jsr reload_chase_timer
    jmp dress_enemy

; Ends a jump or a shot in preparation. Takes X: an enemy. Clobbers A.
stop_moving:
    lda #0
    sta actor_rise,x
    sta actor_leaping,x
    sta actor_windup,x
    rts

; One pass: runs each enemy in the way that its state asks. Clobbers everything.
actor_loop:
    lda chain_timer
    beq .chain_over
    dec chain_timer
    jmp .run
.chain_over:
    sta chain
.run:
    ldx #FIRST_ENEMY
.enemy:
    stx actor
    lda actor_state,x
    beq .next
    asl
    tay
    lda state_routines - 2,y
    sta .call + 1
    lda state_routines - 1,y
    sta .call + 2
.call:
    jsr waiting_enemy               ; patched above
.next:
    ldx actor
    inx
    cpx #ACTORS
    bne .enemy
    rts

state_routines:
    word waiting_enemy, hunting_enemy, trapped_enemy, tumbling_enemy, lying_loot, rising_points

; Counts down the wait before an enemy starts. Takes X: the enemy. Clobbers A.
waiting_enemy:
    lda actor_timer,x
    beq .start
    dec actor_timer,x
    rts
.start:
    lda #ACTIVE
    sta actor_state,x
    rts

; Gives an enemy its call, and an angry one another on every second pass.
; Takes X: the enemy. Clobbers everything.
hunting_enemy:
    jsr call_kind
    ldx actor
    lda actor_angry,x
    beq .touch
    txa                             ; odd and even actors take turns, to even out the work
    asl
    eor frame
    and #2
    beq .touch
    jsr call_kind
    ldx actor
.touch:
    jmp player_hit_test

; One call: runs the routine of an enemy's kind. Takes X: the enemy. Clobbers everything.
call_kind:
    jsr dress_enemy
    lda actor_kind,x
    asl
    tay
    lda kind_routines,y
    sta jump_vector
    lda kind_routines + 1,y
    sta jump_vector + 1
    jmp (jump_vector)

; Hurts a player that an enemy touches. Takes X: the enemy. Clobbers A, Y.
player_hit_test:
    lda #DEATH_REACH
    jsr probe_from_actor
    jsr find_player_near
    bcc .done
    jmp hurt_player
.done:
    rts

; Chooses a shape and a colour. Takes X: an enemy. Clobbers A, Y.
dress_enemy:
    lda actor_heading,x
    asl
    jsr animate_enemy
    lda actor_angry,x
    beq .done
    lda frame
    and #4
    beq .flush
    lda #PINK - RED
.flush:
    clc
    adc #RED
    sta actor_colour,x
.done:
    rts

; Alternates two shapes, in the kind's colour. Takes X: an enemy, A: the first one's pose.
; Clobbers A, Y.
animate_enemy:
    ldy actor_kind,x
    clc
    adc kind_shapes,y
    sta actor_shape,x
    lda kind_colours,y
    sta actor_colour,x
    lda frame
    and kind_beats,y
    beq .done
    inc actor_shape,x
.done:
    rts

; Turns every enemy angry. Clobbers A, X.
make_angry:
    lda #1
    ldx #ACTORS - 1
.enemy:
    sta actor_angry,x
    dex
    cpx #FIRST_ENEMY
    bcs .enemy
    rts

; Puts an enemy in a bubble. Takes X: the enemy. Clobbers A, Y.
trap_enemy:
    lda #TRAPPED
    sta actor_state,x
    lda round
    asl
    asl
    eor #$ff
    sec
    adc #TRAPPED_CALLS
    sta actor_timer,x
    jsr stop_moving
    lda #POSE_TRAPPED
    jsr animate_enemy
    lda #EFFECT_CATCH
    jmp play_effect

; Floats, until a player bursts it or it breaks out. Takes X: an enemy. Clobbers everything.
trapped_enemy:
    jsr float_to_raft
    lda #POSE_TRAPPED
    jsr animate_enemy
    lda #BURST_REACH
    jsr probe_from_actor
    jsr find_player_near
    bcc .untouched
    sty burster
    jmp burst_enemy
.untouched:
    dec actor_timer,x
    beq break_out
    lda actor_timer,x
    cmp #STRUGGLE_CALLS
    bcs .done
    and #2
    beq .done
    lda #RED
    sta actor_colour,x
.done:
    rts

; Frees an enemy from its bubble, angry. Takes X: a trapped enemy. Clobbers A, Y.
break_out:
    lda #ACTIVE
    sta actor_state,x
    lda #1
    sta actor_angry,x
    jsr dress_enemy
    lda #EFFECT_ESCAPE
    jmp play_effect

; Moves a pixel up or, once high enough, along to its place in the raft.
; Takes X: a trapped enemy. Clobbers A.
float_to_raft:
    lda actor_y,x
    cmp #RAFT_Y
    beq .along
    bcc .sink
    dec actor_y,x
    rts
.sink:
    inc actor_y,x
.along:
    lda actor_x,x
    cmp raft_places - FIRST_ENEMY,x
    beq .done
    bcc .right
    dec actor_x,x
.done:
    rts
.right:
    inc actor_x,x
    rts

; Bursts a trapped enemy, and then those next to it. Each is worth more than the one before.
; Takes X: the enemy, burster. Clobbers A, Y.
burst_enemy:
    lda #TUMBLING
    sta actor_state,x
    lda #ASCENT_STEPS
    sta actor_rise,x
    sta actor_leaping,x
    ldy burster
    lda actor_heading,y
    sta actor_heading,x
    lda #CHAIN_CALLS
    sta chain_timer
    ldy chain
    sty actor_loot,x
    cpy #LONGEST_CHAIN - 1
    bcs .score
    inc chain
.score:
    lda loot_values,y
    ldy burster
    jsr add_score
    jsr leave_treat_if_due
    lda #EFFECT_BURST
    jsr play_effect
    ldy #ACTORS - 1
.neighbour:
    lda actor_state,y
    cmp #TRAPPED
    bne .next
    lda #CHAIN_REACH
    jsr probe_from_actor
    jsr is_near
    bcc .next
    txa
    pha
    tya
    tax
    jsr burst_enemy
    txa
    tay
    pla
    tax
.next:
    dey
    cpy #FIRST_ENEMY
    bcs .neighbour
    rts

; Flies in an arc and lands as loot. Takes X: a burst enemy. Clobbers A, Y.
tumbling_enemy:
    lda #POSE_UPSIDE_DOWN
    jsr animate_enemy
    lda #TUMBLE_SPEED
    sta speed
    jsr move_through_air
    bcs .done
    lda #LOOT
    sta actor_state,x
    lda #LOOT_CALLS
    sta actor_timer,x
    ldy actor_loot,x
    lda loot_colours,y
    sta actor_colour,x
    tya
    adc #SHAPE_LOOT
    sta actor_shape,x
.done:
    rts

; Waits to be collected. Takes X: an actor. Clobbers A, Y.
lying_loot:
    lda #LOOT_REACH
    jsr probe_from_actor
    jsr find_player_near
    bcc fade_away
    lda player_colours,y
    sta actor_colour,x
    sty burster
    ldy actor_loot,x
    tya
    clc
    adc #SHAPE_POINTS
    sta actor_shape,x
    lda loot_values,y
    ldy burster
    jsr add_score
    lda #POINTS
    sta actor_state,x
    lda #POINTS_CALLS
    sta actor_timer,x
    lda #EFFECT_LOOT
    jsr play_effect
    lda actor_loot,x
    cmp #FIRST_TREAT
    bcc .done
    jmp take_treat
.done:
    rts

; Shows what the loot was worth. Takes X: an actor. Clobbers A.
rising_points:
    lda #1
    jsr rise_by
    jmp fade_away

; Removes an actor when its timer runs out. Takes X: the actor. Clobbers A.
fade_away:
    dec actor_timer,x
    bne .done
    lda #ABSENT
    sta actor_state,x
.done:
    rts

raft_places: #d8 78, 98, 118, 138, 158, 178

; By rank, and then for each treat. Values are decimal tens.
loot_values: #d8 $10, $20, $30, $50, $70, $90, $10, $10, $10, $10
loot_colours:
    #d8 PINK, YELLOW, CYAN, PURPLE, LIGHT_BLUE, YELLOW, YELLOW, LIGHT_GREEN, PURPLE, LIGHT_BLUE
