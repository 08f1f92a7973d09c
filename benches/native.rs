//! Driven by `benches/run.mjs`; start it with `scripts/bench`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    quarte::job::benchmark()
}
