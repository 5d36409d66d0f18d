//! The shape of a routine, and the tests with which its regions start.

use super::{C64, RegionId, Tick};

/// A routine's body: each region's number, label and code, the entry first.
///
/// Each region is placed after a block that has its label and holds all earlier ones. So `break`
/// jumps to any later region, and so does the switch in the innermost block.
///
/// A loop stands in the list for a range of numbers, and is such a list itself, with a switch of its
/// own. `continue` goes back to its head. To reach any other earlier region, set `at` and
/// `continue` with the label of the routine's switch.
#[doc(hidden)]
#[macro_export]
macro_rules! regions {
    ($m:ident, $t:ident, $at:ident $(, $again:lifetime)?;
        $first:literal $(..= $first_end:literal)? $entry:lifetime: $start:tt
        $($number:literal $(..= $end:literal)? $label:lifetime: $code:tt)*
    ) => {
        $($again:)? loop {
            $crate::regions!(@nest {
                // A lone region needs no switch.
                if !<[u16]>::is_empty(&[$($number,)* $($first_end)?])
                    && $at != $crate::native::CALLED
                {
                    ::std::hint::cold_path();
                    // Or else the compiler makes the test one of the switch's cases.
                    match ::std::hint::black_box($at) {
                        $($number $(..= $end)? => break $label,)*
                        _ => {}
                    }
                }
                $crate::regions!(@start $m $t $at $first $($first_end)?);
                $start
            } $($label {
                $crate::regions!(@start $m $t $at $number $($end)?);
                $code
            })*);
        }
    };
    (@start $m:ident $t:ident $at:ident $number:literal) => {
        $at = $crate::native::CALLED;
        if $m.refuses($t, $number) {
            return $crate::native::Exit::before($t, $number);
        }
    };
    (@start $m:ident $t:ident $at:ident $first_of_loop:literal $last:literal) => {};
    // Six at a time keep the longest routine within the compiler's limit of recursion.
    (@nest $inner:tt $a:tt $aa:tt $b:tt $bb:tt $c:tt $cc:tt $d:tt $dd:tt $e:tt $ee:tt $f:tt $ff:tt
        $($rest:tt)*
    ) => {
        $crate::regions!(@nest {
            $f: { $e: { $d: { $c: { $b: { $a: $inner $aa } $bb } $cc } $dd } $ee } $ff
        } $($rest)*)
    };
    (@nest $inner:tt $label:tt $code:tt $($rest:tt)*) => {
        $crate::regions!(@nest { $label: $inner $code } $($rest)*)
    };
    (@nest $inner:tt) => { $inner };
}

impl C64 {
    /// Whether a region may not start: memory is not known to hold its bytes, or an interrupt or
    /// the frame's end may come before its longest path is through.
    #[inline(always)]
    pub fn refuses(&self, ticks: Tick, region: RegionId) -> bool {
        !self.has_room(ticks, self.natives.needs[region as usize])
    }

    /// Whether so many cycles end by the deadline. A change to code takes all room away.
    #[inline(always)]
    pub fn has_room(&self, ticks: Tick, cycles: u16) -> bool {
        ticks.wrapping_add(cycles as Tick) <= self.board.clock.deadline
    }

    /// Counts the start of a routine that may lead to another. Returns are not counted, since it
    /// costs less to unwind the host's stack now and then.
    #[inline(always)]
    pub fn is_too_deep(&mut self) -> bool {
        self.natives.calls_left = self.natives.calls_left.wrapping_sub(1);
        self.natives.calls_left < 0
    }
}
