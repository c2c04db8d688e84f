//! Chooses among overloads (the Java Language Specification, 15.12.2), and passes the arguments.

use std::rc::Rc;

use itertools::Itertools;

use super::inference::Inference;
use super::{Argument, Call};
use crate::body::{Value, Want};
use crate::jdk;
use crate::model::{Access, CONSTRUCTOR, Method, Signature, Type};
use crate::refusal::Result;
use crate::unit::Unit;

/// A later one is tried only if no overload fits in an earlier one, so `list.remove(0)` takes an index.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Boxing,
    Variadic,
}

/// The type that each of some arguments has to have.
fn parameters(signature: &Signature, count: usize, phase: Phase) -> Option<Vec<Type>> {
    if phase != Phase::Variadic {
        return (signature.parameters.len() == count).then(|| signature.parameters.clone());
    }
    let (last, fixed) =
        signature.parameters.split_last().filter(|_| signature.method.is_variadic)?;
    let rest = std::iter::repeat_n(last.element()?, count.checked_sub(fixed.len())?);
    Some(fixed.iter().chain(rest).cloned().collect())
}

/// With anything for what is to be inferred.
fn opened(ty: &Type) -> Type {
    ty.replaced(&|own| matches!(own, Type::Inferred(_)).then_some(Type::Unknown))
}

impl Argument<'_> {
    fn is_function(&self) -> bool {
        self.value.is_unfinished
            && matches!(self.node.kind(), "lambda_expression" | "method_reference")
    }
}

impl<'a> Unit<'a> {
    /// The chosen method, and the call's value with just its arguments for a script.
    pub(super) fn apply(
        &mut self,
        owner: &Type,
        candidates: &[Signature<'a>],
        mut call: Call<'a, '_>,
    ) -> Result<(Rc<Method<'a>>, Value)> {
        let (signature, phase) = self.choose(owner, candidates, &call)?;
        let (method, count) = (Rc::clone(&signature.method), call.arguments.len());
        self.check_access(call.node, call.name, method.owner, method.modifiers.access)?;
        if self.classes[method.owner].is_library
            && !self.is_library
            && method.node.has_annotation("@Newer")
        {
            self.note_newer(call.node);
        }
        let (inferred, is_unfinished) = self.infer(
            &signature,
            &parameters(&signature, count, phase).unwrap_or_default(),
            &mut call,
        )?;
        let given = signature.given(&inferred);
        let mut scripts = Vec::new();
        for (Argument { node, value }, ty) in
            call.arguments.into_iter().zip(parameters(&given, count, phase).unwrap_or_default())
        {
            // What was inferred without the wanted type may be too narrow.
            let is_inferred = value.is_inferred || !inferred.is_empty();
            scripts.push(self.assigned(node, Value { is_inferred, ..value }, &ty)?.script);
        }
        if let Some(last) = given.parameters.last().filter(|_| phase == Phase::Variadic) {
            let rest = scripts.split_off(given.parameters.len() - 1);
            scripts.push(self.array_of(&rest, last));
        }
        // One more argument, which the method ignores, sets the line once the others are worked out.
        scripts.extend(self.line_change(call.list));
        let throws = signature.throws.iter().zip(&given.throws);
        let throws = throws.filter(|own| {
            !matches!(own.0, Type::Inferred(_)) || !self.classes.is_named(own.1, "Throwable")
        });
        self.throws(call.list, &throws.map(|own| own.1.clone()).collect_vec());
        let is_inferred = signature.result.has(|own| matches!(own, Type::Inferred(_)));
        Ok((
            method,
            Value { is_inferred, is_unfinished, ..Value::new(scripts.join(","), given.result) },
        ))
    }

    fn choose(
        &mut self,
        owner: &Type,
        candidates: &[Signature<'a>],
        call: &Call<'a, '_>,
    ) -> Result<(Signature<'a>, Phase)> {
        let count = call.arguments.len();
        for phase in [Phase::Strict, Phase::Boxing, Phase::Variadic] {
            let mut fitting = Vec::new();
            for candidate in candidates {
                let Some(types) = parameters(candidate, count, phase) else { continue };
                let fits = types
                    .iter()
                    .zip(&call.arguments)
                    .map(|(ty, own)| self.fits(own, &opened(ty), phase));
                fitting.extend(
                    fits.process_results(|mut all| all.all(|own| own))?
                        .then_some((candidate, types)),
                );
            }
            let is_open = |own: &Signature| {
                own.method.modifiers.access != Access::Private
                    || self.check_access(call.node, "", own.method.owner, Access::Private).is_ok()
            };
            if fitting.iter().any(|own| is_open(own.0)) {
                fitting.retain(|own| is_open(own.0));
            }
            let beats = |one: &(&Signature, Vec<Type>), other: &(&Signature, Vec<Type>)| {
                let mut pairs = one.1.iter().zip(&other.1);
                pairs.all(|(own, other)| {
                    own == other
                        || self
                            .classes
                            .is_subtype(&own.with_inferred(&one.0.bounds), &opened(other))
                })
            };
            match fitting.iter().find(|one| fitting.iter().all(|other| beats(one, other))) {
                Some(best) => return Ok((best.0.clone(), phase)),
                None if fitting.is_empty() => {}
                None if call.arguments.iter().any(|own| own.value.is_open()) => {
                    return call.node.beyond();
                }
                None => return call.node.error(format!("reference to {} is ambiguous", call.name)),
            }
        }
        self.no_overload(owner, candidates, call)
    }

    fn fits(&mut self, argument: &Argument<'a>, ty: &Type, phase: Phase) -> Result<bool> {
        if argument.is_function() {
            let Some(methods) = self.classes.functional_method(ty) else {
                return Ok(*ty == Type::Unknown);
            };
            return self.may_implement(argument.node, &methods[0]);
        }
        let value = &argument.value;
        let is_plain = value.ty.is_reference() == ty.is_reference();
        Ok((is_plain || phase != Phase::Strict)
            && self.classes.converts(&value.ty, ty, value.is_inferred))
    }

    fn no_overload<T>(&self, owner: &Type, candidates: &[Signature], call: &Call) -> Result<T> {
        let class = owner.class().map_or("", |id| self.classes[id].name);
        let is_inherited = call.name == CONSTRUCTOR
            && owner.class().is_some_and(|id| !self.classes[id].is_library);
        let name = if call.name == CONSTRUCTOR { format!("new {class}") } else { call.name.into() };
        let types =
            self.classes.list(&call.arguments.iter().map(|own| own.value.ty.clone()).collect_vec());
        if let Some(owner) = jdk::lacking(&self.classes, owner, call.name).filter(|_| !is_inherited)
        {
            return call.node.limit(if name == call.name {
                format!("{owner}.{name}({types})")
            } else {
                format!("{name}({types})")
            });
        }
        let alike = candidates.iter().filter(|own| own.parameters.len() == call.arguments.len());
        let is_wrong = |(own, ty): &(&Argument, Type)| {
            !own.is_function() && !self.classes.converts(&own.value.ty, ty, true)
        };
        let wrong = alike.exactly_one().ok().and_then(|own| {
            call.arguments.iter().zip(own.parameters.iter().map(opened)).find(is_wrong)
        });
        match wrong {
            Some((own, ty)) if ty.is_known() => self.mismatch(own.node, &own.value.ty, &ty),
            _ if call
                .arguments
                .iter()
                .any(|own| own.value.ty.has(|own| matches!(own, Type::Variable(_)))) =>
            {
                call.node.beyond()
            }
            _ => call.node.error(format!("{name} cannot be applied to given types ({types})")),
        }
    }

    /// Infers a call's types, and compiles again the arguments that were waiting for theirs. It also tells
    /// whether any still is.
    fn infer(
        &mut self,
        signature: &Signature,
        parameters: &[Type],
        call: &mut Call<'a, '_>,
    ) -> Result<(Vec<Type>, bool)> {
        let mut inference = Inference::new(&signature.bounds, &call.type_arguments);
        for (argument, ty) in
            call.arguments.iter().zip(parameters).filter(|_| !signature.bounds.is_empty())
        {
            inference.passes(&self.classes, &argument.value.ty, ty);
            let declared = if argument.is_function() {
                self.declared_parameters(argument.node, ty)?
            } else {
                Vec::new()
            };
            for (given, taken) in declared {
                inference.passes(&self.classes, &given, &taken);
            }
        }
        inference.passes(&self.classes, &signature.result, &call.want.ty);
        let is_last_try =
            call.want.is_last_try || !signature.result.has(|own| matches!(own, Type::Inferred(_)));
        for (argument, ty) in
            call.arguments.iter_mut().zip(parameters).filter(|own| own.0.value.is_open())
        {
            let want =
                Want { ty: ty.with_inferred(&inference.types(&self.classes, false)), is_last_try };
            argument.value = self.expression(argument.node, &want)?;
            inference.passes(&self.classes, &argument.value.ty, ty);
        }
        let types = inference.types(&self.classes, is_last_try);
        for (ty, bound) in types.iter().zip(&signature.bounds) {
            call.node.require(self.classes.is_subtype(ty, bound), || {
                format!(
                    "{} cannot be applied: {} is not a {}",
                    call.node.text(),
                    self.classes.show(ty),
                    self.classes.show(bound)
                )
            })?;
        }
        Ok((types, call.arguments.iter().any(|own| own.value.is_unfinished)))
    }
}
