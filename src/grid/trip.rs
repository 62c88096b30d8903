//! A map, with a start, a goal and its moves, as a [`Problem`].

use super::map::WALL;
use super::moves::{DIAGONAL, STEPS, STRAIGHT};
use super::{Cell, Error, Heuristic, Map, Neighbours, Options};
use crate::route::Places;
use crate::search::Problem;

/// A state is a cell's index in the map.
#[derive(Clone, Copy)]
pub(super) struct Trip<'a> {
    map: &'a Map,
    start: u32,
    goal: Cell,
    pub neighbours: Neighbours,
    cut_corners: bool,
    pub heuristic: Heuristic,
}

impl<'a> Trip<'a> {
    pub fn new(map: &'a Map, options: &Options) -> Result<Self, Error> {
        let &Options { neighbours, cut_corners, heuristic, .. } = options;
        let start = options.start.or(map.start).ok_or(Error::NoStartCell)?;
        let goal = options.goal.or(map.goal).ok_or(Error::NoGoalCell)?;
        for [x, y] in [start, goal] {
            if map.costs[map.index_of([x, y])? as usize] == WALL {
                return Err(Error::OnWall { x, y });
            }
        }
        let heuristic = heuristic.unwrap_or(Heuristic::best_for(neighbours));
        Ok(Self { map, start: map.index_of(start)?, goal, neighbours, cut_corners, heuristic })
    }

    pub fn cell_count(&self) -> usize {
        self.map.costs.len()
    }

    /// Beyond the edge of the map there are only walls.
    #[inline]
    fn cost_at(&self, x: usize, y: usize) -> u8 {
        if x < self.map.width && y < self.map.height { self.map.costs[y * self.map.width + x] } else { WALL }
    }
}

impl Problem for Trip<'_> {
    type State = u32;

    fn start(&self) -> u32 {
        self.start
    }

    #[inline]
    fn successors(&self, &index: &u32) -> impl Iterator<Item = (u32, f64)> {
        let [x, y] = self.map.cell_at(index);
        // The four straight moves also say which diagonal ones would pass a wall.
        let is_open = |(dx, dy): (isize, isize)| {
            self.cost_at(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)) != WALL
        };
        let [up, left, right, down] = [STEPS[0], STEPS[1], STEPS[2], STEPS[3]].map(is_open);
        let diagonal = |first: bool, second: bool| {
            self.neighbours == Neighbours::Eight && (self.cut_corners || (first && second))
        };
        let is_allowed = [
            up,
            left,
            right,
            down,
            diagonal(up, left),
            diagonal(up, right),
            diagonal(down, left),
            diagonal(down, right),
        ];
        (0..STEPS.len()).filter(move |&step| is_allowed[step]).filter_map(move |step| {
            let (to_x, to_y) = (x.wrapping_add_signed(STEPS[step].0), y.wrapping_add_signed(STEPS[step].1));
            let (cost, length) = (self.cost_at(to_x, to_y), if step < 4 { STRAIGHT } else { DIAGONAL });
            (cost != WALL).then(|| ((to_y * self.map.width + to_x) as u32, length * f64::from(cost)))
        })
    }

    fn is_goal(&self, &index: &u32) -> bool {
        index as usize == self.goal[1] * self.map.width + self.goal[0]
    }

    #[inline]
    fn h(&self, &index: &u32) -> f64 {
        let [x, y] = self.map.cell_at(index);
        self.heuristic.estimate(x.abs_diff(self.goal[0]), y.abs_diff(self.goal[1]))
    }

    fn name(&self, &index: &u32) -> String {
        name_of(self.map.cell_at(index))
    }
}

/// How a cell is written in a trace.
pub(super) fn name_of([x, y]: Cell) -> String {
    format!("({x},{y})")
}

impl Places for Trip<'_> {
    type Place = Cell;

    fn place(&self, index: u32) -> Cell {
        self.map.cell_at(index)
    }

    fn scale(&self) -> f64 {
        STRAIGHT
    }
}
