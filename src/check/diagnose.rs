//! Says what is wrong with a program's output, and only what the output shows. A mistake is named
//! when running it prints the same on every map.

use super::known::{Reply, matching_mistakes};
use super::output::{Finding, IMPOSSIBLE, Output, read_output};
use crate::bfs::judge_line;
use crate::map::Map;
use crate::problems::quick_answer;
use serde::Serialize;
use std::cmp::Ordering;

const LONGEST_QUOTE: usize = 80;
/// With fewer failures than these, a match or a likeness may well be chance.
const FAILURES_FOR_MISTAKE: usize = 2;
const FAILURES_FOR_PATTERN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Diagnosis {
    pub finding: Finding,
    pub cases: usize,
    /// How many answers were printed, and how many of those differ.
    pub found: usize,
    pub failures: usize,
    /// The place of the case to look at: a small one that is wrong, or the first with no right answer.
    pub case: Option<usize>,
    /// The answer printed for that case, or the text that should not be there.
    pub quote: String,
    pub mistake: Option<&'static str>,
    /// The other known mistakes that print the same on every map, when one is named.
    pub alike: Vec<&'static str>,
    pub patterns: Vec<Pattern>,
    /// For `Pattern::Offset`: what was printed, less what is right.
    pub offset: i32,
}

/// How every wrong answer stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Pattern {
    Offset,
    /// IMPOSSIBLE is printed where there is a way out.
    MissesWayOut,
    InventsWayOut,
    TooHigh,
    TooLow,
}

/// Judges what a program printed for `maps`, which are all of one problem.
pub fn diagnose(maps: &[Map], output: &str) -> Diagnosis {
    let lines: Vec<String> = maps.iter().map(|map| judge_line(quick_answer(map))).collect();
    let expected: Vec<&str> = lines.iter().map(String::as_str).collect();
    let Output { finding, quote, printed } = read_output(output, &expected);
    let failing: Vec<usize> =
        (0..maps.len().min(printed.len())).filter(|&case| printed[case] != expected[case]).collect();
    let first_unanswered = Some(printed.len()).filter(|&case| case < maps.len());
    let case = match finding {
        Finding::Wrong => failing.iter().copied().min_by_key(|&case| maps[case].grid.cells().count()),
        Finding::Spelling => {
            failing.iter().copied().find(|&case| expected[case] == IMPOSSIBLE && printed[case] == quote)
        }
        Finding::Crash | Finding::FirstOnly | Finding::Stopped => first_unanswered,
        Finding::Silent | Finding::Miscounted => failing.first().copied().or(first_unanswered),
        _ => None,
    };
    let mut diagnosis = Diagnosis {
        finding,
        cases: maps.len(),
        found: printed.len(),
        failures: failing.len(),
        case,
        quote: shorten(quote),
        mistake: None,
        alike: Vec::new(),
        patterns: Vec::new(),
        offset: 0,
    };
    let (Finding::Wrong, Some(smallest)) = (finding, case) else {
        return diagnosis;
    };

    let replies: Vec<Reply> = maps.iter().zip(&printed).map(|(map, word)| Reply { map, word }).collect();
    let case = compare_with_known(&mut diagnosis, &replies, &failing, smallest);
    diagnosis.case = Some(case);
    diagnosis.quote = shorten(printed[case]);

    if failing.len() >= FAILURES_FOR_PATTERN {
        let failure = |&case: &usize| Failure { printed: printed[case], expected: expected[case] };
        let failures: Vec<Failure> = failing.iter().map(failure).collect();
        diagnosis.patterns.extend(direction(&failures));
        diagnosis.offset = failures[0].offset().unwrap_or(0);
    }
    diagnosis
}

fn shorten(quote: &str) -> String {
    quote.chars().take(LONGEST_QUOTE).collect()
}

/// Fills in the mistakes that match, and returns the case to look at.
fn compare_with_known(
    diagnosis: &mut Diagnosis,
    replies: &[Reply],
    failing: &[usize],
    smallest: usize,
) -> usize {
    let mut matching = Vec::new();
    if failing.len() >= FAILURES_FOR_MISTAKE {
        matching = matching_mistakes(replies[smallest], replies);
    }
    let Some((named, others)) = matching.split_first() else {
        return smallest;
    };
    diagnosis.mistake = Some(named.id);
    diagnosis.alike = others.iter().map(|mistake| mistake.id).collect();

    // The page runs the mistake in one way only, which may not go wrong on the same maps.
    let shown = failing.iter().copied().filter(|&case| replies[case].is_shown_by(named));
    shown.min_by_key(|&case| replies[case].cells()).unwrap_or(smallest)
}

/// The two answers of a case that went wrong.
struct Failure<'a> {
    printed: &'a str,
    expected: &'a str,
}

impl Failure<'_> {
    fn offset(&self) -> Option<i32> {
        let printed: i32 = self.printed.parse().ok()?;
        let expected: i32 = self.expected.parse().ok()?;
        printed.checked_sub(expected)
    }

    /// How the printed answer compares with the expected one. IMPOSSIBLE is above every number.
    fn ordering(&self) -> Option<Ordering> {
        let value = |word: &str| if word == IMPOSSIBLE { Some(i64::MAX) } else { word.parse().ok() };
        Some(value(self.printed)?.cmp(&value(self.expected)?))
    }
}

/// How every printed answer stands to the expected one. The most telling pattern is tried first.
fn direction(failures: &[Failure]) -> Option<Pattern> {
    if let Some(offset) = failures[0].offset()
        && offset != 0
        && failures.iter().all(|failure| failure.offset() == Some(offset))
    {
        return Some(Pattern::Offset);
    }
    if failures.iter().all(|failure| failure.printed == IMPOSSIBLE) {
        return Some(Pattern::MissesWayOut);
    }
    if failures.iter().all(|failure| failure.expected == IMPOSSIBLE) {
        return Some(Pattern::InventsWayOut);
    }
    if failures.iter().all(|failure| failure.ordering() == Some(Ordering::Greater)) {
        return Some(Pattern::TooHigh);
    }
    if failures.iter().all(|failure| failure.ordering() == Some(Ordering::Less)) {
        return Some(Pattern::TooLow);
    }
    None
}
