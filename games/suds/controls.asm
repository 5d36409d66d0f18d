; The joysticks, and the autopilot that holds them in the demo.

AUTOPILOT_RANGE = 72                ; it blows at what is this near
AUTOPILOT_CAUTION = 36              ; and walks no nearer than this to a free enemy
AUTOPILOT_AIM = 14                  ; it blows at a meteor that is this nearly overhead
AUTOPILOT_CEILING = 128             ; and leaves alone those that are already lower

; Makes both ports inputs, which keeps the keyboard out of them. Clobbers A.
set_up_controls:
    lda #0
    sta CIA1_DIRECTION_A
    sta CIA1_DIRECTION_B
    rts

; Sets player_stick and fire_pressed. Clobbers A, X, Y.
read_controls:
    ldx #PLAYERS - 1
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

; Returns carry set if either player has just pressed fire. Clobbers A.
is_fire_pressed:
    lda fire_pressed
    ora fire_pressed + 1
    cmp #1
    rts

; Patches read_controls so that the autopilot has the last word. Clobbers A.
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
    ldx #PLAYERS - 1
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

; Picks the enemy or loot nearest in height. Takes X: a player.
; Returns Y: an actor, and carry set if there is one. Clobbers A.
choose_quarry:
    lda #$ff
    sta reach
    sta count
    ldy #ACTORS - 1
.enemy:
    lda actor_state,y
    cmp #ACTIVE
    bcc .next
    cmp #POINTS
    bcs .next
    lda actor_y,y
    sec
    sbc actor_y,x
    bcs .compare
    eor #$ff
.compare:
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

; Climbs or drops to the quarry's height, and then closes in.
; Takes X: a player, Y: its quarry, reach: how far above or below that is.
; Returns A: the stick.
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
    lda reach
    cmp #CATCH_REACH
    bcc .level
    lda actor_y,y
    cmp actor_y,x
    lda #JOY_UP
    bcc .walk
    lda #JOY_DOWN
    bne .walk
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
    lda frame                       ; turn to face it, but hardly move
    and #3
    cmp #1
    lda #JOY_FIRE
    bcc .walk
    rts
.approach:
    lda #0
.walk:
    ora count
    rts

; Heads for the lowest meteor that there is still time to shoot. Each duck minds every other slot.
; Takes X: a player. Returns A: the stick. Clobbers Y.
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
