//! Slow, obvious methods that share nothing with the product.

use crate::support::Rows;
use std::collections::BTreeSet;

pub type Place = (i32, i32);

pub fn symbol(rows: &Rows, (row, col): Place) -> Option<u8> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}

pub fn places(rows: &Rows, wanted: u8) -> BTreeSet<Place> {
    let all = (0..rows.len() as i32).flat_map(|row| (0..rows[0].len() as i32).map(move |col| (row, col)));
    all.filter(|&place| symbol(rows, place) == Some(wanted)).collect()
}

pub fn around((row, col): Place) -> [Place; 4] {
    [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
}

/// What burns one second later.
pub fn spread(rows: &Rows, burning: &BTreeSet<Place>) -> BTreeSet<Place> {
    let beside = burning.iter().flat_map(|&place| around(place));
    beside
        .filter(|&place| symbol(rows, place).is_some_and(|symbol| symbol != b'#'))
        .chain(burning.clone())
        .collect()
}

/// Plays Fire second by second, following every place the person could be.
pub fn simulate_fire(rows: &Rows) -> Option<usize> {
    let (mut burning, mut person) = (places(rows, b'*'), places(rows, b'@'));
    for second in 1..=rows.len() * rows[0].len() {
        burning = spread(rows, &burning);
        let moves: Vec<Place> = person.iter().flat_map(|&place| around(place)).collect();
        if moves.iter().any(|&place| symbol(rows, place).is_none()) {
            return Some(second);
        }
        person = moves
            .into_iter()
            .filter(|place| symbol(rows, *place) != Some(b'#') && !burning.contains(place))
            .collect();
    }
    None
}

pub fn both_get_out(rows: &Rows, open: &[Place]) -> bool {
    places(rows, b'$').into_iter().all(|prisoner| {
        let (mut stack, mut seen) = (vec![prisoner], BTreeSet::new());
        while let Some(place) = stack.pop() {
            match symbol(rows, place) {
                None => return true,
                Some(b'*') => {}
                Some(b'#') if !open.contains(&place) => {}
                _ if seen.insert(place) => stack.extend(around(place)),
                _ => {}
            }
        }
        false
    })
}

/// Tries every set of doors, smallest sets first.
pub fn try_every_set_of_doors(rows: &Rows) -> Option<usize> {
    fn works(rows: &Rows, open: &mut Vec<Place>, rest: &[Place], more: usize) -> bool {
        if more == 0 {
            return both_get_out(rows, open);
        }
        (0..rest.len()).any(|index| {
            open.push(rest[index]);
            let found = works(rows, open, &rest[index + 1..], more - 1);
            open.pop();
            found
        })
    }
    let doors: Vec<Place> = places(rows, b'#').into_iter().collect();
    both_get_out(rows, &doors).then(|| (0..).find(|&count| works(rows, &mut Vec::new(), &doors, count)))?
}
