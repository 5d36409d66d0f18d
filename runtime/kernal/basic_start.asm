; The parts of BASIC that lie in the KERNAL's ROM: SYS, and the cold and warm starts.

; Calls the address after TEXT, with the registers from SYS_A and on.
entry $e12a
sys:
    jsr read_number
    lda SYS_P
    pha
    lda SYS_A
    ldx SYS_X
    ldy SYS_Y
    jmp .call
.jump:
    jmp (NUMBER)
at $e143                        ; so that the call stacks $E146, as in the start state
.call:
    plp
    jsr .jump
entry $e147
    sta SYS_A
    stx SYS_X
    sty SYS_Y
    php
    pla
    sta SYS_P
    rts

entry $e37b
warm_start:
    jsr CLRCHN
    cli
    jmp stop_program

entry $e38b
stop_program:
    ldx #$fa
    txs
    jmp ready

entry $e394
cold_start:
    jsr set_basic_vectors
entry $e397
    jsr set_up_basic
entry $e39a
    jsr greet
entry $e39d
    jmp stop_program

; Copied to CHRGET: returns the next byte of text but spaces, with C clear for a digit.
entry $e3a2
next_text:
    inc TEXT
    bne .again
    inc TEXT + 1
.again:
    lda INPUT_LINE
    cmp #SPACE
    beq next_text
    cmp #COLON
    bcs .done
    eor #"0"
    cmp #10
    eor #"0"
.done:
    rts
.end:

; Sets BASIC's pointers for an empty program. Clobbers A, X, Y.
entry $e3bf
set_up_basic:
    ldx #next_text.end - next_text - 1
.copy:
    lda next_text,x
    sta CHRGET,x
    dex
    bpl .copy
    ldx MEMORY_TOP
    ldy MEMORY_TOP + 1
    stx BASIC_TOP
    sty BASIC_TOP + 1
    ldx MEMORY_BOTTOM
    ldy MEMORY_BOTTOM + 1
    stx PROGRAM_START
    sty PROGRAM_START + 1
    lda #0
    tay
    sta (PROGRAM_START),y
    inc PROGRAM_START
    rts

entry $e422
greet:
    lda #<.text
    ldy #>.text
    jmp print_string
.text:
    #d8 $93
    #d "FERRIC64\r\0"

; The numbers are parts of a full interpreter: they jam.
at $e447
basic_vectors:
    word stop_program, read_command, $a57c, $a71a, statement, $ae86

entry $e453
set_basic_vectors:
    ldx #set_basic_vectors - basic_vectors - 1
.copy:
    lda basic_vectors,x
    sta BASIC_VECTORS,x
    dex
    bpl .copy
    rts
