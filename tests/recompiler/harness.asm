; Calls `case` over and over, under IRQs, NMIs, bad lines and sprite fetches. The periods are
; prime, so the interrupts sweep over every cycle, and where each one landed is kept in `trace`.

rounds = $f0                        ; two bytes
trace = $f2
surprise = $f3                      ; 0 in trial runs; the test sets it half-way through
index = $f4                         ; counts from 0 to 31

#addr $1000
start:
    sei
    lda #$35
    sta $01
    ldx #0
    stx rounds
    stx rounds + 1
    stx surprise
    stx index
    lda #<irq
    sta $fffe
    lda #>irq
    sta $ffff
    lda #<nmi
    sta $fffa
    lda #>nmi
    sta $fffb
.register:
    ldy .registers,x
    lda .values,x
    sta $dc00,y
    lda .values + 4,x
    sta $dd00,y
    inx
    cpx #4
    bne .register
    stx $d001
    stx $d00f
    lda #%10000101
    sta $d015
    cli
.forever:
    jsr case
    jsr count_round
    jmp .forever
.registers:
    #d8 $04, $05, $0d, $0e
.values:
    word 1009, $1181, 2503, $1181

count_round:
    lda index
    clc
    adc #1
    and #31
    sta index
    inc rounds
    bne .done
    inc rounds + 1
.done:
    rts

irq:
    bit $dc0d
    jmp note_interrupt
nmi:
    bit $dd0d
note_interrupt:
    pha
    txa
    pha
    tsx
    lda $0104,x
    eor $dc04
    adc trace
    sta trace
    pla
    tax
    pla
    rti

#addr $1100
case:
