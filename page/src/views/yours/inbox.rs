//! The text or files last brought to the page, by whatever way. It outlasts a reload.

use crate::browser;
use crate::browser::history;
use crate::browser::pasting::{self, Brought};
use crate::model::address::{Address, Screen};
use crate::model::brought::{self, Destination};
use crate::widgets::typing;
use base64::{Engine, engine::general_purpose::STANDARD};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use quarte::error::Result;
use quarte::notation::{decode, library};
use quarte::words::counted;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

const KEY: &str = "quarte-open-1";
/// More than this is not kept across a reload.
const MAX_KEPT_BYTES: usize = 2_000_000;

const MOST_NAMED: usize = 4;

#[derive(Clone, PartialEq)]
pub struct Source {
    /// The files' names; empty for text.
    pub name: String,
    pub files: Result<Rc<[Vec<u8>]>>,
}

thread_local! {
    static LATEST: RefCell<Option<Source>> = const { RefCell::new(None) };
}

impl Source {
    pub fn text(text: &str) -> Self {
        Self { name: String::new(), files: Ok([text.into()].into()) }
    }

    pub fn latest() -> Option<Self> {
        LATEST.with_borrow(Clone::clone).or_else(|| {
            let kept = browser::recall(KEY)?;
            let (files, name) = kept.split_once(' ')?;
            let files = files.split(',').map(|bytes| STANDARD.decode(bytes).ok());
            Some(Self { name: name.into(), files: Ok(files.collect::<Option<_>>()?) })
        })
    }

    pub fn keep(&self) {
        let is_small =
            |files: &&Rc<[Vec<u8>]>| files.iter().map(Vec::len).sum::<usize>() <= MAX_KEPT_BYTES;
        let kept = self.files.as_ref().ok().filter(is_small).map(|files| {
            let files = Vec::from_iter(files.iter().map(|bytes| STANDARD.encode(bytes)));
            format!("{} {}", files.join(","), self.name)
        });
        browser::remember(KEY, &kept.unwrap_or_default());
        LATEST.set(Some(self.clone()));
    }
}

/// Imports a library or shards as what they are. Anything else goes to the view in sight, or else is
/// shown in Open, without the corrections that were made to the last text.
fn open(files: Result<Brought>) {
    let all_are = |format: &str| {
        let is_one = |(_, bytes): &(String, Vec<u8>)| library::names_format(bytes, format);
        files.as_ref().is_ok_and(|files| files.iter().all(is_one))
    };
    let homes = [(library::FORMAT, Screen::Library), ("quarte-shard", Screen::Census)];
    if let Some((_, home)) = homes.into_iter().find(|home| all_are(home.0)) {
        pasting::bring(home, files.unwrap_or_default());
        if history::address().is_none_or(|now| now.screen != home) {
            history::navigate(&home.into());
        }
        return;
    }
    if let Ok([(_, bytes)]) = files.as_deref()
        && bytes.len() <= brought::MAX_BYTES
        && let (Some(here), Ok(text)) = (history::address(), decode(bytes))
        && take_here(&here, text)
    {
        return;
    }
    let names = Vec::from_iter(files.iter().flatten().map(|file| file.0.clone()));
    let name =
        if names.len() > MOST_NAMED { counted(names.len(), "file") } else { names.join(", ") };
    Source { name, files: files.map(|files| files.into_iter().map(|file| file.1).collect()) }
        .keep();
    history::navigate(&Screen::Open.into());
}

/// Gives the text to the view in sight, if that has a use for it.
fn take_here(here: &Address, text: String) -> bool {
    match brought::destination(here, &text) {
        Destination::Address(there) => {
            typing::discard();
            history::navigate(&there);
        }
        Destination::BoardField => pasting::bring(here.screen, vec![(String::new(), text.into())]),
        Destination::TextBox => return pasting::fill_box(&text).is_some(),
        Destination::Open => return false,
    }
    true
}

pub fn open_files(files: Vec<File>) {
    yew::platform::spawn_local(async { open(browser::all_contents(files).await) });
}

/// Opens whatever is dropped on the page, or pasted outside a field.
pub fn listen() {
    pasting::replace_samples();
    let take = |event: &web_sys::Event, data: Option<DataTransfer>| {
        let Some(data) = data else { return };
        if let Some(files) = data.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            open_files((0..files.length()).filter_map(|i| files.get(i)).collect());
        } else if let (false, Ok(text)) = (browser::is_typing(event), data.get_data("text/plain"))
            && !text.trim().is_empty()
        {
            event.prevent_default();
            open(Ok(vec![(String::new(), text.into())]));
        }
    };
    let on = |name, handler: Box<dyn Fn(&web_sys::Event)>| {
        EventListener::new_with_options(
            &document(),
            name,
            EventListenerOptions::enable_prevent_default(),
            handler,
        )
        .forget();
    };
    on("dragover", Box::new(web_sys::Event::prevent_default));
    on(
        "drop",
        Box::new(move |event| take(event, event.unchecked_ref::<DragEvent>().data_transfer())),
    );
    on(
        "paste",
        Box::new(move |event| {
            take(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data())
        }),
    );
}
