//! How the eight kinds move. Each kind's routine takes X: the enemy, and clobbers A and Y.

use super::prelude::*;

/// Kind 0, Grime: walks, drops off ledges, and climbs after its target. `$1411-$1415`
///
/// Takes X. Reached from [`call_kind`] and [`armed_walker`].
pub fn walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1411)?;
    cpu.block(0x1411, 5)?;
    cpu.lda(2);
    cpu.jmp(patrol)
}

/// Kinds 1, 5 and 6, Spritz, Socko and Nipper: a walker that stands and flashes before it
/// shoots. `$1416-$1432`
///
/// Takes X. Reached from [`call_kind`].
pub fn armed_walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1416)?;
    cpu.block(0x1416, (6, 7))?;
    if cpu.lda(actors::WINDUP.x()).is_zero() {
        cpu.block(0x141A, 6)?.jsr(ready_shot)?;
        cpu.block(0x141D, (2 + JMP, 3))?;
        if cpu.has_no_carry() {
            return cpu.goto(walker);
        }
    } else if cpu.block(0x1422, (8, 9))?.dec(actors::WINDUP.x())?.is_zero() {
        cpu.block(0x1426, 12)?;
        cpu.ldy(actors::KIND.x()).lda(KIND_SHOTS.y());
        return cpu.jmp(fire_shot);
    }
    cpu.block(0x142E, 12)?;
    cpu.lda(1).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Kind 7, Drip: a fast walker that lets bolts fall. `$1433-$1455`
///
/// Takes X. Reached from [`call_kind`].
pub fn dropper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1433)?;
    cpu.block(0x1433, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x1437, 6 + JMP)?;
        cpu.dec(actors::RELOAD.x());
    } else {
        cpu.block(0x143C, 6)?.jsr(is_free_to_shoot)?;
        cpu.block(0x143F, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x1441, 6)?.jsr(random)?;
            cpu.block(0x1444, (4, 5))?;
            if cpu.cmp(13).is_lt() {
                cpu.block(0x1448, 14)?;
                cpu.lda(25).sta(actors::RELOAD.x());
                cpu.lda(4);
                cpu.jsr(fire_shot)?;
            }
        }
    }
    cpu.block(0x1451, 5)?;
    cpu.lda(4);
    cpu.jmp(patrol)
}

/// Walks, drops and climbs. Takes X: an enemy, A: its speed. `$1456-$1474`
///
/// Takes A and X. Reached from [`walker`] and [`dropper`].
pub fn patrol(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1456)?;
    cpu.block(0x1456, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(chase)?;
    cpu.block(0x145B, 6)?.jsr(move_through_air)?;
    cpu.block(0x145E, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x1474, 6)?.rts();
    }
    cpu.block(0x1460, (7, 6))?;
    if cpu.lda(actors::CLIMBING.x()).is_zero() {
        return cpu.goto(advance);
    }
    cpu.block(0x1464, 6)?.jsr(is_ledge_above)?;
    cpu.block(0x1467, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1469, 6)?.jsr(is_gap_ahead)?;
        cpu.block(0x146C, (3, 2))?;
        if cpu.has_no_carry() {
            return cpu.goto(advance);
        }
        cpu.block(0x146E, 6)?;
        cpu.inc(actors::LEAPING.x());
    }
    cpu.block(0x1470, 12)?;
    cpu.lda(15).sta(actors::RISE.x());
    cpu.rts()
}

/// Steps forward, or turns round at a wall. Takes X: an enemy, speed. `$1475-$147F`
///
/// Takes X. Called by [`patrol`] and [`move_through_air`].
pub fn advance(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1475)?;
    cpu.block(0x1475, 9)?;
    cpu.lda(SPEED);
    cpu.jsr(step_forward)?;
    cpu.block(0x147A, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(turn_round);
    }
    cpu.block(0x147F, 6)?.rts()
}

/// Carries on a jump or a drop. Takes X: an enemy, speed: how fast it leaps. Returns carry
/// clear if it was on the ground instead. `$1480-$14A9`
///
/// Takes X. Returns C. Called by [`tumbling_enemy`], [`patrol`] and [`hopper`].
pub fn move_through_air(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1480)?;
    'to_14a8: {
        cpu.block(0x1480, (6, 7))?;
        if cpu.ldy(actors::RISE.x()).is_nonzero() {
            cpu.block(0x1484, 17)?;
            cpu.dec(actors::RISE.x());
            cpu.lda((KIND_SHOTS + 7).y());
            cpu.jsr(rise_by)?;
            cpu.block(0x148C, JMP)?;
        } else {
            cpu.block(0x148F, 6)?.jsr(is_standing)?;
            cpu.block(0x1492, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1494, 14)?;
                cpu.lda(0).sta(actors::LEAPING.x());
                cpu.clc();
                return cpu.rts();
            }
            cpu.block(0x149A, 8)?;
            cpu.lda(4);
            cpu.jsr(fall_by)?;
            cpu.block(0x149F, (3, 2))?;
            if cpu.has_carry() {
                break 'to_14a8;
            }
        }
        cpu.block(0x14A1, (6, 7))?;
        if cpu.lda(actors::LEAPING.x()).is_nonzero() {
            cpu.block(0x14A5, 6)?.jsr(advance)?;
        }
    }
    cpu.block(0x14A8, 8)?;
    cpu.sec();
    cpu.rts()
}

/// Decides whether an enemy wants to climb: never unless it is lower than its target, and then
/// by turns. Takes X: the enemy. `$14AA-$14C6`
///
/// Takes X. Called by [`patrol`] and [`hopper`].
pub fn chase(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14AA)?;
    cpu.block(0x14AA, 6)?.jsr(find_target)?;
    cpu.block(0x14AD, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_ge() {
        cpu.block(0x14B4, 12)?;
        cpu.lda(0).sta(actors::CLIMBING.x());
        return cpu.rts();
    }
    cpu.block(0x14B9, (8, 9))?;
    if cpu.dec(actors::CHASE_TIMER.x())?.is_zero() {
        cpu.block(0x14BD, 13)?;
        cpu.lda(actors::CLIMBING.x()).eor(1);
        cpu.sta(actors::CLIMBING.x());
        return cpu.jmp(reload_chase_timer);
    }
    cpu.block(0x14C6, 6)?.rts()
}

/// Draws the calls until the next change of mind: the kind's period, and 0 to 31 more. Takes X:
/// an enemy. `$14C7-$14D4`
///
/// Takes X. Called by [`spawn_enemy`] and [`chase`].
pub fn reload_chase_timer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14C7)?;
    cpu.block(0x14C7, 6)?.jsr(random)?;
    cpu.block(0x14CA, 23)?;
    cpu.and(0x1F);
    cpu.ldy(actors::KIND.x()).clc();
    cpu.adc(KIND_CHASE_PERIODS.y());
    cpu.sta(actors::CHASE_TIMER.x());
    cpu.rts()
}

/// Takes X: an enemy. Returns Y: its target, which changes if that player has left the game.
/// `$14D5-$14E2`
///
/// Takes X. Returns Y. Called by [`chase`], [`ready_shot`] and [`hopper`].
pub fn find_target(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14D5)?;
    cpu.block(0x14D5, (11, 12))?;
    cpu.ldy(actors::TARGET.x());
    if cpu.lda(actors::STATE.abs().y()).is_zero() {
        cpu.block(0x14DC, 16)?;
        cpu.tya().eor(1).sta(actors::TARGET.x());
        cpu.tay();
        return cpu.rts();
    }
    cpu.block(0x14E2, 6)?.rts()
}

/// Takes X: an enemy, Y: a player. Returns A: the heading that leads to that player.
/// `$14E3-$14EE`
///
/// Takes X and Y. Returns A. Called by [`ready_shot`] and [`hopper`].
pub fn heading_toward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14E3)?;
    cpu.block(0x14E3, (13, 14))?;
    cpu.lda(actors::X.abs().y()).cmp(actors::X.x());
    cpu.lda(0);
    if cpu.is_lt() {
        cpu.block(0x14EC, 8)?;
        cpu.lda(1);
        return cpu.rts();
    }
    cpu.block(0x14EE, 6)?.rts()
}

/// Takes X: an enemy on the ground. Returns carry set if a jump would reach a ledge.
/// `$14EF-$1505`
///
/// Takes X. Returns C. Called by [`patrol`] and [`hopper`].
pub fn is_ledge_above(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14EF)?;
    cpu.block(0x14EF, 9)?;
    cpu.lda(actors::X.x()).sta(PROBE_X);
    cpu.lda(32);
    loop {
        cpu.block(0x14F5, 9)?;
        cpu.sta(DISTANCE);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x14FA, (6, 4))?;
        if cpu.asl(A).has_carry()
            || cpu.block(0x14FD, (9, 11))?.lda(DISTANCE).sbc(7).cmp(16).is_lt()
        {
            break;
        }
    }
    cpu.block(0x1505, 6)?.rts()
}

/// Takes X: an enemy on the ground. Returns carry set if the ground ends. `$1506-$1514`
///
/// Takes X. Returns C. Called by [`patrol`].
pub fn is_gap_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1506)?;
    cpu.block(0x1506, 8)?;
    cpu.lda(6);
    cpu.jsr(ahead_by)?;
    cpu.block(0x150B, 10)?;
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x1510, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Takes X: an enemy. Returns carry set if it is on the ground and its last shot is gone.
/// `$1515-$1520`
///
/// Takes X. Returns C. Called by [`dropper`] and [`ready_shot`].
pub fn is_free_to_shoot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1515)?;
    cpu.block(0x1515, (11 + JMP, 12))?;
    if cpu.lda(shots::KIND.x()).ora(actors::RISE.x()).is_zero() {
        return cpu.goto(is_standing);
    }
    cpu.block(0x151F, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Perhaps prepares a shot at a target straight ahead. Takes X: an enemy. Returns carry set if
/// it did. `$1521-$1545`
///
/// Takes X. Returns C. Called by [`armed_walker`].
pub fn ready_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1521)?;
    cpu.block(0x1521, 6)?.jsr(find_target)?;
    cpu.block(0x1524, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_eq() {
        cpu.block(0x152B, 6)?.jsr(heading_toward)?;
        cpu.block(0x152E, (6, 7))?;
        if cpu.cmp(actors::HEADING.x()).is_eq() {
            cpu.block(0x1532, 6)?.jsr(is_free_to_shoot)?;
            cpu.block(0x1535, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1537, 6)?.jsr(random)?;
                cpu.block(0x153A, (4, 5))?;
                if cpu.cmp(64).is_lt() {
                    cpu.block(0x153E, 14)?;
                    cpu.lda(8).sta(actors::WINDUP.x());
                    cpu.sec();
                    return cpu.rts();
                }
            }
        }
    }
    cpu.block(0x1544, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Kind 2, Croak: crouches for a moment, then jumps up to a ledge or forward. `$1546-$1589`
///
/// Takes X. Reached from [`call_kind`].
pub fn hopper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1546)?;
    cpu.block(0x1546, 6)?.jsr(chase)?;
    cpu.block(0x1549, 21)?;
    cpu.lda(3).sta(SPEED);
    cpu.lda(actors::SHAPE.x()).ora(1);
    cpu.sta(actors::SHAPE.x());
    cpu.jsr(move_through_air)?;
    cpu.block(0x1556, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x1589, 6)?.rts();
    }
    cpu.block(0x1558, (21, 20))?;
    cpu.dec(actors::SHAPE.x());
    cpu.inc(actors::WINDUP.x());
    if cpu.lda(actors::WINDUP.x()).cmp(5).is_lt() {
        return cpu.block(0x1589, 6)?.rts();
    }
    cpu.block(0x1562, (12, 13))?;
    cpu.lda(0).sta(actors::WINDUP.x());
    if cpu.lda(actors::CLIMBING.x()).is_nonzero() {
        cpu.block(0x156A, 6)?.jsr(is_ledge_above)?;
        cpu.block(0x156D, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x156F, 12)?;
            cpu.lda(15).sta(actors::RISE.x());
            return cpu.rts();
        }
    }
    cpu.block(0x1574, 6)?.jsr(random)?;
    cpu.block(0x1577, (4, 5))?;
    if cpu.cmp(64).is_lt() {
        cpu.block(0x157B, 6)?.jsr(find_target)?;
        cpu.block(0x157E, 6)?.jsr(heading_toward)?;
        cpu.block(0x1581, 4)?;
        cpu.sta(actors::HEADING.x());
    }
    cpu.block(0x1583, 18)?;
    cpu.lda(9).sta(actors::RISE.x());
    cpu.inc(actors::LEAPING.x());
    cpu.rts()
}

/// Kind 3, Moth: flies on a shallow diagonal. `$158A-$158E`
///
/// Takes X. Reached from [`call_kind`].
pub fn flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x158A)?;
    cpu.block(0x158A, 5)?;
    cpu.lda(1);
    cpu.jmp(fly)
}

/// Kind 4, Buzz: flies on a steep diagonal. `$158F-$1593`
///
/// Takes X. Reached from [`call_kind`].
pub fn fast_flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x158F)?;
    cpu.block(0x158F, 5)?;
    cpu.lda(2);
    cpu.jmp(fly)
}

/// Moves diagonally and bounces. Takes X: an enemy, A: pixels up or down. `$1594-$15C6`
///
/// Takes A and X. Reached from [`flyer`] and [`fast_flyer`].
pub fn fly(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1594)?;
    cpu.block(0x1594, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(is_flight_blocked_ahead)?;
    cpu.block(0x1599, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x159B, 6)?.jsr(turn_round)?;
    }
    cpu.block(0x159E, 8)?;
    cpu.lda(2);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15A3, (4, 5))?;
    if cpu.cmp(23).is_ge() && cpu.block(0x15A7, (4, 5))?.cmp(0xE9).is_lt() {
        cpu.block(0x15AB, 4)?;
        cpu.sta(actors::X.x());
    }
    cpu.block(0x15AD, 6)?.jsr(is_flight_blocked_vertically)?;
    cpu.block(0x15B0, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15B2, 10)?;
        cpu.lda(actors::SOARING.x()).eor(1);
        cpu.sta(actors::SOARING.x());
    }
    cpu.block(0x15B8, (9 + JMP, 10))?;
    cpu.lda(SPEED);
    if cpu.ldy(actors::SOARING.x()).is_nonzero() {
        return cpu.goto(rise_by);
    }
    cpu.block(0x15C1, 16)?;
    cpu.clc().adc(actors::Y.x()).sta(actors::Y.x());
    cpu.rts()
}

/// Takes X: a flyer. Returns the zero flag clear if something is in front of it. `$15C7-$15E1`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15C7)?;
    cpu.block(0x15C7, 8)?;
    cpu.lda(9);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15CC, 11)?;
    cpu.sta(PROBE_X);
    cpu.lda(1);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15D3, (3, 2))?;
    if cpu.is_nonzero() {
        return cpu.block(0x15E1, 6)?.rts();
    }
    cpu.block(0x15D5, 8)?;
    cpu.lda(8);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15DA, (2, 3))?;
    if cpu.is_zero() {
        cpu.block(0x15DC, 5)?;
        cpu.lda(15);
        return cpu.jmp(cell_at_height);
    }
    cpu.block(0x15E1, 6)?.rts()
}

/// Takes X: a flyer, speed. Returns the zero flag clear if it cannot go on rising or sinking.
/// The gaps in the floor and the ceiling count as closed. `$15E2-$1616`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_vertically(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15E2)?;
    'to_1614: {
        cpu.block(0x15E2, (10, 11))?;
        cpu.lda(actors::Y.x());
        if cpu.ldy(actors::SOARING.x()).is_zero() {
            cpu.block(0x15E8, (11, 9))?;
            if cpu.clc().adc(SPEED).cmp(0xC1).is_ge() {
                break 'to_1614;
            }
            cpu.block(0x15EF, 2 + JMP)?;
            cpu.sbc(0);
        } else {
            cpu.block(0x15F4, (11, 9))?;
            if cpu.sec().sbc(SPEED).cmp(24).is_lt() {
                break 'to_1614;
            }
            cpu.block(0x15FB, 2)?;
            cpu.sbc(15);
        }
        cpu.block(0x15FD, 19)?;
        cpu.sta(PROBE_Y);
        cpu.tay();
        cpu.lda(actors::X.x()).sec().sbc(6);
        cpu.jsr(cell_at)?;
        cpu.block(0x1608, (2, 3))?;
        if cpu.is_zero() {
            cpu.block(0x160A, 14)?;
            cpu.ldy(PROBE_Y);
            cpu.lda(actors::X.x()).clc().adc(6);
            return cpu.jmp(cell_at);
        }
        return cpu.block(0x1616, 6)?.rts();
    }
    cpu.block(0x1614, 8)?;
    cpu.lda(2);
    cpu.rts()
}
