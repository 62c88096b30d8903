//! Hands the figures' script to maturin, which packs only files that are in this folder or that a build has made.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let output = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for name in ["widget.js", "THIRD-PARTY.txt"] {
        println!("cargo::rerun-if-changed=../pkg/{name}");
        fs::copy(format!("../pkg/{name}"), Path::new(&output).join(name))?;
    }
    Ok(())
}
