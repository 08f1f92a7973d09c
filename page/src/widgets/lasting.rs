//! The last answer stays on the board until another replaces it, so that the page does not jump.

use std::rc::Rc;
use yew::prelude::*;

/// What `show` made of the latest answer that there has been. It is called once for each.
#[hook]
pub fn use_last_answer<R: 'static, A: 'static, S: Clone + 'static>(
    request: Option<R>,
    answer: Option<Rc<A>>,
    show: fn(&R, &A) -> S,
) -> Option<S> {
    let last = use_mut_ref(|| None::<(Rc<A>, S)>);
    let mut last = last.borrow_mut();
    if let (Some(request), Some(answer)) = (request, answer)
        && last.as_ref().is_none_or(|(old, _)| !Rc::ptr_eq(old, &answer))
    {
        let shown = show(&request, &answer);
        *last = Some((answer, shown));
    }
    last.as_ref().map(|(_, shown)| shown.clone())
}
