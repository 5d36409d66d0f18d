; PAL or NTSC: the ends of the two resets that depend on it.

PAL_JIFFY_CYCLES  = $4025
NTSC_JIFFY_CYCLES = $4295

; On PAL it has its own copy of start_jiffy_timer, since two more jumps would change the phase of
; the timer, and input scripts depend on that.
at $ff09
reset_port:
    lda #$e7                    ; all ROMs and I/O in, the tape's motor off
    sta PORT
    lda #$2f
    sta PORT_DIRECTION
    lda IS_PAL
    beq find_standard.start_ntsc
    lda #<PAL_JIFFY_CYCLES
    sta CIA1 + TIMER_A
    lda #>PAL_JIFFY_CYCLES
    sta CIA1 + TIMER_A + 1
    lda #$81                    ; timer A interrupts
    sta CIA1 + INTERRUPTS
    lda #$11                    ; load it and run
    sta CIA1 + CONTROL_A
    jmp pull_clock

; Resetting the screen asks for a raster interrupt at line 311, which only PAL has, and then takes
; more than a frame.
find_standard:
    lda VIC_INTERRUPTS
    and #RASTER_FLAG
    sta IS_PAL
    beq .ntsc
    nop                         ; a whole number of rounds of the wait, so the timer keeps its phase
    jmp reset_editor.pal
.ntsc:
    lda VIC_RASTER
    bne .ntsc
.start_ntsc:
    jmp start_jiffy_timer.ntsc
