//! Code that only makes threat search faster. You can skip this folder: it never changes a verdict.

pub(crate) mod gradual;
pub(crate) mod proof_number;
