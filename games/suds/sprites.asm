; The interrupts, and a multiplexer that shows twelve sprites on the VIC's eight.
;
; The players keep hardware sprites 0 and 1. When there are more than six others, the main loop
; sorts them from the top, and the interrupts reuse each hardware sprite once it is drawn.

FRAME_LINE = 251                    ; just under the picture
SPRITE_HEIGHT = 21
SPRITE_Y_OFFSET = 50 - SPRITE_HEIGHT
PLAY_ORIGIN = 24 - 12
TITLE_ORIGIN = PLAY_ORIGIN + 32     ; the title has no panel, so its middle is further right
HARDWARE_SPRITES = 8
SHARED_SPRITES = HARDWARE_SPRITES - PLAYERS
REUSE_LINES = 4                     ; the time that the interrupt needs to move a sprite
LIST_HALF = SPRITES
GLIDE_LIMIT = 16

; Sets the VIC-II and the interrupts up. Clobbers A, X.
set_up_video:
    lda #DISPLAY_OFF
    sta VIC_CONTROL_1
    lda #MULTICOLOUR_40_COLUMNS
    sta VIC_CONTROL_2
    lda CIA2_PORT_A
    and #!VIC_BANK_BITS
    ora #VIC_BANK_4000
    sta CIA2_PORT_A
    lda #BLACK
    sta VIC_BORDER
    sta VIC_BACKGROUND
    sta VIC_SPRITE_TALL
    sta VIC_SPRITE_WIDE
    sta VIC_SPRITE_BEHIND
    lda #$ff
    sta VIC_SPRITE_MULTICOLOUR
    lda #WHITE
    sta VIC_SPRITE_SHARED_1
    lda #PINK
    sta VIC_SPRITE_SHARED_2
    ldx #LAST_METEOR
.order:
    txa
    clc
    adc #PLAYERS
    sta sprite_order,x
    dex
    bpl .order
    lda #<ignore_restore
    sta NMI_VECTOR
    lda #>ignore_restore
    sta NMI_VECTOR + 1
    jsr await_frame_line
    lda #RASTER_IRQ
    sta VIC_IRQ_ENABLE
    sta VIC_IRQ_STATUS
    rts

; The NMI: RESTORE does nothing.
ignore_restore:
    rti

; Once a frame: starts the sprites, plays the sound and releases the main loop.
frame_irq:
    pha
    txa
    pha
    tya
    pha
    cld
    lda #RASTER_IRQ
    sta VIC_IRQ_STATUS
    jsr start_sprite_list
    jsr play_sound
    inc ticks
    pla
    tay
    pla
    tax
    pla
    rti

; Further down the screen: moves the sprites that have been drawn.
multiplex_irq:
    pha
    txa
    pha
    tya
    pha
    cld
    lda #RASTER_IRQ
    sta VIC_IRQ_STATUS
    jsr continue_sprite_list
    pla
    tay
    pla
    tax
    pla
    rti

; Places the sprites that need not wait for a line. Clobbers A, X, Y.
start_sprite_list:
    ldy list_ready
    lda list_enables,y
    sta VIC_SPRITE_ENABLE
    lda list_ends,y
    sta list_end
    ldx list_starts,y
.entry:
    cpx list_end
    beq await_frame_line
    lda list_line,x
    bne await_sprite_line
    jsr place_sprite
    jmp .entry

; Places the sprites whose line has come. Clobbers A, X, Y.
continue_sprite_list:
    ldx list_next
.entry:
    jsr place_sprite
    cpx list_end
    beq await_frame_line
    lda VIC_RASTER
    cmp list_line,x
    bcs .entry
    adc #2                          ; any sooner, and the beam might get there first
    cmp list_line,x
    bcs await_sprite_line
    lda list_line,x
    jmp await_sprite_line

; Asks for the next interrupt at raster line A, to place list entry X. Clobbers A.
await_sprite_line:
    sta VIC_RASTER
    stx list_next
    lda #<multiplex_irq
    sta IRQ_VECTOR
    lda #>multiplex_irq
    sta IRQ_VECTOR + 1
    rts

; Asks for the next interrupt under the picture. Clobbers A.
await_frame_line:
    lda #FRAME_LINE
    sta VIC_RASTER
    lda #<frame_irq
    sta IRQ_VECTOR
    lda #>frame_irq
    sta IRQ_VECTOR + 1
    rts

; Writes list entry X to its hardware sprite, and moves X on. Clobbers A, Y.
place_sprite:
    ldy list_sprite,x
    lda list_shape,x
    sta sprite_pointers_a,y
    sta sprite_pointers_b,y
    lda list_colour,x
    sta VIC_SPRITE_COLOUR,y
    lda list_x_high,x
    eor x_high_bits
    and sprite_bits,y
    eor x_high_bits
    sta x_high_bits
    sta VIC_SPRITE_X_HIGH
    tya
    asl
    tay
    lda list_x,x
    sta VIC_SPRITE_X,y
    lda list_y,x
    sta VIC_SPRITE_Y,y
    inx
    rts

; Lists no sprites for the next frame. Clobbers everything.
hide_sprites:
    lda #0
    ldx #LAST_SPRITE
.sprite:
    sta sprite_shape,x
    dex
    bpl .sprite
    jmp list_sprites

; Gives every actor its sprite. There are only eight, so none is shared. Clobbers everything.
show_actors:
    jsr show_players
    ldx #FIRST_ENEMY
.enemy:
    lda actor_state,x
    beq .dress
    lda actor_colour,x
    sta sprite_colour,x
    lda actor_x,x
    sta probe_x
    lda actor_y,x
    jsr glide_sprite
    lda actor_shape,x
.dress:
    sta sprite_shape,x
    inx
    cpx #ACTORS
    bne .enemy
    lda #ACTORS
    jsr list_own_sprites
    jmp finish_list

; Gives the ducks their sprites. Clobbers A, X.
show_players:
    ldx #LAST_PLAYER
.player:
    lda actor_x,x
    sta sprite_x,x
    lda actor_y,x
    sta sprite_y,x
    lda actor_colour,x
    sta sprite_colour,x
    lda actor_state,x
    beq .dress
    lda actor_shape,x
.dress:
    sta sprite_shape,x
    dex
    bpl .player
    rts

; Moves sprite X to `probe_x` and height A. What moves on alternate frames is shown half way there
; on the first of them. Clobbers A.
glide_sprite:
    sta probe_y
    lda frame
    lsr
    bcs .arrive
    lda sprite_shape,x
    beq .arrive
    lda probe_y
    sec
    sbc sprite_y,x
    clc
    adc #GLIDE_LIMIT
    cmp #2 * GLIDE_LIMIT
    bcs .arrive
    lda probe_y
    adc sprite_y,x
    ror
    sta sprite_y,x
    lda probe_x
    clc
    adc sprite_x,x
    ror
    sta sprite_x,x
    rts
.arrive:
    lda probe_x
    sta sprite_x,x
    lda probe_y
    sta sprite_y,x
    rts

; An insertion sort, which is quick because the order hardly changes. Clobbers A, X, Y.
sort_sprites:
    ldx #0
.pair:
    ldy sprite_order + 1,x
    lda sprite_y,y
    ldy sprite_order,x
    cmp sprite_y,y
    bcs .in_order
    lda sprite_order + 1,x
    sta sprite_order,x
    sty sprite_order + 1,x
    dex
    bpl .pair
    inx
.in_order:
    inx
    cpx #LAST_METEOR
    bne .pair
    rts

; Makes the list for the next frame, with all but the players sharing. Clobbers everything.
list_sprites:
    jsr sort_sprites
    lda #PLAYERS
    jsr list_own_sprites
    sty hardware_sprite
    txa
    clc
    adc #SHARED_SPRITES
    sta list_first_reuse
    ldy #0
.shared:
    sty count
    lda sprite_order,y
    tay
    lda sprite_shape,y
    beq .next
    jsr list_shared_sprite
.next:
    ldy count
    iny
    cpy #METEORS
    bne .shared
    jmp finish_list

; Starts a list with the first A sprites, which have a hardware sprite each. Leaves the list's end
; in X, and their number in Y. Clobbers A.
list_own_sprites:
    sta count
    lda list_ready
    eor #1
    tay
    ldx list_starts,y
    ldy #0
    sty sprites_used
.sprite:
    lda sprite_shape,y
    beq .next
    sty hardware_sprite
    lda #0
    jsr list_sprite_from_line
.next:
    iny
    cpy count
    bne .sprite
    rts

; Hands the list that ends at X to the interrupts. Clobbers A, Y.
finish_list:
    lda list_ready
    eor #1
    tay
    txa
    sta list_ends,y
    lda sprites_used
    sta list_enables,y
    sty list_ready
    rts

; Lists sprite Y at X, on the next hardware sprite in turn, unless that is still being drawn.
; Clobbers A.
list_shared_sprite:
    lda #0
    cpx list_first_reuse
    bcc .list
    lda sprite_y,y
    clc
    adc #SPRITE_Y_OFFSET
    sec
    sbc list_y - SHARED_SPRITES,x
    cmp #SPRITE_HEIGHT + 1 + REUSE_LINES
    bcc .done
    lda list_y - SHARED_SPRITES,x
    clc
    adc #SPRITE_HEIGHT + 1
.list:
    jsr list_sprite_from_line
    inc hardware_sprite
    lda hardware_sprite
    cmp #HARDWARE_SPRITES
    bne .done
    lda #PLAYERS
    sta hardware_sprite
.done:
    rts

; Lists sprite Y at X, and moves X on. A is the line from which `hardware_sprite` is free, or 0.
; Clobbers A.
list_sprite_from_line:
    sta list_line,x
    lda sprite_shape,y
    sta list_shape,x
    lda sprite_colour,y
    sta list_colour,x
    lda sprite_y,y
    clc
    adc #SPRITE_Y_OFFSET
    sta list_y,x
    lda sprite_x,y
    clc
    adc sprite_origin
    sta list_x,x
    lda #0
    bcc .high
    lda #$ff
.high:
    sta list_x_high,x
    lda hardware_sprite
    sta list_sprite,x
    stx list_write
    tax
    lda sprite_bits,x
    ora sprites_used
    sta sprites_used
    ldx list_write
    inx
    rts

list_starts: #d8 0, LIST_HALF
sprite_bits: #d8 $01, $02, $04, $08, $10, $20, $40, $80
