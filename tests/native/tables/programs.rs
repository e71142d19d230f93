//! Small programs, right and wrong, written as learners write them.

use crate::support::Rows;
use std::collections::VecDeque;

/// Distances from 0, with -1 for a cell that is not reached.
pub type Dist = Vec<Vec<i32>>;
pub type Place = (usize, usize);
pub type Moves = Vec<(isize, isize)>;

pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn find(rows: &Rows, symbol: u8) -> Vec<Place> {
    places(rows).filter(|&(r, c)| rows[r][c] == symbol).collect()
}

pub fn places<T>(rows: &[Vec<T>]) -> impl Iterator<Item = Place> + use<T> {
    let (height, width) = (rows.len(), rows[0].len());
    (0..height).flat_map(move |r| (0..width).map(move |c| (r, c)))
}

pub fn beside(rows: &Rows, (r, c): Place, moves: &[(isize, isize)]) -> Vec<Place> {
    let moved =
        moves.iter().filter_map(|&(dr, dc)| Some((r.checked_add_signed(dr)?, c.checked_add_signed(dc)?)));
    moved.filter(|&(r, c)| r < rows.len() && c < rows[0].len()).collect()
}

pub fn is_edge(rows: &Rows, place: Place) -> bool {
    beside(rows, place, &SIDES).len() < 4
}

pub fn with_ring(rows: &Rows, symbol: u8) -> Rows {
    let ring = vec![vec![symbol; rows[0].len() + 2]];
    let inner = rows.iter().map(|row| [&[symbol], row.as_slice(), &[symbol]].concat()).collect();
    [ring.clone(), inner, ring].concat()
}

pub fn without_ring(dist: &Dist) -> Dist {
    dist[1..dist.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec()).collect()
}

fn started(rows: &Rows, sources: &[Place]) -> Dist {
    let mut dist = vec![vec![-1; rows[0].len()]; rows.len()];
    for &(r, c) in sources {
        dist[r][c] = 0;
    }
    dist
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Never,
    OnPop,
    OnPush,
}

/// One search of a building.
#[derive(Clone, Copy)]
pub struct Bfs<'a> {
    pub moves: &'a [(isize, isize)],
    pub blocked: &'a [u8],
    pub is_stack: bool,
    /// What a step adds to the distance.
    pub step: i32,
    pub stop: Stop,
    pub may_push: &'a dyn Fn(Place, i32) -> bool,
    pub may_pop: &'a dyn Fn(Place, i32) -> bool,
    pub is_exit: &'a dyn Fn(Place, i32) -> bool,
}

impl Bfs<'_> {
    pub const PLAIN: Self = Self {
        moves: &SIDES,
        blocked: b"#",
        is_stack: false,
        step: 1,
        stop: Stop::Never,
        may_push: &|_, _| true,
        may_pop: &|_, _| true,
        is_exit: &|_, _| false,
    };

    pub fn run(&self, rows: &Rows, sources: &[Place]) -> Dist {
        let mut dist = started(rows, sources);
        let mut queue = VecDeque::from(sources.to_vec());
        while let Some(place) = if self.is_stack { queue.pop_back() } else { queue.pop_front() } {
            let time = dist[place.0][place.1];
            if !(self.may_pop)(place, time) {
                continue;
            }
            if self.stop != Stop::Never && (self.is_exit)(place, time) {
                return dist;
            }
            for (r, c) in beside(rows, place, self.moves) {
                if dist[r][c] != -1
                    || self.blocked.contains(&rows[r][c])
                    || !(self.may_push)((r, c), time + 1)
                {
                    continue;
                }
                let is_exit = (self.is_exit)((r, c), time + 1);
                dist[r][c] = time + self.step;
                if is_exit && self.stop == Stop::OnPush {
                    return dist;
                }
                queue.push_back((r, c));
            }
        }
        dist
    }
}

/// The fire and the person take turns, a second each.
#[derive(Clone, Debug)]
pub struct Lockstep {
    pub moves: Moves,
    pub fire_first: bool,
    pub shares_visited: bool,
    pub stops_on_push: bool,
}

impl Lockstep {
    /// The fire's table and the person's.
    pub fn run(&self, rows: &Rows) -> [Dist; 2] {
        let mut waves = [find(rows, b'*'), find(rows, b'@')];
        let mut dist = [started(rows, &waves[0]), started(rows, &waves[1])];
        while !waves[1].is_empty() {
            for who in if self.fire_first { [0, 1] } else { [1, 0] } {
                for (r, c) in std::mem::take(&mut waves[who]) {
                    let is_person = who == 1;
                    if is_person && !self.fire_first && dist[0][r][c] != -1 {
                        continue;
                    }
                    if is_person && is_edge(rows, (r, c)) {
                        return dist;
                    }
                    for (nr, nc) in beside(rows, (r, c), &self.moves) {
                        let minds_other = is_person || (self.shares_visited && self.fire_first);
                        if rows[nr][nc] == b'#'
                            || dist[who][nr][nc] != -1
                            || (minds_other && dist[1 - who][nr][nc] != -1)
                        {
                            continue;
                        }
                        dist[who][nr][nc] = dist[who][r][c] + 1;
                        if is_person && self.fire_first && self.stops_on_push && is_edge(rows, (nr, nc)) {
                            return dist;
                        }
                        waves[who].push((nr, nc));
                    }
                }
            }
        }
        dist
    }
}

/// Jailbreak's three tables, with the ring. A right program lowers a distance whenever it can.
pub fn doors(prison: &Rows, moves: &[(isize, isize)], is_right: bool) -> Vec<Dist> {
    let rows = with_ring(prison, b'.');
    let search = |source: Place| {
        let mut dist = started(&rows, &[source]);
        let mut queue = VecDeque::from([source]);
        while let Some((r, c)) = queue.pop_front() {
            for (nr, nc) in beside(&rows, (r, c), moves) {
                let doors = dist[r][c] + i32::from(rows[nr][nc] == b'#');
                if rows[nr][nc] != b'*' && (dist[nr][nc] == -1 || (is_right && doors < dist[nr][nc])) {
                    dist[nr][nc] = doors;
                    queue.push_back((nr, nc));
                }
            }
        }
        dist
    };
    [vec![(0, 0)], find(&rows, b'$')].concat().into_iter().map(search).collect()
}

/// How a program counts, and what it prints for a cell that is not reached.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub start: i32,
    pub blank: &'static str,
}

impl Style {
    pub const PLAIN: Self = Self { start: 0, blank: "-1" };

    pub fn print(self, dist: &Dist) -> String {
        let word =
            |&value: &i32| if value < 0 { self.blank.into() } else { (value + self.start).to_string() };
        dist.iter().map(|row| row.iter().map(word).collect::<Vec<String>>().join(" ") + "\n").collect()
    }
}
