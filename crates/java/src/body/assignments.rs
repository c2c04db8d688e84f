//! `=`, `+=` and `++`.

use super::{Meaning, Value};
use crate::constant::Constant;
use crate::model::{Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Unit};

/// A place that is read and then written, with its object and index worked out just once.
struct Held {
    /// What works those out, ending in a comma unless it is empty.
    setup: String,
    place: String,
    old: Value,
}

impl<'a> Unit<'a> {
    pub(super) fn assignment(&mut self, node: Node<'a>) -> Result<Value> {
        let (left, sign, right) = (node.part("left"), node.part("operator"), node.part("right"));
        // The parser reads `a && b = c` as `a && (b = c)`, and Java as `(a && b) = c`.
        sign.require(!node.is_bare_operand(), || "unexpected type: a variable is required".into())?;
        let (target, ty) = self.target(left)?;
        if let Some(operator) = sign.kind().strip_suffix('=').filter(|own| !own.is_empty()) {
            let operand = self.value(right)?;
            let Held { setup, place, old } = self.hold(target, left)?;
            let new = self.binary(sign, operator, old, operand)?;
            return Ok(Value::new(
                format!("({setup}{place}={})", self.stored_back(right, new, &ty)?),
                ty,
            ));
        }
        let value = self.initial_value(right, &ty)?.script;
        self.note_write(&target, left)?;
        let script = match target {
            Meaning::Element { array, index, .. } => {
                let [held, at, new] = [(); 3].map(|()| self.temporary());
                let checked = if ty.is_reference() && !self.is_library {
                    format!("$storable({held},{new})")
                } else {
                    new.clone()
                };
                format!(
                    "({held}={array},{at}={index},{new}={value},{held}[{at}]??$missing({held},{at}),{held}[{at}]={checked})"
                )
            }
            Meaning::Field { object, field, .. } => {
                format!("({object}.{}={value})", field.script_name)
            }
            target => format!("({}={value})", self.read(target, left)?.script),
        };
        Ok(Value::new(script, ty))
    }

    pub(super) fn update(&mut self, node: Node<'a>) -> Result<Value> {
        let (operand, is_postfix) = (node.first(), node.first().start() == node.start());
        let operator = if node.find("++").is_some() { "+" } else { "-" };
        let (target, ty) = self.target(operand.unbracketed())?;
        node.require(self.classes.unboxed(&ty).is_some_and(Primitive::is_numeric), || {
            format!(
                "bad operand type {} for unary operator '{operator}{operator}'",
                self.classes.show(&ty)
            )
        })?;
        let (Held { setup, place, old }, kept) = (self.hold(target, operand)?, self.temporary());
        let one = self.constant(Constant::Integer(1), Type::INT);
        let new = self.binary(
            node,
            operator,
            Value::new(format!("({kept}={})", old.script), old.ty),
            one,
        )?;
        let new = self.converted(new, &ty);
        Ok(Value::new(
            if is_postfix {
                format!("({setup}{place}={new},{kept})")
            } else {
                format!("({setup}{place}={new})")
            },
            ty,
        ))
    }

    /// A compound assignment narrows by itself.
    fn stored_back(&mut self, node: Node, value: Value, ty: &Type) -> Result<String> {
        Ok(if ty.is_reference() {
            self.assigned(node, value, ty)
        } else {
            self.cast_value(node, value, ty.clone())
        }?
        .script)
    }

    fn target(&mut self, node: Node<'a>) -> Result<(Meaning<'a>, Type)> {
        let target = self.meaning(node)?;
        let ty = match &target {
            Meaning::Local(id) => self.locals[*id].ty.clone(),
            Meaning::Field { ty, .. } | Meaning::Element { ty, .. } => ty.clone(),
            _ => {
                return self
                    .read(target, node)
                    .and(node.error("unexpected type: a variable is required"));
            }
        };
        Ok((target, ty))
    }

    fn hold(&mut self, target: Meaning<'a>, node: Node) -> Result<Held> {
        if let Meaning::Local(id) = target {
            let old = self.read(Meaning::Local(id), node)?;
            self.note_write(&target, node)?;
            return Ok(Held { setup: String::new(), place: old.script.clone(), old });
        }
        self.note_write(&target, node)?;
        let held = self.temporary();
        match target {
            Meaning::Element { array, index, ty } => {
                let at = self.temporary();
                let old = Value::new(self.read_element(&held, &at), ty);
                Ok(Held {
                    setup: format!("{held}={array},{at}={index},"),
                    place: format!("{held}[{at}]"),
                    old,
                })
            }
            Meaning::Field { object, field, ty, .. } => {
                let place = format!("{held}.{}", field.script_name);
                Ok(Held {
                    setup: format!("{held}={object},"),
                    old: Value::new(place.clone(), ty),
                    place,
                })
            }
            _ => node.beyond(),
        }
    }

    fn note_write(&mut self, target: &Meaning<'a>, node: Node) -> Result<()> {
        let is_fixed = match target {
            &Meaning::Local(id) => {
                let (local, flow) = (&mut self.locals[id], &mut self.function.flow);
                let has_value =
                    local.origin != Origin::Assignment || (flow.is_live() && flow.has(id));
                flow.assign(id);
                local.is_reassigned |= has_value;
                local.is_final && has_value
            }
            Meaning::Field { field, .. } => {
                let is_first = self.function.may_set_finals
                    && field.owner == self.current_class()
                    && field.node.field("value").is_none();
                self.set_finals
                    .extend(field.modifiers.is_final.then_some((field.owner, field.name)));
                field.modifiers.is_final && !is_first
            }
            _ => false,
        };
        node.require(!is_fixed, || {
            format!("cannot assign a value to final variable {}", node.text())
        })
    }
}
