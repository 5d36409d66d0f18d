; Scanning the keyboard matrix, and turning keys into PETSCII.

FIRST_REPEAT = 16               ; scans before a held key starts its repeat timer
NEXT_REPEAT  = 4
STOP_LINE    = $7f              ; port A selects the row with RUN/STOP between scans
UNMAPPED     = $ff

; Sets KEY and MODIFIERS, and buffers a new or repeating key. Clobbers A, X, Y.
entry $ea87
scan_keyboard:
    lda #NO_KEY
    sta KEY
    ldy #0
    sty MODIFIERS
    sty CIA1 + PORT_A
    ldx CIA1 + PORT_B
    cpx #$ff
    beq remember_key
    lda #$fe
.row:
    sta CIA1 + PORT_A
    pha
.settle:
    lda CIA1 + PORT_B
    cmp CIA1 + PORT_B
    bne .settle
    eor #$ff
.key:
    lsr
    bcc .next_key
    pha
    lda plain_keys,y
    cmp #3                      ; RUN/STOP's code lies among the modifiers' bits
    beq .ordinary
    cmp #CONTROL + 1
    bcs .ordinary
    ora MODIFIERS
    sta MODIFIERS
    bne .noted
.ordinary:
    sty KEY
.noted:
    pla
.next_key:
    iny
    cmp #0                      ; also sets C, for the next row's bit
    bne .key
    dey                         ; on to the next multiple of eight
    tya
    ora #7
    tay
    iny
    pla
    rol
    bcs .row
    jmp scan_no_row

; Buffers KEY's entry in KEY_TABLE, if it is new or due to repeat.
entry $eae0
decode_key:
    ldy KEY
    lda (KEY_TABLE),y
    cpy LAST_KEY
    beq .held
    ldx #FIRST_REPEAT
    stx REPEAT_DELAY
    bne .buffer
.held:
    tax
    jsr repeat_is_due
    bcc remember_key
    txa
.buffer:
    cmp #UNMAPPED
    beq remember_key
    ldx KEY_COUNT
    cpx KEY_BUFFER_SIZE
    bcs remember_key
    sta KEY_BUFFER,x
    inx
    stx KEY_COUNT
remember_key:
    lda KEY
    sta LAST_KEY
    ldy MODIFIERS
    sty LAST_MODIFIERS
    jmp select_stop_row

; Sets the keyboard's defaults. Clobbers A.
reset_keyboard:
    lda #<choose_key_table
    sta DECODE_VECTOR
    lda #>choose_key_table
    sta DECODE_VECTOR + 1
    lda #10
    sta KEY_BUFFER_SIZE
    sta REPEAT_DELAY
    lda #NEXT_REPEAT
    sta REPEAT_TIMER
    jmp unlock_case

; Ends a scan with no row selected. A line that is low even then is held by joystick 1, and the
; first counts as a key after the last, which means none.
scan_no_row:
    sta CIA1 + PORT_A
    lda CIA1 + PORT_B
    lsr
    bcs .decode
    sty KEY
.decode:
    jmp (DECODE_VECTOR)

entry $eb42
select_stop_row:
    lda #STOP_LINE
    sta CIA1 + PORT_A
entry $eb47
    rts

; Points KEY_TABLE at the table for MODIFIERS. SHIFT with the Commodore key swaps the case.
entry $eb48
choose_key_table:
    ldx #2 * 3
    lda MODIFIERS
    cmp #SHIFT | COMMODORE
    beq swap_case
    bcs .chosen
    asl
    tax
.chosen:
    lda key_tables,x
    sta KEY_TABLE
    lda key_tables + 1,x
    sta KEY_TABLE + 1
    jmp decode_key

swap_case:
    cmp LAST_MODIFIERS
    beq remember_key
    bit CASE_LOCK
    bmi remember_key
    lda #LOWER_CASE
    eor VIC_MEMORY
    sta VIC_MEMORY
    bne remember_key            ; bit 0 always reads as set

; In each table a row is a line of port A, and a column a line of port B.
at $eb79
key_tables:
    word plain_keys, shifted_keys, commodore_keys, control_keys

plain_keys:
    #d8 DELETE, RETURN, $1d, $88, $85, $86, $87, $11
    #d8 "3", "W", "A", "4", "Z", "S", "E", SHIFT
    #d8 "5", "R", "D", "6", "C", "F", "T", "X"
    #d8 "7", "Y", "G", "8", "B", "H", "U", "V"
    #d8 "9", "I", "J", "0", "M", "K", "O", "N"
    #d8 "+", "P", "L", "-", ".", ":", "@", ","
    #d8 $5c, "*", $3b, $13, SHIFT, "=", $5e, "/"
    #d8 "1", $5f, CONTROL, "2", SPACE, COMMODORE, "Q", $03
    #d8 UNMAPPED

shifted_keys:
    #d8 INSERT, $8d, $9d, $8c, $89, $8a, $8b, $91
    #d8 $23, $d7, $c1, $24, $da, $d3, $c5, SHIFT
    #d8 $25, $d2, $c4, $26, $c3, $c6, $d4, $d8
    #d8 $27, $d9, $c7, $28, $c2, $c8, $d5, $d6
    #d8 $29, $c9, $ca, $30, $cd, $cb, $cf, $ce
    #d8 $db, $d0, $cc, $dd, $3e, $5b, $ba, $3c
    #d8 $a9, $c0, $5d, $93, SHIFT, $3d, $de, $3f
    #d8 $21, $5f, CONTROL, QUOTE, $a0, COMMODORE, $d1, $83
    #d8 UNMAPPED

commodore_keys:
    #d8 INSERT, $8d, $9d, $8c, $89, $8a, $8b, $91
    #d8 $96, $b3, $b0, $97, $ad, $ae, $b1, SHIFT
    #d8 $98, $b2, $ac, $99, $bc, $bb, $a3, $bd
    #d8 $9a, $b7, $a5, $9b, $bf, $b4, $b8, $be
    #d8 $29, $a2, $b5, $30, $a7, $a1, $b9, $aa
    #d8 $a6, $af, $b6, $dc, $3e, $5b, $a4, $3c
    #d8 $a8, $df, $5d, $93, SHIFT, $3d, $de, $3f
    #d8 $81, $5f, CONTROL, $95, $a0, COMMODORE, $ab, $83
    #d8 UNMAPPED

; Counts a scan for which the key with code A is held. Returns C set if it repeats. Clobbers A.
repeat_is_due:
    bit REPEAT_MODE
    bmi .repeats
    bvs .no
    and #$7f
    cmp #SPACE
    beq .repeats
    cmp #DELETE
    beq .repeats
    cmp #CURSOR_RIGHT
    beq .repeats
    cmp #CURSOR_DOWN
    bne .no
.repeats:
    dec REPEAT_DELAY
    bpl .no
    inc REPEAT_DELAY
    dec REPEAT_TIMER
    bne .no
    lda #NEXT_REPEAT
    sta REPEAT_TIMER
    lda #0
    cmp KEY_COUNT               ; only into an empty buffer
    rts
.no:
    clc
    rts

at $ec78
control_keys:
    #d8 $ff, $ff, $ff, $ff, $ff, $ff, $ff, $ff
    #d8 $1c, $17, $01, $9f, $1a, $13, $05, $ff
    #d8 $9c, $12, $04, $1e, $03, $06, $14, $18
    #d8 $1f, $19, $07, $9e, $02, $08, $15, $16
    #d8 $12, $09, $0a, $92, $0d, $0b, $0f, $0e
    #d8 $ff, $10, $0c, $ff, $ff, $1b, $00, $ff
    #d8 $1c, $ff, $1d, $ff, $ff, $1f, $1e, $ff
    #d8 $90, $06, $ff, $05, $ff, $ff, $11, $ff
    #d8 UNMAPPED
