; From typed text to tokens.

WRITTEN  = $71
PLAIN_TO = $08                  ; what ends the stretch that is copied as it stands
IN_DATA  = $0f

tokenise:
    jmp (TOKENISE_VECTOR)

; Rewrites INPUT_LINE from TEXT on, to its start. Points TEXT before it, and returns in Y its size
; as a line of a program.
tokenise_line:
    ldx TEXT
    lda #0
    sta WRITTEN
    sta IN_DATA
.next:
    jsr next_token
    jsr write_token
    beq .ended
    cmp #QUOTE
    beq .plain
    cmp #TOKEN_REM
    beq .remark
    cmp #TOKEN_DATA
    beq .data
    eor #COLON
    bne .next
.data:
    sta IN_DATA
    jmp .next
.remark:
    lda #0
.plain:
    sta PLAIN_TO
.copy:
    lda INPUT_LINE,x
    jsr write_token
    beq .ended
    cmp PLAIN_TO
    bne .copy
    beq .next
.ended:
    sta INPUT_LINE + 2,y        ; as the link that ends a program
    lda #<INPUT_LINE - 1
    sta TEXT
    lda #>INPUT_LINE - 1
    sta TEXT + 1
    tya
    clc
    adc #5
    tay
    rts

; Writes A, and steps X on. Returns its place in Y, and the flags of A.
write_token:
    inx
    ldy WRITTEN
    inc WRITTEN
    sta INPUT_LINE,y
    ora #0
    rts

; Returns the token or the character at INPUT_LINE + X in A, with X at its last byte. Shifted
; characters are passed over.
next_token:
    lda INPUT_LINE,x
    bpl .unshifted
    cmp #PI
    beq .done
    inx
    bne next_token
.unshifted:
    ldy IN_DATA
    bne .done
    cmp #"?"
    bne .not_print
    lda #TOKEN_PRINT
.done:
    rts
.not_print:
    cmp #"*"
    bcc .done
    cmp #"0"
    bcc match_keyword
    cmp #"<"
    bcc .done

; A shifted letter stands for the rest of a keyword. Takes 0 in Y.
match_keyword:
    stx POINTER
    lda #$80
    sta COUNT
.letter:
    lda keywords,y
    beq .none
    iny
    eor INPUT_LINE,x
    asl
    bne .other
    bcs .found
    inx
    lda keywords - 1,y
    bpl .letter
.other:
    ldx POINTER
    inc COUNT
.rest:
    lda keywords - 1,y
    bmi .letter
    iny
    bne .rest
.none:
    lda INPUT_LINE,x
    rts
.found:
    lda COUNT
    rts
