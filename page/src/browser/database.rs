//! One store in an IndexedDB database of its own.

use crate::model::StorageFailure;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};

pub struct Database {
    pub name: &'static str,
    pub version: u32,
    pub store: &'static str,
    /// Whether the browser gives each new record its key.
    pub allots_keys: bool,
}

fn failure(error: idb::Error) -> StorageFailure {
    // The crate passes the browser's exception on only as text, which starts with its name.
    if error.to_string().contains("QuotaExceededError") {
        StorageFailure::Full
    } else {
        StorageFailure::Blocked
    }
}

impl Database {
    async fn open(&'static self) -> Result<idb::Database, idb::Error> {
        let mut request = Factory::new()?.open(self.name, Some(self.version))?;
        request.on_upgrade_needed(|event| {
            let mut params = ObjectStoreParams::new();
            params.auto_increment(self.allots_keys);
            _ = event.database().map(|database| database.create_object_store(self.store, params));
        });
        request.await
    }

    /// Does the work in one transaction, so that a failure leaves nothing half done.
    pub async fn transact<T>(
        &'static self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, StorageFailure> {
        let database = self.open().await.map_err(failure)?;
        let transaction = database.transaction(&[self.store], mode).map_err(failure)?;
        // This takes effect when the transaction ends.
        database.close();
        let answer = match work(transaction.object_store(self.store).map_err(failure)?).await {
            Ok(answer) => answer,
            Err(error) => {
                _ = transaction.abort();
                return Err(failure(error));
            }
        };
        // A full disk shows only now, as an abort.
        if mode == TransactionMode::ReadWrite && !transaction.await.map_err(failure)?.is_committed()
        {
            return Err(StorageFailure::Full);
        }
        Ok(answer)
    }
}
