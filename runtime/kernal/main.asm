; The ROMs at $A000 and $E000. Programs jump into the middle of them, so each routine that they are
; known to use stands at its customary address. The files are in the order of those addresses.

#include "names.asm"

#addr $a000
    word cold_start, warm_start
#include "commands.asm"
#include "basic.asm"
#include "expression.asm"
#include "basic_start.asm"
#include "screen.asm"
#include "line_input.asm"
#include "print.asm"
#include "scroll.asm"
#include "irq.asm"
#include "keyboard.asm"
#include "tables.asm"
#include "serial.asm"
#include "bus_lines.asm"
#include "lines.asm"
#include "messages.asm"
#include "channels.asm"
#include "load.asm"
#include "clock.asm"
#include "errors.asm"
#include "tape.asm"
#include "reset.asm"
#include "settings.asm"
#include "nmi.asm"
#include "jump_table.asm"
