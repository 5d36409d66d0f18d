;;; a_tight_loop_takes_interrupts_on_every_cycle
    ldx #200
.spin:
    dex
    bne .spin
    rts

;;; masks_change_at_every_turn
    sei
    nop
    cli
    sei
    php
    cli
    inc $20
    plp
    lda #>.after
    pha
    lda #<.after
    pha
    lda index
    and #4
    pha
    rti
.after:
    inc $21
    cli
    rts

;;; interrupts_arrive_in_decimal_mode
    sed
    lda $20
    adc index
    sta $20
    php
    sbc trace
    sta $21
    pla
    eor $22
    sta $22
    cld
    rts

;;; a_loop_waits_for_an_interrupt
    lda trace
    sta .patched + 1
.plain:
    cmp trace
    beq .plain
.patched:
    lda #0
    cmp trace
    bne .long
    jmp .patched
.long:
    ldx trace
.two_tests:
    lda surprise
    bmi .done
    cpx trace
    beq .two_tests
.done:
    lda $dc04
    sta $20
    rts

;;; a_loop_polls_the_chips
    lda $d012
.line:
    cmp $d012
    beq .line
.timer:
    lda $dc04
    and #$20
    bne .timer
    lda $d012
    clc
    adc #9
    and #$f0
.far_line:
    cmp $d012
    bne .far_line
.top:
    bit $d011
    bmi .top
    lda $dc04
    eor $20
    sta $20
    rts

;;; loops_wait_for_the_raster
    lda $d012
    adc #5
.line:
    cmp $d012
    bne .line
    ldx $dc04                       ; shows the very cycle in which the loop ended
    stx $20
    lda $d012
.same:
    cmp $d012
    beq .same
    lda $dc04
    eor $20
    adc $21
    sta $21
    lda index
    bne .done
.top:
    bit $d011
    bmi .top
    lda $dc04
    sta $22
.done:
    rts

;;; raster_interrupts_nest
    lda #<.raster
    sta $fffe
    lda #>.raster
    sta $ffff
    lda #1
    sta $d01a
    lda #$1b
    sta $d011
    rts
.raster:
    pha
    lda $d012
    adc #23
    sta $d012
    dec $d019                       ; only the first of its two writes acknowledges
    bit $dc0d
    lda $20
    bne .busy
    inc $20
    cli
    lda #60
.work:
    sec
    sbc #1
    bne .work
    sta $20
.busy:
    pla
    rti

;;; a_store_brings_an_interrupt_into_its_own_block
    lda index
    sta $dc06
    lda #0
    sta $dc07
    lda #$82
    sta $dc0d
    lda #$19
    sta $dc0f
    inc $20
    inc $21
    inc $22
    inc $23
    inc $24
    rts

;;; dummy_reads_reach_the_chips
    ldx #$1d
    lda $dcf0,x                     ; reads $dc0d on its way to $dd0d
    sta $20
    lda #$f0
    sta $30
    lda #$dc
    sta $31
    ldy #$1d
    lda ($30),y
    eor $21
    sta $21
    ldx #40
.spin:
    dex
    bne .spin
    rts

;;; bad_lines_and_sprites_move
    lda index
    and #7
    ora #$18
    sta $d011
    lda $d012
    adc #2
    sta $d001
    sta $d005
    lda trace
    sta $d017
    sta $d015
    ldx index
    inc $0400,x
    inc $d800,x
    sta $07f8
    lda $d01e
    eor $d01f
    eor $d800
    eor $20
    sta $20
    rts

;;; arrays_live_in_the_stack_page
    ldx index
    inc $0100,x
    lda $0100,x
    pha
    tsx
    inc $0101,x
    pla
    nop $20,x
    nop $30f0,x
    sta $20
    rts

;;; indexes_carry_from_ram_into_the_chips_and_the_zero_page
    lda index
    asl
    asl
    tay
    lda #$c0
    sta $22
    sta $24
    lda #$cf
    sta $23
    lda #$ff
    sta $25
    lda ($22),y
    adc ($24),y
    adc $20
    sta $20
    rts

;;; a_stopped_timer_and_untouched_ram_are_read
    ldx index
    lda $dc06
    eor $5f00,x
    eor $dd07
    adc $20
    sta $20
    sta $d400
    lda #$21
    sta $d404
    sta $d418
    rts

;;; the_zero_page_and_the_stack_are_on_show
    lda #$10                        ; glyphs from $0000
    sta $d018
    ldx rounds
    lda #$20 / 8
    sta $0400,x
    lda #$01f0 / 8
    sta $0600,x
    ldy #40
.change:
    tya
    adc trace
    sta $20
    pha
    pla
    dey
    bne .change
    rts

;;; screens_and_glyphs_are_swapped_while_both_are_drawn
    lda rounds
    lsr
    lsr
    lsr
    and #3
    tax
    lda .views,x
    sta $d018
    lda .modes,x
    sta $d011
    lda rounds
    and #7
    tax
    lda .pages,x                    ; only one, since a store that is felt hides one that is missed
    sta $31
    ldy #0
    sty $30
.draw:
    tya
    adc trace
    and #63
    sta ($30),y
    dey
    bne .draw
    rts
.pages:
    #d8 $05, $0a, $20, $2c, $31, $36, $39, $3f
.views:
    #d8 $18, $2c, $1c, $28
.modes:
    #d8 $1b, $5b, $3b, $1c

;;; indexed_stores_read_the_chips_first
    ldx index
    lda trace
    sta $d400,x
    sta $d7f0,x
    sta $d800,x
    eor $d400
    ldy #$0d
    sta $dbff,y                     ; reads colour RAM, and writes CIA 1's serial register
    and #$7c
    sta $dc00,y                     ; its read acknowledges the timer
    txa
    and #15
    tax
    sta $d000,x
    sta $20
    rts
