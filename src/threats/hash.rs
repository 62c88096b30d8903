//! The hash of a position, which is the same on every platform.
//!
//! The hash decides which entries a table replaces. So it decides a search's steps, which links refer to, and the
//! exercise that a seed gives. A library's hash may differ between 32 and 64 bits, and between its versions. This one is
//! the function that rustc-hash 2.1 computes on 32 bits, which Orson Peters designed, and it must never change.

use std::hash::{Hash, Hasher};

const MULTIPLIER: u32 = 0x93d7_65dd;
/// Digits of π, which serve as arbitrary bits.
const SEEDS: [u64; 3] = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344, 0xa409_3822_299f_31d0];

#[inline]
pub(crate) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = Portable(0);
    value.hash(&mut hasher);
    hasher.finish()
}

struct Portable(u32);

/// Multiplies the low half of each number by the high half of the other.
#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let low = |number: u64| number & 0xffff_ffff;
    (low(a) * (b >> 32)) ^ ((a >> 32) * low(b)).rotate_right(32)
}

/// Up to sixteen bytes, as two words.
#[inline]
fn words(bytes: &[u8]) -> [u64; 2] {
    let mut block = [0; 16];
    block[..bytes.len()].copy_from_slice(bytes);
    let block = u128::from_le_bytes(block);
    [block as u64, (block >> 64) as u64]
}

impl Hasher for Portable {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let [mut older, mut newer, offset] = SEEDS;
        for [a, b] in bytes[..bytes.len().saturating_sub(1)].chunks_exact(16).map(words) {
            (older, newer) = (newer, mix(older ^ a, offset ^ b));
        }
        let [a, b] = words(&bytes[bytes.len().saturating_sub(16)..]);
        self.write_u64(mix(older ^ a, newer ^ b) ^ bytes.len() as u64);
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.write_u32(number.into());
    }

    #[inline]
    fn write_u16(&mut self, number: u16) {
        self.write_u32(number.into());
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.0 = self.0.wrapping_add(number).wrapping_mul(MULTIPLIER);
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.write_u32(number as u32);
        self.write_u32((number >> 32) as u32);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    #[inline]
    fn finish(&self) -> u64 {
        (self.0 ^ self.0.rotate_left(15)).into()
    }
}
