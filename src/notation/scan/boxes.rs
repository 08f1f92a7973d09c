//! Tables that are drawn with bars and rules: in ASCII, in Unicode's boxes, or in Markdown.

use crate::notation::Purpose;

const BARS: [char; 7] = ['|', '¦', '│', '┃', '║', '┆', '┊'];

/// What a line is to a drawing.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// A rule between ranks, or an empty line in a tall box.
    Frame,
    /// A rank of so many empty boxes.
    EmptyRank(usize),
    Rank,
}

/// The lines of bars and rules that the text has come to.
#[derive(Default)]
pub struct Drawing {
    /// It has boxes or a frame, so its rim is a part of the table, though it be empty.
    pub is_boxed: bool,
    /// `||` holds an empty cell.
    pub has_hollow_bars: bool,
    /// The second line is the rule under Markdown's heading.
    is_markdown: bool,
    /// Underscores fill its boxes, as in `|_1_|___|`.
    is_underlined: bool,
    /// The number of lines in a box.
    height: usize,
    lines: usize,
    /// The empty lines since the last rule or number.
    empty_lines: usize,
    /// The most boxes on one of them.
    empty_boxes: usize,
}

pub fn has_bar(line: &str) -> bool {
    if line.is_ascii() { line.contains('|') } else { line.contains(BARS) }
}

pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '+' | '─'..='╿') && !BARS.contains(&c);
    let is_joint = |c: char| matches!(c, ' ' | ':') || BARS.contains(&c);
    // A stroke or two between spaces is a blank.
    let is_long = |run: &str| run.chars().count() > 2 || !run.is_ascii();
    line.chars().all(|c| is_stroke(c) || is_joint(c)) && line.split(is_joint).any(is_long)
}

fn is_empty(line: &str) -> bool {
    line.chars().all(|c| c == ' ' || BARS.contains(&c))
}

/// Whether a cell is a dash or two.
fn has_dash(line: &str) -> bool {
    line.split(BARS).any(|cell| matches!(cell.trim(), "-" | "--"))
}

impl Drawing {
    /// `ahead` begins with its first line that has a bar.
    pub fn of(ahead: &str, follows_rule: bool, purpose: Purpose) -> Self {
        let lines = ahead.lines().take_while(|line| has_bar(line) || is_rule(line));
        let lines = Vec::from_iter(lines);
        let ranks = Vec::from_iter(lines.iter().copied().filter(|line| !is_rule(line)));
        let is_dashes =
            |line: &str| line.contains('-') && line.trim_matches(['|', '-', ':', ' ']).is_empty();
        let is_markdown = match lines[..] {
            [first, second, ref rest @ ..] if is_dashes(second) && second.contains('|') => {
                let is_alone =
                    !follows_rule && !is_rule(first) && !rest.iter().any(|line| is_rule(line));
                let are_blanks = has_dash(first) || rest.iter().any(|line| has_dash(line));
                is_alone && (is_rule(second) || second.contains(':') || !are_blanks)
            }
            _ => false,
        };
        let bands = lines.split(|line| is_rule(line)).filter(|band| !band.is_empty());
        let bands = Vec::from_iter(bands);
        let is_tall = |band: &&[&str]| {
            band.len() == bands[0].len() && band.iter().filter(|line| !is_empty(line)).count() < 2
        };
        // The text ahead may end within the last band.
        let are_tall = bands.len() > 1 && bands[..(bands.len() - 1).max(2)].iter().all(is_tall);
        let doubles = |line: &&str| line.matches("||").count();
        let is_compact =
            ranks.iter().all(|line| !line.contains("| ") && !line.trim().contains(" |"));
        let has_single = ranks.iter().any(|line| line.replace("||", "").contains('|'));
        let bars = |line: &&str| line.matches('|').count();
        let are_even = ranks.windows(2).all(|pair| bars(&pair[0]) == bars(&pair[1]));
        let doubles_vary = ranks.windows(2).any(|pair| doubles(&pair[0]) != doubles(&pair[1]));
        // A wiki doubles every bar, and a thick rule stands at one place in each line.
        let are_doubles_cells = (is_compact && purpose == Purpose::Clues)
            || (are_even && (doubles_vary || (is_compact && has_single)));
        Self {
            is_boxed: !is_markdown && (follows_rule || ranks.len() < lines.len()),
            has_hollow_bars: are_doubles_cells,
            is_markdown,
            is_underlined: ranks.iter().any(|line| line.contains("_|") && line.contains("|_")),
            height: if are_tall { bands[0].len() } else { 1 },
            lines: 0,
            empty_lines: 0,
            empty_boxes: 0,
        }
    }

    /// Takes its next line.
    pub fn part(&mut self, line: &str) -> Part {
        self.lines += 1;
        let boxes = line.matches(BARS).count().saturating_sub(1);
        let is_heading =
            self.is_markdown && (self.lines == 2 || (self.lines == 1 && is_empty(line)));
        if is_heading {
            return Part::Frame;
        }
        if self.is_underlined && boxes > 0 && is_empty(&line.replace('_', "")) {
            return Part::EmptyRank(boxes);
        }
        if !is_empty(line) {
            self.empty_lines = 0;
            return Part::Rank;
        }
        self.empty_boxes = if self.empty_lines == 0 { boxes } else { self.empty_boxes.max(boxes) };
        self.empty_lines += 1;
        if self.empty_lines < self.height {
            return Part::Frame;
        }
        self.empty_lines = 0;
        Part::EmptyRank(self.empty_boxes)
    }
}
