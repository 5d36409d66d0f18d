; The default IRQ handler. Programs' own handlers end by jumping to any of its stages.

BLINK_PERIOD = 20
FIRST_BLINK  = 12
TAPE_BUTTONS = $10              ; in PORT: set while none is down
MOTOR_OFF    = $20

entry $ea31
default_irq:
    jsr UDTIM
entry $ea34
.blink:
    lda CURSOR_OFF
    bne .motor
    dec BLINK_TIMER
    bne .motor
    jsr toggle_cursor
    lda #BLINK_PERIOD
    sta BLINK_TIMER
    bne .motor

entry $ea61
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

entry $ea7b
.keyboard:
    jsr scan_keyboard
entry $ea7e
.acknowledge:
    lda CIA1 + INTERRUPTS
entry $ea81
leave_irq:
    pla
entry $ea82
    tay
entry $ea83
    pla
entry $ea84
    tax
entry $ea85
    pla
entry $ea86
    rti
