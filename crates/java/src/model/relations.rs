//! How types relate: erasure, boxing, subtypes and casts (the Java Language Specification, 4.10 and 5).

use super::{ClassId, Classes, Kind, Primitive, Type, Variance};

impl Classes<'_> {
    pub fn erased(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(id, _) => Type::raw(*id),
            Type::Array(element) => self.erased(element).array(1),
            Type::Variable(id) => self.erased(&self.variables[*id].bounds[0]),
            Type::Wildcard(_, bound) => self.erased(bound),
            Type::Inferred(_) | Type::Unknown => self.named("Object"),
            _ => ty.clone(),
        }
    }

    pub fn boxed(&self, ty: &Type) -> Type {
        ty.primitive().map_or(ty.clone(), |own| self.named(own.box_name()))
    }

    /// The primitive that a type is, or that it boxes.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        ty.primitive().or_else(|| {
            let class = &self[self.erased(ty).class()?];
            Primitive::ALL.into_iter().find(|own| class.is_library && own.box_name() == class.name)
        })
    }

    pub fn is_raw(&self, ty: &Type) -> bool {
        ty.class().is_some_and(|id| self[id].variables.len() != ty.arguments().len())
    }

    /// A type that a class declares, as it is in one use of that class.
    pub fn as_member_of(&self, owner: &Type, declared: &Type) -> Type {
        match owner {
            _ if self.is_raw(owner) => self.erased(declared),
            Type::Class(id, arguments) => declared.substituted(&self[*id].variables, arguments),
            _ => declared.clone(),
        }
    }

    /// All the classes and interfaces that a type is one of, the nearest first.
    pub fn supertypes(&self, ty: &Type) -> Vec<Type> {
        match ty {
            Type::Class(id, _) => {
                self[*id].ancestors.iter().map(|own| self.as_member_of(ty, own)).collect()
            }
            Type::Variable(id) => {
                self.variables[*id].bounds.iter().flat_map(|own| self.supertypes(own)).collect()
            }
            Type::Array(_) => {
                ["Object", "Cloneable", "Serializable"].map(|own| self.named(own)).into()
            }
            Type::Wildcard(_, bound) => self.supertypes(bound),
            Type::Inferred(_) | Type::Unknown => vec![self.named("Object")],
            _ => Vec::new(),
        }
    }

    /// `ArrayList<int[]>` as a `Collection` is `Collection<int[]>`.
    pub fn as_supertype(&self, ty: &Type, class: ClassId) -> Option<Type> {
        let is_it = |own: &Type| own.class() == Some(class);
        let Some(id) = ty.class() else { return self.supertypes(ty).into_iter().find(is_it) };
        Some(self.as_member_of(ty, self[id].ancestors.iter().find(|own| is_it(own))?))
    }

    pub fn is_subtype(&self, from: &Type, to: &Type) -> bool {
        self.fits(from, to, false)
    }

    /// With `is_inferred`, the type arguments of `from` were guessed, and could have been wider.
    pub fn fits(&self, from: &Type, to: &Type, is_inferred: bool) -> bool {
        match (from, to) {
            _ if from == to => true,
            (Type::Primitive(from), Type::Primitive(to)) => from.widens_to(*to),
            _ if !from.is_reference() || !to.is_reference() => false,
            (Type::Null | Type::Unknown, _) | (_, Type::Unknown) => true,
            (Type::Array(from), Type::Array(to)) => {
                from.is_reference() && self.fits(from, to, is_inferred)
            }
            (Type::Variable(id), _) => {
                self.variables[*id].bounds.iter().any(|own| self.fits(own, to, is_inferred))
            }
            (_, Type::Class(class, wanted)) => self.as_supertype(from, *class).is_some_and(|own| {
                let mut pairs = own.arguments().iter().zip(wanted.iter());
                pairs.all(|(own, wanted)| self.is_contained(own, wanted, is_inferred))
            }),
            _ => false,
        }
    }

    fn is_contained(&self, own: &Type, wanted: &Type, is_inferred: bool) -> bool {
        let fits = |from: &Type, to: &Type| self.fits(from.bound(), to.bound(), is_inferred);
        match wanted {
            Type::Wildcard(Variance::Extends, _) => fits(own, wanted),
            _ if is_inferred => fits(own, wanted) || fits(wanted, own),
            Type::Wildcard(Variance::Super, _) => fits(wanted, own),
            _ => fits(own, wanted) && fits(wanted, own),
        }
    }

    /// Whether a value can be passed, with boxing or unboxing if need be.
    pub fn converts(&self, from: &Type, to: &Type, is_inferred: bool) -> bool {
        match to.primitive() {
            Some(to) => {
                *from == Type::Unknown || self.unboxed(from).is_some_and(|own| own.widens_to(to))
            }
            None => self.fits(&self.boxed(from), to, is_inferred),
        }
    }

    /// Whether one object could be of both reference types.
    pub fn may_overlap(&self, one: &Type, other: &Type) -> bool {
        let (one, other) = (self.erased(one), self.erased(other));
        match (&one, &other) {
            _ if !one.is_reference() || !other.is_reference() => false,
            _ if self.is_subtype(&one, &other) || self.is_subtype(&other, &one) => true,
            (Type::Array(one), Type::Array(other)) => self.may_overlap(one, other),
            (Type::Class(one, _), Type::Class(other, _)) => {
                let both = [&self[*one], &self[*other]];
                both.iter().any(|own| own.kind == Kind::Interface)
                    && both.iter().all(|own| !own.modifiers.is_final)
            }
            _ => false,
        }
    }

    /// The nearest type that two reference types share. Where Java would intersect several, it is the first.
    pub fn common_supertype(&self, one: &Type, other: &Type) -> Type {
        match (one, other) {
            _ if self.is_subtype(one, other) && (other.is_known() || *one == Type::Null) => {
                other.clone()
            }
            _ if self.is_subtype(other, one) => one.clone(),
            (Type::Array(one), Type::Array(other))
                if one.is_reference() && other.is_reference() =>
            {
                self.common_supertype(one, other).array(1)
            }
            _ => {
                let is_shared = |own: &Type| {
                    !self.is_named(own, "Object") && self.is_subtype(other, &self.erased(own))
                };
                match self.supertypes(one).into_iter().find(is_shared) {
                    Some(shared) if self.is_subtype(other, &shared) => shared,
                    Some(shared) => self.erased(&shared),
                    None => self.named("Object"),
                }
            }
        }
    }

    /// Whether a method has to catch or declare this exception.
    pub fn is_checked(&self, exception: &Type) -> bool {
        let is_a = |name| self.is_subtype(exception, &self.named(name));
        !is_a("RuntimeException") && !is_a("Error")
    }
}
