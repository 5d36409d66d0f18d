; The NMI and BRK. Raster code counts on the 7 cycles to NMI_VECTOR's target.

at $fe43
nmi:
    sei
    jmp (NMI_VECTOR)

; RESTORE goes to a cartridge, or with RUN/STOP abandons the program.
default_nmi:
    pha
    txa
    pha
    tya
    pha
    lda #$7f
    sta CIA2 + INTERRUPTS
    bit CIA2 + INTERRUPTS
    bmi leave_nmi
    jsr find_cartridge
    bne .test_stop
    jmp (CARTRIDGE_NMI)
.test_stop:
    jsr read_stop_row
    jsr STOP
    bne leave_nmi

#assert $ == $fe66
abandon_program:
    jsr restore_vectors
    jsr reset_io
    jsr reset_screen
    jmp ($a002)

at $febc
leave_nmi:
    pla
    tay
    pla
    tax
    pla
    rti
