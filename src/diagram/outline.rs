//! The shape of some text. It is measured in the text's size, from the left end of its baseline,
//! and y grows upwards.

pub type Place = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Place),
    Line(Place),
    /// A cubic curve: its two controls, and its end.
    Curve([Place; 3]),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Filled by the rule of winding.
    pub segments: Vec<Segment>,
    /// Where the next text would start.
    pub advance: f32,
}
