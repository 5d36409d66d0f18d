//! The verifier, on functions that break one rule each. `tests/recompiler` has the passes' cases.

use super::*;

/// Loads a byte, branches on it, and returns it from one arm.
fn sound() -> Function {
    let mut values = Values::default();
    let byte = values.given(Ty::Byte);
    let (test, param) = (values.by(Op::Eq, byte, 0), values.given(Ty::Byte));
    let block = |params: Passed, insts, exit| Block {
        address: 0x1000,
        params,
        insts,
        exit,
    };
    let to_end = |value| Edge {
        to: 2,
        args: [(Slot::A, value)].into(),
    };
    let edges = [
        Edge {
            to: 1,
            args: Passed::new(),
        },
        to_end(byte),
    ];
    let other = values.given(Ty::Byte);
    Function {
        blocks: vec![
            block(
                Passed::new(),
                vec![Inst::Load(byte, Place::Fixed(0x20))],
                Exit::Branch(test, edges),
            ),
            block(
                Passed::new(),
                vec![Inst::Load(other, Place::Fixed(0x21))],
                Exit::Jump(to_end(other)),
            ),
            block(
                [(Slot::A, param)].into(),
                Vec::new(),
                Exit::Return([(Slot::A, param)].into()),
            ),
        ],
        values,
        results: vec![Slot::A],
        implied: BTreeMap::new(),
    }
}

fn fault_after(damage: impl FnOnce(&mut Function)) -> String {
    let mut function = sound();
    assert_eq!(verify(&function), Ok(()));
    damage(&mut function);
    verify(&function).unwrap_err()
}

#[test]
fn a_function_prints_as_text() {
    let expected = "b0(): ; $1000\n    v0 = [$20]\n    if eq(v0, 0) b1() else b2(a: v0)\n\
        b1(): ; $1000\n    v1 = [$21]\n    jump b2(a: v1)\n\
        b2(a: v2): ; $1000\n    return(a: v2)\n";
    assert_eq!(sound().to_string(), expected);
}

#[test]
fn a_value_must_be_defined_once_and_on_every_way_to_its_use() {
    let fault = fault_after(|f| {
        f.blocks[2].exit = Exit::Return([(Slot::A, f.blocks[1].insts[0].results()[0])].into())
    });
    assert!(fault.starts_with("b2 uses a value"), "{fault}");
    let fault = fault_after(|f| f.blocks[2].insts = f.blocks[0].insts.clone());
    assert!(fault.contains("defined elsewhere"), "{fault}");
}

#[test]
fn edges_and_types_must_fit() {
    let fault = fault_after(|f| f.blocks[1].exit.edges_mut()[0].args.clear());
    assert!(fault.starts_with("b1 does not pass"), "{fault}");
    let fault =
        fault_after(|f| *f.blocks[0].exit.operands_mut()[0] = f.blocks[0].insts[0].results()[0]);
    assert!(fault.contains("wrong type"), "{fault}");
    let fault =
        fault_after(|f| f.blocks[0].exit.edges_mut()[0] = f.blocks[0].exit.edges()[1].clone());
    assert!(fault.contains("cannot be reached"), "{fault}");
}
