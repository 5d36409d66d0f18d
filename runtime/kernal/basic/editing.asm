; Putting a typed line into the program.

in kernal rom

; Makes INPUT_LINE the line NUMBER, Y bytes in all, in place of any that has that number.
keep_line:
    sty COUNT
    jsr find_line
    bcc .absent
    jsr delete_line
.absent:
    jsr restart_program
    lda INPUT_LINE
    beq .done
    jsr insert_line
.done:
    jmp program_changed

; Takes out the line at FOUND. Clobbers A, X, Y.
delete_line:
    lda FOUND
    sta POINTER
    lda FOUND + 1
    sta POINTER + 1
    jsr measure_line
    ldx #0
.byte:
    lda (POINTER),y
    sta (POINTER,x)
    inc POINTER
    bne .same_page
    inc POINTER + 1
.same_page:
    lda POINTER
    cmp PROGRAM_END
    lda POINTER + 1
    sbc PROGRAM_END + 1
    bcc .byte
    tya
    eor #$ff
    adc PROGRAM_END
    sta PROGRAM_END
    bcs .done
    dec PROGRAM_END + 1
.done:
    rts

; Puts the line in at FOUND, with a link that only says that it is one.
insert_line:
    lda COUNT
    jsr open_gap
    lda COUNT
    tay
    ldx #PROGRAM_END
    jsr advance
.byte:
    dey
    lda INPUT_LINE - 4,y
    cpy #4
    bcs .store
    lda NUMBER - 2,y
    cpy #2
    bcs .store
    tya
.store:
    sta (FOUND),y
    tya
    bne .byte
    rts
