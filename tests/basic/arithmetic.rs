//! The four operations against the formulas of docs/basic.md, which a C64 follows to the last bit.

use crate::terminal::{call, caller};

const OPERAND: u16 = 0xC100;
const OVERFLOW: u8 = 15;
const DIVISION_BY_ZERO: u8 = 20;

/// A mantissa has 40 bits, of which the lowest 8 are the guard byte.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
struct Float {
    is_negative: bool,
    exponent: i32,
    mantissa: u128,
}

type Outcome = Result<Float, u8>;

fn fit(is_negative: bool, exponent: i32, mantissa: u128) -> Outcome {
    let excess = 88 - mantissa.leading_zeros() as i32;
    match exponent + excess {
        _ if mantissa < 0x100 => Ok(Float::default()),
        ..=0 => Ok(Float::default()),
        256.. => Err(OVERFLOW),
        exponent => Ok(Float {
            is_negative,
            exponent,
            mantissa: mantissa << 40 >> (40 + excess),
        }),
    }
}

fn add(left: Float, right: Float) -> Outcome {
    let exponent = left.exponent.max(right.exponent);
    let aligned = |side: Float| {
        let size = (side.mantissa >> (exponent - side.exponent).min(40)) as i128;
        if side.is_negative { -size } else { size }
    };
    let sum = aligned(left) + aligned(right);
    let are_alike = (left.is_negative, left.exponent) == (right.is_negative, right.exponent);
    fit(
        sum < 0,
        exponent,
        sum.unsigned_abs() + u128::from(are_alike),
    )
}

fn subtract(left: Float, mut right: Float) -> Outcome {
    right.is_negative ^= true;
    add(left, right)
}

fn multiply(left: Float, right: Float) -> Outcome {
    let exponent = left.exponent + right.exponent - 128;
    if exponent > 255 {
        return Err(OVERFLOW);
    }
    let (mut product, mut last) = (0, 1);
    for byte in &right.mantissa.to_le_bytes()[..5] {
        let shift = if [*byte, last] == [0, 0] { 9 } else { 8 };
        product = (product + left.mantissa * u128::from(*byte)) >> shift;
        last = *byte;
    }
    fit(left.is_negative != right.is_negative, exponent, product)
}

fn divide(left: Float, right: Float) -> Outcome {
    let right = fit(
        right.is_negative,
        right.exponent,
        (right.mantissa + 0x80) & !0xFF,
    )?;
    let exponent = left.exponent - right.exponent + 129;
    if exponent > 255 {
        return Err(OVERFLOW);
    }
    let is_negative = left.is_negative != right.is_negative && exponent > 1;
    fit(
        is_negative,
        exponent,
        ((left.mantissa << 33) / right.mantissa) << 6,
    )
}

fn random(rng: &mut fastrand::Rng) -> Float {
    let mut byte = |_| [rng.u8(..), rng.u8(..), 0, 0xFF][rng.usize(..4)];
    let bytes = (0..5).fold(0, |bytes, place| bytes << 8 | u128::from(byte(place)));
    Float {
        is_negative: rng.bool(),
        exponent: [rng.i32(1..=255), rng.i32(126..=131)][rng.usize(..2)],
        mantissa: bytes | 1 << 39,
    }
}

fn on_the_machine(
    machine: &mut ferric64_runtime::Machine,
    entry: u16,
    sides: [Float; 2],
) -> Outcome {
    let [mut left, right] = sides.map(|side| {
        let mantissa = ((side.mantissa >> 8) as u32).to_be_bytes();
        [
            &[side.exponent as u8][..],
            &mantissa,
            &[u8::from(side.is_negative) << 7],
        ]
        .concat()
    });
    left[1] ^= !left[5] & 0x80;
    machine.poke(OPERAND, &left);
    machine.poke(0x61, &right);
    machine.poke(0x70, &[sides[1].mantissa as u8]);
    call(machine, entry, OPERAND)?;
    let ram = machine.ram();
    let bytes = [0x62, 0x63, 0x64, 0x65, 0x70].map(|at| u128::from(ram[at]));
    let result = Float {
        is_negative: ram[0x66] >= 0x80,
        exponent: ram[0x61].into(),
        mantissa: bytes.iter().fold(0, |mantissa, byte| mantissa << 8 | byte),
    };
    Ok(if ram[0x61] == 0 {
        Float::default()
    } else {
        result
    })
}

#[test]
fn each_operation_follows_its_formula() {
    let (mut rng, mut machine) = (fastrand::Rng::with_seed(64), caller());
    for (entry, formula) in [
        (0xB867, add as fn(_, _) -> _),
        (0xB850, subtract),
        (0xBA28, multiply),
        (0xBB0F, divide),
    ] {
        for _ in 0..500 {
            let [mut left, right] = [(); 2].map(|()| random(&mut rng));
            left.mantissa &= !0xFF;
            let found = on_the_machine(&mut machine, entry, [left, right]);
            assert_eq!(
                found,
                formula(left, right),
                "{entry:04X} {left:X?} {right:X?}"
            );
        }
    }
    let sides = [random(&mut rng), Float::default()];
    assert_eq!(
        on_the_machine(&mut machine, 0xBB0F, sides),
        Err(DIVISION_BY_ZERO)
    );
}
