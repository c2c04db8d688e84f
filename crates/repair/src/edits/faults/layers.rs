//! A table with one entry for each cell, given a layer for each heading or each value of a flag.

use itertools::{Itertools, iproduct};
use tiltcart_languages::Replacement;
use tiltcart_languages::syntax::{ancestors, children, descendants};
use tiltcart_problem::Remedy;
use tiltcart_trace::Reason;
use tree_sitter::Node;

use crate::Change;
use crate::edits::code::Program;
use crate::edits::{COMMON, Edit, LIKELY};

const MAX_PAIRS: usize = 10;

/// A use of the table, with its name and its indexes.
struct Entry<'a> {
    node: Node<'a>,
    name: Node<'a>,
    keys: Vec<Node<'a>>,
}

struct Table<'a> {
    program: &'a Program<'a>,
    /// The search's outermost loop, or its recursive function.
    search: Node<'a>,
    entries: Vec<Entry<'a>>,
    /// The write of the next cell's entry.
    mark: Node<'a>,
}

pub fn edits(program: &Program) -> Vec<Edit> {
    let mut suspects = program.lead.explanation.iter().flat_map(|own| &own.analysis.suspects);
    let mut named = program.problem().faults_mended_by(Remedy::SplitMarks);
    let is_called_for = named.any(|fault| program.lead.faults.contains(&fault.id))
        || suspects.any(|suspect| matches!(suspect.reason, Reason::SharedKey { .. }));
    let handovers = program.handover_statements();
    let Some(&handover) = handovers.last().filter(|_| is_called_for) else { return Vec::new() };
    let is_recursive = program.recursive_calls().contains(&handover);
    let search = if is_recursive {
        program.function_of(handover)
    } else {
        program.loops_around(handover).pop()
    };
    let tables = search.into_iter().flat_map(|search| Table::all(program, search));
    tables.flat_map(|table| table.edits(&handovers)).collect()
}

/// Where a table has layers and the search names one by a number, what it hands on in that place.
pub fn for_a_fixed_one(program: &Program) -> Vec<Edit> {
    let handovers = program.handover_statements();
    let is_in_search = |node: &Node| {
        handovers
            .iter()
            .filter_map(|&own| program.loops_around(own).first().copied())
            .any(|moves| moves.byte_range().contains(&node.start_byte()))
    };
    let elements = program.nodes().filter(is_in_search).filter_map(|node| program.element(node));
    let keys = elements.map(|(_, keys)| keys).filter(|keys| keys.len() == 3).concat();
    let (fixed, varying): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|&key| program.number(key).is_some());
    let names = handovers.iter().flat_map(|&own| program.names_in(own).into_iter().skip(1));
    let is_key = |name: &&str| varying.iter().any(|&key| program.text_of(key) == *name);
    let layers = names.map(|name| program.text_of(name)).filter(|name| !is_key(name)).unique();
    let edits = layers.flat_map(|layer| {
        let each = fixed.iter().map(|&key| Edit::swap(program, key, layer, COMMON)).collect_vec();
        Edit::together(&each.iter().collect_vec()).into_iter().chain(each)
    });
    edits.map(|edit| edit.being(Remedy::SplitMarks)).collect()
}

impl<'a> Table<'a> {
    fn all(program: &'a Program<'a>, search: Node<'a>) -> Vec<Self> {
        let entry = |node| program.element(node).map(|(name, keys)| Entry { node, name, keys });
        let marks = descendants(search).filter_map(|node| {
            let own = entry(program.definition(node)?.0).filter(|own| own.keys.len() == 2)?;
            Some((program.text_of(own.name), node))
        });
        // The next cell is marked later in the code than the present one is.
        let last = marks.collect_vec().into_iter().rev().unique_by(|&(name, _)| name);
        let table = |(name, mark)| {
            let all = program.nodes().filter_map(entry);
            let entries = all.filter(|own| program.text_of(own.name) == name).collect();
            Self { program, search, entries, mark }
        };
        last.map(table).collect()
    }

    fn is_in_search(&self, entry: &Entry) -> bool {
        self.search.byte_range().contains(&entry.node.start_byte())
    }

    fn marked(&self) -> &Entry<'a> {
        let is_it = |entry: &&Entry| entry.node.parent() == Some(self.mark);
        self.entries.iter().find(is_it).expect("the mark is an entry")
    }

    fn is_for_next(&self, entry: &Entry) -> bool {
        let text =
            |entry: &Entry| entry.keys.iter().map(|&key| self.program.text_of(key)).join(" ");
        text(entry) == text(self.marked())
    }

    /// What tells two positions on a cell apart is among the things that a round hands on and takes
    /// up. The trace does not say which, so each pair is tried.
    fn edits(&self, handovers: &[Node<'a>]) -> Vec<Edit> {
        let program = self.program;
        let (next, present) = (self.handed_on(handovers), self.taken_up());
        let needs_present =
            self.entries.iter().any(|own| self.is_in_search(own) && !self.is_for_next(own));
        let pairs = if needs_present {
            iproduct!(next, present).collect_vec()
        } else {
            next.into_iter().chain(present).unique().map(|own| (own, own)).collect()
        };
        let as_number = |flag: &str| format!("{flag} ? 1 : 0");
        let forms = pairs.into_iter().take(MAX_PAIRS).flat_map(|(next, present)| {
            // Java and JavaScript do not take a flag for a number.
            let flags = ["java", "js"].contains(&program.language.extension());
            let plain = [next, present].map(str::to_owned);
            [plain].into_iter().chain(flags.then(|| [next, present].map(as_number)))
        });
        let edit = |(nth, [next, present]): (usize, [String; 2])| {
            let table = program.text_of(self.marked().name).into();
            let replacements = self.layered(&next, &present)?;
            let cost = if nth < COMMON { LIKELY } else { COMMON };
            let edit = Edit::new(replacements, Change::SplitMarks { table, by: next }, cost);
            Some(edit.being(Remedy::SplitMarks))
        };
        forms.enumerate().filter_map(edit).collect()
    }

    /// Whether some code may be more than a cell, a count or the table's own value.
    fn may_be_layer(&self, text: &str) -> bool {
        let program = self.program;
        let keys =
            self.entries.iter().filter(|own| self.is_in_search(own)).flat_map(|own| &own.keys);
        let mut known = keys.copied().chain([program.assigned_value(self.mark)]);
        let is_table = text.starts_with(program.text_of(self.marked().name));
        !known.any(|node| program.text_of(node) == text)
            && !is_table
            && text.starts_with(|letter: char| letter.is_alphabetic())
            && !["true", "false"].contains(&&*text.to_lowercase())
            && !text.replace(' ', "").ends_with("+1")
    }

    fn handed_on(&self, handovers: &[Node<'a>]) -> Vec<&'a str> {
        let program = self.program;
        let row = program.text_of(self.marked().keys[0]);
        let holds_cell = |list: &Vec<Node>| {
            list.len() > 2 && list.iter().any(|&item| program.text_of(item) == row)
        };
        let lists = handovers.iter().flat_map(|&own| descendants(own)).map(children);
        let items = lists.filter(holds_cell).flat_map(|list| list.into_iter().rev());
        items
            .map(|item| program.text_of(item))
            .filter(|text| self.may_be_layer(text))
            .unique()
            .collect()
    }

    /// The plain names and fields that a round tests or hands on, and that are set before its moves.
    fn taken_up(&self) -> Vec<&'a str> {
        let program = self.program;
        let moves = program.loops_around(self.mark).first().copied().unwrap_or(self.mark);
        let is_own = |name: Node| {
            let own = program.variables_at(name).into_iter();
            own.filter(|variable| variable.name == program.text_of(name)).any(|variable| {
                (self.search.start_byte()..moves.start_byte()).contains(&variable.declaration.start)
            })
        };
        let whole = |name: Node<'a>| {
            let is_part = |outer: &Node| {
                outer.named_child(0) == Some(name)
                    && (program.element(*outer).is_some()
                        || name
                            .next_sibling()
                            .is_some_and(|sign| [".", "->"].contains(&sign.kind())))
            };
            name.parent().filter(is_part).unwrap_or(name)
        };
        let is_stepped = |part: &Node| {
            ancestors(*part).filter_map(|outer| program.definition(outer)).any(|(target, _)| {
                self.marked()
                    .keys
                    .iter()
                    .any(|&key| program.text_of(key) == program.text_of(target))
            })
        };
        let names = program.names_in(moves).into_iter().filter(|&name| is_own(name));
        let texts =
            names.map(whole).filter(|part| !is_stepped(part)).map(|part| program.text_of(part));
        texts.filter(|text| self.may_be_layer(text)).unique().collect()
    }

    fn layered(&self, next: &str, present: &str) -> Option<Vec<Replacement>> {
        let program = self.program;
        // A sum such as `broken + cell` may be one too many before it is tested.
        let layers =
            if program.step_costs().len() > 1 { 4 } else { 2 + usize::from(next.contains('+')) };
        let (mut replacements, blank) = self.declarations(layers)?;
        let index = |entry: &Entry, layer: &str| {
            (entry.name.end_byte()..entry.name.end_byte(), format!("[{layer}]"))
        };
        for entry in &self.entries {
            let statement = program.statement_of(entry.node)?;
            let target = entry.node.parent().and_then(|outer| program.definition(outer));
            if self.is_in_search(entry) {
                replacements
                    .push(index(entry, if self.is_for_next(entry) { next } else { present }));
            } else if entry.keys.len() == 1 || target.is_some_and(|own| own.0 == entry.node) {
                let name = format!("{}[layer]", program.text_of(entry.name));
                let each = program.text_with(statement, entry.name, &name);
                replacements
                    .extend(program.replace(statement, &program.for_each("layer", layers, &each)));
            } else if program.text_of(entry.keys[0]).contains('-') {
                replacements.push((entry.node.byte_range(), self.least(entry, layers, blank)?));
            } else {
                replacements.push(index(entry, "0"));
            }
        }
        Some(replacements)
    }

    /// The least that any layer has for a cell, apart from the table's first value.
    fn least(&self, entry: &Entry, layers: usize, blank: &str) -> Option<String> {
        let (program, name) = (self.program, self.program.text_of(entry.name));
        let cell = program.slice(entry.name.end_byte()..entry.node.end_byte());
        let (each, is_low) =
            ((0..layers).map(|own| format!("{name}[{own}]{cell}")), ["0", "-1"].contains(&blank));
        match program.language.extension() {
            "py" if is_low => Some(format!(
                "min((layer{cell} for layer in {name} if layer{cell} != {blank}), default={blank})"
            )),
            "py" => Some(format!("min(layer{cell} for layer in {name})")),
            _ if is_low => None,
            "cpp" => Some(format!("std::min({{{}}})", each.format(", "))),
            _ => each.reduce(|all, next| format!("Math.min({all}, {next})")),
        }
    }

    /// The table's types and its first value with one more dimension, and what its entries begin as.
    fn declarations(&self, layers: usize) -> Option<(Vec<Replacement>, &'a str)> {
        let (program, wanted) = (self.program, self.program.text_of(self.marked().name));
        let (mut replacements, mut blank) = (Vec::new(), "0");
        let names = program
            .nodes()
            .filter(|&node| node.kind().ends_with("identifier") && program.text_of(node) == wanted);
        for name in names {
            let outer = name.parent()?;
            let insert = |at: usize, text: String| (at..at, text);
            if outer.kind() == "array_declarator" {
                replacements.push(insert(name.end_byte(), format!("[{layers}]")));
                continue;
            }
            let owner = [outer]
                .into_iter()
                .chain(outer.parent())
                .find(|own| own.child_by_field_name("type").is_some());
            let own_type = owner.and_then(|own| own.child_by_field_name("type"));
            let is_declared = ["variable_declarator", "formal_parameter"].contains(&outer.kind());
            if own_type.is_some() && is_declared {
                replacements.push(
                    match own_type.filter(|_| {
                        owner.is_some_and(|own| {
                            children(own)
                                .iter()
                                .filter(|it| it.kind() == "variable_declarator")
                                .count()
                                < 2
                        })
                    }) {
                        Some(own) => insert(own.end_byte(), "[]".into()),
                        None => insert(name.end_byte(), "[]".into()),
                    },
                );
            }
            let Some((_, value)) = program.definition(outer).filter(|own| own.0 == name) else {
                continue;
            };
            let old = program.text_of(value);
            let new = match (program.language.extension(), value.kind()) {
                ("py", _) => format!("[{old} for _ in range({layers})]"),
                ("js", _) => format!("Array.from({{ length: {layers} }}, () => {old})"),
                (_, "array_creation_expression") => old.replacen('[', &format!("[{layers}]["), 1),
                _ => return None,
            };
            replacements.push((value.byte_range(), new));
            blank = first_entry(program, value).map_or(blank, |own| program.text_of(own));
        }
        let is_filled = self
            .entries
            .iter()
            .any(|own| !self.is_in_search(own) && !program.loops_around(own.node).is_empty());
        (!replacements.is_empty()).then_some((replacements, if is_filled { "" } else { blank }))
    }
}

/// The value that some code fills a new table with: the `0` of `[0] * m`, of `fill(0)` or of `() => 0`.
fn first_entry<'a>(program: &Program, table: Node<'a>) -> Option<Node<'a>> {
    let filler = |part: Node<'a>| match part.kind() {
        "list" => part.named_child(0),
        "arrow_function" => part.child_by_field_name("body"),
        _ => {
            program.call(part).filter(|call| program.text_of(call.name) == "fill")?.arguments.pop()
        }
    };
    descendants(table).filter_map(filler).max_by_key(Node::start_byte)
}
