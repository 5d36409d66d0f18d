; The NMI and BRK. Raster code counts on the 7 cycles to NMI_VECTOR's target.

entry $fe43
nmi:
    sei
entry $fe44
    jmp (NMI_VECTOR)

; RESTORE goes to a cartridge, or with RUN/STOP abandons the program.
entry $fe47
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

entry $fe66
abandon_program:
    jsr restore_vectors
entry $fe69
    jsr reset_io
entry $fe6c
    jsr reset_screen
entry $fe6f
    jmp ($a002)

; Where a C64 serves RS-232, and a handler may end.
entry $fe72
    jmp leave_nmi

entry $febc
leave_nmi:
    pla
entry $febd
    tay
entry $febe
    pla
entry $febf
    tax
entry $fec0
    pla
entry $fec1
    rti
