; The statements that work on files, and the KERNAL's errors as BASIC's. They call the rest of
; BASIC by its entries, which a user's BASIC has too.

in kernal rom

IS_VERIFY = $0a

put:
    jsr CHROUT
    jmp check_io

take_character:
    jsr CHRIN
    jmp check_io

choose_output:
    jsr CHKOUT
    jmp check_io

choose_input:
    jsr CHKIN
    jmp check_io

take_key_or_byte:
    jsr GETIN
    jmp check_io

; Raises the KERNAL's error in A if C is set.
check_io:
    bcs io_error
    rts

io_error:
    tax
    bne .raise
    ldx #BROKEN_OFF
.raise:
    jmp (ERROR_VECTOR)

; Returns to its caller's caller at the end of the statement.
leave_at_end:
    jsr CHRGOT
    bne .done
    pla
    pla
.done:
    rts

next_argument:
    jmp entry_expect_comma_door

next_byte_argument:
    jmp entry_read_comma_and_byte

read_file_name:
    jsr entry_evaluate
.in_hand:
    jsr entry_require_and_release
    jmp SETNAM

; Sets the file from X, for a tape with no name.
default_file:
    stx FILE
    lda #TAPE_DEVICE
    sta DEVICE
    lda #0
    sta SECONDARY
    sta NAME_LENGTH
    rts

; Reads `"name", device, secondary`, of which any tail may be missing.
read_program_file:
    ldx #1
    jsr default_file
    jsr leave_at_end
    jsr read_file_name
    jsr leave_at_end
    jsr next_byte_argument
    stx DEVICE
    jsr leave_at_end
    jsr next_byte_argument
    stx SECONDARY
    rts

; Reads `file, device, secondary, "name"` likewise.
read_data_file:
    jsr entry_read_byte
    jsr default_file
    jsr leave_at_end
    jsr next_byte_argument
    stx DEVICE
    cpx #SCREEN_DEVICE
    bcc .secondary
    dec SECONDARY               ; to $FF, for none
.secondary:
    jsr leave_at_end
    jsr next_byte_argument
    stx SECONDARY
    jsr leave_at_end
    jsr next_argument
    jmp read_file_name

open:
    jsr read_data_file
    jsr OPEN
    jmp check_io

close:
    jsr read_data_file
    lda FILE
    jsr CLOSE
    jmp check_io

save_program:
    jsr read_program_file
.named:
    lda #PROGRAM_START
    ldx PROGRAM_END
    ldy PROGRAM_END + 1
    jsr SAVE
    jmp check_io

verify_program:
    lda #1
    bne load_program.or_verify
load_program:
    lda #0
.or_verify:
    sta IS_VERIFY
    jsr read_program_file
.named:
    lda IS_VERIFY
    ldy PROGRAM_START + 1
    ldx PROGRAM_START
.placed:
    jsr LOAD
    jsr check_io
    lda IS_VERIFY
    beq finish_load
    jsr READST
    and #MISMATCH
    beq .same
    raise VERIFY_FAILED
.same:
    point_at ok_text
    jmp entry_print_string

; Takes the end of what was loaded in X (low), Y (high). A program that loads another runs it from
; its start, with the variables as they are.
finish_load:
    jsr READST
    and #$ff - END_OF_FILE
    beq .loaded
    raise LOAD_FAILED
.loaded:
    lda TEXT + 1
    cmp #>INPUT_LINE
    bne chain_program
.direct:
    stx PROGRAM_END
    sty PROGRAM_END + 1
    point_at ready_text
    jsr entry_print_string
    jmp entry_program_changed

chain_program:
    jsr entry_relink
    jsr entry_rewind
    jmp entry_restart_data
