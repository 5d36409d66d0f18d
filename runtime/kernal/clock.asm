; The jiffy clock and the RUN/STOP key.

DAY       = 24 * 60 * 60 * 60
STOP_DOWN = $7f                 ; STOP_ROW with that key alone

; Counts a sixtieth of a second, then as read_stop_row. Clobbers A, X.
entry $f69b
tick_clock:
    ldx #2
.carry:
    inc JIFFIES,x
    bne .counted
    dex
    bpl .carry
.counted:
    lda JIFFIES + 1
    cmp #DAY[15:8]
    lda JIFFIES
    sbc #DAY[23:16]
    bcc read_stop_row
    lda #0
    sta JIFFIES
    sta JIFFIES + 1
    sta JIFFIES + 2
    beq read_stop_row

; Clobbers A.
entry $f6bc
read_stop_row:
    lda CIA1 + PORT_B
    sta STOP_ROW
    rts

; Returns the time in A (low), X and Y (high).
entry $f6dd
read_clock:
    sei
    ldy JIFFIES
    ldx JIFFIES + 1
    lda JIFFIES + 2

; Sets the time from A (low), X and Y (high). Turns interrupts on.
entry $f6e4
set_clock:
    sei
    sty JIFFIES
    stx JIFFIES + 1
    sta JIFFIES + 2
    cli
    rts

; Returns STOP_ROW in A. If RUN/STOP is down, clears the channels and keys and returns Z set.
entry $f6ed
test_stop:
    lda STOP_ROW
    cmp #STOP_DOWN
    bne .done
    jsr CLRCHN
    lda #0
    sta KEY_COUNT
    sec
.done:
    rts
