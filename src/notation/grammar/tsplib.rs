//! TSPLIB's tours: the indices of the cells after `TOUR_SECTION`, with −1 after each tour.

#[derive(Default)]
pub struct Tsplib {
    is_in_section: bool,
}

impl Tsplib {
    /// The line without its −1, if it ends a tour.
    pub fn last_line<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        self.is_in_section |= line.trim() == "TOUR_SECTION";
        if self.is_in_section { line.trim_end().strip_suffix("-1") } else { None }
    }
}
