; Collecting strings: sliding those that are still held up to the top of memory.
;
; A fence comes down through the old heap. Each pass over the descriptors moves every string that
; it meets ending at the fence, so strings made in the order of their holders all go in one pass.
; Then the fence steps over the garbage, to the highest end seen beneath it.

FENCE      = $26
NEXT_FENCE = $28
OLD_FLOOR  = $55
RUN_END    = $4e

; Clobbers A, X, Y and CURSOR, but keeps POINTER, FOUND, ACC and ARG.
collect_strings:
    ldx #1
.begin:
    lda STRINGS_START,x
    sta OLD_FLOOR,x
    lda BASIC_TOP,x
    sta STRINGS_START,x
    sta NEXT_FENCE,x
    dex
    bpl .begin
.pass:
    ldx #1
.lower:
    lda NEXT_FENCE,x
    sta FENCE,x
    lda OLD_FLOOR,x
    sta NEXT_FENCE,x
    dex
    bpl .lower
    jsr visit_descriptors
    lda OLD_FLOOR
    cmp NEXT_FENCE
    lda OLD_FLOOR + 1
    sbc NEXT_FENCE + 1
    bcc .pass
    rts

visit_descriptors:
    lda TEMPORARY_TOP
    sta RUN_END
    lda #0
    sta RUN_END + 1
    sta CURSOR + 1
    sta CURSOR
    lda #TEMPORARIES
    jsr visit_run
    lda PROGRAM_END
    ldx PROGRAM_END + 1
.entry:
    sta CURSOR
    stx CURSOR + 1
    cmp ARRAYS_END
    txa
    sbc ARRAYS_END + 1
    bcs .done
    jsr measure_entry
    ldy #0
    lda (CURSOR),y
    bmi .next
    iny
    lda (CURSOR),y
    bpl .next
    txa
    jsr visit_run
.next:
    lda RUN_END
    ldx RUN_END + 1
    bne .entry
.done:
    rts

; Sets RUN_END to the end of the variable or array at CURSOR, and returns its first value's offset
; in X. A string variable's two spare bytes are zero, and so pass for an empty string.
measure_entry:
    lda CURSOR
    cmp ARRAYS_START
    txa
    sbc ARRAYS_START + 1
    ldx #2
    lda #0
    sta RUN_END + 1
    lda #VARIABLE_SIZE
    bcc .sized
    ldy #ARRAY_RANK
    lda (CURSOR),y
    asl
    adc #ARRAY_RANK + 1
    tax
    dey
    lda (CURSOR),y
    sta RUN_END + 1
    dey
    lda (CURSOR),y
.sized:
    adc CURSOR
    sta RUN_END
    lda CURSOR + 1
    adc RUN_END + 1
    sta RUN_END + 1
    rts

; Visits the descriptors from A bytes past CURSOR up to RUN_END.
visit_run:
    clc
    adc CURSOR
    sta CURSOR
    bcc .test
    inc CURSOR + 1
.test:
    cmp RUN_END
    lda CURSOR + 1
    sbc RUN_END + 1
    bcs .done
    ldy #0
    lda (CURSOR),y
    beq .next
    iny
    adc (CURSOR),y
    tax
    iny
    lda (CURSOR),y
    adc #0
    cmp FENCE + 1
    bne .compared
    cpx FENCE
    bne .compared
    jsr slide_string
    sec
.compared:
    bcs .next
    tay
    cpx NEXT_FENCE
    sbc NEXT_FENCE + 1
    bcc .next
    stx NEXT_FENCE
    sty NEXT_FENCE + 1
.next:
    lda #3
    bne visit_run
.done:
    rts

; Moves the string of the descriptor at CURSOR to the bottom of the new heap.
slide_string:
    ldy #0
    lda (CURSOR),y
    pha
    jsr lower_strings
    ldy #2
.address:
    lda (CURSOR),y
    sta FENCE - 1,y
    lda STRINGS_START - 1,y
    sta (CURSOR),y
    dey
    bne .address
    pla
    tay
.byte:
    dey
    lda (FENCE),y
    sta (STRINGS_START),y
    tya
    bne .byte
    rts

; STRINGS_START -= A. Clobbers A.
lower_strings:
    eor #$ff
    sec
    adc STRINGS_START
    sta STRINGS_START
    bcs .done
    dec STRINGS_START + 1
.done:
    rts
