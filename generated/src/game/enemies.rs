//! How the eight kinds move. Each kind's routine runs enemy X, and clobbers A and Y.

use super::prelude::*;

/// Kind 0, Grime: walks, drops off ledges, and climbs after its target. `$141B-$141F`
///
/// Takes X. Reached from [`call_kind`] and [`armed_walker`].
pub fn walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x141B)?;
    cpu.block(0x141B, 5)?;
    cpu.lda(WALK_SPEED);
    cpu.jmp(patrol)
}

/// Kinds 1, 5 and 6, Spritz, Socko and Nipper: a walker that stands and flashes before it
/// shoots. `$1420-$143C`
///
/// Takes X. Reached from [`call_kind`].
pub fn armed_walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1420)?;
    cpu.block(0x1420, (6, 7))?;
    if cpu.lda(actors::WINDUP.x()).is_zero() {
        cpu.block(0x1424, 6)?.jsr(ready_shot)?;
        cpu.block(0x1427, (2 + JMP, 3))?;
        if cpu.has_no_carry() {
            return cpu.goto(walker);
        }
    } else if cpu.block(0x142C, (8, 9))?.dec(actors::WINDUP.x())?.is_zero() {
        cpu.block(0x1430, 12)?;
        cpu.ldy(actors::KIND.x()).lda(KIND_SHOTS.y());
        return cpu.jmp(fire_shot);
    }
    cpu.block(0x1438, 12)?;
    cpu.lda(WHITE).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Kind 7, Drip: a fast walker that lets bolts fall. `$143D-$145F`
///
/// Takes X. Reached from [`call_kind`].
pub fn dropper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x143D)?;
    cpu.block(0x143D, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x1441, 6 + JMP)?;
        cpu.dec(actors::RELOAD.x());
    } else {
        cpu.block(0x1446, 6)?.jsr(is_free_to_shoot)?;
        cpu.block(0x1449, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x144B, 6)?.jsr(random)?;
            cpu.block(0x144E, (4, 5))?;
            if cpu.cmp(BOLT_CHANCE).is_lt() {
                cpu.block(0x1452, 14)?;
                cpu.lda(DROPPER_RELOAD_CALLS).sta(actors::RELOAD.x());
                cpu.lda(ShotKind::Bolt.byte());
                cpu.jsr(fire_shot)?;
            }
        }
    }
    cpu.block(0x145B, 5)?;
    cpu.lda(DROPPER_SPEED);
    cpu.jmp(patrol)
}

/// Walks, drops and climbs: enemy X, at A pixels a call. `$1460-$147E`
///
/// Takes A and X. Reached from [`walker`] and [`dropper`].
pub fn patrol(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1460)?;
    cpu.block(0x1460, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(chase)?;
    cpu.block(0x1465, 6)?.jsr(move_through_air)?;
    cpu.block(0x1468, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x147E, 6)?.rts();
    }
    cpu.block(0x146A, (7, 6))?;
    if cpu.lda(actors::CLIMBING.x()).is_zero() {
        return cpu.goto(advance);
    }
    cpu.block(0x146E, 6)?.jsr(is_ledge_above)?;
    cpu.block(0x1471, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1473, 6)?.jsr(is_gap_ahead)?;
        cpu.block(0x1476, (3, 2))?;
        if cpu.has_no_carry() {
            return cpu.goto(advance);
        }
        cpu.block(0x1478, 6)?;
        cpu.inc(actors::LEAPING.x());
    }
    cpu.block(0x147A, 12)?;
    cpu.lda(ASCENT_STEPS).sta(actors::RISE.x());
    cpu.rts()
}

/// Steps enemy X forward by `SPEED`, or turns it round at a wall. `$147F-$1489`
///
/// Takes X. Called by [`patrol`] and [`move_through_air`].
pub fn advance(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x147F)?;
    cpu.block(0x147F, 9)?;
    cpu.lda(SPEED);
    cpu.jsr(step_forward)?;
    cpu.block(0x1484, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(turn_round);
    }
    cpu.block(0x1489, 6)?.rts()
}

/// Carries on enemy X's jump or drop, leaping at `SPEED`. Clears the carry if it was on the
/// ground instead. `$148A-$14B3`
///
/// Takes X. Returns C. Called by [`tumbling_enemy`], [`patrol`] and [`hopper`].
pub fn move_through_air(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x148A)?;
    'to_14b2: {
        cpu.block(0x148A, (6, 7))?;
        if cpu.ldy(actors::RISE.x()).is_nonzero() {
            cpu.block(0x148E, 17)?;
            cpu.dec(actors::RISE.x());
            cpu.lda(ENEMY_ASCENT_MINUS_1.y());
            cpu.jsr(rise_by)?;
            cpu.block(0x1496, JMP)?;
        } else {
            cpu.block(0x1499, 6)?.jsr(is_standing)?;
            cpu.block(0x149C, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x149E, 14)?;
                cpu.lda(0).sta(actors::LEAPING.x());
                cpu.clc();
                return cpu.rts();
            }
            cpu.block(0x14A4, 8)?;
            cpu.lda(DROP_SPEED);
            cpu.jsr(fall_by)?;
            cpu.block(0x14A9, (3, 2))?;
            if cpu.has_carry() {
                break 'to_14b2;
            }
        }
        cpu.block(0x14AB, (6, 7))?;
        if cpu.lda(actors::LEAPING.x()).is_nonzero() {
            cpu.block(0x14AF, 6)?.jsr(advance)?;
        }
    }
    cpu.block(0x14B2, 8)?;
    cpu.sec();
    cpu.rts()
}

/// Decides whether enemy X wants to climb: never unless it is lower than its target, and then
/// by turns. `$14B4-$14D0`
///
/// Takes X. Called by [`patrol`] and [`hopper`].
pub fn chase(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14B4)?;
    cpu.block(0x14B4, 6)?.jsr(find_target)?;
    cpu.block(0x14B7, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_ge() {
        cpu.block(0x14BE, 12)?;
        cpu.lda(0).sta(actors::CLIMBING.x());
        return cpu.rts();
    }
    cpu.block(0x14C3, (8, 9))?;
    if cpu.dec(actors::CHASE_TIMER.x())?.is_zero() {
        cpu.block(0x14C7, 13)?;
        cpu.lda(actors::CLIMBING.x()).eor(1);
        cpu.sta(actors::CLIMBING.x());
        return cpu.jmp(reload_chase_timer);
    }
    cpu.block(0x14D0, 6)?.rts()
}

/// Draws the calls until enemy X next changes its mind: its kind's period, and 0 to 31 more.
/// `$14D1-$14DE`
///
/// Takes X. Called by [`spawn_enemy`] and [`chase`].
pub fn reload_chase_timer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14D1)?;
    cpu.block(0x14D1, 6)?.jsr(random)?;
    cpu.block(0x14D4, 23)?;
    cpu.and(CHASE_SPREAD);
    cpu.ldy(actors::KIND.x()).clc();
    cpu.adc(KIND_CHASE_PERIODS.y());
    cpu.sta(actors::CHASE_TIMER.x());
    cpu.rts()
}

/// Puts enemy X's target in Y. It changes if that player has left the game. `$14DF-$14EC`
///
/// Takes X. Returns Y. Called by [`chase`], [`ready_shot`] and [`hopper`].
pub fn find_target(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14DF)?;
    cpu.block(0x14DF, (11, 12))?;
    cpu.ldy(actors::TARGET.x());
    if cpu.lda(actors::STATE.abs().y()).is_zero() {
        cpu.block(0x14E6, 16)?;
        cpu.tya().eor(1).sta(actors::TARGET.x());
        cpu.tay();
        return cpu.rts();
    }
    cpu.block(0x14EC, 6)?.rts()
}

/// Puts in A the heading that leads enemy X to player Y. `$14ED-$14F8`
///
/// Takes X and Y. Returns A. Called by [`ready_shot`] and [`hopper`].
pub fn heading_toward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14ED)?;
    cpu.block(0x14ED, (13, 14))?;
    cpu.lda(actors::X.abs().y()).cmp(actors::X.x());
    cpu.lda(Heading::Right.byte());
    if cpu.is_lt() {
        cpu.block(0x14F6, 8)?;
        cpu.lda(Heading::Left.byte());
        return cpu.rts();
    }
    cpu.block(0x14F8, 6)?.rts()
}

/// Sets the carry if a jump would take enemy X from the ground to a ledge. `$14F9-$150F`
///
/// Takes X. Returns C. Called by [`patrol`] and [`hopper`].
pub fn is_ledge_above(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14F9)?;
    cpu.block(0x14F9, 9)?;
    cpu.lda(actors::X.x()).sta(PROBE_X);
    cpu.lda(LEDGE_REACH);
    loop {
        cpu.block(0x14FF, 9)?;
        cpu.sta(DISTANCE);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x1504, (5, 4))?;
        if cpu.asl(A).has_carry()
            || cpu.block(0x1507, (9, 11))?.lda(DISTANCE).sbc(7).cmp(16).is_lt()
        {
            break;
        }
    }
    cpu.block(0x150F, 6)?.rts()
}

/// Sets the carry if the ground ends in front of enemy X. `$1510-$151E`
///
/// Takes X. Returns C. Called by [`patrol`].
pub fn is_gap_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1510)?;
    cpu.block(0x1510, 8)?;
    cpu.lda(GAP_LOOKAHEAD);
    cpu.jsr(ahead_by)?;
    cpu.block(0x1515, 10)?;
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x151A, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Sets the carry if enemy X is on the ground and its last shot is gone. `$151F-$152A`
///
/// Takes X. Returns C. Called by [`dropper`] and [`ready_shot`].
pub fn is_free_to_shoot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x151F)?;
    cpu.block(0x151F, (11 + JMP, 12))?;
    if cpu.lda(shots::KIND.x()).ora(actors::RISE.x()).is_zero() {
        return cpu.goto(is_standing);
    }
    cpu.block(0x1529, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Perhaps prepares enemy X's shot at a target straight ahead, and then sets the carry.
/// `$152B-$154F`
///
/// Takes X. Returns C. Called by [`armed_walker`].
pub fn ready_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x152B)?;
    cpu.block(0x152B, 6)?.jsr(find_target)?;
    cpu.block(0x152E, (11, 12))?;
    if cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x()).is_eq() {
        cpu.block(0x1535, 6)?.jsr(heading_toward)?;
        cpu.block(0x1538, (6, 7))?;
        if cpu.cmp(actors::HEADING.x()).is_eq() {
            cpu.block(0x153C, 6)?.jsr(is_free_to_shoot)?;
            cpu.block(0x153F, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1541, 6)?.jsr(random)?;
                cpu.block(0x1544, (4, 5))?;
                if cpu.cmp(SHOT_CHANCE).is_lt() {
                    cpu.block(0x1548, 14)?;
                    cpu.lda(WINDUP_CALLS).sta(actors::WINDUP.x());
                    cpu.sec();
                    return cpu.rts();
                }
            }
        }
    }
    cpu.block(0x154E, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Kind 2, Croak: crouches for a moment, then jumps up to a ledge or forward. `$1550-$1593`
///
/// Takes X. Reached from [`call_kind`].
pub fn hopper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1550)?;
    cpu.block(0x1550, 6)?.jsr(chase)?;
    cpu.block(0x1553, 21)?;
    cpu.lda(HOP_SPEED).sta(SPEED);
    cpu.lda(actors::SHAPE.x()).ora(1);
    cpu.sta(actors::SHAPE.x());
    cpu.jsr(move_through_air)?;
    cpu.block(0x1560, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x1593, 6)?.rts();
    }
    cpu.block(0x1562, (21, 20))?;
    cpu.dec(actors::SHAPE.x());
    cpu.inc(actors::WINDUP.x());
    if cpu.lda(actors::WINDUP.x()).cmp(HOP_REST_CALLS).is_lt() {
        return cpu.block(0x1593, 6)?.rts();
    }
    cpu.block(0x156C, (12, 13))?;
    cpu.lda(0).sta(actors::WINDUP.x());
    if cpu.lda(actors::CLIMBING.x()).is_nonzero() {
        cpu.block(0x1574, 6)?.jsr(is_ledge_above)?;
        cpu.block(0x1577, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x1579, 12)?;
            cpu.lda(ASCENT_STEPS).sta(actors::RISE.x());
            return cpu.rts();
        }
    }
    cpu.block(0x157E, 6)?.jsr(random)?;
    cpu.block(0x1581, (4, 5))?;
    if cpu.cmp(AIM_CHANCE).is_lt() {
        cpu.block(0x1585, 6)?.jsr(find_target)?;
        cpu.block(0x1588, 6)?.jsr(heading_toward)?;
        cpu.block(0x158B, 4)?;
        cpu.sta(actors::HEADING.x());
    }
    cpu.block(0x158D, 18)?;
    cpu.lda(HOP_STEPS).sta(actors::RISE.x());
    cpu.inc(actors::LEAPING.x());
    cpu.rts()
}

/// Kind 3, Moth: flies on a shallow diagonal. `$1594-$1598`
///
/// Takes X. Reached from [`call_kind`].
pub fn flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1594)?;
    cpu.block(0x1594, 5)?;
    cpu.lda(SHALLOW_SLOPE);
    cpu.jmp(fly)
}

/// Kind 4, Buzz: flies on a steep diagonal. `$1599-$159D`
///
/// Takes X. Reached from [`call_kind`].
pub fn fast_flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1599)?;
    cpu.block(0x1599, 5)?;
    cpu.lda(STEEP_SLOPE);
    cpu.jmp(fly)
}

/// Moves flyer X sideways, and A pixels up or down. It bounces off whatever it meets.
/// `$159E-$15D0`
///
/// Takes A and X. Reached from [`flyer`] and [`fast_flyer`].
pub fn fly(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x159E)?;
    cpu.block(0x159E, 9)?;
    cpu.sta(SPEED);
    cpu.jsr(is_flight_blocked_ahead)?;
    cpu.block(0x15A3, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15A5, 6)?.jsr(turn_round)?;
    }
    cpu.block(0x15A8, 8)?;
    cpu.lda(FLY_SPEED);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15AD, (4, 5))?;
    if cpu.cmp(23).is_ge() && cpu.block(0x15B1, (4, 5))?.cmp(0xE9).is_lt() {
        cpu.block(0x15B5, 4)?;
        cpu.sta(actors::X.x());
    }
    cpu.block(0x15B7, 6)?.jsr(is_flight_blocked_vertically)?;
    cpu.block(0x15BA, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15BC, 10)?;
        cpu.lda(actors::SOARING.x()).eor(1);
        cpu.sta(actors::SOARING.x());
    }
    cpu.block(0x15C2, (9 + JMP, 10))?;
    cpu.lda(SPEED);
    if cpu.ldy(actors::SOARING.x()).is_nonzero() {
        return cpu.goto(rise_by);
    }
    cpu.block(0x15CB, 16)?;
    cpu.clc().adc(actors::Y.x()).sta(actors::Y.x());
    cpu.rts()
}

/// Clears the zero flag if something is in front of flyer X. `$15D1-$15EB`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15D1)?;
    cpu.block(0x15D1, 8)?;
    cpu.lda(FLYER_LOOKAHEAD);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15D6, 11)?;
    cpu.sta(PROBE_X);
    cpu.lda(1);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15DD, (3, 2))?;
    if cpu.is_nonzero() {
        return cpu.block(0x15EB, 6)?.rts();
    }
    cpu.block(0x15DF, 8)?;
    cpu.lda(8);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15E4, (2, 3))?;
    if cpu.is_zero() {
        cpu.block(0x15E6, 5)?;
        cpu.lda(FLYER_HEIGHT);
        return cpu.jmp(cell_at_height);
    }
    cpu.block(0x15EB, 6)?.rts()
}

/// Clears the zero flag if flyer X cannot go on rising or sinking by `SPEED`. The gaps in the
/// floor and the ceiling count as closed. `$15EC-$1620`
///
/// Takes X. Returns Z. Called by [`fly`].
pub fn is_flight_blocked_vertically(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15EC)?;
    'to_161e: {
        cpu.block(0x15EC, (10, 11))?;
        cpu.lda(actors::Y.x());
        if cpu.ldy(actors::SOARING.x()).is_zero() {
            cpu.block(0x15F2, (11, 9))?;
            if cpu.clc().adc(SPEED).cmp(BELOW_FLOOR_Y).is_ge() {
                break 'to_161e;
            }
            cpu.block(0x15F9, 2 + JMP)?;
            cpu.sbc(0);
        } else {
            cpu.block(0x15FE, (10, 9))?;
            if cpu.sec().sbc(SPEED).cmp(TOP_Y).is_lt() {
                break 'to_161e;
            }
            cpu.block(0x1605, 2)?;
            cpu.sbc(FLYER_HEIGHT);
        }
        cpu.block(0x1607, 19)?;
        cpu.sta(PROBE_Y);
        cpu.tay();
        cpu.lda(actors::X.x()).sec().sbc(6);
        cpu.jsr(cell_at)?;
        cpu.block(0x1612, (2, 3))?;
        if cpu.is_zero() {
            cpu.block(0x1614, 14)?;
            cpu.ldy(PROBE_Y);
            cpu.lda(actors::X.x()).clc().adc(6);
            return cpu.jmp(cell_at);
        }
        return cpu.block(0x1620, 6)?.rts();
    }
    cpu.block(0x161E, 8)?;
    cpu.lda(CELL_WALL);
    cpu.rts()
}
