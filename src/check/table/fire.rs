//! A table of Fire holds if all three of these do:
//!
//! 1. Each source has 0.
//! 2. Each other number is on an open cell, and is 1 more than the least of its neighbours' numbers.
//! 3. A cell that the search can reach lacks a number only where that cannot change the answer.

use super::numbers::Numbers;
use super::report::{ComparedExit, LastStep, Reason, TableFault};
use super::subject::Subject;
use crate::bfs::Solution;
use crate::grid::{Cell, Tile};

const FIRE: Subject = Subject::Search(0);
const PERSON: Subject = Subject::Search(1);

/// The cell nearest the source that breaks a rule. With `runs_to_end`, the search may not stop early.
pub fn first_fault(table: &Numbers, solution: &Solution, runs_to_end: bool) -> Option<TableFault> {
    let end = if runs_to_end { None } else { first_needless_second(table, solution) };
    // A number that is too small counts as that near, so it comes before the neighbours that it puts in the wrong.
    let nearness = |cell: Cell| [table.on(cell), table.expected(cell, solution)].into_iter().flatten().min();
    let broken =
        solution.grid.cells().filter_map(|cell| Some((cell, broken_rule(table, cell, end, solution)?)));
    let (cell, reason) = broken.min_by_key(|&(cell, _)| nearness(cell))?;
    Some(table.fault(cell, reason, solution))
}

/// From second `end` on, the table needs no numbers.
fn broken_rule(table: &Numbers, cell: Cell, end: Option<u32>, solution: &Solution) -> Option<Reason> {
    let grid = &solution.grid;
    let ours = table.subject.ours(solution, cell);
    if ours == Some(0) {
        return (table.distance(cell) != Some(0)).then_some(Reason::Source);
    }
    let numbered = grid.neighbours(cell).into_iter().filter_map(|beside| Some((beside, table.on(beside)?)));
    let least = numbered.min_by_key(|&(_, number)| number);

    let Some(number) = table.on(cell) else {
        let second = ours?;
        let is_over = end.is_some_and(|end| second >= end);
        if is_over || is_lost_to_other(table.subject, cell, solution) {
            return None;
        }
        // If no neighbour has a number, then one of them is a nearer fault.
        let (beside, has) = least?;
        return Some(Reason::NotReached { beside: grid.point(beside), has });
    };
    if grid[cell] == Tile::Wall {
        return Some(Reason::OnWall);
    }
    match least {
        Some((_, has)) if number == has + 1 => None,
        Some((beside, has)) if number > has + 1 => Some(Reason::TooLarge { beside: grid.point(beside), has }),
        _ if number > table.start => Some(Reason::TooSmall { needs: number - 1 }),
        _ if matches!(grid[cell], Tile::Fire | Tile::Person) => Some(Reason::OtherSource),
        _ => Some(Reason::NotASource),
    }
}

/// The second at which the person gets to a cell, if that is before the fire does.
fn safe_arrival(cell: Cell, solution: &Solution) -> Option<u32> {
    let arrival = PERSON.ours(solution, cell)?;
    let is_safe = FIRE.ours(solution, cell).is_none_or(|ignition| arrival < ignition);
    is_safe.then_some(arrival)
}

/// Whether the other search wins the cell. The fire wins a tie.
fn is_lost_to_other(subject: Subject, cell: Cell, solution: &Solution) -> bool {
    let is_person_first = safe_arrival(cell, solution).is_some();
    if subject == FIRE { is_person_first } else { !is_person_first }
}

/// The first second that cannot change the answer, because the race is over.
fn first_needless_second(table: &Numbers, solution: &Solution) -> Option<u32> {
    let grid = &solution.grid;
    let escape = solution.best().and_then(|exit| safe_arrival(exit, solution));
    if table.subject == PERSON {
        let is_nearest_safe = |&exit: &Cell| safe_arrival(exit, solution) == escape;
        let has_found_exit = grid.edge().filter(is_nearest_safe).any(|exit| table.on(exit).is_some());
        return escape.filter(|_| has_found_exit);
    }
    // With no safe exit, it takes one more second to find that the person has nowhere to go.
    let trapped = || Some(grid.cells().filter_map(|cell| safe_arrival(cell, solution)).max()? + 1);
    let last_needed = escape.or_else(trapped)?;
    Some(last_needed + 1)
}

/// Compares the exits on the learner's own numbers. That needs both tables, unless nothing burns.
pub fn last_step(tables: &[&Numbers], solution: &Solution) -> Option<LastStep> {
    let grid = &solution.grid;
    let person = tables.iter().find(|table| table.subject == PERSON)?;
    let fire = tables.iter().find(|table| table.subject == FIRE);
    if fire.is_none() && !FIRE.sources(solution).is_empty() {
        return None;
    }

    let mut exits = Vec::new();
    for cell in grid.edge() {
        let Some(arrival) = person.distance(cell) else {
            continue;
        };
        let ignition = fire.and_then(|table| table.distance(cell));
        exits.push(ComparedExit {
            cell: grid.point(cell),
            person: arrival,
            fire: ignition,
            is_safe: ignition.is_none_or(|ignition| arrival < ignition),
            true_fire: FIRE.ours(solution, cell),
        });
    }
    exits.sort_by_key(|exit| exit.person);
    let taken = exits.iter().find(|exit| exit.is_safe).copied();
    let answer = taken.map(|exit| exit.person as i32 + 1);
    // Tables that hold can differ from the answer in one way only: a fire that stopped leaves an exit unburnt.
    let wrong_exit = taken.filter(|_| answer != solution.answer());
    Some(LastStep::Exits { exits, answer, wrong_exit })
}
