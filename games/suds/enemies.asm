; How the eight kinds move. Each kind's routine runs enemy X, and clobbers A and Y.

WALK_SPEED = 2
DROPPER_SPEED = 4
FLY_SPEED = 2
SHALLOW_SLOPE = 1
STEEP_SLOPE = 2
DROP_SPEED = 4
ASCENT_STEPS = 15
HOP_STEPS = 9                       ; a hop is the top of a jump's arc
HOP_SPEED = 3
HOP_REST_CALLS = 5
LEDGE_REACH = 4 * 8                 ; the highest ledge that a jump reaches
GAP_LOOKAHEAD = 6
FLYER_LOOKAHEAD = HALF_WIDTH + FLY_SPEED
FLYER_HEIGHT = 15
CHASE_SPREAD = 31
WINDUP_CALLS = 8
DROPPER_RELOAD_CALLS = 25

; A chance in 256.
SHOT_CHANCE = 64
AIM_CHANCE = 64
BOLT_CHANCE = 13

kind_routines:
    word walker, armed_walker, hopper, flyer, fast_flyer, armed_walker, armed_walker, dropper
kind_shapes:
    #d8 SHAPE_GRIME, SHAPE_SPRITZ, SHAPE_CROAK, SHAPE_MOTH
    #d8 SHAPE_BUZZ, SHAPE_SOCKO, SHAPE_NIPPER, SHAPE_DRIP
kind_colours: #d8 GREEN, CYAN, LIGHT_GREEN, LIGHT_GREY, YELLOW, PURPLE, LIGHT_BLUE, GREY
kind_beats: #d8 8, 8, 8, 8, 4, 8, 8, 4              ; frames that each shape is shown
kind_chase_periods: #d8 40, 32, 16, 0, 0, 28, 24, 20
kind_shots: #d8 NO_SHOT, SQUIRT, NO_SHOT, NO_SHOT, NO_SHOT, LINT, PEG, BOLT

; Pixels a call, last step first: 36 in all.
enemy_ascent: #d8 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4

; Kind 0, Grime: walks, drops off ledges, and climbs after its target.
walker:
    lda #WALK_SPEED
    jmp patrol

; Kinds 1, 5 and 6, Spritz, Socko and Nipper: a walker that stands and flashes before it shoots.
armed_walker:
    lda actor_windup,x
    bne .winding_up
    jsr ready_shot
    bcs .flash
    jmp walker
.winding_up:
    dec actor_windup,x
    bne .flash
    ldy actor_kind,x
    lda kind_shots,y
    jmp fire_shot
.flash:
    lda #WHITE
    sta actor_colour,x
    rts

; Kind 7, Drip: a fast walker that lets bolts fall.
dropper:
    lda actor_reload,x
    beq .loaded
    dec actor_reload,x
    jmp .walk
.loaded:
    jsr is_free_to_shoot
    bcc .walk
    jsr random
    cmp #BOLT_CHANCE
    bcs .walk
    lda #DROPPER_RELOAD_CALLS
    sta actor_reload,x
    lda #BOLT
    jsr fire_shot
.walk:
    lda #DROPPER_SPEED
    jmp patrol

; Walks, drops and climbs: enemy X, at A pixels a call. Clobbers A, Y.
patrol:
    sta speed
    jsr chase
    jsr move_through_air
    bcs .done
    lda actor_climbing,x
    beq advance
    jsr is_ledge_above
    bcs .jump
    jsr is_gap_ahead
    bcc advance
    inc actor_leaping,x
.jump:
    lda #ASCENT_STEPS
    sta actor_rise,x
.done:
    rts

; Steps enemy X forward by `speed`, or turns it round at a wall. Clobbers A, Y.
advance:
    lda speed
    jsr step_forward
    bcc .done
    jmp turn_round
.done:
    rts

; Carries on enemy X's jump or drop, leaping at `speed`. Clears the carry if it was on the ground
; instead. Clobbers A, Y.
move_through_air:
    ldy actor_rise,x
    beq .not_rising
    dec actor_rise,x
    lda enemy_ascent - 1,y
    jsr rise_by
    jmp .carry_on
.not_rising:
    jsr is_standing
    bcc .drop
    lda #0
    sta actor_leaping,x
    clc
    rts
.drop:
    lda #DROP_SPEED
    jsr fall_by
    bcs .done
.carry_on:
    lda actor_leaping,x
    beq .done
    jsr advance
.done:
    sec
    rts

; Decides whether enemy X wants to climb: never unless it is lower than its target, and then by
; turns. Clobbers A, Y.
chase:
    jsr find_target
    lda actor_y,y
    cmp actor_y,x
    bcc .lower
    lda #0
    sta actor_climbing,x
    rts
.lower:
    dec actor_chase_timer,x
    bne .done
    lda actor_climbing,x
    eor #1
    sta actor_climbing,x
    jmp reload_chase_timer
.done:
    rts

; Draws the calls until enemy X next changes its mind: its kind's period, and 0 to 31 more.
; Clobbers A, Y.
reload_chase_timer:
    jsr random
    and #CHASE_SPREAD
    ldy actor_kind,x
    clc
    adc kind_chase_periods,y
    sta actor_chase_timer,x
    rts

; Puts enemy X's target in Y. It changes if that player has left the game. Clobbers A.
find_target:
    ldy actor_target,x
    lda actor_state,y
    bne .done
    tya
    eor #1
    sta actor_target,x
    tay
.done:
    rts

; Puts in A the heading that leads enemy X to player Y.
heading_toward:
    lda actor_x,y
    cmp actor_x,x
    lda #RIGHT
    bcs .done
    lda #LEFT
.done:
    rts

; Sets the carry if a jump would take enemy X from the ground to a ledge. Clobbers A, Y.
is_ledge_above:
    lda actor_x,x
    sta probe_x
    lda #LEDGE_REACH
.row:
    sta distance
    jsr cell_at_height
    asl                             ; CELL_FOOTING
    bcs .done
    lda distance
    sbc #8 - 1
    cmp #2 * 8
    bcs .row
.done:
    rts

; Sets the carry if the ground ends in front of enemy X. Clobbers A, Y.
is_gap_ahead:
    lda #GAP_LOOKAHEAD
    jsr ahead_by
    ldy actor_y,x
    jsr cell_at
    eor #$ff
    cmp #$ff
    rts

; Sets the carry if enemy X is on the ground and its last shot is gone. Clobbers A, Y.
is_free_to_shoot:
    lda shot_kind,x
    ora actor_rise,x
    bne .no
    jmp is_standing
.no:
    clc
    rts

; Perhaps prepares enemy X's shot at a target straight ahead, and then sets the carry.
; Clobbers A, Y.
ready_shot:
    jsr find_target
    lda actor_y,y
    cmp actor_y,x
    bne .no
    jsr heading_toward
    cmp actor_heading,x
    bne .no
    jsr is_free_to_shoot
    bcc .no
    jsr random
    cmp #SHOT_CHANCE
    bcs .no
    lda #WINDUP_CALLS
    sta actor_windup,x
    sec
    rts
.no:
    clc
    rts

; Kind 2, Croak: crouches for a moment, then jumps up to a ledge or forward.
hopper:
    jsr chase
    lda #HOP_SPEED
    sta speed
    lda actor_shape,x
    ora #1                          ; stretched out
    sta actor_shape,x
    jsr move_through_air
    bcs .done
    dec actor_shape,x
    inc actor_windup,x
    lda actor_windup,x
    cmp #HOP_REST_CALLS
    bcc .done
    lda #0
    sta actor_windup,x
    lda actor_climbing,x
    beq .forward
    jsr is_ledge_above
    bcc .forward
    lda #ASCENT_STEPS
    sta actor_rise,x
    rts
.forward:
    jsr random
    cmp #AIM_CHANCE
    bcs .hop
    jsr find_target
    jsr heading_toward
    sta actor_heading,x
.hop:
    lda #HOP_STEPS
    sta actor_rise,x
    inc actor_leaping,x
.done:
    rts
#assert SHAPE_CROAK % 2 == 0

; Kind 3, Moth: flies on a shallow diagonal.
flyer:
    lda #SHALLOW_SLOPE
    jmp fly

; Kind 4, Buzz: flies on a steep diagonal.
fast_flyer:
    lda #STEEP_SLOPE
    jmp fly

; Moves flyer X sideways, and A pixels up or down. It bounces off whatever it meets. Clobbers A, Y.
fly:
    sta speed
    jsr is_flight_blocked_ahead
    beq .sideways
    jsr turn_round
.sideways:
    lda #FLY_SPEED
    jsr ahead_by
    cmp #LEFT_X - 1                 ; one that broke out inside a ledge may turn into the wall
    bcc .vertically
    cmp #RIGHT_X + 1
    bcs .vertically
    sta actor_x,x
.vertically:
    jsr is_flight_blocked_vertically
    beq .move
    lda actor_soaring,x
    eor #1
    sta actor_soaring,x
.move:
    lda speed
    ldy actor_soaring,x
    beq .down
    jmp rise_by
.down:
    clc
    adc actor_y,x
    sta actor_y,x
    rts

; Clears the zero flag if something is in front of flyer X. Clobbers A, Y.
is_flight_blocked_ahead:
    lda #FLYER_LOOKAHEAD
    jsr ahead_by
    sta probe_x
    lda #1
    jsr cell_at_height
    bne .done
    lda #FLYER_HEIGHT / 2 + 1
    jsr cell_at_height
    bne .done
    lda #FLYER_HEIGHT
    jmp cell_at_height
.done:
    rts

; Clears the zero flag if flyer X cannot go on rising or sinking by `speed`. The gaps in the floor
; and the ceiling count as closed. Clobbers A, Y.
is_flight_blocked_vertically:
    lda actor_y,x
    ldy actor_soaring,x
    bne .up
    clc
    adc speed
    cmp #BELOW_FLOOR_Y
    bcs .edge
    sbc #1 - 1
    jmp .probe
.up:
    sec
    sbc speed
    cmp #TOP_Y
    bcc .edge
    sbc #FLYER_HEIGHT
.probe:
    sta probe_y
    tay
    lda actor_x,x
    sec
    sbc #HALF_WIDTH - 1
    jsr cell_at
    bne .done
    ldy probe_y
    lda actor_x,x
    clc
    adc #HALF_WIDTH - 1
    jmp cell_at
.edge:
    lda #CELL_WALL
.done:
    rts
