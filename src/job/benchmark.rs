//! The native half of `scripts/bench`: times the very jobs that the browser half posts to the
//! worker.

use super::Job;
use crate::run::Control;
use serde::Deserialize;
use std::sync::atomic::AtomicI32;
use std::time::Instant;

#[derive(Deserialize)]
struct Trial {
    job: Job,
    threads: usize,
}

/// Answers each trial on standard input, one JSON line, with a line of its time, the head of its
/// answer, and a checksum: the length, and the CRC-32 of the last megabyte.
pub fn benchmark() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let Trial { job, threads } = serde_json::from_str(&line?)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let start = Instant::now();
        let outcome = pool.install(|| job.run(&Control::new(&AtomicI32::default(), &|_| {})));
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
        let answer = outcome.map_err(|halt| format!("{halt:?}"))?;
        let tail = &answer[answer.len().saturating_sub(1_000_000)..];
        let checksum = format!(
            "{} {}",
            answer.len(),
            crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(tail)
        );
        let head = &answer[..answer.len().min(10)];
        println!(
            "{}",
            serde_json::json!({ "milliseconds": milliseconds, "head": head, "checksum": checksum })
        );
    }
    Ok(())
}
