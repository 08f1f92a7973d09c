//! Lines of CSV and its kin, and the heading of a table with a row for each move.

use super::lex::Lexer;
use super::sheet::{Kind, Setting, Sheet};
use super::text::Place;
use super::token::{Axis, NOTHING, Token, Value};
use crate::board::file_and_rank;
use std::io::{Cursor, SeekFrom};
use std::ops::Range;

const DELIMITERS: [u8; 4] = *b"|;,\t";

/// The most empty fields, beyond its filled ones, that a line with anything in it may have. It is
/// four times as many as a spreadsheet has columns.
pub const MOST_EMPTY_FIELDS: usize = 1 << 16;

/// How many fields the line has, if all are empty.
pub fn empty_fields(line: &str) -> Option<usize> {
    let mut separators = 0;
    for byte in line.bytes() {
        match byte {
            b' ' | b'"' => {}
            b',' | b';' | b'\t' | b'|' => separators += 1,
            _ => return None,
        }
    }
    // Bars stand at a line's ends too.
    match separators {
        0 => None,
        _ if line.trim_start().starts_with('|') => Some(separators - 1),
        _ => Some(separators + 1),
    }
}

pub fn has_too_many_empty_fields(line: &str) -> bool {
    let is_separator = |c: char| matches!(c, ',' | ';' | '\t' | '|' | '&');
    let fields = line.split(is_separator);
    let empty = fields.clone().filter(|field| field.trim_matches([' ', '"']).is_empty()).count();
    // A long list has an empty field between each comma and tab, or each two bars.
    empty > MOST_EMPTY_FIELDS + (fields.count() - empty)
}

/// Cuts single lines into fields, since a table may stand among other text.
pub struct Splitter {
    readers: [csv::Reader<Cursor<Vec<u8>>>; DELIMITERS.len()],
    record: csv::ByteRecord,
}

impl Default for Splitter {
    fn default() -> Self {
        let reader = |delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        };
        Self { readers: DELIMITERS.map(reader), record: csv::ByteRecord::new() }
    }
}

impl Splitter {
    /// Where each field lies in the line.
    pub fn fields(&mut self, line: &str, delimiter: u8) -> Vec<Range<usize>> {
        let Some(index) = DELIMITERS.iter().position(|&known| known == delimiter) else {
            let place = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
            return line.split_whitespace().map(|w| place(w)..place(w) + w.len()).collect();
        };
        let reader = &mut self.readers[index];
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        // Reading from memory cannot fail, and a record of any length is allowed.
        _ = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        _ = reader.read_byte_record(&mut self.record);
        let mut at = 0;
        let place = |field: &[u8]| {
            let field = String::from_utf8_lossy(field);
            // A field with a quote in it is not in the line as it stands, so is taken up to that.
            let field = field.split('"').next().unwrap_or_default();
            let start = at + line[at..].find(field).unwrap_or(0);
            at = line.ceil_char_boundary(start + field.len() + 1);
            start..line.floor_char_boundary(start + field.len())
        };
        self.record.iter().map(place).collect()
    }
}

/// The delimiter of a line of plain CSV or TSV. In `1,1 2,3` the commas are none.
pub fn delimiter(line: &str) -> Option<u8> {
    let bytes = line.as_bytes();
    let present = [b';', b',', b'\t'].map(|delimiter| bytes.contains(&delimiter));
    if present == [false; 3] || !line.is_ascii() || bytes.iter().any(|b| b"()[]{}<>|&".contains(b))
    {
        return None;
    }
    // A line of JSON that is not quite sound.
    if line.contains("\":") {
        return None;
    }
    let has_one_number = |field: &str| {
        field.split([' ', '\t', ':']).filter(|part| part.contains(char::is_numeric)).count() < 2
    };
    match present {
        [true, ..] => Some(b';'),
        [_, true, _] if line.split(',').all(has_one_number) => Some(b','),
        [.., true] => Some(b'\t'),
        _ => None,
    }
}

/// Which of a table's fields are what.
pub struct Heading {
    pub delimiter: u8,
    pub fields: usize,
    pub step: Option<usize>,
    pub square: Option<usize>,
    /// In the order of the board's sides.
    pub axes: Vec<usize>,
    /// They are a rank and a file.
    pub is_upward: bool,
}

impl Heading {
    /// `None` unless the line names two coordinates, and leaves no doubt about the order of moves.
    pub fn of(line: &str, splitter: &mut Splitter) -> Option<Self> {
        let delimiter = line.bytes().find(|byte| DELIMITERS.contains(byte)).unwrap_or(b' ');
        let fields = splitter.fields(line, delimiter).into_iter();
        let names = Vec::from_iter(fields.map(|field| line[field].trim().to_ascii_lowercase()));
        let find = |known: &[&str]| names.iter().position(|name| known.contains(&name.as_str()));
        let step = find(&["step", "move", "order", "turn", "number", "n", "no", "value", "clue"]);
        let square = find(&["square"]);
        let rank = |name: &str| match name.strip_prefix("axis_") {
            Some(letter) => file_and_rank(&format!("{letter}1")).map(|square| square.0),
            None => Axis::named(name).map(|axis| axis.place.into()),
        };
        let mut axes = Vec::from_iter((0..names.len()).filter(|&i| rank(&names[i]).is_some()));
        axes.sort_by_key(|&i| rank(&names[i]));
        let is_other = |&i: &usize| !axes.contains(&i) && ![step, square].contains(&Some(i));
        let mut others = (0..names.len()).filter(is_other).map(|i| &names[i]);
        let is_doubtful = |name: &String| {
            let is_axis = name.split(['_', ' ']).any(|part| rank(part).is_some());
            is_axis || (step.is_none() && !name.is_empty())
        };
        let is_ours = names.last().is_some_and(|name| name == "axis_a");
        let heads = (axes.len() > 1 || is_ours) && !others.any(is_doubtful);
        let is_upward = axes.len() == 2 && names[axes[0]] == "rank";
        heads.then_some(Self { delimiter, fields: names.len(), step, square, axes, is_upward })
    }

    /// Adds the cell that the `fields` of a line under it name.
    pub fn add_row(
        &self,
        line: &str,
        fields: &[Range<usize>],
        place: Place,
        lexer: &mut Lexer,
        sheet: &mut Sheet,
    ) {
        let only_token = |field: &Range<usize>| {
            lexer.lex(&line[field.clone()], place.offset + field.start as u32);
            let token = if let [token] = lexer.tokens[..] { Some(token) } else { None };
            lexer.tokens.clear();
            token
        };
        let tokens = Vec::from_iter(fields.iter().map(only_token));
        let value =
            |&field: &usize| tokens[field].and_then(|token| token.value()).unwrap_or(NOTHING);
        let step = self.step.as_ref().map(value).filter(Value::is_numeral);
        let coords = Vec::from_iter(self.axes.iter().map(value));
        let lettered_file = || {
            let letters = line[fields[*self.axes.last()?].clone()].trim();
            Some(file_and_rank(&format!("{letters}1"))?.0)
        };
        sheet.next.words = 0;
        sheet.next.kind = Kind::Square;
        sheet.next.setting = Setting::Named;
        sheet.unfit.extend(std::mem::take(&mut lexer.unfit));
        if let Some(Token::Square { file, rank, dashed }) = self.square.and_then(|i| tokens[i]) {
            sheet.next.setting = if dashed { Setting::Dashed } else { Setting::Named };
            sheet.add(step, [Value { number: file, ..rank }, rank], &coords);
        } else if self.is_upward
            && let Some(file) = lettered_file()
        {
            sheet.add(step, [Value { number: file, ..coords[0] }, coords[0]], &[]);
        } else {
            sheet.next.kind = Kind::Numbers;
            sheet.next.setting = if self.is_upward { Setting::Upward } else { Setting::Named };
            sheet.add(step, coords, &[]);
        }
    }
}
