//! What the compiler knows at one point of one file.

use std::collections::BTreeMap;

use index_vec::IndexVec;

use crate::body::Function;
use crate::constant::Constant;
use crate::model::{Access, ClassId, Classes, LocalId, Type};
use crate::names::Import;
use crate::refusal::Result;
use crate::syntax::Node;

#[derive(Default)]
pub struct Unit<'a> {
    pub classes: Classes<'a>,
    pub is_library: bool,
    pub imports: Vec<Import<'a>>,
    pub top_level: Vec<ClassId>,
    /// The innermost is last.
    pub scopes: Vec<Scope<'a>>,
    pub locals: IndexVec<LocalId, Local<'a>>,
    pub function: Function<'a>,
    /// Final fields' values, by class and name. One that is being worked out has none.
    pub constants: BTreeMap<(ClassId, &'a str), Option<Constant>>,
    /// The final fields that something assigns to.
    pub set_finals: Vec<(ClassId, &'a str)>,
    /// The string literals, each of which is one object.
    pub literals: Vec<String>,
    /// The script of each class that needs no closure, with its depth among its supertypes.
    pub definitions: Vec<(usize, String)>,
    pub newer_line: Option<usize>,
}

pub enum Scope<'a> {
    Class(ClassId),
    /// The start of code that has no `this`.
    Static,
    /// The start of a lambda or a local class, with the variables from outside that it uses.
    Closure(Vec<LocalId>),
    Local(LocalId),
    /// A local class, or a method's type variable.
    Type(&'a str, Type),
}

pub struct Local<'a> {
    pub name: &'a str,
    pub script_name: String,
    pub ty: Type,
    pub origin: Origin,
    pub is_final: bool,
    pub constant: Option<Constant>,
    pub is_reassigned: bool,
    /// Where a closure first uses it.
    pub captured_at: Option<Node<'a>>,
}

/// Where a variable gets its first value.
#[derive(PartialEq)]
pub enum Origin {
    Declaration,
    /// From a later assignment.
    Assignment,
    /// From `instanceof`. It is in scope only where it has one.
    Pattern,
    /// From a `catch`, of one of these checked exceptions or an unchecked one.
    Caught(Vec<Type>),
}

impl<'a> Unit<'a> {
    pub fn for_library(classes: Classes<'a>) -> Self {
        Self { classes, is_library: true, ..Self::default() }
    }

    pub fn for_program(classes: Classes<'a>) -> Self {
        Self { classes, ..Self::default() }
    }

    /// Does some work, and then forgets the names that it declared.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let depth = self.scopes.len();
        let result = work(self);
        self.scopes.truncate(depth);
        result
    }

    /// Does some work on a class, and then on each class within it.
    pub fn each_class(
        &mut self,
        id: ClassId,
        work: fn(&mut Self, ClassId) -> Result<()>,
    ) -> Result<()> {
        self.scoped(|unit| {
            unit.scopes.push(Scope::Class(id));
            work(unit, id)?;
            unit.classes[id]
                .nested
                .clone()
                .into_iter()
                .try_for_each(|own| unit.each_class(own, work))
        })
    }

    /// The classes round this point, the innermost first.
    pub fn enclosing(&self) -> impl Iterator<Item = ClassId> {
        let class = |scope: &Scope| if let Scope::Class(id) = scope { Some(*id) } else { None };
        self.scopes.iter().rev().filter_map(class)
    }

    pub fn current_class(&self) -> ClassId {
        self.enclosing().next().expect("all code is in a class")
    }

    /// Whether something of the library's is for itself alone, or for the classes that probes call.
    pub fn is_hidden(&self, owner: ClassId, access: Access) -> bool {
        let is_ours =
            |id: ClassId| self.is_library || self.classes[id].name.starts_with("Tiltcart");
        self.classes[owner].is_library
            && access < Access::Protected
            && !self.enclosing().any(is_ours)
    }

    pub fn check_access(
        &self,
        node: Node,
        name: &str,
        owner: ClassId,
        access: Access,
    ) -> Result<()> {
        let class = &self.classes[owner];
        let is_open = match access {
            Access::Private => self.enclosing().last() == Some(self.classes.top_level(owner)),
            Access::Protected if class.is_library && !self.is_library => {
                self.enclosing().any(|own| self.classes.inherits(own, owner))
            }
            _ => true,
        };
        let word = if access == Access::Private { "private" } else { "protected" };
        node.require(is_open, || format!("{name} has {word} access in {}", class.name))
    }

    pub fn note_newer(&mut self, node: Node) {
        self.newer_line.get_or_insert(node.line());
    }
}
