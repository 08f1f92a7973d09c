//! The folder in which a census or a count keeps a file for each shard.

use super::input::unreadable;
use crate::error::{CommandError, Result};
use crate::job::shard_text;
use crate::magic::census::{Defect, file};
use crate::notation::MAX_BYTES;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

const UNFINISHED: &str = ".quarte-unfinished-";

pub struct Folder {
    folder: PathBuf,
    /// How the names of this job's files begin.
    prefix: String,
    shards: u32,
}

/// What a shard in a file turns out to be.
pub enum Held<T> {
    Own(T),
    /// The shard that is wanted, but not to be trusted.
    Unsound,
    Other,
}

/// Whether this is a file that was being written when its run was killed, or still is.
pub fn is_unfinished(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNFINISHED))
}

pub fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(256);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(format!(
            "it is over the limit of {} MB",
            MAX_BYTES / 1_000_000
        )));
    }
    Ok(bytes)
}

impl Folder {
    pub fn new(folder: PathBuf, prefix: String, shards: u32) -> Self {
        Self { folder, prefix, shards }
    }

    pub fn path(&self, index: u32) -> PathBuf {
        self.folder.join(format!("{}shard-{index}-of-{}.json", self.prefix, self.shards))
    }

    /// What `read` makes of the shard, if its file is here and sound. A damaged file may be written
    /// over, but one that holds other work is refused.
    pub fn finished<T>(
        &self,
        index: u32,
        read: impl Fn(&str) -> Result<Held<T>, Defect>,
    ) -> Result<Option<T>> {
        let path = self.path(index);
        let bytes = match File::open(&path).and_then(read_to_limit) {
            Ok(bytes) => bytes,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            Err(error) => return Err(unreadable(&path, &error)),
        };
        let name = || path.display().to_string();
        let mut obstacle = None;
        for (_, object) in file::objects(&shard_text(&bytes).unwrap_or_default()) {
            match read(object) {
                Ok(Held::Own(result)) => return Ok(Some(result)),
                Ok(Held::Other) => {
                    obstacle = Some(CommandError::AnotherShardInTheWay { path: name() })
                }
                Err(Defect::VersionUnknown { .. }) => {
                    obstacle = Some(CommandError::LaterShardInTheWay { path: name() })
                }
                Ok(Held::Unsound) | Err(_) => {}
            }
        }
        obstacle.map_or(Ok(None), |error| Err(error.into()))
    }

    /// Makes the folder and tries writing in it, so that no search is wasted.
    pub fn prepare(&self) -> Result<()> {
        let attempt = fs::create_dir_all(&self.folder)
            .and_then(|()| self.write_then("\n", |file| fs::remove_file(file)));
        let path = self.folder.display().to_string();
        Ok(attempt.map_err(|error| CommandError::CannotWriteInFolder {
            path,
            cause: error.to_string(),
        })?)
    }

    /// The file appears whole or not at all, even if the power fails.
    pub fn write(&self, index: u32, text: &str) -> Result<()> {
        let path = self.path(index);
        let attempt = self.write_then(text, |file| fs::rename(file, &path));
        attempt.map_err(|error| CommandError::CannotWrite {
            path: path.display().to_string(),
            cause: error.to_string(),
        })?;
        // Not every system can flush a folder. Without it, a power cut may cost the last few
        // shards.
        _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// The name is random, since several machines may share the folder.
    fn write_then(&self, text: &str, finish: impl Fn(&Path) -> io::Result<()>) -> io::Result<()> {
        let path = self
            .folder
            .join(format!("{UNFINISHED}{:016x}", RandomState::new().hash_one(std::process::id())));
        let mut file = File::create_new(&path)?;
        let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
        drop(file);
        written.and_then(|()| finish(&path)).inspect_err(|_| _ = fs::remove_file(&path))
    }
}
