; LOAD from tape, through the two registers of the runtime's deck.
;
; The deck is device 1 on the serial bus. It listens to a name, and winds on to the next file whose
; name starts so. Each time that it talks, it sends the next block: a header, or a file's bytes.

TAPE_DEVICE  = 1
NAME_SIZE    = 16
BUFFER_SIZE  = 192
HEADER_START = 1
FIXED_TYPE   = 3                ; a program that loads only at its own address
SHORT_BLOCK  = $04              ; in STATUS
SAVED_IRQ    = $029f

; Reads the next file's header into the tape buffer. Returns its type in X, or C set and an error in A.
entry $f72c
find_any_header:
    ldx #0

; The same, for the next file whose name starts with the first X letters of NAME.
find_header:
    lda #0
    sta STATUS
    lda #TAPE_DEVICE
    jsr listen
    ldy #0
.letter:
    dex
    bmi .search
    lda (NAME),y
    jsr send_byte
    iny
    bne .letter
.search:
    jsr unlisten
    lda #DEVICE_MISSING
    bit STATUS
    bmi .fail
    lda VERIFYING
    pha
    jsr read_header
    pla
    sta VERIFYING
    lda STATUS
    bne .missing
    ldy #0
    lda (TAPE_BUFFER),y
    tax
    clc
    rts
.missing:
    lda #FILE_NOT_FOUND
.fail:
    jmp fail

; As load_file.
load_from_tape:
    jsr find_named_header
    bcs .done
    cpx #FIXED_TYPE
    bne .placed
    stx SECONDARY
.placed:
    ldy #HEADER_START
    ldx #0
.address:
    lda SECONDARY
    beq .given
    lda (TAPE_BUFFER),y
    sta LOAD_START,x
.given:
    lda LOAD_START,x
    sta SAVE_START,x
    iny
    inx
    cpx #2
    bne .address
    ; The end is as far from this start as the header's is from its own.
    ldy #HEADER_START + 2
    lda (TAPE_BUFFER),y
    ldy #HEADER_START
    sec
    sbc (TAPE_BUFFER),y
    tax
    ldy #HEADER_START + 3
    lda (TAPE_BUFFER),y
    ldy #HEADER_START + 1
    sbc (TAPE_BUFFER),y
    tay
    txa
    clc
    adc SAVE_START
    sta LOAD_END
    tya
    adc SAVE_START + 1
    sta LOAD_END + 1
    jsr read_block
    ldx LOAD_END
    ldy LOAD_END + 1
.done:
    rts

; Returns the tape buffer's address in X (low), Y (high), and C set if it lies above the stack.
entry $f7d0
    ldy TAPE_BUFFER + 1
    cpy #>INPUT_LINE
    ldx TAPE_BUFFER
    rts

; Makes the tape buffer the place that is read to. Clobbers A.
entry $f7d7
aim_at_buffer:
    lda TAPE_BUFFER
    sta SAVE_START
    clc
    adc #BUFFER_SIZE
    sta LOAD_END
    lda TAPE_BUFFER + 1
    sta SAVE_START + 1
    adc #0
    sta LOAD_END + 1
    rts

; As find_any_header, for the name that SETNAM gave.
entry $f7ea
find_named_header:
    ldx NAME_LENGTH
    cpx #NAME_SIZE
    bcc .short
    ldx #NAME_SIZE
.short:
    jmp find_header

; Waits for PLAY, which is down already. Returns C clear.
entry $f817
    clc
    rts

; Returns Z set if a button is down, and C clear.
entry $f82e
    clc
    lda #TAPE_BUTTONS
    bit PORT
    rts

; Reads the next block into the tape buffer.
entry $f841
read_header:
    lda #0
    sta VERIFYING
    jsr aim_at_buffer
    bcc read_block

; Loads or verifies the next block, from SAVE_START up to just before LOAD_END. No interrupt comes
; until it is whole, and then the IRQ's vector is put back. So a file can start itself by loading
; over the place where that was kept, or over STOP's vector.
entry $f84a
read_block:
    lda #TAPE_DEVICE
    jsr talk
    ldx #1
.keep:
    lda IRQ_VECTOR,x
    sta SAVED_IRQ,x
    lda SAVE_START,x
    sta SOURCE,x
    dex
    bpl .keep
    lda #0
    sta STATUS
    tay
    sei
.test_end:
    lda SOURCE
    eor LOAD_END
    bne .byte
    lda SOURCE + 1
    eor LOAD_END + 1
    beq .finish
.byte:
    ldx DRIVE_DATA
    lda DRIVE_CONTROL
    and #READ_TIMEOUT
    bne .short
    txa
    ldx VERIFYING
    beq .store
    cmp (SOURCE),y
    beq .advance
    lda #MISMATCH
    sta STATUS
    bne .advance
.store:
    sta (SOURCE),y
.advance:
    jsr advance_source
    jmp .test_end
.short:
    lda #SHORT_BLOCK
    sta STATUS
.finish:
    lda #BUS_UNTALK
    sta DRIVE_CONTROL
    jsr STOP
    jsr end_tape_interrupts
    lda #0
    sta SAVED_IRQ + 1
    lda #TAPE_BUTTONS
    sta MOTOR_LOCK
    cli
    clc
    rts

; Leaves LOAD if RUN/STOP is down, which no block here takes long enough for. Returns C clear.
entry $f8d0
    jsr STOP
    clc
    rts

; Points SOURCE at SAVE_START.
entry $fb8e
    lda SAVE_START
    sta SOURCE
    lda SAVE_START + 1
    sta SOURCE + 1
    rts

; Turbo loaders end in this: it stops the motor, shows the screen, and brings back the jiffy
; interrupt, with the vector that was kept if there is one. Clobbers A.
entry $fc93
end_tape_interrupts:
    php
    sei
    lda SAVED_IRQ + 1
    beq .timer
    sta IRQ_VECTOR + 1
    lda SAVED_IRQ
    sta IRQ_VECTOR
.timer:
    lda #$7f
    sta CIA1 + INTERRUPTS
    jsr start_jiffy_timer
    lda VIC + $11
    ora #$10
    sta VIC + $11
    jsr stop_motor
    plp
    rts

entry $fcca
stop_motor:
    lda #MOTOR_OFF
    ora PORT
    sta PORT
    rts
