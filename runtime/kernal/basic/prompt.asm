; Errors, READY, and what is typed there: a command to obey, or a line to keep.

; Reports the error in X.
show_error:
    txa
    pha
    jsr begin_error
    pla
    tax
    dex
    point_at error_texts
    jsr print_table_word
    jmp end_error

; Likewise for the text at POINTER, whose high byte may be in A instead.
show_error_in_page:
    sta POINTER + 1
show_error_text:
    jmp show_own_error

show_own_error:
    jsr begin_error
    jsr print_spelt
end_error:
    jsr reset_stack
    point_at error_text

; Prints the text at A (low), Y (high) and the line's number, and goes to READY.
report:
    jsr print_string
    ldx LINE_NUMBER + 1
    inx
    beq ready
    jsr print_in_line
ready:
    point_at ready_text
    jsr print_string
    lda #$80
    jsr SETMSG
prompt:
    jmp (MAIN_VECTOR)

begin_error:
    jsr leave_channel
    jsr print_return
    jmp print_question_mark

print_in_line:
    point_at in_text
    jsr print_string
    jmp print_line_number

at $a364
ok_text:
    #d "\rOK\r\0"
at $a376
ready_text:
    #d "\r\nREADY.\r\n\0"
error_text:
    #d "  ERROR\0"
in_text:
    #d " IN \0"
break_text:
    #d "\r\nBREAK\0"

read_command:
    jsr input_line

; Takes the address before the line in X (low), Y (high).
obey_line:
    sty TEXT + 1
    stx TEXT
    lda #$ff
    sta LINE_NUMBER + 1
    jsr CHRGET
    bcc enter_program_line
    tax
    beq .empty
    jsr tokenise
    jmp (EXECUTE_VECTOR)
.empty:
    jmp prompt

enter_program_line:
    jsr read_line_number
.numbered:
    jsr tokenise

; See require_own_kernal.
keep_line_door:
    jsr require_own_kernal
    jmp keep_line

program_changed:
    jsr restart_program
    jsr relink
    jmp prompt

; Returns in Y the size of the line at POINTER, or 0 for one that is too long. Clobbers A.
measure_line:
    ldy #4
.byte:
    iny
    beq .done
    lda (POINTER),y
    bne .byte
    iny
.done:
    rts

; Points each line's link at the line after it. Leaves POINTER at the program's last link.
relink:
    lda PROGRAM_START
    ldx PROGRAM_START + 1
.line:
    sta POINTER
    stx POINTER + 1
    ldy #1
    lda (POINTER),y
    beq .done
    jsr measure_line
    tya
    beq .done
    clc
    adc POINTER
    bcc .link
    inx
.link:
    pha
    ldy #0
    sta (POINTER),y
    iny
    txa
    sta (POINTER),y
    pla
    jmp .line
.done:
    clc
    rts
