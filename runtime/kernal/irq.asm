; The default IRQ handler. Programs' own handlers end by jumping to any of its stages.

BLINK_PERIOD = 20
TAPE_BUTTONS = $10              ; in PORT: set while none is down
MOTOR_OFF    = $20

at $ea31
default_irq:
    jsr UDTIM
.blink:
    lda CURSOR_OFF
    bne .motor
    dec BLINK_TIMER
    bne .motor
    jsr toggle_cursor
    lda #BLINK_PERIOD
    sta BLINK_TIMER
    bne .motor

at $ea61
.motor:
    lda #TAPE_BUTTONS
    bit PORT
    beq .keyboard
    lda #MOTOR_OFF
    ora PORT
    sta PORT
    lda #0
    sta MOTOR_LOCK
    beq .keyboard

at $ea7b
.keyboard:
    jsr scan_keyboard
.acknowledge:
    lda CIA1 + INTERRUPTS
leave_irq:
    pla
    tay
    pla
    tax
    pla
    rti
