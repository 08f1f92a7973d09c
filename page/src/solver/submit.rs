//! A job that is asked for by an event and awaited, where [`use_job`](super::use_job) follows a
//! component's question.

use super::client::{self, News, Ticket};
use quarte::job::Portable;
use quarte::run::{Outcome, Progress, Undecided};
use std::cell::Cell;
use std::rc::Rc;
use yew::Callback;
use yew::platform::pinned::oneshot;

/// Dropping the ticket cancels the job. `hear` may only note the news and ask for a redraw.
pub fn submit_task<T: Portable>(
    task: T,
    hear: impl Fn(Progress) + 'static,
) -> (Ticket, impl Future<Output = Outcome<T::Answer>>) {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let listener = move |news| match news {
        News::Progress(progress) => hear(progress),
        News::Done { outcome, .. } => _ = sender.take().map(|sender| sender.send(outcome)),
    };
    let answer = async {
        let bytes = receiver.await.map_err(|_| Undecided::Cancelled)??;
        Ok(postcard::from_bytes(&bytes)
            .map_err(|_| Undecided::Crashed("its answer could not be read".into()))?)
    };
    (client::submit(Rc::new(task.into()), Callback::from(listener)), answer)
}
