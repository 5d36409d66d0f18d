; The little of BASIC that machine code calls: printing, and enough of RUN for a depacker to start
; a program through its SYS line.

TOKEN_END  = $80
TOKEN_REM  = $8f
TOKEN_SYS  = $9e
COLON      = $3a

entry $a474
ready:
    lda #<ready_text
    ldy #>ready_text
    jsr print_string
    jmp prompt

entry $a480
prompt:
    jmp (MAIN_VECTOR)

entry $a483
read_command:
    jsr input_line
    jsr CHRGET
    tax
    beq prompt
    jmp obey

; Points each line's link at the line after it. Leaves POINTER at the program's last link.
entry $a533
relink:
    lda PROGRAM_START
    ldx PROGRAM_START + 1
.line:
    sta POINTER
    stx POINTER + 1
    ldy #1
    lda (POINTER),y
    beq .done
    ldy #3
.find_end:
    iny
    beq .done
    lda (POINTER),y
    bne .find_end
    tya
    sec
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

; Goes back to the program's start, then as clear_variables.
entry $a659
restart_program:
    jsr rewind
entry $a65c
    jmp clear_variables

; Forgets variables and files, and empties the stack but for the return address.
entry $a660
clear_variables:
    jsr CLALL
entry $a663
    jsr free_memory
    pla
    tay
    pla
    ldx #$fa
    txs
    pha
    tya
    pha
    lda #0
    rts

; Points TEXT just before the program.
entry $a68e
rewind:
    lda PROGRAM_START
    sec
    sbc #1
    sta TEXT
    lda PROGRAM_START + 1
    sbc #0
    sta TEXT + 1
    rts

free_memory:
    ldx #1
.byte:
    lda PROGRAM_END,x
    sta ARRAYS_START,x
    sta ARRAYS_END,x
    lda BASIC_TOP,x
    sta STRINGS_START,x
    dex
    bpl .byte
    rts

; Runs the program from TEXT, which is at the end of a statement or a line.
entry $a7ae
next_statement:
    jsr CHRGOT
    tax
    bne statement
    lda TEXT + 1
    cmp #>INPUT_LINE
    beq .ended
    ldy #2
    lda (TEXT),y
    beq .ended
    iny
    lda (TEXT),y
    sta LINE_NUMBER
    iny
    lda (TEXT),y
    sta LINE_NUMBER + 1
.skip_header:
    jsr advance_text
    dey
    bne .skip_header
    beq statement
.ended:
    jmp ready

; SYS returns through $A7EA, which the start state has on the stack.
entry $a7e4
statement:
    jsr CHRGET
entry $a7e7
    jsr execute
entry $a7ea
    jmp next_statement

; Executes the statement whose first byte is in A.
entry $a7ed
execute:
    tax
    beq .done
    cmp #COLON
    beq .done
    cmp #TOKEN_END
    beq next_statement.ended
    cmp #TOKEN_REM
    beq .remark
    cmp #TOKEN_SYS
    bne needs_basic
    jmp sys
.remark:
    jsr CHRGET
    tax
    bne .remark
.done:
    rts

needs_basic:
    jam

advance_text:
    inc TEXT
    bne .done
    inc TEXT + 1
.done:
    rts

entry $a871
run:
    jsr restart_program
    jmp next_statement

entry $aad7
print_return:
    lda #RETURN
    jsr CHROUT
    lda #$ff - RETURN
    rts

; Prints the text at A (low), Y (high), up to a zero or a quote. Returns its last character in A,
; 0 in X and its length in Y.
entry $ab1e
print_string:
    sta POINTER
    sty POINTER + 1
    ldy #0
.next:
    lda (POINTER),y
    beq .done
    cmp #QUOTE
    beq .done
    jsr CHROUT
    tax
    iny
    bne .next
.done:
    txa
    sec
    ldx #0
    rts

entry $ab3f
print_space:
    lda #SPACE
    jmp CHROUT

entry $ab47
print_byte:
    jmp CHROUT

; Prints X (low), A (high) in decimal, and leaves the digits at DIGITS. Returns as print_string.
entry $bdcd
print_number:
    stx SCRATCH + 1
    sta SCRATCH

; Likewise for the number in SCRATCH, the high byte first.
entry $bdd1
print_scratch:
    lda #0                      ; ends the digits, which are stacked lowest first
    tay
    jmp print_digits
