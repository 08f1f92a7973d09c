//! Belief propagation for the rule that every vertex has two edges.
//!
//! The **message** along an edge says how its sender sees the odds that the edge is used. Messages
//! only steer the sampling, so an error in one costs precision and never makes a bias. All that
//! matters is that an edge which could be used never has the message 0.
//!
//! There is only adding, multiplying and dividing here, so every machine gets the same bits.

/// No message is surer than this, either way. That bounds the weight of a choice it misjudged.
const SUREST: f32 = 256.0;
/// Keeps a quotient finite, where rounding has left nothing of a sum.
const TRACE: f32 = 1e-12;

/// Of the messages to a vertex: their sum, and the sum of their products in pairs.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    pub singles: f32,
    pub pairs: f32,
}

impl Sums {
    #[inline(always)]
    pub fn with(self, message: f32) -> Self {
        Self { singles: self.singles + message, pairs: self.pairs + self.singles * message }
    }

    /// The weight of all the ways to choose so many edges.
    #[inline(always)]
    pub fn ways(self, need: f32) -> f32 {
        let some = if need == 2.0 { self.pairs } else { self.singles };
        if need == 0.0 { 1.0 } else { some }
    }
}

/// What a vertex of this degree sends along the edge by which it `heard` one of its messages.
#[inline(always)]
pub fn message(need: f32, sums: Sums, heard: f32, degree: usize) -> f32 {
    let singles = sums.singles - heard;
    let pairs = sums.pairs - singles * heard;
    let used = if need == 2.0 { singles } else { 1.0 };
    let unused = if need == 2.0 { pairs } else { singles };
    let odds = used / at_least(unused, TRACE);
    let odds = at_least(if odds < SUREST { odds } else { SUREST }, 1.0 / SUREST / degree as f32);
    if need == 0.0 { 0.0 } else { odds }
}

/// One instruction, which `f32::max` is not.
#[inline(always)]
fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

/// The binary logarithm, to within 0.01.
#[inline(always)]
pub fn rough_log(value: f32) -> f32 {
    const BULGE: f32 = 0.3466;
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    const ONE: i32 = 1 << FRACTION_BITS;
    let bits = value.to_bits() as i32 - 1f32.to_bits() as i32;
    let fraction = (bits & (ONE - 1)) as f32 / ONE as f32;
    bits as f32 / ONE as f32 + BULGE * fraction * (1.0 - fraction)
}
