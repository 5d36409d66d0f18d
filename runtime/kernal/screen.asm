; Setting up the screen, and placing the cursor.

; Returns the address of the first CIA in X (low), Y (high).
entry $e500
io_base:
    ldx #<CIA1
    ldy #>CIA1
entry $e504
    rts

; Returns the columns in X and the rows in Y.
entry $e505
screen_size:
    ldy #ROWS
    ldx #COLUMNS
entry $e509
    rts

; Moves the cursor to row X, column Y if C is clear. Returns where it is. Clobbers A.
entry $e50a
plot:
    bcs .read
entry $e50c
.move:
    sty COLUMN
    stx ROW
entry $e510
    jsr place_cursor
entry $e513
.read:
    ldy COLUMN
    ldx ROW
entry $e517
    rts

; Resets the VIC-II and the editor, and clears the screen. Clobbers A, X, Y.
entry $e518
reset_screen:
    jsr reset_video
entry $e51b
    jsr reset_keyboard
    lda #0
    sta CURSOR_LIT
    lda #14
    jmp clear_in_colour

; Clears the screen and prints in colour A from now on. Clobbers A, X, Y.
entry $e536
clear_in_colour:
    sta COLOUR
entry $e539
    lda #FIRST_BLINK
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

; Makes LINE, LINE_COLOURS and LINE_END suit ROW, and turns COLUMN from the row's into the line's.
; Returns the row after the line in X, its byte of ROW_TABLE in Y, and the colours' page in A.
entry $e56c
place_cursor:
    ldx ROW
    beq .found_start
    spend 9
    lda ROW_TABLE,x
    bmi .found_start
    lda COLUMN
    clc
    adc #COLUMNS
    sta COLUMN
    dex
.found_start:
    spend 9
    jsr point_at_row
    lda #COLUMNS - 1
    inx
    ldy ROW_TABLE,x
    bmi .measured
    lda #2 * COLUMNS - 1
    inx
    ldy ROW_TABLE,x
.measured:
    sta LINE_END
    clc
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
    ldx #vic_defaults.end - vic_defaults
    jmp reset_vic
