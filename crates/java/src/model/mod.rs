//! Classes, their members and types, with no regard to code.

mod members;
mod relations;
mod types;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use index_vec::{IndexVec, define_index_type};

pub use self::members::Signature;
pub use self::types::{Primitive, Type, Variance};
use crate::syntax::Node;

define_index_type! { pub struct ClassId = u32; }
define_index_type! { pub struct VariableId = u32; }
define_index_type! { pub struct LocalId = u32; }

/// What stands for a constructor's name, as in the JVM.
pub const CONSTRUCTOR: &str = "<init>";

/// The library's classes, and then the program's. It is cheap to copy.
#[derive(Clone, Default)]
pub struct Classes<'a> {
    pub all: IndexVec<ClassId, Rc<Class<'a>>>,
    pub variables: IndexVec<VariableId, TypeVariable<'a>>,
    /// The library's top-level classes, no two of which share a name.
    pub library: Rc<BTreeMap<&'a str, ClassId>>,
}

#[derive(Clone)]
pub struct TypeVariable<'a> {
    pub name: &'a str,
    pub bounds: Vec<Type>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Class,
    Interface,
    Enum,
    Record,
}

/// How the code of a class reaches the objects and variables round it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// It does not.
    Static,
    /// Through a field that holds an object of its outer class.
    Inner,
    /// As a closure, since it is defined within a method.
    Local,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Private,
    Package,
    Protected,
    Public,
}

#[derive(Clone, Copy)]
pub struct Modifiers {
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub is_abstract: bool,
}

#[derive(Clone)]
pub struct Class<'a> {
    /// Empty for an anonymous class.
    pub name: &'a str,
    /// What `getName` gives.
    pub binary_name: String,
    pub script_name: String,
    pub node: Node<'a>,
    /// What stands between its braces.
    pub members: Vec<Node<'a>>,
    pub kind: Kind,
    pub nesting: Nesting,
    pub modifiers: Modifiers,
    pub is_library: bool,
    pub outer: Option<ClassId>,
    pub nested: Vec<ClassId>,
    pub variables: Vec<VariableId>,
    /// Its superclass, which for an interface is `Object`, and then its interfaces.
    pub parents: Vec<Type>,
    /// Itself, its superclasses, and then all interfaces, each before those that it extends.
    pub ancestors: Vec<Type>,
    pub fields: Vec<Rc<Field<'a>>>,
    pub methods: Vec<Rc<Method<'a>>>,
    /// Whether it has static code to run before its first use.
    pub has_initialiser: bool,
}

pub struct Field<'a> {
    pub name: &'a str,
    pub script_name: String,
    pub owner: ClassId,
    pub modifiers: Modifiers,
    pub ty: Type,
    /// Its declarator, a record's component or an enum's constant.
    pub node: Node<'a>,
}

#[derive(Clone)]
pub struct Method<'a> {
    pub name: &'a str,
    pub script_name: String,
    pub owner: ClassId,
    pub modifiers: Modifiers,
    pub variables: Vec<VariableId>,
    pub parameters: Vec<Type>,
    pub is_variadic: bool,
    pub result: Type,
    pub throws: Vec<Type>,
    /// Its declaration, or its class's if it is implied.
    pub node: Node<'a>,
    pub is_implied: bool,
}

impl<'a> Index<ClassId> for Classes<'a> {
    type Output = Class<'a>;

    fn index(&self, id: ClassId) -> &Class<'a> {
        &self.all[id]
    }
}

impl IndexMut<ClassId> for Classes<'_> {
    fn index_mut(&mut self, id: ClassId) -> &mut Self::Output {
        Rc::make_mut(&mut self.all[id])
    }
}

impl Class<'_> {
    pub fn superclass(&self) -> Option<ClassId> {
        self.parents.first()?.class()
    }

    /// The package of a top-level class.
    pub fn package(&self) -> &str {
        self.binary_name.rsplit_once('.').map_or("", |parts| parts.0)
    }
}

impl Method<'_> {
    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }
}

impl Classes<'_> {
    pub fn ids(&self) -> impl Iterator<Item = ClassId> + use<> {
        (0..self.all.len()).map(ClassId::new)
    }

    /// A class of the library, as a raw type.
    pub fn named(&self, name: &str) -> Type {
        Type::raw(self.library[name])
    }

    pub fn is_named(&self, ty: &Type, name: &str) -> bool {
        ty.class() == Some(self.library[name])
    }

    /// The type that `this` has in it.
    pub fn this_type(&self, id: ClassId) -> Type {
        Type::Class(id, self[id].variables.iter().map(|&own| Type::Variable(own)).collect())
    }

    pub fn top_level(&self, id: ClassId) -> ClassId {
        self[id].outer.map_or(id, |outer| self.top_level(outer))
    }

    pub fn inherits(&self, id: ClassId, ancestor: ClassId) -> bool {
        self[id].ancestors.iter().any(|own| own.class() == Some(ancestor))
    }

    /// The longest way up through its supertypes.
    pub fn depth(&self, id: ClassId) -> usize {
        let parents = self[id].parents.iter().filter_map(Type::class);
        parents.map(|parent| 1 + self.depth(parent)).max().unwrap_or(0)
    }

    /// A type as Java writes it.
    pub fn show(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".into(),
            Type::Null => "<null>".into(),
            Type::Primitive(own) => own.name().into(),
            Type::Class(id, arguments) if arguments.is_empty() => self[*id].name.into(),
            Type::Class(id, arguments) => format!("{}<{}>", self[*id].name, self.list(arguments)),
            Type::Array(element) => self.show(element) + "[]",
            Type::Variable(id) => self.variables[*id].name.into(),
            Type::Wildcard(Variance::Extends, bound) => format!("? extends {}", self.show(bound)),
            Type::Wildcard(Variance::Super, bound) => format!("? super {}", self.show(bound)),
            Type::Inferred(_) | Type::Unknown => "?".into(),
        }
    }

    pub fn list(&self, types: &[Type]) -> String {
        types.iter().map(|own| self.show(own)).collect::<Vec<_>>().join(",")
    }
}
