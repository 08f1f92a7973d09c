//! Bytes side by side, one for each of the nodes that are searched together.

use fearless_simd::{Level, prelude::*};
use std::ops::{BitAnd, BitXor};

pub type Lanes<S> = <S as Simd>::u8s;

/// The best instructions that this processor has, of those with at most so many lanes.
pub fn level(most: u8) -> Level {
    let best = Level::new();
    match most {
        #[cfg(target_arch = "x86_64")]
        ..32 => best.as_sse4_2().map_or(best, Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        32..64 => best.as_avx2().map_or(best, Level::Avx2),
        _ => best,
    }
}

#[inline(always)]
pub fn every<S: Simd>(simd: S, byte: u8) -> Lanes<S> {
    Lanes::<S>::splat(simd, byte)
}

/// All ones where `a` is greater than `b`, as signed bytes: older processors have no other
/// comparison.
#[inline(always)]
pub fn above<S: Simd>(_: S, a: Lanes<S>, b: Lanes<S>) -> Lanes<S> {
    S::i8s::from_bytes(a).simd_gt(S::i8s::from_bytes(b)).to_vector().to_bytes()
}

/// All ones where they are equal.
#[inline(always)]
pub fn equal<S: Simd>(_: S, a: Lanes<S>, b: Lanes<S>) -> Lanes<S> {
    a.simd_eq(b).to_vector().to_bytes()
}

/// `a` where the mask is all ones, and `b` where it is zero.
#[inline(always)]
pub fn pick<V: Copy + BitAnd<Output = V> + BitXor<Output = V>>(mask: V, a: V, b: V) -> V {
    (a ^ b) & mask ^ b
}

/// A bit for each lane that is not zero.
#[inline(always)]
pub fn set_of<S: Simd>(simd: S, lanes: Lanes<S>) -> u64 {
    (!lanes.simd_eq(every(simd, 0))).to_bitmask()
}

/// Repeats a block for each of some constants, so that each copy is compiled with its own.
macro_rules! unrolled {
    ($name:pat in [$($value:expr),*] $body:block) => {$({
        let $name = $value;
        $body
    })*};
}
pub(super) use unrolled;

/// Compiles an expression as a function of its own, for the instructions of `simd`. A browser
/// starts on code that it has compiled in haste, and can change to its optimised code only at a
/// call.
macro_rules! apart {
    ($simd:expr, $work:expr) => {
        $crate::magic::exact::lanes::call(
            $simd,
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use apart;

#[inline(never)]
pub fn call<S: Simd, T>(simd: S, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}
