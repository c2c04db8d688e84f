//! What can be reached, and which variables have a value there (the Java Language Specification, 14.22 and 16).

use std::collections::BTreeSet;

use super::{Value, Want};
use crate::model::LocalId;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

#[derive(Clone)]
pub struct Flow {
    pub is_reachable: bool,
    /// Of the variables that were declared with no value. Where no run gets to, it is all of them.
    assigned: Option<BTreeSet<LocalId>>,
}

/// A statement that a jump may leave.
pub struct Jump<'a> {
    pub target: Target<'a>,
    pub breaks: Flow,
    pub continues: Flow,
    /// What a switch expression yields.
    pub results: Vec<(Value, Node<'a>)>,
}

pub enum Target<'a> {
    Loop,
    Switch,
    Label(&'a str),
    SwitchExpression(Want),
}

impl Default for Flow {
    fn default() -> Self {
        Self { is_reachable: true, assigned: Some(BTreeSet::new()) }
    }
}

impl Flow {
    pub const DEAD: Self = Self { is_reachable: false, assigned: None };
    /// As after `if (false)`, which Java still counts as reachable.
    pub const NEVER: Self = Self { is_reachable: true, assigned: None };

    pub fn has(&self, id: LocalId) -> bool {
        self.assigned.as_ref().is_none_or(|all| all.contains(&id))
    }

    pub fn is_live(&self) -> bool {
        self.assigned.is_some()
    }

    pub fn assign(&mut self, id: LocalId) {
        if let Some(all) = &mut self.assigned {
            all.insert(id);
        }
    }

    /// Where another way comes in.
    pub fn join(&mut self, other: Self) {
        self.is_reachable |= other.is_reachable;
        self.assigned = match (self.assigned.take(), other.assigned) {
            (Some(own), Some(other)) => Some(&own & &other),
            (own, other) => own.or(other),
        };
    }

    /// After a `finally` block as well.
    pub fn then(&mut self, other: Self) {
        self.is_reachable &= other.is_reachable;
        self.assigned = self.assigned.take().zip(other.assigned).map(|(own, other)| &own | &other);
    }

    /// At the start of a function within this one.
    pub fn entered(&self) -> Self {
        Self { is_reachable: true, ..self.clone() }
    }
}

impl<'a> Unit<'a> {
    /// Compiles a statement that jumps may leave, and gives what they did.
    pub(super) fn with_target<T>(
        &mut self,
        target: Target<'a>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Jump<'a>)> {
        self.function.jumps.push(Jump {
            target,
            breaks: Flow::DEAD,
            continues: Flow::DEAD,
            results: Vec::new(),
        });
        let result = work(self)?;
        Ok((result, self.function.jumps.pop().expect("it was pushed above")))
    }

    /// Leaves this point, and gives how things stood there.
    pub(super) fn leave(&mut self) -> Flow {
        std::mem::replace(&mut self.function.flow, Flow::DEAD)
    }

    /// `break` or `continue`.
    pub(super) fn jump(&mut self, node: Node<'a>) -> Result<String> {
        let (is_break, label) =
            (node.kind() == "break_statement", node.find("identifier").map(Node::text));
        let (flow, jumps) = (self.leave(), &mut self.function.jumps);
        let found = jumps.iter().rposition(|own| match (&own.target, label) {
            (Target::Label(own), Some(label)) => *own == label,
            (Target::Loop, None) | (Target::SwitchExpression(_), _) => true,
            (Target::Switch, None) => is_break,
            _ => false,
        });
        let is_label = |own: &&mut Jump| !is_break && matches!(own.target, Target::Label(_));
        match found.and_then(|at| jumps[at..].iter_mut().find(|own| !is_label(own))) {
            Some(Jump { target: Target::SwitchExpression(_), .. }) => {
                return node.error("attempt to jump out of a switch expression");
            }
            Some(jump) if is_break => jump.breaks.join(flow),
            Some(jump @ Jump { target: Target::Loop, .. }) => jump.continues.join(flow),
            _ if label.is_some() => return node.error("undefined label"),
            _ if is_break => return node.error("break outside switch or loop"),
            _ => return node.error("continue outside of loop"),
        }
        let word = if is_break { "break" } else { "continue" };
        Ok(format!("{word} {};", label.map(|own| format!("{own}_")).unwrap_or_default()))
    }
}
