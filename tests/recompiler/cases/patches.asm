;;; operands_are_patched
    inc .value + 1
    lda index
    sta .place + 1
    sta .cell + 1
.value:
    lda #0
.place:
    sta $3000
.cell:
    lda $00,x
    rts

;;; the_next_instruction_is_patched
    ldx index
    stx .next + 1
.next:
    lda #0
    sta $20
    txa
    and #$20 >> 5
    tax
    lda .opcodes,x
    sta .step
.step:
    iny
    rts
.opcodes:
    iny
    dey

;;; jump_and_bit_are_swapped
    lda .switch
    eor #$4c ^ $2c
    sta .switch
.switch:
    jmp .skip
    inc $20
.skip:
    lda .exit
    eor #$4c ^ $60
    sta .exit
.exit:
    jmp .more
.more:
    inc $21
    rts

;;; three_nops_stand_in_for_a_call
    lda index
    and #1
    beq .copy
    lda #3
.copy:
    tax
    ldy #0
.byte:
    lda .forms,x
    sta .slot,y
    inx
    iny
    cpy #3
    bne .byte
.slot:
    jsr .callee
    inc $21
.callee:
    inc $20
    rts
.forms:
    jsr .callee
    nop
    nop
    nop

;;; calls_and_jumps_are_patched_from_tables
    lda index
    and #1
    tax
    lda .low,x
    sta .call + 1
    sta .jump + 1
    lda .high,x
    sta .call + 2
    sta .jump + 2
.call:
    jsr $0400
    lda index
    and #2
    sta .indirect + 1
    jsr .indirect
.jump:
    jmp $ffff
.indirect:
    jmp (.words)
.up:
    inc $20
    rts
.down:
    dec $21
    rts
.low:
    #d8 .up[7:0], .down[7:0]
.high:
    #d8 .up[15:8], .down[15:8]
#addr $1200
.words:
    word .up, .down

;;; a_branch_is_patched
    lda index
    and #3
    sta .slide + 1
    lda index
    cmp #20
.slide:
    bcc .slide + 2
    inx
    inx
    inx
    stx $20
    rts

;;; a_pointer_hits_code_that_no_trial_saw_change
    lda #<.value + 1
    sta $30
    ldx surprise
    lda .pages,x
    sta $31
    lda index
    and #1
    ldy #0
    sta ($30),y
.value:
    lda #0
    adc $20
    sta $20
    rts
.pages:
    #d8 $30, .value[15:8]

;;; a_callee_changes_its_caller_unseen
    jsr .meddle
.step:
    inx
    stx $20
    rts
.meddle:
    ldy surprise
    lda index
    and #1
    beq .store
    lda #$e8 ^ $ca
.store:
    eor #$e8
    sta .step - 1,y
    lda #>.meddle
    sta .step - 1
    rts

;;; code_is_saved_used_as_scratch_and_restored
    jsr .victim
    ldx #5
.save:
    lda .victim,x
    sta $3000,x
    txa
    sta .victim,x
    dex
    bpl .save
    ldx #5
.restore:
    lda $3000,x
    sta .victim,x
    dex
    bpl .restore
    rts
.victim:
    inc $20
    dec $21
    nop
    rts

;;; overlays_share_an_address
    lda index
    and #1
    beq .copy
    lda #32
.copy:
    tax
    ldy #0
.byte:
    lda .first,x
    sta $3000,y
    inx
    iny
    cpy #32
    bne .byte
    jmp $3000
.first:
    ldx #40
.up:
    inc $20
    dex
    bne .up
    rts
    pad .first + 32, $11
    ldy #30
    nop
.down:
    dec $21
    dey
    bpl .down
    rts
    pad .first + 64, $22

;;; a_routine_banks_itself_out
    sei
    lda #$7f
    sta $dd0d
    ldx #.end - .beneath - 1
.copy:
    lda .beneath,x
    sta $fff3 - 4,x                 ; so that it runs into the KERNAL's IOBASE
    dex
    bpl .copy
    lda index
    and #2
    ora #$35
    jsr $fff3 - 4
    stx $22
    lda #$30
    sta $01
    inc $d020                       ; RAM, for now
    lda #$35
    sta $01
    inc $d020
    cli
    rts
.beneath:
    inc $20
    sta $01
    inc $21
    rts
.end:

;;; code_runs_in_the_zero_page_and_the_stack
    lda rounds
    ora rounds + 1
    bne .run
    ldx #.end - .code - 1
.copy:
    lda .code,x
    sta $40,x
    sta $0110,x
    dex
    bpl .copy
.run:
    jsr $0040
    jmp $0110
.code:
    inc $43
    lda #0
    pha
    jsr count_round
    pla
    sta $20
    rts
.end:
