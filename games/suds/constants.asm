; What several subsystems share.
;
; Positions are pixels from the top left of the field: x is a thing's middle, and y the line just
; under its feet. Enemies, bubbles and meteors run on alternate frames; one such run is a "call".

VIC_BANK = $4000
FRAMES_A_SECOND = 50

SCREEN_COLUMNS = 40
FIELD_COLUMNS = 32
SIDE_COLUMNS = 2
FIELD_ROWS = 25
LAST_ROW = FIELD_ROWS - 1
MAP_ROWS = 32                       ; so that every y has a cell
TOP_Y = 24                          ; with one's head against the ceiling
FLOOR_Y = 192
BELOW_FLOOR_Y = FLOOR_Y + 1
WRAP_Y = 220                        ; what falls this far comes in again at the top
LEFT_X = 24
RIGHT_X = 232
ROW_BITS = $f8                      ; the bits of a y that tell its row

; A bit of a map cell.
CELL_LEDGE = $01                    ; stops only flyers and what falls on it
CELL_WALL = $02
CELL_FOOTING = $80

PLAYERS = 2
FIRST_ENEMY = PLAYERS
ACTORS = 8
BUBBLES = 10
METEORS = 10
SPRITES = PLAYERS + METEORS
LAST_PLAYER = PLAYERS - 1
LAST_ACTOR = ACTORS - 1
LAST_BUBBLE = BUBBLES - 1
LAST_METEOR = METEORS - 1
LAST_SPRITE = SPRITES - 1

; actor_state
ABSENT = 0
WAITING = 1
ACTIVE = 2
TRAPPED = 3
TUMBLING = 4
LOOT = 5
POINTS = 6
DYING = 7                           ; players only

; actor_heading
RIGHT = 0
LEFT = 1

; How near two things must be, on both axes.
DEATH_REACH = 12
CATCH_REACH = 16

BUBBLE_COLOUR = CYAN
WALLPAPER_COLOUR = BLUE

; Eight entries of a table of rows' addresses.
#fn low_bytes(at, step) => at`8 @ (at + step)`8 @ (at + 2 * step)`8 @ (at + 3 * step)`8 @
    (at + 4 * step)`8 @ (at + 5 * step)`8 @ (at + 6 * step)`8 @ (at + 7 * step)`8
#fn high_bytes(at, step) => at[15:8] @ (at + step)[15:8] @ (at + 2 * step)[15:8] @
    (at + 3 * step)[15:8] @ (at + 4 * step)[15:8] @ (at + 5 * step)[15:8] @
    (at + 6 * step)[15:8] @ (at + 7 * step)[15:8]
