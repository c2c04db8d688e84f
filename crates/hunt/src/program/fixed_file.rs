//! Points a program that reads or writes a fixed file at the worker's own files.

use std::ops::Range;

use super::source::{Language, Source, closing, pattern};
use crate::run::{INPUT_FILE, OUTPUT_FILE};

/// A copy of the program with its file names replaced.
pub struct Redirected {
    pub source: Source,
    /// The first name replaced.
    pub name: String,
    pub reads_file: bool,
    pub writes_file: bool,
}

/// Some text that stands for a file.
struct Mention {
    range: Range<usize>,
    writes: bool,
    /// What joins it to a folder before it, if anything does.
    joint: Option<char>,
}

/// `None` if the program names no file. Whether it really uses one is for a trial to show.
pub fn redirected(source: &Source) -> Option<Redirected> {
    let (arguments, literals) = (opened(source), file_names(source));
    let first = literals.first().or(arguments.first())?.range.clone();
    let last_string =
        source.comments_and_strings().filter(|found| first.contains(&found.start())).last();
    let name = last_string.map_or(source.text[first].trim(), |found| found.as_str());
    let name = name.trim_matches(['"', '\'', '`']).chars().take(60).collect();
    let mut mentions: Vec<Mention> = arguments.into_iter().chain(literals).collect();
    mentions.sort_by_key(|mention| (mention.range.start, usize::MAX - mention.range.end));
    // What lies within another mention goes with it.
    mentions.dedup_by(|inner, outer| inner.range.start < outer.range.end);

    let mut copy = source.clone();
    for Mention { range, writes, joint } in mentions.iter().rev() {
        let file = if *writes { OUTPUT_FILE } else { INPUT_FILE };
        let path = match joint {
            // In `__dirname + "/input.txt"`, the folder is the worker's.
            Some('+') => format!("\"/{file}\""),
            // Python's `folder / name` drops the folder before an absolute name.
            Some(_) => format!("__import__('os').path.abspath('{file}')"),
            None => format!("\"{file}\""),
        };
        copy.replace(range.clone(), &path);
    }
    Some(Redirected {
        source: copy,
        name,
        reads_file: mentions.iter().any(|mention| !mention.writes),
        writes_file: mentions.iter().any(|mention| mention.writes),
    })
}

/// The path in each call that opens a file, however it is worked out.
fn opened(source: &Source) -> Vec<Mention> {
    let opens = pattern(
        r"\b((f|fre)?open|File(Reader|Writer|InputStream|OutputStream)?|Paths\.get|Path\.of|readFile(Sync)?|createReadStream|[io]fstream\s+\w+)\s*\(",
    );
    let is_no_file = pattern(
        r#"^\s*(\d*|.*\b(stdin|stdout|FileDescriptor)\b[^'"]*|['"]([rw]b?|/dev/\w+)['"])\s*$"#,
    );
    let code = source.bare_code();
    let argument = |call: regex_lite::Match| {
        let close = closing(&code, call.end() - 1)?;
        // Java takes a path in parts.
        let takes_parts = pattern(r"^(File\b|Path)").is_match(call.as_str());
        let mut end = if takes_parts { close } else { call.end() };
        while end < close && !code[end..].starts_with(',') {
            end = closing(&code, end).unwrap_or(end) + code[end..].chars().next()?.len_utf8();
        }
        let range = call.end()..end;
        let writes = pattern("Writer|Output|^ofstream").is_match(call.as_str())
            || is_written(source, &range);
        (!is_no_file.is_match(&source.text[range.clone()])).then_some(Mention {
            range,
            writes,
            joint: None,
        })
    };
    opens.find_iter(&code).filter_map(argument).collect()
}

/// The strings that look like the name of a data file, for the ways to open one that are not known.
fn file_names(source: &Source) -> Vec<Mention> {
    let is_name = pattern(r#"(?i)^['"`].*\.(txt|in|inp|input|out|dat)['"`]$"#);
    let names = source.comments_and_strings().filter(|found| is_name.is_match(found.as_str()));
    let mention = |name: regex_lite::Match| Mention {
        range: name.range(),
        writes: is_written(source, &name.range()),
        joint: source.text[..name.start()].trim_end().chars().next_back().filter(|&joint| {
            (joint == '/' && source.language == Language::Python)
                || (joint == '+' && name.as_str()[1..].starts_with(['/', '\\']))
        }),
    };
    names.map(mention).collect()
}

fn is_written(source: &Source, path: &Range<usize>) -> bool {
    pattern(r#"^\s*,\s*['"][wa]"#).is_match(&source.text[path.end..])
        || pattern(r#"(?i)out[^/\\'"]*['"`]\s*$"#).is_match(&source.text[path.clone()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redirect(text: &str) -> Option<(String, String)> {
        let source = Source { path: "a".into(), language: Language::Java, text: text.into() };
        let copy = redirected(&source)?;
        let text = copy.source.text.replace(INPUT_FILE, "IN").replace(OUTPUT_FILE, "OUT");
        Some((text.replace([' ', '"'], ""), copy.name))
    }

    #[test]
    fn a_path_is_replaced_however_it_is_made() {
        for (text, expected, name) in [
            ("open(join(here(), '..', '입력.txt'), 'r')", "open(IN,'r')", "입력.txt"),
            ("open(\n경로\n)", "open(IN\n\n)", "경로"),
            ("new FileReader(new File(\"res\", \"a\"))", "newFileReader(IN)", "a"),
            ("freopen(\"result\", \"w\", stdout)", "freopen(OUT,w,stdout)", "result"),
            ("load(folder + '/a.txt') // open(b)", "load(folder+/IN)//open(b)", "/a.txt"),
        ] {
            assert_eq!(redirect(text), Some((expected.into(), name.into())), "{text}");
        }
    }

    #[test]
    fn standard_input_is_no_file() {
        for text in ["open(0)", "readFileSync('/dev/stdin')", "open(sys.stdin.fileno())", "open("] {
            assert_eq!(redirect(text), None, "{text}");
        }
    }
}
