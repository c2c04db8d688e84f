//! Chooses among the kinds of expression, and has the simplest.

use super::{Value, Want};
use crate::constant::Constant;
use crate::literal;
use crate::model::{Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

impl<'a> Unit<'a> {
    /// An expression that has a value, of which nothing more is asked.
    pub fn value(&mut self, node: Node<'a>) -> Result<Value> {
        let value = self.expression(node, &Want::ANY)?;
        node.require(value.ty != Type::Void, || "'void' type not allowed here".into())?;
        Ok(value)
    }

    /// What a variable of this type is given.
    pub fn initial_value(&mut self, node: Node<'a>, ty: &Type) -> Result<Value> {
        let value = self.expression(node, &Want::of(ty))?;
        self.assigned(node, value, ty)
    }

    pub fn expression(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        // Operands may share temporaries, as each is done with them once it has its value.
        let before = std::mem::take(&mut self.function.temporaries);
        let value = self.any_expression(node.unbracketed(), want)?;
        self.function.temporaries = self.function.temporaries.max(before);
        Ok(value)
    }

    fn any_expression(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        match node.kind() {
            "identifier" | "field_access" | "array_access" | "this" => {
                let meaning = self.meaning(node)?;
                self.read(meaning, node)
            }
            "method_invocation" => self.invocation(node, want),
            "assignment_expression" => self.assignment(node),
            "update_expression" => self.update(node),
            "binary_expression" | "unary_expression" | "instanceof_expression" => {
                self.operation(node)
            }
            "ternary_expression" => Ok(self.choice(node, want, false)?.0),
            "cast_expression" => self.cast(node),
            "object_creation_expression" => self.creation(node, want),
            "array_creation_expression" => self.array_creation(node),
            "array_initializer" => self.array_initialiser(node, &want.ty),
            "lambda_expression" | "method_reference" => self.function_value(node, want),
            "switch_expression" => self.switch_expression(node, want),
            "null_literal" => Ok(Value::new("null".into(), Type::Null)),
            "string_literal" => {
                Ok(self
                    .constant(Constant::Text(literal::units(node)?), self.classes.named("String")))
            }
            "class_literal" => {
                let ty = self.resolve(node.first())?;
                let class =
                    Type::Class(self.classes.library["Class"], [self.classes.boxed(&ty)].into());
                Ok(Value::new(format!("$classOf({})", self.type_script(&ty)), class))
            }
            kind if kind.ends_with("_literal") || kind == "true" || kind == "false" => {
                self.literal(node, false)
            }
            _ => node.beyond(),
        }
    }

    pub(super) fn literal(&mut self, node: Node, is_negated: bool) -> Result<Value> {
        let (constant, ty): (_, Primitive) = literal::primitive(node, is_negated)?;
        Ok(self.constant(constant, ty.into()))
    }

    pub fn constant(&mut self, constant: Constant, ty: Type) -> Value {
        let mut script = constant.script(ty.primitive());
        if matches!(constant, Constant::Text(_)) {
            let known = self.literals.iter().position(|own| *own == script);
            let nth = known.unwrap_or(self.literals.len());
            self.literals.extend(known.is_none().then_some(script));
            script = format!("$text{nth}");
        }
        Value { constant: Some(constant), ..Value::new(script, ty) }
    }
}
