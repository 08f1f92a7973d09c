//! The folder in which a census or a count keeps a file for each shard.

use super::input::unreadable;
use crate::command::CommandError;
use crate::error::{Refusal, Result, refuse};
use crate::job::shard_text;
use crate::notation::MAX_BYTES;
use crate::run::shards::{Defect, Merge, Ranges, Record, Unsound};
use crate::run::{Control, Outcome};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const UNFINISHED: &str = ".quarte-unfinished-";
/// A run looks for leftovers among this many files, and two more for each of its shards. A million
/// runs of one shard each cannot all list a million files.
const FILES_SWEPT: usize = 10_000;
/// A file that is being written may be swept away by another run, and is then written again.
const WRITING_TRIES: usize = 10;

pub struct Folder {
    folder: PathBuf,
    /// How the names of this job's files begin.
    prefix: String,
    shards: u32,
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

    /// Gives `keep` each of these shards whose file a merge would accept, and returns the rest. A
    /// damaged file may be written over, but one that holds other work is refused.
    pub fn resume<R: Record, T: PartialEq>(
        &self,
        plan: &R::Plan,
        indexes: &Ranges,
        mut audit: impl FnMut(&R) -> Result<T, Unsound>,
        mut keep: impl FnMut(&R, &T),
        control: &Control,
    ) -> Outcome<Ranges> {
        control.stage("Looking for finished shards");
        self.sweep(FILES_SWEPT + 2 * indexes.len() as usize);
        let mut unfinished = Ranges::default();
        for index in indexes.iter() {
            control.check()?;
            let Some(merge) = self.read(index)? else {
                unfinished.insert(index);
                continue;
            };
            let keep_own = |record: &R, held: &T, is_first: bool| {
                if is_first && record.index() == index {
                    keep(record, held);
                }
            };
            let coverage = merge.judge(Some(plan), control, &mut audit, keep_own)?;
            let later = Defect::VersionUnknown { version: 0 }.kind();
            let path = || self.path(index).display().to_string();
            if coverage.done.contains(index) && coverage.conflicting.is_empty() {
                continue;
            } else if coverage.damaged.iter().any(|fault| fault.reason.kind() == later) {
                refuse!(CommandError::LaterShardInTheWay { path: path() });
            } else if !coverage.done.is_empty() || !coverage.mismatched.is_empty() {
                refuse!(CommandError::AnotherShardInTheWay { path: path() });
            }
            unfinished.insert(index);
        }
        if !unfinished.is_empty() {
            self.prepare()?;
        }
        Ok(unfinished)
    }

    /// `None` if the shard has no file.
    fn read<R: Record>(&self, index: u32) -> Result<Option<Merge<R>>> {
        let path = self.path(index);
        match File::open(&path).and_then(read_to_limit) {
            Ok(bytes) => {
                let mut merge = Merge::default();
                merge.add("", shard_text(&bytes));
                Ok(Some(merge))
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(unreadable(&path, &error)),
        }
    }

    /// Removes what killed runs have left half written.
    fn sweep(&self, most_files: usize) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        for path in entries.take(most_files).map(|entry| entry.path()) {
            if is_unfinished(&path) {
                _ = fs::remove_file(path);
            }
        }
    }

    /// Makes the folder and tries writing in it, so that no search is wasted.
    fn prepare(&self) -> Result<()> {
        if let Err(error) = fs::create_dir_all(&self.folder).and_then(|()| self.draft("\n")) {
            let path = self.folder.display().to_string();
            refuse!(CommandError::CannotWriteInFolder { path, cause: error.to_string() });
        }
        Ok(())
    }

    /// The file appears whole or not at all, even if the power fails.
    pub fn write(&self, index: u32, text: &str) -> Result<()> {
        let path = self.path(index);
        let attempt = || io::Result::Ok(self.draft(text)?.persist(&path)?);
        let mut written = attempt();
        for _ in 1..WRITING_TRIES {
            if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
                written = attempt();
            }
        }
        if let Err(error) = written {
            let path = path.display().to_string();
            refuse!(CommandError::CannotWrite { path, cause: error.to_string() });
        }
        // Not every system can flush a folder. Without it, a power cut may cost the last few
        // shards.
        _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// It has an ordinary file's permissions, since several people may share the folder.
    fn draft(&self, text: &str) -> io::Result<NamedTempFile> {
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(&self.folder, create)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file)
    }
}
