//! `new`, an enum's constants, and a constructor's call of another.

use itertools::Itertools;

use super::Call;
use crate::body::{Value, Want};
use crate::model::{CONSTRUCTOR, ClassId, Kind, Nesting, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

impl<'a> Unit<'a> {
    pub fn creation(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        let (written, body) = (node.part("type"), node.find("class_body"));
        // `new Main().new Node()` names the class within its object's.
        let outer =
            (node.first().start() == node.start()).then(|| self.value(node.first())).transpose()?;
        let ty = match outer
            .as_ref()
            .map(|own| own.ty.class().and_then(|id| self.classes.nested(id, written.text())))
        {
            Some(Some(id)) if self.classes[id].nesting == Nesting::Inner => Type::raw(id),
            Some(_) => return node.beyond(),
            None => self.resolve(written)?,
        };
        let is_diamond = written.kind() == "generic_type" && self.classes.is_raw(&ty);
        let call = self.call(written, CONSTRUCTOR, node.field("arguments"), want)?;
        let outer = outer.map(|own| format!("$notNull({})", own.script));
        match body {
            Some(_) => self.anonymous(node, &ty, is_diamond, (outer, call)),
            None => self.construct(&ty, is_diamond, outer, call),
        }
    }

    pub(super) fn construct(
        &mut self,
        ty: &Type,
        is_diamond: bool,
        outer: Option<String>,
        call: Call<'a, '_>,
    ) -> Result<Value> {
        let Some(id) = ty.class() else {
            return call.node.error("unexpected type: a class is required");
        };
        let class = &self.classes[id];
        call.node.require(!class.modifiers.is_abstract, || {
            format!("{} is abstract; cannot be instantiated", class.name)
        })?;
        call.node
            .require(class.kind != Kind::Enum, || "enum classes must not be instantiated".into())?;
        let (name, value) = self.constructor_call(ty, is_diamond, outer, call)?;
        Ok(Value {
            script: format!("new ({})().{name}({})", self.class_script(id), value.script),
            ..value
        })
    }

    /// The constructor's name in the script, and a value with just its arguments for a script.
    fn constructor_call(
        &mut self,
        ty: &Type,
        is_diamond: bool,
        outer: Option<String>,
        call: Call<'a, '_>,
    ) -> Result<(String, Value)> {
        let Some(class) = ty.class().map(|id| &self.classes[id]) else { return call.node.beyond() };
        let inferred = if is_diamond { &class.variables[..] } else { &[] };
        let own = class
            .methods
            .iter()
            .filter(|own| own.is_constructor() && !self.is_hidden(own.owner, own.modifiers.access));
        let candidates = own.map(|own| self.classes.signature(own, ty, inferred)).collect_vec();
        let outer =
            match (outer, class.outer.filter(|_| class.nesting == Nesting::Inner)) {
                (None, Some(wanted)) => Some(self.instance(call.node, "variable this", |own| {
                    self.classes.inherits(own, wanted)
                })?),
                (outer, _) => outer,
            };
        let (method, value) = self.apply(ty, &candidates, call)?;
        Ok((
            method.script_name.clone(),
            Value {
                script: outer.map(|own| own + ",").unwrap_or_default() + &value.script,
                ..value
            },
        ))
    }

    fn anonymous(
        &mut self,
        node: Node<'a>,
        ty: &Type,
        is_diamond: bool,
        (outer, call): (Option<String>, Call<'a, '_>),
    ) -> Result<Value> {
        let Some(parent) = ty.class() else { return node.beyond() };
        let (class, want) = (&self.classes[parent], call.want);
        node.require(!class.modifiers.is_final, || {
            format!("cannot inherit from final {}", class.name)
        })?;
        let (start, mut ty) = if class.kind == Kind::Interface {
            node.require(call.arguments.is_empty(), || {
                "anonymous class implements interface; cannot have arguments".into()
            })?;
            let wanted = want.ty.arguments().iter().map(|own| own.bound().clone());
            let wanted = if want.ty.class() == Some(parent) {
                wanted.collect()
            } else {
                vec![Type::Unknown; class.variables.len()].into()
            };
            (String::new(), if is_diamond { Type::Class(parent, wanted) } else { ty.clone() })
        } else {
            let (name, value) = self.constructor_call(ty, is_diamond, outer, call)?;
            (format!(".{name}({})", value.script), value.ty)
        };
        if !ty.is_known() && !want.is_last_try {
            return Ok(Value { is_unfinished: true, ..Value::new(String::new(), ty) });
        } else if !ty.is_known() {
            ty = self.classes.erased(&ty);
        }
        let id = self.scoped(|unit| unit.declare_local(node, Some(&ty)))?;
        let class = format!("$load({})", self.class_expression(id)?);
        Ok(Value::new(format!("new ({class})(){start}.prepare{id:?}()"), Type::raw(id)))
    }

    /// Defines a class that may use the variables round it, and gives it.
    pub fn class_expression(&mut self, id: ClassId) -> Result<String> {
        self.closure(|unit| {
            Ok(format!(
                "(()=>{{{}\nreturn {}}})()",
                unit.define(&[id])?,
                unit.classes[id].script_name
            ))
        })
    }

    pub fn enum_constant(&mut self, node: Node<'a>, ordinal: usize) -> Result<String> {
        let (id, name) = (self.current_class(), node.part("name"));
        let call = self.call(name, CONSTRUCTOR, node.field("arguments"), &Want::ANY)?;
        let (constructor, arguments) = self.constructor_call(&Type::raw(id), false, None, call)?;
        let own = node
            .field("body")
            .map(|_| self.scoped(|unit| unit.declare_local(node, Some(&Type::raw(id)))))
            .transpose()?;
        let (class, end) = match own {
            Some(own) => (self.class_expression(own)?, format!(".prepare{own:?}()")),
            None => (self.classes[id].script_name.clone(), String::new()),
        };
        Ok(format!(
            "$constant(new ({class})(),\"{}\",{ordinal}).{constructor}({}){end}",
            name.text(),
            arguments.script
        ))
    }

    /// `this(...)`, or `super(...)`, which need not be written.
    pub fn first_call(
        &mut self,
        written: Option<Node<'a>>,
        constructor: Node<'a>,
    ) -> Result<String> {
        let (id, node) = (self.current_class(), written.unwrap_or(constructor));
        let (class, is_own) = (
            &self.classes[id],
            written.is_some_and(|own| own.part("constructor").kind() == "this"),
        );
        let ty = match class.parents.first() {
            _ if written.is_some_and(|own| own.field("object").is_some()) => return node.beyond(),
            _ if is_own => self.classes.this_type(id),
            Some(parent)
                if class.kind == Kind::Class
                    && (written.is_some() || !self.classes.is_named(parent, "Object")) =>
            {
                parent.clone()
            }
            _ => return Ok(String::new()),
        };
        let outer = (is_own && class.nesting == Nesting::Inner).then(|| "$outer".into());
        let call = self.call(
            node,
            CONSTRUCTOR,
            written.and_then(|own| own.field("arguments")),
            &Want::ANY,
        )?;
        let (name, arguments) = self.constructor_call(&ty, false, outer, call)?;
        Ok(format!("{}.prototype.{name}.call(this,{});", self.type_script(&ty), arguments.script))
    }
}
