//! Infers the type arguments of one call. It is far simpler than javac's, as no type argument is
//! kept at run time: it only has to give lambdas their parameters, and results their members.

use crate::model::{Classes, Type, Variance};

#[derive(Default, Clone)]
struct Bounds {
    exact: Vec<Type>,
    /// Types that have to be its subtypes.
    lower: Vec<Type>,
    upper: Vec<Type>,
}

pub struct Inference<'b> {
    found: Vec<Bounds>,
    declared: &'b [Type],
}

impl<'b> Inference<'b> {
    pub fn new(declared: &'b [Type], written: &[Type]) -> Self {
        let start = |nth| Bounds {
            exact: written.get(nth).cloned().into_iter().collect(),
            ..Bounds::default()
        };
        Self { found: (0..declared.len()).map(start).collect(), declared }
    }

    /// A value of one type goes where the other is wanted.
    pub fn passes(&mut self, classes: &Classes, from: &Type, to: &Type) {
        match (from.bound(), to.bound()) {
            (Type::Unknown | Type::Null | Type::Void, _) | (_, Type::Unknown | Type::Void) => {}
            (from, Type::Inferred(nth)) => self.found[*nth].lower.push(classes.boxed(from)),
            (Type::Inferred(nth), to) => self.found[*nth].upper.push(classes.boxed(to)),
            (Type::Array(from), Type::Array(to)) if from.is_reference() => {
                self.passes(classes, from, to);
            }
            (from, Type::Class(class, wanted)) if !self.found.is_empty() => {
                let seen = classes.as_supertype(from, *class);
                for (own, wanted) in seen.iter().flat_map(Type::arguments).zip(wanted.iter()) {
                    match wanted {
                        Type::Wildcard(Variance::Extends, _) => self.passes(classes, own, wanted),
                        Type::Wildcard(Variance::Super, _) => self.passes(classes, wanted, own),
                        _ => self.equals(own, wanted),
                    }
                }
            }
            _ => {}
        }
    }

    fn equals(&mut self, one: &Type, other: &Type) {
        match (one.bound(), other.bound()) {
            (Type::Inferred(nth), ty) | (ty, Type::Inferred(nth)) => {
                self.found[*nth].exact.push(ty.clone());
            }
            (Type::Array(one), Type::Array(other)) => self.equals(one, other),
            (one, other) => one
                .arguments()
                .iter()
                .zip(other.arguments())
                .for_each(|own| self.equals(own.0, own.1)),
        }
    }

    /// The best that is known of each. With `settles`, what is still unknown becomes its declared bound.
    pub fn types(&self, classes: &Classes, settles: bool) -> Vec<Type> {
        let best = |(bounds, declared): (&Bounds, &Type)| {
            let lower = bounds
                .lower
                .iter()
                .cloned()
                .reduce(|all, own| classes.common_supertype(&all, &own));
            // Wanting an `Object` says nothing, and a lambda's result may yet say more.
            let upper = bounds.upper.iter().filter(|own| {
                !classes.is_named(own, "Object") && classes.is_subtype(own, declared)
            });
            let mut all =
                bounds.exact.iter().chain(&lower).chain(upper).filter(|&own| *own != Type::Unknown);
            match all.clone().find(|own| own.is_known()).or_else(|| all.next()) {
                Some(ty) if settles => {
                    ty.replaced(&|own| (*own == Type::Unknown).then(|| classes.named("Object")))
                }
                Some(ty) => ty.clone(),
                None if settles => declared.clone(),
                None => Type::Unknown,
            }
        };
        self.found.iter().zip(self.declared).map(best).collect()
    }
}
