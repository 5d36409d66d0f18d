; Moving an actor through the map, and telling whether two things touch.

HALF_WIDTH = 7
HALF_STANCE = 5
SHOULDER = 12                       ; above the feet

; Loads A with the map's cell at the point (A, Y). Clobbers Y.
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

; Loads A with the cell at `probe_x`, A pixels above actor X's feet. Clobbers Y.
cell_at_height:
    eor #$ff
    sec
    adc actor_y,x
    tay
    lda probe_x
    jmp cell_at

; Puts in A the x that is A pixels in front of actor X. Clobbers Y.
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

; Reverses actor X's heading. Clobbers A.
turn_round:
    lda actor_heading,x
    eor #LEFT
    sta actor_heading,x
    rts

; Sets the carry if actor X has ground under its feet. Clobbers A, Y.
is_standing:
    lda actor_y,x
    and #7
    bne .in_the_air
    lda actor_y,x
    jmp can_stand_at
.in_the_air:
    clc
    rts

; Sets the carry if either of actor X's feet would find ground at height A, the top of a row. Leaves
; that height in `probe_y`. Clobbers A, Y.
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

; Moves actor X by A pixels the way it faces. Sets the carry if a wall stopped it. Clobbers A, Y.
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

; Moves actor X up by A pixels, as far as the top of the field. Clobbers A.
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

; Moves actor X down by A pixels, at most 8, and round to the top if it leaves the field. Sets the
; carry if it landed. Clobbers A, Y.
fall_by:
    clc
    adc actor_y,x
    sta stride
    and #ROW_BITS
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

; Sets up `is_near` to measure from actor X, with a reach of A. Clobbers A.
probe_from_actor:
    sta reach
    lda actor_x,x
    sta probe_x
    lda actor_y,x
    sta probe_y
    rts

; Sets the carry if actor Y is within `reach` of `probe_x` and `probe_y`. Clobbers A.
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

; If a living player `is_near`, puts it in Y and sets the carry. Clobbers A.
find_player_near:
    ldy #LAST_PLAYER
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
