//! A function as text. Pure values are written out where they are used.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::{Edge, Exit, Function, Inst, Node, Passed, Place, Target, Transfer, Ty, Value};

struct Printer<'a> {
    function: &'a Function,
    /// Given values are numbered as they appear, so that the text does not depend on dead ones.
    numbers: BTreeMap<Value, usize>,
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut printer = Printer {
            function: self,
            numbers: BTreeMap::new(),
        };
        for (id, block) in self.blocks.iter().enumerate() {
            let params = printer.passed(&block.params);
            writeln!(f, "b{id}({params}): ; ${:04X}", block.address)?;
            for inst in &block.insts {
                writeln!(f, "    {}", printer.inst(inst))?;
            }
            writeln!(f, "    {}", printer.exit(&block.exit))?;
        }
        Ok(())
    }
}

fn lower_case(item: impl fmt::Debug) -> String {
    format!("{item:?}").to_lowercase().replace(['(', ')'], "")
}

impl Printer<'_> {
    fn value(&mut self, value: Value) -> String {
        let values = &self.function.values;
        match values.node(value) {
            Node::Const(number) if values.ty(value) == Ty::Bool => (*number != 0).to_string(),
            Node::Const(number) => number.to_string(),
            Node::Named(_, name) => name.to_string(),
            Node::Given => {
                let next = self.numbers.len();
                format!("v{}", self.numbers.entry(value).or_insert(next))
            }
            Node::Op(op, operands) => format!("{}({})", lower_case(op), self.list(operands)),
        }
    }

    fn list(&mut self, values: &[Value]) -> String {
        Vec::from_iter(values.iter().map(|&value| self.value(value))).join(", ")
    }

    fn passed(&mut self, passed: &Passed) -> String {
        let pair = |(slot, &value)| format!("{}: {}", lower_case(slot), self.value(value));
        Vec::from_iter(passed.iter().map(pair)).join(", ")
    }

    fn place(&mut self, place: &Place) -> String {
        match place.map(|value| self.value(value)) {
            Place::Fixed(address) => format!("[${address:02X}]"),
            Place::Indexed { base, index, wraps } => {
                format!("[${base:02X} {} {index}]", if wraps { "+%" } else { "+" })
            }
            Place::Pointed(pointer, Some(index)) => format!("[{pointer} + {index}]"),
            Place::Pointed(pointer, None) => format!("[{pointer}]"),
        }
    }

    fn transfer(&mut self, transfer: &Transfer) -> String {
        let to = match &transfer.to {
            Target::Function(id) => format!("f{id}"),
            Target::Address(address) => format!("*{}", self.value(*address)),
            Target::Stray(address) => format!("stray *{}", self.value(*address)),
            Target::Rts(_) => "rts".to_owned(),
            Target::Rti => "rti".to_owned(),
        };
        format!("{to}({})", self.passed(&transfer.args))
    }

    fn inst(&mut self, inst: &Inst) -> String {
        let results = match inst {
            Inst::Call(_, results) => self.passed(results),
            _ => self.list(&inst.results()),
        };
        let mut text = if results.is_empty() {
            results
        } else {
            results + " = "
        };
        _ = match inst {
            Inst::Load(_, place) => write!(text, "{}", self.place(place)),
            Inst::Store(_, value) | Inst::StoreWord(_, value) => {
                let places = Vec::from_iter(inst.written().iter().map(|place| self.place(place)));
                write!(text, "{} = {}", places.join(", "), self.value(*value))
            }
            Inst::Call(transfer, _) => write!(text, "call {}", self.transfer(transfer)),
            Inst::Cpu(op, operand, _) => {
                write!(
                    text,
                    "{}({})",
                    lower_case(op),
                    self.list(operand.as_slice())
                )
            }
            Inst::Wait(wait) => write!(text, "{}", lower_case(wait)),
            Inst::Count(_, count) => {
                write!(
                    text,
                    "count {} to {} by {}",
                    count.first, count.last, count.step
                )
            }
        };
        text
    }

    fn exit(&mut self, exit: &Exit) -> String {
        let head = match exit {
            Exit::Jump(_) => "jump".to_owned(),
            Exit::Branch(test, _) => format!("if {}", self.value(*test)),
            Exit::Switch(test, keys, _) => format!("switch {} {keys:?}", self.value(*test)),
            Exit::Repeat(_) => "repeat".to_owned(),
            Exit::Return(results) => return format!("return({})", self.passed(results)),
            Exit::Leave(transfer) => return format!("leave {}", self.transfer(transfer)),
        };
        let edge = |edge: &Edge| format!("b{}({})", edge.to, self.passed(&edge.args));
        let edges = Vec::from_iter(exit.edges().iter().map(edge));
        format!("{head} {}", edges.join(" else "))
    }
}
