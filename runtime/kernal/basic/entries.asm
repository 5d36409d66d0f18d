; The entries: the addresses at which programs call BASIC's routines, and where each leads. The
; build puts the routine there if it fits, and otherwise a JMP. `entry_name` is the first entry
; that leads to `name`.

; Memory and errors
entry $a38a = find_frame
entry $a3b8 = grow_arrays
entry $a3bf = move_up
entry $a3fb = require_stack
entry $a408 = require_room
entry $a435 = out_of_memory_door
entry $a437 = error_door
entry $a43a = show_error
entry $a445 = show_error_in_page
entry $a447 = show_error_text
entry $a462 = end_error
entry $a469 = report

; READY and the editor
entry $a474 = ready
entry $a480 = prompt
entry $a483 = read_command
entry $a486 = obey_line
entry $a49c = enter_program_line
entry $a49f = enter_program_line.numbered
entry $a4a2 = keep_line_door
entry $a52a = program_changed
entry $a533 = relink
entry $a560 = input_line
entry $a579 = tokenise
entry $a57c = tokenise_line
entry $a613 = find_line
entry $a617 = find_line_from
entry $a642 = new_door
entry $a644 = erase_program_door
entry $a659 = restart_program
entry $a65c = clear_variables
entry $a65e = clear_variables
entry $a660 = clear_variables
entry $a663 = clear_variables.keeping_files
entry $a677 = restart_data
entry $a67a = reset_stack
entry $a68e = rewind
entry $a69c = list_door
entry $a6c9 = list_line_door
entry $a6ef = list_last_letter
entry $a6f3 = list_character
entry $a717 = list_character.token
entry $a71a = list_token

; Statements
entry $a742 = for
entry $a7ae = next_statement
entry $a7b1 = next_statement.unchecked
entry $a7e1 = next_statement.dispatch
entry $a7e4 = statement
entry $a7e7 = statement.fetched
entry $a7ea = statement.done
entry $a7ed = execute
entry $a7ef = execute.token
entry $a81d = restore
entry $a82c = check_stop
entry $a831 = end
entry $a834 = halt
entry $a857 = cont
entry $a871 = run
entry $a883 = gosub
entry $a8a0 = goto
entry $a8a3 = goto.number
entry $a8bc = goto.from_start
entry $a8c5 = goto_found
entry $a8d2 = return
entry $a8e3 = undefined_statement
entry $a8f8 = skip_statement
entry $a8fb = skip_bytes
entry $a906 = find_statement_end
entry $a909 = find_line_end
entry $a928 = if
entry $a93b = skip_line
entry $a94b = on
entry $a96b = read_line_number
entry $a9a5 = let
entry $a9c4 = assign_integer
entry $a9da = assign_string
entry $a9e0 = set_time
entry $a9e7 = set_time_from_digits
entry $aa2c = assign_descriptor
entry $ad1e = next
entry $b081 = dim
entry $b3a6 = require_program
entry $b3b3 = def
entry $b824 = poke
entry $b82d = wait

; Output and input
entry $aa80 = print_to_file
entry $aa86 = cmd
entry $aaa0 = print_items
entry $aaca = end_input_line
entry $aad7 = print_return
entry $ab1e = print_string
entry $ab21 = print_value
entry $ab24 = print_value.count_in_a
entry $ab25 = print_value.count_in_x
entry $ab3b = print_gap
entry $ab3f = print_space
entry $ab42 = print_cursor_right
entry $ab45 = print_question_mark
entry $ab47 = print_byte
entry $ab7b = get
entry $aba5 = input_from_file
entry $abb5 = leave_channel
entry $abb7 = leave_channel
entry $abbf = input
entry $abf9 = ask
entry $ac06 = read
entry $acf4 = tell_of_extra
entry $bdc2 = print_in_line
entry $bdc9 = print_line_number
entry $bdcd = print_word
entry $bdd1 = print_top
entry $bdd7 = print_number
entry $bddd = spell_number
entry $bddf = spell_number_at_door
entry $be68 = spell_time

; Expressions
entry $ad8a = evaluate_number
entry $ad8d = require_number_door
entry $ad8f = require_string_door
entry $ad90 = require_type_door
entry $ad99 = type_mismatch
entry $ad9e = evaluate
entry $ae83 = operand
entry $ae86 = next_operand
entry $ae8a = next_operand.typed
entry $ae8d = next_operand.fetched
entry $aebd = quoted_string
entry $aed4 = not_word
entry $aef1 = bracketed
entry $aef4 = bracketed.opened
entry $aef7 = expect_close
entry $aefa = expect_open
entry $aefd = expect_comma_door
entry $aeff = expect_door
entry $af08 = syntax_error
entry $af28 = variable_operand
entry $af7b = float_jiffies
entry $af7e = float_jiffies.read
entry $af84 = read_jiffies
entry $af87 = take_jiffies
entry $afa7 = function_operand
entry $afe6 = or_words
entry $afe9 = and_words
entry $b016 = relate
entry $b08b = find_variable
entry $b0e7 = find_simple
entry $b113 = is_letter
entry $b1d1 = find_element
entry $b245 = bad_subscript
entry $b248 = illegal_quantity
entry $b37d = fre
entry $b39e = pos
entry $b80d = peek

; Whole numbers
entry $b1aa = to_word
entry $b1b2 = read_next_index
entry $b1b5 = read_index
entry $b1b8 = to_index
entry $b1bf = to_word_in_place
entry $b391 = float_word
entry $b395 = float_word.any_type
entry $b3a2 = float_byte
entry $b79b = read_next_byte
entry $b79e = read_byte
entry $b7a1 = to_byte
entry $b7eb = read_address_and_byte
entry $b7f1 = read_comma_and_byte
entry $b7f7 = to_number
entry $bc3c = float_signed_byte
entry $bc44 = float_top_signed
entry $bc49 = float_top
entry $bc4f = float_long
entry $bc9b = to_long
entry $bccc = floor
entry $bd7e = add_byte

; Strings
entry $b465 = str
entry $b47d = begin_string
entry $b487 = make_literal
entry $b4ca = end_string
entry $b4f4 = allocate
entry $b526 = collect_strings
entry $b688 = append_from
entry $b68c = append
entry $b6a3 = require_and_release
entry $b6a6 = release
entry $b6aa = release_at
entry $b6ec = chr
entry $b77c = len
entry $b782 = take_string
entry $b78b = asc
entry $b7ad = val
entry $b7b5 = parse_counted
entry $bcf3 = parse_number

; Floating point
entry $b849 = add_half
entry $b850 = subtract_memory
entry $b853 = subtract
entry $b867 = add_memory
entry $b86a = add
entry $b8d2 = normalise_signed
entry $b8d7 = normalise
entry $b8f7 = set_zero
entry $b947 = negate_signed
entry $b97e = overflow
entry $b9ea = log_door
entry $ba28 = multiply_memory
entry $ba2b = multiply
entry $ba30 = multiply
entry $ba8c = load_arg
entry $bae2 = times_ten
entry $bafe = divide_by_ten
entry $bb07 = divide_arg_by_memory
entry $bb0f = divide_memory
entry $bb12 = divide
entry $bb14 = divide
entry $bb8a = division_by_zero
entry $bba2 = load_acc
entry $bbc7 = keep_second
entry $bbca = keep_first
entry $bbd0 = store_in_target
entry $bbd4 = store_acc
entry $bbd7 = store_unrounded
entry $bbfc = copy_from_arg
entry $bc0c = round_to_arg
entry $bc0f = copy_to_arg
entry $bc1b = round
entry $bc2b = sign_of
entry $bc39 = sgn
entry $bc58 = abs
entry $bc5b = compare_door
entry $bc5d = compare_door.low_set
entry $bf71 = sqr_door
entry $bf78 = power_of_memory_door
entry $bf7b = power_door
entry $bfb4 = negate
entry $bfed = exp_door
entry $e043 = sum_odd_series
entry $e059 = sum_series
entry $e097 = rnd
entry $e09a = rnd_by_flags
entry $e0be = rnd_by_flags.next
entry $e264 = cos
entry $e26b = sin
entry $e2b4 = tan
entry $e30e = atn

; Files
entry $e0f9 = io_error
entry $e10c = put
entry $e112 = take_character
entry $e118 = choose_output
entry $e11e = choose_input
entry $e124 = take_key_or_byte
entry $e156 = save_program
entry $e159 = save_program.named
entry $e165 = verify_program
entry $e168 = load_program
entry $e16f = load_program.named
entry $e175 = load_program.placed
entry $e1a7 = finish_load.direct
entry $e1b5 = chain_program
entry $e1be = open
entry $e1c7 = close
entry $e1d4 = read_program_file
entry $e200 = next_byte_argument
entry $e206 = leave_at_end
entry $e20e = next_argument
entry $e219 = read_data_file
entry $e257 = read_file_name

; SYS and the starts
entry $e12a = sys
entry $e130 = sys.at_number
entry $e147 = call_number.returned
entry $e37b = warm_start
entry $e386 = warm_start.no_error
entry $e38b = handle_error
entry $e394 = cold_start
entry $e397 = cold_start.vectors_set
entry $e39a = cold_start.set_up
entry $e39d = cold_start.greeted
entry $e3a2 = next_text
entry $e3bf = set_up_basic
entry $e422 = greet
entry $e453 = set_basic_vectors

; Within routines, where compiled programs go
entry $a571 = string_too_long
entry $a841 = halt.text_noted
entry $a8e0 = return.unmatched
entry $aaa4 = print_items.item
entry $ab13 = print_items.separated
entry $ab62 = refuse_input
entry $ad30 = next.unmatched
entry $ae38 = push_signed_acc
entry $ae43 = push_acc
entry $af48 = reserved_operand.clock_string
entry $afd5 = function_operand.by_doubled_token
entry $b194 = header_end
entry $b24d = find_array.again
entry $b2aa = make_sized_elements
entry $b34c = scale_by_length
entry $b3ae = call_function.undefined
entry $b4d0 = end_string.too_many
entry $b658 = string_too_long
entry $b7b0 = parse_counted
entry $b83c = wait.flipped_by_x
entry $b94d = negate_unsigned
entry $bcdb = float_magnitude
entry $bf04 = end_spelling_with
entry $e104 = io_error
entry $e25a = read_file_name.in_hand

; Entries that lie too close together for a JMP each.

out_of_memory_door:
    ldx #OUT_OF_MEMORY
error_door:
    jmp (ERROR_VECTOR)

new_door:
    bne erase_program_door.done
erase_program_door:
    jmp erase_program
.done:
    rts

require_number_door:
    clc
    #d8 SKIP_ONE
require_string_door:
    sec
require_type_door:
    jmp require_type

expect_comma_door:
    lda #COMMA
expect_door:
    jmp expect

compare_door:
    sta CURSOR
.low_set:
    jmp compare.low_set

spell_number:
    ldy #1
spell_number_at_door:
    jmp spell_number_at

; These lead to code that lies in our KERNAL's ROM, where a user's KERNAL has no entry for it.

list_door:
    jsr require_own_kernal
    jmp list

list_line_door:
    jsr require_own_kernal
    jmp list_line

log_door:
    jsr require_own_kernal
    jmp log

sqr_door:
    jsr require_own_kernal
    jmp sqr

power_of_memory_door:
    jsr require_own_kernal
    jmp power_of_memory

power_door:
    jsr require_own_kernal
    jmp power

exp_door:
    jsr require_own_kernal
    jmp exp

; Stops unless the KERNAL is ours. Clobbers X.
require_own_kernal:
    ldx own_mark
    cpx #OWN_MARK
    bne .missing
    rts
.missing:
    #d8 OWN_MARK

OWN_MARK = $f2                  ; a JAM, which the runtime explains

at $e000
own_mark:
    #d8 OWN_MARK
