; Loops that keep the CPU busy, with the display on and no wait. `choice` picks one.

choice = $02
passes = $03                        ; counts each pass of the kernel
pointer = $10
target = $12
number = $14
primes = $16
factor = $18
product = $1a
score = $1c

flags = $4000                       ; 8,192 of them
copies = $6000

#addr $1000
start:
    sei
    ldx choice
    lda kernels,x
    sta .call + 1
    lda kernels + 1,x
    sta .call + 2
.call:
    jsr sieve
    inc passes
    jmp .call
kernels:
    word sieve, copy, multiply, decimal, patching
kernels_end:

; Counts the primes below 8,192.
sieve:
    lda #>flags
    sta pointer + 1
    ldy #0
    sty pointer
    sty primes
    sty primes + 1
    sty number + 1
    ldx #32
    lda #1
.fill:
    sta (pointer),y
    iny
    bne .fill
    inc pointer + 1
    dex
    bne .fill
    lda #2
    sta number
.next:
    lda number
    sta pointer
    lda number + 1
    ora #>flags
    sta pointer + 1
    lda (pointer),y
    beq .skip
    inc primes
    bne .strike
    inc primes + 1
.strike:
    clc
    lda pointer
    adc number
    sta pointer
    lda pointer + 1
    adc number + 1
    sta pointer + 1
    cmp #>copies
    bcs .skip
    tya
    sta (pointer),y
    beq .strike
.skip:
    inc number
    bne .next
    inc number + 1
    lda number + 1
    cmp #32
    bne .next
    rts

; Copies 8 KiB.
copy:
    ldy #0
    sty pointer
    sty target
    lda #>flags
    sta pointer + 1
    lda #>copies
    sta target + 1
    ldx #32
.byte:
    lda (pointer),y
    sta (target),y
    iny
    bne .byte
    inc pointer + 1
    inc target + 1
    dex
    bne .byte
    rts

; Multiplies every byte by the pass's number, by shifts and adds.
multiply:
    ldy #0
.each:
    sty factor
    jsr times_passes
    iny
    bne .each
    rts

times_passes:
    lda #0
    ldx #8
    lsr factor
.bit:
    bcc .shift
    clc
    adc passes
.shift:
    ror a
    ror factor
    dex
    bne .bit
    sta product + 1
    lda factor
    sta product
    rts

; Adds to a score of six decimal digits.
decimal:
    ldy #0
    sed
.add:
    clc
    lda score
    adc #$37
    sta score
    lda score + 1
    adc #$01
    sta score + 1
    lda score + 2
    adc #0
    sta score + 2
    iny
    bne .add
    cld
    rts

; Sums 8 KiB through an operand that it patches, and swaps an opcode on each page.
patching:
    lda #>flags
    sta .byte + 2
    ldx #32
.byte:
    lda flags
.operation:
    adc product
    sta product
    inc .byte + 1
    bne .byte
    inc .byte + 2
    lda .operation
    eor #$80                        ; ADC and SBC
    sta .operation
    dex
    bne .byte
    rts
