; LOAD and SAVE, on the serial bus.

; Loads (A = 0) or verifies the file that SETLFS and SETNAM described: at X (low), Y (high) if the
; secondary address is 0, or else at its own. Returns the address after it in X, Y.
entry $f49e
load:
    stx LOAD_START
    sty LOAD_START + 1
    jmp (LOAD_VECTOR)

entry $f4a5
load_file:
    sta VERIFYING
    ldx SECONDARY
    lda #BUS_DATA
    jsr open_whole_file
    bcs .refused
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
    bne .missing
    spend 2
    bit MESSAGES
    bpl .place
    jsr tell_loading
.place:
    txa
    bne .test_end
    lda LOAD_START
    sta LOAD_END
    lda LOAD_START + 1
    sta LOAD_END + 1
    jmp .test_end
.refused:
    ldy DEVICE
    dey
    bne .done
    jmp load_from_tape
at $f4ed
.next_page:
    inc LOAD_END + 1
    bit STATUS
    bvs .finish

; Some files start themselves by loading over STOP's vector, and may then come back to any stage.
entry $f4f3
.byte:
    jsr STOP
    bne .take
    jmp .stopped
entry $f501
.take:
    jsr receive_byte
    ldy VERIFYING
    beq .store
    ldy #0
    cmp (LOAD_END),y
    beq .advance
    lda #MISMATCH
    jsr add_status
    bne .advance
entry $f51c
.store:
    sta (LOAD_END),y
.advance:
    inc LOAD_END
    beq .next_page
    ldx #0                      ; only for its time
.test_end:
    bit STATUS
    bvc .byte
entry $f528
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
.missing:
    jsr .finish
    lda #FILE_NOT_FOUND
    jmp fail

; Opens the named file with the secondary address in A. Clobbers A, Y.
open_whole_file:
    ldy DEVICE
    cpy #FIRST_SERIAL
    bcc .not_serial
    ldy NAME_LENGTH
    beq .no_name
    sta SECONDARY
    bit MESSAGES
    bmi .tell
    jmp open_on_bus
.tell:
    lsr
    bcs .saving
    jsr tell_searching
    jmp open_on_bus
.saving:
    jsr tell_saving
    jmp open_on_bus
.not_serial:
    lda #ILLEGAL_DEVICE
    jmp fail
.no_name:
    lda #NAME_MISSING
    jmp fail

; The end of LOAD, and its two messages.
entry $f5a9
    clc
entry $f5aa
    ldx LOAD_END
    ldy LOAD_END + 1
entry $f5ae
    rts
entry $f5af
    bit MESSAGES
    bpl $f5ae
    jmp tell_searching
entry $f5d2
    bit MESSAGES
    bpl $f5ae
    jmp tell_loading

; Saves the file that SETLFS and SETNAM described: from the address in the zero page at A, up to
; just before X (low), Y (high). Only the drive's error channel tells if it was refused.
entry $f5dd
save:
    stx LOAD_END
    sty LOAD_END + 1
    tax
    ldy $01,x
    sty SAVE_START + 1
    ldy $00,x
    sty SAVE_START
    jmp (SAVE_VECTOR)

entry $f5ed
save_file:
    lda #BUS_DATA + 1
    jsr open_whole_file
    bcs .done
    jsr listen_to_file
    ldy #0
    lda SAVE_START
    sta SOURCE
    jsr send_byte
    lda SAVE_START + 1
    sta SOURCE + 1
.byte:
    jsr send_byte
    jsr STOP
    beq .stopped
    jsr compare_with_end
    bcs .finish
    lda (SOURCE),y
    jsr advance_source
    jmp .byte
.stopped:
    jsr .finish
    lda #0
    sec
.done:
    rts
.finish:
    jsr unlisten
    jmp close_on_bus

listen_to_file:
    lda DEVICE
    jsr listen
    lda SECONDARY
    jmp listen_secondary

; Closes the current file on its device. Returns C clear. Clobbers A.
entry $f642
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
