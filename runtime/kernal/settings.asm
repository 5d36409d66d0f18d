; Routines that only store or fetch a setting.

; Names a file: A letters at X (low), Y (high).
entry $fdf9
set_name:
    stx NAME
    sty NAME + 1
    sta NAME_LENGTH
    rts

; Describes file A on device X with secondary address Y.
entry $fe00
set_file:
    stx DEVICE
    sty SECONDARY
    sta FILE
    rts

entry $fe07
read_status:
    lda STATUS
    rts

entry $fe18
set_messages:
    sta MESSAGES
    lda STATUS

; Sets A's bits in STATUS, and returns it.
entry $fe1c
add_status:
    ora STATUS
    sta STATUS
    rts

entry $fe21
set_timeout:
    sta TIMEOUT
    rts

; These two read (C set) or set (C clear) an end of memory, in X (low), Y (high).
entry $fe25
memory_top:
    bcc .set
    ldy MEMORY_TOP + 1
    ldx MEMORY_TOP
.set:
    sty MEMORY_TOP + 1
    stx MEMORY_TOP
    rts

entry $fe34
memory_bottom:
    bcc .set
    ldy MEMORY_BOTTOM + 1
    ldx MEMORY_BOTTOM
.set:
    sty MEMORY_BOTTOM + 1
    stx MEMORY_BOTTOM
    rts
