//! The page's stand-in for javac, which `web/src/sandbox/java.ts` calls.

use tiltcart_java::Compiler;
use wasm_bindgen::prelude::*;

/// Compiles Java to JavaScript.
#[wasm_bindgen]
#[derive(Default)]
pub struct Javac(Compiler);

#[wasm_bindgen]
impl Javac {
    /// Reads the library's declarations.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The library's script.
    pub fn library(&self) -> String {
        self.0.library()
    }

    /// A file's script. It throws what javac would print, as a string.
    pub fn compile(&self, file: &str, text: &str, is_java_11: bool) -> Result<String, String> {
        let compiled = self.0.compile(text).map_err(|own| own.as_javac(file, text))?;
        match compiled.newer_line.filter(|_| is_java_11) {
            Some(line) => Err(format!("{file}:{line}: error: not supported in --release 11\n")),
            None => Ok(compiled.script),
        }
    }
}
