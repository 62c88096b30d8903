//! Compresses standard input to standard output, as a .lzma file that www/engine/lzma.ts can read:
//! `pack LEVEL`, from 0 (fastest) to 9 (smallest).

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let level = std::env::args().nth(1).ok_or("usage: pack LEVEL <INPUT >OUTPUT")?.parse()?;
    let mut input = Vec::new();
    stdin().read_to_end(&mut input)?;

    // Nothing in wasm is aligned, so a byte's position predicts nothing: lp = pb = 0.
    let preset = LzmaOptions::with_preset(level);
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, dict_size: 1 << 22, ..preset };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(input.len() as u64))?;
    writer.write_all(&input)?;
    Ok(stdout().write_all(&writer.finish()?)?)
}
