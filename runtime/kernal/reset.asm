; From reset to BASIC or a cartridge.

PAL_JIFFY_CYCLES  = $4025
NTSC_JIFFY_CYCLES = $4295

; Returns C set if SOURCE has reached LOAD_END. Clobbers A.
entry $fcd1
compare_with_end:
    lda SOURCE
    cmp LOAD_END
    lda SOURCE + 1
    sbc LOAD_END + 1
    rts

entry $fcdb
advance_source:
    inc SOURCE
    bne .done
    inc SOURCE + 1
.done:
    rts

entry $fce2
reset:
    sei
    cld
    ldx #$ff
    txs
    jsr find_cartridge
    bne .no_cartridge
    jmp (CARTRIDGE_RESET)
entry $fcef
.no_cartridge:
    stx VIC + $16
entry $fcf2
    jsr reset_io
entry $fcf5
    jsr reset_memory
entry $fcf8
    jsr restore_vectors
entry $fcfb
    jsr reset_editor
entry $fcfe
    cli
entry $fcff
    jmp ($a000)

; Returns Z set if a cartridge wants to be started. Clobbers A, X.
entry $fd02
find_cartridge:
    ldx #5
.letter:
    lda .mark - 1,x
    cmp CARTRIDGE_MARK - 1,x
    bne .done
    dex
    bne .letter
.done:
    rts
.mark:
    #d8 $c3, $c2, $cd, "8", "0"

; Clobbers A, X, Y.
entry $fd15
restore_vectors:
    clc
    ldx #<default_vectors
    ldy #>default_vectors

; Copies the vectors to (C set) or from (C clear) the table at X (low), Y (high). Clobbers A, Y.
entry $fd1a
copy_vectors:
    stx LOAD_START
    sty LOAD_START + 1
    ldy #default_vectors.end - default_vectors - 1
.byte:
    lda (LOAD_START),y
    bcc .store
    lda IRQ_VECTOR,y
    sta (LOAD_START),y
.store:
    sta IRQ_VECTOR,y
    dey
    bpl .byte
    rts

at $fd30
default_vectors:
    word default_irq, abandon_program, default_nmi, open_file
    word close_file, select_input, select_output, clear_channels
    word read_character, write_character, test_stop, get_character
    word forget_files, abandon_program, load_file, save_file
.end:

; Clears the variables, and finds where RAM ends. Clobbers A, X, Y.
entry $fd50
reset_memory:
    lda #0
    tax
.clear:
    sta $0200,x
    sta $0300,x
    cpx #PORT + 1
    bcc .next
    sta $00,x
.next:
    inx
    bne .clear
    lda #<$033c
    sta TAPE_BUFFER
    lda #>$033c
    sta TAPE_BUFFER + 1
    ldy #>$a000
    lda CARTRIDGE_RESET
    inc CARTRIDGE_RESET
    cmp CARTRIDGE_RESET
    sta CARTRIDGE_RESET
    bne .found_top
    ldy #>CARTRIDGE_RESET
.found_top:
    sty SAVE_START + 1
    jmp set_memory_limits

entry $fd8c
    clc

; Sets the top of memory from X (low), Y (high), and the bottom and the screen as after a reset.
; Clobbers A.
entry $fd8d
set_memory_limits:
    jsr memory_top.set
entry $fd90
    lda #>$0800
    sta MEMORY_BOTTOM + 1
    lda #>$0400
    sta SCREEN_PAGE
    rts

; Resets the CIAs, the volume and the port, and starts the jiffy timer. Clobbers A, X.
entry $fda3
reset_io:
    lda #$7f                    ; no interrupt source, and only the row with RUN/STOP
    sta CIA1 + INTERRUPTS
    sta CIA2 + INTERRUPTS
entry $fdab
    sta CIA1 + PORT_A
entry $fdae
    lda #$08                    ; stopped, one-shot
    ldx #CONTROL_B - CONTROL_A
.timer:
    sta CIA1 + CONTROL_A,x
    sta CIA2 + CONTROL_A,x
    dex
    bpl .timer
    stx CIA1 + DIRECTION_A
    lda #0
    sta CIA1 + DIRECTION_B
    sta CIA2 + DIRECTION_B
    sta SID_VOLUME
    lda #$07                    ; video bank 0, and no line of the serial bus held
    sta CIA2 + PORT_A
    lda #$3f
    sta CIA2 + DIRECTION_A
    lda #$e7                    ; all ROMs and I/O in, the tape's motor off
    sta PORT
    lda #$2f
    sta PORT_DIRECTION
    bne start_jiffy_timer

; Clobbers A.
entry $fddd
start_jiffy_timer:
    lda IS_PAL
    beq .ntsc
    lda #<PAL_JIFFY_CYCLES
    sta CIA1 + TIMER_A
    lda #>PAL_JIFFY_CYCLES
.high_byte:
    sta CIA1 + TIMER_A + 1
    jmp run_jiffy_timer
.ntsc:
    lda #<NTSC_JIFFY_CYCLES
    sta CIA1 + TIMER_A
    lda #>NTSC_JIFFY_CYCLES
    bne .high_byte
