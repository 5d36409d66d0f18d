; Logical files and character I/O on the keyboard, the screen and the serial bus.
; A routine that can fail returns C set and one of these in A.

TOO_MANY_FILES   = 1
FILE_OPEN        = 2
FILE_NOT_OPEN    = 3
FILE_NOT_FOUND   = 4
DEVICE_MISSING   = 5
NOT_INPUT_FILE   = 6
NOT_OUTPUT_FILE  = 7
NAME_MISSING     = 8
ILLEGAL_DEVICE   = 9

; Returns a character in A without waiting for a key: 0 if there is none. Clobbers X, Y.
entry $f13e
get_character:
    lda INPUT_DEVICE
    bne read_character
entry $f142
.key:
    lda KEY_COUNT
    clc
    beq .done
    sei
    jmp take_key
.done:
    rts

; Returns the input device's next character in A.
entry $f157
read_character:
    lda INPUT_DEVICE
    cmp #FIRST_SERIAL
    bcs .serial
    cmp #SCREEN_DEVICE
    bne .keyboard
    sta READING_LINE
    lda LINE_END
    sta INPUT_END
.keyboard:
    lda ROW
    sta INPUT_ROW
    lda COLUMN
    sta INPUT_COLUMN
    jmp read_line
.serial:
    lda STATUS
    bne .ended
    jmp receive_byte
.ended:
    lda #RETURN
    clc
    rts

; Sends A to the output device.
entry $f1ca
write_character:
    pha
    lda OUTPUT_DEVICE
    cmp #FIRST_SERIAL
    pla
    bcs .serial
    jmp print
.serial:
    jmp send_byte

; Makes file X the input. Clobbers A, X.
entry $f20e
select_input:
    jsr select_file
    bcs .done
    cmp #FIRST_SERIAL
    bcc .selected
    jsr talk
    lda SECONDARY
    bmi .addressed
    jsr talk_secondary
.addressed:
    jsr check_device
    bcs .done
    tax
.selected:
    sta INPUT_DEVICE
.done:
    rts

; Makes file X the output. Clobbers A, X.
entry $f250
select_output:
    jsr select_file
    bcs .done
    beq .keyboard
    cmp #FIRST_SERIAL
    bcc .selected
    jsr listen
    lda SECONDARY
    bmi .addressed
    jsr listen_secondary
.addressed:
    jsr check_device
    bcs .done
    tax
.selected:
    sta OUTPUT_DEVICE
.done:
    rts
.keyboard:
    lda #NOT_OUTPUT_FILE
    jmp fail

; Closes file A, if it is open. Clobbers A, X, Y.
entry $f291
close_file:
    jsr find_file
    bmi .done
    jsr recall_file
    cmp #FIRST_SERIAL
    bcc .forget
    jsr close_on_bus
.forget:
    dec FILE_COUNT
    txa
    cpx FILE_COUNT
    beq .was_last
    ldy FILE_COUNT
    lda FILES,y
    sta FILES,x
    lda DEVICES,y
    sta DEVICES,x
    lda SECONDARIES,y
    sta SECONDARIES,x
.done:
    clc
    rts
.was_last:
    spend 20
    txa
    clc
    rts

; Clears STATUS and makes file X the current one. Returns its device in A and Z. Clobbers X.
select_file:
    txa
    ldx #0
    stx STATUS
    jsr find_file
    bpl recall_file
    lda #FILE_NOT_OPEN
    bne fail

; Returns file A's place in the tables in X, or N set if it has none.
find_file:
    ldx FILE_COUNT
.next:
    dex
    bmi .done
    cmp FILES,x
    bne .next
.done:
    rts

; Makes the file at place X the current one. Returns its device in A and Z, with C clear.
recall_file:
    lda FILES,x
    sta FILE
    lda SECONDARIES,x
    sta SECONDARY
    lda DEVICES,x
    sta DEVICE
    clc
    rts

; Fails if the device did not answer, or else returns it in A and keeps C.
check_device:
    lda DEVICE
    bit STATUS
    bmi no_device
    rts
no_device:
    lda #DEVICE_MISSING

; Returns the error in A, with the default channels selected.
fail:
    pha
    jsr CLRCHN
    ldy #0
    bit MESSAGES
    bvc .told
    pla
    pha
    jsr tell_error
.told:
    pla
    sec
    rts

; Forgets all files, then as clear_channels.
entry $f32f
forget_files:
    lda #0
    sta FILE_COUNT

; Goes back to the keyboard and the screen. Clobbers A, X.
entry $f333
clear_channels:
    ldx #SCREEN_DEVICE
    cpx OUTPUT_DEVICE
    bcs .input
    jsr unlisten
.input:
    cpx INPUT_DEVICE
    bcs .select
    jsr untalk
.select:
    stx OUTPUT_DEVICE
    lda #KEYBOARD_DEVICE
    sta INPUT_DEVICE
entry $f349
    rts

; Opens the file that SETLFS and SETNAM described. Clobbers A, X, Y.
entry $f34a
open_file:
    lda #0
    sta STATUS
    lda FILE
    bne .has_number
    lda #NOT_INPUT_FILE
    bne fail
.has_number:
    spend 5
    jsr find_file
    bmi .is_new
    lda #FILE_OPEN
    bne fail
.is_new:
    ldx FILE_COUNT
    cpx #MAX_FILES
    bcc .has_room
    lda #TOO_MANY_FILES
    bne fail
.has_room:
    inc FILE_COUNT
    sta FILES,x
    lda #BUS_DATA
    ora SECONDARY
    sta SECONDARY
    sta SECONDARIES,x
    lda DEVICE
    sta DEVICES,x
    beq .done
    cmp #SCREEN_DEVICE
    beq .done
    bcs open_on_bus
    jmp no_device               ; there is no tape and no RS-232
.done:
    clc
    rts

; Sends the current file's name to its device. Clobbers A, Y.
entry $f3d5
open_on_bus:
    clc
    lda SECONDARY
    bmi .done
    ldy NAME_LENGTH
    beq .done
    ldy #0
    sty STATUS
    lda DEVICE
    jsr listen
    lda #BUS_OPEN
    ora SECONDARY
    jsr listen_secondary
.letter:
    lda (NAME),y
    jsr send_byte
    iny
    cpy NAME_LENGTH
    bne .letter
    jsr unlisten
    bit STATUS
    bmi .missing
.done:
    rts
.missing:
    jmp no_device
