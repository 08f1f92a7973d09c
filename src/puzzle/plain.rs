//! A text that is nothing but a table of numbers and blanks. The reader of tours would pass over
//! its empty ranks and files, which in a puzzle are cells like any others.

/// What may stand for a cell without a clue.
const BLANKS: [&str; 12] = ["", ".", "..", "·", "_", "__", "-", "--", "?", "*", "null", "None"];
const HOLES: [&str; 3] = ["#", "X", "x"];
/// The first of these that is in the text stands between its cells. Otherwise, spaces do.
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Blank,
    Hole,
    /// 0 is a blank.
    Number(u32),
}

pub struct Rank {
    pub line: u32,
    pub squares: Vec<Square>,
}

/// A field without the spaces and quotes round it.
fn bare(word: &str) -> &str {
    word.trim().trim_matches('"').trim()
}

fn square(word: &str) -> Option<Square> {
    match bare(word) {
        word if BLANKS.contains(&word) => Some(Square::Blank),
        word if HOLES.contains(&word) => Some(Square::Hole),
        word => word.strip_suffix(".0").unwrap_or(word).parse().ok().map(Square::Number),
    }
}

/// `None` for any other text, and for a table without blanks. The ranks may differ in length.
pub fn ranks(text: &str) -> Option<Vec<Rank>> {
    let mut ranks = match text.trim().strip_prefix('[') {
        Some(_) => bracketed(text)?,
        None => lined(text)?,
    };
    let squares = Vec::from_iter(ranks.iter().flat_map(|rank| rank.squares.iter().copied()));
    let tally = |wanted| squares.iter().filter(|&&square| square == wanted).count();
    match (tally(Square::Number(0)), tally(Square::Blank)) {
        // A lone 0 is the start of a tour that is numbered from 0.
        (0, 0) | (1, _) => return None,
        (0, _) => return Some(ranks),
        _ => {}
    }
    // A list of coordinates has zeros too, but is narrow, or repeats its other numbers.
    let mut numbers = Vec::from_iter(squares.iter().filter_map(|square| match square {
        Square::Number(number @ 1..) => Some(number),
        _ => None,
    }));
    numbers.sort_unstable();
    let width = ranks[0].squares.len();
    let repeats = numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
    if ranks.len() == 1 || width <= 2 || repeats > usize::from(width > 3) {
        return None;
    }
    // Where 0 is the blank, a delimiter that ends a line opens no cell.
    if text.lines().any(|line| line.trim_end().ends_with(",0,") || line.trim_end().ends_with(" 0,"))
    {
        ranks.iter_mut().for_each(|rank| _ = rank.squares.pop_if(|last| *last == Square::Blank));
    }
    Some(ranks)
}

fn delimiter(text: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))
}

/// Whether the line is a Markdown fence, or Excel's naming of the delimiter.
fn is_wrapping(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("sep=")
}

/// The first word, with its line, that keeps a table with an empty rank or file from being plain.
/// A table whose files have letters knows its own size, and has no such word.
pub fn stray_word(text: &str) -> Option<(u32, &str)> {
    let delimiter = delimiter(text).filter(|&delimiter| delimiter != '|')?;
    let lines = (1..).zip(text.lines()).filter(|line| !is_wrapping(line.1));
    let rows = lines.map(|(line, text)| (line, Vec::from_iter(text.split(delimiter).map(bare))));
    let rows = Vec::from_iter(rows);
    let wide = || rows.iter().map(|row| &row.1).filter(|fields| fields.len() > 1);
    let has_empty_rank = wide().any(|fields| fields.iter().all(|field| field.is_empty()));
    let width = wide().map(Vec::len).min()?;
    let has_empty_file = (0..width).any(|file| wide().all(|fields| fields[file].is_empty()));
    let has_letters = wide().any(|fields| fields.contains(&"a") && fields.contains(&"b"));
    let mut words = rows.iter().flat_map(|(line, words)| words.iter().map(|&word| (*line, word)));
    let stray = words.find(|(_, word)| square(word).is_none());
    stray.filter(|_| (has_empty_rank || has_empty_file) && !has_letters)
}

fn lined(text: &str) -> Option<Vec<Rank>> {
    let delimiter = delimiter(text);
    let is_empty = |line: &(u32, &str)| line.1.trim_matches([' ', '\r']).is_empty();
    let is_rule = |line: &str| line.contains("---") && line.chars().all(|c| "-+|: ".contains(c));
    let mut lines = Vec::from_iter((1..).zip(text.lines()).skip_while(is_empty));
    while lines.pop_if(|line| is_empty(line)).is_some() {}
    lines.retain(|line| !is_rule(line.1) && !is_wrapping(line.1));
    let rank = |(line, text): (u32, &str)| {
        let squares: Option<Vec<_>> = match delimiter {
            // A gap parts the layers of a box, or two grids.
            _ if is_empty(&(line, text)) => None,
            Some('|') => {
                text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').map(square).collect()
            }
            Some(delimiter) => text.split(delimiter).map(square).collect(),
            None => text.split_whitespace().map(square).collect(),
        };
        Some(Rank { line, squares: squares? })
    };
    lines.into_iter().map(rank).collect()
}

/// As JSON and Python write a list of lists.
fn bracketed(text: &str) -> Option<Vec<Rank>> {
    let mut pieces = text.split('[');
    let breaks = |piece: &str| piece.matches('\n').count() as u32;
    let (before, between) = (pieces.next()?, pieces.next()?);
    let mut line = 1 + breaks(before) + breaks(between);
    let rank = |piece: &str| {
        let (cells, rest) = piece.split_once(']')?;
        let squares = cells.split(',').map(square).collect::<Option<_>>()?;
        let rank = Rank { line, squares };
        line += breaks(piece);
        rest.chars().all(|c| c.is_whitespace() || "],".contains(c)).then_some(rank)
    };
    pieces.map(rank).collect::<Option<_>>().filter(|_| between.trim().is_empty())
}
