; The jiffy clock and the RUN/STOP key.

DAY        = 24 * 60 * 60 * 60
SHIFT_ROWS = $bd
STOP_DOWN  = $7f                ; STOP_ROW with that key alone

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
    lda JIFFIES
    cmp #DAY[23:16]
    bcc read_stop_row
    lda JIFFIES + 1
    cmp #DAY[15:8]
    lda JIFFIES
    sbc #DAY[23:16]
    bcc read_stop_row
    lda #0
    sta JIFFIES
    sta JIFFIES + 1
    sta JIFFIES + 2

; RUN/STOP does not count with a key in a SHIFT's row. Clobbers A, X.
entry $f6bc
read_stop_row:
    lda CIA1 + PORT_B
    tax
    bpl .stop_is_down
.store:
    sta.w STOP_ROW
    rts
.stop_is_down:
    ldx #SHIFT_ROWS
    stx CIA1 + PORT_A
    ldx CIA1 + PORT_B
    sta CIA1 + PORT_A
    inx
    beq .store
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
    sta JIFFIES + 2
    stx JIFFIES + 1
    sty JIFFIES
    cli
entry $f6ec
    rts

; Programs turn RUN/STOP off by pointing its vector into the operands here, from which the CPU
; comes to that RTS with Z clear.
entry $f6df above
entry $f6e1 above
entry $f6e3 above
entry $f6e6 above
entry $f6e8 above
entry $f6ea above

; Returns STOP_ROW in A. If RUN/STOP is down, clears the channels and keys and returns Z set.
entry $f6ed
test_stop:
    lda STOP_ROW
entry $f6ef
    cmp #STOP_DOWN
    bne .done
    jsr CLRCHN
    sta KEY_COUNT               ; with the keyboard's number, 0
entry $f6f8
    spend 2
    sec
entry $f6fa
.done:
    rts
