; PRINT, PRINT# and CMD, and what all output goes through.

ZONE = 10

print_to_file:
    jsr cmd

; Goes back to the keyboard and the screen.
leave_channel:
    jsr CLRCHN
    ldx #0
    stx CHANNEL
    rts

cmd:
    jsr read_byte
    beq .select
    jsr expect_comma
.select:
    stx CHANNEL
    jsr entry_choose_output
    jmp print_items

print_value_then_items:
    jsr evaluate
    bit IS_STRING
    bmi .string
    jsr print_number
    jsr print_gap
    jmp print_items
.string:
    jsr print_value
print_items:
    jsr CHRGOT
    bne .item
    jmp print_return
.item:
    cmp #SEMICOLON
    beq .separated
    cmp #COMMA
    beq .zone
    cmp #TOKEN_TAB
    beq .move
    cmp #TOKEN_SPC
    bne print_value_then_items
.move:
    jsr count_gaps
    jmp .gaps
.zone:
    jsr cursor_column
    tya
    eor #$ff
.next_zone:
    clc
    adc #ZONE
    bmi .next_zone
    tax
    inx
.gaps:
    txa
    beq .separated
.gap:
    jsr print_gap
    dex
    bne .gap
.separated:
    jsr CHRGET
    bne .item
    rts

; Returns in X how far the TAB( or SPC( in A moves. Leaves TEXT at its closing bracket.
count_gaps:
    ldy #0
    cmp #TOKEN_SPC
    beq .from
    jsr cursor_column
.from:
    tya
    pha
    jsr read_next_byte
    cmp #")"
    beq .closed
    jmp syntax_error
.closed:
    pla
    eor #$ff
    adc ACC + 3
    tax
    bcs .done
    ldx #0
.done:
    rts

; Returns it in Y. Clobbers X.
cursor_column:
    sec
    jmp PLOT

; A file from 128 up gets a line feed too. Keeps X, Y.
print_return:
    lda #RETURN
    jsr entry_put
    bit CHANNEL
    bpl .done
    lda #LINE_FEED
    jsr entry_put
.done:
    eor #$ff
    rts

; Prints the text at A (low), Y (high), up to a zero or a quote. Returns its last character in A,
; 0 in X and its length in Y.
print_string:
    sta POINTER
    sty POINTER + 1
    ldy #0
.next:
    lda (POINTER),y
    beq .done
    cmp #QUOTE
    beq .done
    ldx #9                      ; a C64 takes 83 cycles for each character, besides printing it
.wait:
    dex
    bne .wait
    jsr CHROUT
    tax
    iny
    bne .next
.done:
    txa
    sec
    ldx #0
    rts

; Prints the string in hand; or from POINTER, A characters, or X.
at $ab21
print_value:
    jsr release
.count_in_a:
    tax
.count_in_x:
    ldy #0
    txa
    beq .done
.next:
    lda (POINTER),y
    jsr print_byte
    iny
    dex
    bne .next
.done:
    rts

; A space to a file, and to the screen a step that leaves what is there. These keep X, Y.
print_gap:
    lda CHANNEL
    bne print_space
print_cursor_right:
    lda #CURSOR_RIGHT
    bne print_space.put
print_space:
    lda #SPACE
.put:
    jmp entry_put

at $ab45
print_question_mark:
    lda #"?"

; Returns the flags of A.
print_byte:
    jsr entry_put
    ora #0
    rts

; Prints the word numbered X, from 0, of the table at A (low), Y (high). Clobbers A, X, Y.
print_table_word:
    sta POINTER
    sty POINTER + 1
    ldy #0
.word:
    dex
    bmi print_spelt.letter
.letter:
    lda (POINTER),y
    iny
    bne .same_page
    inc POINTER + 1
.same_page:
    asl
    bcc .letter
    bcs .word

; Likewise for the word at POINTER.
print_spelt:
    ldy #0
.letter:
    lda (POINTER),y
    tax
    and #$7f
    jsr print_byte
    iny
    bne .same_page
    inc POINTER + 1
.same_page:
    txa
    bpl .letter
    rts
