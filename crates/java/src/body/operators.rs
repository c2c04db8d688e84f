//! Arithmetic, comparison, and joining strings.

use super::Value;
use super::conditions::is_branching;
use crate::constant::Constant;
use crate::model::{Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

/// An exact result, brought back into its type's range.
fn wrapped(script: &str, ty: Primitive) -> String {
    match ty {
        Primitive::Long => format!("BigInt.asIntN(64,{script})"),
        Primitive::Float => format!("Math.fround({script})"),
        Primitive::Double => format!("({script})"),
        _ => format!("({script}|0)"),
    }
}

/// Two operands of the type `ty`, apart from a shift's distance, which is an `int`.
fn calculation(left: &str, operator: &str, right: &Value, ty: Primitive) -> String {
    let may_be_zero = right.constant.as_ref().is_none_or(|own| *own == Constant::Integer(0));
    let right = &right.script;
    match (operator, ty) {
        ("==" | "!=", _) => format!("({left}{operator}={right})"),
        ("<" | "<=" | ">" | ">=", _) => format!("({left}{operator}{right})"),
        ("^", Primitive::Boolean) => format!("({left}!=={right})"),
        (_, Primitive::Boolean) => format!("(!!({left}{operator}{right}))"),
        ("*", Primitive::Int) => format!("Math.imul({left},{right})"),
        ("/" | "%", Primitive::Int | Primitive::Long) if may_be_zero => {
            wrapped(&format!("{left}{operator}$divisor({right})"), ty)
        }
        (">>>", Primitive::Long) => {
            wrapped(&format!("BigInt.asUintN(64,{left})>>BigInt({right}&63)"), ty)
        }
        ("<<" | ">>", Primitive::Long) => {
            wrapped(&format!("{left}{operator}BigInt({right}&63)"), ty)
        }
        ("&" | "|" | "^" | "<<" | ">>", _) => format!("({left}{operator}{right})"),
        _ => wrapped(&format!("{left}{operator}{right}"), ty),
    }
}

impl<'a> Unit<'a> {
    pub(super) fn operation(&mut self, node: Node<'a>) -> Result<Value> {
        if is_branching(node) {
            let (value, when_false) = self.condition(node)?;
            self.function.flow.join(when_false);
            return Ok(value);
        }
        let operator = node.part("operator");
        let Some(left) = node.field("left") else {
            return self.unary(operator, node.part("operand"));
        };
        let (left, right) = (self.value(left)?, self.value(node.part("right"))?);
        self.binary(operator, operator.kind(), left, right)
    }

    fn unary(&mut self, sign: Node, operand: Node<'a>) -> Result<Value> {
        let (operator, is_number) = (sign.kind(), operand.kind() == "decimal_integer_literal");
        let value =
            if is_number { self.literal(operand, operator == "-")? } else { self.value(operand)? };
        let is_allowed =
            |own: &Primitive| if operator == "~" { own.is_integral() } else { own.is_numeric() };
        let Some(ty) =
            self.classes.unboxed(&value.ty).filter(is_allowed).map(|own| own.max(Primitive::Int))
        else {
            return sign.error(format!(
                "bad operand type {} for unary operator '{operator}'",
                self.classes.show(&value.ty)
            ));
        };
        let constant = match (&value.constant, operator) {
            (Some(Constant::Integer(own)), "-") => Constant::Integer(own.wrapping_neg()),
            (Some(Constant::Integer(own)), "~") => Constant::Integer(!own),
            (Some(Constant::Real(own)), "-") => Constant::Real(-own),
            (Some(own), _) => own.clone(),
            (None, _) => {
                let script = format!(
                    "{}{}",
                    operator.trim_start_matches('+'),
                    self.converted(value, &ty.into())
                );
                return Ok(Value::new(wrapped(&script, ty), ty.into()));
            }
        };
        Ok(self.constant(constant.converted(ty), ty.into()))
    }

    pub(super) fn binary(
        &mut self,
        sign: Node,
        operator: &str,
        left: Value,
        right: Value,
    ) -> Result<Value> {
        let classes = &self.classes;
        let are_objects = left.ty.is_reference() && right.ty.is_reference();
        let is_comparison = matches!(operator, "==" | "!=" | "<" | "<=" | ">" | ">=");
        let is_shift = matches!(operator, "<<" | ">>" | ">>>");
        let ty = match (operator, classes.unboxed(&left.ty).zip(classes.unboxed(&right.ty))) {
            ("+", _) if [&left, &right].iter().any(|own| classes.is_named(&own.ty, "String")) => {
                return Ok(self.joined(left, right));
            }
            ("==" | "!=", _) if are_objects => return self.identity(sign, operator, &left, &right),
            ("==" | "!=" | "&" | "|" | "^", Some((Primitive::Boolean, Primitive::Boolean))) => {
                Some(Primitive::Boolean)
            }
            ("==" | "!=", None)
                if [&left, &right].iter().any(|own| classes.is_named(&own.ty, "Object")) =>
            {
                return sign.limit("Object == a number");
            }
            (_, Some((one, other))) if is_shift || matches!(operator, "&" | "|" | "^") => (one
                .is_integral()
                && other.is_integral())
            .then_some(if is_shift { one } else { one.max(other) }),
            (_, both) => both
                .filter(|own| own.0.is_numeric() && own.1.is_numeric())
                .map(|own| own.0.max(own.1)),
        };
        let Some(ty) = ty.map(|own| if own.is_numeric() { own.max(Primitive::Int) } else { own })
        else {
            let types = [left.ty, right.ty].map(|own| classes.show(&own)).join(" and ");
            return sign
                .error(format!("bad operand types {types} for binary operator '{operator}'"));
        };
        let operand = |value: Value, ty: Primitive| {
            let constant = value.constant.as_ref().map(|own| own.converted(ty));
            Value { constant, ..Value::new(self.converted(value, &ty.into()), ty.into()) }
        };
        let (left, right) =
            (operand(left, ty), operand(right, if is_shift { Primitive::Int } else { ty }));
        let result = if is_comparison { Type::BOOLEAN } else { ty.into() };
        Ok(
            match left
                .constant
                .as_ref()
                .zip(right.constant.as_ref())
                .and_then(|own| own.0.fold(operator, own.1, ty))
            {
                Some(constant) => self.constant(constant, result),
                None => Value::new(calculation(&left.script, operator, &right, ty), result),
            },
        )
    }

    /// Strings and boxes are objects in the script too, so `==` on them is as treacherous as in Java.
    fn identity(&self, sign: Node, operator: &str, left: &Value, right: &Value) -> Result<Value> {
        sign.require(self.classes.may_overlap(&left.ty, &right.ty), || {
            format!(
                "incomparable types: {} and {}",
                self.classes.show(&left.ty),
                self.classes.show(&right.ty)
            )
        })?;
        Ok(Value::new(format!("({}{operator}={})", left.script, right.script), Type::BOOLEAN))
    }

    fn joined(&mut self, left: Value, right: Value) -> Value {
        let string = self.classes.named("String");
        let text = |own: &Value| own.constant.as_ref()?.text(own.ty.primitive());
        if let Some((one, other)) = text(&left).zip(text(&right)) {
            return self.constant(Constant::Text([one, other].concat()), string);
        }
        let script = format!("$string({}+{})", left.text(), right.text());
        Value::new(script, string)
    }
}
