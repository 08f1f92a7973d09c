//! The few sets of layers that are chosen in one click.

use super::{Layer, Route, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A thin line on a faint grid, as in Knuth and Jelliss.
    Line,
    Numbered,
    Quartes,
    Colour,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Line, Self::Numbered, Self::Quartes, Self::Colour];

    pub fn view(self, route: &Route) -> View {
        let has_sums = View::suited_to(route).shows(Layer::Sums);
        View::of(match self {
            Self::Line => &[Layer::Path],
            Self::Numbered if has_sums => &[Layer::Path, Layer::Numbers, Layer::Sums],
            Self::Numbered => &[Layer::Path, Layer::Numbers],
            Self::Quartes => &[Layer::Path, Layer::Quartes],
            Self::Colour => &[Layer::Heat, Layer::Numbers],
        })
    }

    /// The style that a view has, whatever stands in its margins, and whether or not it closes.
    pub fn of(view: View, route: &Route) -> Option<Self> {
        let margins = View::of(&[Layer::Sums, Layer::Murray, Layer::Closing]).layers;
        Self::ALL.into_iter().find(|style| (style.view(route).layers ^ view.layers) & !margins == 0)
    }
}
