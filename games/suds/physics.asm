; Moving an actor through the map, and telling whether two things touch.

HALF_WIDTH = 7
HALF_STANCE = 5
SHOULDER = 12                       ; above the feet

; Looks a point up in the map.
; Takes A, Y: a point's x and y. Returns A and the flags: the cell there. Clobbers Y.
cell_at:
    lsr
    lsr
    lsr
    sta map_column
    tya
    lsr
    lsr
    lsr
    tay
    lda map_rows_low,y
    sta map_pointer
    lda map_rows_high,y
    sta map_pointer + 1
    ldy map_column
    lda (map_pointer),y
    rts

; Looks up a cell beside an actor.
; Takes X: an actor, A: a height above its feet, probe_x.
; Returns A and the flags: the cell there. Clobbers Y.
cell_at_height:
    eor #$ff
    sec
    adc actor_y,x
    tay
    lda probe_x
    jmp cell_at

; Takes X: an actor, A: a distance. Returns A: the x that far in front of it. Clobbers Y.
ahead_by:
    ldy actor_heading,x
    beq .right
    eor #$ff
    sec
    adc actor_x,x
    rts
.right:
    clc
    adc actor_x,x
    rts

; Reverses an actor's heading. Takes X: an actor. Clobbers A.
turn_round:
    lda actor_heading,x
    eor #LEFT
    sta actor_heading,x
    rts

; Takes X: an actor. Returns carry set if it has ground under its feet. Clobbers A, Y.
is_standing:
    lda actor_y,x
    and #7
    bne .in_the_air
    lda actor_y,x
    jmp can_stand_at
.in_the_air:
    clc
    rts

; Takes X: an actor, A: the y of a row's top. Returns carry set if either foot would find
; ground there, and probe_y: that y. Clobbers A, Y.
can_stand_at:
    sta probe_y
    tay
    lda actor_x,x
    sec
    sbc #HALF_STANCE
    jsr cell_at
    bmi .done
    ldy probe_y
    lda actor_x,x
    clc
    adc #HALF_STANCE - 1
    jsr cell_at
.done:
    asl                             ; CELL_FOOTING
    rts

; Moves an actor the way it faces.
; Takes X: an actor, A: pixels. Returns carry set if a wall stopped it. Clobbers A, Y.
step_forward:
    sta stride
    clc
    adc #HALF_WIDTH
    jsr ahead_by
    sta probe_x
    lda #1
    jsr cell_at_height
    and #CELL_WALL
    bne .blocked
    lda #SHOULDER
    jsr cell_at_height
    and #CELL_WALL
    bne .blocked
    lda stride
    jsr ahead_by
    sta actor_x,x
    clc
    rts
.blocked:
    sec
    rts

; Moves an actor up, as far as the top of the field. Takes X: the actor, A: pixels. Clobbers A.
rise_by:
    eor #$ff
    sec
    adc actor_y,x
    bcc .at_the_top
    cmp #TOP_Y
    bcs .move
.at_the_top:
    lda #TOP_Y
.move:
    sta actor_y,x
    rts

; Moves an actor down, and round to the top if it leaves the field.
; Takes X: an actor, A: up to 8 pixels. Returns carry set if it landed. Clobbers A, Y.
fall_by:
    clc
    adc actor_y,x
    sta stride
    and #!7
    cmp actor_y,x
    beq .free
    bcc .free
    jsr can_stand_at
    bcc .free
    lda probe_y
    sta actor_y,x
    rts
.free:
    lda stride
    cmp #WRAP_Y
    bcc .move
    lda #0
    clc
.move:
    sta actor_y,x
    rts

; Takes X: an actor, A: a reach. Sets up is_near to measure from that actor. Clobbers A.
probe_from_actor:
    sta reach
    lda actor_x,x
    sta probe_x
    lda actor_y,x
    sta probe_y
    rts

; Takes Y: an actor, probe_x, probe_y, reach. Returns carry set if it is within reach on both
; axes. Clobbers A.
is_near:
    lda actor_y,y
    sec
    sbc probe_y
    bcs .below
    eor #$ff
    adc #1
.below:
    sta distance
    lda reach
    cmp distance
    bcc .done
    lda actor_x,y
    sbc probe_x
    bcs .beyond
    eor #$ff
    adc #1
.beyond:
    sta distance
    lda reach
    cmp distance
.done:
    rts

; Takes probe_x, probe_y, reach. Returns carry set and Y: a living player within reach, if there
; is one. Clobbers A.
find_player_near:
    ldy #PLAYERS - 1
.player:
    lda actor_state,y
    cmp #ACTIVE
    bne .next
    jsr is_near
    bcs .done
.next:
    dey
    bpl .player
    clc
.done:
    rts

map_rows_low:
    #d low_bytes(map, FIELD_COLUMNS), low_bytes(map + $100, FIELD_COLUMNS)
    #d low_bytes(map + $200, FIELD_COLUMNS), low_bytes(map + $300, FIELD_COLUMNS)
map_rows_high:
    #d high_bytes(map, FIELD_COLUMNS), high_bytes(map + $100, FIELD_COLUMNS)
    #d high_bytes(map + $200, FIELD_COLUMNS), high_bytes(map + $300, FIELD_COLUMNS)
