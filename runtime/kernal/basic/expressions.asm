; Expressions, by precedence climbing. A value is returned in ACC or DESCRIPTOR, as IS_STRING says,
; with TEXT at what follows. All of it clobbers A, X, Y and ARG.

OPERATORS      = 10             ; + - * / ^ AND OR > = <
FIRST_RELATION = 7
IS_RELATION    = 8              ; in an operator's code, beside the bits of RELATION
NOT_BINDS      = 3
MINUS_BINDS    = 7

bindings:
    #d8 5, 5, 6, 6, 8, 2, 1, 4, 4, 4

; What each operator does, and then what each of operand_starts begins.
actions_of_signs:
    word add - 1, subtract - 1, multiply - 1, divide - 1
    word power_door - 1, and_words - 1, or_words - 1, relate - 1
.operands:
    word call_function - 1, not_operand - 1, pi_operand - 1, next_operand - 1
    word minus_operand - 1, parse_number - 1, quoted_string - 1, bracketed - 1

operand_starts:
    #d8 TOKEN_FN, TOKEN_NOT, PI, TOKEN_PLUS, TOKEN_MINUS, ".", QUOTE, "("
.end:

; Goes to the action numbered A.
act:
    asl
    tax
    lda actions_of_signs + 1,x
    pha
    lda actions_of_signs,x
    pha
    rts

evaluate_number:
    jsr evaluate
require_number:
    bit IS_STRING
    bmi type_mismatch
    rts

; Requires a string if C is set, and otherwise a number.
require_type:
    bcc require_number
require_string:
    bit IS_STRING
    bpl type_mismatch
    rts

type_mismatch:
    raise TYPE_MISMATCH

; Evaluates the expression at TEXT.
evaluate:
    jsr step_back
    lda #0

; Evaluates what follows TEXT, up to an operator that binds no tighter than A.
climb:
    pha
    tsx
    cpx #STACK_FLOOR - 8
    bcs .operand
    jmp out_of_memory
.operand:
    jsr operand
.operator:
    jsr CHRGOT
    sec
    sbc #TOKEN_PLUS
    tay
    pla
    cpy #OPERATORS
    bcs .done
    cmp bindings,y
    bcs .done
    pha
    jsr operate
    jmp .operator
.done:
    rts

; Applies the operator numbered Y, at TEXT, to the value in hand and the one that follows.
operate:
    tya
    cmp #FIRST_RELATION
    bcc .stack
    jsr read_relation
.stack:
    pha
    lda IS_STRING
    pha
    bmi .rounded
    jsr round
.rounded:
    ldx #5
.push:
    lda ACC_EXP,x
    pha
    dex
    bpl .push
    lda bindings,y
    jsr climb
    ldx #-6
.pull:
    pla
    sta ARG_SIGN + 1,x
    inx
    bne .pull
    pla
    asl
    jsr require_type
    pla
    jmp apply

; Carries out the operator whose code is in A, on ARG and ACC.
apply:
    cmp #IS_RELATION
    bcc .arithmetic
    sta RELATION
    lda #FIRST_RELATION
.act:
    jmp act
.arithmetic:
    bit IS_STRING
    bpl .act
    tax
    bne .mismatch
    jmp concatenate
.mismatch:
    jmp type_mismatch

; Returns in A the code of the run of < = > at TEXT, and leaves TEXT at its last. Keeps Y.
read_relation:
    lda #IS_RELATION
    sta RELATION
    jsr CHRGOT
.sign:
    sec
    sbc #TOKEN_GREATER
    cmp #3
    bcs .ended
    tax
    lda relation_bits,x
    bit RELATION
    bne .twice
    ora RELATION
    sta RELATION
    jsr CHRGET
    jmp .sign
.twice:
    jmp syntax_error
.ended:
    jsr step_back
    lda RELATION
    rts

relation_bits:
    #d8 1, 2, 4

; ACC = -1 if ARG stands to ACC as RELATION says, and otherwise 0.
relate:
    bit IS_STRING
    bpl .numbers
    jsr compare_strings
    jmp .judge
.numbers:
    asl ARG                     ; which gives ARG the form of a number in memory
    lda ARG_SIGN
    asl
    ror ARG
    point_at ARG_EXP
    jsr compare
.judge:
    tax
    inx
    lda relation_bits,x
    and RELATION
    beq .known
    lda #-1
.known:
    ldx #0
    stx IS_STRING
    jmp float_signed_byte

operand:
    jmp (OPERAND_VECTOR)

; Evaluates the operand after TEXT.
next_operand:
    lda #0
    sta IS_STRING
.typed:
    jsr CHRGET
.fetched:
    bcs .no_digit
    jmp parse_number
.no_digit:
    jsr is_letter
    bcc .no_letter
    jmp variable_operand
.no_letter:
    ldx #operand_starts.end - operand_starts
.start:
    dex
    bmi .function
    cmp operand_starts,x
    bne .start
    txa
    ora #(actions_of_signs.operands - actions_of_signs) / 2
    jmp act
.function:
    jmp function_operand

pi_operand:
    jsr CHRGET
    point_at pi
    jmp load_acc

minus_operand:
    lda #MINUS_BINDS
    jsr climb
    jsr require_number
    jmp negate

not_operand:
    lda #NOT_BINDS
    jsr climb
    jsr require_number
    jmp not_word

; A function that returns a string drops its return address, and so this test of its type.
function_operand:
    cmp #TOKEN_SGN
    bcc .unknown
    cmp #TOKEN_GO
    bcs .unknown
    pha
    jsr CHRGET
    pla
    cmp #TOKEN_LEFT
    bcc .one_argument
    jmp substring
.unknown:
    jmp syntax_error
.one_argument:
    asl
    pha
    jsr bracketed
    pla
.by_doubled_token:
    tax
    lda functions - (2 * TOKEN_SGN & $ff),x
    sta FUNCTION_JUMP + 1
    lda functions - (2 * TOKEN_SGN & $ff) + 1,x
    sta FUNCTION_JUMP + 2
    jsr .call
    jmp require_number
.call:
    jmp (FUNCTION_JUMP + 1)

peek:
    jsr require_number
    jsr to_address
    sta POINTER + 1
    lda #0
    sta POINTER
    lda (POINTER),y
    tay
    jmp float_byte

pos:
    jsr cursor_column
    jmp float_byte

fre:
    bit IS_STRING
    bpl .collect
    jsr release
.collect:
    jsr collect_strings
    lda STRINGS_START
    sec
    sbc ARRAYS_END
    tay
    lda STRINGS_START + 1
    sbc ARRAYS_END + 1
    jmp float_word
