; Setting up the screen, and placing the cursor.

; Returns the address of the first CIA in X (low), Y (high).
entry $e500
io_base:
    ldy #>CIA1
    ldx #<CIA1
    rts

; Returns the columns in X and the rows in Y.
entry $e505
screen_size:
    ldy #ROWS
    ldx #COLUMNS
    rts

; Moves the cursor to row X, column Y if C is clear. Returns where it is. Clobbers A.
entry $e50a
plot:
    bcs .read
entry $e50c
.move:
    sty COLUMN
    stx ROW
    jsr place_cursor
.read:
    ldy COLUMN
    ldx ROW
    rts

; Resets the VIC-II and the editor, and clears the screen. Clobbers A, X, Y.
entry $e518
reset_screen:
    jsr reset_video
    jsr reset_keyboard
    lda #0
    sta CURSOR_LIT
    lda #14
    jmp clear_in_colour

; Clears the screen and prints in colour A from now on. Clobbers A, X, Y.
entry $e536
clear_in_colour:
    sta COLOUR
    lda #BLINK_PERIOD
    sta BLINK_TIMER
    sta CURSOR_OFF
    jmp clear_screen

; Clobbers A, X, Y.
entry $e544
clear_screen:
    ldx #ROWS
    jsr unlink_row
.row:
    dex
    bmi home
    jsr unlink_row
    jsr clear_row
    jmp .row

; Clobbers A, X, Y.
entry $e566
home:
    ldy #0
    sty ROW
    sty COLUMN

; Makes LINE, LINE_COLOURS, LINE_END and COLUMN suit ROW. Clobbers A, X.
entry $e56c
place_cursor:
    lda COLUMN
    cmp #COLUMNS
    bcc .in_row
    sbc #COLUMNS
.in_row:
    ldx ROW
    beq .found_start
    pha
    lda ROW_TABLE,x
    asl
    pla
    bcs .found_start
    adc #COLUMNS
    dex
.found_start:
    sta COLUMN
    lda ROW_TABLE + 1,x
    asl
    lda #COLUMNS - 1
    bcs .measured
    lda #2 * COLUMNS - 1
.measured:
    sta LINE_END
    jsr point_at_row
    jmp point_at_colours

; Selects the keyboard and screen as devices, and resets the VIC-II. Clobbers A, X.
entry $e5a0
reset_video:
    ldx #SCREEN_DEVICE
    stx OUTPUT_DEVICE
    ldx #KEYBOARD_DEVICE
    stx INPUT_DEVICE
entry $e5a8
.chip:
    ldx #vic_defaults.end - vic_defaults - 1
.register:
    lda vic_defaults,x
    sta VIC,x
    dex
    bpl .register
    rts
