//! Builds many variants of a C or C++ program into one executable.
//!
//! Most edits change one function. That function gets a copy of its body for each variant, and the
//! executable picks one as it starts. An edit outside any function needs an executable of its own.

use std::cell::Cell;

use itertools::Itertools;
use tiltcart_hunt::{HuntError, Subject};
use tree_sitter::Node;

use super::Build;
use crate::workshop::{first_to_build, without_the_broken, words};
use crate::{Source, Variant};

const CHOOSER: &str = "#include <stdlib.h>
int tiltcart_variant;
__attribute__((constructor)) static void choose(void) { tiltcart_variant = atoi(getenv(\"TILTCART_VARIANT\")); }
";

pub fn build(build: &Build, dialects: &[&str]) -> Result<Vec<Variant>, HuntError> {
    let (source, variants, dialect) = (build.source, build.order.variants, Cell::new(dialects[0]));
    let bodies = variants.iter().map(|variant| changed_body(source, variant)).collect_vec();
    let mut results = vec![Variant::Broken; variants.len()];
    let shared =
        without_the_broken(bodies.iter().positions(Option::is_some).collect(), |numbers| {
            let text = combined(source, &bodies, numbers);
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
    for number in bodies.iter().positions(Option::is_none) {
        let built = build.compile(variants[number].text(), dialect.get());
        match built.and_then(|()| build.link(&format!("alone{number}"), &[])) {
            Ok(executable) => results[number] = Variant::Executable(executable),
            Err(HuntError::Build(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(results)
}

/// The body of the one function that a variant changes, and its text in the variant.
fn changed_body<'a>(source: &'a Source, variant: &'a Source) -> Option<(Node<'a>, &'a str)> {
    let functions = source.nodes().filter(|node| node.kind() == "function_definition");
    functions.filter_map(|function| function.child_by_field_name("body")).find_map(|body| {
        let rest = variant.text().strip_prefix(&source.text()[..body.start_byte()])?;
        Some((
            body,
            rest.strip_suffix(&source.text()[body.end_byte()..])
                .filter(|text| text.starts_with('{') && text.ends_with('}'))?,
        ))
    })
}

/// The program with these variants in it. `#line` makes an error in one carry its number.
fn combined(source: &Source, bodies: &[Option<(Node, &str)>], numbers: &[usize]) -> String {
    let by_body = numbers
        .iter()
        .filter_map(|&number| bodies[number].map(|(body, text)| (body, (number, text))))
        .into_group_map();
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
