; Arrays. Each has a name, its size in bytes, the number of its dimensions, their lengths (the last
; first, and each with its high byte first), and the elements, of which the first subscript is the
; quickest to change.

ARRAY_SIZE = 2
ARRAY_RANK = 4
DEFAULT_TOP = 10

DIMMING    = $0c                ; bit 7: this is DIM
IS_NEW     = $0f                ; bit 7: the array's header is being written
FIELD      = $08                ; the offset in it of the last byte read
INDEX      = $71
STRIDE     = $28

dim_another:
    jsr expect_comma
dim:
    jsr read_name
    cmp #"("
    beq .array
    jsr find_simple
    bcs .next
.array:
    lda #$80
    jsr find_element.or_dim
.next:
    jsr CHRGOT
    bne dim_another
    rts

; Finds the element of the array VARIABLE_NAME whose subscripts are at TEXT, and makes the array if
; need be. Returns as point_at_value.
find_element:
    lda #0
.or_dim:
    sta DIMMING
    lda #0
    sta COUNT
    jsr read_subscripts
    jsr note_type
    jsr element_address
    bit IS_NEW
    bpl .done
    pha
    tya
    pha
    jsr make_elements
    pla
    tay
    pla
.done:
    jmp note_variable

; Calls itself for each subscript and finds the array after the last. On the way back, each goes
; into INDEX.
read_subscripts:
    inc COUNT
    ldx #1
.save:
    lda VARIABLE_NAME,x
    pha
    lda COUNT,x                 ; and DIMMING
    pha
    dex
    bpl .save
    jsr read_next_index
    ldx #-2
.restore:
    pla
    sta COUNT + 2,x
    pla
    sta VARIABLE_NAME + 2,x
    inx
    bne .restore
    lda ACC + 2
    pha
    tya
    pha
    jsr .rest
    pla
    sta ACC + 3
    pla
    sta ACC + 2
    jmp take_subscript
.rest:
    jsr CHRGOT
    cmp #COMMA
    beq read_subscripts
    jsr expect_close
    sty INDEX
    sty INDEX + 1
    jmp find_array

; INDEX = INDEX * the next dimension's length + the subscript in ACC's two low bytes.
take_subscript:
    bit IS_NEW
    bpl .measured
    jsr write_length
.measured:
    jsr read_length
    lda ACC + 3
    cmp STRIDE
    lda ACC + 2
    tax
    sbc STRIDE + 1
    bcs bad_subscript
    lda ACC + 3
    jmp scale_index

bad_subscript:
    raise BAD_SUBSCRIPT

write_length:
    lda #0
    ldx #DEFAULT_TOP
    bit DIMMING
    bpl .top
    lda ACC + 2
    ldx ACC + 3
.top:
    inx
    bne .store
    clc
    adc #1
.store:
    ldy FIELD
    iny
    sta (FOUND),y
    iny
    txa
    sta (FOUND),y
    rts

; Reads the next dimension's length into STRIDE. Clobbers A, Y.
read_length:
    inc FIELD
    ldy FIELD
    inc FIELD
.at_y:
    lda (FOUND),y
    sta STRIDE + 1
    iny
    lda (FOUND),y
    sta STRIDE
    rts

; Points FOUND at the array VARIABLE_NAME of COUNT dimensions, or at a header for it.
find_array:
    lda #ARRAY_RANK
    sta FIELD
    lda ARRAYS_START
    ldx ARRAYS_START + 1
.array:
    sta FOUND
    stx FOUND + 1
    cmp ARRAYS_END
    txa
    sbc ARRAYS_END + 1
    ror IS_NEW
    bpl .name
    jmp begin_array
.name:
    ldy #0
    lda (FOUND),y
    iny
    cmp VARIABLE_NAME
    bne .next
    lda (FOUND),y
    cmp VARIABLE_NAME + 1
    beq .found
.next:
    jsr array_end
    jmp .array
.found:
    bit DIMMING
    bpl .rank
.again:
    raise REDIMENSIONED
.rank:
    ldy #ARRAY_RANK
    lda (FOUND),y
    cmp COUNT
    beq .done
    jmp bad_subscript
.done:
    rts

; Returns the end of the array at FOUND in A (low), X (high). Clobbers Y.
array_end:
    ldy #ARRAY_SIZE
    lda (FOUND),y
    clc
    adc FOUND
    pha
    iny
    lda (FOUND),y
    adc FOUND + 1
    tax
    pla
    rts

begin_array:
    lda COUNT
    asl
    adc #ARRAY_RANK + 1
    jsr require_free
    ldy #ARRAY_RANK
    lda COUNT
    sta (FOUND),y
    ldy #1
.name:
    lda VARIABLE_NAME,y
    sta (FOUND),y
    dey
    bpl .name
    rts

; Returns the address of element INDEX in A (low), Y (high), once the header has been read.
element_address:
    lda #5
    bit VARIABLE_NAME + 1
    bpl .sized
    lda #3
    bit VARIABLE_NAME
    bpl .sized
    lda #2
.sized:
    sta STRIDE
    lda #0
    sta STRIDE + 1
    ldx FOUND + 1
    lda FIELD
    sec
    adc FOUND
    bcc .first
    inx
.first:
    jsr scale_index
    ldy INDEX + 1
    rts

; INDEX = INDEX * STRIDE + A (low), X (high). Returns its low byte in A. Clobbers Y and STRIDE.
scale_index:
    lsr INDEX + 1
    ror INDEX
    bcc .added
    clc
    adc STRIDE
    tay
    txa
    adc STRIDE + 1
    tax
    tya
    bcs .too_large
.added:
    ldy INDEX
    bne .double
    ldy INDEX + 1
    bne .double
    sta INDEX
    stx INDEX + 1
    rts
.double:
    asl STRIDE
    rol STRIDE + 1
    bcc scale_index
.too_large:
    jmp out_of_memory

; Gives the header at FOUND its elements, all zero.
make_elements:
    lda #ARRAY_RANK
    sta FIELD
    ldx #1
    stx INDEX
    dex
    stx INDEX + 1
.dimension:
    jsr read_length
    lda #0
    tax
    jsr scale_index
    dec COUNT
    bne .dimension
    jsr element_address
.ending_at:
    jsr require_room
    sta ARRAYS_END
    sty ARRAYS_END + 1
    ldy #ARRAY_SIZE
    sec
    sbc FOUND
    sta (FOUND),y
    sta INDEX
    lda ARRAYS_END + 1
    sbc FOUND + 1
    iny
    sta (FOUND),y
    tax
    jmp clear_elements

; Clears from after FIELD up to the offset INDEX (low), X (high). Moves FOUND.
clear_elements:
    lda #0
    ldy FIELD
    iny
    cpx #0
    beq .tail
.byte:
    sta (FOUND),y
    iny
    bne .byte
    inc FOUND + 1
    dex
    bne .byte
    beq .tail
.last:
    sta (FOUND),y
    iny
.tail:
    cpy INDEX
    bne .last
    rts
