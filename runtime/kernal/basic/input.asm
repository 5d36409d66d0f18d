; READ, INPUT and GET. The variables are named at TEXT, and their items stand after OTHER_TEXT.

; Assigns the item after TEXT to TARGET, and goes back to the other text. Returns C set if more
; than the item stands before the next comma.
take_item:
    jsr CHRGET
    bit IS_STRING
    bmi .string
    jsr parse_number
    jmp .assign
.string:
    cmp #QUOTE
    bne .bare
    jsr quoted_string
    jmp .assign
.bare:
    lda #COMMA
    ldx #COLON
    jsr field_at_text
.assign:
    jsr assign
    jsr CHRGOT
    beq .whole
    cmp #COMMA
    sec
    bne .leave
.whole:
    clc
.leave:
    jmp exchange_texts

; Points TARGET at the variable named at TEXT, and goes to the items. Returns Z set at their end.
next_target:
    jsr find_target
    jsr exchange_texts
    jmp CHRGOT

; Returns Z set at the end of the statement, and otherwise steps over a comma.
more_targets:
    jsr CHRGOT
    beq .done
    jsr expect_comma
    lda #1
.done:
    rts

restore:
    ldx PROGRAM_START
    ldy PROGRAM_START + 1
    txa
    bne .same_page
    dey
.same_page:
    dex
.store:
    stx DATA_TEXT
    sty DATA_TEXT + 1
    rts

read:
    lda DATA_TEXT
    sta OTHER_TEXT
    lda DATA_TEXT + 1
    sta OTHER_TEXT + 1
.variable:
    jsr next_target
    bne .item
    jsr find_data
.item:
    jsr take_item
    bcs .malformed
    jsr more_targets
    bne .variable
    ldx OTHER_TEXT
    ldy OTHER_TEXT + 1
    jmp restore.store
.malformed:
    lda DATA_LINE
    ldx DATA_LINE + 1
.blame:
    sta LINE_NUMBER
    stx LINE_NUMBER + 1
    jmp syntax_error

; Moves TEXT from the end of a statement to the next DATA.
find_data:
    tax
    bne .statement
    ldx #DATA_LINE
    jsr enter_line
    bne .statement
    raise OUT_OF_DATA
.statement:
    jsr CHRGET
    cmp #TOKEN_DATA
    beq .done
    jsr skip_statement
    jsr CHRGOT
    jmp find_data
.done:
    rts

; Reads `file,` and takes input from there.
enter_channel:
    jsr read_byte
    jsr expect_comma
    stx CHANNEL
    jmp entry_choose_input

input_from_file:
    jsr enter_channel
    jsr input_values
    jmp leave_channel

input:
    cmp #QUOTE
    bne input_values
    jsr quoted_string
    lda #SEMICOLON
    jsr expect
    jsr print_value

; An empty line leaves the variables as they are. In a file it is passed over.
input_values:
    jsr require_program
.line:
    jsr ask
    lda INPUT_LINE
    bne .answered
    lda CHANNEL
    beq .skip
    jsr READST
    and #READ_TIMEOUT
    beq .line
.skip:
    jmp skip_statement
.answered:
    lda #COMMA
    sta INPUT_LINE - 1
    stx OTHER_TEXT
    sty OTHER_TEXT + 1
    jmp input_items

input_items:
    jsr next_target
    bne .item
    lda CHANNEL
    bne .ask
    jsr print_question_mark
.ask:
    jsr ask
    stx TEXT
    sty TEXT + 1
.item:
    jsr take_item
    bcs refuse_input
    jsr more_targets
    bne input_items
    ldy #0
    lda (OTHER_TEXT),y
    beq tell_of_extra.done
    lda CHANNEL
    bne tell_of_extra.done
tell_of_extra:
    point_at extra_text
    jmp print_string
.done:
    rts

refuse_input:
    lda CHANNEL
    beq .again
    raise FILE_DATA
.again:
    point_at redo_text
    jsr print_string
    jmp repeat_statement

at $acfc
extra_text:
    #d "?EXTRA IGNORED\r\0"
at $ad0c
redo_text:
    #d "?REDO FROM START\r\0"

; Prompts unless the input is a file's, then as input_line.
ask:
    lda CHANNEL
    bne input_line
    jsr print_question_mark
    jsr print_gap

; Reads a line into INPUT_LINE. Returns the address before that in X (low), Y (high).
input_line:
    ldx #0
.next:
    jsr entry_take_character
    cmp #RETURN
    beq end_input_line
    sta INPUT_LINE,x
    inx
    cpx #LONGEST_INPUT + 1
    bne .next
    jmp string_too_long

; Ends the line after X characters.
end_input_line:
    lda #0
    sta INPUT_LINE,x
    lda CHANNEL
    bne .done
    jsr print_return
.done:
    ldy #>INPUT_LINE - 1
    ldx #<INPUT_LINE - 1
    rts

get:
    jsr require_program
    cmp #"#"
    bne .variable
    jsr CHRGET
    jsr enter_channel
.variable:
    jsr find_target
    jsr entry_take_key_or_byte
    jsr assign_key
    jsr more_targets
    bne .variable
    lda CHANNEL
    beq .done
    jmp leave_channel
.done:
    rts

; Assigns the character in A, or none for 0, to TARGET.
assign_key:
    sta INPUT_LINE
    ldx #0
    stx INPUT_LINE + 1
    ldy #>INPUT_LINE
    bit IS_STRING
    bpl .number
    stx STOP_AT + 1
    txa
    jsr make_field
    jmp assign
.number:
    dex
    dey
    stx OTHER_TEXT
    sty OTHER_TEXT + 1
    jsr exchange_texts
    jsr take_item
    bcc .done
    ldx #$ff                    ; the error names no line
    jmp read.blame
.done:
    rts
