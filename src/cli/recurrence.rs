//! `quarte recurrence`.

use super::session::Session;
use super::{Arguments, Terminal};
use crate::count::recurrence::{Found, Request};

impl Terminal for Request {
    const EXAMPLES: &'static str = "\
Examples:
  quarte recurrence 3xn --closed
  quarte recurrence 4xn
  quarte recurrence 4xn --piece wazir --start top-left --end bottom-right
  quarte recurrence 3xn --piece wazir --wrap both --closed";

    fn print(&self, found: &Found, _: &Arguments, session: &mut Session) {
        session.print_line(found.formula());
        let Found { coefficients, growth, standing, .. } = found;
        session.print_line(format_args!("Order {}, growth {growth} a file.", coefficients.len()));
        session.print_line(standing);
    }
}
