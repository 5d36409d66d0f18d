//! What each instruction does, stated once. Lifting, the registers that an instruction touches
//! and the flags that it fixes all come from here, and a test holds it against the CPU.

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};

use super::values::STATUS_BITS;
use super::{CpuOp, Op, Place, Slot, Ty, Value, Values};

/// Writing back what it held acknowledges an interrupt, so both writes of an INC count here.
const VIC_IRQ_STATUS: u16 = 0xD019;
/// What ANE and LXA find on the CPU's internal bus.
const ANE_CONSTANT: u16 = 0xEF;
const LXA_CONSTANT: u16 = 0xEE;
const STATUS_FLAGS: [Option<Slot>; 6] = [
    Some(Slot::Carry),
    Some(Slot::Zero),
    None,
    Some(Slot::Decimal),
    Some(Slot::Overflow),
    Some(Slot::Negative),
];

/// What an instruction is carried out on.
pub trait Machine {
    fn values(&mut self) -> &mut Values;
    fn get(&mut self, slot: Slot) -> Value;
    fn set(&mut self, slot: Slot, value: Value);
    fn load(&mut self, place: Place) -> Value;
    fn store(&mut self, place: Place, value: Value);
    /// Returns the result of an operation that has one.
    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value>;
    /// The instruction's operand: a byte or a word, by its size.
    fn operand(&mut self, instruction: Instruction) -> Value;
}

/// Carries out all of an instruction but its change to the flow of control.
pub fn execute(machine: &mut impl Machine, instruction: Instruction) {
    Execution {
        machine,
        instruction,
    }
    .run();
}

/// Where a jump, a call or a taken branch leads.
pub fn destination(machine: &mut impl Machine, instruction: Instruction) -> Value {
    let mut this = Execution {
        machine,
        instruction,
    };
    let operand = this.machine.operand(instruction);
    match instruction.mode() {
        Mode::Indirect => this.vector(operand),
        Mode::Relative => {
            // Flipping the sign bit makes the offset unsigned, from 128 bytes back.
            let flipped = this.by(Op::Xor, operand, 0x80);
            let offset = this.op(Op::Widen(Ty::Word), [flipped]);
            this.by(Op::Add, offset, instruction.next().wrapping_sub(0x80))
        }
        _ => operand,
    }
}

/// The flag that a branch tests, and the value with which it is taken.
pub fn branch_test(instruction: Instruction) -> Option<(Slot, bool)> {
    use Mnemonic::*;
    let mnemonic = instruction.mnemonic();
    let flag = match mnemonic {
        Bcc | Bcs => Slot::Carry,
        Bne | Beq => Slot::Zero,
        Bpl | Bmi => Slot::Negative,
        Bvc | Bvs => Slot::Overflow,
        _ => return None,
    };
    Some((flag, matches!(mnemonic, Bcs | Beq | Bmi | Bvs)))
}

struct Execution<'a, M> {
    machine: &'a mut M,
    instruction: Instruction,
}

impl<M: Machine> Execution<'_, M> {
    fn run(&mut self) {
        use Mnemonic::*;
        use Slot::{A, X, Y};
        match self.instruction.mnemonic() {
            Lda => self.read_into(&[A]),
            Ldx => self.read_into(&[X]),
            Ldy => self.read_into(&[Y]),
            Lax => self.read_into(&[A, X]),
            Sta => self.write(&[A]),
            Stx => self.write(&[X]),
            Sty => self.write(&[Y]),
            Sax => self.write(&[A, X]),
            Sha => self.write_masked(&[A, X]),
            Shx => self.write_masked(&[X]),
            Shy => self.write_masked(&[Y]),
            Tax => self.transfer(A, X),
            Tay => self.transfer(A, Y),
            Txa => self.transfer(X, A),
            Tya => self.transfer(Y, A),
            Inx => self.count(X, Op::Add),
            Iny => self.count(Y, Op::Add),
            Dex => self.count(X, Op::Sub),
            Dey => self.count(Y, Op::Sub),
            Clc => self.set_flag(Slot::Carry, false),
            Sec => self.set_flag(Slot::Carry, true),
            Cld => self.set_flag(Slot::Decimal, false),
            Sed => self.set_flag(Slot::Decimal, true),
            Clv => self.set_flag(Slot::Overflow, false),
            Cli => self.set_mask(false),
            Sei => self.set_mask(true),
            Asl | Lsr | Rol | Ror | Inc | Dec => _ = self.modify(self.instruction.mnemonic()),
            And | Ora | Eor | Adc | Sbc | Cmp | Cpx | Cpy | Bit => {
                let value = self.read();
                self.combine(self.instruction.mnemonic(), value);
            }
            Slo => self.modify_and_combine(Asl, Ora),
            Rla => self.modify_and_combine(Rol, And),
            Sre => self.modify_and_combine(Lsr, Eor),
            Rra => self.modify_and_combine(Ror, Adc),
            Dcp => self.modify_and_combine(Dec, Cmp),
            Isc => self.modify_and_combine(Inc, Sbc),
            Anc | Alr | Arr | Ane | Lxa | Sbx | Las => self.mask_and_more(),
            Pha | Php | Pla | Plp | Tsx | Txs | Tas | Brk => self.use_stack(),
            Ign => _ = self.read(),
            Nop | Jam | Jmp | Jsr | Rts | Rti => {}
            Bcc | Bcs | Bne | Beq | Bpl | Bmi | Bvc | Bvs => {}
        }
    }

    fn op<const N: usize>(&mut self, op: Op, operands: [Value; N]) -> Value {
        self.machine.values().op(op, &operands)
    }

    fn by(&mut self, op: Op, value: Value, number: u16) -> Value {
        self.machine.values().by(op, value, number)
    }

    fn set_flag(&mut self, flag: Slot, holds: bool) {
        let value = self.machine.values().flag(holds);
        self.machine.set(flag, value);
    }

    fn set_mask(&mut self, masked: bool) {
        let masked = self.machine.values().flag(masked);
        self.machine.cpu(CpuOp::SetMask, Some(masked));
    }

    fn set_bit(&mut self, flag: Slot, value: Value, bit: u8) {
        let bit = self.op(Op::Bit(bit), [value]);
        self.machine.set(flag, bit);
    }

    fn take(&mut self, op: CpuOp) -> Value {
        self.machine.cpu(op, None).expect("it has a result")
    }

    /// Puts a value in some registers, and sets N and Z by it.
    fn result(&mut self, registers: &[Slot], value: Value) {
        for &register in registers {
            self.machine.set(register, value);
        }
        let is_zero = self.by(Op::Eq, value, 0);
        self.machine.set(Slot::Zero, is_zero);
        self.set_bit(Slot::Negative, value, 7);
    }

    fn transfer(&mut self, from: Slot, to: Slot) {
        let value = self.machine.get(from);
        self.result(&[to], value);
    }

    fn count(&mut self, register: Slot, op: Op) {
        let old = self.machine.get(register);
        let new = self.by(op, old, 1);
        self.result(&[register], new);
    }

    /// A place in the zero page, where the second byte of a pointer wraps too.
    fn in_zero_page(&mut self, operand: Value, offset: u16, index: Option<Value>) -> Place {
        let base = self.by(Op::Add, operand, offset);
        let wraps = true;
        match (self.machine.values().literal(base), index) {
            (Some(base), None) => Place::Fixed(base),
            (Some(base), Some(index)) => Place::Indexed { base, index, wraps },
            (None, _) => Place::Indexed {
                base: 0,
                index: index.map_or(base, |index| self.op(Op::Add, [base, index])),
                wraps,
            },
        }
    }

    fn anywhere(&mut self, address: Value, index: Option<Value>) -> Place {
        let wraps = false;
        match (self.machine.values().literal(address), index) {
            (Some(address), None) => Place::Fixed(address),
            (Some(base), Some(index)) => Place::Indexed { base, index, wraps },
            (None, _) => Place::Pointed(address, index),
        }
    }

    fn word_at(&mut self, places: [Place; 2]) -> Value {
        let bytes = places.map(|place| self.machine.load(place));
        self.op(Op::Word, bytes)
    }

    /// The word at an address. Its high byte comes from the same page.
    fn vector(&mut self, address: Value) -> Value {
        let [low, high] = [Op::Low, Op::High].map(|half| self.op(half, [address]));
        let next = self.by(Op::Add, low, 1);
        let next = self.op(Op::Word, [next, high]);
        let places = [address, next].map(|address| self.anywhere(address, None));
        self.word_at(places)
    }

    /// The address before it is indexed, and the index.
    fn base_and_index(&mut self) -> (Value, Option<Value>) {
        let (mode, operand) = (
            self.instruction.mode(),
            self.machine.operand(self.instruction),
        );
        let index = match mode {
            Mode::ZpX | Mode::AbsX | Mode::AtX => Some(self.machine.get(Slot::X)),
            Mode::ZpY | Mode::AbsY | Mode::AtY => Some(self.machine.get(Slot::Y)),
            _ => None,
        };
        let (before, after) = match mode {
            Mode::AtX => (index, None),
            Mode::AtY => (None, index),
            _ => return (operand, index),
        };
        let places = [0, 1].map(|offset| self.in_zero_page(operand, offset, before));
        (self.word_at(places), after)
    }

    fn place(&mut self) -> Place {
        let (base, index) = self.base_and_index();
        match self.machine.values().ty(base) {
            Ty::Word => self.anywhere(base, index),
            _ => self.in_zero_page(base, 0, index),
        }
    }

    fn read(&mut self) -> Value {
        if self.instruction.mode() == Mode::Imm {
            return self.machine.operand(self.instruction);
        }
        let place = self.place();
        self.machine.load(place)
    }

    fn read_into(&mut self, registers: &[Slot]) {
        let value = self.read();
        self.result(registers, value);
    }

    /// The bits that all of these registers have.
    fn shared(&mut self, registers: &[Slot]) -> Value {
        let ends = [0, registers.len() - 1].map(|n| self.machine.get(registers[n]));
        self.op(Op::And, ends)
    }

    fn write(&mut self, registers: &[Slot]) {
        let (place, value) = (self.place(), self.shared(registers));
        self.machine.store(place, value);
    }

    /// The value meets the address's high byte on one internal bus, and each spoils the other.
    fn write_masked(&mut self, registers: &[Slot]) {
        let (base, index) = self.base_and_index();
        let index = index.expect("these instructions are indexed");
        let [low, page] = [Op::Low, Op::High].map(|half| self.op(half, [base]));
        let (value, next_page) = (self.shared(registers), self.by(Op::Add, page, 1));
        let value = self.op(Op::And, [value, next_page]);
        let no_carry = self.machine.values().flag(false);
        let crosses = self.op(Op::AdcCarry, [low, index, no_carry]);
        let bytes = [
            self.op(Op::Add, [low, index]),
            self.op(Op::Select, [crosses, value, page]),
        ];
        let address = self.op(Op::Word, bytes);
        let place = self.anywhere(address, None);
        self.machine.store(place, value);
    }

    fn modify(&mut self, how: Mnemonic) -> Value {
        let place = (self.instruction.mode() != Mode::Acc).then(|| self.place());
        let old = match place {
            Some(place) => self.machine.load(place),
            None => self.machine.get(Slot::A),
        };
        let new = self.changed(how, old);
        self.result(place.map_or(&[Slot::A], |_| &[]), new);
        if let Some(place) = place {
            if place == Place::Fixed(VIC_IRQ_STATUS) {
                self.machine.store(place, old);
            }
            self.machine.store(place, new);
        }
        new
    }

    fn changed(&mut self, how: Mnemonic, old: Value) -> Value {
        let (new, out) = match how {
            Mnemonic::Inc => return self.by(Op::Add, old, 1),
            Mnemonic::Dec => return self.by(Op::Sub, old, 1),
            Mnemonic::Asl => (self.op(Op::Shl(1), [old]), 7),
            Mnemonic::Lsr => (self.op(Op::Shr(1), [old]), 0),
            _ => {
                let (op, out) = if how == Mnemonic::Rol {
                    (Op::Rol, 7)
                } else {
                    (Op::Ror, 0)
                };
                let carry = self.machine.get(Slot::Carry);
                (self.op(op, [old, carry]), out)
            }
        };
        self.set_bit(Slot::Carry, old, out);
        new
    }

    fn modify_and_combine(&mut self, first: Mnemonic, second: Mnemonic) {
        let value = self.modify(first);
        self.combine(second, value);
    }

    fn combine(&mut self, how: Mnemonic, value: Value) {
        let register = self.machine.get(match how {
            Mnemonic::Cpx => Slot::X,
            Mnemonic::Cpy => Slot::Y,
            _ => Slot::A,
        });
        let op = match how {
            Mnemonic::And | Mnemonic::Bit => Op::And,
            Mnemonic::Ora => Op::Or,
            Mnemonic::Eor => Op::Xor,
            Mnemonic::Adc => return self.add(register, value),
            Mnemonic::Sbc => return self.subtract(register, value),
            _ => {
                self.compare(register, value);
                return;
            }
        };
        let result = self.op(op, [register, value]);
        if how == Mnemonic::Bit {
            self.result(&[], result);
            self.set_bit(Slot::Negative, value, 7);
            self.set_bit(Slot::Overflow, value, 6);
        } else {
            self.result(&[Slot::A], result);
        }
    }

    fn compare(&mut self, register: Value, value: Value) -> Value {
        let difference = self.op(Op::Sub, [register, value]);
        let no_borrow = self.machine.values().flag(true);
        let carry = self.op(Op::SbcCarry, [register, value, no_borrow]);
        let is_equal = self.op(Op::Eq, [register, value]);
        self.set_bit(Slot::Negative, difference, 7);
        self.machine.set(Slot::Zero, is_equal);
        self.machine.set(Slot::Carry, carry);
        difference
    }

    fn set_by_mode(&mut self, slot: Slot, decimal: Value, binary: Value) {
        let mode = self.machine.get(Slot::Decimal);
        let chosen = self.op(Op::Select, [mode, decimal, binary]);
        self.machine.set(slot, chosen);
    }

    fn add(&mut self, a: Value, b: Value) {
        let carry = self.machine.get(Slot::Carry);
        let binary = [Op::Adc, Op::AdcCarry, Op::Overflow].map(|op| self.op(op, [a, b, carry]));
        self.result(&[], binary[0]);
        // In decimal mode, N and V are taken before the high digit is corrected.
        let [low_a, low_b] = [a, b].map(|value| self.by(Op::And, value, 0x0F));
        let low = self.op(Op::BcdAdd, [low_a, low_b, carry]);
        let half_carry = self.op(Op::Bit(4), [low]);
        let [high_a, high_b] = [a, b].map(|value| self.by(Op::Or, value, 0x0F));
        let high_b = self.by(Op::And, high_b, 0xF0);
        let rough = [Op::Adc, Op::Overflow].map(|op| self.op(op, [high_a, high_b, half_carry]));
        let signs = [rough[0], binary[0]].map(|sum| self.op(Op::Bit(7), [sum]));
        let decimal = [Op::BcdAdd, Op::BcdCarry].map(|op| self.op(op, [a, b, carry]));
        self.set_by_mode(Slot::A, decimal[0], binary[0]);
        self.set_by_mode(Slot::Carry, decimal[1], binary[1]);
        self.set_by_mode(Slot::Overflow, rough[1], binary[2]);
        self.set_by_mode(Slot::Negative, signs[0], signs[1]);
    }

    /// The flags are the binary ones in both modes.
    fn subtract(&mut self, a: Value, b: Value) {
        let (carry, inverted) = (self.machine.get(Slot::Carry), self.op(Op::Not, [b]));
        let [binary, decimal, carry_out] =
            [Op::Sbc, Op::BcdSub, Op::SbcCarry].map(|op| self.op(op, [a, b, carry]));
        let overflow = self.op(Op::Overflow, [a, inverted, carry]);
        self.result(&[], binary);
        self.set_by_mode(Slot::A, decimal, binary);
        self.machine.set(Slot::Carry, carry_out);
        self.machine.set(Slot::Overflow, overflow);
    }

    /// The accidental instructions that start with an AND.
    fn mask_and_more(&mut self) {
        use Slot::{A, X};
        let (mnemonic, value) = (self.instruction.mnemonic(), self.read());
        let mask = match mnemonic {
            Mnemonic::Las => self.take(CpuOp::GetStackPointer),
            Mnemonic::Sbx => self.shared(&[A, X]),
            _ => self.machine.get(A),
        };
        let mask = match mnemonic {
            Mnemonic::Lxa => self.by(Op::Or, mask, LXA_CONSTANT),
            Mnemonic::Ane => {
                let parts = [self.by(Op::Or, mask, ANE_CONSTANT), self.machine.get(X)];
                self.op(Op::And, parts)
            }
            _ => mask,
        };
        let masked = self.op(Op::And, [mask, value]);
        match mnemonic {
            Mnemonic::Sbx => {
                let difference = self.compare(mask, value);
                self.machine.set(X, difference);
            }
            Mnemonic::Alr => {
                let shifted = self.changed(Mnemonic::Lsr, masked);
                self.result(&[A], shifted);
            }
            Mnemonic::Arr => self.rotate_through_adder(masked),
            Mnemonic::Anc => {
                self.result(&[A], masked);
                self.set_bit(Slot::Carry, masked, 7);
            }
            Mnemonic::Las => {
                self.result(&[A, X], masked);
                self.machine.cpu(CpuOp::SetStackPointer, Some(masked));
            }
            Mnemonic::Lxa => self.result(&[A, X], masked),
            _ => self.result(&[A], masked),
        }
    }

    /// The rest of ARR, whose flags and decimal correction come from the adder.
    fn rotate_through_adder(&mut self, masked: Value) {
        let rotated = self.changed(Mnemonic::Ror, masked);
        self.result(&[], rotated);
        let change = self.op(Op::Xor, [rotated, masked]);
        self.set_bit(Slot::Overflow, change, 6);
        let digits = [
            self.by(Op::And, masked, 0x0F),
            self.op(Op::Shr(4), [masked]),
        ];
        let [low_is_over, high_is_over] = digits.map(|digit| self.by(Op::Ge, digit, 5));
        let low = self.by(Op::Add, rotated, 6);
        let digits = [self.by(Op::And, rotated, 0xF0), self.by(Op::And, low, 0x0F)];
        let corrected = self.op(Op::Or, digits);
        let half_done = self.op(Op::Select, [low_is_over, corrected, rotated]);
        let corrected = self.by(Op::Add, half_done, 0x60);
        let decimal = self.op(Op::Select, [high_is_over, corrected, half_done]);
        let carry = self.op(Op::Bit(6), [rotated]);
        self.set_by_mode(Slot::A, decimal, rotated);
        self.set_by_mode(Slot::Carry, high_is_over, carry);
    }

    fn push_status(&mut self) {
        let flags = STATUS_FLAGS.map(|flag| match flag {
            Some(flag) => self.machine.get(flag),
            None => self.take(CpuOp::GetMask),
        });
        let status = self.op(Op::Status, flags);
        self.machine.cpu(CpuOp::Push, Some(status));
    }

    fn use_stack(&mut self) {
        match self.instruction.mnemonic() {
            Mnemonic::Php => self.push_status(),
            Mnemonic::Pha => {
                let a = self.machine.get(Slot::A);
                self.machine.cpu(CpuOp::Push, Some(a));
            }
            Mnemonic::Pla => {
                let value = self.take(CpuOp::Pull);
                self.result(&[Slot::A], value);
            }
            Mnemonic::Plp => {
                let status = self.take(CpuOp::Pull);
                for (flag, bit) in STATUS_FLAGS.into_iter().zip(STATUS_BITS) {
                    let value = self.op(Op::Bit(bit), [status]);
                    match flag {
                        Some(flag) => self.machine.set(flag, value),
                        None => _ = self.machine.cpu(CpuOp::SetMask, Some(value)),
                    }
                }
            }
            Mnemonic::Tsx => {
                let value = self.take(CpuOp::GetStackPointer);
                self.result(&[Slot::X], value);
            }
            Mnemonic::Txs => {
                let x = self.machine.get(Slot::X);
                self.machine.cpu(CpuOp::SetStackPointer, Some(x));
            }
            Mnemonic::Tas => {
                let shared = self.shared(&[Slot::A, Slot::X]);
                self.machine.cpu(CpuOp::SetStackPointer, Some(shared));
                self.write_masked(&[Slot::A, Slot::X]);
            }
            _ => {
                for byte in self.instruction.address.wrapping_add(2).to_be_bytes() {
                    let byte = self.machine.values().constant(Ty::Byte, byte.into());
                    self.machine.cpu(CpuOp::Push, Some(byte));
                }
                self.push_status();
                self.set_mask(true);
            }
        }
    }
}
