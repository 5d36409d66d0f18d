; A routine that waits, and one that does not, for the tests to edit.

steps = $20
pauses = $21

    jsr step
    jsr pause
    jsr step
    rts

#addr $1140
step:
    lda steps
    clc
    adc #77
    sta steps
    rts

#addr $1160
pause:
    ldx #3
.next:
    lda trace
.same:
    cmp trace
    beq .same
    stx $d020
    dex
    bne .next
    inc pauses
    rts
