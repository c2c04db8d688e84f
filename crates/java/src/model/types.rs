//! Java's types.

use std::rc::Rc;

use super::{ClassId, VariableId};

/// Each number is before those that it widens to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variance {
    Extends,
    Super,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Void,
    Null,
    Primitive(Primitive),
    /// A generic class with no arguments is a raw type.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
    Wildcard(Variance, Rc<Type>),
    /// The nth type that a call has to infer.
    Inferred(usize),
    /// A reference type that is not known yet, and so fits any.
    Unknown,
}

impl Primitive {
    pub const ALL: [Self; 8] = {
        use Primitive::{Boolean, Byte, Char, Double, Float, Int, Long, Short};
        [Boolean, Byte, Short, Char, Int, Long, Float, Double]
    };

    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"]
            [self as usize]
    }

    pub fn is_numeric(self) -> bool {
        self != Self::Boolean
    }

    pub fn is_integral(self) -> bool {
        (Self::Byte..=Self::Long).contains(&self)
    }

    /// Whether it is an `int` once it is an operand.
    pub fn is_int_or_less(self) -> bool {
        (Self::Byte..=Self::Int).contains(&self)
    }

    pub fn widens_to(self, other: Self) -> bool {
        self == other || (self.is_numeric() && self < other && other != Self::Char)
    }
}

impl From<Primitive> for Type {
    fn from(primitive: Primitive) -> Self {
        Self::Primitive(primitive)
    }
}

impl Type {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);

    pub fn raw(id: ClassId) -> Self {
        Self::Class(id, Rc::default())
    }

    pub fn array(self, dimensions: usize) -> Self {
        (0..dimensions).fold(self, |element, _| Self::Array(element.into()))
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(id, _) = self { Some(*id) } else { None }
    }

    pub fn arguments(&self) -> &[Self] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn element(&self) -> Option<&Self> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(own) = self { Some(*own) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    /// A wildcard's bound stands for it wherever a value is read or passed. That is laxer than Java's
    /// capture, and changes nothing in what runs.
    pub fn bound(&self) -> &Self {
        if let Self::Wildcard(_, bound) = self { bound.bound() } else { self }
    }

    /// Whether it, or any type within it, passes a test.
    pub fn has(&self, test: fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Class(_, arguments) => arguments.iter().any(|own| own.has(test)),
                Self::Array(inner) | Self::Wildcard(_, inner) => inner.has(test),
                _ => false,
            }
    }

    pub fn is_known(&self) -> bool {
        !self.has(|own| *own == Self::Unknown)
    }

    /// With each type within it replaced, for which `replacement` gives one.
    pub fn replaced(&self, replacement: &dyn Fn(&Self) -> Option<Self>) -> Self {
        replacement(self).unwrap_or_else(|| match self {
            Self::Class(id, arguments) if !arguments.is_empty() => {
                Self::Class(*id, arguments.iter().map(|own| own.replaced(replacement)).collect())
            }
            Self::Array(element) => element.replaced(replacement).bound().clone().array(1),
            Self::Wildcard(variance, bound) => {
                Self::Wildcard(*variance, bound.replaced(replacement).bound().clone().into())
            }
            _ => self.clone(),
        })
    }

    pub fn substituted(&self, variables: &[VariableId], types: &[Self]) -> Self {
        self.replaced(&|own| {
            let Self::Variable(id) = own else { return None };
            types.get(variables.iter().position(|variable| variable == id)?).cloned()
        })
    }

    /// What a field or an element starts as, in JavaScript.
    pub fn zero(&self) -> &'static str {
        match self.primitive() {
            Some(Primitive::Boolean) => "false",
            Some(Primitive::Long) => "0n",
            Some(_) => "0",
            None => "null",
        }
    }
}
