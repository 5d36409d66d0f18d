; Treats: the first enemy burst in each round leaves one in place of its loot.

; The treats follow the ranks of loot, and the rounds take them in turn.
FIRST_TREAT = LONGEST_CHAIN
BATH_BOMB = FIRST_TREAT + 2
TREATS = 4

; A bit of a duck's treats, which it keeps until it loses a life.
WAND = $01                          ; the wand's bit: bubbles fly further
BOOTS = $02                         ; the boots' bit: it walks faster
FIZZ = $04                          ; the fizz's bit: it blows twice as often

; Makes enemy X's loot the round's treat, if it is the first to be burst. Clobbers A.
leave_treat_if_due:
    lda treat_due
    beq .done
    dec treat_due
    lda round
    and #TREATS - 1
    clc
    adc #FIRST_TREAT
    sta actor_loot,x
.done:
    rts

; Gives player Y the good of treat A. Clobbers A, X, Y.
take_treat:
    cmp #BATH_BOMB
    beq trap_all_enemies
    and #TREATS - 1
    tax
    lda treat_bits,x
    ora player_treats,y
    sta player_treats,y
    lda #EFFECT_TREAT
    jmp play_effect

; The bath bomb: puts every free enemy in a bubble. Clobbers A, X, Y.
trap_all_enemies:
    ldx #LAST_ACTOR
.enemy:
    lda actor_state,x
    beq .next
    cmp #TRAPPED
    bcs .next
    jsr trap_enemy
.next:
    dex
    cpx #FIRST_ENEMY
    bcs .enemy
    lda #EFFECT_BOMB
    jmp play_effect

treat_bits: #d8 0, FIZZ, WAND, BOOTS                ; by a treat's low two bits
#assert BATH_BOMB % TREATS == 0
