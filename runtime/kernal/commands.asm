; The commands that a disk's menu prints and then enters through the keyboard buffer. They stand
; where a full BASIC keeps its keywords and messages, to which no program jumps.

COMMA = $2c

at $a09e
commands:
    #d "LOAD\0\0"
    word load_command - 1
    #d "NEW\0\0\0"
    word new_command - 1
    #d "RUN\0\0\0"
    word run - 1
    #d "SYS\0\0\0"
    word sys_command - 1
.end:

COMMAND_SIZE    = 8
COMMAND_ROUTINE = 6

; Reads a line into INPUT_LINE, and points TEXT just before it. Clobbers A, X.
input_line:
    ldx #0
.next:
    jsr CHRIN
    sta INPUT_LINE,x
    inx
    cmp #RETURN
    bne .next
    lda #0
    sta INPUT_LINE - 1,x
    lda #$ff
    sta LINE_NUMBER + 1
    sta TEXT
    lda #INPUT_LINE / $100 - 1
    sta TEXT + 1
    jmp print_return

; Carries out the command at TEXT. A shifted letter stands for the rest of its name.
obey:
    ldx #0
.command:
    ldy #0
.letter:
    lda commands,x
    beq .found
    inx
    eor (TEXT),y
    iny
    asl
    bne .other
    bcc .letter
.found:
    dey
    tya
    clc
    adc TEXT
    sta TEXT
    txa
    and #$100 - COMMAND_SIZE
    tax
    lda commands + COMMAND_ROUTINE + 1,x
    pha
    lda commands + COMMAND_ROUTINE,x
    pha
    rts
.other:
    txa
    ora #COMMAND_SIZE - 1
    tax
    inx
    cpx #commands.end - commands
    bcc .command

unknown_command:
    lda #<no_basic_text
    ldy #>no_basic_text
complain:
    jsr print_string
    jmp ready

; LOAD "name",device and LOAD "name",device,1. Menus count on the four rows that it prints.
load_command:
    jsr CHRGET
    cmp #QUOTE
    bne unknown_command
    ldy #0
.name:
    iny
    lda (TEXT),y
    beq unknown_command
    cmp #QUOTE
    bne .name
    dey
    tya
    ldx TEXT
    inx
    ldy TEXT + 1
    jsr SETNAM
    lda NAME_LENGTH
    sec
    adc TEXT
    sta TEXT
    jsr CHRGET
    cmp #COMMA
    bne unknown_command
    jsr read_number
    lda NUMBER
    sta DEVICE
    lda #0
    cpy #COMMA
    bne .secondary
    jsr read_number
    lda NUMBER
.secondary:
    sta SECONDARY
    lda #<loading_text
    ldy #>loading_text
    jsr print_string
    lda #0
    sta MESSAGES
    ldx PROGRAM_START
    ldy PROGRAM_START + 1
    jsr LOAD
    bcs .failed
    stx PROGRAM_END
    sty PROGRAM_END + 1
    jsr relink
    jmp program_changed
.failed:
    lda #<load_error_text
    ldy #>load_error_text
    jmp complain

new_command:
    lda #0
    tay
    sta (PROGRAM_START),y
    iny
    sta (PROGRAM_START),y
    lda PROGRAM_START
    clc
    adc #2
    sta PROGRAM_END
    lda PROGRAM_START + 1
    adc #0
    sta PROGRAM_END + 1
program_changed:
    jsr restart_program
    jmp ready

sys_command:
    jsr sys
    jmp ready

ready_text:
    #d "\rREADY.\r\0"
loading_text:
    #d "\rSEARCHING\rLOADING\0"
load_error_text:
    #d "\r?LOAD ERROR\0"
no_basic_text:
    #d "?BASIC IS NOT BUILT IN\0"
