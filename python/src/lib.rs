//! Python's door to the commands. Options come in as JSON, and the commands' JSON goes out.

mod job;
mod pools;

use pyo3::prelude::*;
use quarte::command::call;
use quarte::command::report::halted;

/// Every command and its options.
#[pyfunction]
fn describe() -> String {
    call::describe().to_string()
}

/// The route of no cells on the board that some options of `find` name.
#[pyfunction]
fn board(options: &str) -> String {
    call::board(options).unwrap_or_else(|error| halted(&error.into()))
}

#[pymodule(name = "_core")]
fn core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(describe, module)?)?;
    module.add_function(wrap_pyfunction!(board, module)?)?;
    module.add_class::<job::Job>()
}
