; LOAD from tape, through the two registers of the runtime's deck.
;
; The deck is device 1 on the serial bus. It listens to a name, winds on to the next file whose
; name starts so, and then talks: the file's header, and after it the file's bytes.

TAPE_DEVICE  = 1
HEADER_SIZE  = 21               ; the type, the start, the end and the name
BUFFER_SIZE  = 192
HEADER_START = 1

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
    lda #TAPE_DEVICE
    jsr talk
    ldy #0
.byte:
    lda #SPACE
    cpy #HEADER_SIZE
    bcs .store
    jsr receive_byte
.store:
    sta (TAPE_BUFFER),y
    iny
    cpy #BUFFER_SIZE
    bne .byte
    lda #READ_TIMEOUT
    bit STATUS
    bne .missing
    ldy #0
    lda (TAPE_BUFFER),y
    tax
    clc
    rts
.missing:
    jsr untalk
    lda #FILE_NOT_FOUND
.fail:
    jmp fail

; As load_file.
load_from_tape:
    jsr find_named_header
    bcs .done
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

; As find_any_header, for the name that SETNAM gave.
entry $f7ea
find_named_header:
    ldx NAME_LENGTH
    cpx #HEADER_SIZE
    bcc .short
    ldx #HEADER_SIZE
.short:
    jmp find_header

; Loads or verifies the file whose header was found last, from SAVE_START up to just before
; LOAD_END. A file may load over the vectors, so no interrupt comes until it is whole.
entry $f84a
read_block:
    lda SAVE_START
    sta SOURCE
    lda SAVE_START + 1
    sta SOURCE + 1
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
    bne .finish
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
.finish:
    jmp untalk
