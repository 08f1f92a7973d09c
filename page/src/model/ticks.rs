//! The diagrams that are ticked for a plate.

use super::library::Key;
use quarte::diagram::plate::Diagram;

/// One picture of a gallery.
#[derive(Clone, PartialEq)]
pub struct Exhibit {
    /// That of a tour in the library.
    pub key: Option<Key>,
    pub diagram: Diagram,
}

impl Exhibit {
    /// Whether it is the other one, in whatever style, and if it is saved under whatever name.
    pub fn is(&self, other: &Self) -> bool {
        if self.key.is_some() || other.key.is_some() {
            return self.key == other.key;
        }
        let (own, other) = (&self.diagram, &other.diagram);
        // A diagram with no route is all in its marks.
        let has_same_marks = !own.route.cells.is_empty() || own.marks == other.marks;
        own.caption == other.caption && own.route == other.route && has_same_marks
    }
}

/// In the order of ticking, each as it then was.
#[derive(Clone, Default, PartialEq)]
pub struct Ticks(Vec<Exhibit>);

impl Ticks {
    pub fn contains(&self, exhibit: &Exhibit) -> bool {
        self.0.iter().any(|ticked| ticked.is(exhibit))
    }

    pub fn flipped(&self, exhibit: Exhibit) -> Self {
        let mut ticks = self.0.clone();
        match ticks.iter().position(|ticked| ticked.is(&exhibit)) {
            Some(place) => _ = ticks.remove(place),
            None => ticks.push(exhibit),
        }
        Self(ticks)
    }

    pub fn exhibits(&self) -> &[Exhibit] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::tour::{Style, beverley, historic};
    use std::rc::Rc;

    fn exhibit(key: Option<Key>, caption: &str, style: Style) -> Exhibit {
        let (view, route) = (style.view(&beverley()), Rc::new(beverley()));
        let diagram = Diagram { route, view, marks: Rc::default(), caption: caption.into() };
        Exhibit { key, diagram }
    }

    #[test]
    fn a_tick_follows_a_saved_tour_through_a_new_name_and_never_passes_to_its_twin() {
        let ticks = Ticks::default().flipped(exhibit(Some(1), "Old", Style::Line));
        assert!(!ticks.contains(&exhibit(Some(2), "Old", Style::Line)));
        assert!(ticks.flipped(exhibit(Some(1), "New", Style::Line)).exhibits().is_empty());
    }

    #[test]
    fn a_tick_follows_a_change_of_style_but_not_of_tour() {
        let ticks = Ticks::default().flipped(exhibit(None, "No. 1", Style::Line));
        let mut other = exhibit(None, "No. 1", Style::Numbered);
        assert!(ticks.contains(&other));
        other.diagram.route = Rc::new(historic::route("al-adli"));
        assert!(!ticks.contains(&other));
    }
}
