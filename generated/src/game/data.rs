//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

/// The one being run. `$02` Read by `actor_loop` and `hunting_enemy`. Written by `actor_loop`.
pub const ACTOR: Zp = Zp(0x02);
/// Counted by the interrupt. `$9D` Read by `next_frame` and `frame_irq`. Written by
/// `frame_irq`.
pub const TICKS: Zp = Zp(0x9D);
/// Counted by the main loop. `$9E` Read by `round_frame`, `is_demo_over`, `next_frame`,
/// `title_screen`, `ending_screen`, `parade_cast`, `blink_prompt`, `steer_to_quarry`,
/// `walk_player`, `choose_pose`, `hunting_enemy`, `dress_enemy`, `animate_enemy`,
/// `storm_frame`, `animate_meteor`, `show_banner`, `update_panel` and `glide_sprite`. Written
/// by `next_frame` and `hide_banner`.
pub const FRAME: Zp = Zp(0x9E);
/// `$9F-$A0` Read by `start` and `random`. Written by `start` and `random`.
pub const RANDOM_STATE: Zp = Zp(0x9F);
/// From 0. `$A1` Read by `play_game`, `storms_so_far`, `is_storm_due`, `begin_round`,
/// `spawn_enemies`, `trap_enemy`, `leave_treat_if_due` and `draw_round_number`. Written by
/// `play_game` and `play_demo`.
pub const ROUND: Zp = Zp(0xA1);
/// `$A2` Read by `autopilot`, `blow_if_asked`, `choose_pose` and `choose_glyph`. Written by
/// `begin_round` and `play_storm`.
pub const IN_STORM: Zp = Zp(0xA2);
/// `$A3` Read by `is_near`, `meteor_touches` and `locate_stamp`. Written by `probe_from_actor`,
/// `shot_hit_test` and `probe_from_bubble`.
pub const PROBE_X: Zp = Zp(0xA3);
/// `$A4` Read by `can_stand_at`, `fall_by`, `is_near`, `meteor_touches` and `draw_stamp`.
/// Written by `can_stand_at`, `probe_from_actor`, `shot_hit_test` and `probe_from_bubble`.
pub const PROBE_Y: Zp = Zp(0xA4);
/// `$A5` Read by `is_near` and `meteor_touches`. Written by `probe_from_actor`, `shot_hit_test`
/// and `probe_from_bubble`.
pub const REACH: Zp = Zp(0xA5);
/// `$A6`
pub const DISTANCE: Zp = Zp(0xA6);
/// `$A7`
pub const STRIDE: Zp = Zp(0xA7);
/// `$A8` Read by `advance`. Written by `tumbling_enemy`, `patrol` and `hopper`.
pub const SPEED: Zp = Zp(0xA8);
/// `$A9`
pub const MAP_COLUMN: Zp = Zp(0xA9);
/// `$AA-$AB` Read by `cell_at`, `unpack_map`, `choose_glyph` and `ledge_glyph`. Written by
/// `cell_at`, `unpack_map` and `build_backdrop_row`.
pub const MAP_POINTER: Zp = Zp(0xAA);
/// `$AC-$AD` Read by `call_kind`. Written by `call_kind`.
pub const JUMP_VECTOR: Zp = Zp(0xAC);
/// `$AE-$AF` Read by `spawn_enemies`, `spawn_enemy`, `load_theme` and `unpack_map`. Written by
/// `spawn_enemies` and `build_scene`.
pub const SOURCE: Zp = Zp(0xAE);
/// `$B0`
pub const COLUMN: Zp = Zp(0xB0);
/// `$B1` Read by `draw_logo`, `build_scene`, `build_backdrop_row`, `choose_glyph`,
/// `wallpaper_glyph`, `sky_glyph`, `flood_field`, `drain_field`, `reveal_row` and
/// `hide_banner`. Written by `draw_logo`, `build_scene`, `flood_field`, `drain_field` and
/// `hide_banner`.
pub const ROW: Zp = Zp(0xB1);
/// `$B2`
pub const COUNT: Zp = Zp(0xB2);
/// `$B3` Read by `build_backdrop_row`, `put_digit`, `draw_badge_row` and `draw_lives`. Written
/// by `draw_logo_page`, `load_theme` and `start_panel_row`.
pub const INK: Zp = Zp(0xB3);
/// `$B4-$B5` Read by `put_glyph`. Written by `set_cursor`.
pub const CURSOR_A: Zp = Zp(0xB4);
/// `$B6-$B7` Read by `put_glyph`. Written by `set_cursor`.
pub const CURSOR_B: Zp = Zp(0xB6);
/// `$B8-$B9` Read by `put_glyph`. Written by `set_cursor`.
pub const CURSOR_COLOUR: Zp = Zp(0xB8);
/// `$BA-$BB` Read by `build_backdrop_row` and `reveal_row`. Written by `set_cursor`.
pub const CURSOR_BACKDROP: Zp = Zp(0xBA);
/// `$BC-$BD` Read by `build_backdrop_row` and `reveal_row`. Written by `set_cursor`.
pub const CURSOR_BACKDROP_COLOUR: Zp = Zp(0xBC);
/// The one being run. `$BE`
pub const BUBBLE: Zp = Zp(0xBE);
/// The one being run. `$BF` Read by `meteor_loop`, `steer_smart_bomb`, `meteor_touches` and
/// `explode_meteor`. Written by `meteor_loop`.
pub const METEOR: Zp = Zp(0xBF);
/// The offset of its record. `$C0` Read by `meteor_loop`, `meteor_touches` and
/// `explode_meteor`. Written by `meteor_loop`.
pub const METEOR_RECORD: Zp = Zp(0xC0);
/// 0 or 1: where stamps are drawn. `$C1` Read by `show_stamps`, `erase_stamps`, `locate_stamp`
/// and `cover_cell`. Written by `show_stamps`.
pub const HIDDEN_SCREEN: Zp = Zp(0xC1);
/// `$C2-$C3` Read by `paint_tints`, `erase_stamps`, `draw_stamp`, `locate_stamp`, `cover_cell`
/// and `merge_glyphs`. Written by `paint_tints`, `erase_stamps` and `locate_stamp`.
pub const STAMP_CURSOR: Zp = Zp(0xC2);
/// `$C4-$C5` Read by `erase_stamps` and `cover_cell`. Written by `erase_stamps` and
/// `locate_stamp`.
pub const STAMP_BACKDROP: Zp = Zp(0xC4);
/// `$C6`
pub const STAMP_CELL: Zp = Zp(0xC6);
/// `$C7`
pub const STAMP_OFFSET: Zp = Zp(0xC7);
/// `$C8` Read by `merge_glyphs`. Written by `show_stamps` and `merge_glyphs`.
pub const NEXT_MERGED_GLYPH: Zp = Zp(0xC8);
/// `$C9` Read by `merge_glyphs`. Written by `forget_stamps`, `show_stamps` and `merge_glyphs`.
pub const MERGES_LEFT: Zp = Zp(0xC9);
/// The raster line from which there is no time for more. `$CA` Read by `merge_glyphs`. Written
/// by `draw_bubble`.
pub const LAST_MERGE_LINE: Zp = Zp(0xCA);
/// The VIC's x of a sprite at our x 0. `$CB` Read by `list_sprite_from_line`. Written by
/// `draw_logo_page` and `draw_panel`.
pub const SPRITE_ORIGIN: Zp = Zp(0xCB);
/// All but the players', top first. `$CC-$D5` Read by `sort_sprites` and `list_sprites`.
/// Written by `set_up_video` and `sort_sprites`.
pub const SPRITE_ORDER: Zp = Zp(0xCC);
/// `$D6`
pub const LIST_WRITE: Zp = Zp(0xD6);
/// `$D7`
pub const LIST_FIRST_REUSE: Zp = Zp(0xD7);
/// `$D8` Read by `list_shared_sprite`. Written by `list_sprites` and `list_shared_sprite`.
pub const HARDWARE_SPRITE: Zp = Zp(0xD8);
/// `$D9` Read by `finish_list` and `list_sprite_from_line`. Written by `list_own_sprites` and
/// `list_sprite_from_line`.
pub const SPRITES_USED: Zp = Zp(0xD9);
/// `$DA` Read by `continue_sprite_list`. Written by `await_sprite_line`.
pub const LIST_NEXT: Zp = Zp(0xDA);
/// `$DB` Read by `start_sprite_list` and `continue_sprite_list`. Written by
/// `start_sprite_list`.
pub const LIST_END: Zp = Zp(0xDB);
/// `$DC` Read by `place_sprite`. Written by `place_sprite`.
pub const X_HIGH_BITS: Zp = Zp(0xDC);
/// `$DD-$DE` Read by `next_note` and `start_note`. Written by `next_note`.
pub const NOTE_POINTER: Zp = Zp(0xDD);
/// `$0200` Read by `next_frame`. Written by `clear_variables` and `next_frame`.
pub const LAST_TICK: Abs = Abs(0x0200);
/// How often a frame's work overran. `$0201` Read by `next_frame`. Written by `next_frame`.
pub const LATE_FRAMES: Abs = Abs(0x0201);
/// `$0202-$0203` Read by `read_controls`. Written by `read_controls`.
pub const FIRE_HELD: Abs = Abs(0x0202);
/// Since the frame before. `$0204-$0205` Read by `is_fire_pressed` and `admit_players`. Written
/// by `read_controls`.
pub const FIRE_PRESSED: Abs = Abs(0x0204);
/// 0, unless poked on the title screen. `$0206` Read by `play_game`.
pub const FIRST_ROUND: Abs = Abs(0x0206);
/// `$0207` Read by `is_game_over` and `add_score`. Written by `engage_autopilot` and
/// `release_autopilot`.
pub const IN_DEMO: Abs = Abs(0x0207);
/// `$0208` Read by `play_demo`. Written by `play_demo`.
pub const DEMO_ROUND: Abs = Abs(0x0208);
/// `$0209` Read by `is_demo_over`. Written by `play_demo` and `is_demo_over`.
pub const DEMO_TIMER: Abs = Abs(0x0209);
/// `$020A` Read by `pause`, `wait_for_fire`, `title_screen` and `ending_screen`. Written by
/// `pause`, `wait_for_fire`, `title_screen` and `ending_screen`.
pub const SCENE_TIMER: Abs = Abs(0x020A);
/// `$020B` Read by `offer_another_go`. Written by `play_scene_tune`.
pub const SCENE_TUNE: Abs = Abs(0x020B);
/// `$020C` Read by `hide_banner`. Written by `show_banner`.
pub const BANNER_FRAME: Abs = Abs(0x020C);
/// Decimal. `$020D` Read by `count_second`, `is_sky_clear`, `rain_meteors` and `draw_clock`.
/// Written by `begin_scene` and `count_second`.
pub const SECONDS_LEFT: Abs = Abs(0x020D);
/// `$020E` Read by `count_second` and `draw_clock`. Written by `begin_scene` and
/// `count_second`.
pub const SECOND_TIMER: Abs = Abs(0x020E);
/// Counts once the round is won. `$020F` Read by `count_second` and `is_round_won`. Written by
/// `begin_scene` and `is_round_won`.
pub const CLEAR_TIMER: Abs = Abs(0x020F);
/// Enemies burst in quick succession. `$0210` Read by `burst_enemy`. Written by `begin_scene`,
/// `actor_loop` and `burst_enemy`.
pub const CHAIN: Abs = Abs(0x0210);
/// `$0211` Read by `actor_loop`. Written by `actor_loop` and `burst_enemy`.
pub const CHAIN_TIMER: Abs = Abs(0x0211);
/// The player who began the chain. `$0212` Read by `burst_enemy` and `lying_loot`. Written by
/// `trapped_enemy` and `lying_loot`.
pub const BURSTER: Abs = Abs(0x0212);
/// Until the round's first enemy is burst. `$0213` Read by `leave_treat_if_due`. Written by
/// `begin_round` and `leave_treat_if_due`.
pub const TREAT_DUE: Abs = Abs(0x0213);
/// `$0214-$0216` Read by `add_score` and `print_score`. Written by `admit_player` and
/// `add_score`.
pub const SCORE_LOW: Abs = Abs(0x0214);
/// `$0217-$0219` Read by `add_score` and `print_score`. Written by `admit_player` and
/// `add_score`.
pub const SCORE_MIDDLE: Abs = Abs(0x0217);
/// `$021A-$021C` Read by `add_score` and `print_score`. Written by `admit_player` and
/// `add_score`.
pub const SCORE_HIGH: Abs = Abs(0x021A);
/// `$0277` Read by `blow_bubble`. Written by `blow_bubble`.
pub const NEWEST_BUBBLE: Abs = Abs(0x0277);
/// `METEOR_X`, for an index from 2. `$02DA` Read by `show_storm`.
pub const METEOR_X_MINUS_2: Abs = Abs(0x02DA);
/// `METEOR_Y`, for an index from 2. `$02E4` Read by `show_storm`.
pub const METEOR_Y_MINUS_2: Abs = Abs(0x02E4);
/// `METEOR_SHAPE`, for an index from 2. `$02EE` Read by `show_storm`.
pub const METEOR_SHAPE_MINUS_2: Abs = Abs(0x02EE);
/// `$02FA` Read by `rain_meteors`. Written by `play_storm` and `rain_meteors`.
pub const METEOR_TIMER: Abs = Abs(0x02FA);
/// `$02FB-$0306` Read by `hide_sprites_over_banner`, `glide_sprite` and
/// `list_sprite_from_line`. Written by `parade_cast`, `show_players` and `glide_sprite`.
pub const SPRITE_X: Abs = Abs(0x02FB);
/// `$0300` Written by `clear_variables`.
pub const PAGE_3: Abs = Abs(0x0300);
/// `$0307-$0312` Read by `hide_sprites_over_banner`, `glide_sprite`, `sort_sprites`,
/// `list_shared_sprite` and `list_sprite_from_line`. Written by `parade_cast`, `show_players`
/// and `glide_sprite`.
pub const SPRITE_Y: Abs = Abs(0x0307);
/// 0 hides it. `$0313-$031E` Read by `glide_sprite`, `list_sprites`, `list_own_sprites` and
/// `list_sprite_from_line`. Written by `parade_cast`, `show_storm`, `hide_sprites_over_banner`,
/// `hide_sprites`, `show_actors` and `show_players`.
pub const SPRITE_SHAPE: Abs = Abs(0x0313);
/// `$031F-$032A` Read by `list_sprite_from_line`. Written by `parade_cast`, `show_storm`,
/// `show_actors` and `show_players`.
pub const SPRITE_COLOUR: Abs = Abs(0x031F);
/// `$032B` Read by `start_wanted_tune`. Written by `hurry_up`, `play_scene_tune`,
/// `is_round_won`, `offer_another_go`, `title_screen`, `ending_screen`, `reward_survivors` and
/// `start_wanted_tune`.
pub const TUNE_WANTED: Abs = Abs(0x032B);
/// `$032C` Read by `play_effect` and `start_wanted_effect`. Written by `play_effect` and
/// `start_wanted_effect`.
pub const EFFECT_WANTED: Abs = Abs(0x032C);
/// `$032D` Read by `start_wanted_effect` and `play_channel`. Written by `start_wanted_effect`
/// and `next_note`.
pub const EFFECT_PLAYING: Abs = Abs(0x032D);
/// Its next note. `$032E-$0331` Read by `next_note`. Written by `start_wanted_tune`,
/// `start_wanted_effect`, `next_note` and `start_note`.
pub const CHANNEL_LOW: Abs = Abs(0x032E);
/// `$0332-$0335` Read by `next_note` and `start_note`. Written by `start_wanted_tune`,
/// `start_wanted_effect`, `next_note` and `start_note`.
pub const CHANNEL_HIGH: Abs = Abs(0x0332);
/// Frames until then; 0 when it has stopped. `$0336-$0339` Read by `play_sound` and
/// `play_channel`. Written by `start_wanted_tune`, `start_wanted_effect`, `play_channel` and
/// `start_note`.
pub const CHANNEL_WAIT: Abs = Abs(0x0336);
/// `$033A-$033D` Read by `step_instrument`, `vibrato` and `write_voice`. Written by
/// `start_note` and `step_instrument`.
pub const CHANNEL_AGE: Abs = Abs(0x033A);
/// `$033E-$0341` Read by `step_instrument`. Written by `start_note` and `step_instrument`.
pub const CHANNEL_NOTE: Abs = Abs(0x033E);
/// `$0342-$0345` Read by `step_instrument` and `write_voice`. Written by `start_note`.
pub const CHANNEL_INSTRUMENT: Abs = Abs(0x0342);
/// `$0346-$0349` Read by `step_instrument`. Written by `start_note` and `step_instrument`.
pub const CHANNEL_STEP: Abs = Abs(0x0346);
/// `$034A-$034D` Read by `restart_envelope` and `write_voice`. Written by `step_instrument`.
pub const CHANNEL_CONTROL: Abs = Abs(0x034A);
/// `$034E-$0351` Read by `vibrato` and `write_voice`. Written by `step_instrument` and
/// `vibrato`.
pub const CHANNEL_FREQUENCY_LOW: Abs = Abs(0x034E);
/// `$0352-$0355` Read by `vibrato` and `write_voice`. Written by `step_instrument` and
/// `vibrato`.
pub const CHANNEL_FREQUENCY_HIGH: Abs = Abs(0x0352);
/// `$0356-$0359` Read by `step_instrument` and `write_voice`. Written by `start_note` and
/// `step_instrument`.
pub const CHANNEL_PULSE_LOW: Abs = Abs(0x0356);
/// `$035A-$035D` Read by `step_instrument` and `write_voice`. Written by `start_note` and
/// `step_instrument`.
pub const CHANNEL_PULSE_HIGH: Abs = Abs(0x035A);
/// Which half is finished. `$035E` Read by `start_sprite_list`, `list_own_sprites` and
/// `finish_list`. Written by `finish_list`.
pub const LIST_READY: Abs = Abs(0x035E);
/// `$035F-$0360` Read by `start_sprite_list`. Written by `finish_list`.
pub const LIST_ENDS: Abs = Abs(0x035F);
/// `$0361-$0362` Read by `start_sprite_list`. Written by `finish_list`.
pub const LIST_ENABLES: Abs = Abs(0x0361);
/// The raster line from which its hardware sprite is free. `$0363-$037A` Read by
/// `start_sprite_list` and `continue_sprite_list`. Written by `list_sprite_from_line`.
pub const LIST_LINE: Abs = Abs(0x0363);
/// `$037B-$0392` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_SPRITE: Abs = Abs(0x037B);
/// `$0393-$03AA` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_X: Abs = Abs(0x0393);
/// `$03AB-$03C2` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_X_HIGH: Abs = Abs(0x03AB);
/// `LIST_Y`, for an index from 6. `$03BD` Read by `list_shared_sprite`.
pub const LIST_Y_MINUS_6: Abs = Abs(0x03BD);
/// `$03C3-$03DA` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_Y: Abs = Abs(0x03C3);
/// `$03DB-$03F2` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_SHAPE: Abs = Abs(0x03DB);
/// `$03F3-$040A` Read by `place_sprite`. Written by `list_sprite_from_line`.
pub const LIST_COLOUR: Abs = Abs(0x03F3);
/// `$0400` Written by `clear_variables`.
pub const PAGE_4: Abs = Abs(0x0400);
/// `$040B-$040C` Read by `erase_stamps` and `locate_stamp`. Written by `forget_stamps`,
/// `erase_stamps` and `locate_stamp`.
pub const STAMPS_END: Abs = Abs(0x040B);
/// `STAMPED_LOW`, for an index from 1. `$040C` Read by `erase_stamps`.
pub const STAMPED_LOW_MINUS_1: Abs = Abs(0x040C);
/// `$040D-$042C` Written by `locate_stamp`.
pub const STAMPED_LOW: Abs = Abs(0x040D);
/// `STAMPED_HIGH`, for an index from 1. `$042C` Read by `erase_stamps`.
pub const STAMPED_HIGH_MINUS_1: Abs = Abs(0x042C);
/// `$042D-$044C` Read by `locate_stamp`. Written by `locate_stamp`.
pub const STAMPED_HIGH: Abs = Abs(0x042D);
/// `STAMPED_CELLS`, for an index from 1. `$044C` Read by `erase_stamps`.
pub const STAMPED_CELLS_MINUS_1: Abs = Abs(0x044C);
/// `$044D-$046C` Written by `locate_stamp`.
pub const STAMPED_CELLS: Abs = Abs(0x044D);
/// `$046D-$046E` Read by `paint_tints` and `cover_cell`. Written by `forget_stamps`,
/// `show_stamps` and `cover_cell`.
pub const TINTS_END: Abs = Abs(0x046D);
/// `$046F-$04BE` Read by `paint_tints`. Written by `cover_cell`.
pub const TINT_LOW: Abs = Abs(0x046F);
/// `$04BF-$050E` Read by `paint_tints`. Written by `cover_cell`.
pub const TINT_HIGH: Abs = Abs(0x04BF);
/// `$0500` Written by `clear_variables`.
pub const PAGE_5: Abs = Abs(0x0500);
/// `$050F-$055E` Written by `cover_cell`.
pub const TINT_COLOUR: Abs = Abs(0x050F);
/// `$055F-$05AE` Written by `cover_cell`.
pub const TINT_UNDER: Abs = Abs(0x055F);
/// `$0600` Written by `clear_variables`.
pub const PAGE_6: Abs = Abs(0x0600);
/// `$0801-$080A`
pub const BASIC_STUB: Abs = Abs(0x0801);
/// Decimal, by storms so far. `$0A81-$0A88` Read by `begin_round`.
pub const ROUND_SECONDS: Abs = Abs(0x0A81);
/// `$0A89-$0A91`
pub const DEMO_TEXT: Abs = Abs(0x0A89);
/// `$0A92-$0AB1`
pub const HURRY_TEXT: Abs = Abs(0x0A92);
/// `$0AB2-$0AD0`
pub const GAME_OVER_TEXT: Abs = Abs(0x0AB2);
/// `$0BF1-$0BF8` Read by `blink_prompt`.
pub const PROMPT_COLOURS: Abs = Abs(0x0BF1);
/// `$0BF9-$0C00` Read by `parade_cast`.
pub const BOBBING: Abs = Abs(0x0BF9);
/// `$0C01-$0C0A` Read by `parade_cast`.
pub const CAST_X: Abs = Abs(0x0C01);
/// `$0C0B-$0C14` Read by `parade_cast`.
pub const CAST_Y: Abs = Abs(0x0C0B);
/// `$0C15-$0C16` Read by `parade_cast`.
pub const CAST_DUCK_SHAPES: Abs = Abs(0x0C15);
/// `$0C17-$0C19` Read by `draw_logo_page`.
pub const TITLE_SCORE_COLUMNS: Abs = Abs(0x0C17);
/// `$0C1A-$0C99`
pub const TITLE_TEXT: Abs = Abs(0x0C1A);
/// `$0C9A-$0CCF`
pub const ENDING_TEXT: Abs = Abs(0x0C9A);
/// `$0CD0-$0CE6`
pub const SCORES_TEXT: Abs = Abs(0x0CD0);
/// `$0CE7-$0CF5` Written by `blink_prompt`.
pub const PROMPT_TEXT: Abs = Abs(0x0CE7);
/// `$0DF6-$0DF7` Read by `steer_to_quarry`.
pub const HEADING_STICKS: Abs = Abs(0x0DF6);
/// `$0F3E-$0F5D` Read by `cell_at` and `build_backdrop_row`.
pub const MAP_ROWS_LOW: Abs = Abs(0x0F3E);
/// `$0F5E-$0F7D` Read by `cell_at` and `build_backdrop_row`.
pub const MAP_ROWS_HIGH: Abs = Abs(0x0F5E);
/// `$1124-$1125` Read by `revive_player`.
pub const PLAYER_STARTS: Abs = Abs(0x1124);
/// `$1126-$1127` Read by `parade_cast`, `revive_player`, `dress_player`, `lying_loot` and
/// `draw_lives`.
pub const PLAYER_COLOURS: Abs = Abs(0x1126);
/// By heading. `$1128-$1129` Read by `revive_player` and `dress_player`.
pub const PLAYER_FIRST_SHAPES: Abs = Abs(0x1128);
/// `PLAYER_ASCENT`, for an index from 1. `$1129` Read by `jump_player`.
pub const PLAYER_ASCENT_MINUS_1: Abs = Abs(0x1129);
/// `$112A-$113D`
pub const PLAYER_ASCENT: Abs = Abs(0x112A);
/// `PLAYER_DESCENT`, for an index from 1. `$113D` Read by `jump_player`.
pub const PLAYER_DESCENT_MINUS_1: Abs = Abs(0x113D);
/// `$113E-$1148`
pub const PLAYER_DESCENT: Abs = Abs(0x113E);
/// `STATE_ROUTINES`, for an index from 2. `$11F1` Read by `actor_loop`.
pub const STATE_ROUTINES_MINUS_2: Abs = Abs(0x11F1);
/// `STATE_ROUTINES`, for an index from 1. `$11F2` Read by `actor_loop`.
pub const STATE_ROUTINES_MINUS_1: Abs = Abs(0x11F2);
/// `$11F3-$11FE`
pub const STATE_ROUTINES: Abs = Abs(0x11F3);
/// `RAFT_PLACES`, for an index from 2. `$13B8` Read by `float_to_raft`.
pub const RAFT_PLACES_MINUS_2: Abs = Abs(0x13B8);
/// `$13BA-$13BF`
pub const RAFT_PLACES: Abs = Abs(0x13BA);
/// `$13C0-$13C9` Read by `burst_enemy` and `lying_loot`.
pub const LOOT_VALUES: Abs = Abs(0x13C0);
/// `$13CA-$13D3` Read by `tumbling_enemy`.
pub const LOOT_COLOURS: Abs = Abs(0x13CA);
/// `$13D4-$13E3` Read by `call_kind`.
pub const KIND_ROUTINES: Abs = Abs(0x13D4);
/// `KIND_SHAPES`, for an index from 2. `$13E2` Read by `parade_cast`.
pub const KIND_SHAPES_MINUS_2: Abs = Abs(0x13E2);
/// `$13E4-$13EB` Read by `animate_enemy`.
pub const KIND_SHAPES: Abs = Abs(0x13E4);
/// `KIND_COLOURS`, for an index from 2. `$13EA` Read by `parade_cast`.
pub const KIND_COLOURS_MINUS_2: Abs = Abs(0x13EA);
/// `$13EC-$13F3` Read by `animate_enemy`.
pub const KIND_COLOURS: Abs = Abs(0x13EC);
/// Frames that each shape is shown. `$13F4-$13FB` Read by `animate_enemy`.
pub const KIND_BEATS: Abs = Abs(0x13F4);
/// `$13FC-$1403` Read by `reload_chase_timer`.
pub const KIND_CHASE_PERIODS: Abs = Abs(0x13FC);
/// `$1404-$140B` Read by `armed_walker`.
pub const KIND_SHOTS: Abs = Abs(0x1404);
/// `ENEMY_ASCENT`, for an index from 1. `$140B` Read by `move_through_air`.
pub const ENEMY_ASCENT_MINUS_1: Abs = Abs(0x140B);
/// `$140C-$141A`
pub const ENEMY_ASCENT: Abs = Abs(0x140C);
/// `SHOT_ROUTINES`, for an index from 2. `$167B` Read by `move_shot`.
pub const SHOT_ROUTINES_MINUS_2: Abs = Abs(0x167B);
/// `SHOT_ROUTINES`, for an index from 1. `$167C` Read by `move_shot`.
pub const SHOT_ROUTINES_MINUS_1: Abs = Abs(0x167C);
/// `$167D-$1684`
pub const SHOT_ROUTINES: Abs = Abs(0x167D);
/// `SHOT_STAMPS`, for an index from 1. `$170D` Read by `draw_shot`.
pub const SHOT_STAMPS_MINUS_1: Abs = Abs(0x170D);
/// `$170E-$1711`
pub const SHOT_STAMPS: Abs = Abs(0x170E);
/// `SHOT_COLOURS`, for an index from 1. `$1711` Read by `draw_shot`.
pub const SHOT_COLOURS_MINUS_1: Abs = Abs(0x1711);
/// `$1712-$1715`
pub const SHOT_COLOURS: Abs = Abs(0x1712);
/// By heading. `$18A7-$18A8` Read by `blown_bubble`.
pub const BLOWN_STEPS: Abs = Abs(0x18A7);
/// `$18A9-$18AA` Read by `blown_bubble`.
pub const BLOWN_EDGES: Abs = Abs(0x18A9);
/// `$18AB-$18B4` Read by `drifting_bubble`.
pub const RESTING_PLACES: Abs = Abs(0x18AB);
/// `$18B5-$18BE` Read by `drifting_bubble`.
pub const RESTING_HEIGHTS: Abs = Abs(0x18B5);
/// `$18BF-$18C8` Read by `draw_bubble`.
pub const MERGE_DEADLINES: Abs = Abs(0x18BF);
/// By a treat's low two bits. `$1907-$190A` Read by `take_treat`.
pub const TREAT_BITS: Abs = Abs(0x1907);
/// Calls between meteors, by storm. `$1953-$195A` Read by `rain_meteors`.
pub const METEOR_INTERVALS: Abs = Abs(0x1953);
/// `RECORD_OFFSETS`, for an index from 2. `$1C35` Read by `show_storm`.
pub const RECORD_OFFSETS_MINUS_2: Abs = Abs(0x1C35);
/// `$1C37-$1C40` Read by `steer_under_meteor`, `is_sky_clear` and `spawn_meteor`.
pub const RECORD_OFFSETS: Abs = Abs(0x1C37);
/// `ROW_OFFSETS`, for an index from 1. `$1C40` Read by `spawn_meteor`.
pub const ROW_OFFSETS_MINUS_1: Abs = Abs(0x1C40);
/// `$1C41-$1C48` Read by `rain_meteors`.
pub const ROW_OFFSETS: Abs = Abs(0x1C41);
/// `$1C49-$1C6F`
pub const STORM_TEXT: Abs = Abs(0x1C49);
/// `$1C70-$1C8A`
pub const SURVIVED_TEXT: Abs = Abs(0x1C70);
/// A guess: memory is read through it, and never written. `$1CB9-$1CBA` Read by `load_theme`.
/// Written by `load_theme`.
pub const SOURCE_POINTER: Abs = Abs(0x1CB9);
/// `$1D0E-$1D11` Read by `unpack_map`.
pub const RUN_CELLS: Abs = Abs(0x1D0E);
/// `$1DEF-$1E0E` Read by `sky_glyph`.
pub const SKYLINE: Abs = Abs(0x1DEF);
/// `$1E41-$1E44` Read by `flood_field`.
pub const FOAM_COLOURS: Abs = Abs(0x1E41);
/// `$1E70-$1E71` Read by `show_stamps`.
pub const SCREEN_MEMORIES: Abs = Abs(0x1E70);
/// `$1E72-$1E73` Read by `erase_stamps` and `locate_stamp`.
pub const SCREEN_PAGES: Abs = Abs(0x1E72);
/// `$1E74-$1E75` Read by `forget_stamps` and `erase_stamps`.
pub const STAMPS_STARTS: Abs = Abs(0x1E74);
/// `$1E76-$1E77` Read by `forget_stamps`, `show_stamps` and `paint_tints`.
pub const TINTS_STARTS: Abs = Abs(0x1E76);
/// `$1E78-$1E79` Read by `cover_cell`.
pub const TINTS_LIMITS: Abs = Abs(0x1E78);
/// `$1E7A-$1E7B` Read by `show_stamps`.
pub const FIRST_MERGED_GLYPHS: Abs = Abs(0x1E7A);
/// A guess: memory is read through it, and never written. `$1EE5-$1EE6` Read by `paint_tints`.
/// Written by `paint_tints`.
pub const SOURCE_POINTER_1EE5: Abs = Abs(0x1EE5);
/// A guess: it pointed into the character set. `$203D-$203E` Read by `merge_glyphs`. Written by
/// `merge_glyphs`.
pub const CHARSET_POINTER: Abs = Abs(0x203D);
/// A guess: it pointed into the character set. `$2040-$2041` Read by `merge_glyphs`. Written by
/// `merge_glyphs`.
pub const CHARSET_POINTER_2040: Abs = Abs(0x2040);
/// A guess: it pointed into the character set. `$2043-$2044` Read by `merge_glyphs`. Written by
/// `merge_glyphs`.
pub const CHARSET_POINTER_2043: Abs = Abs(0x2043);
/// `$20BC` Read by `next_text_byte`. Written by `print_texts` and `next_text_byte`.
pub const NEXT_TEXT_BYTE: Abs = Abs(0x20BC);
/// `$210D-$2113` Read by `show_banner`.
pub const BANNER_FILLINGS: Abs = Abs(0x210D);
/// `$217A-$2192` Read by `locate_stamp` and `set_cursor`.
pub const SCREEN_ROWS_LOW: Abs = Abs(0x217A);
/// `$2193-$21AB` Read by `locate_stamp` and `set_cursor`.
pub const SCREEN_ROWS_HIGH: Abs = Abs(0x2193);
/// `$22F8-$22FD` Read by `draw_lives`.
pub const INVITATION: Abs = Abs(0x22F8);
/// `$22FE-$2300` Read by `draw_score` and `draw_lives`.
pub const SCORE_ROWS: Abs = Abs(0x22FE);
/// `$2301-$2328`
pub const PANEL_TEXT: Abs = Abs(0x2301);
/// `$25AB-$25AC` Read by `start_sprite_list` and `list_own_sprites`.
pub const LIST_STARTS: Abs = Abs(0x25AB);
/// `$25AD-$25B4` Read by `place_sprite` and `list_sprite_from_line`.
pub const SPRITE_BITS: Abs = Abs(0x25AD);
/// Offsets of the SID's registers. `$277A-$277D` Read by `restart_envelope` and `write_voice`.
pub const CHANNEL_VOICES: Abs = Abs(0x277A);
/// `SCREEN_A`, for an index from 1. `$3FFF` Written by `clear_screen`.
pub const SCREEN_A_MINUS_1: Abs = Abs(0x3FFF);
/// `$4000-$43F7` Written by `clear_screen`.
pub const SCREEN_A: Abs = Abs(0x4000);
/// `$43F8-$43FF` Written by `place_sprite`.
pub const SPRITE_POINTERS_A: Abs = Abs(0x43F8);
/// `SCREEN_B`, for an index from 1. `$43FF` Written by `clear_screen`.
pub const SCREEN_B_MINUS_1: Abs = Abs(0x43FF);
/// `$4400-$47F7` Written by `clear_screen`.
pub const SCREEN_B: Abs = Abs(0x4400);
/// `$47F8-$47FF` Written by `place_sprite`.
pub const SPRITE_POINTERS_B: Abs = Abs(0x47F8);
/// `$4800-$4FFF` Written by `load_theme`.
pub const PLAY_CHARSET: Abs = Abs(0x4800);
/// `$5000-$57FF`
pub const TITLE_CHARSET: Abs = Abs(0x5000);
/// `$5800-$79FF`
pub const SPRITE_SHAPES: Abs = Abs(0x5800);
/// `$7A00-$7FFF`
pub const SPARE_SHAPES: Abs = Abs(0x7A00);
/// `CHARACTER_GLYPHS`, for an index from 32. `$7FE0` Read by `print_texts` and `draw_lives`.
pub const CHARACTER_GLYPHS_MINUS_32: Abs = Abs(0x7FE0);
/// `$803B` Read by `draw_logo`.
pub const LOGO_CELLS: Abs = Abs(0x803B);
/// `$80FB` Read by `draw_badge_row`.
pub const BADGE_CELLS: Abs = Abs(0x80FB);
/// `$8107` Read by `locate_stamp`.
pub const STAMP_FIRST_CELLS: Abs = Abs(0x8107);
/// `$8177` Read by `erase_stamps` and `draw_stamp`.
pub const STAMP_OFFSETS: Abs = Abs(0x8177);
/// `$8227` Read by `draw_stamp`, `cover_cell` and `merge_glyphs`.
pub const STAMP_GLYPHS: Abs = Abs(0x8227);
/// `$82D7` Read by `merge_glyphs`.
pub const GLYPH_ADDRESSES_LOW: Abs = Abs(0x82D7);
/// `$83D7` Read by `merge_glyphs`.
pub const GLYPH_ADDRESSES_HIGH: Abs = Abs(0x83D7);
/// `$87E7` Read by `begin_round`.
pub const ROUND_TITLES: Abs = Abs(0x87E7);
/// `$8807` Read by `build_scene`.
pub const SCENES: Abs = Abs(0x8807);
/// `$8829` Read by `spawn_enemies`.
pub const ROUND_LIST_ADDRESSES: Abs = Abs(0x8829);
/// `INSTRUMENTS`, for an index from 1. `$90EC` Read by `step_instrument`.
pub const INSTRUMENTS_MINUS_1: Abs = Abs(0x90EC);
/// `$90ED-$919C` Read by `start_note`, `step_instrument` and `write_voice`.
pub const INSTRUMENTS: Abs = Abs(0x90ED);
/// `$919D` Read by `step_instrument`.
pub const FREQUENCIES_LOW: Abs = Abs(0x919D);
/// `$91FC` Read by `step_instrument`.
pub const FREQUENCIES_HIGH: Abs = Abs(0x91FC);
/// `TUNES`, for an index from 6. `$A6B1` Read by `start_wanted_tune`.
pub const TUNES_MINUS_6: Abs = Abs(0xA6B1);
/// `TUNES`, for an index from 5. `$A6B2` Read by `start_wanted_tune`.
pub const TUNES_MINUS_5: Abs = Abs(0xA6B2);
/// `EFFECTS`, for an index from 2. `$A6EB` Read by `start_wanted_effect`.
pub const EFFECTS_MINUS_2: Abs = Abs(0xA6EB);
/// `EFFECTS`, for an index from 1. `$A6EC` Read by `start_wanted_effect`.
pub const EFFECTS_MINUS_1: Abs = Abs(0xA6EC);
/// The screen with nothing moving on it. `$C000-$C3FF`
pub const BACKDROP: Abs = Abs(0xC000);
/// `$C400-$C7FF`
pub const BACKDROP_COLOURS: Abs = Abs(0xC400);
/// `$C800-$CBFF`
pub const MAP: Abs = Abs(0xC800);
/// Read by `read_controls`. Written by `engage_autopilot` and `release_autopilot`.
pub const OPCODE_0D1C: Abs = Abs(0x0D1C);
/// Read by `actor_loop`. Written by `actor_loop`.
pub const OPERAND_11E9: Abs = Abs(0x11E9);

pub const OP_BIT_ABS: u8 = 0x2C;

pub const ACTORS: u8 = 0x08;

/// A chance in 256.
pub const AIM_CHANCE: u8 = 0x40;

pub const ASCENT_STEPS: u8 = 0x0F;

/// What is this near to one side is straight above or below.
pub const AUTOPILOT_AIM: u8 = 0x0E;

/// It walks no nearer than this to a free enemy.
pub const AUTOPILOT_CAUTION: u8 = 0x24;

/// It leaves alone the meteors that are already lower.
pub const AUTOPILOT_CEILING: u8 = 0x80;

/// How much further off the other duck's pursuers seem.
pub const AUTOPILOT_LOYALTY: u8 = 0x28;

/// The autopilot blows at what is this near.
pub const AUTOPILOT_RANGE: u8 = 0x48;

pub const BACKDROP_COLOURS_HIGH: u8 = 0xC4;

pub const BACKDROP_HIGH: u8 = 0xC0;

pub const BADGE_ROW: u8 = 0x01;

pub const BANNER_COLUMN: u8 = 0x05;

pub const BANNER_FRAMES: u8 = 0x3C;

pub const BANNER_ROW: u8 = 0x08;

pub const BANNER_ROWS: u8 = 0x07;

/// The last of `BLOW_FRAMES`.
pub const BEAK_SHUT_FRAMES: u8 = 0x0A;

pub const BELOW_FLOOR_Y: u8 = 0xC1;

pub const BLACK: u8 = 0x00;

/// Between bubbles.
pub const BLOW_FRAMES: u8 = 0x12;

pub const BLOWN_CALLS: u8 = 0x08;

/// A chance in 256.
pub const BOLT_CHANCE: u8 = 0x0D;

pub const BOLT_SPEED: u8 = 0x04;

/// The boots' bit: it walks faster.
pub const BOOTS: u8 = 0x02;

pub const BORROWED_CHANNEL: u8 = 0x02;

pub const BUBBLE_COLOUR: u8 = 0x03;

/// Half the size of what `meteor_touches` tests.
pub const BUBBLE_MARGIN: u8 = 0x07;

pub const BUBBLE_RADIUS: u8 = 0x08;

pub const BURST_REACH: u8 = 0x0F;

/// How near two things must be, on both axes.
pub const CATCH_REACH: u8 = 0x10;

/// Stops only flyers and what falls on it.
pub const CELL_LEDGE: u8 = 0x01;

/// A bit of a map cell.
pub const CELL_WALL: u8 = 0x02;

pub const CHAIN_CALLS: u8 = 0x14;

pub const CHAIN_REACH: u8 = 0x18;

pub const CHASE_SPREAD: u8 = 0x1F;

pub const COLOUR_RAM_HIGH: u8 = 0xD8;

/// In a list entry's first byte.
pub const COLUMN_BITS: u8 = 0xF8;

pub const CYAN: u8 = 0x03;

/// How near two things must be, on both axes.
pub const DEATH_REACH: u8 = 0x0C;

pub const DEMO_ROUND_STEP: u8 = 0x05;

pub const DEMO_TEXT_HIGH: u8 = 0x0A;

pub const DEMO_TEXT_LOW: u8 = 0x89;

/// In fours of frames.
pub const DEMO_TIME: u8 = 0xDC;

pub const DISPLAY_OFF: u8 = 0x0B;

pub const DISPLAY_ON: u8 = 0x1B;

pub const DRIFT_CALLS: u8 = 0xA0;

pub const DRIFT_SPEED: u8 = 0x02;

pub const DROP_SPEED: u8 = 0x04;

pub const DROPPER_RELOAD_CALLS: u8 = 0x19;

pub const DROPPER_SPEED: u8 = 0x04;

pub const DYING_FRAMES: u8 = 0x50;

pub const EFFECT_BLAST: u8 = 0x07;

pub const EFFECT_BLOW: u8 = 0x04;

pub const EFFECT_BOMB: u8 = 0x0D;

pub const EFFECT_BOUNCE: u8 = 0x06;

pub const EFFECT_BURST: u8 = 0x0A;

pub const EFFECT_CATCH: u8 = 0x08;

pub const EFFECT_CHANNEL: u8 = 0x03;

pub const EFFECT_ESCAPE: u8 = 0x09;

pub const EFFECT_FOAM: u8 = 0x0E;

pub const EFFECT_JUMP: u8 = 0x01;

pub const EFFECT_LIFE: u8 = 0x10;

pub const EFFECT_LOOT: u8 = 0x0B;

pub const EFFECT_OUCH: u8 = 0x0F;

pub const EFFECT_POP: u8 = 0x03;

pub const EFFECT_SHOT: u8 = 0x05;

pub const EFFECT_THUD: u8 = 0x02;

pub const EFFECT_TREAT: u8 = 0x0C;

/// A text is lines, each a column, a row, a colour and ASCII ending in 0, and then this mark.
pub const END_OF_TEXT: u8 = 0xFF;

/// Fours of frames before fire is heeded.
pub const ENDING_PATIENCE: u8 = 0x32;

pub const ENDING_TEXT_HIGH: u8 = 0x0C;

pub const ENDING_TEXT_LOW: u8 = 0x9A;

/// An enemy's bytes in a round's list.
pub const ENTRY_SIZE: u8 = 0x03;

/// From a meteor's middle to its explosion's foot.
pub const EXPLOSION_DROP: u8 = 0x08;

pub const FIELD_COLUMNS: u8 = 0x20;

pub const FIELD_ROWS: u8 = 0x19;

pub const FIRST_ENEMY: u8 = 0x02;

pub const FIRST_STAMP_GLYPH: u8 = 0x47;

/// The treats follow the ranks of loot, and the rounds take them in turn.
pub const FIRST_TREAT: u8 = 0x06;

/// The fizz's bit: it blows twice as often.
pub const FIZZ: u8 = 0x04;

pub const FLOOR_Y: u8 = 0xC0;

pub const FLY_SPEED: u8 = 0x02;

pub const FLYER_HEIGHT: u8 = 0x0F;

pub const FLYER_LOOKAHEAD: u8 = 0x09;

pub const FRAME_IRQ_HIGH: u8 = 0x23;

pub const FRAME_IRQ_LOW: u8 = 0x7F;

/// Just under the picture.
pub const FRAME_LINE: u8 = 0xFB;

pub const FRAMES_A_SECOND: u8 = 0x32;

pub const FULL_VOLUME: u8 = 0x0F;

pub const GAME_OVER_TEXT_HIGH: u8 = 0x0A;

pub const GAME_OVER_TEXT_LOW: u8 = 0xB2;

pub const GAP_LOOKAHEAD: u8 = 0x06;

pub const GLIDE_LIMIT: u8 = 0x10;

pub const GLYPH_DIGITS: u8 = 0x2C;

/// Two by one.
pub const GLYPH_FLOOR: u8 = 0x0D;

pub const GLYPH_FOAM: u8 = 0x37;

/// The left end, two middles, the right end.
pub const GLYPH_LEDGE: u8 = 0x09;

pub const GLYPH_LIFE: u8 = 0x36;

/// The storm's theme has these in place of wallpaper and ledges.
pub const GLYPH_MASONRY: u8 = 0x03;

/// Two by two.
pub const GLYPH_MOON: u8 = 0x09;

/// The first of two.
pub const GLYPH_STARS: u8 = 0x01;

/// Two by two.
pub const GLYPH_WALL: u8 = 0x05;

/// Two by two.
pub const GLYPH_WALLPAPER: u8 = 0x01;

/// The storm's theme has these in place of wallpaper and ledges.
pub const GLYPH_WINDOWS: u8 = 0x04;

pub const HALF_STANCE: u8 = 0x05;

pub const HALF_WIDTH: u8 = 0x07;

pub const HARDWARE_SPRITES: u8 = 0x08;

/// In a list entry's second byte, beside `ROW_BITS`.
pub const HEADING_LEFT_BIT: u8 = 0x01;

/// In a list entry's second byte, beside `ROW_BITS`.
pub const HEADING_UP_BIT: u8 = 0x02;

pub const HOP_REST_CALLS: u8 = 0x05;

pub const HOP_SPEED: u8 = 0x03;

/// A hop is the top of a jump's arc.
pub const HOP_STEPS: u8 = 0x09;

pub const HURRY_TEXT_HIGH: u8 = 0x0A;

pub const HURRY_TEXT_LOW: u8 = 0x92;

pub const IGNORE_RESTORE_HIGH: u8 = 0x23;

pub const IGNORE_RESTORE_LOW: u8 = 0x7E;

pub const INSTRUMENT_STEPS: u8 = 0x05;

pub const JOY_ALL: u8 = 0x1F;

pub const JOY_DOWN: u8 = 0x02;

pub const JOY_FIRE: u8 = 0x10;

pub const JOY_LEFT: u8 = 0x04;

pub const JOY_RIGHT: u8 = 0x08;

pub const JOY_SIDEWAYS: u8 = 0x0C;

pub const JOY_UP: u8 = 0x01;

pub const JUMP_FRAMES: u8 = 0x14;

/// In a list entry's first byte.
pub const KIND_BITS: u8 = 0x07;

pub const LAST_ACTOR: u8 = 0x07;

pub const LAST_BUBBLE: u8 = 0x09;

pub const LAST_METEOR: u8 = 0x09;

pub const LAST_PANEL_LINE: u8 = 0xBE;

pub const LAST_PLAYER: u8 = 0x01;

pub const LAST_ROW: u8 = 0x18;

pub const LAST_SPRITE: u8 = 0x0B;

/// The highest ledge that a jump reaches.
pub const LEDGE_REACH: u8 = 0x20;

pub const LEFT_X: u8 = 0x18;

pub const LIGHT_BLUE: u8 = 0x0E;

pub const LINT_CALLS: u8 = 0x3C;

pub const LOGO_COLUMN: u8 = 0x08;

pub const LOGO_COLUMNS: u8 = 0x18;

pub const LOGO_ROW: u8 = 0x00;

pub const LOOT_CALLS: u8 = 0xDC;

/// After the last enemy is burst.
pub const LOOT_FRAMES: u8 = 0xFA;

pub const LOOT_REACH: u8 = 0x0E;

/// Decimal.
pub const LOW_SECONDS: u8 = 0x10;

pub const MAP_HIGH: u8 = 0xC8;

pub const MAP_LOW: u8 = 0x00;

/// For each screen.
pub const MERGED_GLYPHS: u8 = 0x0C;

pub const METEORS: u8 = 0x0A;

/// Must be even.
pub const MOON_COLUMN: u8 = 0x18;

/// Must be even.
pub const MOON_ROW: u8 = 0x02;

pub const MOST_LIVES: u8 = 0x06;

pub const MULTICOLOUR_40_COLUMNS: u8 = 0x18;

pub const MULTICOLOUR_CELL: u8 = 0x08;

pub const MULTIPLEX_IRQ_HIGH: u8 = 0x23;

pub const MULTIPLEX_IRQ_LOW: u8 = 0x98;

pub const NO_CIA_INTERRUPTS: u8 = 0x7F;

pub const NOTE_SIZE: u8 = 0x03;

pub const OFFER_FRAMES: u8 = 0xFA;

pub const OPCODE_BIT: u8 = 0x2C;

pub const OPCODE_JMP: u8 = 0x4C;

pub const PANEL_COLUMN: u8 = 0x21;

pub const PANEL_TEXT_HIGH: u8 = 0x23;

pub const PANEL_TEXT_LOW: u8 = 0x01;

pub const PANEL_WIDTH: u8 = 0x06;

pub const PEG_CALLS: u8 = 0x30;

pub const PEG_RANGE_CALLS: u8 = 0x18;

pub const PINK: u8 = 0x0A;

pub const PITCHES: u8 = 0x5F;

pub const PLAY_MEMORY: u8 = 0x02;

pub const PLAY_ORIGIN: u8 = 0x0C;

pub const PLAYER_MARGIN: u8 = 0x04;

pub const PLAYERS: u8 = 0x02;

pub const POINTS_CALLS: u8 = 0x14;

pub const POP_CALLS: u8 = 0x04;

/// Decimal tens.
pub const POP_SCORE: u8 = 0x01;

/// Left to the bubble whose slot is needed next.
pub const POP_WARNING_CALLS: u8 = 0x03;

/// An offset among the duck's shapes, which come again facing left.
pub const POSE_BLOW: u8 = 0x05;

/// An offset among the duck's shapes, which come again facing left.
pub const POSE_FALL: u8 = 0x04;

/// An offset among the duck's shapes, which come again facing left.
pub const POSE_JUMP: u8 = 0x03;

/// An offset among a creature's shapes, of which there are two for each pose.
pub const POSE_TRAPPED: u8 = 0x04;

/// An offset among a creature's shapes, of which there are two for each pose.
pub const POSE_UPSIDE_DOWN: u8 = 0x06;

/// An offset among the duck's shapes, which come again facing left.
pub const POSE_WALK: u8 = 0x01;

pub const PROMPT_TEXT_HIGH: u8 = 0x0C;

pub const PROMPT_TEXT_LOW: u8 = 0xE7;

/// Where trapped enemies gather.
pub const RAFT_Y: u8 = 0x2C;

pub const RAM_AND_IO: u8 = 0x35;

pub const RASTER_IRQ: u8 = 0x01;

pub const RECORD_SIZE: u8 = 0x0A;

pub const RECORDS_SIZE: u8 = 0x64;

pub const RED: u8 = 0x02;

pub const RESTART_WAIT: u8 = 0x03;

pub const RIGHT_X: u8 = 0xE8;

pub const ROUND_ROW: u8 = 0x06;

pub const ROUNDS: u8 = 0x10;

pub const ROUNDS_A_STORM: u8 = 0x04;

/// The bits of a y that tell its row.
pub const ROW_BITS: u8 = 0xF8;

pub const ROW_SIZE: u8 = 0x09;

/// The top two bits index the kinds of cell.
pub const RUN_LENGTH_BITS: u8 = 0x3F;

/// An offset in a scene: its theme's address, three colours, then the map as runs of cells.
pub const SCENE_COLOURS: u8 = 0x02;

/// An offset in a scene: its theme's address, three colours, then the map as runs of cells.
pub const SCENE_RUNS: u8 = 0x05;

/// An offset in a scene: its theme's address, three colours, then the map as runs of cells.
pub const SCENE_THEME: u8 = 0x00;

pub const SCORES_TEXT_HIGH: u8 = 0x0C;

pub const SCORES_TEXT_LOW: u8 = 0xD0;

pub const SCREEN_A_HIGH: u8 = 0x40;

pub const SHALLOW_SLOPE: u8 = 0x01;

pub const SHAPE_DAZED_DUCK: u8 = 0xAE;

pub const SHAPE_LOOT: u8 = 0xB2;

pub const SHAPE_POINTS: u8 = 0xBC;

pub const SHARED_SPRITES: u8 = 0x06;

pub const SHIELD_FRAMES: u8 = 0x96;

/// A chance in 256.
pub const SHOT_CHANCE: u8 = 0x40;

/// Where it meets a wall.
pub const SHOT_HEIGHT: u8 = 0x04;

pub const SHOT_REACH: u8 = 0x08;

/// Above the feet.
pub const SHOULDER: u8 = 0x0C;

pub const SIDE_COLUMNS: u8 = 0x02;

/// How far it overshoots before it turns back.
pub const SMART_BOMB_SLACK: u8 = 0x14;

/// In place of a pitch.
pub const SOUND_STOPS: u8 = 0xFE;

pub const SPRITE_Y_OFFSET: u8 = 0x1D;

pub const SPRITES: u8 = 0x0C;

pub const SQUIRT_SPEED: u8 = 0x06;

pub const STAMP_BUBBLE: u8 = 0x00;

pub const STAMP_POP: u8 = 0x20;

pub const STAMP_SMALL_BUBBLE: u8 = 0x10;

/// A chance in 256.
pub const STAR_CHANCE: u8 = 0x14;

pub const STARTING_LIVES: u8 = 0x04;

pub const STEEP_SLOPE: u8 = 0x02;

/// Decimal tens.
pub const STORM_BONUS: u8 = 0x50;

pub const STORM_SCENE: u8 = 0x10;

/// Decimal.
pub const STORM_SECONDS: u8 = 0x20;

pub const STORM_TEXT_HIGH: u8 = 0x1C;

pub const STORM_TEXT_LOW: u8 = 0x49;

/// How long it flashes before it breaks out.
pub const STRUGGLE_CALLS: u8 = 0x32;

pub const SURVIVED_TEXT_HIGH: u8 = 0x1C;

pub const SURVIVED_TEXT_LOW: u8 = 0x70;

pub const THROW_SPEED: u8 = 0x04;

pub const TIME_ROW: u8 = 0x09;

pub const TINT_COLOUR_HIGH: u8 = 0x05;

pub const TINT_COLOUR_LOW: u8 = 0x0F;

pub const TINT_UNDER_HIGH: u8 = 0x05;

pub const TINT_UNDER_LOW: u8 = 0x5F;

pub const TITLE_MEMORY: u8 = 0x04;

/// The title has no panel, so its middle is further right.
pub const TITLE_ORIGIN: u8 = 0x2C;

pub const TITLE_TEXT_HIGH: u8 = 0x0C;

pub const TITLE_TEXT_LOW: u8 = 0x1A;

/// In fours of frames.
pub const TITLE_TIME: u8 = 0x96;

pub const TOP_RANK: u8 = 0x05;

/// With one's head against the ceiling.
pub const TOP_Y: u8 = 0x18;

pub const TOUCH_REACH: u8 = 0x0D;

/// In the first round, and four fewer in each after it.
pub const TRAPPED_CALLS: u8 = 0xFA;

pub const TUMBLE_SPEED: u8 = 0x03;

pub const TUNE_ALARM: u8 = 0x08;

pub const TUNE_CLEAN: u8 = 0x07;

pub const TUNE_DRAINED: u8 = 0x09;

pub const TUNE_SPIN: u8 = 0x04;

pub const TUNE_SPOTLESS: u8 = 0x06;

pub const TUNE_STORM: u8 = 0x05;

pub const TUNE_TITLE: u8 = 0x01;

pub const TUNE_WASH: u8 = 0x02;

pub const UPWARD_SPEED: u8 = 0x0C;

pub const VIBRATO_DELAY: u8 = 0x0A;

pub const VIC_BANK_4000: u8 = 0x02;

pub const WALK_SPEED: u8 = 0x02;

pub const WALLPAPER_COLOUR: u8 = 0x06;

pub const WAND_CALLS: u8 = 0x0D;

pub const WHITE: u8 = 0x01;

pub const WINDUP_CALLS: u8 = 0x08;

/// What falls this far comes in again at the top.
pub const WRAP_Y: u8 = 0xDC;

pub const YELLOW: u8 = 0x07;

/// Where an actor is in its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// 0
    Absent,
    /// 1
    Waiting,
    /// 2
    Active,
    /// 3
    Trapped,
    /// 4
    Tumbling,
    /// 5
    Loot,
    /// 6
    Points,
    /// 7
    Dying,
    /// A value that has no name.
    Other(u8),
}

impl State {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Absent => 0,
            Self::Waiting => 1,
            Self::Active => 2,
            Self::Trapped => 3,
            Self::Tumbling => 4,
            Self::Loot => 5,
            Self::Points => 6,
            Self::Dying => 7,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<State> for u8 {
    fn eq(&self, value: &State) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for State {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Absent,
            1 => Self::Waiting,
            2 => Self::Active,
            3 => Self::Trapped,
            4 => Self::Tumbling,
            5 => Self::Loot,
            6 => Self::Points,
            7 => Self::Dying,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Which enemy it is: walker, shooter, hopper, two flyers, two throwers, dropper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// 0
    Grime,
    /// 1
    Spritz,
    /// 2
    Croak,
    /// 3
    Moth,
    /// 4
    Buzz,
    /// 5
    Socko,
    /// 6
    Nipper,
    /// 7
    Drip,
    /// A value that has no name.
    Other(u8),
}

impl Kind {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Grime => 0,
            Self::Spritz => 1,
            Self::Croak => 2,
            Self::Moth => 3,
            Self::Buzz => 4,
            Self::Socko => 5,
            Self::Nipper => 6,
            Self::Drip => 7,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<Kind> for u8 {
    fn eq(&self, value: &Kind) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for Kind {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Grime,
            1 => Self::Spritz,
            2 => Self::Croak,
            3 => Self::Moth,
            4 => Self::Buzz,
            5 => Self::Socko,
            6 => Self::Nipper,
            7 => Self::Drip,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// 0
    Right,
    /// 1
    Left,
    /// A value that has no name.
    Other(u8),
}

impl Heading {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Right => 0,
            Self::Left => 1,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<Heading> for u8 {
    fn eq(&self, value: &Heading) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for Heading {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Right,
            1 => Self::Left,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// What a burst enemy leaves: six ranks, by its place in a chain, and then the treats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loot {
    /// 0
    Soap,
    /// 1
    Sponge,
    /// 2
    Toothbrush,
    /// 3
    Shampoo,
    /// 4
    Boat,
    /// 5
    Crown,
    /// 6
    Wand,
    /// 7
    Boots,
    /// 8
    BathBomb,
    /// 9
    Fizz,
    /// A value that has no name.
    Other(u8),
}

impl Loot {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Soap => 0,
            Self::Sponge => 1,
            Self::Toothbrush => 2,
            Self::Shampoo => 3,
            Self::Boat => 4,
            Self::Crown => 5,
            Self::Wand => 6,
            Self::Boots => 7,
            Self::BathBomb => 8,
            Self::Fizz => 9,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<Loot> for u8 {
    fn eq(&self, value: &Loot) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for Loot {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Soap,
            1 => Self::Sponge,
            2 => Self::Toothbrush,
            3 => Self::Shampoo,
            4 => Self::Boat,
            5 => Self::Crown,
            6 => Self::Wand,
            7 => Self::Boots,
            8 => Self::BathBomb,
            9 => Self::Fizz,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShotKind {
    /// 0
    NoShot,
    /// 1
    Squirt,
    /// 2
    Lint,
    /// 3
    Peg,
    /// 4
    Bolt,
    /// A value that has no name.
    Other(u8),
}

impl ShotKind {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::NoShot => 0,
            Self::Squirt => 1,
            Self::Lint => 2,
            Self::Peg => 3,
            Self::Bolt => 4,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<ShotKind> for u8 {
    fn eq(&self, value: &ShotKind) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for ShotKind {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::NoShot,
            1 => Self::Squirt,
            2 => Self::Lint,
            3 => Self::Peg,
            4 => Self::Bolt,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Only a blown bubble catches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BubbleState {
    /// 0
    NoBubble,
    /// 1
    Blown,
    /// 2
    Drifting,
    /// 3
    Popping,
    /// A value that has no name.
    Other(u8),
}

impl BubbleState {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::NoBubble => 0,
            Self::Blown => 1,
            Self::Drifting => 2,
            Self::Popping => 3,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<BubbleState> for u8 {
    fn eq(&self, value: &BubbleState) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for BubbleState {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::NoBubble,
            1 => Self::Blown,
            2 => Self::Drifting,
            3 => Self::Popping,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// A row of `meteor_types`, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MeteorType {
    /// 0
    Free,
    /// 1
    LargeMeteor,
    /// 2
    SmallMeteor,
    /// 3
    SmartBomb,
    /// 4
    Explosion,
    /// A value that has no name.
    Other(u8),
}

impl MeteorType {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Free => 0,
            Self::LargeMeteor => 1,
            Self::SmallMeteor => 2,
            Self::SmartBomb => 3,
            Self::Explosion => 4,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<MeteorType> for u8 {
    fn eq(&self, value: &MeteorType) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for MeteorType {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Free,
            1 => Self::LargeMeteor,
            2 => Self::SmallMeteor,
            3 => Self::SmartBomb,
            4 => Self::Explosion,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Rows 0 and 1 are the ducks, and 2 to 7 the enemies.
pub mod actors {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// `$03-$0A` Read by `is_round_won`, `is_game_over`, `choose_quarry`, `steer_to_quarry`,
    /// `find_player_near`, `admit_players`, `run_player`, `actor_loop`, `burst_enemy`,
    /// `find_target`, `bubble_catch_test`, `trap_all_enemies`, `steer_smart_bomb`,
    /// `meteor_hit_test`, `draw_lives`, `show_actors` and `show_players`. Written by
    /// `dismiss_players`, `place_players`, `revive_player`, `hurt_player`, `dying_player`,
    /// `clear_enemies`, `spawn_enemy`, `waiting_enemy`, `trap_enemy`, `break_out`, `burst_enemy`,
    /// `tumbling_enemy`, `lying_loot` and `fade_away`.
    pub const STATE: Zp = Zp(0x03);
    /// `$0B-$12` Read by `call_kind`, `animate_enemy`, `armed_walker` and `reload_chase_timer`.
    /// Written by `spawn_enemy`.
    pub const KIND: Zp = Zp(0x0B);
    /// Its middle, in pixels from the left of the field. `$13-$1A` Read by `steer_to_quarry`,
    /// `steer_under_meteor`, `ahead_by`, `can_stand_at`, `probe_from_actor`, `is_near`,
    /// `jump_player`, `float_to_raft`, `heading_toward`, `is_ledge_above`,
    /// `is_flight_blocked_vertically`, `fire_shot`, `launch_bubble`, `steer_smart_bomb`,
    /// `show_actors` and `show_players`. Written by `step_forward`, `revive_player`, `spawn_enemy`,
    /// `float_to_raft` and `fly`.
    pub const X: Zp = Zp(0x13);
    /// The line just under its feet, from the top of the field. `$1B-$22` Read by `height_between`,
    /// `steer_to_quarry`, `cell_at_height`, `is_standing`, `rise_by`, `fall_by`,
    /// `probe_from_actor`, `is_near`, `jump_player`, `float_to_raft`, `chase`, `is_gap_ahead`,
    /// `ready_shot`, `fly`, `is_flight_blocked_vertically`, `fire_shot`, `launch_bubble`,
    /// `bubble_touch_test`, `show_actors` and `show_players`. Written by `rise_by`, `fall_by`,
    /// `revive_player`, `jump_player`, `spawn_enemy`, `float_to_raft` and `fly`.
    pub const Y: Zp = Zp(0x1B);
    /// `$23-$2A` Read by `steer_to_quarry`, `ahead_by`, `turn_round`, `dress_player`,
    /// `dress_enemy`, `burst_enemy`, `ready_shot`, `fire_shot` and `launch_bubble`. Written by
    /// `turn_round`, `revive_player`, `walk_player`, `spawn_enemy`, `burst_enemy` and `hopper`.
    pub const HEADING: Zp = Zp(0x23);
    /// Steps of a jump's ascent still to come. `$2B-$32` Read by `jump_player`, `choose_pose`,
    /// `move_through_air`, `is_free_to_shoot` and `bubble_touch_test`. Written by `revive_player`,
    /// `jump_player`, `stop_moving`, `burst_enemy`, `patrol`, `move_through_air`, `hopper` and
    /// `bubble_touch_test`.
    pub const RISE: Zp = Zp(0x2B);
    /// It moves forward while in the air. `$33-$3A` Read by `patrol`, `move_through_air` and
    /// `hopper`. Written by `stop_moving`, `burst_enemy`, `patrol`, `move_through_air` and
    /// `hopper`.
    pub const LEAPING: Zp = Zp(0x33);
    /// A flyer is on its way up. `$3B-$42` Read by `fly` and `is_flight_blocked_vertically`.
    /// Written by `spawn_enemy` and `fly`.
    pub const SOARING: Zp = Zp(0x3B);
    /// How long the present state lasts. `$43-$4A` Read by `dying_player`, `waiting_enemy`,
    /// `trapped_enemy` and `fade_away`. Written by `hurt_player`, `dying_player`, `spawn_enemy`,
    /// `waiting_enemy`, `trap_enemy`, `trapped_enemy`, `tumbling_enemy`, `lying_loot` and
    /// `fade_away`.
    pub const TIMER: Zp = Zp(0x43);
    /// The duck that it chases. `$4B-$52` Read by `choose_quarry` and `find_target`. Written by
    /// `spawn_enemy` and `find_target`.
    pub const TARGET: Zp = Zp(0x4B);
    /// Calls until `climbing` flips. `$53-$5A` Read by `chase`. Written by `chase` and
    /// `reload_chase_timer`.
    pub const CHASE_TIMER: Zp = Zp(0x53);
    /// It wants to climb. `$5B-$62` Read by `patrol`, `chase` and `hopper`. Written by
    /// `spawn_enemy` and `chase`.
    pub const CLIMBING: Zp = Zp(0x5B);
    /// `$63-$6A` Read by `hunting_enemy` and `dress_enemy`. Written by `spawn_enemy`, `make_angry`
    /// and `break_out`.
    pub const ANGRY: Zp = Zp(0x63);
    /// Calls until a prepared shot leaves, or that a hopper has crouched. `$6B-$72` Read by
    /// `armed_walker` and `hopper`. Written by `stop_moving`, `armed_walker`, `ready_shot` and
    /// `hopper`.
    pub const WINDUP: Zp = Zp(0x6B);
    /// How long until it may blow or drop again. `$73-$7A` Read by `blow_if_asked`, `choose_pose`
    /// and `dropper`. Written by `revive_player`, `blow_if_asked`, `spawn_enemy`, `dropper` and
    /// `launch_bubble`.
    pub const RELOAD: Zp = Zp(0x73);
    /// `$7B-$82` Read by `tumbling_enemy` and `lying_loot`. Written by `burst_enemy` and
    /// `leave_treat_if_due`.
    pub const LOOT: Zp = Zp(0x7B);
    /// `$83-$8A` Read by `animate_enemy`, `hopper`, `show_actors` and `show_players`. Written by
    /// `revive_player`, `dress_player`, `dying_player`, `animate_enemy`, `tumbling_enemy`,
    /// `lying_loot` and `hopper`.
    pub const SHAPE: Zp = Zp(0x83);
    /// `$8B-$92` Read by `show_actors` and `show_players`. Written by `revive_player`,
    /// `dress_player`, `dress_enemy`, `animate_enemy`, `trapped_enemy`, `tumbling_enemy`,
    /// `lying_loot` and `armed_walker`.
    pub const COLOUR: Zp = Zp(0x8B);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn state(self) -> tables::Field<super::State> {
            tables::Field::in_row(0x03, 1, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x0B, 1, self.0)
        }
        /// Its middle, in pixels from the left of the field.
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x13, 1, self.0)
        }
        /// The line just under its feet, from the top of the field.
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1B, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x23, 1, self.0)
        }
        /// Steps of a jump's ascent still to come.
        pub const fn rise(self) -> tables::Field<u8> {
            tables::Field::in_row(0x2B, 1, self.0)
        }
        /// It moves forward while in the air.
        pub const fn leaping(self) -> tables::Field<bool> {
            tables::Field::in_row(0x33, 1, self.0)
        }
        /// A flyer is on its way up.
        pub const fn soaring(self) -> tables::Field<bool> {
            tables::Field::in_row(0x3B, 1, self.0)
        }
        /// How long the present state lasts.
        pub const fn timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x43, 1, self.0)
        }
        /// The duck that it chases.
        pub const fn target(self) -> tables::Field<u8> {
            tables::Field::in_row(0x4B, 1, self.0)
        }
        /// Calls until `climbing` flips.
        pub const fn chase_timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x53, 1, self.0)
        }
        /// It wants to climb.
        pub const fn climbing(self) -> tables::Field<bool> {
            tables::Field::in_row(0x5B, 1, self.0)
        }
        pub const fn angry(self) -> tables::Field<bool> {
            tables::Field::in_row(0x63, 1, self.0)
        }
        /// Calls until a prepared shot leaves, or that a hopper has crouched.
        pub const fn windup(self) -> tables::Field<u8> {
            tables::Field::in_row(0x6B, 1, self.0)
        }
        /// How long until it may blow or drop again.
        pub const fn reload(self) -> tables::Field<u8> {
            tables::Field::in_row(0x73, 1, self.0)
        }
        pub const fn loot(self) -> tables::Field<super::Loot> {
            tables::Field::in_row(0x7B, 1, self.0)
        }
        pub const fn shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x83, 1, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8B, 1, self.0)
        }
    }
}

/// What only the ducks have. Row 0 is Dab, in port 2.
pub mod players {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// The joystick's switches, set while held. `$93-$94` Read by `read_controls`, `walk_player`,
    /// `jump_player`, `blow_if_asked`, `choose_pose` and `bubble_touch_test`. Written by
    /// `read_controls` and `autopilot`.
    pub const STICK: Zp = Zp(0x93);
    /// `$95-$96` Read by `place_players`, `hurt_player`, `dying_player`, `reward_survivors`,
    /// `award_life` and `draw_lives`. Written by `dismiss_players`, `admit_player`, `hurt_player`
    /// and `award_life`.
    pub const LIVES: Zp = Zp(0x95);
    /// Frames of safety left. `$97-$98` Read by `dress_player` and `hurt_player`. Written by
    /// `place_players`, `revive_player` and `dress_player`.
    pub const SHIELD: Zp = Zp(0x97);
    /// Frames since it last stood or rose. `$99-$9A` Read by `jump_player` and `choose_pose`.
    /// Written by `revive_player`, `jump_player` and `bubble_touch_test`.
    pub const FALL: Zp = Zp(0x99);
    /// `$9B-$9C` Read by `walk_player`, `blow_if_asked`, `launch_bubble` and `take_treat`. Written
    /// by `admit_player`, `hurt_player` and `take_treat`.
    pub const TREATS: Zp = Zp(0x9B);
    /// How many rows there are.
    pub const ROWS: u16 = 2;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        /// The joystick's switches, set while held.
        pub const fn stick(self) -> tables::Field<u8> {
            tables::Field::in_row(0x93, 1, self.0)
        }
        pub const fn lives(self) -> tables::Field<u8> {
            tables::Field::in_row(0x95, 1, self.0)
        }
        /// Frames of safety left.
        pub const fn shield(self) -> tables::Field<u8> {
            tables::Field::in_row(0x97, 1, self.0)
        }
        /// Frames since it last stood or rose.
        pub const fn fall(self) -> tables::Field<u8> {
            tables::Field::in_row(0x99, 1, self.0)
        }
        pub const fn treats(self) -> tables::Field<u8> {
            tables::Field::in_row(0x9B, 1, self.0)
        }
        pub const fn wand(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x01)
        }
        pub const fn boots(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x02)
        }
        pub const fn fizz(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x04)
        }
    }
}

/// An enemy's one shot, in the row of its owner.
pub mod shots {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$021D-$0224` Read by `is_free_to_shoot`, `run_shots`, `move_shot` and `draw_shot`. Written
    /// by `clear_shots`, `fire_shot` and `run_shots`.
    pub const KIND: Abs = Abs(0x021D);
    /// `$0225-$022C` Read by `push_shot` and `shot_hit_test`. Written by `fire_shot` and
    /// `push_shot`.
    pub const X: Abs = Abs(0x0225);
    /// `$022D-$0234` Read by `move_bolt`, `push_shot` and `shot_hit_test`. Written by `fire_shot`
    /// and `move_bolt`.
    pub const Y: Abs = Abs(0x022D);
    /// `$0235-$023C` Read by `turn_shot` and `push_shot`. Written by `fire_shot` and `turn_shot`.
    pub const HEADING: Abs = Abs(0x0235);
    /// In calls. `$023D-$0244` Read by `run_shots`, `move_lint` and `move_peg`. Written by
    /// `fire_shot` and `run_shots`.
    pub const AGE: Abs = Abs(0x023D);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind(self) -> tables::Field<super::ShotKind> {
            tables::Field::in_row(0x021D, 1, self.0)
        }
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0225, 1, self.0)
        }
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x022D, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x0235, 1, self.0)
        }
        /// In calls.
        pub const fn age(self) -> tables::Field<u8> {
            tables::Field::in_row(0x023D, 1, self.0)
        }
    }
}

/// The empty bubbles.
pub mod bubbles {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$0245-$024E` Read by `blow_bubble`, `run_bubbles`, `draw_bubble`, `meteor_hit_test`,
    /// `blow_upward` and `run_upward_bubbles`. Written by `clear_bubbles`, `launch_bubble`,
    /// `run_bubble`, `blown_bubble`, `bubble_catch_test`, `pop_bubble`, `meteor_hit_test` and
    /// `run_upward_bubbles`.
    pub const STATE: Abs = Abs(0x0245);
    /// `$024F-$0258` Read by `blown_bubble`, `drifting_bubble` and `probe_from_bubble`. Written by
    /// `launch_bubble`, `blown_bubble` and `drifting_bubble`.
    pub const X: Abs = Abs(0x024F);
    /// `$0259-$0262` Read by `blown_bubble`, `drifting_bubble`, `bubble_touch_test`,
    /// `probe_from_bubble` and `run_upward_bubbles`. Written by `launch_bubble`, `drifting_bubble`
    /// and `run_upward_bubbles`.
    pub const Y: Abs = Abs(0x0259);
    /// `$0263-$026C` Read by `blown_bubble`. Written by `launch_bubble`.
    pub const HEADING: Abs = Abs(0x0263);
    /// Calls left in this state. `$026D-$0276` Read by `blow_bubble`, `run_bubble`, `blown_bubble`,
    /// `drifting_bubble` and `draw_bubble`. Written by `blow_bubble`, `launch_bubble`,
    /// `run_bubble`, `blown_bubble`, `drifting_bubble` and `pop_bubble`.
    pub const TIMER: Abs = Abs(0x026D);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn state(self) -> tables::Field<super::BubbleState> {
            tables::Field::in_row(0x0245, 1, self.0)
        }
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x024F, 1, self.0)
        }
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0259, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x0263, 1, self.0)
        }
        /// Calls left in this state.
        pub const fn timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x026D, 1, self.0)
        }
    }
}

/// Each round's enemies: six rows a round, with zeros in those that it does not use.
pub mod round_lists {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$8849-$8966`
    pub const KIND_AND_COLUMN: Abs = Abs(0x8849);
    /// `$884A-$8967`
    pub const ROW_AND_HEADING: Abs = Abs(0x884A);
    /// Calls before it starts. `$884B-$8968`
    pub const WAIT: Abs = Abs(0x884B);
    /// How many rows there are.
    pub const ROWS: u16 = 96;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind_and_column(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8849, 3, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x8849, 3, self.0).bits(0x07)
        }
        pub const fn column(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8849, 3, self.0).bits(0xF8)
        }
        pub const fn row_and_heading(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884A, 3, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0x01)
        }
        pub const fn soaring(self) -> tables::Field<bool> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0x02)
        }
        pub const fn row(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0xF8)
        }
        /// Calls before it starts.
        pub const fn wait(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884B, 3, self.0)
        }
    }
}

/// The storm's types, from type 1. Any row with a width falls from the sky.
pub mod meteor_types {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$190B-$194A` Read by `spawn_meteor`.
    pub const FIRST_SHAPE: Abs = Abs(0x190B);
    /// `$190C-$194B`
    pub const LAST_SHAPE: Abs = Abs(0x190C);
    /// `$190D-$194C`
    pub const PATTERNS: Abs = Abs(0x190D);
    /// `$190E-$194D`
    pub const DX: Abs = Abs(0x190E);
    /// `$190F-$194E`
    pub const DY: Abs = Abs(0x190F);
    /// Decimal tens. `$1910-$194F`
    pub const SCORE: Abs = Abs(0x1910);
    /// `$1911-$1950` Read by `rain_meteors`.
    pub const WIDTH: Abs = Abs(0x1911);
    /// `$1912-$1951`
    pub const HEIGHT: Abs = Abs(0x1912);
    /// `$1913-$1952`
    pub const COLOUR: Abs = Abs(0x1913);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn first_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x190B, 9, self.0)
        }
        pub const fn last_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x190C, 9, self.0)
        }
        pub const fn patterns(self) -> tables::Field<u8> {
            tables::Field::in_row(0x190D, 9, self.0)
        }
        pub const fn dx(self) -> tables::Field<i8> {
            tables::Field::in_row(0x190E, 9, self.0)
        }
        pub const fn dy(self) -> tables::Field<u8> {
            tables::Field::in_row(0x190F, 9, self.0)
        }
        /// Decimal tens.
        pub const fn score(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1910, 9, self.0)
        }
        pub const fn width(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1911, 9, self.0)
        }
        pub const fn height(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1912, 9, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1913, 9, self.0)
        }
    }
}

/// The live meteors: a type, and then a copy of its row. Their places are in `meteors`.
pub mod meteor_records {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$0278-$02D2` Read by `steer_under_meteor`, `is_sky_clear`, `spawn_meteor`, `meteor_loop`,
    /// `run_meteor`, `animate_meteor` and `show_storm`. Written by `clear_meteors`, `spawn_meteor`,
    /// `animate_meteor` and `explode_meteor`.
    pub const KIND: Abs = Abs(0x0278);
    /// `$0279-$02D3` Read by `spawn_meteor` and `animate_meteor`. Written by `spawn_meteor`.
    pub const FIRST_SHAPE: Abs = Abs(0x0279);
    /// `$027A-$02D4` Read by `animate_meteor`.
    pub const LAST_SHAPE: Abs = Abs(0x027A);
    /// `$027B-$02D5` Read by `animate_meteor`.
    pub const PATTERNS: Abs = Abs(0x027B);
    /// Its sign is drawn at random when the record is filled. `$027C-$02D6` Read by
    /// `reverse_meteor`, `steer_smart_bomb` and `move_meteor`. Written by `reverse_meteor`.
    pub const DX: Abs = Abs(0x027C);
    /// `$027D-$02D7` Read by `move_meteor`.
    pub const DY: Abs = Abs(0x027D);
    /// Decimal tens. `$027E-$02D8` Read by `meteor_hit_test`.
    pub const SCORE: Abs = Abs(0x027E);
    /// `$027F-$02D9` Read by `run_meteor` and `meteor_touches`.
    pub const WIDTH: Abs = Abs(0x027F);
    /// `$0280-$02DA` Read by `run_meteor`, `meteor_touches`, `explode_meteor` and `show_storm`.
    pub const HEIGHT: Abs = Abs(0x0280);
    /// `$0281-$02DB` Read by `show_storm`.
    pub const COLOUR: Abs = Abs(0x0281);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind(self) -> tables::Field<super::MeteorType> {
            tables::Field::in_row(0x0278, 10, self.0)
        }
        pub const fn first_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0279, 10, self.0)
        }
        pub const fn last_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027A, 10, self.0)
        }
        pub const fn patterns(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027B, 10, self.0)
        }
        /// Its sign is drawn at random when the record is filled.
        pub const fn dx(self) -> tables::Field<i8> {
            tables::Field::in_row(0x027C, 10, self.0)
        }
        pub const fn dy(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027D, 10, self.0)
        }
        /// Decimal tens.
        pub const fn score(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027E, 10, self.0)
        }
        pub const fn width(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027F, 10, self.0)
        }
        pub const fn height(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0280, 10, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0281, 10, self.0)
        }
    }
}

/// Where the meteor in the same row of `meteor_records` is, and how it looks.
pub mod meteors {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// Its middle. `$02DC-$02E5` Read by `steer_under_meteor`, `steer_smart_bomb`, `move_meteor`,
    /// `meteor_touches` and `explode_meteor`. Written by `spawn_meteor` and `move_meteor`.
    pub const X: Abs = Abs(0x02DC);
    /// Its top. `$02E6-$02EF` Read by `steer_under_meteor`, `run_meteor`, `move_meteor`,
    /// `meteor_touches` and `explode_meteor`. Written by `spawn_meteor` and `move_meteor`.
    pub const Y: Abs = Abs(0x02E6);
    /// `$02F0-$02F9` Read by `animate_meteor`. Written by `spawn_meteor` and `animate_meteor`.
    pub const SHAPE: Abs = Abs(0x02F0);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        /// Its middle.
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02DC, 1, self.0)
        }
        /// Its top.
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02E6, 1, self.0)
        }
        pub const fn shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02F0, 1, self.0)
        }
    }
}
