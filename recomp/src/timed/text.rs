//! Lines of Rust that hold values, and the way from those to text.
//!
//! A value is computed where it is first wanted. So a flag that nothing looks at is never written,
//! and one that only a way out needs is computed there.

use std::collections::HashMap;

use crate::meaning::{Node, Op, Ty, Value, Values};

/// A statement, or the head of a block.
#[derive(Default)]
pub struct Line {
    /// Each `$` stands for an operand, and `@` for the name of the result.
    text: String,
    operands: Vec<Value>,
    result: Option<Value>,
    /// Whether it may be left out if nothing uses its result.
    is_pure: bool,
    body: Option<Vec<Line>>,
    /// What follows the brace that ends the body.
    tail: &'static str,
}

impl Line {
    pub fn new(text: impl Into<String>, operands: &[Value]) -> Line {
        Line {
            text: text.into(),
            operands: operands.to_vec(),
            ..Line::default()
        }
    }

    pub fn plain(text: impl Into<String>) -> Line {
        Line::new(text, &[])
    }

    pub fn giving(self, result: Value) -> Line {
        let result = Some(result);
        Line { result, ..self }
    }

    pub fn pure(self) -> Line {
        let is_pure = true;
        Line { is_pure, ..self }
    }

    pub fn around(self, body: Vec<Line>) -> Line {
        let body = Some(body);
        Line { body, ..self }
    }

    /// A call whose last argument is a closure, of which this is the start.
    pub fn with_closure(self, parameter: Value, result: Value) -> Line {
        let body = vec![Line::new("$", &[result])];
        Line {
            tail: ");",
            ..self.giving(parameter).around(body)
        }
    }

    /// This one and all within it.
    pub fn count(&self) -> usize {
        1 + self.body.iter().flatten().map(Line::count).sum::<usize>()
    }
}

/// The text of some lines, `depth` steps from the margin.
pub fn print(mut lines: Vec<Line>, values: &Values, depth: usize) -> String {
    let mut printer = Printer {
        values,
        uses: HashMap::new(),
        names: Vec::new(),
        named: 0,
        text: String::new(),
        depth,
    };
    printer.drop_unused(&mut lines);
    printer.lines(&lines);
    printer.text
}

struct Printer<'a> {
    values: &'a Values,
    uses: HashMap<Value, usize>,
    /// The locals that are in scope.
    names: Vec<(Value, String)>,
    named: usize,
    text: String,
    depth: usize,
}

/// An expression, and whether it can be an operand without parentheses.
struct Expr(String, bool);

impl Printer<'_> {
    fn drop_unused(&mut self, lines: &mut Vec<Line>) {
        lines.reverse();
        lines.retain_mut(|line| {
            if line.is_pure && !line.result.is_some_and(|it| self.uses.contains_key(&it)) {
                return false;
            }
            line.body.iter_mut().for_each(|body| self.drop_unused(body));
            line.operands
                .iter()
                .for_each(|&value| self.count_use(value));
            true
        });
        lines.reverse();
    }

    fn count_use(&mut self, value: Value) {
        let (values, uses) = (self.values, self.uses.entry(value).or_default());
        *uses += 1;
        if *uses == 1 {
            for &operand in values.operands(value) {
                self.count_use(operand);
                // Clippy would take a program's odd mask for a mistake, if it could see it.
                let is_mask = matches!(values.op_of(operand), Some(Op::And | Op::Or | Op::Xor));
                if is_mask && matches!(values.op_of(value), Some(Op::Eq | Op::Ge)) {
                    self.count_use(operand);
                }
            }
        }
    }

    fn write(&mut self, text: &str) {
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        self.text.extend([text, "\n"]);
    }

    fn name(&mut self, value: Value) -> String {
        self.named += 1;
        self.names.push((value, format!("v{}", self.named)));
        format!("v{}", self.named)
    }

    fn lines(&mut self, lines: &[Line]) {
        let in_scope = self.names.len();
        for line in lines {
            let mut text = line.text.clone();
            for &operand in &line.operands {
                text = text.replacen('$', &self.expr(operand).0, 1);
            }
            if let Some(result) = line.result {
                text = match self.uses.contains_key(&result) {
                    true => text.replace('@', &self.name(result)),
                    false => text.replace("let @ =", "_ =").replace('@', "_"),
                };
            }
            let Some(body) = &line.body else {
                self.write(&text);
                continue;
            };
            self.write(&format!("{text} {{"));
            self.depth += 1;
            self.lines(body);
            self.depth -= 1;
            self.write(&format!("}}{}", line.tail));
        }
        self.names.truncate(in_scope);
    }

    fn local(&self, value: Value) -> Option<&String> {
        let found = self.names.iter().find(|name| name.0 == value);
        found.map(|name| &name.1)
    }

    fn expr(&mut self, value: Value) -> Expr {
        if let Some(name) = self.local(value) {
            return Expr(name.clone(), true);
        }
        let expr = match (self.values.node(value), self.values.ty(value)) {
            (Node::Const(number), Ty::Bool) => return Expr((*number != 0).to_string(), true),
            (Node::Const(number), Ty::Byte) => return Expr(format!("0x{number:02X}"), true),
            (Node::Const(number), Ty::Word) => return Expr(format!("0x{number:04X}"), true),
            (Node::Op(op, operands), _) => self.operation(*op, operands),
            _ => unreachable!("a value is read before it is used"),
        };
        if self.uses[&value] == 1 {
            return expr;
        }
        let name = self.name(value);
        self.write(&format!("let {name} = {};", expr.0));
        Expr(name, true)
    }

    fn operand(&mut self, value: Value) -> String {
        match self.expr(value) {
            Expr(text, true) => text,
            Expr(text, false) => format!("({text})"),
        }
    }

    /// An operand from which Rust can tell the type.
    fn typed(&mut self, value: Value, text: String) -> String {
        match (self.values.literal(value), self.values.ty(value)) {
            (None, _) | (_, Ty::Bool) => text,
            (_, ty) => format!("{text}_{}", type_name(ty)),
        }
    }

    fn infix(&mut self, operator: &str, operands: &[Value]) -> Expr {
        let (a, b) = (self.operand(operands[0]), self.operand(operands[1]));
        Expr(format!("{a} {operator} {b}"), false)
    }

    fn method(&mut self, name: &str, operands: &[Value]) -> Expr {
        let receiver = match self.operand(operands[0]) {
            text if text.starts_with('!') => format!("({text})"),
            text => self.typed(operands[0], text),
        };
        Expr(
            format!("{receiver}.{name}({})", self.expr(operands[1]).0),
            true,
        )
    }

    fn call(&mut self, name: &str, operands: &[Value]) -> Expr {
        let arguments = Vec::from_iter(operands.iter().map(|&value| self.expr(value).0));
        Expr(format!("Alu::{name}({})", arguments.join(", ")), true)
    }

    fn bit(&mut self, value: Value, bit: u8, operator: &str) -> Expr {
        let (value, mask) = (self.operand(value), 1u16 << bit);
        Expr(format!("{value} & 0x{mask:02X} {operator} 0"), false)
    }

    fn negation(&mut self, value: Value) -> Expr {
        let (values, operands) = (self.values, self.values.operands(value));
        // Naming it here would take the place of a test that is written out.
        match values.op_of(value).filter(|_| self.local(value).is_none()) {
            Some(Op::Eq) => self.infix("!=", operands),
            Some(Op::Ge) => self.infix("<", operands),
            Some(Op::Bit(bit)) => self.bit(operands[0], bit, "=="),
            _ => Expr(format!("!{}", self.operand(value)), true),
        }
    }

    fn select(&mut self, test: Value, [yes, no]: [Value; 2]) -> Expr {
        let literals = [yes, no].map(|value| self.values.literal(value));
        match (self.values.ty(yes), literals) {
            (Ty::Bool, [Some(1), Some(0)]) => return self.expr(test),
            (Ty::Bool, [Some(0), Some(1)]) => return self.negation(test),
            _ => {}
        }
        let [test, first, second] = [test, yes, no].map(|value| self.expr(value).0);
        let first = self.typed(yes, first);
        Expr(
            format!("if {test} {{ {first} }} else {{ {second} }}"),
            false,
        )
    }

    fn operation(&mut self, op: Op, operands: &[Value]) -> Expr {
        let first = operands[0];
        let mut suffixed =
            |suffix: String| Expr(format!("{} {suffix}", self.operand(first)), false);
        match op {
            Op::Shl(by) => suffixed(format!("<< {by}")),
            Op::Shr(by) => suffixed(format!(">> {by}")),
            Op::Widen(ty) => suffixed(format!("as {}", type_name(ty))),
            Op::Low => suffixed("as u8".into()),
            Op::High => Expr(format!("({} >> 8) as u8", self.operand(first)), false),
            Op::Add => self.method("wrapping_add", operands),
            Op::Sub => self.method("wrapping_sub", operands),
            Op::And => self.infix("&", operands),
            Op::Or => self.infix("|", operands),
            Op::Xor => self.infix("^", operands),
            Op::Eq => self.infix("==", operands),
            Op::Ge => self.infix(">=", operands),
            Op::Not => self.negation(first),
            Op::Bit(bit) => self.bit(first, bit, "!="),
            Op::Select => self.select(first, [operands[1], operands[2]]),
            Op::Word => self.call("word", operands),
            Op::AdcCarry => self.call("adc_carry", operands),
            Op::SbcCarry => self.call("sbc_carry", operands),
            Op::Overflow => self.call("overflow", operands),
            Op::BcdAdd => self.call("bcd_add", operands),
            Op::BcdCarry => self.call("bcd_carry", operands),
            Op::BcdSub => self.call("bcd_sub", operands),
            Op::Status => self.call("status", operands),
            _ => unreachable!("plain values have no {op:?}"),
        }
    }
}

fn type_name(ty: Ty) -> &'static str {
    match ty {
        Ty::Bool => "bool",
        Ty::Byte => "u8",
        Ty::Word => "u16",
    }
}
