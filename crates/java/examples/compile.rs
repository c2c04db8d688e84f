//! Prints as JSON the library's script, and for each Java file named, its script or why it has none.
//! `benches/java_programs.py` gives that to `tests/run.mjs`.

use std::error::Error;

use serde_json::json;
use tiltcart_java::Compiler;

fn main() -> Result<(), Box<dyn Error>> {
    let (compiler, mut programs) = (Compiler::default(), serde_json::Map::new());
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let result = match compiler.compile(&text) {
            Ok(compiled) => json!({ "script": compiled.script }),
            Err(refusal) => json!({ "refusal": refusal.as_javac(&path, &text) }),
        };
        programs.insert(path, result);
    }
    println!("{}", json!({ "library": compiler.library(), "programs": programs }));
    Ok(())
}
