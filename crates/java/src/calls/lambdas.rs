//! Lambdas. Each is an object of its interface, with a function for the one method that it lacks.

use itertools::Itertools;

use super::inference::Inference;
use crate::body::{Returns, Value, Want, is_statement};
use crate::model::{Signature, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

fn parameters(lambda: Node<'_>) -> Vec<Node<'_>> {
    let list = lambda.part("parameters");
    if list.kind() == "identifier" { vec![list] } else { list.children() }
}

/// The node of a parameter's type, if it is written.
fn written_type(parameter: Node<'_>) -> Option<Node<'_>> {
    parameter.field("type").filter(|own| own.text() != "var")
}

impl<'a> Unit<'a> {
    /// Whether a lambda or a method reference has the shape of a method.
    pub(super) fn may_implement(&mut self, node: Node<'a>, method: &Signature) -> Result<bool> {
        let count = method.parameters.len();
        let Some(body) = node.field("body") else { return self.may_refer(node, count) };
        Ok(parameters(node).len() == count
            && (method.result != Type::Void || body.kind() == "block" || is_statement(body)))
    }

    /// Where it spells out its parameters, each type that the interface passes with the one that it takes.
    pub(super) fn declared_parameters(
        &mut self,
        node: Node<'a>,
        interface: &Type,
    ) -> Result<Vec<(Type, Type)>> {
        let Some(methods) = self.classes.functional_method(interface) else {
            return Ok(Vec::new());
        };
        let given = &methods[0].parameters;
        let taken = match node.field("body") {
            Some(_) => parameters(node)
                .into_iter()
                .filter(|&own| written_type(own).is_some())
                .map(|own| self.parameter_type(own))
                .try_collect()?,
            None => self.referred_parameters(node, given.len())?,
        };
        Ok(given.iter().cloned().zip(taken).collect())
    }

    /// A lambda or a method reference.
    pub fn function_value(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        let methods = self.classes.functional_method(&want.ty);
        let is_known =
            methods.as_ref().is_some_and(|own| own[0].parameters.iter().all(Type::is_known));
        if !is_known && !want.is_last_try {
            return Ok(Value { is_unfinished: true, ..Value::new(String::new(), Type::Unknown) });
        }
        let (Some(methods), Some(interface)) = (methods, want.ty.class()) else {
            return if want.ty == Type::Unknown {
                node.beyond()
            } else {
                node.error(format!(
                    "incompatible types: {} is not a functional interface",
                    self.classes.show(&want.ty)
                ))
            };
        };
        let settled = |ty: &Type| {
            ty.replaced(&|own| (*own == Type::Unknown).then(|| self.classes.named("Object")))
        };
        let method = Signature {
            parameters: methods[0].parameters.iter().map(settled).collect(),
            ..methods[0].clone()
        };
        let mut results = Vec::new();
        let function = match node.field("body") {
            Some(body) => self.closure(|unit| unit.lambda(node, body, &method, &mut results))?,
            None => self.reference(node, &method, &mut results)?,
        };
        let object = self.temporary();
        let names = methods
            .iter()
            .map(|own| format!("{object}.{}=", own.method.script_name))
            .unique()
            .join("");
        let script = format!(
            "({object}=new {}(),{names}{function},{object})",
            self.classes[interface].script_name
        );
        Ok(Value { is_inferred: true, ..Value::new(script, self.with_results(&want.ty, &results)) })
    }

    /// `Function<String, ?>` for a lambda that returns an `int` is `Function<String, Integer>`.
    fn with_results(&self, interface: &Type, results: &[Type]) -> Type {
        let (Some(id), arguments) = (interface.class(), interface.arguments()) else {
            return interface.clone();
        };
        let marked = Type::Class(id, (0..arguments.len()).map(Type::Inferred).collect());
        let bounds = vec![self.classes.named("Object"); arguments.len()];
        let mut inference = Inference::new(&bounds, &[]);
        for (methods, result) in
            self.classes.functional_method(&marked).iter().cartesian_product(results)
        {
            inference.passes(&self.classes, result, &methods[0].result);
        }
        let found = arguments.iter().zip(inference.types(&self.classes, false));
        Type::Class(
            id,
            found
                .map(|(own, found)| {
                    if own.is_known() || found == Type::Unknown {
                        own.bound().clone()
                    } else {
                        found
                    }
                })
                .collect(),
        )
    }

    fn lambda(
        &mut self,
        node: Node<'a>,
        body: Node<'a>,
        method: &Signature,
        results: &mut Vec<Type>,
    ) -> Result<String> {
        let (list, mut names, is_void) =
            (parameters(node), Vec::new(), method.result == Type::Void);
        node.require(list.len() == method.parameters.len(), || {
            "incompatible parameter types in lambda expression".into()
        })?;
        let returns = if is_void {
            Returns::Value(Type::Void)
        } else {
            Returns::Inferred(method.result.clone())
        };
        let script = self.method_body("lambda", returns, &method.throws, |unit| {
            for (&own, given) in list.iter().zip(&method.parameters) {
                let ty =
                    written_type(own).map_or(Ok(given.clone()), |_| unit.parameter_type(own))?;
                if !unit.classes.may_overlap(&ty, given) && ty != *given {
                    return unit.mismatch(own, given, &ty);
                }
                names.push(unit.parameter(own, own.field("name").unwrap_or(own), ty)?);
            }
            let script = match body.kind() {
                "block" => unit.statement(body)?,
                _ if is_void => unit.at_line(body) + &unit.effect(body)?,
                _ => unit.at_line(body) + &unit.return_statement(body, Some(body))?,
            };
            body.end().require(is_void || !unit.function.flow.is_reachable, || {
                "missing return statement".into()
            })?;
            results.append(&mut unit.function.returned);
            Ok(script)
        })?;
        Ok(format!("(({})=>{script})", names.join(",")))
    }
}
