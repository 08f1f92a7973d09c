//! Finished shards in IndexedDB, in a database apart from the library's. `docs/formats.md`
//! describes it.
//!
//! Each record is a shard file under a key of its own. Records are added and never changed, so tabs
//! cannot overwrite one another, and whatever is read back goes through the merge like any other
//! file.

use crate::browser::Database;
use crate::model::{PageError, StorageFailure};
use idb::{KeyRange, ObjectStore, TransactionMode};
use js_sys::{Array, Date, Math, Uint8Array};
use quarte::error::Result;
use quarte::magic::census::{Class, Plan};
use web_sys::Blob;

static DATABASE: Database =
    Database { name: "quarte-census", version: 1, store: "shards", allots_keys: false };

/// How the keys of a plan's records begin: "all/20000/" or "14/100/".
pub fn prefix(plan: Plan) -> String {
    format!("{}/{}/", plan.class.map_or("all".into(), |class| class.to_string()), plan.shards)
}

fn keys_of(plan: Plan) -> Result<KeyRange, idb::Error> {
    KeyRange::bound(&prefix(plan).into(), &(prefix(plan) + "~").into(), None, None)
}

async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error>,
) -> Result<T> {
    Ok(DATABASE.transact(mode, work).await.map_err(|failure| PageError::Storage { failure })?)
}

pub async fn add(plan: Plan, lines: &str) -> Result<()> {
    let key = format!("{}{}-{}", prefix(plan), Date::now() as u64, (Math::random() * 1e15) as u64);
    let add =
        async |store: ObjectStore| store.add(&lines.into(), Some(&key.into()))?.await.map(drop);
    transact(TransactionMode::ReadWrite, add).await
}

pub async fn forget(plan: Plan) -> Result<()> {
    transact(TransactionMode::ReadWrite, async |store| store.delete(keys_of(plan)?)?.await).await
}

/// The plan's records as one file.
pub async fn read(plan: Plan) -> Result<Vec<u8>> {
    let all = async |store: ObjectStore| store.get_all(Some(keys_of(plan)?.into()), None)?.await;
    let records = Array::from_iter(transact(TransactionMode::ReadOnly, all).await?);
    let joined = async { Blob::new_with_str_sequence(&records)?.array_buffer().await };
    let buffer =
        joined.await.map_err(|_| PageError::Storage { failure: StorageFailure::Blocked })?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Every plan that has a record.
pub async fn plans() -> Result<Vec<Plan>> {
    let list = async |store: ObjectStore| {
        let mut plans = Vec::new();
        let mut after = String::new();
        loop {
            let later = KeyRange::lower_bound(&after.as_str().into(), Some(true))?;
            let next = store.get_all_keys(Some(later.into()), Some(1))?.await?;
            let Some(key) = next.first().and_then(|key| key.as_string()) else { return Ok(plans) };
            let mut parts = key.split('/');
            let class = parts.next().and_then(|class| Class::parse(class).ok());
            let plan = parts
                .next()
                .and_then(|shards| shards.parse().ok())
                .map(|shards| Plan { shards, class });
            plans.extend(plan);
            after = key.max(plan.map(|plan| prefix(plan) + "~").unwrap_or_default());
        }
    };
    transact(TransactionMode::ReadOnly, list).await
}
