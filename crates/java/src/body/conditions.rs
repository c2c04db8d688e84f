//! The expressions that branch: `&&`, `||`, `!`, `instanceof` and `?:`.

use itertools::Itertools;

use super::flow::Flow;
use super::{Value, Want};
use crate::constant::Constant;
use crate::model::{Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Unit};

pub fn is_branching(node: Node) -> bool {
    node.kind() == "instanceof_expression"
        || node.field("operator").is_some_and(|own| matches!(own.kind(), "&&" | "||" | "!"))
}

impl<'a> Unit<'a> {
    /// Compiles a truth and goes on as if it held. It also gives how things stand if it does not.
    pub(super) fn condition(&mut self, node: Node<'a>) -> Result<(Value, Flow)> {
        let node = node.unbracketed();
        let (value, mut when_false) = match (node.kind(), node.field("operator").map(Node::kind)) {
            ("binary_expression", Some(operator @ ("&&" | "||"))) => {
                self.junction(node, operator)?
            }
            ("unary_expression", Some("!")) => {
                let (value, when_false) = self.negated(node.part("operand"))?;
                let constant =
                    value.constant.map(|own| Constant::Boolean(own == Constant::Boolean(false)));
                (
                    Value { constant, ..Value::new(format!("(!{})", value.script), Type::BOOLEAN) },
                    when_false,
                )
            }
            ("instanceof_expression", _) => self.type_test(node)?,
            ("ternary_expression", _) => self.choice(node, &Want::ANY, true)?,
            _ => (self.initial_value(node, &Type::BOOLEAN)?, self.function.flow.clone()),
        };
        match value.constant {
            Some(Constant::Boolean(true)) => when_false = Flow::NEVER,
            Some(_) => self.function.flow = Flow::NEVER,
            None => {}
        }
        Ok((value, when_false))
    }

    /// As [`Self::condition`], but it goes on as if it failed.
    fn negated(&mut self, node: Node<'a>) -> Result<(Value, Flow)> {
        let (value, when_false) = self.condition(node)?;
        Ok((value, std::mem::replace(&mut self.function.flow, when_false)))
    }

    fn junction(&mut self, node: Node<'a>, operator: &str) -> Result<(Value, Flow)> {
        let operand = if operator == "&&" { Self::condition } else { Self::negated };
        let (left, mut settled) = operand(self, node.part("left"))?;
        let (right, later) = self.after_jump(|unit| operand(unit, node.part("right")))?;
        settled.join(later);
        if operator == "||" {
            std::mem::swap(&mut self.function.flow, &mut settled);
        }
        let constant = left
            .constant
            .zip(right.constant)
            .and_then(|own| own.0.fold(operator, &own.1, Primitive::Boolean));
        let script = format!("({}{operator}{})", left.script, right.script);
        Ok((Value { constant, ..Value::new(script, Type::BOOLEAN) }, settled))
    }

    fn type_test(&mut self, node: Node<'a>) -> Result<(Value, Flow)> {
        let Some(right) = node.field("right") else { return node.part("pattern").beyond() };
        let (value, ty) = (self.value(node.part("left"))?, self.resolve(right)?);
        if !self.classes.may_overlap(&value.ty, &ty) {
            return self.mismatch(node, &value.ty, &ty);
        }
        let (mut script, when_false, class) =
            (value.script, self.function.flow.clone(), self.type_script(&ty));
        if let Some(name) = node.field("name") {
            self.note_newer(name);
            let id = self.declare_variable(name, ty, Origin::Pattern)?;
            self.function.flow.assign(id);
            script = format!("{}={script}", self.locals[id].script_name);
        }
        Ok((Value::new(format!("$is({script},{class})"), Type::BOOLEAN), when_false))
    }

    /// `?:`, which as a condition gives what [`Self::condition`] does.
    pub(super) fn choice(
        &mut self,
        node: Node<'a>,
        want: &Want,
        is_condition: bool,
    ) -> Result<(Value, Flow)> {
        let (test, otherwise) = self.condition(node.part("condition"))?;
        let (mut values, mut ends, mut when_false) = (Vec::new(), Flow::DEAD, Flow::DEAD);
        for (part, start) in
            [(node.part("consequence"), self.leave()), (node.part("alternative"), otherwise)]
        {
            self.function.flow = start;
            self.line_change(part);
            let (value, failed) = self.after_jump(|unit| {
                if is_condition {
                    unit.condition(part)
                } else {
                    Ok((unit.expression(part, want)?, Flow::DEAD))
                }
            })?;
            values.push((value, part));
            when_false.join(failed);
            ends.join(self.leave());
        }
        self.function.flow = ends;
        let constants: Option<Vec<_>> = values.iter().map(|own| own.0.constant.clone()).collect();
        let (scripts, value) = self.alternatives(values, want, false)?;
        let chosen = test
            .constant
            .zip(constants)
            .map(|(test, own)| own[usize::from(test != Constant::Boolean(true))].clone());
        let value = match (chosen, value.ty.primitive()) {
            (Some(constant), Some(ty)) => self.constant(constant.converted(ty), value.ty),
            (Some(constant), _)
                if self.classes.is_named(&value.ty, "String")
                    && matches!(constant, Constant::Text(_)) =>
            {
                self.constant(constant, value.ty)
            }
            _ => Value {
                script: format!("({}?{}:{})", test.script, scripts[0], scripts[1]),
                ..value
            },
        };
        Ok((value, when_false))
    }

    /// Brings the results of a `?:` or a switch to one type. Each of a switch's takes the wanted one.
    pub(super) fn alternatives(
        &mut self,
        values: Vec<(Value, Node)>,
        want: &Want,
        takes_wanted: bool,
    ) -> Result<(Vec<String>, Value)> {
        let classes = &self.classes;
        let primitives: Option<Vec<_>> =
            values.iter().map(|own| classes.unboxed(&own.0.ty)).collect();
        let primitives =
            primitives.filter(|all| all.iter().map(|own| own.is_numeric()).all_equal());
        let ty = match primitives {
            _ if takes_wanted => want.ty.clone(),
            _ if values.iter().map(|own| &own.0.ty).all_equal() => values[0].0.ty.clone(),
            // `flag ? 'a' : 0` is a `char`, as the constant fits one.
            Some(all) => {
                let holds_all = |&ty: &Primitive| {
                    let fits = |own: &Value| {
                        own.ty == Type::INT
                            && own.constant.as_ref().is_some_and(|own| own.converted(ty) == *own)
                    };
                    values.iter().zip(&all).all(|(value, own)| own.widens_to(ty) || fits(&value.0))
                };
                all.iter().copied().sorted().find(holds_all).unwrap_or(Primitive::Int).into()
            }
            None if want.ty.is_reference() && want.ty.is_known() => want.ty.clone(),
            None => values.iter().fold(Type::Null, |all, own| {
                classes.common_supertype(&all, &classes.boxed(&own.0.ty))
            }),
        };
        let is_unfinished = values.iter().any(|own| own.0.is_unfinished);
        let is_inferred = values.iter().any(|own| own.0.is_inferred);
        let script = |(value, node): (Value, Node)| {
            node.require(value.ty != Type::Void, || "'void' type not allowed here".into())?;
            Ok(self.assigned(node, value, &ty)?.script)
        };
        let scripts = values.into_iter().map(script).try_collect()?;
        Ok((scripts, Value { is_inferred, is_unfinished, ..Value::new(String::new(), ty) }))
    }
}
