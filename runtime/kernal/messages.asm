; What the KERNAL tells of its files, if MESSAGES asks for it. All of it keeps X.

tell_searching:
    ldy #messages.searching - messages
    jmp tell_with_name
tell_saving:
    ldy #messages.saving - messages
tell_with_name:
    jsr tell
.letter:
    cpy NAME_LENGTH
    beq .done
    lda (NAME),y
    jsr CHROUT
    iny
    bne .letter
.done:
    rts

tell_loading:
    ldy #messages.loading - messages
    lda VERIFYING
    beq tell
    ldy #messages.verifying - messages

; Prints the text at Y among the messages. Returns 0 in Y.
tell:
    lda messages,y
    beq .done
    jsr CHROUT
    iny
    bne tell
.done:
    tay
    rts

; Tells of the error in A.
tell_error:
    pha
    ldy #messages.error - messages
    jsr tell
    pla
    ora #"0"
    jmp CHROUT

messages:
.searching:
    #d "\rSEARCHING FOR \0"
.loading:
    #d "\rLOADING\0"
.verifying:
    #d "\rVERIFYING\0"
.saving:
    #d "\rSAVING \0"
.error:
    #d "\rI/O ERROR #\0"
