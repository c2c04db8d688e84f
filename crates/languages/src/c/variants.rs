//! Builds many variants of a C or C++ program into one executable.
//!
//! Most edits stay within functions. Each gets a copy of its body for each variant, and the
//! executable picks one as it starts. An edit outside any function needs an executable of its own.

use std::cell::Cell;

use itertools::Itertools;
use tiltcart_hunt::HuntError;
use tree_sitter::Node;

use super::Build;
use crate::source::strays::may_compile;
use crate::syntax::field;
use crate::workshop::{first_to_build, without_the_broken, words};
use crate::{Source, Variant, spliced};

const CHOOSER: &str = "#include <stdlib.h>
int tiltcart_variant;
__attribute__((constructor)) static void choose(void) { tiltcart_variant = atoi(getenv(\"TILTCART_VARIANT\")); }
";

/// A function's body, and its text in a variant.
type Change<'a> = (Node<'a>, &'a str);

pub fn build(build: &Build, dialects: &[&str]) -> Result<Vec<Variant>, HuntError> {
    let (source, variants, dialect) = (build.source, build.order.variants, Cell::new(dialects[0]));
    let own = skeleton(source);
    let changed = variants
        .iter()
        .map(|variant| (skeleton(variant) == own).then(|| changes(source, variant)))
        .collect_vec();
    let mut results = vec![Variant::Broken; variants.len()];
    let (together, apart): (Vec<usize>, Vec<usize>) =
        may_compile(source, variants).into_iter().partition(|&number| changed[number].is_some());
    let shared = without_the_broken(together, |numbers| {
        let text = combined(source, &changed, numbers);
        match build.compile(&text, dialect.get()) {
            // Errors in the program itself mean that it needs another dialect.
            Err(HuntError::Build(errors))
                if errors.contains(&format!("{}:", source.language.file_name()))
                    && errors.contains("ambiguous")
                    || !errors.contains("variant") =>
            {
                first_to_build(dialects, |&&other| {
                    build.compile(source.text(), other).map(|()| dialect.set(other))
                })?;
                build.compile(&text, dialect.get())
            }
            built => built,
        }
    })?;
    build.workshop.write("chooser.c", CHOOSER)?;
    let executable =
        build.link("variants", &words!["-x", build.language, "chooser.c", "-x", "none"])?;
    for number in shared {
        results[number] = Variant::Executable(executable.clone());
    }
    for number in apart {
        let built = build.compile(variants[number].text(), dialect.get());
        match built.and_then(|()| build.link(&format!("alone{number}"), &[])) {
            Ok(executable) => results[number] = Variant::Executable(executable),
            Err(HuntError::Build(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(results)
}

/// The bodies of a program's functions, without any that is inside another.
fn bodies(source: &Source) -> Vec<Node<'_>> {
    let functions = source.nodes().filter(|node| node.kind() == "function_definition");
    let outermost = functions.filter(|&function| source.function_of(function).is_none());
    outermost.filter_map(|function| field(function, "body")).collect()
}

/// A program's text without the bodies of its functions.
fn skeleton(source: &Source) -> String {
    let gaps = bodies(source).into_iter().map(|body| (body.byte_range(), "{}".into()));
    spliced(source.text(), &gaps.collect_vec())
}

/// Each body that a variant with the same skeleton changes, with its new text.
fn changes<'a>(source: &'a Source, variant: &'a Source) -> Vec<Change<'a>> {
    let texts = bodies(variant).into_iter().map(|body| variant.text_of(body));
    let pairs = bodies(source).into_iter().zip(texts);
    pairs.filter(|&(body, text)| source.text_of(body) != text).collect()
}

/// The program with these variants in it. `#line` makes an error in one carry its number.
fn combined(source: &Source, changes: &[Option<Vec<Change>>], numbers: &[usize]) -> String {
    let of = |&number: &usize| {
        changes[number].iter().flatten().map(move |&(body, text)| (body, (number, text)))
    };
    let by_body = numbers.iter().flat_map(of).into_group_map();
    let replacements = by_body.into_iter().map(|(body, copies)| {
        let branch = |&(number, text): &(usize, &str)| {
            format!("\n#line 1 \"variant{number}\"\nif (tiltcart_variant == {number}) {text} else")
        };
        let own =
            format!("\n#line 1 \"{}\"\n{}", source.language.file_name(), source.text_of(body));
        (body.byte_range(), format!("{{{}{own} }}", copies.iter().map(branch).join("")))
    });
    format!("extern int tiltcart_variant;\n{}", source.replaced(replacements.collect()))
}
