; The way in: the IRQ, the documented entries and the processor's vectors.

BREAK_FLAG = $10

; Stacks A, X and Y, and reaches IRQ_VECTOR's target in the 29 cycles that raster code counts on.
at $ff48
irq:
    pha
    txa
    pha
    tya
    pha
    tsx
    lda STACK + 4,x
    and #BREAK_FLAG
    beq .hardware
    jmp (BRK_VECTOR)
.hardware:
    jmp (IRQ_VECTOR)

; Resets the screen and the jiffy timer. Returns at the top of a frame. Clobbers A, X, Y.
at $ff5b
reset_editor:
    jsr reset_screen
    lda #1
    sta IS_PAL
.wait:
    lda VIC_RASTER
    bne .wait
    jmp start_jiffy_timer

at $ff6e
run_jiffy_timer:
    lda #$81                    ; timer A interrupts
    sta CIA1 + INTERRUPTS
    lda #$11                    ; load it and run
    sta CIA1 + CONTROL_A
    rts

at $ff81
CINT:   jmp reset_editor
IOINIT: jmp reset_io
RAMTAS: jmp reset_memory
RESTOR: jmp restore_vectors
VECTOR: jmp copy_vectors
SETMSG: jmp set_messages
SECOND: jmp listen_secondary
TKSA:   jmp talk_secondary
MEMTOP: jmp memory_top
MEMBOT: jmp memory_bottom
SCNKEY: jmp scan_keyboard
SETTMO: jmp set_timeout
ACPTR:  jmp receive_byte
CIOUT:  jmp send_byte
UNTLK:  jmp untalk
UNLSN:  jmp unlisten
LISTEN: jmp listen
TALK:   jmp talk
READST: jmp read_status
SETLFS: jmp set_file
SETNAM: jmp set_name
OPEN:   jmp (OPEN_VECTOR)
CLOSE:  jmp (CLOSE_VECTOR)
CHKIN:  jmp (CHKIN_VECTOR)
CHKOUT: jmp (CHKOUT_VECTOR)
CLRCHN: jmp (CLRCHN_VECTOR)
CHRIN:  jmp (CHRIN_VECTOR)
CHROUT: jmp (CHROUT_VECTOR)
LOAD:   jmp load
SAVE:   jmp save
SETTIM: jmp set_clock
RDTIM:  jmp read_clock
STOP:   jmp (STOP_VECTOR)
GETIN:  jmp (GETIN_VECTOR)
CLALL:  jmp (CLALL_VECTOR)
UDTIM:  jmp tick_clock
SCREEN: jmp screen_size
PLOT:   jmp plot
IOBASE: jmp io_base

at $fffa
    word nmi, reset, irq
