//! What is here only for speed. None of it is needed to understand the rest, and each part is tested against
//! something plainer.
//!
//! | Module | Is | Is tested against |
//! |---|---|---|
//! | [`in_place`] | IDA* on one board that is changed in place | [`ida_star`](crate::search::ida_star()), event for event |
//! | [`patterns`] | Pattern databases, at one bit an entry | Breadth-first search |
//! | [`auto`] | The fastest optimal search, which uses both | The lengths that IDA* finds |

pub(super) mod auto;
pub(super) mod engine;
pub(super) mod in_place;
pub(super) mod patterns;
