//! Adds and removes statements in the user's own layout, one to a line.

use heck::{ToLowerCamelCase, ToSnakeCase};
use itertools::Itertools;
use tiltcart_hunt::Subject;
use tiltcart_languages::Replacement;
use tiltcart_languages::syntax::children;
use tree_sitter::Node;

use super::Program;

fn indented(text: &str, indent: &str) -> String {
    text.replace('\n', &format!("\n{indent}")).replace(&format!("\n{indent}\n"), "\n\n")
}

impl Program<'_> {
    pub fn has_braces(&self) -> bool {
        !self.language.idioms.terminator.is_empty()
    }

    fn starts_line(&self, node: Node) -> bool {
        self.indent_of(node).len() == node.start_position().column
    }

    /// What follows a node on its last line.
    fn rest_of_line(&self, node: Node) -> &str {
        self.text()[node.end_byte()..].split('\n').next().unwrap_or_default()
    }

    fn is_last_on_line(&self, node: Node) -> bool {
        let rest = self.rest_of_line(node).trim_start_matches([' ', '\t', ';']);
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }

    /// One level of the file's indentation.
    fn indent_step(&self) -> &str {
        let step = |node: Node| {
            self.indent_of(*self.body_of(node).first()?).strip_prefix(self.indent_of(node))
        };
        self.nodes().filter_map(step).find(|step| !step.is_empty()).unwrap_or("    ")
    }

    /// A statement's text, with the terminator that the language needs.
    pub fn terminated(&self, text: &str) -> String {
        [text.trim_start(), self.language.idioms.terminator].concat()
    }

    /// A statement's text, with its later lines indented from its first.
    pub fn dedented(&self, statement: Node) -> String {
        self.text_of(statement).replace(&format!("\n{}", self.indent_of(statement)), "\n")
    }

    /// A name made of some words, in the style of the file's other names.
    pub fn new_name(&self, words: &str) -> String {
        let names = self
            .nodes()
            .filter_map(|node| self.definition(node))
            .map(|(target, _)| self.text_of(target));
        let names = names
            .filter(|name| name.starts_with(char::is_lowercase) && !name.contains(['[', '.']))
            .collect_vec();
        let count =
            |is_sign: fn(char) -> bool| names.iter().filter(|name| name.contains(is_sign)).count();
        let (snakes, camels) = (count(|letter| letter == '_'), count(char::is_uppercase));
        let is_snake = snakes > camels || (snakes == camels && !self.has_braces());
        if is_snake { words.to_snake_case() } else { words.to_lower_camel_case() }
    }

    /// Library code without the package names that the file has imported.
    pub fn with_short_names(&self, code: &str) -> String {
        if self.text().contains("import java.util.*;") {
            code.replace("java.util.", "")
        } else {
            code.into()
        }
    }

    /// An `if` round one statement, laid out like the program's other short ones.
    pub fn guard(&self, condition: &str, statement: &str) -> String {
        let like = |model: Node| {
            let ([body], test) = (&self.body_of(model)[..], self.condition_of(model)?) else {
                return None;
            };
            let gaps = [
                model.start_byte()..test.start_byte(),
                test.end_byte()..body.start_byte(),
                body.end_byte()..model.end_byte(),
            ];
            let [head, middle, tail] = gaps
                .map(|gap| self.slice(gap).replace(&format!("\n{}", self.indent_of(model)), "\n"));
            let is_plain = [&middle, &tail]
                .iter()
                .all(|gap| gap.chars().all(|sign| sign.is_whitespace() || "(){}:".contains(sign)));
            is_plain.then(|| [&head, condition, &middle, statement, &tail].concat())
        };
        self.nodes().filter(|&node| self.is_guard(node)).find_map(like).unwrap_or_else(|| {
            if self.has_braces() {
                format!("if ({condition}) {statement}")
            } else {
                format!("if {condition}:\n{}{statement}", self.indent_step())
            }
        })
    }

    /// A statement that goes on to the next round of a loop if a condition holds.
    pub fn skip_if(&self, condition: &str) -> String {
        self.guard(condition, &self.terminated("continue"))
    }

    /// A loop that runs one statement for each number below `count`.
    pub fn for_each(&self, name: &str, count: usize, statement: &str) -> String {
        let head = match self.language.idioms.flag_declarer {
            "" => format!("for {name} in range({count}):"),
            "let" => format!("for (let {name} = 0; {name} < {count}; {name}++)"),
            _ => format!("for (int {name} = 0; {name} < {count}; {name}++)"),
        };
        format!("{head}\n{}{statement}", self.indent_step())
    }

    /// Puts lines before and after a statement. One that stands alone behind an `if` gets a block.
    fn surround(&self, statement: Node, before: &str, after: &str) -> Vec<Replacement> {
        let (start, end) = (statement.start_byte(), statement.end_byte());
        let is_inline = !self.has_braces()
            && !self.starts_line(statement)
            && self.siblings(statement).0.len() == 1;
        let line = |text: &str, indent: &str| {
            if text.is_empty() { String::new() } else { indented(&format!("\n{text}"), indent) }
        };
        if !self.is_in_block(statement) || is_inline {
            let outer = statement.parent().map_or("", |owner| self.indent_of(owner));
            let inner = format!("{outer}{}", self.indent_step());
            let (open, close) = if self.has_braces() {
                (" {", format!("\n{outer}}}"))
            } else {
                ("", String::new())
            };
            let gap = self.text()[..start].trim_end().len()..start;
            return vec![
                (gap, format!("{open}{}\n{inner}", line(before, &inner))),
                (end..end, line(after, &inner) + &close),
            ];
        }
        // Where the author has several statements on a line, so may the edit.
        let (indent, separator) =
            (self.indent_of(statement), if self.has_braces() { " " } else { "; " });
        let inline = |text: &str| text.lines().map(str::trim).join(separator);
        let opening = if self.starts_line(statement) {
            indented(&format!("{before}\n"), indent)
        } else {
            inline(before) + separator
        };
        let closing =
            if self.starts_line(self.siblings(statement).0[0]) && self.is_last_on_line(statement) {
                let end = end + self.rest_of_line(statement).len();
                (end..end, line(after, indent))
            } else {
                (end..end, format!("{separator}{}", inline(after)))
            };
        [(before, (start..start, opening)), (after, closing)]
            .into_iter()
            .filter(|side| !side.0.is_empty())
            .map(|side| side.1)
            .collect()
    }

    pub fn insert_before(&self, statement: Node, text: &str) -> Vec<Replacement> {
        self.surround(statement, text, "")
    }

    pub fn insert_after(&self, statement: Node, text: &str) -> Vec<Replacement> {
        self.surround(statement, "", text)
    }

    /// Puts one line or several in a statement's place.
    pub fn replace(&self, statement: Node, text: &str) -> Vec<Replacement> {
        let (before, last) = text.rsplit_once('\n').unwrap_or(("", text));
        if before.is_empty() || (self.starts_line(statement) && self.is_in_block(statement)) {
            return vec![(statement.byte_range(), indented(text, self.indent_of(statement)))];
        }
        [self.insert_before(statement, before), vec![(statement.byte_range(), last.to_owned())]]
            .concat()
    }

    /// Takes a statement out, with its lines if it has them to itself.
    pub fn remove(&self, statement: Node) -> Replacement {
        let (start, end, rest) =
            (statement.start_byte(), statement.end_byte(), self.rest_of_line(statement));
        let is_clause = statement.kind().ends_with("clause");
        let is_alone = statement.parent().is_some_and(|block| children(block).len() == 1);
        if is_alone && !self.has_braces() {
            return (start..end, "pass".into());
        } else if self.is_statement(statement) && !self.is_in_block(statement) && !is_clause {
            // An `else` goes with its statement, and an `if` or a loop needs one.
            let keyword = statement.prev_sibling().filter(|before| before.kind() == "else");
            return keyword.map_or((start..end, "{}".into()), |keyword| {
                (self.text()[..keyword.start_byte()].trim_end().len()..end, String::new())
            });
        } else if self.starts_line(statement) && self.is_last_on_line(statement) {
            let lines = start - self.indent_of(statement).len()
                ..self.text().len().min(end + rest.len() + 1);
            return (lines, String::new());
        }
        (start..end + rest.len() - rest.trim_start_matches([';', ' ']).len(), String::new())
    }

    /// Leaves an `if`'s statements in its place. Only margins change, so they can be edited too.
    pub fn unwrapped(&self, test: Node) -> Option<Vec<Replacement>> {
        let body = self.body_of(test);
        let (first, last) = (*body.first()?, *body.last()?);
        let (outer, inner) = (self.indent_of(test), self.indent_of(first));
        if !self.starts_line(first) {
            return Some(vec![
                (test.start_byte()..first.start_byte(), String::new()),
                (last.end_byte()..test.end_byte(), String::new()),
            ]);
        }
        let first_line = first.start_byte() - inner.len();
        let starts = self
            .slice(first_line - 1..last.end_byte())
            .match_indices(&format!("\n{inner}"))
            .map(|found| first_line + found.0)
            .collect_vec();
        let margins = starts.into_iter().map(|start| {
            (start + outer.len().min(inner.len())..start + inner.len(), String::new())
        });
        let head = (test.start_byte() - outer.len()..first_line, String::new());
        let tail = (
            (last.end_byte() + self.rest_of_line(last).len()).min(test.end_byte())..test.end_byte(),
            String::new(),
        );
        self.starts_line(test)
            .then(|| margins.chain([head, tail]).filter(|gap| !gap.0.is_empty()).collect())
    }
}
