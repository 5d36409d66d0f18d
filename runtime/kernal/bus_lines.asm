; The serial bus's own lines. All of these keep X and Y.

CLOCK_OUT = $10
DATA_OUT  = $20

; Let go of a line, or pull it low. They return the port in A.
entry $ee85
release_clock:
    lda #$ff - CLOCK_OUT
    jmp release_line
entry $ee8e
pull_clock:
    lda #CLOCK_OUT
pull_line:
    ora CIA2 + PORT_A
    sta CIA2 + PORT_A
    rts
entry $ee97
release_data:
    lda #$ff - DATA_OUT
release_line:
    and CIA2 + PORT_A
    sta CIA2 + PORT_A
    rts
entry $eea0
pull_data:
    lda #DATA_OUT
    jmp pull_line

; Returns DATA in C and CLOCK in N, each set if the line is high.
entry $eea9
read_lines:
    lda CIA2 + PORT_A
    asl
    rts

; Waits a millisecond. Returns X in A.
entry $eeb3
wait_a_millisecond:
    lda #184
    sec
.count:
    sbc #1
    bne .count
    txa
    clc
    rts
