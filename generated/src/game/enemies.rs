//! How the eight kinds move. Each kind's routine takes X: the enemy, and clobbers A and Y.

use super::prelude::*;

/// Kind 0, Grime: walks, drops off ledges, and climbs after its target. `$142A-$142E`
///
/// Takes X. Reached from [`call_kind`] and [`armed_walker`].
pub fn walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x142A)?;
    cpu.block(0x142A, 5)?;
    cpu.lda(2);
    cpu.jmp(patrol)
}

/// Kinds 1, 5 and 6, Spritz, Socko and Nipper: a walker that stands and flashes before it
/// shoots. `$142F-$144B`
///
/// Takes X. Reached from [`call_kind`].
pub fn armed_walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x142F)?;
    cpu.block(0x142F, (6, 7))?;
    if cpu.lda(actors::WINDUP.x()).is_zero() {
        cpu.block(0x1433, 6)?.jsr(ready_shot)?;
        cpu.block(0x1436, (2 + JMP, 3))?;
        if cpu.has_no_carry() {
            return cpu.goto(walker);
        }
    } else if cpu.block(0x143B, (8, 9))?.dec(actors::WINDUP.x())?.is_zero() {
        cpu.block(0x143F, 12)?;
        cpu.ldy(actors::KIND.x()).lda(KIND_SHOTS.y());
        return cpu.jmp(fire_shot);
    }
    cpu.block(0x1447, 12)?;
    cpu.lda(1).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Kind 7, Drip: a fast walker that lets bolts fall. `$144C-$146E`
///
/// Takes X. Reached from [`call_kind`].
pub fn dropper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x144C)?;
    cpu.block(0x144C, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x1450, 6 + JMP)?;
        cpu.dec(actors::RELOAD.x());
    } else {
        cpu.block(0x1455, 6)?.jsr(is_free_to_shoot)?;
        cpu.block(0x1458, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x145A, 6)?.jsr(random)?;
            cpu.block(0x145D, (4, 5))?;
            if cpu.cmp(13).is_lt() {
                cpu.block(0x1461, 14)?;
                cpu.lda(25).sta(actors::RELOAD.x());
                cpu.lda(4);
                cpu.jsr(fire_shot)?;
            }
        }
    }
    cpu.block(0x146A, 5)?;
    cpu.lda(4);
    cpu.jmp(patrol)
}

/// Walks, drops and climbs. Takes X: an enemy, A: its speed. `$146F-$148D`
///
/// Takes A and X. Reached from [`walker`] and [`dropper`].
pub fn patrol(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x146F)?;
    cpu.block(0x146F, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(chase)?;
    cpu.block(0x1474, 6)?.jsr(move_through_air)?;
    cpu.block(0x1477, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x148D, 6)?.rts();
    }
    cpu.block(0x1479, (7, 6))?;
    if cpu.lda(actors::CLIMBING.x()).is_zero() {
        return cpu.goto(advance);
    }
    cpu.block(0x147D, 6)?.jsr(is_ledge_above)?;
    cpu.block(0x1480, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1482, 6)?.jsr(is_gap_ahead)?;
        cpu.block(0x1485, (3, 2))?;
        if cpu.has_no_carry() {
            return cpu.goto(advance);
        }
        cpu.block(0x1487, 6)?;
        cpu.inc(actors::LEAPING.x());
    }
    cpu.block(0x1489, 12)?;
    cpu.lda(15).sta(actors::RISE.x());
    cpu.rts()
}

/// Steps forward, or turns round at a wall. Takes X: an enemy, speed. `$148E-$1498`
///
/// Takes X. Called by [`patrol`] and [`move_through_air`].
pub fn advance(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x148E)?;
    cpu.block(0x148E, 9)?;
    cpu.lda(SPEED);
    cpu.jsr(step_forward)?;
    cpu.block(0x1493, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(turn_round);
    }
    cpu.block(0x1498, 6)?.rts()
}

/// Carries on a jump or a drop. Takes X: an enemy, speed: how fast it leaps. Returns carry
/// clear if it was on the ground instead. `$1499-$14C2`
///
/// Takes X. Returns C. Called by [`tumbling_enemy`], [`patrol`] and [`hopper`].
pub fn move_through_air(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1499)?;
    'to_14c1: {
        cpu.block(0x1499, (6, 7))?;
        if cpu.ldy(actors::RISE.x()).is_nonzero() {
            cpu.block(0x149D, 17)?;
            cpu.dec(actors::RISE.x());
            cpu.lda((KIND_SHOTS + 7).y());
            cpu.jsr(rise_by)?;
            cpu.block(0x14A5, JMP)?;
        } else {
            cpu.block(0x14A8, 6)?.jsr(is_standing)?;
            cpu.block(0x14AB, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x14AD, 14)?;
                cpu.lda(0).sta(actors::LEAPING.x());
                cpu.clc();
                return cpu.rts();
            }
            cpu.block(0x14B3, 8)?;
            cpu.lda(4);
            cpu.jsr(fall_by)?;
            cpu.block(0x14B8, (3, 2))?;
            if cpu.has_carry() {
                break 'to_14c1;
            }
        }
        cpu.block(0x14BA, (6, 7))?;
        if cpu.lda(actors::LEAPING.x()).is_nonzero() {
            cpu.block(0x14BE, 6)?.jsr(advance)?;
        }
    }
    cpu.block(0x14C1, 8)?;
    cpu.sec();
    cpu.rts()
}

/// Decides whether an enemy wants to climb: never unless it is lower than its target, and then
/// by turns. Takes X: the enemy. `$14C3-$14DF`
///
/// Takes X. Called by [`patrol`] and [`hopper`].
pub fn chase(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14C3)?;
    cpu.block(0x14C3, 6)?.jsr(find_target)?;
    cpu.block(0x14C6, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_ge() {
        cpu.block(0x14CD, 12)?;
        cpu.lda(0).sta(actors::CLIMBING.x());
        return cpu.rts();
    }
    cpu.block(0x14D2, (8, 9))?;
    if cpu.dec(actors::CHASE_TIMER.x())?.is_zero() {
        cpu.block(0x14D6, 13)?;
        cpu.lda(actors::CLIMBING.x()).eor(1);
        cpu.sta(actors::CLIMBING.x());
        return cpu.jmp(reload_chase_timer);
    }
    cpu.block(0x14DF, 6)?.rts()
}

/// Draws the calls until the next change of mind: the kind's period, and 0 to 31 more. Takes X:
/// an enemy. `$14E0-$14ED`
///
/// Takes X. Called by [`spawn_enemy`] and [`chase`].
pub fn reload_chase_timer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14E0)?;
    cpu.block(0x14E0, 6)?.jsr(random)?;
    cpu.block(0x14E3, 23)?;
    cpu.and(0x1F);
    cpu.ldy(actors::KIND.x()).clc();
    cpu.adc(KIND_CHASE_PERIODS.y());
    cpu.sta(actors::CHASE_TIMER.x());
    cpu.rts()
}

/// Takes X: an enemy. Returns Y: its target, which changes if that player has left the game.
/// `$14EE-$14FB`
///
/// Takes X. Returns Y. Called by [`chase`], [`ready_shot`] and [`hopper`].
pub fn find_target(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14EE)?;
    cpu.block(0x14EE, (11, 12))?;
    cpu.ldy(actors::TARGET.x());
    if cpu.lda(actors::STATE.abs().y()).is_zero() {
        cpu.block(0x14F5, 16)?;
        cpu.tya().eor(1).sta(actors::TARGET.x());
        cpu.tay();
        return cpu.rts();
    }
    cpu.block(0x14FB, 6)?.rts()
}

/// Takes X: an enemy, Y: a player. Returns A: the heading that leads to that player.
/// `$14FC-$1507`
///
/// Takes X and Y. Returns A. Called by [`ready_shot`] and [`hopper`].
pub fn heading_toward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14FC)?;
    cpu.block(0x14FC, (13, 14))?;
    cpu.lda(actors::X.abs().y()).cmp(actors::X.x());
    cpu.lda(0);
    if cpu.is_lt() {
        cpu.block(0x1505, 8)?;
        cpu.lda(1);
        return cpu.rts();
    }
    cpu.block(0x1507, 6)?.rts()
}

/// Takes X: an enemy on the ground. Returns carry set if a jump would reach a ledge.
/// `$1508-$151E`
///
/// Takes X. Returns C. Called by [`patrol`] and [`hopper`].
pub fn is_ledge_above(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1508)?;
    cpu.block(0x1508, 9)?;
    cpu.lda(actors::X.x()).sta(PROBE_X);
    cpu.lda(32);
    loop {
        cpu.block(0x150E, 9)?;
        cpu.sta(DISTANCE);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x1513, (5, 4))?;
        if cpu.asl(A).has_carry()
            || cpu.block(0x1516, (9, 10))?.lda(DISTANCE).sbc(7).cmp(16).is_lt()
        {
            break;
        }
    }
    cpu.block(0x151E, 6)?.rts()
}

/// Takes X: an enemy on the ground. Returns carry set if the ground ends. `$151F-$152D`
///
/// Takes X. Returns C. Called by [`patrol`].
pub fn is_gap_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x151F)?;
    cpu.block(0x151F, 8)?;
    cpu.lda(6);
    cpu.jsr(ahead_by)?;
    cpu.block(0x1524, 10)?;
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x1529, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Takes X: an enemy. Returns carry set if it is on the ground and its last shot is gone.
/// `$152E-$1539`
///
/// Takes X. Returns C. Called by [`dropper`] and [`ready_shot`].
pub fn is_free_to_shoot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x152E)?;
    cpu.block(0x152E, (11 + JMP, 12))?;
    if cpu.lda(shots::KIND.x()).ora(actors::RISE.x()).is_zero() {
        return cpu.goto(is_standing);
    }
    cpu.block(0x1538, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Perhaps prepares a shot at a target straight ahead. Takes X: an enemy. Returns carry set if
/// it did. `$153A-$155E`
///
/// Takes X. Returns C. Called by [`armed_walker`].
pub fn ready_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x153A)?;
    cpu.block(0x153A, 6)?.jsr(find_target)?;
    cpu.block(0x153D, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_eq() {
        cpu.block(0x1544, 6)?.jsr(heading_toward)?;
        cpu.block(0x1547, (6, 7))?;
        if cpu.cmp(actors::HEADING.x()).is_eq() {
            cpu.block(0x154B, 6)?.jsr(is_free_to_shoot)?;
            cpu.block(0x154E, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1550, 6)?.jsr(random)?;
                cpu.block(0x1553, (4, 5))?;
                if cpu.cmp(64).is_lt() {
                    cpu.block(0x1557, 14)?;
                    cpu.lda(8).sta(actors::WINDUP.x());
                    cpu.sec();
                    return cpu.rts();
                }
            }
        }
    }
    cpu.block(0x155D, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Kind 2, Croak: crouches for a moment, then jumps up to a ledge or forward. `$155F-$15A2`
///
/// Takes X. Reached from [`call_kind`].
pub fn hopper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x155F)?;
    cpu.block(0x155F, 6)?.jsr(chase)?;
    cpu.block(0x1562, 21)?;
    cpu.lda(3).sta(SPEED);
    cpu.lda(actors::SHAPE.x()).ora(1);
    cpu.sta(actors::SHAPE.x());
    cpu.jsr(move_through_air)?;
    cpu.block(0x156F, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x15A2, 6)?.rts();
    }
    cpu.block(0x1571, (21, 20))?;
    cpu.dec(actors::SHAPE.x());
    cpu.inc(actors::WINDUP.x());
    if cpu.lda(actors::WINDUP.x()).cmp(5).is_lt() {
        return cpu.block(0x15A2, 6)?.rts();
    }
    cpu.block(0x157B, (12, 13))?;
    cpu.lda(0).sta(actors::WINDUP.x());
    if cpu.lda(actors::CLIMBING.x()).is_nonzero() {
        cpu.block(0x1583, 6)?.jsr(is_ledge_above)?;
        cpu.block(0x1586, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x1588, 12)?;
            cpu.lda(15).sta(actors::RISE.x());
            return cpu.rts();
        }
    }
    cpu.block(0x158D, 6)?.jsr(random)?;
    cpu.block(0x1590, (4, 5))?;
    if cpu.cmp(64).is_lt() {
        cpu.block(0x1594, 6)?.jsr(find_target)?;
        cpu.block(0x1597, 6)?.jsr(heading_toward)?;
        cpu.block(0x159A, 4)?;
        cpu.sta(actors::HEADING.x());
    }
    cpu.block(0x159C, 18)?;
    cpu.lda(9).sta(actors::RISE.x());
    cpu.inc(actors::LEAPING.x());
    cpu.rts()
}

/// Kind 3, Moth: flies on a shallow diagonal. `$15A3-$15A7`
///
/// Takes X. Reached from [`call_kind`].
pub fn flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15A3)?;
    cpu.block(0x15A3, 5)?;
    cpu.lda(1);
    cpu.jmp(fly)
}

/// Kind 4, Buzz: flies on a steep diagonal. `$15A8-$15AC`
///
/// Takes X. Reached from [`call_kind`].
pub fn fast_flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15A8)?;
    cpu.block(0x15A8, 5)?;
    cpu.lda(2);
    cpu.jmp(fly)
}

/// Moves diagonally and bounces. Takes X: an enemy, A: pixels up or down. `$15AD-$15DF`
///
/// Takes A and X. Reached from [`flyer`] and [`fast_flyer`].
pub fn fly(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15AD)?;
    cpu.block(0x15AD, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(is_flight_blocked_ahead)?;
    cpu.block(0x15B2, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15B4, 6)?.jsr(turn_round)?;
    }
    cpu.block(0x15B7, 8)?;
    cpu.lda(2);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15BC, (4, 5))?;
    if cpu.cmp(23).is_ge() && cpu.block(0x15C0, (4, 5))?.cmp(0xE9).is_lt() {
        cpu.block(0x15C4, 4)?;
        cpu.sta(actors::X.x());
    }
    cpu.block(0x15C6, 6)?.jsr(is_flight_blocked_vertically)?;
    cpu.block(0x15C9, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15CB, 10)?;
        cpu.lda(actors::SOARING.x()).eor(1);
        cpu.sta(actors::SOARING.x());
    }
    cpu.block(0x15D1, (9 + JMP, 10))?;
    cpu.lda(SPEED);
    if cpu.ldy(actors::SOARING.x()).is_nonzero() {
        return cpu.goto(rise_by);
    }
    cpu.block(0x15DA, 16)?;
    cpu.clc().adc(actors::Y.x()).sta(actors::Y.x());
    cpu.rts()
}

/// Takes X: a flyer. Returns the zero flag clear if something is in front of it. `$15E0-$15FA`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15E0)?;
    cpu.block(0x15E0, 8)?;
    cpu.lda(9);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15E5, 11)?;
    cpu.sta(PROBE_X);
    cpu.lda(1);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15EC, (3, 2))?;
    if cpu.is_nonzero() {
        return cpu.block(0x15FA, 6)?.rts();
    }
    cpu.block(0x15EE, 8)?;
    cpu.lda(8);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15F3, (2, 3))?;
    if cpu.is_zero() {
        cpu.block(0x15F5, 5)?;
        cpu.lda(15);
        return cpu.jmp(cell_at_height);
    }
    cpu.block(0x15FA, 6)?.rts()
}

/// Takes X: a flyer, speed. Returns the zero flag clear if it cannot go on rising or sinking.
/// The gaps in the floor and the ceiling count as closed. `$15FB-$162F`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_vertically(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15FB)?;
    'to_162d: {
        cpu.block(0x15FB, (10, 11))?;
        cpu.lda(actors::Y.x());
        if cpu.ldy(actors::SOARING.x()).is_zero() {
            cpu.block(0x1601, (10, 9))?;
            if cpu.clc().adc(SPEED).cmp(0xC1).is_ge() {
                break 'to_162d;
            }
            cpu.block(0x1608, 2 + JMP)?;
            cpu.sbc(0);
        } else {
            cpu.block(0x160D, (10, 9))?;
            if cpu.sec().sbc(SPEED).cmp(24).is_lt() {
                break 'to_162d;
            }
            cpu.block(0x1614, 2)?;
            cpu.sbc(15);
        }
        cpu.block(0x1616, 19)?;
        cpu.sta(PROBE_Y);
        cpu.tay();
        cpu.lda(actors::X.x()).sec().sbc(6);
        cpu.jsr(cell_at)?;
        cpu.block(0x1621, (2, 3))?;
        if cpu.is_zero() {
            cpu.block(0x1623, 14)?;
            cpu.ldy(PROBE_Y);
            cpu.lda(actors::X.x()).clc().adc(6);
            return cpu.jmp(cell_at);
        }
        return cpu.block(0x162F, 6)?.rts();
    }
    cpu.block(0x162D, 8)?;
    cpu.lda(2);
    cpu.rts()
}
