; All of the game's RAM. `start` clears the part below the program.

#addr $02
; Actors 0 and 1 are the players, 2 to 7 the enemies.
actor: #res 1                       ; the one being run
actor_state: #res ACTORS
actor_kind: #res ACTORS
actor_x: #res ACTORS
actor_y: #res ACTORS
actor_heading: #res ACTORS
actor_rise: #res ACTORS             ; steps of a jump's ascent still to come
actor_leaping: #res ACTORS          ; moves forward while in the air
actor_soaring: #res ACTORS          ; a flyer on its way up
actor_timer: #res ACTORS            ; how long the present state or rest lasts
actor_target: #res ACTORS           ; the player that it chases
actor_chase_timer: #res ACTORS
actor_climbing: #res ACTORS
actor_angry: #res ACTORS
actor_windup: #res ACTORS           ; calls until a prepared shot leaves
actor_reload: #res ACTORS
actor_loot: #res ACTORS             ; the rank of what it leaves
actor_shape: #res ACTORS
actor_colour: #res ACTORS

player_stick: #res PLAYERS          ; JOY_ bits, set while held
player_lives: #res PLAYERS
player_shield: #res PLAYERS         ; frames of safety left
player_fall: #res PLAYERS           ; frames since it last stood or rose
player_treats: #res PLAYERS         ; the bits of those that it has

ticks: #res 1                       ; counted by the interrupt
frame: #res 1                       ; counted by the main loop
random_state: #res 2
round: #res 1                       ; from 0
in_storm: #res 1

; Arguments and scratch of the main loop.
probe_x: #res 1
probe_y: #res 1
reach: #res 1
distance: #res 1
stride: #res 1
speed: #res 1
map_column: #res 1
map_pointer: #res 2
jump_vector: #res 2
source: #res 2
column: #res 1
row: #res 1
count: #res 1
ink: #res 1
cursor_a: #res 2
cursor_b: #res 2
cursor_colour: #res 2
cursor_backdrop: #res 2
cursor_backdrop_colour: #res 2
bubble: #res 1                      ; the one being run
meteor: #res 1                      ; the one being run
meteor_record: #res 1               ; the offset of its record

hidden_screen: #res 1               ; 0 or 1: where stamps are drawn
stamp_cursor: #res 2
stamp_backdrop: #res 2
stamp_cell: #res 1
stamp_offset: #res 1
next_merged_glyph: #res 1
merges_left: #res 1
last_merge_line: #res 1             ; the raster line from which there is no time for more

sprite_origin: #res 1               ; the VIC's x of a sprite at our x 0
sprite_order: #res METEORS          ; all but the players', top first
list_write: #res 1
list_first_reuse: #res 1
hardware_sprite: #res 1
sprites_used: #res 1

; The interrupts' own.
list_next: #res 1
list_end: #res 1
x_high_bits: #res 1
note_pointer: #res 2
.end:
#assert $ <= $100

#addr $0200
last_tick: #res 1
late_frames: #res 1                 ; how often a frame's work overran
fire_held: #res PLAYERS
fire_pressed: #res PLAYERS          ; since the frame before
first_round: #res 1                 ; 0, unless poked on the title screen
in_demo: #res 1
demo_round: #res 1
demo_timer: #res 1
scene_timer: #res 1
scene_tune: #res 1
banner_frame: #res 1
seconds_left: #res 1                ; decimal
second_timer: #res 1
clear_timer: #res 1                 ; counts once the round is won
chain: #res 1                       ; enemies burst in quick succession
chain_timer: #res 1
burster: #res 1                     ; the player who began the chain
treat_due: #res 1                   ; until the round's first enemy is burst

; Scores are decimal, in tens: two players', then the best.
score_low: #res PLAYERS + 1
score_middle: #res PLAYERS + 1
score_high: #res PLAYERS + 1

; An enemy has one shot, at its own index.
shot_kind: #res ACTORS
shot_x: #res ACTORS
shot_y: #res ACTORS
shot_heading: #res ACTORS
shot_age: #res ACTORS

bubble_state: #res BUBBLES
bubble_x: #res BUBBLES
bubble_y: #res BUBBLES
bubble_heading: #res BUBBLES
bubble_timer: #res BUBBLES
newest_bubble: #res 1

meteor_records: #res RECORDS_SIZE
meteor_x: #res METEORS
meteor_y: #res METEORS              ; its top
meteor_shape: #res METEORS
meteor_timer: #res 1

sprite_x: #res SPRITES
sprite_y: #res SPRITES
sprite_shape: #res SPRITES          ; 0 hides it
sprite_colour: #res SPRITES

tune_wanted: #res 1
effect_wanted: #res 1
effect_playing: #res 1
channel_low: #res CHANNELS          ; its next note
channel_high: #res CHANNELS
channel_wait: #res CHANNELS         ; frames until then; 0 when it has stopped
channel_age: #res CHANNELS
channel_note: #res CHANNELS
channel_instrument: #res CHANNELS
channel_step: #res CHANNELS
channel_control: #res CHANNELS
channel_frequency_low: #res CHANNELS
channel_frequency_high: #res CHANNELS
channel_pulse_low: #res CHANNELS
channel_pulse_high: #res CHANNELS

; Lists have two halves: one in use on the screen, and one being made.
list_ready: #res 1                  ; which half is finished
list_ends: #res 2
list_enables: #res 2
list_line: #res 2 * LIST_HALF       ; the raster line from which its hardware sprite is free
list_sprite: #res 2 * LIST_HALF
list_x: #res 2 * LIST_HALF
list_x_high: #res 2 * LIST_HALF
list_y: #res 2 * LIST_HALF
list_shape: #res 2 * LIST_HALF
list_colour: #res 2 * LIST_HALF

stamps_end: #res 2
stamped_low: #res 2 * STAMPS_HALF
stamped_high: #res 2 * STAMPS_HALF
stamped_cells: #res 2 * STAMPS_HALF
tints_end: #res 2
tint_low: #res 2 * TINTS_HALF
tint_high: #res 2 * TINTS_HALF
tint_colour: #res 2 * TINTS_HALF
tint_under: #res 2 * TINTS_HALF
.end:
VARIABLES_END = $0700
#assert $ <= VARIABLES_END

#addr $c000
backdrop: #res $400                 ; the screen with nothing moving on it
backdrop_colours: #res $400
map: #res MAP_ROWS * FIELD_COLUMNS
.end:
