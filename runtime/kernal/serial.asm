; The serial bus, a byte at a time, through the two registers of the runtime's disk drive.
;
; DRIVE_CONTROL takes the bytes that a real bus sends under ATN, and reads as bits for STATUS.
; DRIVE_DATA sends and receives the rest. Both leave CIA 2's lines as a transfer would.
; This file calls nothing outside itself, so that it can also be laid over a KERNAL of the user's.
; All of it keeps X and Y, and returns with C clear and interrupts on.

BUS_LISTEN   = $20
BUS_UNLISTEN = $3f
BUS_TALK     = $40
BUS_UNTALK   = $5f
BUS_DATA     = $60
BUS_CLOSE    = $e0
BUS_OPEN     = $f0
SERIAL_OUT   = $95

; Tell device A to talk or to listen.
entry $ed09
talk:
    jmp address_talker
entry $ed0c
listen:
    ora #BUS_LISTEN
    bne send_command
entry $ed11
    jmp send_command
address_talker:
    ora #BUS_TALK

; Sends A under ATN.
send_command:
    sei
    sta DRIVE_CONTROL
collect_status:
    pha
    ; A drive ignores this byte. With no drive the address is the SID's, which hands it back.
    lda #NO_DEVICE
    sta DRIVE_CONTROL
    lda DRIVE_CONTROL
    ora STATUS
    sta STATUS
    pla
    cli
    clc
    rts

; Send the byte that is waiting: under ATN, and as data.
entry $ed36
    lda SERIAL_OUT
    jmp send_command
entry $ed40
    lda SERIAL_OUT
    jmp send_byte

; As send_command, but returns the port in A: bit 7, and so N, is clear if a drive is listening.
send_secondary:
    sei
    sta DRIVE_CONTROL
    lda #NO_DEVICE
    sta DRIVE_CONTROL
    lda DRIVE_CONTROL
    ora STATUS
    sta STATUS
    spend 3
    lda CIA2 + PORT_A
    cli
    clc
    rts

; Send the secondary address in A to the listener or the talker, or go on without one.
entry $edb9
listen_secondary:
    jmp send_secondary
entry $edbe
release_attention:
    rts
entry $edc7
talk_secondary:
    jmp send_command
entry $edcc
turn_bus_around:
    rts

; Sends A to the listener.
entry $eddd
send_byte:
    sei
    sta DRIVE_DATA
    jmp collect_status

entry $edef
untalk:
    lda #BUS_UNTALK
    jmp send_command

entry $edfe
unlisten:
    lda #BUS_UNLISTEN
    jmp send_command

; Returns the talker's next byte in A.
entry $ee13
receive_byte:
    sei
    lda DRIVE_DATA
    sta SERIAL_BYTE
    jmp collect_status
