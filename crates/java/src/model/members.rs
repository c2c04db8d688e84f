//! The fields and methods that a type has, with the inherited ones.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Access, Class, ClassId, Classes, Field, Kind, Method, Type, VariableId};

/// A method as it is in one use of its class. What a call has to infer is [`Type::Inferred`].
#[derive(Clone)]
pub struct Signature<'a> {
    pub method: Rc<Method<'a>>,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub throws: Vec<Type>,
    /// The erased bound of each inferred type.
    pub bounds: Vec<Type>,
}

/// The methods that override one another, the nearest first.
pub type Overrides<'a> = Vec<Signature<'a>>;

impl Signature<'_> {
    /// With each inferred type replaced.
    pub fn given(&self, types: &[Type]) -> Self {
        let given = |own: &Type| own.with_inferred(types);
        Self {
            method: Rc::clone(&self.method),
            parameters: self.parameters.iter().map(given).collect(),
            result: given(&self.result),
            throws: self.throws.iter().map(given).collect(),
            bounds: Vec::new(),
        }
    }
}

impl Type {
    pub fn with_inferred(&self, types: &[Self]) -> Self {
        self.replaced(&|own| {
            if let Self::Inferred(nth) = own { types.get(*nth).cloned() } else { None }
        })
    }
}

impl<'a> Classes<'a> {
    /// `also_inferred` are the class's own variables, for `new ArrayList<>()`.
    pub fn signature(
        &self,
        method: &Rc<Method<'a>>,
        owner: &Type,
        also_inferred: &[VariableId],
    ) -> Signature<'a> {
        let inferred = [&method.variables, also_inferred].concat();
        let marks: Vec<_> = (0..inferred.len()).map(Type::Inferred).collect();
        let is_plain = method.modifiers.is_static || !also_inferred.is_empty();
        let seen = |declared: &Type| {
            let marked = declared.substituted(&inferred, &marks);
            if is_plain { marked } else { self.as_member_of(owner, &marked) }
        };
        let result =
            if method.is_constructor() { &self.this_type(method.owner) } else { &method.result };
        Signature {
            method: Rc::clone(method),
            parameters: method.parameters.iter().map(seen).collect(),
            result: seen(result),
            throws: method.throws.iter().map(seen).collect(),
            bounds: inferred.iter().map(|&own| self.erased(&Type::Variable(own))).collect(),
        }
    }

    /// The supertypes as their members see them, with no wildcard for an argument.
    fn owners(&self, ty: &Type) -> Vec<(ClassId, Type)> {
        let plain = |owner: Type| {
            let id = owner.class()?;
            let arguments = owner.arguments().iter().map(|own| own.bound().clone());
            Some((id, Type::Class(id, arguments.collect())))
        };
        self.supertypes(ty).into_iter().filter_map(plain).collect()
    }

    /// A type's methods of one name, or of all.
    pub fn methods(&self, ty: &Type, name: Option<&str>) -> Vec<Overrides<'a>> {
        let mut found: BTreeMap<_, Overrides> = BTreeMap::new();
        for (nth, (id, owner)) in self.owners(ty).into_iter().enumerate() {
            let is_member = |method: &&Rc<Method>| {
                let stays = method.modifiers.access == Access::Private
                    || method.is_constructor()
                    || (method.modifiers.is_static && self[id].kind == Kind::Interface);
                name.map_or(!method.is_constructor(), |name| name == method.name)
                    && ((nth == 0 && ty.element().is_none()) || !stays)
            };
            for method in self[id].methods.iter().filter(is_member) {
                let own = self.signature(method, &owner, &[]);
                let erased = |ty: &Type| self.erased(&ty.with_inferred(&own.bounds));
                let parameters: Vec<_> = own.parameters.iter().map(erased).collect();
                found.entry((method.name, parameters)).or_default().push(own);
            }
        }
        found.into_values().collect()
    }

    /// The one that runs: a class's before an interface's default.
    pub fn implementation<'b>(&self, overrides: &'b Overrides<'a>) -> Option<&'b Method<'a>> {
        let is_of_class = |own: &&Method| self[own.owner].kind != Kind::Interface;
        let mut methods = overrides.iter().map(|own| &*own.method);
        let nearest = methods.clone().find(is_of_class).or_else(|| methods.next());
        nearest.filter(|own| !own.modifiers.is_abstract)
    }

    /// The method that a lambda of this type stands for.
    pub fn functional_method(&self, ty: &Type) -> Option<Overrides<'a>> {
        ty.class().filter(|&id| self[id].kind == Kind::Interface)?;
        let mut open =
            self.methods(ty, None).into_iter().filter(|own| self.implementation(own).is_none());
        open.next().filter(|_| open.next().is_none())
    }

    /// A field, with its type there.
    pub fn field(&self, ty: &Type, name: &str) -> Option<(Rc<Field<'a>>, Type)> {
        self.owners(ty).into_iter().find_map(|(id, owner)| {
            let field = self[id].fields.iter().find(|own| own.name == name)?;
            let is_static = field.modifiers.is_static;
            let ty =
                if is_static { field.ty.clone() } else { self.as_member_of(&owner, &field.ty) };
            Some((Rc::clone(field), ty))
        })
    }

    /// A nested class, which may be inherited.
    pub fn nested(&self, id: ClassId, name: &str) -> Option<ClassId> {
        let is_it = |&own: &ClassId| {
            let class = &self[own];
            class.name == name
                && (class.modifiers.access != Access::Private || class.outer == Some(id))
        };
        let mut parents = self[id].parents.iter().filter_map(Type::class);
        let own = self[id].nested.iter().copied().find(is_it);
        own.or_else(|| parents.find_map(|own| self.nested(own, name).filter(is_it)))
    }

    /// Those whose static code runs before its first use: itself, its superclasses, and its interfaces
    /// that have a default method.
    pub fn initialised_with(&self, id: ClassId) -> impl Iterator<Item = &Class<'a>> {
        let has_default = |class: &Class| {
            class.methods.iter().any(|own| !own.modifiers.is_static && !own.modifiers.is_abstract)
        };
        let ancestors = self[id].ancestors.iter().filter_map(Type::class).filter(move |&own| {
            own == id
                || (self[id].kind != Kind::Interface
                    && (self[own].kind != Kind::Interface || has_default(&self[own])))
        });
        ancestors.map(|own| &self[own]).filter(|own| own.has_initialiser)
    }

    pub fn needs_initialising(&self, id: ClassId) -> bool {
        self.initialised_with(id).next().is_some()
    }
}
