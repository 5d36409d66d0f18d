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
entry $fe1a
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
entry $fe27
    ldx MEMORY_TOP
    ldy MEMORY_TOP + 1
entry $fe2d
.set:
    sty MEMORY_TOP + 1
    stx MEMORY_TOP
    rts

entry $fe34
memory_bottom:
    bcc .set
entry $fe36
    ldx MEMORY_BOTTOM
    ldy MEMORY_BOTTOM + 1
entry $fe3c
.set:
    sty MEMORY_BOTTOM + 1
    stx MEMORY_BOTTOM
    rts
