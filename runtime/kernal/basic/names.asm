; BASIC's variables, tokens and errors. What programs read or set is at its documented address.

#ruledef {
    point_at {address} => 0xa9 @ address[7:0] @ 0xa0 @ address[15:8]    ; in A (low) and Y (high)
    raise {error: u8} => asm {
        ldx #{error}
        jmp (ERROR_VECTOR)
    }
    spelt {text} => (text | $80)`($sizeof(text))                        ; bit 7 marks the end
}

; The program and its memory, from the bottom up
PROGRAM_START   = $2b
PROGRAM_END     = $2d           ; and the start of the variables
ARRAYS_START    = $2f
ARRAYS_END      = $31
STRINGS_START   = $33
BASIC_TOP       = $37

; Where the program stands
LINE_NUMBER     = $39           ; $FFxx in direct mode
OLD_LINE        = $3b           ; for CONT
OLD_TEXT        = $3d           ; where the statement began; $00xx if CONT cannot go on
DATA_LINE       = $3f
DATA_TEXT       = $41
OTHER_TEXT      = $43           ; the items while TEXT is in the program, and the reverse
CHRGET          = $73
CHRGOT          = $79
TEXT            = $7a
CHANNEL         = $13           ; the file that CMD, PRINT#, INPUT# or GET# chose, or 0

; The value in hand: a number in the accumulator, or the address of a string's descriptor
IS_STRING       = $0d           ; $FF or 0
IS_INTEGER      = $0e           ; $80 or 0, of the variable last named
ACC_EXP         = $61
ACC             = $62           ; four bytes of mantissa, the highest first
ACC_SIGN        = $66           ; in bit 7
GUARD           = $70           ; a fifth byte of mantissa
DESCRIPTOR      = ACC + 2
ARG_EXP         = $69           ; an operator's left side
ARG             = $6a
ARG_SIGN        = $6e
LEFT_DESCRIPTOR = ARG + 2
SIGNS           = $6f           ; bit 7: they differ
RELATION        = $12           ; 1 for >, 2 for = and 4 for <
NUMBER          = $14           ; a line number or an address
SEED            = $8b

; Variables and strings
VARIABLE_NAME   = $45           ; bit 7 of both bytes: an integer; of the second: a string
VARIABLE        = $47           ; the address of the value last looked up
TARGET          = $49           ; and of the one to be assigned
TEMPORARY_TOP   = $16
LAST_TEMPORARY  = $17
TEMPORARIES     = $19           ; three descriptors, for strings that no variable holds
TEMPORARIES_END = $22
STRING_END      = $35           ; of what a new string holds so far
FOUND           = $5f           ; a line or an array, or the start of a block to move
BLOCK_END       = $5a
NEW_END         = $58

; Scratch
STOP_AT         = $07           ; two characters that end a text
LOW_BYTE        = $07           ; of INT's result
COUNT           = $0b
POINTER         = $22
CURSOR          = $24           ; a second pointer
FUNCTION_JUMP   = $54
NUMBER_TEXT     = $ff           ; STR$ spells from here, and PRINT from the byte after
INPUT_LINE      = $0200
LONGEST_INPUT   = 88

ERROR_VECTOR    = $0300
MAIN_VECTOR     = $0302
TOKENISE_VECTOR = $0304
LIST_VECTOR     = $0306
EXECUTE_VECTOR  = $0308
OPERAND_VECTOR  = $030a
SYS_A           = $030c
SYS_X           = $030d
SYS_Y           = $030e
SYS_P           = $030f
USR_JUMP        = $0310

EMPTY_STACK     = $fa
STACK_FLOOR     = $3e           ; beneath is room for interrupts, and for NUMBER_TEXT
SKIP_ONE        = $24           ; BIT, with the next byte for its operand
LINE_FEED       = $0a
COMMA           = $2c
COLON           = $3a
SEMICOLON       = $3b

TOKEN_FOR       = $81
TOKEN_DATA      = $83
TOKEN_GOTO      = $89
TOKEN_GOSUB     = $8d
TOKEN_REM       = $8f
TOKEN_PRINT     = $99
TOKEN_TAB       = $a3           ; the first that is no statement
TOKEN_TO        = $a4
TOKEN_FN        = $a5
TOKEN_SPC       = $a6
TOKEN_THEN      = $a7
TOKEN_NOT       = $a8
TOKEN_STEP      = $a9
TOKEN_PLUS      = $aa           ; the first operator
TOKEN_MINUS     = $ab
TOKEN_GREATER   = $b1
TOKEN_EQUAL     = $b2
TOKEN_SGN       = $b4           ; the first function
TOKEN_LEFT      = $c8
TOKEN_RIGHT     = $c9
TOKEN_MID       = $ca
TOKEN_GO        = $cb           ; the last

; Errors 1 to 9 are the KERNAL's.
NEXT_WITHOUT_FOR     = 10
SYNTAX               = 11
RETURN_WITHOUT_GOSUB = 12
OUT_OF_DATA          = 13
ILLEGAL_QUANTITY     = 14
OVERFLOW             = 15
OUT_OF_MEMORY        = 16
UNDEFINED_STATEMENT  = 17
BAD_SUBSCRIPT        = 18
REDIMENSIONED        = 19
DIVISION_BY_ZERO     = 20
ILLEGAL_DIRECT       = 21
TYPE_MISMATCH        = 22
STRING_TOO_LONG      = 23
FILE_DATA            = 24
TOO_COMPLEX          = 25
CANNOT_CONTINUE      = 26
UNDEFINED_FUNCTION   = 27
VERIFY_FAILED        = 28
LOAD_FAILED          = 29
BROKEN_OFF           = 30
NO_ERROR             = $80
