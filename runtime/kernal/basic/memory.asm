; The room between the arrays and the strings, and clearing memory.

; Requires that A bytes are free. Returns the end that they would give the arrays, as require_room.
require_free:
    ldy ARRAYS_END + 1
    clc
    adc ARRAYS_END
    bcc require_room
    iny

; Requires that the strings lie above A (low), Y (high), and collects them if they do not.
; Keeps A, Y.
require_room:
    jsr .test
    bcc .done
    pha
    tya
    pha
    jsr collect_strings
    pla
    tay
    pla
    jsr .test
    bcs out_of_memory
.test:
    cpy STRINGS_START + 1
    bne .done
    cmp STRINGS_START
.done:
    rts

out_of_memory:
    raise OUT_OF_MEMORY

; Requires room on the stack for A words. Clobbers A, X.
require_stack:
    asl
    tsx
    inx
    inx
    jmp deepen

; Opens A bytes at FOUND. Clobbers A, X, Y.
open_gap:
    ldx ARRAYS_END
    stx BLOCK_END
    ldx ARRAYS_END + 1
    stx BLOCK_END + 1
    jsr require_free

; Makes A (low), Y (high) the arrays' end, and moves the block up to it.
grow_arrays:
    jsr require_room
    sta ARRAYS_END
    sty ARRAYS_END + 1
    sta NEW_END
    sty NEW_END + 1

; Moves the block from FOUND to BLOCK_END up, so that it ends at NEW_END. Clobbers A, X, Y.
move_up:
    lda BLOCK_END
    sec
    sbc FOUND
    tax
    lda BLOCK_END + 1
    sbc FOUND + 1
    sta POINTER
    inc POINTER
    ldy #0
    inx
    jmp .count
.byte:
    tya
    bne .same_page
    dec BLOCK_END + 1
    dec NEW_END + 1
.same_page:
    dey
    lda (BLOCK_END),y
    sta (NEW_END),y
.count:
    dex
    bne .byte
    dec POINTER
    bne .byte
    rts

new:
    bne clr.done
erase_program:
    ldy #0
    tya
    sta (PROGRAM_START),y
    iny
    sta (PROGRAM_START),y
    ldx #1
.byte:
    lda PROGRAM_START,x
    sta PROGRAM_END,x
    dex
    bpl .byte
    ldx #PROGRAM_END
    lda #2
    jsr advance

; Goes back to the program's start, then as clear_variables.
restart_program:
    jsr rewind
    lda #0
clr:
    beq clear_variables
.done:
    rts

; Forgets files and variables, then as restart_data.
clear_variables:
    jsr CLALL
.keeping_files:
    ldx #1
.byte:
    lda PROGRAM_END,x
    sta ARRAYS_START,x
    sta ARRAYS_END,x
    lda BASIC_TOP,x
    sta STRINGS_START,x
    dex
    bpl .byte
restart_data:
    jsr restore

; Empties the stack but for the return address, and rules out CONT. Returns 0 in A. Clobbers X, Y.
reset_stack:
    pla
    tay
    pla
    ldx #EMPTY_STACK
    txs
    pha
    tya
    pha
    lda #TEMPORARIES
    sta TEMPORARY_TOP
    lda #0
    sta OLD_TEXT + 1
    rts

; Adds A to the pointer at X in the zero page. Clobbers A.
advance:
    clc
    adc 0,x
    sta 0,x
    bcc .done
    inc 1,x
.done:
    rts
