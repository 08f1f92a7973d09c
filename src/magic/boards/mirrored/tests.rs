use super::*;
use crate::board::Board;
use crate::magic::{Diagonals, QuarteKind, Sums};
use crate::question::Question;

#[test]
fn the_first_matrices_have_magic_tours_of_regular_quartes() {
    let stock = Stock::new();
    let mut waiting = first_matrices(&stock, &Control::silent()).unwrap();
    let mut linker = Linker::new();
    let matrices = std::iter::from_fn(|| waiting.pop()).take(2000);
    let finds = matrices.filter_map(|(_, matrix)| linker.nearest(&stock.quartes(matrix)));
    let finds = Vec::from_iter(finds.take(3));
    assert_eq!(finds.len(), 3);
    for (error, cells) in finds {
        let tour = Question::new(Board::rectangle(12, 12).unwrap()).verify(cells).unwrap();
        assert!(Sums::of(&tour).unwrap().is_magic());
        assert!(QuarteKind::all_of(&tour).unwrap().into_iter().all(QuarteKind::is_regular));
        let errors = Diagonals::of(&tour).unwrap().sums.map(|sum| sum.abs_diff(870));
        assert_eq!((errors[0] + errors[1], errors[0] % 4), (error.into(), 0));
    }
}
