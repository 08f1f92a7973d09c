//! The one door to the solvers. The page and the command line run the same tasks and get the same
//! outcomes.

#[cfg(feature = "cli")]
mod benchmark;
mod error;
mod examine;
mod malfunction;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod memory_tests;
pub mod protocol;
mod shards;

#[cfg(feature = "cli")]
pub use benchmark::benchmark;
pub use error::JobError;
pub use examine::{Examine, Examined};
pub use malfunction::Malfunction;
pub use shards::{MergeCounts, MergeShards, Merged, shard_text};

use crate::count::approximate;
use crate::count::four::{browse, constructions, tables};
use crate::count::frontier::{self, shard};
use crate::count::{recurrence, second};
use crate::magic::{analysis, census, workshop};
use crate::puzzle::{self, advice, watch};
use crate::records::{self, best, longest};
use crate::run::{Control, Outcome, Task};
use crate::tour::{Route, compare};
use crate::{count, magic, notation, search};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A task that the page can send to its worker.
pub trait Portable:
    Task<Answer: Serialize + DeserializeOwned> + Clone + PartialEq + Into<Job> + 'static
{
}

/// Lists each task once: its name in [`Job`], its type, its answer's type and the function that
/// answers it.
macro_rules! tasks {
    ($($name:ident($task:ty) -> $answer:ty = $solve:expr;)*) => {
        /// Any task, as it travels to the solver's worker.
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        pub enum Job {
            $($name($task),)*
        }

        impl Job {
            /// Runs the task. The answer comes as postcard bytes, which only the asker knows how to
            /// read.
            pub fn run(&self, control: &Control) -> Outcome<Vec<u8>> {
                match self {
                    $(Self::$name(task) => task.run(control).and_then(|answer| encode(&answer)),)*
                }
            }
        }

        $(
            impl From<$task> for Job {
                fn from(task: $task) -> Self {
                    Self::$name(task)
                }
            }

            impl Portable for $task {}

            impl Task for $task {
                type Answer = $answer;

                fn run(&self, control: &Control) -> Outcome<$answer> {
                    let solve: fn(&Self, &Control) -> Outcome<$answer> = $solve;
                    solve(self, control)
                }
            }
        )*
    };
}

tasks! {
    Count(count::Request) -> Vec<count::Row> = count::count;
    Estimate(frontier::Estimate) -> frontier::Forecast = frontier::estimate;
    Sample(frontier::Sample) -> frontier::Drawn = frontier::sample;
    Approximate(approximate::Approximate) -> Vec<approximate::Approximation> =
        approximate::approximate;
    ByStart(frontier::ByStart) -> Vec<String> = frontier::by_start;
    ByMeasure(frontier::ByMeasure) -> frontier::Distribution = frontier::by_measure;
    BySymmetry(frontier::BySymmetry) -> Vec<frontier::SymmetryRow> = frontier::by_symmetry;
    Recount(second::Recount) -> Vec<second::Comparison> = second::confirm;
    Recurrence(recurrence::Request) -> recurrence::Found = recurrence::find;
    Remainders(recurrence::Remainders) -> Vec<recurrence::Remainder> = recurrence::remainders;
    List(count::list::List) -> count::list::Page = count::list::page;
    CountShards(shard::Shards) -> shard::Counted = shard::count_all;
    MergeCounts(MergeCounts) -> shard::Findings = shards::merge_counts;
    Browse(browse::Browse) -> browse::Page = browse::browse;
    Tabulate(tables::Tabulate) -> tables::Tables = tables::tabulate;
    Construct(constructions::Construction) -> Vec<Route> = constructions::construct;
    Find(search::Request) -> search::Answer = search::Request::find;
    Sizes(search::sizes::Request) -> Vec<u32> = search::sizes::tabulate;
    Rules(search::rules::Request) -> Vec<search::rules::Rule> = search::rules::list;
    Locate(search::cube::Locate) -> search::cube::Located = search::cube::locate;
    Backtrack(search::cube::Backtrack) -> search::cube::Backtracked = search::cube::backtrack;
    Double(search::cube::Double) -> Vec<search::cube::Stage> = search::cube::double;
    RegularMagic(RegularMagic) -> Vec<magic::Entry> = |_, control| magic::regular::search(control);
    SearchCatalogue(SearchCatalogue) -> Vec<magic::Entry> =
        |_, control| magic::catalogue::search(control);
    CompleteMagic(magic::complete::Request) -> magic::complete::Completions =
        magic::complete::complete;
    Census(census::Shard) -> census::Searched = census::search;
    CensusBatch(census::Batch) -> () = shards::run;
    MergeShards(MergeShards) -> Merged = shards::merge;
    FindMagic(magic::boards::Request) -> magic::boards::Answer = magic::boards::find;
    CountMagic(magic::semi::Request) -> magic::semi::Tally = magic::semi::count;
    Analyse(analysis::Analyse) -> analysis::Analysis = analysis::analyse;
    Survey(analysis::Catalogue) -> analysis::Survey = analysis::survey;
    Quads(workshop::Quads) -> Vec<workshop::QuadCard> = |_, _| Ok(workshop::quads());
    Procedure(workshop::Procedure) -> workshop::Tested = workshop::test;
    Worked(workshop::Worked) -> workshop::Example = workshop::worked;
    BeverleyClass(workshop::BeverleyClass) -> magic::report::Report = workshop::beverley_class;
    Substitution(workshop::Substitution) -> magic::report::Report = workshop::substitution;
    Read(Read) -> Vec<notation::Reading> = |task, _| Ok(notation::read(&task.bytes, &task.hints)?);
    Examine(Examine) -> Examined = examine::examine;
    CensusTrial(magic::census::Trial) -> u64 = magic::census::trial;
    Retreat(search::retreat::Retreat) -> Option<usize> = search::retreat::retreat;
    Compare(compare::Compare) -> compare::Comparison = |task, _| Ok(compare::compare(task)?);
    Solve(puzzle::solve::Request) -> puzzle::solve::Solved = puzzle::solve::solve;
    SetPuzzle(puzzle::set::Request) -> puzzle::set::Setting = puzzle::set::set;
    Worksheet(puzzle::set::Sheet) -> Vec<puzzle::set::Setting> = puzzle::set::sheet;
    Advise(advice::Request) -> advice::Advice = advice::advise;
    Film(watch::Film) -> [watch::Reel; 2] = watch::film;
    Race(watch::Setup) -> watch::Results = watch::results;
    Best(best::Request) -> best::Answer = best::best;
    Longest(longest::Request) -> records::Extreme = longest::longest;
    Malfunction(Malfunction) -> () = malfunction::run;
}

impl Job {
    /// Whether equal steps of its progress take about equal times, so that the time left can be
    /// told. The branches of a search differ too much for that: one in a thousand may take days.
    pub fn has_steady_pace(&self) -> bool {
        matches!(
            self,
            Self::Count(_)
                | Self::Approximate(_)
                | Self::Sample(_)
                | Self::ByStart(_)
                | Self::CountShards(_)
        )
    }
}

/// Find every regular magic tour of the 8×8 board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RegularMagic;

/// Find the catalogue of 8×8 magic tours from nothing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SearchCatalogue;

/// Read the tours in a user's text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Read {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub hints: notation::Hints,
}

/// Measures first, so that an answer too large to send ends as undecided.
fn encode(answer: &impl Serialize) -> Outcome<Vec<u8>> {
    const PLAIN_DATA: &str = "answers are plain data";
    let mut bytes = Vec::new();
    let size = postcard::serialize_with_flavor(answer, postcard::ser_flavors::Size::default());
    bytes.try_reserve_exact(size.expect(PLAIN_DATA))?;
    Ok(postcard::to_extend(answer, bytes).expect(PLAIN_DATA))
}
