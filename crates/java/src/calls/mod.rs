//! Calls of methods and constructors, and the lambdas that are passed to them.

mod creation;
mod inference;
mod lambdas;
mod overloads;
mod references;

use itertools::Itertools;

use crate::body::{Meaning, Value, Want};
use crate::jdk;
use crate::model::{ClassId, Signature, Type};
use crate::names::unknown;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

pub struct Argument<'a> {
    node: Node<'a>,
    /// As it is with nothing known of its parameter.
    value: Value,
}

/// A call, before its method is chosen.
pub struct Call<'a, 'b> {
    /// The method's name, or what stands in its place.
    node: Node<'a>,
    name: &'a str,
    arguments: Vec<Argument<'a>>,
    /// The brackets, whose line an exception names.
    list: Node<'a>,
    /// Those that are written out, as in `List.<String>of()`.
    type_arguments: Vec<Type>,
    want: &'b Want,
}

/// What a method is called on.
enum Receiver {
    Object(String),
    Super(String),
    Class,
    /// The object of this class that the code is within, if the method needs one.
    Enclosing(ClassId),
}

impl<'a> Unit<'a> {
    fn call<'b>(
        &mut self,
        node: Node<'a>,
        name: &'a str,
        list: Option<Node<'a>>,
        want: &'b Want,
    ) -> Result<Call<'a, 'b>> {
        let argument = |node: Node<'a>| {
            let value = self.expression(node, &Want::LATER)?;
            node.require(value.ty != Type::Void, || "'void' type not allowed here".into())?;
            Ok(Argument { node: node.unbracketed(), value })
        };
        let arguments = list.into_iter().flat_map(Node::children).map(argument).try_collect()?;
        Ok(Call {
            node,
            name,
            arguments,
            list: list.unwrap_or(node),
            type_arguments: Vec::new(),
            want,
        })
    }

    pub fn invocation(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        let name = node.part("name");
        let (receiver, owner) = match node.field("object") {
            Some(object) if object.kind() != "super" && node.find("super").is_some() => {
                return node.beyond();
            }
            Some(object) => self.receiver(object)?,
            None => self.implicit_receiver(name)?,
        };
        let call = self.call(name, name.text(), node.field("arguments"), want)?;
        self.call_method(
            receiver,
            &owner,
            Call { type_arguments: self.type_arguments(node)?, ..call },
        )
    }

    fn receiver(&mut self, node: Node<'a>) -> Result<(Receiver, Type)> {
        Ok(match self.meaning(node)? {
            Meaning::Type(ty) => (Receiver::Class, ty),
            meaning => {
                let Value { script, ty, .. } = self.read(meaning, node)?;
                self.check_object(node, &ty)?;
                (
                    if node.kind() == "super" {
                        Receiver::Super(script)
                    } else {
                        Receiver::Object(script)
                    },
                    ty,
                )
            }
        })
    }

    /// The innermost class that has a method of this name, or else an imported one.
    fn implicit_receiver(&self, name: Node) -> Result<(Receiver, Type)> {
        let has_it = |ty: &Type| !self.candidates(ty, name.text()).is_empty();
        let mut own =
            self.enclosing().map(|id| (Receiver::Enclosing(id), self.classes.this_type(id)));
        if let Some(found) = own.find(|own| has_it(&own.1)) {
            return Ok(found);
        }
        let may_have_it =
            |ty: &Type| has_it(ty) || jdk::lacking(&self.classes, ty, name.text()).is_some();
        match &self
            .static_imports(name.text())?
            .into_iter()
            .filter(may_have_it)
            .dedup()
            .collect_vec()[..]
        {
            [] => Ok((Receiver::Class, self.classes.this_type(self.current_class()))),
            [class] => Ok((Receiver::Class, class.clone())),
            _ => name.beyond(),
        }
    }

    /// The overloads that a program can see.
    fn candidates(&self, owner: &Type, name: &str) -> Vec<Signature<'a>> {
        let nearest = self
            .classes
            .methods(owner, Some(name))
            .into_iter()
            .filter_map(|own| own.into_iter().next());
        nearest
            .filter(|own| !self.is_hidden(own.method.owner, own.method.modifiers.access))
            .collect()
    }

    fn call_method(
        &mut self,
        receiver: Receiver,
        owner: &Type,
        call: Call<'a, '_>,
    ) -> Result<Value> {
        let (node, name) = (call.node, call.name);
        if let (Receiver::Object(array), Some(_), "clone", []) =
            (&receiver, owner.element(), name, &call.arguments[..])
        {
            return Ok(Value::new(format!("$copy({array})"), owner.clone()));
        }
        let candidates = self.candidates(owner, name);
        if candidates.is_empty() && jdk::lacking(&self.classes, owner, name).is_none() {
            return unknown(node, "method", name);
        }
        let (method, value) = self.apply(owner, &candidates, call)?;
        let (arguments, class, own) =
            (&value.script, &self.classes[method.owner].script_name, &method.script_name);
        let what = format!("method {name}");
        let script = match (receiver, method.modifiers.is_static) {
            _ if self.is_library && method.node.has_modifier("native") => {
                format!("$natives.{name}({arguments})")
            }
            (Receiver::Object(object), true) => format!("({object},{class}.{own}({arguments}))"),
            (_, true) => format!("{class}.{own}({arguments})"),
            (Receiver::Object(object), _) => format!("{object}.{own}({arguments})"),
            (Receiver::Super(object), _) => {
                node.require(!method.modifiers.is_abstract, || {
                    format!("abstract {what} cannot be accessed directly")
                })?;
                format!("{}.prototype.{own}.call({object},{arguments})", self.type_script(owner))
            }
            (Receiver::Enclosing(id), _) => {
                format!("{}.{own}({arguments})", self.instance(node, &what, |own| own == id)?)
            }
            (Receiver::Class, _) => {
                return node.error(format!(
                    "non-static {what} cannot be referenced from a static context"
                ));
            }
        };
        Ok(Value { script, ..value })
    }
}
