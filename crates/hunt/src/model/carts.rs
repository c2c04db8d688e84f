//! The usual searches over cart moves, with their usual mistakes.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::{Grid, Style};

/// The most positions that a model tries. No maze of the judge's size needs so many.
const PATIENCE: usize = 300_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate mistake")]
pub struct Quirks {
    /// Whether the carts may share a cell when both move, and when one has arrived.
    pub shares: [bool; 2],
    pub swaps: bool,
    pub cannot_follow: [bool; 2],
    pub goal: Goal,
    pub waits: bool,
    pub revisits: [bool; 2],
    pub forgets_start: [bool; 2],
    pub shares_track: bool,
    pub avoids_other_goal: bool,
    pub avoids_other_start: bool,
    pub stride: Stride,
    pub skips_seen_pairs: bool,
    /// A pair counts as seen only on the same turn.
    pub sees_pairs_by_turn: bool,
    pub tracks: [Tracks; 2],
    pub checks: Checks,
    /// Shared tracks are marked when a position is taken up, and not when it is queued.
    pub marks_later: bool,
    pub search: Search,
}

impl Quirks {
    /// Whether the search ends. One that backtracks has only the tracks to stop it.
    pub fn ends(&self) -> bool {
        let wanders = self.waits
            || self.revisits != [false; 2]
            || matches!(self.goal, Goal::MayLeave | Goal::MustLeave);
        self.search == Search::BreadthFirst || !wanders
    }
}

/// What a cart does on its goal.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Stays,
    MayLeave,
    MustLeave,
    /// It must move on, and cannot come back.
    DeadEnd,
}

/// Whose visited cells bar a move.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tracks {
    #[default]
    OwnBranch,
    Global,
    /// The moves from one position all mark one copy.
    Siblings,
}

/// When the two nested loops over directions test the tracks. It matters only if one move can
/// change the tracks that the next one sees.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Checks {
    #[default]
    EachPair,
    /// The outer cart's move is tested before the inner loop.
    OuterFirst,
    /// Each loop runs over a list of the moves that were open when it began.
    OuterListed,
    BothListed,
}

/// How a cell is numbered in a set of visited cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Stride {
    #[default]
    Right,
    RowTimesRows,
    ColumnTimesColumns,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Search {
    #[default]
    BreadthFirst,
    Backtracking,
    FirstFound,
    /// Backtracking that keeps "has arrived" in globals, and sets them to false after each call.
    /// It may also unmark the cell of a cart that did not move.
    ResetsFlags {
        clears_parked: bool,
    },
}

type Cells = [usize; 2];
type Visited = [u32; 2];

struct Maze<'a> {
    grid: &'a Grid,
    quirks: &'a Quirks,
    style: Style,
    goals: Cells,
    /// For each turn, if those are kept apart, and red's cell: the cells of blue seen with it.
    seen_pairs: [[u16; 16]; 32],
    /// These three are the globals of a backtracking program.
    visited: Visited,
    arrived: [bool; 2],
    best: Option<usize>,
    steps: usize,
}

pub fn fewest(grid: &Grid, quirks: &Quirks, style: Style) -> Option<usize> {
    let (starts, goals) = (b"12".map(|code| grid.find(code)), b"34".map(|code| grid.find(code)));
    let mut maze = Maze {
        grid,
        quirks,
        style,
        goals,
        seen_pairs: [[0; 16]; 32],
        visited: [0; 2],
        arrived: [false; 2],
        best: None,
        steps: 0,
    };
    maze.visited =
        [0, 1].map(|cart| maze.bit(cart, starts[cart]) * u32::from(!quirks.forgets_start[cart]));
    maze.is_new_pair(starts, 0);
    if quirks.search == Search::BreadthFirst {
        return maze.breadth_first(starts);
    }
    maze.backtrack(starts, 0);
    maze.best
}

impl Maze<'_> {
    fn bit(&self, cart: usize, cell: usize) -> u32 {
        let Grid { rows, columns, .. } = *self.grid;
        let may_return = cell == self.goals[cart]
            && matches!(self.quirks.goal, Goal::MayLeave | Goal::MustLeave);
        let index = match self.quirks.stride {
            Stride::Right => cell,
            Stride::RowTimesRows => cell / columns * rows + cell % columns,
            Stride::ColumnTimesColumns => cell % columns * columns + cell / columns,
        };
        u32::from(!self.quirks.revisits[cart] && !may_return) << index
    }

    fn marked(&self, visited: Visited, at: Cells) -> Visited {
        [0, 1].map(|cart| visited[cart] | self.bit(cart, at[cart]))
    }

    fn is_new_pair(&mut self, [red, blue]: Cells, turns: usize) -> bool {
        let set = if self.quirks.sees_pairs_by_turn { turns.min(31) } else { 0 };
        let is_seen = self.quirks.skips_seen_pairs && self.seen_pairs[set][red] >> blue & 1 != 0;
        self.seen_pairs[set][red] |= 1 << blue;
        !is_seen
    }

    /// The tracks that bar a choice: as they are `now`, or as they were when last `checked`.
    fn barred(&self, ways: [usize; 2], checked: Visited, now: Visited) -> Visited {
        let outer = usize::from(self.style.choices[0]);
        let is_new_outer = ways[1 - outer] == self.style.order[0];
        let is_checked = |cart: usize| match self.quirks.checks {
            Checks::EachPair => true,
            Checks::OuterFirst => cart != outer || is_new_outer,
            Checks::OuterListed => cart != outer && is_new_outer,
            Checks::BothListed => false,
        };
        [0, 1].map(|cart| if is_checked(cart) { now[cart] } else { checked[cart] })
    }

    /// Each cart's choice in the order that they are tried. Choice 4 is to stay.
    fn choices(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let Style { order, choices: [blue_is_outer, _], .. } = self.style;
        let count = if self.quirks.waits || self.quirks.goal == Goal::MayLeave { 5 } else { 4 };
        let way = move |index: usize| order.get(index).copied().unwrap_or(4);
        (0..count * count).map(move |index| {
            let (outer, inner) = (way(index / count), way(index % count));
            if blue_is_outer { [inner, outer] } else { [outer, inner] }
        })
    }

    fn step(
        &self,
        cart: usize,
        cell: usize,
        way: usize,
        is_parked: bool,
        visited: Visited,
    ) -> Option<usize> {
        let Grid { rows, columns, ref cells } = *self.grid;
        let next = match way {
            _ if is_parked => return Some(cell),
            0 => cell.checked_sub(columns)?,
            1 => Some(cell + columns).filter(|&next| next < rows * columns)?,
            2 => (!cell.is_multiple_of(columns)).then(|| cell - 1)?,
            3 => Some(cell + 1).filter(|next| !next.is_multiple_of(columns))?,
            _ => return (self.quirks.waits || cell == self.goals[cart]).then_some(cell),
        };
        let track = if self.quirks.shares_track { visited[0] | visited[1] } else { visited[cart] };
        let is_barred = cells[next] == b'5'
            || track & self.bit(cart, next) != 0
            || self.quirks.avoids_other_start && cells[next] == b"21"[cart]
            || self.quirks.avoids_other_goal && next == self.goals[1 - cart];
        (!is_barred).then_some(next)
    }

    fn turn(
        &self,
        at: Cells,
        ways: [usize; 2],
        parked: [bool; 2],
        visited: Visited,
    ) -> Option<Cells> {
        let next = [
            self.step(0, at[0], ways[0], parked[0], visited)?,
            self.step(1, at[1], ways[1], parked[1], visited)?,
        ];
        let follows = |cart: usize| {
            self.quirks.cannot_follow[cart]
                && next[cart] == at[1 - cart]
                && next[cart] != next[1 - cart]
        };
        let is_illegal = (next == at && parked != [true; 2])
            || (next[0] == next[1] && !self.quirks.shares[usize::from(parked != [false; 2])])
            || (next == [at[1], at[0]] && !self.quirks.swaps)
            || follows(0)
            || follows(1);
        (!is_illegal).then_some(next)
    }

    fn parked(&self, at: Cells) -> [bool; 2] {
        [0, 1].map(|cart| at[cart] == self.goals[cart] && self.quirks.goal == Goal::Stays)
    }

    fn breadth_first(&mut self, starts: Cells) -> Option<usize> {
        // Only to save time: a position with the same tracks has the same future.
        let mut seen = HashSet::default();
        let mut queue = VecDeque::from([(starts, self.visited, 0)]);
        while let Some((at, own, turns)) = queue.pop_front().filter(|_| seen.len() < PATIENCE) {
            let Quirks { tracks, marks_later, .. } = *self.quirks;
            let pick = |own: Visited, global: Visited, siblings: Visited| {
                [0, 1].map(|cart| [own, global, siblings][tracks[cart] as usize][cart])
            };
            if turns > 0 {
                self.visited = self.marked(self.visited, at);
            }
            let (mut siblings, first_child) = (own, queue.len());
            let mut barred = pick(own, self.visited, own);
            for ways in self.choices() {
                barred = self.barred(ways, barred, pick(own, self.visited, siblings));
                let Some(next) = self.turn(at, ways, self.parked(at), barred) else { continue };
                if next == self.goals {
                    return Some(turns + 1);
                }
                let track = pick(self.marked(own, next), [0; 2], self.marked(own, next));
                if self.is_new_pair(next, turns + 1) && seen.insert((next, track)) {
                    siblings = self.marked(siblings, next);
                    if !marks_later {
                        self.visited = self.marked(self.visited, next);
                    }
                    queue.push_back((next, track, turns + 1));
                }
            }
            // Each child shares the one copy, or takes it as its elder siblings left it.
            let mut elders = own;
            for child in
                queue.range_mut(first_child..).filter(|_| tracks.contains(&Tracks::Siblings))
            {
                elders = self.marked(elders, child.0);
                child.1 =
                    pick(child.1, child.1, if self.style.choices[1] { elders } else { siblings });
            }
        }
        None
    }

    fn backtrack(&mut self, at: Cells, turns: usize) {
        let resets = matches!(self.quirks.search, Search::ResetsFlags { .. });
        self.steps += 1;
        if if resets { self.arrived == [true; 2] } else { at == self.goals } {
            self.best = Some(self.best.map_or(turns, |best| best.min(turns)));
            return;
        }
        // Some programs go on past their best so far, which matters when the search has side effects.
        let has_side_effects =
            resets || self.quirks.skips_seen_pairs || self.quirks.tracks != [Tracks::OwnBranch; 2];
        let prunes = self.style.choices[1] || !has_side_effects;
        if turns > 2 * self.grid.cells.len()
            || (prunes && self.best.is_some_and(|best| turns >= best))
        {
            return;
        }
        let mut barred = self.visited;
        for ways in self.choices() {
            if self.steps > PATIENCE
                || (self.quirks.search == Search::FirstFound && self.best.is_some())
            {
                return;
            }
            let (parked, before) =
                (if resets { self.arrived } else { self.parked(at) }, self.visited);
            barred = self.barred(ways, barred, before);
            // A cart that stays makes the same move whichever way it is told to go.
            if !resets && (0..2).any(|cart| parked[cart] && ways[cart] != self.style.order[0]) {
                continue;
            }
            let Some(next) = self.turn(at, ways, parked, barred) else { continue };
            if !self.is_new_pair(next, turns + 1) {
                continue;
            }
            self.visited = self.marked(before, next);
            self.arrived = [0, 1].map(|cart| next[cart] == self.goals[cart]);
            self.backtrack(next, turns + 1);
            self.arrived = [false; 2];
            if self.quirks.search == (Search::ResetsFlags { clears_parked: true }) {
                self.visited = [0, 1].map(|cart| self.visited[cart] & !self.bit(cart, next[cart]));
            } else {
                let keeps = |cart: usize| self.quirks.tracks[cart] == Tracks::Global;
                self.visited =
                    [0, 1].map(|cart| if keeps(cart) { self.visited } else { before }[cart]);
            }
        }
    }
}
