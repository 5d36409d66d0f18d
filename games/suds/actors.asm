; An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

KINDS = 8
ENTRY_SIZE = 3                      ; an enemy's bytes in a round's list

; In a list entry's first byte.
KIND_BITS = $07
COLUMN_BITS = $f8

; In a list entry's second byte, beside `ROW_BITS`.
HEADING_LEFT_BIT = $01
HEADING_UP_BIT = $02

; An offset among a creature's shapes, of which there are two for each pose.
POSE_TRAPPED = 4
POSE_UPSIDE_DOWN = 6

TRAPPED_CALLS = 250                 ; in the first round, and four fewer in each after it
STRUGGLE_CALLS = 50                 ; how long it flashes before it breaks out
RAFT_Y = 44                         ; where trapped enemies gather
BURST_REACH = 15
CHAIN_REACH = 24
CHAIN_CALLS = 20
TUMBLE_SPEED = 3
LOOT_CALLS = 220
LOOT_REACH = 14
POINTS_CALLS = 20
LONGEST_CHAIN = 6
TOP_RANK = LONGEST_CHAIN - 1

; Removes every enemy. Clobbers A, X.
clear_enemies:
    lda #ABSENT
    ldx #LAST_ACTOR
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

; Makes actor X the enemy whose three bytes are at offset Y from `source`. Clobbers A, Y.
spawn_enemy:
    lda (source),y
    and #KIND_BITS
    sta actor_kind,x
    lda (source),y
    and #COLUMN_BITS
    sta actor_x,x
    iny
    lda (source),y
    and #ROW_BITS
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

; Ends enemy X's jump, or its shot in preparation. Clobbers A.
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

; Counts down the wait before enemy X starts. Clobbers A.
waiting_enemy:
    lda actor_timer,x
    beq .start
    dec actor_timer,x
    rts
.start:
    lda #ACTIVE
    sta actor_state,x
    rts

; Gives enemy X its call and, if it is angry, another on every second pass. Clobbers everything.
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

; One call: runs the routine of enemy X's kind. Clobbers everything.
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

; Hurts a player that enemy X touches. Clobbers A, Y.
player_hit_test:
    lda #DEATH_REACH
    jsr probe_from_actor
    jsr find_player_near
    bcc .done
    jmp hurt_player
.done:
    rts

; Chooses enemy X's shape and colour. Clobbers A, Y.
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

; Alternates enemy X between pose A and the next, in its kind's colour. Clobbers A, Y.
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
    ldx #LAST_ACTOR
.enemy:
    sta actor_angry,x
    dex
    cpx #FIRST_ENEMY
    bcs .enemy
    rts

; Puts enemy X in a bubble. Clobbers A, Y.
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

; Floats enemy X, until a player bursts it or it breaks out. Clobbers everything.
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

; Frees enemy X from its bubble, angry. Clobbers A, Y.
break_out:
    lda #ACTIVE
    sta actor_state,x
    lda #1
    sta actor_angry,x
    jsr dress_enemy
    lda #EFFECT_ESCAPE
    jmp play_effect

; Moves trapped enemy X a pixel up or, once high enough, along to its place in the raft. Clobbers A.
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

; Bursts trapped enemy X for the player in `burster`, and then those next to it. Each is worth more
; than the one before. Clobbers A, Y.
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
    cpy #TOP_RANK
    bcs .score
    inc chain
.score:
    lda loot_values,y
    ldy burster
    jsr add_score
    jsr leave_treat_if_due
    lda #EFFECT_BURST
    jsr play_effect
    ldy #LAST_ACTOR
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

; Flies burst enemy X in an arc, and lands it as loot. Clobbers A, Y.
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

; Lets loot X wait to be collected. Clobbers A, Y.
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

; Shows what loot X was worth. Clobbers A.
rising_points:
    lda #1
    jsr rise_by
    jmp fade_away

; Removes actor X when its timer runs out. Clobbers A.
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
