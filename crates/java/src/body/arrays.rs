//! Making arrays, and reading their elements. An array is JavaScript's own, with its type in `$type`.

use itertools::Itertools;

use super::{Meaning, Value};
use crate::model::Type;
use crate::names::with_dimensions;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

impl<'a> Unit<'a> {
    pub(super) fn element(&mut self, node: Node<'a>) -> Result<Meaning<'a>> {
        let array = self.value(node.part("array"))?;
        let Some(ty) = array.ty.element().cloned() else {
            return node
                .error(format!("array required, but {} found", self.classes.show(&array.ty)));
        };
        Ok(Meaning::Element {
            array: array.script,
            index: self.initial_value(node.part("index"), &Type::INT)?.script,
            ty,
        })
    }

    /// No element is `undefined`, so only that or `null` calls for a look at the bounds.
    pub(super) fn read_element(&mut self, array: &str, index: &str) -> String {
        let is_plain = |script: &str| {
            script.chars().all(|own| own.is_alphanumeric() || own == '_' || own == '$')
        };
        if is_plain(array) && is_plain(index) {
            return format!("({array}[{index}]??$missing({array},{index}))");
        }
        let (held, at) = (self.temporary(), self.temporary());
        format!("(({held}={array})[{at}={index}]??$missing({held},{at}))")
    }

    pub(super) fn array_creation(&mut self, node: Node<'a>) -> Result<Value> {
        let lengths =
            node.children().into_iter().filter(|own| own.kind() == "dimensions_expr").collect_vec();
        let element = self.variable_type(node.part("type"), node.part("type"))?;
        let is_reified = !matches!(element, Type::Variable(_))
            && element.arguments().iter().all(|own| matches!(own, Type::Wildcard(..)));
        node.require(
            is_reified
                && (node.part("type").kind() != "generic_type" || !self.classes.is_raw(&element)),
            || "generic array creation".into(),
        )?;
        let ty = with_dimensions(element, node).array(lengths.len());
        if let Some(items) = node.field("value") {
            return self.array_initialiser(items, &ty);
        }
        let lengths: Vec<_> = lengths
            .into_iter()
            .map(|own| Ok(self.initial_value(own.first(), &Type::INT)?.script))
            .try_collect()?;
        Ok(Value::new(format!("$newArray({},{})", self.type_script(&ty), lengths.join(",")), ty))
    }

    pub(super) fn array_initialiser(&mut self, node: Node<'a>, ty: &Type) -> Result<Value> {
        let Some(element) = ty.element() else {
            return node.error(format!("illegal initializer for {}", self.classes.show(ty)));
        };
        let items: Vec<_> = node
            .children()
            .into_iter()
            .map(|own| Ok(self.initial_value(own, element)?.script))
            .try_collect()?;
        Ok(Value::new(self.array_of(&items, ty), ty.clone()))
    }

    pub fn array_of(&self, items: &[String], ty: &Type) -> String {
        format!("$array([{}],{})", items.join(","), self.type_script(ty))
    }
}
