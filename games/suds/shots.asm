; What enemies shoot, throw and drop.

; shot_kind
NO_SHOT = 0
SQUIRT = 1                          ; fast and straight
LINT = 2                            ; rolls for a while, rebounding from walls
PEG = 3                             ; flies out and returns
BOLT = 4                            ; falls through ledges

SHOT_REACH = 8
SQUIRT_SPEED = 6
THROW_SPEED = 4
BOLT_SPEED = 4
PEG_RANGE_CALLS = 24
PEG_CALLS = 2 * PEG_RANGE_CALLS
LINT_CALLS = 60
SHOT_HEIGHT = 4                     ; where it meets a wall

; Removes every shot. Clobbers A, X.
clear_shots:
    lda #NO_SHOT
    ldx #LAST_ACTOR
.shot:
    sta shot_kind,x
    dex
    bpl .shot
    rts

; Starts a shot of kind A the way enemy X faces. Clobbers A.
fire_shot:
    sta shot_kind,x
    lda actor_x,x
    sta shot_x,x
    lda actor_y,x
    sta shot_y,x
    lda actor_heading,x
    sta shot_heading,x
    lda #0
    sta shot_age,x
    lda #EFFECT_SHOT
    jmp play_effect

; Moves and draws every shot. Clobbers everything.
run_shots:
    ldx #FIRST_ENEMY
.shot:
    lda shot_kind,x
    beq .next
    stx actor
    inc shot_age,x
    jsr move_shot
    bcs .spent
    jsr shot_hit_test
    jsr draw_shot
    ldx actor
    jmp .next
.spent:
    lda #NO_SHOT
    sta shot_kind,x
.next:
    inx
    cpx #ACTORS
    bne .shot
    rts

; Moves shot X in the way of its kind. Sets the carry if it is spent, as do the four routines that
; it leads to. Clobbers A, Y.
move_shot:
    lda shot_kind,x
    asl
    tay
    lda shot_routines - 1,y
    pha
    lda shot_routines - 2,y
    pha
    rts

shot_routines:
    word move_squirt - 1, move_lint - 1, move_peg - 1, move_bolt - 1

; Flies straight until it meets a wall.
move_squirt:
    lda #SQUIRT_SPEED
    jmp push_shot

; Rolls for a while, rebounding from walls.
move_lint:
    lda #THROW_SPEED
    jsr push_shot
    bcc .rolling
    jsr turn_shot
.rolling:
    lda shot_age,x
    cmp #LINT_CALLS
    rts

; Flies out, and returns to where it was thrown.
move_peg:
    lda shot_age,x
    cmp #PEG_CALLS
    bcs .done
    cmp #PEG_RANGE_CALLS
    bne .fly
    jsr turn_shot
.fly:
    lda #THROW_SPEED
    jmp push_shot
.done:
    rts

; Falls through ledges to the floor.
move_bolt:
    lda shot_y,x
    clc
    adc #BOLT_SPEED
    sta shot_y,x
    cmp #BELOW_FLOOR_Y
    rts

; Reverses shot X. Clobbers A.
turn_shot:
    lda shot_heading,x
    eor #LEFT
    sta shot_heading,x
    rts

; Moves shot X by A pixels the way it faces. Sets the carry if a wall stopped it. Clobbers A, Y.
push_shot:
    ldy shot_heading,x
    clc
    beq .move
    eor #$ff
    sec
.move:
    adc shot_x,x
    sta probe_x
    lda shot_y,x
    sec
    sbc #SHOT_HEIGHT
    tay
    lda probe_x
    jsr cell_at
    and #CELL_WALL
    cmp #CELL_WALL
    bcs .done
    lda probe_x
    sta shot_x,x
.done:
    rts

; Hurts a player that shot X touches. Leaves `probe_x` and `probe_y` at the shot. Clobbers A, Y.
shot_hit_test:
    lda shot_x,x
    sta probe_x
    lda shot_y,x
    sta probe_y
    lda #SHOT_REACH
    sta reach
    jsr find_player_near
    bcc .done
    jmp hurt_player
.done:
    rts

; Stamps shot X at `probe_x` and `probe_y`. Clobbers everything.
draw_shot:
    ldy shot_kind,x
    lda shot_colours - 1,y
    sta ink
    lda shot_stamps - 1,y
    jmp draw_stamp

shot_stamps: #d8 STAMP_SQUIRT, STAMP_LINT, STAMP_PEG, STAMP_BOLT
shot_colours: #d8 WHITE, PURPLE, YELLOW, YELLOW
