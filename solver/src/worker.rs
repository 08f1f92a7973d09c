//! The solver's end of the [`protocol`](quarte::job::protocol). Built twice: with a thread pool, and
//! without.

use crate::pool;
use quarte::board::Board;
use quarte::count;
use quarte::error::Error;
use quarte::job::{Job, JobError, protocol};
use quarte::question::Question;
use quarte::run::{Control, Outcome, Progress, signal};
use serde::Serialize;
use serde_bytes::ByteBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicI32;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

type Reply = protocol::Reply<Flag>;

#[derive(Serialize)]
struct Flag(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

/// The page writes this directly, in shared memory, so every thread sees a cancellation at once.
static FLAG: AtomicI32 = AtomicI32::new(signal::RUN);

#[wasm_bindgen(module = "/faults.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchForFaults)]
    fn watch_for_faults(channel: &str);
    #[wasm_bindgen(js_name = reportFault)]
    fn report_fault(message: &str);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn memory() -> JsValue {
    wasm_bindgen::memory().unchecked_into::<js_sys::WebAssembly::Memory>().buffer()
}

fn send(reply: &Reply) {
    scope().post_message(&serde_wasm_bindgen::to_value(reply).unwrap_throw()).unwrap_throw();
}

fn send_progress(news: &[Progress]) {
    if !news.is_empty() {
        send(&Reply::Progress(ByteBuf::from(postcard::to_allocvec(news).unwrap_throw())));
    }
}

/// Starts answering the page. Faults go to the broadcast channel of this name. `highest_cap` is the
/// most megabytes that a count can use here, if the browser grants less than a full memory.
#[wasm_bindgen]
pub fn serve(channel: &str, highest_cap: Option<u32>) {
    highest_cap.into_iter().for_each(quarte::run::memory::grant_memory);
    watch_for_faults(channel);
    std::panic::set_hook(Box::new(|info| report_fault(&info.to_string())));
    let mut flag = JsValue::UNDEFINED;
    if cfg!(feature = "threads") {
        rayon::broadcast(|_| watch_for_faults(channel));
        flag =
            js_sys::Int32Array::new_with_byte_offset_and_length(&memory(), FLAG.as_ptr() as u32, 1)
                .into();
    }
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let now = || scope().performance().map_or(0.0, |performance| performance.now());
        let start = now();
        let outcome = match serde_wasm_bindgen::from_value(event.data()) {
            Ok(job) => run(&job).map(ByteBuf::from),
            Err(error) => {
                Err(Error::from(JobError::UnreadableJob { cause: error.to_string() }).into())
            }
        };
        let megabytes = memory().unchecked_into::<js_sys::ArrayBuffer>().byte_length() >> 20;
        send(&Reply::Done { outcome, microseconds: (now() - start) * 1000.0, megabytes });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let threads = rayon::current_num_threads() as u32;
    send(&Reply::Ready { threads, flag: Flag(flag), highest_cap });
    warm_up();
}

/// Browsers compile WebAssembly when it is first called, which takes far longer than a small count
/// does.
fn warm_up() {
    let Ok(board) = Board::rectangle(4, 64) else { return };
    let count = count::Request::new(Question::new(board));
    _ = Job::from(count).run(&Control::new(&AtomicI32::new(signal::RUN), &|_| {}));
}

fn run(job: &Job) -> Outcome<Vec<u8>> {
    if !cfg!(feature = "threads") {
        return job.run(&Control::new(&FLAG, &|progress| send_progress(&[progress])));
    }
    let news = Mutex::new(Vec::new());
    let listener = |progress| news.lock().unwrap_throw().push(progress);
    let report = || {
        let batch = std::mem::take(&mut *news.lock().unwrap_throw());
        send_progress(&batch);
    };
    pool::run(|| job.run(&Control::new(&FLAG, &listener)), report)
}
