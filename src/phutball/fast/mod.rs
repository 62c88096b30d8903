//! Code that only makes Phutball faster. You can skip this folder: it never changes a verdict.

mod bound;
mod proof_number;
#[cfg(test)]
mod tests;
