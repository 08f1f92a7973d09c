//! A range of counts as a file: a b-file for the OEIS, or CSV.

use super::frontier::{Column, SymmetryRow};
use super::{Family, Request, Row, Sequence};
use std::fmt;

/// The OEIS accepts no longer term.
pub const MAX_TERM_DIGITS: usize = 1000;

/// The counts of the first family. It is displayed as the "index count" lines that the OEIS takes.
pub struct BFile<'a> {
    /// The sequence whose index is used. Without one, the index is the board's length.
    pub sequence: Option<Sequence>,
    terms: Vec<(u32, &'a str)>,
}

impl<'a> BFile<'a> {
    /// Leaves out the rows that are not terms of the request's sequence.
    pub fn new(request: &Request, rows: &'a [Row]) -> Self {
        let sequence = Sequence::of(request);
        let index = |row: &Row| match sequence {
            None => Some(row.n),
            Some(sequence) => sequence.index(match sequence.width {
                // A single board may lie either way round.
                Some(width) if request.from.is_none() => request.question.board.size() / width,
                _ => row.n,
            }),
        };
        let term = |row: &'a Row| Some((index(row)?, row.counts[0].as_str()));
        Self { sequence, terms: rows.iter().filter_map(term).collect() }
    }

    /// The index of the first term with over [`MAX_TERM_DIGITS`]. Such terms are still written,
    /// since programs read b-files too.
    pub fn first_overlong(&self) -> Option<u32> {
        let overlong = self.terms.iter().find(|(_, count)| count.len() > MAX_TERM_DIGITS);
        overlong.map(|&(index, _)| index)
    }
}

impl fmt::Display for BFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.terms.iter().try_for_each(|(index, count)| writeln!(f, "{index} {count}"))
    }
}

/// The lines that may open a b-file: what it lists, the command that writes it, and the version. They
/// are in ASCII, as the OEIS asks.
pub fn comments(request: &Request) -> String {
    let subject =
        if request.from.is_some() { request.range_subject() } else { request.subject(false) };
    let index = match Sequence::of(request) {
        Some(sequence) => format!("OEIS {sequence}"),
        None => "The index is the last side".into(),
    };
    let version = env!("CARGO_PKG_VERSION");
    let text =
        format!("# Number of {subject}.\n# {index}.\n# {}\n# Quarte {version}\n", command(request));
    text.replace('×', " X ").replace('−', "-").replace('ö', "oe")
}

fn command(request: &Request) -> String {
    let question = &request.question;
    let last = request.last_side();
    let boards = match request.from {
        None => question.board.to_string(),
        Some(first) if request.grows_every_side => {
            format!("{first}..{last}^{}", question.board.sides().len())
        }
        Some(first) => format!("{}{first}..{last}", request.across()),
    };
    // A whirling piece takes out the centre of each board by itself.
    let is_implied = question.piece.whirls() && request.is_range();
    let centre = question.board.central_cell().filter(|_| is_implied);
    let holes = question.board.taken_out().into_iter().filter(|&hole| Some(hole) != centre);
    let mut question = question.clone();
    question.board = question.board.clone().with_holes(holes.collect()).unwrap_or(question.board);

    let mut words = vec!["quarte count".into(), boards];
    for (name, value) in question.options().pairs() {
        words.push(format!("--{name}"));
        let value = request.for_every_board(value);
        let needs_quotes = value.contains(['(', ' ']);
        words.extend(
            (!value.is_empty()).then(|| if needs_quotes { format!("'{value}'") } else { value }),
        );
    }
    let family = request.families.first().filter(|&&family| family != Family::Diagrams);
    words.extend(family.map(|&family| format!("--{}", family_name(family))));
    words.join(" ") + " --bfile --comments"
}

/// A line for each length, and a column for each family, whose heading says what was counted.
pub fn csv(request: &Request, rows: &[Row]) -> String {
    let conditions: String = request.tags().iter().map(|word| format!("{word}-")).collect();
    let heading = |&family: &Family| format!(",{conditions}{}", family_name(family));
    let line = |row: &Row| format!("{},{}\n", row.n, row.counts.join(","));
    let headings: String = request.families.iter().map(heading).collect();
    let lines: String = rows.iter().map(line).collect();
    format!("n{headings}\n{lines}")
}

/// A spreadsheet turns any further digits of a number into zeros.
const SPREADSHEET_DIGITS: usize = 15;
/// Excel's longest text within a formula.
const QUOTED_DIGITS: usize = 255;
/// What fits in Excel's longest formula, of 8,192 characters, in such texts.
const CELL_DIGITS: usize = 30 * QUOTED_DIGITS;

pub fn is_rounded_by_spreadsheets(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.counts).any(|count| count.len() > SPREADSHEET_DIGITS)
}

/// [`csv`], with each long count as a formula whose value is its digits as text. One that is too
/// long for a cell goes on in the next columns.
pub fn spreadsheet(request: &Request, rows: &[Row]) -> String {
    let counts = rows.iter().flat_map(|row| &row.counts);
    let cells = counts.map(|count| count.len().div_ceil(CELL_DIGITS)).max().unwrap_or(1);
    let plain = csv(request, &[]);
    let mut text = String::from("n");
    for heading in plain.trim_end().split(',').skip(1) {
        text += &format!(",{heading}{}", ",continued".repeat(cells - 1));
    }
    for row in rows {
        text += &format!("\n{}", row.n);
        for count in &row.counts {
            let fields = spreadsheet_fields(count);
            text += &format!(",{}{}", fields.join(","), ",".repeat(cells - fields.len()));
        }
    }
    text + "\n"
}

/// The table by symmetry, with a line for each length. A count that was not made is left empty.
/// `is_for_spreadsheet` writes long counts as [`spreadsheet`] does.
pub fn symmetry_csv(request: &Request, rows: &[SymmetryRow], is_for_spreadsheet: bool) -> String {
    let columns = Column::of(request);
    let conditions = String::from_iter(request.tags().iter().map(|tag| format!("{tag}-")));
    let fields = |count: &str| {
        if is_for_spreadsheet { spreadsheet_fields(count) } else { vec![count.to_owned()] }
    };
    let counts = rows.iter().flat_map(|row| row.counts.iter().flatten());
    let cells = counts.map(|count| fields(count).len()).max().unwrap_or(1);
    let mut text = String::from("n");
    for column in &columns {
        text += &format!(",{conditions}{}{}", column.key(), ",continued".repeat(cells - 1));
    }
    for row in rows {
        text += &format!("\n{}", row.n);
        for place in 0..columns.len() {
            let fields = fields(row.counts.get(place).and_then(Option::as_deref).unwrap_or(""));
            text += &format!(",{}{}", fields.join(","), ",".repeat(cells - fields.len()));
        }
    }
    text + "\n"
}

fn spreadsheet_fields(count: &str) -> Vec<String> {
    fn pieces(digits: &str, most: usize) -> impl Iterator<Item = &str> {
        (0..digits.len()).step_by(most).map(move |at| &digits[at..digits.len().min(at + most)])
    }
    if count.len() <= SPREADSHEET_DIGITS {
        return vec![count.into()];
    }
    let field = |digits| {
        let quoted = Vec::from_iter(pieces(digits, QUOTED_DIGITS));
        format!(r#""=""{}""""#, quoted.join(r#"""&"""#))
    };
    pieces(count, CELL_DIGITS).map(field).collect()
}

/// A name for a file of these rows, without its extension: `5x1-40-closed-wazir-directed`.
pub fn file_stem(request: &Request, rows: &[Row]) -> String {
    let across = if request.grows_every_side {
        vec!["n"; request.question.board.sides().len()].join("x") + "-"
    } else {
        request.across().replace(':', "-")
    };
    let first = rows.first().map_or(0, |row| row.n);
    let last = rows.last().map_or(0, |row| row.n);
    stem(format!("{across}{first}-{last}"), request)
}

/// A name for a file about every length of a range: `3xn-closed`.
pub fn strip_stem(request: &Request) -> String {
    let range = Request { from: Some(1), ..request.clone() };
    stem(request.across().replace(':', "-") + "n", &range)
}

/// A name for the file of [`symmetry_csv`]: `3x4-30-closed-by-symmetry`.
pub fn symmetry_stem(request: &Request, rows: &[SymmetryRow]) -> String {
    let lengths = rows.iter().map(|row| Row { n: row.n, counts: Vec::new(), reason: None });
    file_stem(request, &Vec::from_iter(lengths)) + "-by-symmetry"
}

/// A name for a file of the request's tours: `5x5-from-a1-tours`.
pub fn tours_stem(request: &Request) -> String {
    stem(request.question.board.to_string().replace(':', "-"), request) + "-tours"
}

fn stem(boards: String, request: &Request) -> String {
    let mut words = vec![boards];
    words.extend(request.tags());
    let family = request.families.first().filter(|&&family| family != Family::Diagrams);
    words.extend(family.map(|&family| family_name(family).to_owned()));
    words.join("-")
}

fn family_name(family: Family) -> &'static str {
    match family {
        Family::Diagrams => "diagrams",
        Family::Directed => "directed",
        Family::Geometric => "geometric",
        Family::Symmetric => "symmetric",
        Family::EdgeHugging => "edge-hugging",
        Family::SquaresAndDiamonds => "squares-and-diamonds",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Piece;
    use crate::count::count;
    use crate::question::Question;
    use crate::run::Control;

    fn request(board: &str, piece: &str, closed: bool, family: Family) -> Request {
        let (board, from) = crate::question::parse_range(board).unwrap();
        let request = Request::new(Question::tours(board, piece.parse().unwrap(), closed));
        Request { from, families: vec![family], ..request }
    }

    fn rows(request: &Request) -> Vec<Row> {
        count(request, &Control::silent()).unwrap()
    }

    #[test]
    fn a_b_file_has_the_index_of_its_sequence() {
        use Family::{Diagrams, Directed, Geometric, Symmetric};
        for (board, closed, family, name, lines) in [
            ("3x9..12", true, Diagrams, "A169764", "9 0\n10 16\n11 0\n12 176\n"),
            ("5x1..9", true, Diagrams, "A175855", "1 0\n2 0\n3 8\n4 44202\n"),
            ("6x4..6", true, Diagrams, "A175881", "4 0\n5 8\n6 9862\n"),
            ("7x1..4", true, Diagrams, "A193054", "1 0\n2 0\n"),
            ("4x1..3", false, Diagrams, "A079137", "1 0\n2 0\n3 8\n"),
            ("4x3..5", false, Geometric, "A328341", "3 3\n4 0\n5 22\n"),
            ("4x1..8", false, Symmetric, "A328340", "1 0\n2 2\n3 3\n4 17\n"),
            ("8x2..3", true, Diagrams, "A193055", "2 0\n3 0\n"),
            ("3x6..8", false, Diagrams, "A169696", "6 0\n7 52\n8 396\n"),
            ("3x1..7", false, Geometric, "A169777", "4 3\n5 0\n6 0\n7 14\n"),
            ("3x10..12", true, Geometric, "A169769", "10 6\n11 0\n12 44\n"),
            // Single boards, either way round.
            ("7x6", true, Diagrams, "A193054", "3 1067638\n"),
            ("8x5", true, Diagrams, "A175855", "4 44202\n"),
            ("10x3", true, Diagrams, "A169764", "10 16\n"),
            ("6x4", true, Diagrams, "A175881", "4 0\n"),
            ("9x4", false, Symmetric, "A328340", "5 112\n"),
            ("4x8", false, Symmetric, "A328340", ""),
            // No sequence: the index is the length.
            ("5x5..6", true, Directed, "", "5 0\n6 16\n"),
            ("10x3", false, Diagrams, "", "3 3048\n"),
        ] {
            let request = request(board, "knight", closed, family);
            let rows = rows(&request);
            let b_file = BFile::new(&request, &rows);
            assert_eq!(b_file.to_string(), lines, "{board}");
            let named = b_file.sequence.map(|sequence| sequence.to_string()).unwrap_or_default();
            assert_eq!(named.split(' ').next(), Some(name), "{board}");
        }
    }

    #[test]
    fn each_symmetry_of_three_ranks_has_its_sequence() {
        use crate::question::Turn::{Bergholtian, Eulerian, Half, Mirror};
        for (turn, number, line) in [
            (Mirror, Some(169_765), "18 276\n"),
            (Bergholtian, Some(169_766), "18 152\n"),
            (Eulerian, Some(169_767), "18 124\n"),
            (Half, None, "18 276\n"),
        ] {
            let plain = request("3x18", "knight", true, Family::Diagrams);
            let request = plain.varied(|question| Question { symmetry: Some(turn), ..question });
            let rows = rows(&request);
            let b_file = BFile::new(&request, &rows);
            assert_eq!(b_file.sequence.map(|sequence| sequence.number), number);
            assert_eq!(b_file.to_string(), line);
        }
    }

    #[test]
    fn a_term_too_long_for_the_oeis_is_kept_and_pointed_out() {
        let row = |n, digits| Row { n, counts: vec!["9".repeat(digits)], reason: None };
        let rows = [row(5, 1000), row(6, 1001), row(7, 1001)];
        let request = request("4x5..7", "knight", false, Family::Symmetric);
        assert_eq!(BFile::new(&request, &rows[..2]).first_overlong(), None);
        let b_file = BFile::new(&request, &rows);
        assert_eq!(b_file.first_overlong(), Some(4));
        assert_eq!(b_file.to_string().lines().count(), 2);
    }

    #[test]
    fn a_spreadsheet_gets_every_digit_within_its_limits() {
        let count = |digits| String::from_iter("1020304".chars().cycle().take(digits));
        let counts = [1, 15, 16, 255, 256, 7650, 7651, 20_000].map(count);
        let row = |count: &String| Row { n: 5, counts: vec![count.clone()], reason: None };
        let request = request("4x5..12", "knight", false, Family::Diagrams);
        let text = spreadsheet(&request, &counts.each_ref().map(row));
        assert!(text.starts_with("n,diagrams,continued,continued\n5,1,,\n"));
        let value = |field: &str| {
            let Some(formula) = field.strip_prefix('=') else {
                assert!(field.len() <= 15);
                return field.to_owned();
            };
            let texts = formula.split('&').map(|text| text.strip_prefix('"')?.strip_suffix('"'));
            let texts = texts.collect::<Option<Vec<_>>>().unwrap();
            assert!(field.len() <= 8192 && texts.iter().all(|text| text.len() <= 255));
            texts.concat()
        };
        let records = csv::Reader::from_reader(text.as_bytes()).into_records();
        let read =
            records.map(|record| String::from_iter(record.unwrap().iter().skip(1).map(value)));
        assert_eq!(Vec::from_iter(read), counts);
    }

    #[test]
    fn names_and_headings_say_what_was_counted() {
        let open = |piece| request("3x4..5", piece, false, Family::Diagrams);
        let knight = open("knight");
        let euclidean = Piece::knight().with_euclidean(true);
        let cylinder = knight.question.board.clone().with_wraps(1).unwrap();
        let rows = rows(&knight);
        assert_eq!(csv(&knight, &rows), "n,diagrams\n4,8\n5,0\n");
        assert_eq!(file_stem(&knight, &rows), "3x4-5");
        for (request, words) in [
            (knight.varied(|question| Question { closed: true, ..question }), "closed"),
            (
                open("wazir").varied(|question| Question { closed: true, ..question }),
                "closed-wazir",
            ),
            (open("2,5+wazir"), "wazir+2-5-leaper"),
            (
                knight.varied(|question| Question { piece: euclidean, ..question }),
                "euclidean-knight",
            ),
            (knight.varied(|question| Question { board: cylinder, ..question }), "wrap-ranks"),
            (knight.varied(|question| Question { start: Some(0), ..question }), "from-top-left"),
        ] {
            assert_eq!(file_stem(&request, &rows), format!("3x4-5-{words}"));
            assert_eq!(csv(&request, &[]), format!("n,{words}-diagrams\n"));
        }
        let directed = request("3x4..5", "knight", true, Family::Directed);
        assert_eq!(file_stem(&directed, &rows), "3x4-5-closed-directed");
        assert_eq!(csv(&directed, &[]), "n,closed-directed\n");
    }
}
