;;; loop_with_two_entries
    ldx #9
    lda index
    lsr
    bcs .second
.first:
    inc $20
.second:
    dex
    bne .first
    rts

;;; branch_to_before_the_routine
    jmp .call
.before:
    inc $20
    rts
.routine:
    lda index
    and #1
    beq .before
    dec $21
    rts
.call:
    jsr .routine
    rts

;;; two_routines_jump_into_a_third
    jsr .one
    jsr .two
.third:
    inc $20
.middle:
    inc $21
.late:
    inc $22
    rts
.one:
    lda index
    lsr
    bcc .middle
    jmp .late
.two:
    jmp .middle

;;; overlapping_instructions
    lda index
    lsr
    bcs .second
    lsr
    bcs .third
    lda #1
    #d8 $2c                         ; BIT, over the next two bytes
.second:
    lda #2
    #d8 $24
.third:
    asl
    adc $20
    sta $20
    rts

;;; branches_across_a_page
    ldx #5
    jmp .top
#addr $11fa
.top:
    lda index
    cmp #9
    bcc .small
    inc $20
.small:
    dex
    bne .top
    lda #1
    bne .out
    #d8 $02
.out:
    rts

;;; nested_loops_with_early_exits
    ldy #4
.row:
    ldx #6
.cell:
    txa
    adc $20
    sta $20
    and #$1f
    cmp index
    beq .found
    cmp #3
    bcc .next_row
    cmp #29
    bcs .far
    dex
    bpl .cell
    bmi .next_row
.far:
    jmp .cell
.next_row:
    dey
    bne .row
    dec $21
.found:
    inc $22
    rts

;;; loops_nest_deeper_than_they_are_kept
    lda index
    sta $26
.outermost:
    inc $24
.outer:
    inc $23
.middle:
    inc $22
.inner:
    inc $21
.innermost:
    jsr .step
    bcs .middle
    bmi .innermost
    jsr .step
    bcs .inner
    jsr .step
    bcs .middle
    jsr .step
    bcs .outer
    jsr .step
    bcs .outermost
    rts
.step:                              ; sets C one time in four
    lda $26
    asl
    asl
    sec
    adc $26
    sta $26
    cmp #$c0
    lda $26
    rts

;;; calls_wrap_round_the_stack
    sei                             ; an NMI within an IRQ would reach the caller's return address
    tsx
    stx $27
    lda index
    and #3
    tax
    dex
    dex
    txs
    jsr .leaf
    ldx $27
    txs
    stx $01fd                       ; the port leaves other return addresses behind
    stx $01fe
    stx $01ff
    stx $0100
    stx $0101
    cli
    rts
.leaf:
    tsx
    txa
    adc $20
    sta $20
    rts

;;; returns_are_dropped
    jsr .outer
    inc $20
    jsr .drops_two
    inc $21
    rts
.outer:
    jsr .drops_one
    inc $22
    rts
.drops_two:
    jsr .deep
    rts
.deep:
    lda index
    and #2
    beq .back
    pla
    pla
.drops_one:
    lda index
    lsr
    bcs .back
    pla
    pla
.back:
    rts

;;; data_follows_the_call
    jsr .sum
    #d8 2, 18, 34, 0
    inc $21
    rts
.sum:
    pla
    sta $30
    pla
    sta $31
    ldy #0
.byte:
    inc $30
    lda ($30),y
    beq .done
    adc $20
    sta $20
    jmp .byte
.done:
    lda $31
    pha
    lda $30
    pha
    rts

;;; dispatch_by_rts_and_by_pointer
    jsr .by_pointer
    lda index
    and #1
    tax
    lda .high,x
    pha
    lda .low,x
    pha
    rts
.by_pointer:
    lda index
    and #2
    tax
    lda .words,x
    sta $30ff
    lda .words + 1,x
    sta $3000                       ; the pointer wraps within its page
    jmp ($30ff)
.up:
    inc $20
    rts
.down:
    dec $21
    rts
.low:
    #d8 (.up - 1)[7:0], (.down - 1)[7:0]
.high:
    #d8 (.up - 1)[15:8], (.down - 1)[15:8]
.words:
    word .up, .down

;;; recursion_deeper_than_the_host_allows
    ldx #105
.down:
    dex
    beq .bottom
    jsr .down
    inc $20
.bottom:
    rts

;;; calls_that_never_return
    jsr count_round
    ldx #$f0
    txs
    jsr case

;;; routines_that_jump_to_each_other_for_ever
    jsr .ping
.pong:
    jsr count_round
    jmp .ping
#addr $2000
.ping:
    dec $20
    jmp .pong

;;; break_returns_past_its_padding
    brk
    #d8 $02
    inc $20
    rts

;;; a_jump_goes_where_no_trial_went
    lda surprise
    asl
    eor #<.known
    sta $30
    lda #>.known
    sta $31
    jmp ($30)
#addr $1140
.known:
    bne .done
    inc $20                         ; entered here when `surprise` is 1
.done:
    rts

;;; a_sure_branch_is_entered_with_the_other_flag
    lda surprise
    beq .usual
    lda #>(.sure - 1)
    pha
    lda #<(.sure - 1)
    eor rounds + 1                  ; twice, to hide the address from analysis
    eor rounds + 1
    pha
    clc
    rts
.usual:
    lda index
    lsr
    bcc .nothing
.sure:
    inc $21
    bcs .nothing
    inc $20
.nothing:
    rts
