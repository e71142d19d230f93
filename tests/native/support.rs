use escape_bfs::Problem;
use escape_bfs::internal::{Map, Solution, reader, rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::path::{Path, PathBuf};

pub type Rows = Vec<Vec<u8>>;

pub fn map(text: &str) -> Map {
    reader(None).one(text).unwrap()
}

pub fn rows_of(map: &Map) -> Rows {
    map.to_text().lines().skip(2).map(|line| line.bytes().collect()).collect()
}

pub fn diagnostic_maps(problem: Problem) -> Vec<Map> {
    reader(Some(problem)).all(rules(problem).diagnostic).unwrap()
}

pub fn solution(map: &Map) -> Solution {
    Solution::new(map.grid.clone(), rules(map.problem()).method)
}

pub fn answer(text: &str) -> String {
    escape_bfs::solve(text, None).unwrap().trim_end().replace('\n', " ")
}

pub fn text(rows: &Rows) -> String {
    rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5427),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The `.in` files of a folder of outside data.
pub fn shared_inputs(folder: &str) -> Vec<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(folder);
    let entries = path.read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect();
    assert!(!inputs.is_empty());
    inputs
}

fn rows(max_side: usize, symbols: &'static [u8], people: &'static [u8]) -> impl Strategy<Value = Rows> {
    let sizes = (1..=max_side, 1..=max_side).prop_filter("room for everyone", |(h, w)| h * w >= people.len());
    sizes.prop_flat_map(move |(height, width)| {
        let cells = prop::collection::vec(prop::sample::select(symbols), height * width);
        let places = prop::sample::subsequence((0..height * width).collect::<Vec<_>>(), people.len());
        (cells, places).prop_map(move |(mut cells, places)| {
            for (place, &person) in places.into_iter().zip(people) {
                cells[place] = person;
            }
            cells.chunks(width).map(<[u8]>::to_vec).collect()
        })
    })
}

pub fn buildings() -> impl Strategy<Value = Rows> {
    prop_oneof![
        rows(9, b"............######*", b"@"),
        rows(9, b"...##", b"@"),
        rows(12, b"......................########*", b"@")
    ]
}

pub fn prisons() -> impl Strategy<Value = Rows> {
    prop_oneof![rows(6, b"..***##", b"$$"), rows(4, b".*####", b"$$"), rows(8, b"....*****#", b"$$")]
}

pub fn mazes() -> impl Strategy<Value = Rows> {
    let any = prop_oneof![
        rows(9, b".....###", b"S"),
        rows(9, b"..............######SG", b"S"),
        rows(9, b"..#", b"SG")
    ];
    any.prop_filter("two rows", |rows| rows.len() > 1)
}

pub fn large_maps() -> impl Strategy<Value = Rows> {
    const FEW_FIRES: &[u8] = b"........................................................####################*";
    prop_oneof![rows(34, FEW_FIRES, b"@"), rows(34, b".....###", b"@"), rows(24, b"..**###", b"$$")]
}

pub fn any_map() -> impl Strategy<Value = Rows> {
    prop_oneof![buildings(), prisons()]
}
