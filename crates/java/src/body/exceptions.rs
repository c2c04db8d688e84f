//! `throw` and `try`.

use std::fmt::Write;

use itertools::Itertools;

use super::flow::Flow;
use crate::model::Type;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Scope, Unit};

impl<'a> Unit<'a> {
    pub(super) fn throw(&mut self, node: Node<'a>) -> Result<String> {
        let (line, value) = (self.at_line(node), self.value(node.first())?);
        let local = self.locals.iter().rfind(|own| own.script_name == value.script);
        let types = match local.map(|own| &own.origin) {
            Some(Origin::Caught(types)) => types.clone(),
            _ => vec![value.ty.clone()],
        };
        let script = self.assigned(node.first(), value, &self.classes.named("Throwable"))?.script;
        self.throws(node, &types);
        self.leave();
        Ok(format!("{line}throw $notNull({script});"))
    }

    pub(super) fn try_statement(&mut self, node: Node<'a>) -> Result<String> {
        let (start, earlier) =
            (self.function.flow.clone(), std::mem::take(&mut self.function.thrown));
        let resources = node.field("resources").map(Node::children).unwrap_or_default();
        let mut script = self.scoped(|unit| unit.with_resources(&resources, node.part("body")))?;
        let mut thrown = std::mem::replace(&mut self.function.thrown, earlier);
        let (clauses, mut end) =
            (node.children().into_iter().filter(|own| own.kind() == "catch_clause"), self.leave());
        let (mut handlers, mut caught) = (String::new(), Vec::new());
        let all_thrown = thrown.iter().map(|own| own.0.clone()).collect_vec();
        for clause in clauses {
            self.function.flow = start.clone();
            handlers += &self.scoped(|unit| unit.catch_clause(clause, &all_thrown, &mut caught))?;
            end.join(self.leave());
        }
        thrown.retain(|own| !caught.iter().any(|ty| self.classes.is_subtype(&own.0, ty)));
        self.function.thrown.extend(thrown);
        if !handlers.is_empty() {
            script = format!("try{{{script}}}catch($e){{$e=$thrown($e);{handlers}throw $e}}");
        }
        let last = node.find("finally_clause");
        node.require(last.is_some() || !(handlers.is_empty() && resources.is_empty()), || {
            "'try' without 'catch', 'finally' or resource declarations".into()
        })?;
        if let Some(clause) = last {
            script = self.with_finally(&script, clause.first(), start)?;
            end.then(self.leave());
        }
        self.function.flow = end;
        Ok(script)
    }

    /// An exception that passes through keeps its own line.
    fn with_finally(&mut self, tried: &str, block: Node<'a>, start: Flow) -> Result<String> {
        self.function.flow = start;
        let (line, script) = (self.hidden_variable(), self.statement(block)?);
        Ok(format!("try{{{tried}}}finally{{{line}=$l;{script}$l={line}}}"))
    }

    fn with_resources(&mut self, resources: &[Node<'a>], body: Node<'a>) -> Result<String> {
        let [resource, rest @ ..] = resources else { return self.statement(body) };
        if resource.field("name").is_none() {
            return resource.beyond();
        }
        let opening = self.local_variable(*resource, *resource)?;
        let Some(&Scope::Local(id)) = self.scopes.last() else { return resource.beyond() };
        let (name, ty) = (self.locals[id].script_name.clone(), self.locals[id].ty.clone());
        resource
            .require(self.classes.is_subtype(&ty, &self.classes.named("AutoCloseable")), || {
                "incompatible types: try-with-resources not applicable to variable type".into()
            })?;
        let closing = self
            .classes
            .methods(&ty, Some("close"))
            .into_iter()
            .find(|own| own[0].parameters.is_empty());
        self.throws(*resource, closing.as_ref().map_or(&[], |own| &own[0].throws));
        let (open, inner) = (self.hidden_variable(), self.with_resources(rest, body)?);
        Ok(format!(
            "{opening}{open}={name};try{{{inner}}}catch($e){{{open}=$abandon({open});throw $e}}finally{{{open}?.close$()}}"
        ))
    }

    /// One `if` of the handler. `caught` has the types of the clauses before it.
    fn catch_clause(
        &mut self,
        clause: Node<'a>,
        thrown: &[Type],
        caught: &mut Vec<Type>,
    ) -> Result<String> {
        let (parameter, classes, mut types) = (clause.first(), &self.classes, Vec::new());
        for node in parameter.within("catch_type") {
            let (ty, name) = (self.resolve(node)?, node.text());
            node.require(classes.is_subtype(&ty, &classes.named("Throwable")), || {
                format!("{name} is not an exception")
            })?;
            let is_new = !caught.iter().chain(&types).any(|own| classes.is_subtype(&ty, own));
            node.require(is_new, || format!("exception {name} has already been caught"))?;
            let may_come = !classes.is_checked(&ty)
                || classes.is_subtype(&classes.named("Exception"), &ty)
                || thrown.iter().any(|own| classes.may_overlap(own, &ty));
            node.require(may_come, || {
                format!("exception {name} is never thrown in body of corresponding try statement")
            })?;
            types.push(ty);
        }
        let is_among = |own: &Type, all: &[Type]| all.iter().any(|ty| classes.is_subtype(own, ty));
        let checked = thrown
            .iter()
            .filter(|own| is_among(own, &types) && !is_among(own, caught))
            .cloned()
            .collect();
        let ty = types.iter().fold(Type::Null, |all, own| classes.common_supertype(&all, own));
        let mut script = format!(
            "if({})",
            types.iter().map(|own| format!("$is($e,{})", self.type_script(own))).join("||")
        );
        caught.extend(types);
        let id = self.declare_variable(parameter.part("name"), ty, Origin::Caught(checked))?;
        let error = if self.is_library {
            "$e".into()
        } else {
            format!("$passing($e,\"{}\",$l)", self.function.name)
        };
        let body = self.statement(clause.part("body"))?;
        _ = write!(script, "{{{}={error};{body}}}else ", self.locals[id].script_name);
        Ok(script)
    }
}
