//! What a name means, and reading variables, fields and elements.

use std::rc::Rc;

use super::Value;
use crate::constant::Constant;
use crate::jdk;
use crate::model::{Access, ClassId, Field, Kind, LocalId, Nesting, Type};
use crate::names::{Container, unknown};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Scope, Unit};

pub enum Meaning<'a> {
    Local(LocalId),
    /// With the script of its object, or of its class if it is static. `is_named` holds if no
    /// expression stands before it, so that it may be a constant.
    Field {
        object: String,
        field: Rc<Field<'a>>,
        ty: Type,
        is_named: bool,
    },
    Element {
        array: String,
        index: String,
        ty: Type,
    },
    Value(Value),
    Type(Type),
    Package(String),
}

/// Whether an expression is of the kinds that a constant is made of.
fn may_be_constant(node: Node) -> bool {
    let is_allowed = ["_literal", "_type", "identifier"]
        .iter()
        .any(|end| node.kind().ends_with(end))
        || matches!(node.kind(), "true" | "false" | "field_access" | "parenthesized_expression")
        || matches!(
            node.kind(),
            "binary_expression" | "unary_expression" | "ternary_expression" | "cast_expression"
        );
    is_allowed
        && (node.kind() == "string_literal" || node.children().into_iter().all(may_be_constant))
}

impl<'a> Unit<'a> {
    pub fn meaning(&mut self, node: Node<'a>) -> Result<Meaning<'a>> {
        match node.kind() {
            "identifier" | "type_identifier" => self.name(node),
            "this" | "super" => self.this_or_super(node, self.current_class()).map(Meaning::Value),
            "field_access"
                if node.part("object").kind() != "super" && node.find("super").is_some() =>
            {
                node.beyond()
            }
            "field_access" => self.member(node.part("object"), node.part("field")),
            "scoped_type_identifier" => self.member(node.first(), node.end()),
            "array_access" => self.element(node),
            kind if kind.ends_with("_type") => self.resolve(node).map(Meaning::Type),
            _ => self.value(node).map(Meaning::Value),
        }
    }

    pub fn read(&mut self, meaning: Meaning<'a>, node: Node) -> Result<Value> {
        let (constant, script, ty) = match meaning {
            Meaning::Local(id) => {
                let local = &self.locals[id];
                node.require(
                    local.origin != Origin::Assignment || self.function.flow.has(id),
                    || format!("variable {} might not have been initialized", local.name),
                )?;
                (local.constant.clone(), local.script_name.clone(), local.ty.clone())
            }
            Meaning::Field { object, field, ty, is_named } => {
                let is_early = node.kind() == "identifier"
                    && node.start() < field.node.start()
                    && self.function.initialises_statics == Some(field.modifiers.is_static)
                    && field.owner == self.current_class();
                node.require(!is_early, || "illegal forward reference".into())?;
                let script = format!("{object}.{}", field.script_name);
                match self.field_constant(&field) {
                    Some(constant) if !is_named && field.modifiers.is_static => (
                        None,
                        format!("({object},{})", self.constant(constant, ty.clone()).script),
                        ty,
                    ),
                    constant => (constant.filter(|_| is_named), script, ty),
                }
            }
            Meaning::Element { array, index, ty } => (None, self.read_element(&array, &index), ty),
            Meaning::Value(value) => return Ok(value),
            Meaning::Type(_) => return unknown(node, "variable", node.text()),
            Meaning::Package(name) => {
                return unknown(node, "variable", name.split('.').next().unwrap_or_default());
            }
        };
        Ok(constant.map_or(Value::new(script, ty.clone()), |own| self.constant(own, ty)))
    }

    fn name(&mut self, node: Node<'a>) -> Result<Meaning<'a>> {
        let name = node.text();
        for depth in (0..self.scopes.len()).rev() {
            match self.scopes[depth] {
                Scope::Local(id) if self.is_in_scope(id, name) => {
                    return self.capture(id, depth, node);
                }
                Scope::Class(id) => {
                    let found = self.classes.field(&self.classes.this_type(id), name);
                    let is_inherited = |field: &Field| {
                        field.owner == id || field.modifiers.access != Access::Private
                    };
                    let is_seen = |field: &Field| {
                        is_inherited(field) && !self.is_hidden(field.owner, field.modifiers.access)
                    };
                    if let Some((field, ty)) = found.filter(|own| is_seen(&own.0)) {
                        let object = if field.modifiers.is_static {
                            self.class_script(field.owner)
                        } else {
                            self.instance(node, &format!("variable {name}"), |own| own == id)?
                        };
                        return Ok(Meaning::Field { object, field, ty, is_named: true });
                    }
                }
                _ => {}
            }
        }
        for class in self.static_imports(name)? {
            if self.classes.field(&class, name).is_some_and(|own| own.0.modifiers.is_static) {
                return self.field_of(None, &class, node);
            }
        }
        Ok(self.find_type(node)?.map_or_else(|| Meaning::Package(name.into()), Meaning::Type))
    }

    /// Notes the use of a variable in each closure that has begun since it was declared.
    fn capture(&mut self, id: LocalId, depth: usize, node: Node<'a>) -> Result<Meaning<'a>> {
        for scope in &mut self.scopes[depth..] {
            match scope {
                Scope::Closure(used) => {
                    used.push(id);
                    self.locals[id].captured_at.get_or_insert(node);
                }
                Scope::Class(class)
                    if self.classes[*class].nesting == Nesting::Static
                        && self.locals[id].constant.is_none() =>
                {
                    return node.error(format!(
                        "non-static variable {} cannot be referenced from a static context",
                        node.text()
                    ));
                }
                _ => {}
            }
        }
        Ok(Meaning::Local(id))
    }

    /// The script of the innermost object round this code whose class passes a test.
    pub fn instance(
        &self,
        node: Node,
        what: &str,
        is_wanted: impl Fn(ClassId) -> bool,
    ) -> Result<String> {
        let mut script = None;
        for scope in self.scopes.iter().rev() {
            let id = match scope {
                Scope::Class(id) => *id,
                Scope::Static => break,
                _ => continue,
            };
            let own = script.unwrap_or_else(|| format!("$this{id:?}"));
            script = match self.classes[id].nesting {
                _ if is_wanted(id) => return Ok(own),
                Nesting::Static => break,
                Nesting::Inner => Some(format!("{own}.$outer{id:?}")),
                Nesting::Local => None,
            };
        }
        node.error(format!("non-static {what} cannot be referenced from a static context"))
    }

    fn this_or_super(&self, word: Node, id: ClassId) -> Result<Value> {
        let script = self.instance(word, &format!("variable {}", word.text()), |own| own == id)?;
        let parent = self.classes[id].parents.first().filter(|_| word.kind() == "super");
        Ok(Value::new(script, parent.cloned().unwrap_or_else(|| self.classes.this_type(id))))
    }

    fn member(&mut self, object: Node<'a>, name: Node<'a>) -> Result<Meaning<'a>> {
        let container = match self.meaning(object)? {
            Meaning::Package(package) => Container::Package(package),
            Meaning::Type(ty) => match ty.class() {
                Some(id) if name.kind() == "this" => {
                    return self.this_or_super(name, id).map(Meaning::Value);
                }
                Some(id)
                    if self.classes.field(&ty, name.text()).is_none()
                        && self.classes.nested(id, name.text()).is_some() =>
                {
                    Container::Class(id)
                }
                _ => return self.field_of(None, &ty, name),
            },
            meaning => {
                let value = self.read(meaning, object)?;
                if value.ty.element().is_some() && name.text() == "length" {
                    return Ok(Meaning::Value(Value::new(value.script + ".length", Type::INT)));
                }
                self.check_object(name, &value.ty)?;
                return self.field_of(Some(value.script), &value.ty, name);
            }
        };
        Ok(match self.within(&container, name.text(), name)? {
            Container::Class(id) => Meaning::Type(Type::raw(id)),
            Container::Package(package) => Meaning::Package(package),
        })
    }

    pub fn check_object(&self, node: Node, ty: &Type) -> Result<()> {
        node.require(ty.is_reference() && *ty != Type::Null, || {
            format!("{} cannot be dereferenced", self.classes.show(ty))
        })
    }

    fn field_of(&self, object: Option<String>, owner: &Type, node: Node) -> Result<Meaning<'a>> {
        let name = node.text();
        let found = self
            .classes
            .field(owner, name)
            .filter(|own| !self.is_hidden(own.0.owner, own.0.modifiers.access));
        let Some((field, ty)) = found else {
            let lacking = jdk::lacking(&self.classes, owner, name)
                .filter(|_| name.starts_with(char::is_uppercase));
            return lacking.map_or_else(
                || unknown(node, "variable", name),
                |class| node.limit(format!("{class}.{name}")),
            );
        };
        self.check_access(node, name, field.owner, field.modifiers.access)?;
        let is_named = object.is_none();
        let object = match (object, field.modifiers.is_static) {
            (Some(object), false) => object,
            (Some(object), true) => format!("({object},{})", self.class_script(field.owner)),
            (None, true) => self.class_script(field.owner),
            (None, false) => {
                return node.error(format!(
                    "non-static variable {name} cannot be referenced from a static context"
                ));
            }
        };
        Ok(Meaning::Field { object, field, ty, is_named })
    }

    /// A class, with its static code run.
    pub fn initialised(&self, id: ClassId) -> String {
        let name = &self.classes[id].script_name;
        if self.classes.needs_initialising(id) {
            format!("({name}.isReady?{name}:$load({name}))")
        } else {
            name.clone()
        }
    }

    /// As [`Self::initialised`]. A class's own code runs only after that has begun.
    pub fn class_script(&self, id: ClassId) -> String {
        let is_running = self.current_class() == id && self.classes[id].kind != Kind::Interface;
        if is_running { self.classes[id].script_name.clone() } else { self.initialised(id) }
    }

    /// The value of a final field, if it is constant. Any error in it is met again when its class is defined.
    pub fn field_constant(&mut self, field: &Field<'a>) -> Option<Constant> {
        let node = field.node.field("value").filter(|_| field.modifiers.is_final)?;
        let key = (field.owner, field.name);
        if let Some(known) = self.constants.get(&key) {
            return known.clone();
        }
        self.constants.insert(key, None);
        let mut scopes: Vec<_> =
            std::iter::successors(Some(field.owner), |&own| self.classes[own].outer)
                .map(Scope::Class)
                .collect();
        scopes.reverse();
        let saved =
            (std::mem::replace(&mut self.scopes, scopes), std::mem::take(&mut self.function));
        let constant = may_be_constant(node)
            .then(|| self.initial_value(node, &field.ty).ok()?.constant)
            .flatten();
        (self.scopes, self.function) = saved;
        self.constants.insert(key, constant.clone());
        constant
    }
}
