//! Widening, narrowing, boxing, casts, and turning values into text.
//!
//! A `long` is a `BigInt` in the script, and every other number, `char` too, is a number.

use super::{Value, Want};
use crate::constant::Constant;
use crate::model::{Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

pub fn between(script: String, from: Primitive, to: Primitive) -> String {
    use Primitive::{Byte, Char, Double, Float, Int, Long, Short};
    match (from, to) {
        _ if from == to || (from.widens_to(to) && from != Long && !matches!(to, Long | Float)) => {
            script
        }
        (Long, Double) => format!("Number({script})"),
        (Long, Float) => format!("$longToFloat({script})"),
        (_, Float) => format!("Math.fround({script})"),
        (Float | Double, Long) => format!("$toLong({script})"),
        (_, Long) => format!("BigInt({script})"),
        (Long, _) => between(format!("Number(BigInt.asIntN(32,{script}))"), Int, to),
        (Float | Double, _) => between(format!("$toInt({script})"), Int, to),
        (_, Byte) => format!("({script}<<24>>24)"),
        (_, Short) => format!("({script}<<16>>16)"),
        (_, Char) => format!("({script}&65535)"),
        _ => script,
    }
}

impl<'a> Unit<'a> {
    /// The script of a conversion that is known to be allowed.
    pub fn converted(&self, value: Value, to: &Type) -> String {
        match (value.ty.primitive(), to.primitive(), value.constant) {
            (Some(_), Some(to), Some(constant)) => constant.converted(to).script(Some(to)),
            (Some(from), Some(to), None) => between(value.script, from, to),
            (Some(from), None, _) => {
                let own = self.classes.unboxed(to).unwrap_or(from);
                format!(
                    "J{}.valueOf${}({})",
                    own.box_name(),
                    own.name(),
                    between(value.script, from, own)
                )
            }
            (None, Some(to), _) => {
                between(value.script + "._value", self.classes.unboxed(&value.ty).unwrap_or(to), to)
            }
            (None, None, _) => value.script,
        }
    }

    /// A value as it is stored in a variable, which narrows a constant that fits.
    pub fn assigned(&self, node: Node, value: Value, to: &Type) -> Result<Value> {
        let (from, target) = (value.ty.primitive(), self.classes.unboxed(to));
        let is_small = |ty: Option<Primitive>| ty.is_some_and(Primitive::is_int_or_less);
        let narrowed = value.constant.as_ref().zip(target).map(|(own, ty)| own.converted(ty));
        let fits = is_small(from)
            && is_small(target)
            && target != Some(Primitive::Int)
            && narrowed.is_some()
            && narrowed == value.constant;
        if !fits && !self.classes.converts(&value.ty, to, value.is_inferred) {
            return self.mismatch(node, &value.ty, to);
        }
        let constant = if to.primitive().is_some() {
            narrowed
        } else {
            value.constant.clone().filter(|_| value.ty == *to)
        };
        Ok(Value { constant, ..Value::new(self.converted(value, to), to.clone()) })
    }

    /// Where generics leave room for doubt, the fault may be this compiler's.
    pub fn mismatch<T>(&self, node: Node, from: &Type, to: &Type) -> Result<T> {
        let is_doubtful = |own: &Type| {
            own.has(|own| matches!(own, Type::Variable(_) | Type::Wildcard(..) | Type::Unknown))
        };
        let are_numbers =
            [from, to].iter().all(|own| own.primitive().is_some_and(Primitive::is_numeric));
        let (shown, wanted) = (self.classes.show(from), self.classes.show(to));
        match () {
            () if *from != Type::Void && (is_doubtful(from) || is_doubtful(to)) => node.beyond(),
            () if are_numbers => node.error(format!(
                "incompatible types: possible lossy conversion from {shown} to {wanted}"
            )),
            () => {
                node.error(format!("incompatible types: {shown} cannot be converted to {wanted}"))
            }
        }
    }

    pub(super) fn cast(&mut self, node: Node<'a>) -> Result<Value> {
        let ([ty], operand) = (&node.fields("type")[..], node.part("value")) else {
            return node.beyond();
        };
        let to = self.resolve(*ty)?;
        let is_function =
            matches!(operand.unbracketed().kind(), "lambda_expression" | "method_reference");
        let value = if is_function {
            self.expression(operand, &Want::of(&to))?
        } else {
            self.value(operand)?
        };
        self.cast_value(operand, value, to)
    }

    pub(super) fn cast_value(&mut self, node: Node, value: Value, to: Type) -> Result<Value> {
        let (classes, boxed) = (&self.classes, self.classes.boxed(&to));
        let script = match (value.ty.primitive(), to.primitive()) {
            (Some(from), Some(own)) if from.is_numeric() == own.is_numeric() => {
                match &value.constant {
                    Some(constant) => return Ok(self.constant(constant.converted(own), to)),
                    None => self.converted(value, &to),
                }
            }
            _ if value.ty == to => return Ok(value),
            _ if classes.converts(&value.ty, &classes.erased(&to), false) => {
                self.converted(value, &to)
            }
            (None, _) if classes.may_overlap(&value.ty, &boxed) => {
                let checked = format!("$cast({},{})", value.script, self.type_script(&boxed));
                self.converted(Value::new(checked, boxed), &to)
            }
            _ => return self.mismatch(node, &value.ty, &to),
        };
        Ok(Value::new(script, to))
    }
}

impl Value {
    /// A JavaScript string of what `String.valueOf` gives.
    pub fn text(self) -> String {
        let (script, ty) = (self.script, self.ty.primitive());
        match (self.constant.and_then(|own| own.text(ty)), ty) {
            (Some(units), _) => Constant::Text(units).script(None),
            (_, Some(Primitive::Char)) => format!("String.fromCharCode({script})"),
            (_, Some(Primitive::Float)) => format!("$natives.floatText({script})"),
            (_, Some(Primitive::Double)) => format!("$natives.doubleText({script})"),
            (_, Some(_)) => format!("(\"\"+{script})"),
            (_, None) => format!("$show({script})"),
        }
    }
}
