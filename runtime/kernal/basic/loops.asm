; FOR and GOSUB, whose frames lie on the stack. These are the offsets from STACK + S.

MARK         = 1                ; the statement's token
LOOP_COUNTER = 2                ; the variable's address
LOOP_STEP    = 4
LOOP_WAY     = 9                ; the step's sign
LOOP_LIMIT   = 10
LOOP_PLACE   = 15               ; a line number and TEXT
LOOP_SIZE    = 18
CALL_SIZE    = 5                ; a mark and a place; beyond is the statement's own return address

ANY_LOOP     = 0                ; pages for TARGET that hold no variable
NO_LOOP      = $ff

; Passes the frames of loops, beyond its own and its caller's return addresses, up to that of
; TARGET. Returns in X the S at which it ends, with Z set if that is the frame, and otherwise the
; mark there in A.
find_frame:
    tsx
    txa
    clc
    adc #4
.frame:
    tax
    lda STACK + MARK,x
    cmp #TOKEN_FOR
    bne .done
    lda TARGET + 1
    beq .done
    cmp STACK + LOOP_COUNTER + 1,x
    bne .pass
    lda TARGET
    cmp STACK + LOOP_COUNTER,x
    beq .done
.pass:
    txa
    clc
    adc #LOOP_SIZE
    bcc .frame
    txa
.done:
    rts

; Returns in X the S that is A bytes below X, if the stack has the room.
deepen:
    eor #$ff
    stx POINTER
    sec
    adc POINTER
    tax
    cpx #STACK_FLOOR + 4
    bcc .full
    rts
.full:
    jmp out_of_memory

; Copies the line number and TEXT to STACK + X. Clobbers A, X, Y.
note_place:
    ldy #1
.byte:
    lda LINE_NUMBER,y
    sta STACK + 1,x
    lda TEXT,y
    sta STACK + 3,x
    dex
    dey
    bpl .byte
    rts

; Returns the address of the field A in the caller's frame, in X and A (low) and Y (high).
frame_field:
    tsx
    stx POINTER
    clc
    adc POINTER
    adc #2
    tax
    ldy #>STACK
    rts

; A loop on a variable that has one already takes its place, and ends those within it.
for:
    jsr read_counter
    jsr let.value
    jsr require_number
    jsr find_frame
    bne .new
    txs
    beq .fill
.new:
    pla
    pla
    tsx
    lda #LOOP_SIZE
    jsr deepen
    txs
.fill:
    lda #TOKEN_FOR
    sta STACK + MARK,x
    lda TARGET
    sta STACK + LOOP_COUNTER,x
    lda TARGET + 1
    sta STACK + LOOP_COUNTER + 1,x
    jmp read_range

read_range:
    lda #TOKEN_TO
    jsr expect
    jsr evaluate_number
    lda #LOOP_LIMIT
    jsr frame_field
    jsr store_acc
    point_at one
    jsr load_acc
    jsr CHRGOT
    cmp #TOKEN_STEP
    bne .step
    jsr CHRGET
    jsr evaluate_number
.step:
    lda #LOOP_STEP
    jsr frame_field
    jsr store_acc
    jsr sign_of
    sta STACK + LOOP_WAY - LOOP_STEP,x
    lda #LOOP_PLACE
    jsr frame_field
    jsr note_place
    jmp next_statement

; Points TARGET at the variable named at TEXT, which is neither an array nor an integer.
read_counter:
    jsr read_name
    bit IS_INTEGER
    bmi .integer
    jsr find_simple
    jmp aim
.integer:
    jmp syntax_error

next:
    bne .named
    lda #ANY_LOOP
    sta TARGET + 1
    beq .find
.named:
    jsr find_target
.find:
    jsr find_frame
    beq .found
.unmatched:
    raise NEXT_WITHOUT_FOR
.found:
    txs
    lda STACK + LOOP_COUNTER,x
    sta TARGET
    lda STACK + LOOP_COUNTER + 1,x
    sta TARGET + 1
    jmp step_loop

step_loop:
    txa
    clc
    adc #LOOP_STEP
    ldy #>STACK
    jsr load_acc
    lda TARGET
    ldy TARGET + 1
    jsr add_memory
    jsr store_in_target
    tsx
    txa
    clc
    adc #LOOP_LIMIT
    ldy #>STACK
    jsr compare
    tsx
    cmp STACK + LOOP_WAY,x
    beq .ended
    ldy #1
.place:
    lda STACK + LOOP_PLACE + 1,x
    sta LINE_NUMBER,y
    lda STACK + LOOP_PLACE + 3,x
    sta TEXT,y
    dex
    dey
    bpl .place
.onward:
    jmp next_statement
.ended:
    txa
    adc #LOOP_SIZE - 1
    tax
    txs
    jsr CHRGOT
    cmp #COMMA
    bne .onward
    jsr CHRGET
    jsr next.named              ; which drops the return address
    jam

gosub:
    tsx
    lda #CALL_SIZE
    jsr deepen
    txs
    lda #TOKEN_GOSUB
    sta STACK + MARK,x
    inx
    inx
    jsr note_place
goto_and_run:
    jsr goto
    jmp next_statement

return:
    bne .done
    lda #NO_LOOP
    sta TARGET + 1
    jsr find_frame
    cmp #TOKEN_GOSUB
    beq .found
.unmatched:
    raise RETURN_WITHOUT_GOSUB
.found:
    txs
    pla
    pla
    sta LINE_NUMBER
    pla
    sta LINE_NUMBER + 1
    pla
    sta TEXT
    pla
    sta TEXT + 1
    jmp skip_statement
.done:
    rts
