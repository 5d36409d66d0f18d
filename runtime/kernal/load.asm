; LOAD and SAVE, on the serial bus.

; Loads (A = 0) or verifies the file that SETLFS and SETNAM described: at X (low), Y (high) if the
; secondary address is 0, or else at its own. Returns the address after it in X, Y.
at $f49e
load:
    stx LOAD_START
    sty LOAD_START + 1
    jmp (LOAD_VECTOR)

load_file:
    sta VERIFYING
    ldx SECONDARY
    lda #BUS_DATA
    jsr open_whole_file
    bcs .done
    lda DEVICE
    jsr talk
    lda SECONDARY
    jsr talk_secondary
    jsr receive_byte
    sta LOAD_END
    jsr receive_byte
    sta LOAD_END + 1
    lda #READ_TIMEOUT
    bit STATUS
    beq .found
    jsr .finish
    lda #FILE_NOT_FOUND
    jmp fail
.found:
    txa
    bne .test_end
    lda LOAD_START
    sta LOAD_END
    lda LOAD_START + 1
    sta LOAD_END + 1
    jmp .test_end
.byte:
    jsr STOP                    ; some files start themselves by loading over its vector
    beq .stopped
    jsr receive_byte
    ldy #0
    ldx VERIFYING
    beq .store
    cmp (LOAD_END),y
    beq .advance
    lda #MISMATCH
    jsr add_status
    bne .advance
.store:
    sta (LOAD_END),y
.advance:
    inc LOAD_END
    bne .test_end
    inc LOAD_END + 1
.test_end:
    bit STATUS
    bvc .byte
.finish:
    jsr untalk
    jsr close_on_bus
    ldx LOAD_END
    ldy LOAD_END + 1
.done:
    rts
.stopped:
    jsr .finish
    lda #0
    sec
    rts

; Opens the named file with the secondary address in A. Clobbers A, Y.
open_whole_file:
    sta SECONDARY
    lda #ILLEGAL_DEVICE
    ldy DEVICE
    cpy #FIRST_SERIAL
    bcc .fail
    lda #NAME_MISSING
    ldy NAME_LENGTH
    beq .fail
    jmp open_on_bus
.fail:
    jmp fail

; The disk is write-protected, so the drive refuses the name and no data need follow. As with a
; real drive, only its error channel tells.
at $f5dd
save:
    stx LOAD_END
    sty LOAD_END + 1
    jmp (SAVE_VECTOR)

at $f5ed
save_file:
    lda #BUS_DATA + 1
    jsr open_whole_file
    bcc close_on_bus
    rts

; Closes the current file on its device. Returns C clear. Clobbers A.
at $f642
close_on_bus:
    clc
    bit SECONDARY
    bmi .done
    lda DEVICE
    jsr listen
    lda SECONDARY
    and #$0f
    ora #BUS_CLOSE
    jsr listen_secondary
    jmp unlisten
.done:
    rts
