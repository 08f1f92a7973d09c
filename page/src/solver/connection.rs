//! One solver worker, from its start until it is dropped.

use gloo::events::EventListener;
use quarte::job::Job;
use quarte::job::protocol;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

pub type Reply = protocol::Reply<Flag>;

#[derive(Deserialize)]
pub struct Flag(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

pub struct Connection {
    worker: Worker,
    faults: BroadcastChannel,
    _listeners: [EventListener; 3],
}

/// The worker's address, which is another in each release.
pub fn script() -> String {
    let tag = gloo::utils::document().query_selector("meta[name=quarte-solver]").ok().flatten();
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}

impl Connection {
    /// `threads` is the size of the pool: 0 for the plain solver, `None` for one thread a core.
    pub fn open(threads: Option<u32>, receive: fn(Reply)) -> Result<Self, JsValue> {
        // Unique, or other tabs would hear this worker's faults.
        let name = format!("quarte-solver-{}", (js_sys::Math::random() * 1e15) as u64);
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&name);
        let query = threads.map(|threads| format!("?threads={threads}")).unwrap_or_default();
        let worker = Worker::new_with_options(&(script() + &query), &options)?;
        let faults = BroadcastChannel::new(&name)?;
        let fault = |message: &str| Reply::Fault { message: message.into(), out_of_memory: false };
        let on_message = move |event: &Event| {
            let reply =
                serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
            receive(reply.unwrap_or_else(|_| fault("its message could not be read")));
        };
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&faults, "message", on_message),
            // A worker that runs reports its own faults; only one that never loaded gives a bare
            // event.
            EventListener::new(&worker, "error", move |event| {
                if !js_sys::Reflect::has(event, &"message".into()).unwrap_or(false) {
                    receive(fault("its files did not load"));
                }
            }),
        ];
        Ok(Self { worker, faults, _listeners })
    }

    pub fn send(&self, job: &Job) {
        self.worker.post_message(&serde_wasm_bindgen::to_value(job).unwrap_throw()).unwrap_throw();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
        self.faults.close();
    }
}
