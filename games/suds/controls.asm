; The joysticks, and the autopilot that holds them in the demo.

AUTOPILOT_RANGE = 72                ; the autopilot blows at what is this near
AUTOPILOT_CAUTION = 36              ; it walks no nearer than this to a free enemy
AUTOPILOT_AIM = 14                  ; what is this near to one side is straight above or below
AUTOPILOT_LOYALTY = 40              ; how much further off the other duck's pursuers seem
AUTOPILOT_CEILING = 128             ; it leaves alone the meteors that are already lower

; Makes both ports inputs, which keeps the keyboard out of them. Clobbers A.
set_up_controls:
    lda #0
    sta CIA1_DIRECTION_A
    sta CIA1_DIRECTION_B
    rts

; Reads each player's stick, and sets `fire_pressed`. Clobbers A, X, Y.
read_controls:
    ldx #LAST_PLAYER
.player:
    lda CIA1_PORT_A,x
    and #JOY_ALL
    eor #JOY_ALL
    sta player_stick,x
    and #JOY_FIRE
    tay
    eor fire_held,x
    and player_stick,x
    sta fire_pressed,x
    tya
    sta fire_held,x
    dex
    bpl .player
.switch:
    bit autopilot                   ; a JMP during the demo
    rts

; Sets the carry if either player has just pressed fire. Clobbers A.
is_fire_pressed:
    lda fire_pressed
    ora fire_pressed + 1
    cmp #1
    rts

; Patches `read_controls` so that the autopilot has the last word. Clobbers A.
engage_autopilot:
    lda #OPCODE_JMP
    sta read_controls.switch
    sta in_demo
    rts

; Gives the sticks back to the players. Clobbers A.
release_autopilot:
    lda #OPCODE_BIT
    sta read_controls.switch
    lda #0
    sta in_demo
    rts

; Overrides both sticks. Clobbers A, X, Y.
autopilot:
    ldx #LAST_PLAYER
.player:
    lda in_storm
    beq .hunt
    jsr steer_under_meteor
    jmp .steer
.hunt:
    jsr choose_quarry
    lda #0
    bcc .steer
    jsr steer_to_quarry
.steer:
    sta player_stick,x
    dex
    bpl .player
    rts

; Picks for player X the enemy or loot nearest in height, and rather one of its own pursuers, which
; keeps the ducks apart. If there is one, puts it in Y and sets the carry. Clobbers A.
choose_quarry:
    lda #$ff
    sta reach
    sta count
    ldy #LAST_ACTOR
.enemy:
    lda actor_state,y
    cmp #ACTIVE
    bcc .next
    cmp #POINTS
    bcs .next
    txa
    eor actor_target,y
    beq .pursuer
    lda #AUTOPILOT_LOYALTY
.pursuer:
    sta distance
    jsr height_between
    clc
    adc distance
    cmp reach
    bcs .next
    sta reach
    sty count
.next:
    dey
    cpy #FIRST_ENEMY
    bcs .enemy
    ldy count
    lda #ACTORS
    cmp count
    rts

; Puts in A about how far one of actors X and Y is above the other.
height_between:
    lda actor_y,y
    sec
    sbc actor_y,x
    bcs .done
    eor #$ff
.done:
    rts

; Puts in A the stick that takes player X to actor Y's height, and then closes in.
steer_to_quarry:
    lda #JOY_RIGHT
    sta count
    lda actor_x,y
    sec
    sbc actor_x,x
    bcs .measured
    eor #$ff
    lsr count                       ; JOY_LEFT
.measured:
    sta distance
    jsr height_between
    cmp #CATCH_REACH
    bcc .level
    lda actor_y,y
    cmp actor_y,x
    lda #JOY_UP
    bcc .sidle
    lda #JOY_DOWN
.sidle:
    ldy distance
    cpy #AUTOPILOT_AIM
    bcs .walk
    rts
.level:
    lda actor_state,y
    cmp #ACTIVE
    bne .approach
    lda distance
    cmp #AUTOPILOT_RANGE
    bcs .approach
    cmp #AUTOPILOT_CAUTION
    lda #JOY_FIRE
    bcs .walk
    ldy actor_heading,x
    lda heading_sticks,y
    eor count
    beq .blow                       ; it faces the right way already
    lda count
.blow:
    ora #JOY_FIRE
    rts
.approach:
    lda frame                       ; jump now and then, in case a wall is in the way
    and #$7f
    cmp #1
    lda #0
    bcs .walk
    lda #JOY_UP
.walk:
    ora count
    rts

heading_sticks: #d8 JOY_RIGHT, JOY_LEFT

; Puts in A the stick that takes player X under the lowest meteor that there is still time to shoot.
; Each duck minds every other slot. Clobbers Y.
steer_under_meteor:
    stx actor
    lda #0
    sta probe_y
    lda actor_x,x
    sta probe_x
.slot:
    ldy record_offsets,x
    lda meteor_records + RECORD_TYPE,y
    beq .next
    cmp #EXPLOSION
    beq .next
    lda meteor_y,x
    cmp #AUTOPILOT_CEILING
    bcs .next
    cmp probe_y
    bcc .next
    sta probe_y
    lda meteor_x,x
    sta probe_x
.next:
    inx
    inx
    cpx #METEORS
    bcc .slot
    ldx actor
    lda probe_y
    beq .done
    ldy #JOY_RIGHT
    lda probe_x
    sec
    sbc actor_x,x
    bcs .measured
    eor #$ff
    ldy #JOY_LEFT
.measured:
    cmp #AUTOPILOT_AIM
    tya
    bcs .done
    lda #JOY_FIRE
.done:
    rts
