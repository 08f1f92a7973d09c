//! The library in IndexedDB, and as a file. `docs/formats.md` describes both.
//!
//! Each tour is a record of its own, and each change is one transaction, so tabs cannot overwrite
//! one another and a change that fails leaves nothing half done.

use crate::browser::Database;
use crate::model::PageError;
use crate::model::library::{Change, Saved, not_yet_held};
use idb::{ObjectStore, TransactionMode};
use js_sys::JSON;
use quarte::error::{Result, refuse};
use quarte::notation::library::{self, FORMAT};
use quarte::notation::link;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

static DATABASE: Database =
    Database { name: "quarte", version: 1, store: "tours", allots_keys: true };
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    version: u32,
    tours: Vec<Saved>,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

async fn records(store: &ObjectStore) -> Result<Vec<(u32, Saved)>, idb::Error> {
    let keys = store.get_all_keys(None, None)?.await?;
    let values = store.get_all(None, None)?.await?;
    let record = |(key, value): (JsValue, JsValue)| {
        Some((key.as_f64()? as u32, serde_wasm_bindgen::from_value(value).ok()?))
    };
    Ok(keys.into_iter().zip(values).filter_map(record).collect())
}

async fn apply(store: &ObjectStore, change: Change) -> Result<(), idb::Error> {
    let value = |saved: &Saved| serde_wasm_bindgen::to_value(saved).unwrap_or_default();
    let held = records(store).await?;
    match change {
        Change::Add(tours) => {
            for tour in not_yet_held(tours, &held) {
                store.add(&value(&tour), None)?.await?;
            }
        }
        Change::Rename(key, name) => {
            if let Some((_, old)) = held.into_iter().find(|record| record.0 == key) {
                store.put(&value(&Saved { name, ..old }), Some(&key.into()))?.await?;
            }
        }
        Change::Restore(key, tour) => _ = store.put(&value(&tour), Some(&key.into()))?.await?,
        Change::Delete(key) => store.delete(JsValue::from(key))?.await?,
    }
    Ok(())
}

/// Makes the change, if there is one, and lists the library with each tour's key, oldest first.
pub async fn update(change: Option<Change>) -> Result<Vec<(u32, Saved)>> {
    let mode =
        if change.is_some() { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
    let work = async |store: ObjectStore| {
        if let Some(change) = change {
            apply(&store, change).await?;
        }
        records(&store).await
    };
    Ok(DATABASE
        .transact(mode, work)
        .await
        .map_err(|failure| PageError::LibraryUnchanged { failure })?)
}

pub fn export(tours: Vec<Saved>) -> String {
    let value =
        serde_wasm_bindgen::to_value(&Export { format: FORMAT.into(), version: VERSION, tours })
            .unwrap_or_default();
    JSON::stringify_with_replacer_and_space(&value, &JsValue::NULL, &1.into())
        .map(String::from)
        .unwrap_or_default()
}

/// Every tour in an exported library, or none.
pub fn import(bytes: &[u8]) -> Result<Vec<Saved>> {
    let text = match library::text(bytes) {
        Some(text) => text,
        None if library::names_format(bytes, FORMAT) => refuse!(PageError::LibraryNotUnicode),
        None => refuse!(PageError::NotALibrary),
    };
    let value = JSON::parse(&text).map_err(|_| PageError::NotALibrary)?;
    match serde_wasm_bindgen::from_value(value.clone()) {
        Ok(Heading { format, version }) if format == FORMAT && version > VERSION => {
            refuse!(PageError::LaterLibraryVersion { version })
        }
        Ok(Heading { format, .. }) if format == FORMAT => {}
        _ => refuse!(PageError::NotALibrary),
    }
    let Export { tours, .. } =
        serde_wasm_bindgen::from_value(value).map_err(|_| PageError::IncompleteLibraryEntry)?;
    for (number, tour) in (1..).zip(&tours) {
        if let Err(cause) = link::decode(&tour.link) {
            refuse!(PageError::BadLibraryEntry {
                number,
                name: tour.name.clone(),
                cause: Box::new(cause)
            });
        }
    }
    Ok(tours)
}
