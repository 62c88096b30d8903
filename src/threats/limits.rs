//! Limit vectors, which say how many moves of each order the attacker may play, and their notation.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::Code;
use crate::error::excerpt;

/// The highest order that a limit vector can allow.
pub(super) const MAX_ORDER: u8 = 15;
/// The most moves that the attacker may play along a line. It keeps the recursion from overflowing the stack.
pub(super) const MAX_DEPTH: u8 = 100;
/// Stands for "no limit". It is above `MAX_DEPTH`, so no search can tell the difference.
const INFINITE: u8 = u8::MAX;

/// How many moves of each order the attacker may play along one line. Written as `1,2,1` or `inf,inf,0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits([u8; MAX_ORDER as usize + 1]);

impl Limits {
    /// The limits of λ1, λ2 and so on: any number of moves of every order up to this one.
    pub(crate) fn lambda(order: u8) -> Self {
        Self([INFINITE; MAX_ORDER as usize + 1]).below(order + 1)
    }

    pub(crate) fn allows(&self, order: u8) -> bool {
        self.0[usize::from(order)] > 0
    }

    pub(crate) fn is_infinite(&self, order: u8) -> bool {
        self.0[usize::from(order)] == INFINITE
    }

    /// The entries as one number, with order 0 in its lowest byte.
    pub(crate) fn bits(&self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    /// The highest order allowed. Reading the entries as one number finds the last that is not 0 without a loop.
    pub(crate) fn highest_order(&self) -> u8 {
        self.bits().checked_ilog2().map_or(0, |bit| bit as u8 / 8)
    }

    /// Sets the entries from this order up to 0.
    pub(crate) fn below(self, order: u8) -> Self {
        let dropped = u128::MAX.checked_shl(8 * u32::from(order)).unwrap_or(0);
        Self((self.bits() & !dropped).to_le_bytes())
    }

    /// Allows one move fewer at an order, which must be allowed.
    pub(crate) fn with_one_fewer(mut self, order: u8) -> Self {
        let limit = &mut self.0[usize::from(order)];
        *limit -= u8::from(*limit != INFINITE);
        self
    }

    /// Allows one more move at an order.
    pub(crate) fn with_one_more(mut self, order: u8) -> Self {
        let limit = &mut self.0[usize::from(order)];
        *limit = limit.saturating_add(1);
        self
    }

    /// Takes the greater of the two limits at each order.
    pub(crate) fn max_with(self, other: Self) -> Self {
        Self(std::array::from_fn(|order| self.0[order].max(other.0[order])))
    }

    /// Allows at most `cap` moves of each order from 2 up.
    pub(crate) fn capped(mut self, cap: u8) -> Self {
        self.0[2..].iter_mut().for_each(|limit| *limit = cap.min(*limit));
        self
    }

    /// Whether these limits allow everything that the others do.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| mine >= theirs)
    }

    /// The most moves that can come before the winning one if the defender always passes. Each pass lowers the order,
    /// so that is one move for each order allowed above 0.
    pub(crate) fn moves_before_win(&self) -> u8 {
        (1..=self.highest_order()).filter(|&order| self.allows(order)).count() as u8
    }
}

impl FromStr for Limits {
    type Err = LimitsError;

    fn from_str(text: &str) -> Result<Self, LimitsError> {
        let list = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
        let mut limits = Self::default();
        let mut order = 0;
        for field in list.split(',') {
            if field.trim().is_empty() {
                return Err(LimitsError::MissingLimit { order });
            }
            for word in field.split_whitespace() {
                let limit = if ["inf", "infinity", "∞"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
                    INFINITE
                } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
                    word.bytes().fold(0u8, |sum, digit| sum.saturating_mul(10).saturating_add(digit - b'0'))
                } else {
                    return Err(LimitsError::NotALimit { order, text: excerpt(word) });
                };
                match limits.0.get_mut(order) {
                    Some(entry) => *entry = limit,
                    None if limit == 0 => {}
                    None => return Err(LimitsError::OrderTooHigh { limit: MAX_ORDER.into() }),
                }
                order += 1;
            }
        }
        Ok(limits)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (order, &limit) in self.0[..=self.highest_order().into()].iter().enumerate() {
            f.write_str(if order == 0 { "" } else { "," })?;
            if limit == INFINITE { f.write_str("∞") } else { usize::from(limit).fmt(f) }?;
        }
        Ok(())
    }
}

/// Why a limit vector was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum LimitsError {
    #[error("The limits have no entry for order {order}. Write them as in 1,2,1 or inf,inf,0.")]
    MissingLimit { order: usize },
    #[error("In the limits, order {order} has \"{text}\". Use a whole number, 0 or more, or inf.")]
    NotALimit { order: usize, text: String },
    #[error("The limits are too long: the highest order is {limit}.")]
    OrderTooHigh { limit: usize },
}

impl LimitsError {
    /// The kind of error.
    pub fn code(&self) -> Code {
        if matches!(self, Self::OrderTooHigh { .. }) { Code::TooLarge } else { Code::Malformed }
    }
}
