//! Numbers of any size, to about fifteen digits. Every machine gets the same bits.

use serde::{Deserialize, Serialize};
use std::iter::Sum;
use std::ops::{Add, Div, Mul};

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const EXPONENT_BIAS: i64 = f64::MAX_EXP as i64 - 1;

/// `mantissa` × 2^`exponent`. The mantissa is 0, or from 1 up to 2, or the negative of that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Large {
    mantissa: f64,
    exponent: i64,
}

/// 0 if it is too small for a float.
#[inline]
fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + EXPONENT_BIAS).clamp(0, 2 * EXPONENT_BIAS) as u64) << FRACTION_BITS)
}

impl Large {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    #[inline]
    fn new(value: f64, exponent: i64) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let own = (value.abs().to_bits() >> FRACTION_BITS) as i64 - EXPONENT_BIAS;
        Self { mantissa: value * power_of_two(-own), exponent: exponent + own }
    }

    /// Two to this power, to within 1%.
    #[inline]
    pub fn rough_power(log: f32) -> Self {
        const SAG: f64 = 0.3431;
        const BELOW_ANY: f64 = 4e9;
        // Rounding down is a call on some machines, and cutting off a positive number is not.
        let whole = (f64::from(log) + BELOW_ANY) as i64 - BELOW_ANY as i64;
        let fraction = f64::from(log) - whole as f64;
        Self::new(1.0 + fraction - SAG * fraction * (1.0 - fraction), whole)
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    pub fn is_positive(self) -> bool {
        self.mantissa > 0.0
    }

    /// The one that is further from 0, or either if they are within a factor of two.
    #[inline]
    pub fn or_larger(self, other: Self) -> Self {
        if self.is_zero() || !other.is_zero() && other.exponent > self.exponent {
            other
        } else {
            self
        }
    }

    /// As a multiple of a unit, which is not 0.
    #[inline]
    pub fn over(self, unit: Self) -> f64 {
        self.mantissa / unit.mantissa * power_of_two(self.exponent - unit.exponent)
    }

    /// The digits from 1 up to 10, and the power of ten. The number must be above 0.
    pub fn decimal(self) -> (f64, i64) {
        let tens = (self.exponent as f64 * std::f64::consts::LOG10_2).floor() as i64;
        let mut power = Self::ONE;
        for bit in (0..u64::BITS).rev() {
            power = power * power * if tens.unsigned_abs() >> bit & 1 == 1 { 10.0 } else { 1.0 };
        }
        let digits = self.over(if tens < 0 { Self::ONE / power } else { power });
        if digits >= 10.0 { (digits / 10.0, tens + 1) } else { (digits, tens) }
    }
}

impl From<f64> for Large {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl<T: Into<Self>> Mul<T> for Large {
    type Output = Self;

    #[inline]
    fn mul(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl<T: Into<Self>> Div<T> for Large {
    type Output = Self;

    #[inline]
    fn div(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

impl Add for Large {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let unit = Self { mantissa: 1.0, exponent: self.or_larger(other).exponent };
        Self::new(self.over(unit) + other.over(unit), unit.exponent)
    }
}

impl Sum for Large {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Self::add)
    }
}
