; Suds: two rubber ducks against the grime. This file lays out memory; docs/suds.md has the map.
; The includes that end in .data are made from the .txt files by xtask/src/suds/.

#include "hardware.asm"
#include "constants.asm"
#include "variables.asm"

#addr $0801
basic_stub:
    word .end, 1987
    #d BASIC_SYS, "2061", 0x00
.end:
    word 0
#assert start == 2061

#include "flow.asm"
#include "title.asm"
#include "controls.asm"
#include "physics.asm"
#include "players.asm"
#include "actors.asm"
#include "enemies.asm"
#include "shots.asm"
#include "bubbles.asm"
#include "treats.asm"
#include "storm.asm"
#include "scenery.asm"
#include "stamps.asm"
#include "text.asm"
#include "panel.asm"
#include "sprites.asm"
#include "sound.asm"
.end:
#assert $ <= VIC_BANK

#addr VIC_BANK
screen_a: #res SPRITE_POINTERS
sprite_pointers_a: #res 8
screen_b: #res SPRITE_POINTERS
sprite_pointers_b: #res 8
play_charset:
#include "art/play_charset.data"
#addr VIC_BANK + $1000
title_charset:
#include "art/title_charset.data"
#addr VIC_BANK + $1800
sprite_shapes:
#include "art/sprites.data"
#assert $ <= spare_shapes

; The game never touches these 24 shapes, numbers $E8 to $FF: they are for mods.
#addr VIC_BANK + $3a00
spare_shapes: #res 24 * 64

#include "art/tables.data"
#include "art/themes.data"
#include "rounds.data"
#include "instruments.asm"
#include "tunes.data"
#assert $ <= backdrop
