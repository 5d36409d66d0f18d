; SYS, and the cold and warm starts. They call the rest of BASIC by its entries, which a user's
; BASIC has too.

in kernal rom

; Calls the address at TEXT, with the registers from SYS_A and on.
sys:
    jsr entry_evaluate_number
    jsr entry_to_number
.at_number:
    lda SYS_P
    pha
    lda SYS_A
    ldx SYS_X
    ldy SYS_Y
    jmp call_number

jump_to_number:
    jmp (NUMBER)

at $e143                        ; so that the call stacks $E146, as in the start state
call_number:
    plp
    jsr jump_to_number
.returned:
    sta SYS_A
    stx SYS_X
    sty SYS_Y
    php
    pla
    sta SYS_P
    rts

warm_start:
    jsr entry_leave_channel
    jsr entry_reset_stack
    cli
.no_error:
    ldx #NO_ERROR
    jmp (ERROR_VECTOR)

; Where ERROR_VECTOR leads, with the error in X.
handle_error:
    cpx #NO_ERROR
    bcs .none
    jmp entry_show_error
.none:
    jmp entry_ready

cold_start:
    jsr set_basic_vectors
.vectors_set:
    jsr set_up_basic
.set_up:
    jsr greet
.greeted:
    jmp warm_start

; Copied to CHRGET: returns the next byte of text but spaces, with C clear for a digit, and Z set at
; the end of a statement. RND's first seed follows it there.
at $e3a2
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
    #d $804fc75258
.end:

; Sets BASIC's variables for an empty program. Clobbers A, X, Y.
set_up_basic:
    ldx #next_text.end - next_text - 1
.copy:
    lda next_text,x
    sta CHRGET,x
    dex
    bpl .copy
    ldy #first_values.end - first_values
.value:
    ldx first_values - 2,y
    lda first_values - 1,y
    sta 0,x
    dey
    dey
    bne .value
    ldx #2
.usr:
    lda first_usr,x
    sta USR_JUMP,x
    dex
    bpl .usr
    ldx #1
.limit:
    lda MEMORY_TOP,x
    sta BASIC_TOP,x
    sta STRINGS_START,x
    lda MEMORY_BOTTOM,x
    sta PROGRAM_START,x
    dex
    bpl .limit
    tya
    sta (PROGRAM_START),y
    inc PROGRAM_START
    bne .done
    inc PROGRAM_START + 1
.done:
    rts

JMP_OPCODE = $4c

; Addresses in the zero page, each with its value. $03 and $05 point at two conversions.
first_values:
    #d8 $03, entry_to_word[7:0], $04, entry_to_word[15:8]
    #d8 $05, entry_float_word[7:0], $06, entry_float_word[15:8]
    #d8 CHANNEL, 0, TEMPORARY_TOP, TEMPORARIES, LAST_TEMPORARY + 1, 0, FUNCTION_JUMP, JMP_OPCODE
.end:

first_usr:
    #d8 JMP_OPCODE
    word entry_illegal_quantity

greet:
    point_at .text
    jsr entry_print_string
    jmp entry_erase_program_door
.text:
    #d8 $93
    #d "FERRIC64\r\0"

at $e447
basic_vectors:
    word entry_handle_error, entry_read_command, entry_tokenise_line
    word entry_list_token, entry_statement, entry_next_operand
.end:

set_basic_vectors:
    ldx #basic_vectors.end - basic_vectors - 1
.copy:
    lda basic_vectors,x
    sta ERROR_VECTOR,x
    dex
    bpl .copy
    rts
