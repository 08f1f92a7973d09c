//! A [`Model`] as a component's state.

use crate::model::Model;
use std::rc::Rc;
use yew::prelude::*;

struct Reduced<M>(Rc<M>);

impl<M: Model> Reducible for Reduced<M> {
    type Action = M::Action;

    fn reduce(self: Rc<Self>, action: M::Action) -> Rc<Self> {
        let mut next = M::clone(&self.0);
        next.apply(action);
        Rc::new(Self(Rc::new(next)))
    }
}

/// The model as it is, and the callback that takes its actions.
#[hook]
pub fn use_model<M: Model + 'static, F: FnOnce() -> M>(initial: F) -> (Rc<M>, Callback<M::Action>) {
    let state = use_reducer(|| Reduced(Rc::new(initial())));
    let act = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    (state.0.clone(), act)
}
