//! Writes the JavaScript glue for a compiled module: `bindgen INPUT.wasm OUT_DIR`.
//!
//! It stands in for wasm-pack, which downloads binaries. Cargo.lock keeps it in step with wasm-bindgen.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
