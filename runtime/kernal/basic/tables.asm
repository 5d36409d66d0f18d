; The tables that programs read, at their customary addresses.

at $a000
start_vectors:
    word entry_cold_start, entry_warm_start

at $a00c
statements:
    word end - 1, for - 1, next - 1, skip_statement - 1
    word input_from_file - 1, input - 1, dim - 1, read - 1
    word let - 1, goto - 1, run - 1, if - 1
    word restore - 1, gosub - 1, return - 1, skip_line - 1
    word stop - 1, on - 1, wait - 1, entry_load_program - 1
    word entry_save_program - 1, entry_verify_program - 1, def - 1, poke - 1
    word print_to_file - 1, print_items - 1, cont - 1, list_door - 1
    word clr - 1, cmd - 1, entry_sys - 1, entry_open - 1
    word entry_close - 1, get - 1, new - 1

; LEFT$, RIGHT$ and MID$ read their own arguments, and are not here.
at $a052
functions:
    word entry_sgn, entry_floor, entry_abs, USR_JUMP, entry_fre, entry_pos, entry_sqr_door
    word entry_rnd, entry_log_door, entry_exp_door, entry_cos, entry_sin, entry_tan, entry_atn
    word entry_peek, entry_len, entry_str, entry_val, entry_asc, entry_chr

; In the order of their tokens, from $80.
at $a09e
keywords:
    spelt "END"
    spelt "FOR"
    spelt "NEXT"
    spelt "DATA"
    spelt "INPUT#"
    spelt "INPUT"
    spelt "DIM"
    spelt "READ"
    spelt "LET"
    spelt "GOTO"
    spelt "RUN"
    spelt "IF"
    spelt "RESTORE"
    spelt "GOSUB"
    spelt "RETURN"
    spelt "REM"
    spelt "STOP"
    spelt "ON"
    spelt "WAIT"
    spelt "LOAD"
    spelt "SAVE"
    spelt "VERIFY"
    spelt "DEF"
    spelt "POKE"
    spelt "PRINT#"
    spelt "PRINT"
    spelt "CONT"
    spelt "LIST"
    spelt "CLR"
    spelt "CMD"
    spelt "SYS"
    spelt "OPEN"
    spelt "CLOSE"
    spelt "GET"
    spelt "NEW"
    spelt "TAB("
    spelt "TO"
    spelt "FN"
    spelt "SPC("
    spelt "THEN"
    spelt "NOT"
    spelt "STEP"
    spelt "+"
    spelt "-"
    spelt "*"
    spelt "/"
    spelt "^"
    spelt "AND"
    spelt "OR"
    spelt ">"
    spelt "="
    spelt "<"
    spelt "SGN"
    spelt "INT"
    spelt "ABS"
    spelt "USR"
    spelt "FRE"
    spelt "POS"
    spelt "SQR"
    spelt "RND"
    spelt "LOG"
    spelt "EXP"
    spelt "COS"
    spelt "SIN"
    spelt "TAN"
    spelt "ATN"
    spelt "PEEK"
    spelt "LEN"
    spelt "STR$"
    spelt "VAL"
    spelt "ASC"
    spelt "CHR$"
    spelt "LEFT$"
    spelt "RIGHT$"
    spelt "MID$"
    spelt "GO"
    #d8 0

; In the order of their numbers, from 1.
at $a19e
error_texts:
    spelt "TOO MANY FILES"
    spelt "FILE OPEN"
    spelt "FILE NOT OPEN"
    spelt "FILE NOT FOUND"
    spelt "DEVICE NOT PRESENT"
    spelt "NOT INPUT FILE"
    spelt "NOT OUTPUT FILE"
    spelt "MISSING FILE NAME"
    spelt "ILLEGAL DEVICE NUMBER"
    spelt "NEXT WITHOUT FOR"
    spelt "SYNTAX"
    spelt "RETURN WITHOUT GOSUB"
    spelt "OUT OF DATA"
    spelt "ILLEGAL QUANTITY"
    spelt "OVERFLOW"
    spelt "OUT OF MEMORY"
    spelt "UNDEF'D STATEMENT"
    spelt "BAD SUBSCRIPT"
    spelt "REDIM'D ARRAY"
    spelt "DIVISION BY ZERO"
    spelt "ILLEGAL DIRECT"
    spelt "TYPE MISMATCH"
    spelt "STRING TOO LONG"
    spelt "FILE DATA"
    spelt "FORMULA TOO COMPLEX"
    spelt "CAN'T CONTINUE"
    spelt "UNDEF'D FUNCTION"
    spelt "VERIFY"
    spelt "LOAD"
    spelt "BREAK"

at $aea8
pi:
    #d $82490fdaa1
at $b1a5
lowest_integer:
    #d $9080000000
at $b9bc
one:
    #d $8100000000
at $baf9
ten:
    #d $8420000000

; Its zeros are also the value of a variable that does not exist, of any type.
at $bf11
half:
    #d $80
.zeros:
    #d $0000000000

at $e2e0
half_pi:
    #d $81490fdaa2
at $e2e5
two_pi:
    #d $83490fdaa2
at $e2ea
quarter:
    #d $7f00000000
