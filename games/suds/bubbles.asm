; Empty bubbles. One that catches an enemy ends here, and the enemy's sprite carries on for both.

; bubble_state
NO_BUBBLE = 0
BLOWN = 1                           ; only these catch
DRIFTING = 2
POPPING = 3

BLOWN_SPEED = 8
BLOWN_CALLS = 8
WAND_CALLS = 13
SMALL_CALLS = 2                     ; it is drawn small for its first calls
DRIFT_SPEED = 2
DRIFT_CALLS = 160
POP_CALLS = 4
POP_WARNING_CALLS = 3               ; left to the bubble whose slot is needed next
BUBBLE_RADIUS = 8
TOUCH_REACH = 13
BOUNCE_CLEARANCE = 4                ; how far above it a player's feet must be
POP_SCORE = $01                     ; decimal tens

; Removes every bubble. Clobbers A, X.
clear_bubbles:
    lda #NO_BUBBLE
    ldx #LAST_BUBBLE
.bubble:
    sta bubble_state,x
    dex
    bpl .bubble
    rts

; Blows player X's bubble. Slots are taken in turn, so the oldest bubble pops to make way for the
; next. Clobbers A, Y.
blow_bubble:
    ldy newest_bubble
    dey
    bpl .take
    ldy #LAST_BUBBLE
.take:
    sty newest_bubble
    jsr launch_bubble
    dey
    bpl .oldest
    ldy #LAST_BUBBLE
.oldest:
    lda bubble_state,y
    cmp #DRIFTING
    bne .done
    lda #POP_WARNING_CALLS
    cmp bubble_timer,y
    bcs .done
    sta bubble_timer,y
.done:
    rts

; Starts bubble Y at player X's beak. Clobbers A.
launch_bubble:
    lda #BLOWN
    sta bubble_state,y
    lda player_treats,x
    lsr                             ; WAND
    lda #BLOWN_CALLS
    bcc .range
    lda #WAND_CALLS
.range:
    sta bubble_timer,y
    lda actor_x,x
    and #!1
    sta bubble_x,y
    lda actor_y,x
    and #!1
    sta bubble_y,y
    lda actor_heading,x
    sta bubble_heading,y
    lda #BLOW_FRAMES
    sta actor_reload,x
    lda #EFFECT_BLOW
    jmp play_effect

; Moves and draws every bubble. Clobbers everything.
run_bubbles:
    ldx #LAST_BUBBLE
.bubble:
    lda bubble_state,x
    beq .next
    stx bubble
    jsr run_bubble
    ldx bubble
    jsr draw_bubble
    ldx bubble
.next:
    dex
    bpl .bubble
    rts

; One call of bubble X, whose state is in A. Clobbers everything.
run_bubble:
    cmp #DRIFTING
    bcc blown_bubble
    beq drifting_bubble
    dec bubble_timer,x
    bne .done
    lda #NO_BUBBLE
    sta bubble_state,x
.done:
    rts

; Shoots bubble X forward, until it tires or meets a wall. Clobbers everything.
blown_bubble:
    lda bubble_y,x
    sec
    sbc #BUBBLE_RADIUS
    sta probe_y
    ldy bubble_heading,x
    lda bubble_x,x
    clc
    adc blown_edges,y
    ldy probe_y
    jsr cell_at
    and #CELL_WALL
    bne .spent
    ldy bubble_heading,x
    lda bubble_x,x
    clc
    adc blown_steps,y
    sta bubble_x,x
    dec bubble_timer,x
    bne bubble_catch_test
.spent:
    lda #DRIFTING
    sta bubble_state,x
    lda #DRIFT_CALLS
    sta bubble_timer,x
    jmp bubble_catch_test

; Traps a free enemy within bubble X's reach. Clobbers everything.
bubble_catch_test:
    lda #CATCH_REACH
    jsr probe_from_bubble
    ldy #LAST_ACTOR
.enemy:
    lda actor_state,y
    beq .next
    cmp #TRAPPED
    bcs .next
    jsr is_near
    bcs .catch
.next:
    dey
    cpy #FIRST_ENEMY
    bcs .enemy
    rts
.catch:
    lda #NO_BUBBLE
    sta bubble_state,x
    tya
    tax
    jmp trap_enemy

; Bubble X rises, then slides under the ceiling to a place of its own. Clobbers A, Y.
drifting_bubble:
    dec bubble_timer,x
    beq pop_bubble
    lda bubble_y,x
    cmp resting_heights,x
    beq .along
    bcc .along
    sbc #DRIFT_SPEED
    sta bubble_y,x
    jmp bubble_touch_test
.along:
    lda bubble_x,x
    cmp resting_places,x
    beq bubble_touch_test
    bcs .left
    adc #2 * DRIFT_SPEED
.left:
    sec
    sbc #DRIFT_SPEED
    sta bubble_x,x
    jmp bubble_touch_test

; Starts bubble X's pop. Clobbers A.
pop_bubble:
    lda #POPPING
    sta bubble_state,x
    lda #POP_CALLS
    sta bubble_timer,x
    rts

; A player who comes down on bubble X holding up bounces. One who is rising passes through, and any
; other pops it. Clobbers A, Y.
bubble_touch_test:
    lda #TOUCH_REACH
    jsr probe_from_bubble
    jsr find_player_near
    bcc .done
    lda actor_rise,y
    bne .done
    lda player_stick,y
    and #JOY_UP
    beq .pop
    lda actor_y,y
    clc
    adc #BOUNCE_CLEARANCE - 1
    cmp bubble_y,x
    bcs .done
    lda #JUMP_FRAMES
    sta actor_rise,y
    lda #0
    sta player_fall,y
    lda #EFFECT_BOUNCE
    jmp play_effect
.pop:
    lda #POP_SCORE
    jsr add_score
    lda #EFFECT_POP
    jsr play_effect
    jmp pop_bubble
.done:
    rts

; Sets up `is_near` to measure from bubble X, with a reach of A. Clobbers A.
probe_from_bubble:
    sta reach
    lda bubble_x,x
    sta probe_x
    lda bubble_y,x
    sta probe_y
    rts

; Stamps bubble X in the shape for its state. Clobbers everything.
draw_bubble:
    jsr probe_from_bubble
    lda #BUBBLE_COLOUR
    sta ink
    lda merge_deadlines,x
    sta last_merge_line
    ldy bubble_state,x
    beq .done
    lda #STAMP_BUBBLE
    cpy #DRIFTING
    beq .draw
    ldy bubble_timer,x
    bcs .popping
    cpy #BLOWN_CALLS - SMALL_CALLS
    bcc .draw
    lda #STAMP_SMALL_BUBBLE
.draw:
    jmp draw_stamp
.popping:
    lda #STAMP_POP
    jmp draw_stamp
.done:
    rts

blown_steps: #d8 BLOWN_SPEED, -BLOWN_SPEED          ; by heading
blown_edges: #d8 BLOWN_SPEED + BUBBLE_RADIUS - 1, -BLOWN_SPEED - BUBBLE_RADIUS
resting_places: #d8 40, 136, 56, 168, 88, 200, 104, 216, 152, 72
resting_heights: #d8 24, 24, 32, 24, 24, 24, 32, 32, 32, 40

; Each leaves time for the bubbles in lower slots, and for the sprites.
merge_deadlines: #d8 180, 167, 154, 141, 128, 115, 102, 89, 76, 63
