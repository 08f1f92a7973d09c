//! The memory that a job takes, from its request to its packed answer.

use super::Job;
use crate::board::Piece;
use crate::question::Question;
use crate::run::Control;
use crate::search::{self, Answer};

fn request(board: &str, piece: &str, closed: bool) -> Question {
    let piece = piece.parse::<Piece>().unwrap().with_euclidean(board.contains('^'));
    Question::tours(board.parse().unwrap(), piece, closed)
}

#[test]
fn a_constructed_tour_takes_at_most_sixteen_bytes_a_cell() {
    // Allocations are counted by thread, so all the work must be on one.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for request in [
        request("500x500", "knight", true),
        request("3x50000", "knight", true),
        request("4x50000", "knight", false),
        Question {
            start: Some(0),
            end: Some(501 * 499 - 1),
            ..request("501x499", "knight", false)
        },
        request("2^18", "zebra", true),
        Question { start: Some(0), end: Some(1), ..request("2^18", "knight", false) },
    ] {
        let job = Job::from(search::Request::new(request.clone()));
        let mut packed = Vec::new();
        let peak = pool
            .install(|| {
                allocation_counter::measure(|| packed = job.run(&Control::silent()).unwrap())
            })
            .bytes_max;
        assert!(matches!(postcard::from_bytes(&packed), Ok(Answer::Found { .. })), "{request:?}");
        let cells = u64::from(request.board.size());
        assert!(
            (4 * cells..=16 * cells).contains(&peak),
            "{peak} bytes for the {cells} cells of {request:?}"
        );
    }
}
