//! Writes the JavaScript that calls a built module: `bindings MODULE FOLDER NAME`.
//!
//! It is the one part of the `wasm-bindgen` command that the page's build needs. The whole command
//! takes several times as long to compile.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, module, folder, name] = &arguments[..] else {
        return Err("usage: bindings MODULE FOLDER NAME".into());
    };
    let mut bindings = Bindgen::new();
    bindings.input_path(module).out_name(name).web(true)?.typescript(true);
    Ok(bindings.remove_name_section(true).omit_default_module_path(true).generate(folder)?)
}
