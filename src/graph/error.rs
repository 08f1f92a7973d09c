//! Questions that cannot be made into a graph.

use crate::error::Refusal;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GraphError {
    /// A symmetry of this order, which is no power of 2, moves every cell.
    OddSymmetry { order: usize },
}

impl Refusal for GraphError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OddSymmetry { order } => write!(
                f,
                "distinct tours are not counted on a board that a rotation of order {order} maps to \
                 itself with no cell left in place: count diagrams instead"
            ),
        }
    }
}
