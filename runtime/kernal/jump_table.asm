; The way in: the IRQ, the documented entries and the processor's vectors.

BREAK_FLAG = $10

; Stacks A, X and Y, and reaches IRQ_VECTOR's target in the 29 cycles that raster code counts on.
entry $ff48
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

; Resets the screen, tells PAL from NTSC and starts the jiffy timer, at line 0 or 256. Clobbers A, X, Y.
entry $ff5b
reset_editor:
    jsr reset_screen
entry $ff5e
    lda VIC_INTERRUPTS          ; a frame ago, that asked for line 311, which only PAL has
    and #RASTER_FLAG
    sta IS_PAL
.wait:
    lda VIC_RASTER
    bne .wait
    jmp start_jiffy_timer

entry $ff6e
run_jiffy_timer:
    lda #$81                    ; timer A interrupts
    sta CIA1 + INTERRUPTS
    lda #$11                    ; load it and run
    sta CIA1 + CONTROL_A
    jmp pull_clock

at $ff80
revision:
    #d8 3

entry $ff81
CINT:   jmp reset_editor
entry $ff84
IOINIT: jmp reset_io
entry $ff87
RAMTAS: jmp reset_memory
entry $ff8a
RESTOR: jmp restore_vectors
entry $ff8d
VECTOR: jmp copy_vectors
entry $ff90
SETMSG: jmp set_messages
entry $ff93
SECOND: jmp listen_secondary
entry $ff96
TKSA:   jmp talk_secondary
entry $ff99
MEMTOP: jmp memory_top
entry $ff9c
MEMBOT: jmp memory_bottom
entry $ff9f
SCNKEY: jmp scan_keyboard
entry $ffa2
SETTMO: jmp set_timeout
entry $ffa5
ACPTR:  jmp receive_byte
entry $ffa8
CIOUT:  jmp send_byte
entry $ffab
UNTLK:  jmp untalk
entry $ffae
UNLSN:  jmp unlisten
entry $ffb1
LISTEN: jmp listen
entry $ffb4
TALK:   jmp talk
entry $ffb7
READST: jmp read_status
entry $ffba
SETLFS: jmp set_file
entry $ffbd
SETNAM: jmp set_name
entry $ffc0
OPEN:   jmp (OPEN_VECTOR)
entry $ffc3
CLOSE:  jmp (CLOSE_VECTOR)
entry $ffc6
CHKIN:  jmp (CHKIN_VECTOR)
entry $ffc9
CHKOUT: jmp (CHKOUT_VECTOR)
entry $ffcc
CLRCHN: jmp (CLRCHN_VECTOR)
entry $ffcf
CHRIN:  jmp (CHRIN_VECTOR)
entry $ffd2
CHROUT: jmp (CHROUT_VECTOR)
entry $ffd5
LOAD:   jmp load
entry $ffd8
SAVE:   jmp save
entry $ffdb
SETTIM: jmp set_clock
entry $ffde
RDTIM:  jmp read_clock
entry $ffe1
STOP:   jmp (STOP_VECTOR)
entry $ffe4
GETIN:  jmp (GETIN_VECTOR)
entry $ffe7
CLALL:  jmp (CLALL_VECTOR)
entry $ffea
UDTIM:  jmp tick_clock
entry $ffed
SCREEN: jmp screen_size
entry $fff0
PLOT:   jmp plot
entry $fff3
IOBASE: jmp io_base

at $fffa
    word nmi, reset, irq
