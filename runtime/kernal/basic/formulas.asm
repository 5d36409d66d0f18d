; A small machine for formulas: lists of steps, each an operation on ACC with an address.

in kernal rom

FIRST_KEPT  = $57               ; three numbers in memory; a series uses the first two
SECOND_KEPT = $5c
THIRD_KEPT  = $4e
TERM        = $71               ; a series' next coefficient
TERMS_LEFT  = $67

#ruledef {
    take {address: u16}       => 0x02 @ $le(address)
    keep {address: u16}       => 0x04 @ $le(address)
    plus {address: u16}       => 0x06 @ $le(address)
    taken_from {address: u16} => 0x08 @ $le(address)
    times {address: u16}      => 0x0a @ $le(address)
    over {address: u16}       => 0x0c @ $le(address)
    under {address: u16}      => 0x0e @ $le(address)
    series {address: u16}     => 0x10 @ $le(address)
    odd_series {address: u16} => 0x12 @ $le(address)
    floored                   => 0x14 @ 0x0000
    done                      => 0x00
}

formula_steps:
    word load_acc - 1, keep_acc - 1, add_memory - 1, subtract_memory - 1, multiply_memory - 1
    word divide_by_memory - 1, divide_memory - 1, sum_series - 1, sum_odd_series - 1, floor - 1

; Works through the formula at `formulas` + X. Clobbers A, X, Y.
compute:
    ldy formulas,x
    beq .done
    txa
    pha
    jsr .step
    pla
    tax
    inx
    inx
    inx
    bne compute
.step:
    lda formula_steps - 1,y
    pha
    lda formula_steps - 2,y
    pha
    lda formulas + 1,x
    ldy formulas + 2,x
.done:
    rts

keep_acc:
    tax
    jmp store_acc

; ACC = ACC * p(ACC^2), for the polynomial of sum_series. Leaves the argument in FIRST_KEPT.
sum_odd_series:
    sta TERM
    sty TERM + 1
    ldx #formulas.square - formulas
    jsr compute
    jsr sum_series.at_term
    point_at FIRST_KEPT
    jmp multiply_memory

; ACC = p(ACC). At A (low), Y (high) are p's degree, and its coefficients from the highest down.
sum_series:
    sta TERM
    sty TERM + 1
.at_term:
    point_at SECOND_KEPT
    jsr keep_acc
    lda (TERM),y
    sta TERMS_LEFT
    lda #1
    jsr .advance
    jsr multiply_memory
.term:
    lda #5
    jsr .advance
    jsr add_memory
    dec TERMS_LEFT
    beq .done
    point_at SECOND_KEPT
    jsr multiply_memory
    jmp .term
.advance:
    clc
    adc TERM
    sta TERM
    bcc .same_page
    inc TERM + 1
.same_page:
    ldy TERM + 1
.done:
    rts

; The order of the steps decides the last bits of each result.
formulas:
.square:
    keep FIRST_KEPT
    times FIRST_KEPT
    done
.log2_of_mantissa:
    plus root_half
    under root_two
    taken_from one
    odd_series log_series
    plus minus_half
    done
.floor_of_third:
    keep THIRD_KEPT
    floored
    done
.short_of_a_quarter_turn:
    over two_pi
    keep FIRST_KEPT
    floored
    taken_from FIRST_KEPT
.short_of_a_quarter:
    taken_from quarter
    done
.sine_then_angle:
    keep THIRD_KEPT
    take FIRST_KEPT
    done
.sine_over_cosine:
    odd_series sine_series
    under THIRD_KEPT
    done
.next_seed:
    take SEED
    times seed_factor
    plus seed_step
    done
