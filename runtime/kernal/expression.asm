; The arithmetic of SYS lines: whole numbers, pi, +, -, * and brackets.
;
; A value is four bytes, lowest first, of which two are the fraction. Each part leaves its value in
; SCRATCH, and the byte that ended it in Y.

TOKEN_PLUS  = $aa
TOKEN_MINUS = $ab
TOKEN_TIMES = $ac
TOKEN_PI    = $ff
WHOLE       = SCRATCH + 2
PRODUCT     = OPERAND + 2           ; once the multiplier has been shifted out

; Reads the expression after TEXT into NUMBER. Clobbers A, X, Y.
at $be00
read_number:
    jsr read_sum
    lda WHOLE
    sta NUMBER
    lda WHOLE + 1
    sta NUMBER + 1
    rts

read_sum:
    jsr read_product
.next:
    cpy #TOKEN_PLUS
    bcc .done
    cpy #TOKEN_TIMES                ; the other operators and the functions have higher tokens
    bcc .term
    jmp needs_basic
.term:
    tya
    pha
    lda #0
    jsr read_right_side
    pla
    ldx #-4
    cmp #TOKEN_MINUS
    beq .subtract
.add:
    lda OPERAND + 4,x
    adc SCRATCH + 4,x
    sta SCRATCH + 4,x
    inx
    bne .add
    beq .next
.subtract:
    lda OPERAND + 4,x
    sbc SCRATCH + 4,x
    sta SCRATCH + 4,x
    inx
    bne .subtract
    beq .next
.done:
    rts

read_product:
    jsr read_factor
.next:
    cpy #TOKEN_TIMES
    bne read_sum.done
    tya
    jsr read_right_side
    jsr multiply
    jmp .next

; Moves SCRATCH to OPERAND, and reads a factor if A is set, or else a product.
read_right_side:
    tay
    ldx #3
.push:
    lda SCRATCH,x
    pha
    dex
    bpl .push
    jsr .read
    ldx #-4
.pull:
    pla
    sta OPERAND + 4,x
    inx
    bne .pull
    rts
.read:
    tya
    beq read_product

read_factor:
    lda #0
    ldx #3
.clear:
    sta SCRATCH,x
    dex
    bpl .clear
    jsr CHRGET
    bcc .digit
    cmp #"("
    beq .brackets
    cmp #TOKEN_PI
    bne .done
    ldx #3
.pi:
    lda pi,x
    sta SCRATCH,x
    dex
    bpl .pi
    bmi .step_over
.brackets:
    jsr read_sum
.step_over:
    jsr CHRGET
    tay
    rts
.digit:
    jsr append_digit
    jsr CHRGET
    bcc .digit
.done:
    tay
    rts

pi:
    #d8 $3f, $24, 3, 0

; SCRATCH = SCRATCH * OPERAND. Clobbers A, X.
multiply:
    tya
    pha
    lda #0
    ldx #3
.clear:
    sta OPERAND + 4,x
    dex
    bpl .clear
    ldy #32
.bit:
    lda OPERAND
    lsr
    bcc .shift
    clc
    ldx #-4
.add:
    lda OPERAND + 8,x
    adc SCRATCH + 4,x
    sta OPERAND + 8,x
    inx
    bne .add
.shift:
    ldx #7
.byte:
    ror OPERAND,x
    dex
    bpl .byte
    dey
    bne .bit
    ldx #3
.keep:
    lda PRODUCT,x
    sta SCRATCH,x
    dex
    bpl .keep
    pla
    tay
    rts

; WHOLE = WHOLE * 10 + the digit in A. Clobbers A, X, Y.
append_digit:
    and #$0f
    ldx #0
    ldy #10
.add:
    clc
    adc WHOLE
    pha
    txa
    adc WHOLE + 1
    tax
    pla
    dey
    bne .add
    sta WHOLE
    stx WHOLE + 1
    rts

; See print_scratch.
print_digits:
    pha
    lda #0
    ldx #16
.divide:
    asl SCRATCH + 1
    rol SCRATCH
    rol
    cmp #10
    bcc .next_bit
    sbc #10
    inc SCRATCH + 1
.next_bit:
    dex
    bne .divide
    ora #"0"
    ldx SCRATCH + 1
    bne print_digits
    ldx SCRATCH
    bne print_digits
.store:
    sta DIGITS,y
    pla
    iny
    tax
    bne .store
    sta DIGITS,y
    ldy #>DIGITS
    jmp print_string
