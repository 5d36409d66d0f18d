; Simple variables: seven bytes each, a name and a value, in the order in which they were made.

VARIABLE_SIZE = 7

; Reads the name at TEXT into VARIABLE_NAME, and sets IS_STRING and IS_INTEGER. Returns as CHRGOT.
; Clobbers X, Y.
read_name:
    jsr CHRGOT
    sta VARIABLE_NAME
    jsr is_letter
    bcs .valid
    jmp syntax_error
.valid:
    ldx #0
    beq .next
.part:
    cpx #0
    bne .next
    tax
.next:
    jsr CHRGET
    bcc .part
    jsr is_letter
    bcs .part
    stx VARIABLE_NAME + 1
    ldx #1
    cmp #"$"
    beq .mark
    dex
    cmp #"%"
    bne note_type
.mark:
    lda VARIABLE_NAME,x
    ora #$80
    sta VARIABLE_NAME,x
    inx
    cpx #2
    bne .mark
    jsr CHRGET

; Sets IS_STRING and IS_INTEGER by VARIABLE_NAME. Returns as CHRGOT. Clobbers X, Y.
note_type:
    ldx #0
    ldy #0
    bit VARIABLE_NAME + 1
    bpl .known
    bit VARIABLE_NAME
    bpl .string
    ldy #$80
    #d8 SKIP_ONE
.string:
    dex
.known:
    stx IS_STRING
    sty IS_INTEGER
    jmp CHRGOT

; Returns C set and, as point_at_value, the variable called VARIABLE_NAME; or C clear.
look_up:
    lda PROGRAM_END + 1
    sta FOUND + 1
    lda #0
    sta FOUND
    ldy PROGRAM_END
.entry:
    cpy ARRAYS_START
    bne .first
    lda FOUND + 1
    cmp ARRAYS_START + 1
    bcc .first
    clc
    rts
.first:
    lda (FOUND),y
    cmp VARIABLE_NAME
    bne .next
    inc FOUND
    lda (FOUND),y
    dec FOUND
    cmp VARIABLE_NAME + 1
    beq .found
.next:
    spend 6
    tya
    clc
    adc #VARIABLE_SIZE
    tay
    bcc .entry
    inc FOUND + 1
    bcs .entry
.found:
    sty FOUND

; Returns the address of the value of the variable at FOUND in VARIABLE and in A (low), Y (high),
; with C set.
point_at_value:
    ldy FOUND + 1
    lda FOUND
    clc
    adc #2
    bcc note_variable
    iny
note_variable:
    sta VARIABLE
    sty VARIABLE + 1
    sec
    rts

; Finds or makes the variable or the element named at TEXT. Returns as point_at_value.
find_variable:
    jsr read_name
    cmp #"("
    bne find_simple
    jmp find_element

; Likewise for the simple variable called VARIABLE_NAME. TI$ is given the zeros in ROM.
find_simple:
    jsr look_up
    bcs .done
    jsr find_reserved
    bne .make
    dex
    bpl .refuse
    point_at half.zeros
    jmp note_variable
.refuse:
    jmp syntax_error
.make:
    jmp make_variable
.done:
    rts

make_variable:
    lda ARRAYS_START
    sta FOUND
    lda ARRAYS_START + 1
    sta FOUND + 1
    lda #VARIABLE_SIZE
    jsr open_gap
    lda #VARIABLE_SIZE
    ldx #ARRAYS_START
    jsr advance
    ldy #VARIABLE_SIZE - 1
.byte:
    lda #0
    cpy #2
    bcs .store
    lda VARIABLE_NAME,y
.store:
    sta (FOUND),y
    dey
    bpl .byte
    jmp point_at_value

; Returns Z set if VARIABLE_NAME is TI$, TI or ST, and then 0, 1 or 2 in X. Clobbers A.
find_reserved:
    ldx #2
.name:
    lda VARIABLE_NAME
    cmp .firsts,x
    bne .next
    lda VARIABLE_NAME + 1
    cmp .seconds,x
    beq .done
.next:
    dex
    bpl .name
.done:
    rts
.firsts:
    #d "TTS"
.seconds:
    #d8 "I" | $80, "I", "T"

; The value of the variable named at TEXT. To read a simple one does not make it.
variable_operand:
    jsr read_name
    cmp #"("
    bne .simple
    jsr find_element
    bcs fetch_value
.simple:
    jsr look_up
    bcs fetch_value
    jsr find_reserved
    bne .unset
    jmp reserved_operand
.unset:
    point_at half.zeros

; Takes in hand the value at A (low), Y (high), of the type last named.
fetch_value:
    sta DESCRIPTOR
    sty DESCRIPTOR + 1
    bit IS_STRING
    bmi .done
    bit IS_INTEGER
    bmi .integer
    jmp load_acc
.integer:
    ldy #0
    lda (DESCRIPTOR),y
    tax
    iny
    lda (DESCRIPTOR),y
    jmp float_bits
.done:
    rts

find_target:
    jsr find_variable
aim:
    sta TARGET
    sty TARGET + 1
    rts

let:
    jsr find_target
.value:
    jsr expect_equal
    lda IS_INTEGER
    pha
    lda IS_STRING
    pha
    jsr evaluate
    pla
    asl
    jsr require_type
    pla
    sta IS_INTEGER

; Stores the value in hand at TARGET, as an integer if IS_INTEGER says so. Clobbers A, X, Y.
assign:
    bit IS_STRING
    bpl .number
    jmp assign_string
.number:
    bit IS_INTEGER
    bmi assign_integer
    jmp store_in_target

assign_integer:
    jsr round
    jsr to_word
    ldy #0
    sta (TARGET),y
    lda ACC + 3
    iny
    sta (TARGET),y
    rts
