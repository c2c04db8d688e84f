//! Which of a program's names are one piece's, and the other piece's names for the same things.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use tiltcart_languages::Source;
use tiltcart_languages::syntax::children;
use tiltcart_problem::{ByPiece, Piece, Problem};
use tiltcart_trace::SpelledHandover;
use tree_sitter::Node;

use super::Program;

/// For each name or expression of one piece: that piece, and the other's.
pub struct Mirror(HashMap<String, (Piece, String)>);

impl Mirror {
    pub fn new(source: &Source, problem: &Problem, handovers: &[SpelledHandover]) -> Self {
        let [first, second] = problem.pieces else { return Self(HashMap::new()) };
        let names = source.nodes().filter(|node| node.kind().ends_with("identifier"));
        let names: BTreeSet<&str> = names.map(|node| source.text_of(node)).collect();
        let counterpart = |name: &str| {
            let mut others = first.names.iter().zip(second.names).flat_map(|(own, twin)| {
                name.match_indices(own)
                    .map(move |(at, _)| [&name[..at], twin, &name[at + own.len()..]].concat())
            });
            others.find(|other| names.contains(&**other))
        };
        let by_name = names.iter().filter_map(|&name| Some((name.to_owned(), counterpart(name)?)));
        let cells =
            handovers.iter().flat_map(|handover| handover.current.iter().chain([&handover.next]));
        // What the trace saw comes last, and so overrules a guess from the names.
        let seen = cells
            .filter_map(ByPiece::pair)
            .flat_map(|[own, twin]| own.iter().cloned().zip(twin.iter().cloned()));
        let both_ways = |(own, twin): (String, String)| {
            [(own.clone(), (Piece(0), twin.clone())), (twin, (Piece(1), own))]
        };
        Self(by_name.chain(seen).flat_map(both_ways).collect())
    }
}

impl Program<'_> {
    /// The other piece's name for what a name holds.
    pub fn for_other_piece(&self, name: &str) -> Option<&str> {
        self.mirror.0.get(name).map(|(_, other)| other.as_str())
    }

    /// The parts of some code that belong to a piece, each with the other piece's.
    fn counterparts<'n>(&self, node: Node<'n>) -> Vec<(Node<'n>, Piece, String)> {
        let is_compared = node
            .parent()
            .and_then(|outer| self.comparison(outer))
            .is_some_and(|test| test.operator.kind().contains("=="));
        let symbol = is_compared.then(|| self.other_symbol(node)).flatten();
        match self.mirror.0.get(self.text_of(node)).cloned().or(symbol) {
            Some((piece, other)) => vec![(node, piece, other)],
            None => children(node).into_iter().flat_map(|part| self.counterparts(part)).collect(),
        }
    }

    /// For a literal that is one piece's start or goal: that piece, and the other's literal.
    fn other_symbol(&self, node: Node) -> Option<(Piece, String)> {
        let ([first, second], text) = (self.problem().pieces, self.text_of(node)) else {
            return None;
        };
        let pairs = [Some((first.start, second.start)), first.goal.zip(second.goal)];
        pairs.into_iter().flatten().find_map(|pair| {
            let pair = [pair.0.symbol()?, pair.1.symbol()?].map(char::from);
            let own = pair.iter().position(|&symbol| self.is_symbol(node, symbol))?;
            Some((Piece(own), text.replace(pair[own], &pair[1 - own].to_string())))
        })
    }

    /// The piece that some code is about, if it names only one.
    pub fn piece_of(&self, node: Node) -> Option<Piece> {
        let named =
            self.counterparts(node).into_iter().filter(|part| self.number(part.0).is_none());
        named.map(|part| part.1).all_equal_value().ok()
    }

    /// Some code as it would be for the other piece. A 1 may or may not stand for the first piece, so code
    /// with such a number has two readings.
    pub fn mirrored(&self, node: Node) -> Vec<String> {
        let parts = self.counterparts(node);
        let written = |with_numbers: bool| {
            let changed = parts.iter().filter(|part| with_numbers || self.number(part.0).is_none());
            self.text_with_all(node, changed.map(|(part, _, other)| (*part, other.clone())))
        };
        [true, false]
            .map(written)
            .into_iter()
            .filter(|text| text != self.text_of(node))
            .dedup()
            .collect()
    }

    /// The code in the same function that does for the other piece what this does.
    pub fn twin_of<'n>(&'n self, node: Node<'n>) -> Option<Node<'n>> {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let wanted = self.mirrored(node).iter().map(|text| squeezed(text)).collect_vec();
        let alike = self.nodes().filter(|other| !wanted.is_empty() && other.kind() == node.kind());
        let twins = alike.filter(|&other| {
            wanted.contains(&squeezed(self.text_of(other)))
                && self.function_of(other) == self.function_of(node)
        });
        twins.min_by_key(|other| other.start_byte().abs_diff(node.start_byte()))
    }
}
