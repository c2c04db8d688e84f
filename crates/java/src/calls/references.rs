//! Method references, such as `Node::cost` and `int[][]::new`.

use std::rc::Rc;

use itertools::Itertools;

use super::{Argument, Call, Receiver};
use crate::body::{Returns, Value, Want};
use crate::model::{CONSTRUCTOR, Method, Signature, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

fn name(reference: Node<'_>) -> &str {
    if reference.end().kind() == "new" { CONSTRUCTOR } else { reference.end().text() }
}

/// Whether the first value that is passed is the object, as in `String::length`.
fn is_unbound(receiver: &Receiver, method: &Method) -> bool {
    matches!(receiver, Receiver::Class) && !method.modifiers.is_static && !method.is_constructor()
}

impl<'a> Unit<'a> {
    /// What stands before the `::`, and the methods there that could take this many values.
    fn referred(
        &mut self,
        node: Node<'a>,
        count: usize,
    ) -> Result<(Receiver, Type, Vec<Rc<Method<'a>>>)> {
        let (receiver, owner) = self.receiver(node.first())?;
        let methods = self.candidates(&owner, name(node)).into_iter().map(|own| own.method);
        let takes_them = |own: &Rc<Method>| {
            own.is_variadic
                || own.parameters.len() + usize::from(is_unbound(&receiver, own)) == count
        };
        let methods = methods.filter(takes_them).collect();
        Ok((receiver, owner, methods))
    }

    pub(super) fn may_refer(&mut self, node: Node<'a>, count: usize) -> Result<bool> {
        let (_, owner, methods) = self.referred(node, count)?;
        // A name that is not found at all is reported once the reference is compiled.
        Ok(!methods.is_empty()
            || (self.candidates(&owner, name(node)).is_empty()
                && (owner.element().is_none() || count == 1)))
    }

    /// The types that it takes, if there is just one method that it can mean.
    pub(super) fn referred_parameters(
        &mut self,
        node: Node<'a>,
        count: usize,
    ) -> Result<Vec<Type>> {
        let (receiver, owner, methods) = self.referred(node, count)?;
        let [method] = &methods[..] else { return Ok(Vec::new()) };
        let object = is_unbound(&receiver, method).then_some(&owner);
        let is_plain =
            |own: &Type| !method.is_variadic && !own.has(|own| matches!(own, Type::Variable(_)));
        Ok(object
            .into_iter()
            .chain(&method.parameters)
            .map(|own| if is_plain(own) { own.clone() } else { Type::Unknown })
            .collect())
    }

    /// The function that it stands for. An object before the `::` is worked out at once.
    pub(super) fn reference(
        &mut self,
        node: Node<'a>,
        method: &Signature,
        results: &mut Vec<Type>,
    ) -> Result<String> {
        let (receiver, owner, methods) = self.referred(node, method.parameters.len())?;
        let names = (0..method.parameters.len()).map(|nth| format!("$passed{nth}")).collect_vec();
        let values = names
            .iter()
            .zip(&method.parameters)
            .map(|(name, ty)| Argument { node, value: Value::new(name.clone(), ty.clone()) });
        let want =
            Want::of(if method.result == Type::Void { &Type::Unknown } else { &method.result });
        let mut call = Call {
            node: node.end(),
            name: name(node),
            arguments: values.collect(),
            list: node,
            type_arguments: Vec::new(),
            want: &want,
        };
        let first = method.parameters.first().filter(|own| self.classes.is_subtype(own, &owner));
        let (receiver, owner, object) = match (receiver, first) {
            (Receiver::Object(object), _) => {
                (Receiver::Object("$object".into()), owner, Some(object))
            }
            (Receiver::Class, Some(first))
                if call.name != CONSTRUCTOR
                    && methods.iter().all(|own| !own.modifiers.is_static) =>
            {
                (Receiver::Object(call.arguments.remove(0).value.script), first.clone(), None)
            }
            (receiver, _) => (receiver, owner, None),
        };
        let body = self.method_body("lambda", Returns::Never, &method.throws, |unit| {
            let line = unit.at_line(node);
            let value = match (call.name, &mut call.arguments[..]) {
                (CONSTRUCTOR, [length]) if owner.element().is_some() => {
                    let length = unit.assigned(node, length.value.clone(), &Type::INT)?.script;
                    Value::new(format!("$newArray({},{length})", unit.type_script(&owner)), owner)
                }
                (CONSTRUCTOR, _) => {
                    unit.construct(&owner, unit.classes.is_raw(&owner), None, call)?
                }
                _ => unit.call_method(receiver, &owner, call)?,
            };
            results.push(value.ty.clone());
            let result = if method.result == Type::Void {
                value
            } else {
                unit.assigned(node, value, &method.result)?
            };
            Ok(format!("{line}return {};", result.script))
        })?;
        let function = format!("(({})=>{body})", names.join(","));
        Ok(object.map_or(function.clone(), |own| format!("($object=>{function})($notNull({own}))")))
    }
}
