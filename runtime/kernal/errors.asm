; An exit for each error, three bytes apart. Programs' own loaders end in them, and since they
; return with Z clear, they also serve in STOP's vector to turn RUN/STOP off.

SKIP_TWO = $2c                  ; BIT, with the next instruction for its operand

entry $f6fb
error_exits:
    lda #TOO_MANY_FILES
    #d8 SKIP_TWO
entry $f6fc above
entry $f6fd above
entry $f6fe
    lda #FILE_OPEN
    #d8 SKIP_TWO
entry $f701
    lda #FILE_NOT_OPEN
    #d8 SKIP_TWO
entry $f704
    lda #FILE_NOT_FOUND
    #d8 SKIP_TWO
entry $f707
    lda #DEVICE_MISSING
    #d8 SKIP_TWO
entry $f70a
    lda #NOT_INPUT_FILE
    #d8 SKIP_TWO
entry $f70d
    lda #NOT_OUTPUT_FILE
    #d8 SKIP_TWO
entry $f710
    lda #NAME_MISSING
    #d8 SKIP_TWO
entry $f713
    lda #ILLEGAL_DEVICE
entry $f715
    jmp fail
