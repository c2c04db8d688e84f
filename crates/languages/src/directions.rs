//! Finds a program's tables of directions, and puts them in another order.

use itertools::Itertools;
use tiltcart_hunt::Reordered;
use tree_sitter::Node;

use crate::Source;
use crate::syntax::{ancestors, children, descendants};

/// Reversing a table changes the order of every two directions.
const REVERSED: [usize; 4] = [3, 2, 1, 0];

/// A list of four steps, or of the rows or the columns of four steps.
pub struct DirectionTable<'a> {
    /// The whole list.
    pub node: Node<'a>,
    /// Its items.
    pub items: [Node<'a>; 4],
}

impl Source {
    /// Each list of four items that look like steps.
    pub fn direction_tables(&self) -> Vec<DirectionTable<'_>> {
        let lists = self.nodes().filter(|node| self.language.syntax.lists.contains(&node.kind()));
        let tables = lists.filter_map(|node| {
            Some(DirectionTable { node, items: children(node).try_into().ok()? })
        });
        tables
            .filter(|table| self.are_steps(&table.items) || self.are_letters(&table.items))
            .collect()
    }

    fn are_steps(&self, items: &[Node]) -> bool {
        let is_one = |part: Node| {
            self.language.syntax.numbers.contains(&part.kind())
                && matches!(self.text_of(part), "1" | "-1" | "+1")
        };
        let has_one = items.iter().any(|&item| descendants(item).any(is_one));
        // Ones and minus ones, beside zeros or beside a row's width and its negative.
        has_one && items.iter().any(|&item| self.text_of(item).contains('-'))
            || items.iter().map(|&item| self.text_of(item)).sorted().eq(["0", "0", "1", "1"])
    }

    fn are_letters(&self, items: &[Node]) -> bool {
        items
            .iter()
            .map(|&item| self.text_of(item).trim_matches(['"', '\'']))
            .sorted()
            .eq(["D", "L", "R", "U"])
    }

    /// A copy with every table in the opposite order. There is none if a direction's number means
    /// something by itself, as in `if (d == 0)`, since even a right program would then go wrong.
    pub(crate) fn with_directions_reversed(&self) -> Option<Reordered> {
        let tables = self.direction_tables();
        let names: Vec<&str> = tables.iter().filter_map(|table| self.name_of(table)).collect();
        let spells_plan = self.strings(self.root()).any(|literal| {
            self.text_of(literal).trim_matches(['"', '\'']).chars().sorted().eq("DLRU".chars())
        });
        if spells_plan
            || !tables.iter().any(|table| self.are_steps(&table.items))
            || self.numbers_directions(&names)
        {
            return None;
        }
        let moved = tables.iter().flat_map(|table| {
            (0..4).map(|place| {
                (
                    table.items[place].byte_range(),
                    self.text_of(table.items[REVERSED[place]]).to_owned(),
                )
            })
        });
        let written = |table: &DirectionTable| {
            let items = REVERSED.map(|item| self.text_of(table.items[item])).join(", ");
            [
                self.slice(table.node.start_byte()..table.items[0].start_byte()).trim(),
                &items,
                self.slice(table.items[3].end_byte()..table.node.end_byte()).trim(),
            ]
            .concat()
        };
        let tables = tables.iter().map(|table| (table.node.byte_range(), written(table))).collect();
        Some(Reordered { text: self.replaced(moved.collect()), tables })
    }

    /// The variable that a table is stored in.
    fn name_of(&self, table: &DirectionTable) -> Option<&str> {
        let holder = ancestors(table.node).take(2).find(|node| {
            node.kind().ends_with("declarator")
                || node.kind().contains("assignment")
                || node.kind() == "expression_list"
        })?;
        let holder = if holder.kind() == "expression_list" { holder.parent()? } else { holder };
        Some(self.text_of(*self.names_in(holder).first()?))
    }

    /// Whether one of these tables is indexed by a constant, or by a variable that is compared or
    /// computed with outside the head of a loop.
    fn numbers_directions(&self, tables: &[&str]) -> bool {
        let uses = self
            .names_in(self.root())
            .into_iter()
            .filter(|&name| tables.contains(&self.text_of(name)));
        let subscripts = uses
            .filter_map(|name| name.parent())
            .filter(|node| self.language.syntax.subscript == node.kind());
        let indexes = subscripts.filter_map(|node| self.index_of(node)).collect_vec();
        indexes.into_iter().any(|index| {
            let names =
                self.names_in(index).into_iter().map(|name| self.text_of(name)).collect_vec();
            let mut others = self
                .names_in(self.function_of(index).unwrap_or(self.root()))
                .into_iter()
                .filter(|&name| names.contains(&self.text_of(name)));
            names.is_empty()
                || others.any(|name| {
                    let Some(parent) = name.parent() else { return false };
                    let in_head = parent
                        .parent()
                        .is_some_and(|outer| self.language.syntax.loops.contains(&outer.kind()));
                    let is_switched =
                        parent.parent().is_some_and(|outer| outer.kind().starts_with("switch"));
                    // The same name may also scan the board, where it is added to or compared with a size.
                    let with_number = children(parent)
                        .iter()
                        .any(|other| self.language.syntax.numbers.contains(&other.kind()));
                    let is_used = self.operator_of(parent).is_some_and(|operator| {
                        with_number && !["/", "//"].contains(&operator.kind())
                            || ["==", "!=", "==="].contains(&operator.kind())
                    });
                    is_switched || (is_used && !in_head && self.target_of(parent).is_none())
                })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLES: &str =
        "dx = [-1, 1, 0, 0]\ndy = [0, 0, -1, 1]\nfor d in range(4):\n    x = dx[d] + dy[d]\n";

    #[test]
    fn every_table_gets_the_same_order() {
        let copy = Source::example("a.py", TABLES).with_directions_reversed().unwrap();
        assert!(copy.text.starts_with("dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\n"));
        assert_eq!(copy.tables[1].1, "[1, -1, 0, 0]");
    }

    #[test]
    fn a_program_that_tells_directions_by_number_is_left_alone() {
        for line in [
            "    if d == 0: pass",
            "    back = (d + 2) % 4",
            "    up = dx[0]",
            "    name = 'UDLR'[d]",
        ] {
            assert!(
                Source::example("a.py", &format!("{TABLES}{line}"))
                    .with_directions_reversed()
                    .is_none(),
                "{line}"
            );
        }
    }
}
