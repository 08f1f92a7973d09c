//! Undo and Redo, for a puzzle and for a drawing.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Undo,
    Redo,
}

/// The states on either side of the present one. In each list the nearest is last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steps<T> {
    pub past: Vec<T>,
    pub future: Vec<T>,
}

impl<T> Steps<T> {
    /// For a change, after which there is nothing to redo.
    pub fn leave(&mut self, present: T) {
        self.past.push(present);
        self.future.clear();
    }

    /// The state that takes the place of the present one, if there is any that way.
    pub fn travel(&mut self, way: Way, present: T) -> Option<T> {
        let (from, to) = match way {
            Way::Undo => (&mut self.past, &mut self.future),
            Way::Redo => (&mut self.future, &mut self.past),
        };
        from.pop().inspect(|_| to.push(present))
    }

    /// Forgets all but the nearest so many each way.
    pub fn trim(&mut self, most: usize) {
        for states in [&mut self.past, &mut self.future] {
            states.drain(..states.len().saturating_sub(most));
        }
    }
}
