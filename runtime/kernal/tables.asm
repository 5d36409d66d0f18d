; Tables that programs read.

at $ecb9
vic_defaults:
    fill 17, 0                  ; sprite positions
    #d8 $9b, $37, 0, 0, 0       ; 25 rows, compare with line 311
    #d8 $08, 0, $14, $0f, 0     ; 40 columns, screen at $0400, interrupts acknowledged and off
    fill 5, 0                   ; sprite modes and collisions
    #d8 14, 6, 1, 2, 3          ; border and backgrounds
    #d8 4, 0, 1, 2, 3, 4, 5, 6, 7, 12
.end:

; The low byte of each row's address.
at $ecf0
row_offsets:
    #d8 $00, $28, $50, $78, $a0, $c8, $f0, $18, $40, $68, $90, $b8, $e0
    #d8 $08, $30, $58, $80, $a8, $d0, $f8, $20, $48, $70, $98, $c0
