//! Puts a failed build in the user's terms: their own line, and nothing of a driver or an adapted copy.

use std::ops::Range;

use itertools::Itertools;
use tiltcart_hunt::Rejection;
use tree_sitter::Node;

use crate::Source;

/// What starts or continues a line about the driver, or about how the program was linked.
const DRIVER_SIGNS: [&str; 6] = [
    "driver.c",
    "driver.py",
    "server.c",
    "collect2:",
    "linker command failed",
    "program.o: in function",
];
/// What `tiltcart-java` says before a limit of its own.
const LACKING: &str = "not on the page: ";
/// What a linker says before a name that is never defined.
const UNDEFINED: [&str; 2] = ["undefined reference", "undefined symbol"];
/// What Clang and its library say of code that GCC takes, and an interpreter of a missing library.
const DIFFERENCES: [&str; 14] = [
    "exceptions disabled",
    "file not found",
    "identifier '__",
    "__int128",
    "variable-sized object",
    "cannot be narrowed",
    "in namespace 'std'",
    "undefined template",
    "no template named",
    "is ambiguous",
    "different kind of symbol",
    "undefined symbol",
    "ModuleNotFoundError",
    "Cannot find module",
];

impl Source {
    /// What the output of a failed build says of this program.
    pub(crate) fn rejection_of(&self, output: &str) -> Rejection {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let output = without_driver_lines(output);
        let place = place_in(&output, &name);
        let message = output.lines().find_map(message_in).unwrap_or_default().to_owned();
        let is_syntax =
            output.lines().filter_map(message_in).any(|said| said.starts_with("expected "));
        let mut rejection = Rejection {
            text: self.text().to_owned(),
            span: place.and_then(|(line, column)| self.span_at(line, column)),
            may_build_elsewhere: !is_syntax
                && DIFFERENCES.iter().any(|sign| message.contains(sign)),
            lacking: message.strip_prefix(LACKING).map(String::from),
            message,
            output,
            bracket: None,
        };
        (self.language.reword_rejection)(self, &name, &mut rejection);
        rejection
    }

    /// The token at a line and column, both from 1, or else the whole line. A line past the end, which
    /// is where a missing bracket is noticed, stands for the last.
    fn span_at(&self, line: usize, column: Option<usize>) -> Option<Range<usize>> {
        let text = self.text().trim_end();
        let (index, own) = text.split('\n').take(line).enumerate().last()?;
        let start = own.as_ptr().addr() - text.as_ptr().addr();
        // Compilers disagree on how many columns any other character takes.
        let before = column.and_then(|column| own.get(..column.checked_sub(1)?));
        Some(match before.filter(|before| before.is_ascii() && index + 1 == line) {
            Some(before) => {
                let last_letter = own.floor_char_boundary(own.trim_end().len().saturating_sub(1));
                let (before, after) = own.split_at(before.len().min(last_letter));
                let word = after
                    .find(|letter: char| !letter.is_alphanumeric() && letter != '_')
                    .unwrap_or(after.len());
                let start = start + before.len();
                start..start + word.max(after.chars().next().map_or(0, char::len_utf8))
            }
            None => start + own.trim_end().len() - own.trim().len()..start + own.trim_end().len(),
        })
    }

    /// The line, from 1, that a byte is on, and its text.
    fn numbered_line(&self, byte: usize) -> (usize, &str) {
        let line = self.line_of(byte);
        (line, self.text().split('\n').nth(line - 1).unwrap_or_default())
    }

    /// The first bracket that closes nothing, or else the last bracket that is never closed.
    pub(crate) fn unmatched_bracket(&self) -> Option<Node<'_>> {
        let mut open = Vec::new();
        for token in self.nodes().filter(|node| !node.is_named() && !node.is_missing()) {
            match token.kind() {
                "{" | "${" | "[" | "(" => open.push(token),
                "}" | "]" | ")" if open.pop().is_none() => return Some(token),
                _ => {}
            }
        }
        open.pop()
    }
}

fn without_driver_lines(output: &str) -> String {
    let own = |line: &str| match UNDEFINED.iter().find_map(|words| line.find(words)) {
        Some(start) => Some(format!("error: {}", &line[start..])),
        None => (!DRIVER_SIGNS.iter().any(|sign| line.contains(sign))).then(|| line.to_owned()),
    };
    output.lines().filter_map(own).dedup().join("\n").replace("tiltcart_users_main", "main")
}

/// What a line says is wrong, if it is `a.c:1:2: error: …`, `error[E0425]: …` or `SyntaxError: …`.
fn message_in(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(": ")?;
    if label.ends_with("Error") && !label.contains(' ') {
        return Some(line);
    }
    if label == "error" || label.starts_with("error[") {
        return Some(rest);
    }
    line.split_once(" error: ").map(|parts| parts.1).filter(|_| !line.starts_with(' '))
}

/// The line of the first error in a file, and its column if that is given.
fn place_in(output: &str, name: &str) -> Option<(usize, Option<usize>)> {
    let place = |line: &str| {
        let mut numbers = line.split_once(&format!("{name}:"))?.1.split([':', ')']).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next().and_then(Result::ok)))
    };
    let in_traceback = || {
        let (_, rest) = output.rsplit_once(&format!("{name}\", line "))?;
        Some((rest.split([',', '\n']).next()?.parse().ok()?, None))
    };
    let mut errors = output.lines().filter(|line| message_in(line).is_some());
    errors.find_map(place).or_else(in_traceback).or_else(|| output.lines().find_map(place))
}

/// For a compiler that gives no column, but quotes the line with a `^` under the place. The line is
/// the copy's, which may lack its first words, so it is matched from its end and then replaced.
pub fn by_caret(source: &Source, name: &str, rejection: &mut Rejection) {
    let mut lines = rejection.output.lines().map(String::from).collect_vec();
    let is_caret =
        |line: &str| line.contains('^') && line.chars().all(|letter| " \t^~".contains(letter));
    let mut is_first = true;
    for index in 2..lines.len() {
        let Some((line, _)) = place_in(&lines[index - 2], name).filter(|_| is_caret(&lines[index]))
        else {
            continue;
        };
        let Some(whole) = source.span_at(line, None) else { continue };
        let (number, own) = source.numbered_line(whole.start);
        let pointed: String =
            lines[index - 1].chars().skip(lines[index].find('^').unwrap_or(0)).collect();
        let before = own.trim_end().strip_suffix(pointed.trim_end()).filter(|_| number == line);
        if std::mem::take(&mut is_first) {
            rejection.span = source.span_at(line, before.map(|before| before.len() + 1));
        }
        // The copy may have a line more, which closes a class that was put round the program.
        lines[index - 2] =
            lines[index - 2].replace(&format!("{name}:{line}:"), &format!("{name}:{number}:"));
        if lines[index - 1].trim() != own.trim() {
            own.clone_into(&mut lines[index - 1]);
            lines[index] =
                before.map_or(String::new(), |before| " ".repeat(before.chars().count()) + "^");
        }
    }
    rejection.output = lines.join("\n");
}

/// For a program that is compiled inside a function of ours. A bracket too few or too many upsets
/// that function, so the engine blames it, or some later line.
pub fn without_wrapper(source: &Source, name: &str, rejection: &mut Rejection) {
    if !rejection.message.starts_with("SyntaxError") {
        return;
    }
    let blamed = place_in(&rejection.output, name).map_or(usize::MAX, |place| place.0);
    let is_past_end = blamed > source.text().trim_end().lines().count();
    let is_cause = |bracket: &Node| {
        is_past_end || (bracket.kind() == "}" && bracket.start_position().row < blamed)
    };
    // The first line's columns count those of the wrapper, and engines differ on the others.
    rejection.span = source.span_at(blamed, None);
    if let Some(bracket) = source.unmatched_bracket().filter(is_cause) {
        rejection.span = Some(bracket.byte_range());
        rejection.bracket = source.text_of(bracket).chars().last();
    }
    // A token that it quotes from past the end is one of ours.
    if (is_past_end && rejection.message.contains('\'')) || rejection.bracket.is_some() {
        "SyntaxError".clone_into(&mut rejection.message);
    }
    let (line, own) = source.numbered_line(rejection.span.as_ref().map_or(0, |span| span.start));
    rejection.output = format!("{name}:{line}\n{own}\n{}", rejection.message);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rejection, and its place as the line's number and the marked text.
    fn rejected(name: &str, text: &str, output: &str) -> (Rejection, String) {
        let source = Source::example(name, text);
        let rejection = source.rejection_of(output);
        let span = rejection.span.clone().unwrap();
        let place = format!("{} {}", source.numbered_line(span.start).0, &text[span]);
        (rejection, place)
    }

    #[test]
    fn the_place_is_the_users_own() {
        for (name, text, output, place) in [
            (
                "a.c",
                "int a;\n\tint b = nope;",
                "a.c: In function 'f':\na.c:2:10: error: no",
                "2 nope",
            ),
            ("a.c", "/* 값 */ int b = nope;", "a.c:1:18: error: no", "1 /* 값 */ int b = nope;"),
            ("a.c", "int main() {\n  f();\n\n", "a.c:4:1: error: expected '}'", "2 f();"),
            ("a.rs", "fn f() {\n    nope;\n}", "error[E0425]: no\n --> a.rs:2:5", "2 nope"),
            (
                "a.py",
                "if a:\n        b = = 0",
                "  File \"a.py\", line 2\n    b = = 0\n          ^\nSyntaxError: no",
                "2 0",
            ),
            (
                "A.java",
                "public class A extends B {}",
                "A.java:1: error: no\n class A extends B {}\n                 ^",
                "1 B",
            ),
            (
                "a.js",
                "f();\nfunction f() {\n  g();\n",
                "SyntaxError: expecting '}'\n    at a.js:5:2",
                "2 {",
            ),
            (
                "a.js",
                "f();\n}\nlet a;",
                "a.js:3\nlet a;\n^^^\n\nSyntaxError: Unexpected identifier",
                "2 }",
            ),
        ] {
            assert_eq!(rejected(name, text, output).1, place, "{output}");
        }
    }

    #[test]
    fn only_a_known_difference_may_build_elsewhere() {
        for (errors, may_build) in [
            ("cannot use 'try' with exceptions disabled", true),
            ("use of undeclared identifier '__gcd'", true),
            ("use of undeclared identifier 'gdc'", false),
            ("'conio.h' file not found\na.cpp:1:1: error: expected ';'", false),
        ] {
            let rejection = rejected("a.cpp", "int a;", &format!("a.cpp:1:1: error: {errors}")).0;
            assert_eq!(rejection.may_build_elsewhere, may_build, "{errors}");
        }
    }
}
