; Strings. A descriptor is a length and an address, in the program's text or in the heap, which
; grows down from the top of memory. All of it clobbers A, X, Y.

LENGTH     = $52
NEW_LENGTH = ACC_EXP            ; the descriptor of the string being made
NEW_PLACE  = ACC
TEXT_END   = $71

; Takes A bytes of the heap. Returns their number in A, and their address in X (low), Y (high) and
; STRING_END.
allocate:
    pha
    jsr require_free
    pla
    pha
    jsr lower_strings
    ldx STRINGS_START
    ldy STRINGS_START + 1
    stx STRING_END
    sty STRING_END + 1
    pla
    rts

; Likewise, for the string being made.
begin_string:
    jsr allocate
    sty NEW_PLACE + 1
    stx NEW_PLACE
    sta NEW_LENGTH
    rts

; Adds A bytes from POINTER to it.
append:
    tay
    tax
    beq .done
.byte:
    dey
    lda (POINTER),y
    sta (STRING_END),y
    tya
    bne .byte
    txa
    ldx #STRING_END
    jmp advance
.done:
    rts

; Takes in hand the text at A (low), Y (high), up to a quote or a zero.
make_literal:
    ldx #QUOTE
    stx STOP_AT + 1

; Likewise up to the character in X, that in STOP_AT + 1 or a zero. Leaves its end in TEXT_END.
; What lies in a buffer is copied.
make_field:
    stx STOP_AT
    sta POINTER
    sta NEW_PLACE
    sta TEXT_END
    sty POINTER + 1
    sty NEW_PLACE + 1
    sty TEXT_END + 1
    ldy #-1
.measure:
    iny
    lda (POINTER),y
    beq .measured
    cmp STOP_AT + 1
    beq .measured
    cmp STOP_AT
    bne .measure
.measured:
    sty NEW_LENGTH
    tya
    ldx #TEXT_END
    jsr advance
    lda POINTER + 1
    and #$ff - INPUT_LINE / $100
    bne end_string
    tya
    jsr begin_string
append_and_end:
    jsr append

; Takes the string that was made in hand, with a temporary descriptor.
end_string:
    ldx TEMPORARY_TOP
    cpx #TEMPORARIES_END
    bcc .room
.too_many:
    raise TOO_COMPLEX
.room:
    stx LAST_TEMPORARY
    stx DESCRIPTOR
    ldy #0
    sty DESCRIPTOR + 1
.byte:
    lda NEW_LENGTH,y
    sta 0,x
    inx
    iny
    cpy #3
    bne .byte
    stx TEMPORARY_TOP
    ldy #$ff
    sty IS_STRING
    rts

; Takes in hand the string whose opening quote is at TEXT, and steps over it.
quoted_string:
    ldy #1
    jsr skip_bytes
    ldx #QUOTE
    txa
    jsr field_at_text
    cmp #QUOTE
    bne .done
    jmp CHRGET
.done:
    rts

; Likewise for what is at TEXT, up to the character in A or that in X. Returns as CHRGOT.
field_at_text:
    sta STOP_AT + 1
    lda TEXT
    ldy TEXT + 1
    jsr make_field
    ldy NEW_LENGTH
    jsr skip_bytes
    jmp CHRGOT

; Points CURSOR at the descriptor at A (low), Y (high). Returns the string's length in A and
; LENGTH, and its address in POINTER and in X (low), Y (high).
open_string:
    sta CURSOR
    sty CURSOR + 1
    ldy #2
    lda (CURSOR),y
    sta POINTER + 1
    dey
    lda (CURSOR),y
    sta POINTER
    tax
    dey
    lda (CURSOR),y
    sta LENGTH
    ldy POINTER + 1
    rts

release_left:
    lda LEFT_DESCRIPTOR
    ldy LEFT_DESCRIPTOR + 1
    jmp release_at

require_and_release:
    jsr require_string
release:
    lda DESCRIPTOR
    ldy DESCRIPTOR + 1

; As open_string, with Z set for an empty one. A temporary is given up, and so is its room if that
; is at the bottom of the heap.
release_at:
    jsr open_string
    jsr drop_temporary
    bne .done
    cpx STRINGS_START
    bne .done
    cpy STRINGS_START + 1
    bne .done
    lda LENGTH
    ldx #STRINGS_START
    jsr advance
    ldx POINTER
.done:
    lda LENGTH
    rts

; Returns Z set if the descriptor at CURSOR was the last temporary, and is no more. Keeps X, Y.
drop_temporary:
    lda CURSOR + 1
    bne .done
    lda CURSOR
    cmp LAST_TEMPORARY
    bne .done
    sta TEMPORARY_TOP
    sbc #3
    sta LAST_TEMPORARY
    lda #0
.done:
    rts

; No two variables share a string in the heap, so another's is copied.
assign_string:
    lda TARGET + 1
    cmp #>half.zeros
    bne assign_descriptor
    jmp set_time

assign_descriptor:
    jsr .open
    lda CURSOR + 1
    beq .take
    cpx STRINGS_START
    tya
    sbc STRINGS_START + 1
    bcc .take
    lda #0
    ldx #255
    jsr cut
    jsr .open
.take:
    ldy #2
.byte:
    lda (CURSOR),y
    sta (TARGET),y
    dey
    bpl .byte
    jmp drop_temporary
.open:
    lda DESCRIPTOR
    ldy DESCRIPTOR + 1
    jmp open_string

concatenate:
    ldy #0
    lda (LEFT_DESCRIPTOR),y
    clc
    adc (DESCRIPTOR),y
    bcs string_too_long
    jsr begin_string
    lda LEFT_DESCRIPTOR
    ldy LEFT_DESCRIPTOR + 1
    jsr open_string
    jsr append
    jsr release
    jsr append
    jsr release_left
    jmp end_string

string_too_long:
    raise STRING_TOO_LONG

; Returns 1, 0 or -1 in A as the string in hand sorts after, with or before the left one.
compare_strings:
    jsr release
    sta NEW_LENGTH
    stx NEW_PLACE
    sty NEW_PLACE + 1
    jsr release_left
    ldy #0
.character:
    cpy LENGTH
    beq .lengths
    cpy NEW_LENGTH
    beq .lengths
    lda (NEW_PLACE),y
    cmp (POINTER),y
    bne .differ
    iny
    bne .character
.lengths:
    lda NEW_LENGTH
    sec
    sbc LENGTH
    beq .done
.differ:
    lda #1
    bcs .done
    lda #-1
.done:
    rts
