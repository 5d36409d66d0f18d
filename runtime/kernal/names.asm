; The hardware, and the variables at their documented addresses.

; The build reads `at` and `entry`: see xtask/src/firmware_link.rs. `at` places what follows. So
; does `entry`, and it lets programs jump there; a jump to any other address of the ROMs is stopped.
; An RTS may also lead to just after a JSR, and to `word label - 1`.
#ruledef {
    entry {address} above => {  ; for one that lies within an instruction
        $assert(address < $ && address >= $ - 16, "the entry is not just above")
        0`0
    }
}

; Input scripts count on the time that the commonest routines take. This makes it up, and may
; change N, Z and C.
#ruledef {
    spend {cycles} => cycles % 2 == 0 ? __repeat(cycles / 2, $ea) : __repeat(cycles / 2 - 1, $ea) @ $c502
}

; Files
STATUS          = $90
VERIFYING       = $93
SAVED_X         = $97
FILE_COUNT      = $98
INPUT_DEVICE    = $99
OUTPUT_DEVICE   = $9a
MESSAGES        = $9d           ; bit 7: tell what is loaded or saved; bit 6: tell errors
SERIAL_BYTE     = $a4
LOAD_END        = $ae
TAPE_BUFFER     = $b2
NAME_LENGTH     = $b7
FILE            = $b8
SECONDARY       = $b9
DEVICE          = $ba
NAME            = $bb
MOTOR_LOCK      = $c0
SAVE_START      = $c1
LOAD_START      = $c3
FILES           = $0259
DEVICES         = $0263
SECONDARIES     = $026d
MEMORY_BOTTOM   = $0281
MEMORY_TOP      = $0283
TIMEOUT         = $0285
MAX_FILES       = 10
KEYBOARD_DEVICE = 0
SCREEN_DEVICE   = 3
FIRST_SERIAL    = 4

; Bits of STATUS
READ_TIMEOUT    = $02
MISMATCH        = $10
END_OF_FILE     = $40
NO_DEVICE       = $80

; The clock and the keyboard
STOP_ROW        = $91           ; the matrix row that holds RUN/STOP
JIFFIES         = $a0           ; three bytes, the highest first
LAST_KEY        = $c5
KEY_COUNT       = $c6
KEY             = $cb
KEY_TABLE       = $f5
KEY_BUFFER      = $0277
KEY_BUFFER_SIZE = $0289
REPEAT_MODE     = $028a         ; bit 7: all keys; bit 6: none
REPEAT_TIMER    = $028b
REPEAT_DELAY    = $028c
MODIFIERS       = $028d
LAST_MODIFIERS  = $028e
DECODE_VECTOR   = $028f
CASE_LOCK       = $0291
NO_KEY          = 64
SHIFT           = 1
COMMODORE       = 2
CONTROL         = 4

; The screen. A line is one row, or two that printing has joined.
SOURCE          = $ac           ; two pointers, borrowed while rows are copied
REVERSE         = $c7
INPUT_END       = $c8
INPUT_ROW       = $c9
INPUT_COLUMN    = $ca
CURSOR_OFF      = $cc
BLINK_TIMER     = $cd
UNDER_CURSOR    = $ce
CURSOR_LIT      = $cf
READING_LINE    = $d0
LINE            = $d1
COLUMN          = $d3           ; within the line: up to 79
QUOTED          = $d4
LINE_END        = $d5           ; 39 or 79
ROW             = $d6
CHARACTER       = $d7
INSERTS         = $d8
ROW_TABLE       = $d9           ; each row's page; bit 7 is set if it starts a line
LINE_COLOURS    = $f3
COLOUR          = $0286
COLOUR_UNDER    = $0287
SCREEN_PAGE     = $0288
OPENS_ROWS      = $0292         ; not zero: a line that grows pushes the rows beneath it down
OPENED_ROW      = $02a5
IS_PAL          = $02a6
COLUMNS         = 40
ROWS            = 25

; PETSCII
RETURN          = $0d
REVERSE_ON      = $12
SHIFTED_STOP    = $83
CURSOR_DOWN     = $11
DELETE          = $14
CURSOR_RIGHT    = $1d
SPACE           = $20
QUOTE           = $22
INSERT          = $94
PI              = $ff

; The KERNAL's vectors
IRQ_VECTOR      = $0314
BRK_VECTOR      = $0316
NMI_VECTOR      = $0318
OPEN_VECTOR     = $031a
CLOSE_VECTOR    = $031c
CHKIN_VECTOR    = $031e
CHKOUT_VECTOR   = $0320
CLRCHN_VECTOR   = $0322
CHRIN_VECTOR    = $0324
CHROUT_VECTOR   = $0326
STOP_VECTOR     = $0328
GETIN_VECTOR    = $032a
CLALL_VECTOR    = $032c
LOAD_VECTOR     = $0330
SAVE_VECTOR     = $0332

; Hardware
PORT_DIRECTION  = $00
PORT            = $01
STACK           = $0100
CARTRIDGE_RESET = $8000
CARTRIDGE_NMI   = $8002
CARTRIDGE_MARK  = $8004
VIC             = $d000
VIC_RASTER      = $d012
VIC_MEMORY      = $d018
LOWER_CASE      = $02           ; in VIC_MEMORY
VIC_INTERRUPTS  = $d019
RASTER_FLAG     = $01           ; in VIC_INTERRUPTS
SID_VOLUME      = $d418
DRIVE_DATA      = $d7fd         ; see serial.asm
DRIVE_CONTROL   = $d7fe
COLOUR_RAM      = $d800
CIA1            = $dc00
CIA2            = $dd00
PORT_A          = 0
PORT_B          = 1
DIRECTION_A     = 2
DIRECTION_B     = 3
TIMER_A         = 4
INTERRUPTS      = 13
CONTROL_A       = 14
CONTROL_B       = 15
