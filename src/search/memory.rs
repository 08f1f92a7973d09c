//! Large vectors, whose failure to fit leaves a job undecided instead of aborting it.

use crate::control::{Outcome, Undecided};

/// An empty vector with this capacity, or out-of-memory.
pub fn reserved<T>(capacity: usize) -> Outcome<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `vec![value; length]`, or out-of-memory.
pub fn filled<T: Clone>(value: T, length: usize) -> Outcome<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

/// So many zeros, or out-of-memory. Natively, the pages that are never written cost nothing.
pub fn zeroed(length: usize) -> Outcome<Vec<u64>> {
    bytemuck::try_zeroed_vec(length).map_err(|()| Undecided::OutOfMemory.into())
}
