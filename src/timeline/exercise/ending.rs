//! The last question, whose answer is typed. The board must not show that answer first.

use super::{Objection, Span, Task};
use crate::bfs::{Answer, Entry, TICKS_PER_STEP};
use crate::grid::Tile;
use crate::timeline::{Note, PhaseKind, Timeline, Topic};

pub(super) struct Ending {
    /// The question is due from this moment on.
    pub moment: u32,
    /// The board goes no further than this moment until the question is answered.
    pub last_shown: u32,
    /// The push whose distance is asked for, if the exercise does not settle the map's answer.
    pub push: Option<Entry>,
}

impl Timeline {
    pub(super) fn topic(&self) -> Topic {
        self.run(0).narration.topic()
    }

    /// There is none if the exercise ends with a search that pushes nothing.
    pub(super) fn ending(&self, span: Span) -> Option<Ending> {
        let PhaseKind::Search { search } = self.locate(span.to).phase else {
            // The map of sums marks the best one, so the sums are asked for beside the finished searches.
            let before_scoring = self.start_of(PhaseKind::Scoring) - 1;
            let last_shown = if self.topic() == Topic::Jailbreak { before_scoring } else { span.to };
            return Some(Ending { moment: span.to, last_shown, push: None });
        };
        let solution = &self.run(0).solution;
        if matches!(self.topic(), Topic::Fireless | Topic::Maze | Topic::Flood)
            && search + 1 == solution.traces.len()
        {
            return Some(Ending { moment: span.to, last_shown: span.to, push: None });
        }
        // The search is held at the pop that makes its last push, whose distance is then not on the board.
        let pushes = solution.traces[search].entries().filter(|entry| entry.pushed_at > 0);
        let on_map = pushes.filter(|entry| solution.grid[entry.cell] != Tile::Ring);
        let push = on_map.max_by_key(|entry| entry.pushed_at)?;
        let pop = push.pushed_at / TICKS_PER_STEP * TICKS_PER_STEP;
        let moment = self.start_of(PhaseKind::Search { search }) + pop;
        Some(Ending { moment, last_shown: moment, push: Some(push) })
    }

    fn right_answer(&self, ending: &Ending) -> Answer {
        match ending.push {
            Some(push) => Some(push.distance as i32),
            None => self.run(0).solution.answer(),
        }
    }

    pub(super) fn last_task(&self, ending: &Ending, stops: &[u32]) -> Task {
        let mut sums = Vec::new();
        for &stop in stops {
            if let Task::Score { note: Note::Sum { total: Some(total), .. } } = self.task(stop) {
                sums.push(total);
            }
        }
        let cell = ending.push.map(|push| self.run(0).solution.grid.point(push.cell));
        Task::Answer { cell, sums }
    }

    /// `said` is none for IMPOSSIBLE.
    pub fn judge_answer(&self, span: Span, said: Answer) -> Result<(), Objection> {
        let ending = self.ending(span).ok_or(Objection::NotDue)?;
        let right = self.right_answer(&ending);
        if said == right {
            return Ok(());
        }
        if let Some(push) = ending.push {
            let (.., popped) = self.pop_in_progress(ending.moment).ok_or(Objection::NotDue)?;
            let is_free = push.distance == popped.distance;
            return Err(if is_free { Objection::SameDistance } else { Objection::OneFarther });
        }
        let is_one_short = said.is_some() && said == right.map(|answer| answer - 1);
        if is_one_short && matches!(self.topic(), Topic::Fire | Topic::Fireless) {
            return Err(Objection::StepOff);
        }
        Err(Objection::WrongAnswer)
    }
}
