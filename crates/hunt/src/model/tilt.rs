//! The usual search over marble pairs, with its usual mistakes.

use std::collections::VecDeque;

use super::{Grid, Style};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Quirks {
    pub cap: Option<usize>,
    pub leak: Option<Leak>,
    pub blue: Blue,
    /// Whether the search ends when blue drops alone, and when it drops with red.
    pub gives_up_on: [bool; 2],
    pub skips_directions: bool,
    pub seen: Seen,
    pub is_depth_first: bool,
    /// The tilts on which the rear marble moves first, and stops against the front one.
    pub rear_first: u8,
    /// The tilts on which the wrong marble steps back.
    pub passing: u8,
    pub overlaps: bool,
}

impl Quirks {
    pub fn depends_on_style(&self) -> bool {
        self.leak.is_some()
    }
}

/// When one tilt past the cap is accepted.
#[derive(Clone, Copy, PartialEq)]
pub enum Leak {
    /// The cap is tested after the goal, so the first position past it still counts.
    FirstOfLevel,
    /// For any other reason. Half of the styles accept it.
    Sometimes,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blue {
    #[default]
    Loses,
    BothWin,
    /// Two marbles in the hole are taken for a collision, and the rear one steps back out.
    WinsBehindRed,
    /// Play goes on without it.
    Vanishes,
    RollsOver,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Seen {
    #[default]
    Pairs,
    BothApart,
    EitherApart,
    RedOnly,
}

struct Search<'a> {
    grid: &'a Grid,
    quirks: &'a Quirks,
    order: [usize; 4],
    hole: usize,
    /// For each red cell, the blue cells seen with it.
    pairs: Vec<u128>,
    apart: [u128; 2],
}

pub fn fewest(grid: &Grid, quirks: &Quirks, style: Style) -> Option<usize> {
    let [tests_on_pop, is_late] = style.choices;
    let start = [grid.find(b'R'), grid.find(b'B')];
    let mut search = Search {
        grid,
        quirks,
        order: style.order,
        hole: grid.find(b'O'),
        pairs: vec![0; grid.cells.len()],
        apart: [0; 2],
    };
    let cap = quirks.cap.map_or(usize::MAX - 1, |cap| {
        cap + usize::from(quirks.leak == Some(Leak::Sometimes) && is_late)
    });
    // A late program marks a position when it takes it up, or forgets to mark the start.
    if !is_late {
        search.mark(start);
    }
    if quirks.is_depth_first {
        return search.depth_first(start, cap);
    }
    let marks_on_pop = tests_on_pop && is_late;
    let mut may_leak = quirks.leak == Some(Leak::FirstOfLevel);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((at, tilts)) = queue.pop_front() {
        if tilts >= cap + usize::from(tests_on_pop) && !std::mem::take(&mut may_leak) {
            break;
        }
        match search.outcome(at) {
            Outcome::Won => return Some(tilts),
            Outcome::Lost => return None,
            Outcome::Open if marks_on_pop && !search.mark(at) => continue,
            Outcome::Open => {}
        }
        for way in search.order {
            let next = search.tilt(at, way);
            match search.outcome(next) {
                Outcome::Won if !tests_on_pop => return Some(tilts + 1),
                Outcome::Lost if quirks.gives_up_on[usize::from(next[0] == search.hole)] => {
                    if !tests_on_pop {
                        return None;
                    }
                }
                Outcome::Lost if quirks.skips_directions => break,
                Outcome::Lost => continue,
                Outcome::Won | Outcome::Open => {}
            }
            if marks_on_pop || search.mark(next) {
                queue.push_back((next, tilts + 1));
            }
        }
    }
    None
}

enum Outcome {
    Won,
    Lost,
    Open,
}

impl Search<'_> {
    fn outcome(&self, at: [usize; 2]) -> Outcome {
        match (at.map(|cell| cell == self.hole), self.quirks.blue) {
            ([true, false], _)
            | ([true, true], Blue::BothWin | Blue::Vanishes | Blue::RollsOver) => Outcome::Won,
            ([false, false], _) | ([false, true], Blue::Vanishes | Blue::RollsOver) => {
                Outcome::Open
            }
            _ => Outcome::Lost,
        }
    }

    /// Marks a position, and says whether it counts as new.
    fn mark(&mut self, [red, blue]: [usize; 2]) -> bool {
        let (red_seen, blue_seen) = (self.apart[0] >> red & 1 != 0, self.apart[1] >> blue & 1 != 0);
        let is_seen = match self.quirks.seen {
            Seen::Pairs => self.pairs[red] >> blue & 1 != 0,
            _ if red == self.hole => false,
            Seen::BothApart => red_seen && blue_seen,
            Seen::EitherApart => red_seen || blue_seen,
            Seen::RedOnly => red_seen,
        };
        if !is_seen {
            self.pairs[red] |= 1 << blue;
            self.apart = [self.apart[0] | 1 << red, self.apart[1] | 1 << blue];
        }
        !is_seen
    }

    fn tilt(&self, at: [usize; 2], way: usize) -> [usize; 2] {
        let step = [-(self.grid.columns as isize), self.grid.columns as isize, -1, 1][way];
        let roll = |marble: usize, obstacle: Option<usize>| {
            let drops = marble == 0 || self.quirks.blue != Blue::RollsOver;
            let mut cell = at[marble];
            loop {
                let next = cell.wrapping_add_signed(step);
                if (drops && cell == self.hole)
                    || self.grid.cells[next] == b'#'
                    || Some(next) == obstacle
                {
                    return cell;
                }
                cell = next;
            }
        };
        let front = usize::from((at[0] < at[1]) == (step > 0));
        let (rear, bit) = (1 - front, 1 << (way + 4 * front));
        let mut ends = [0; 2];
        ends[front] = roll(front, None);
        ends[rear] = roll(rear, (self.quirks.rear_first & bit != 0).then_some(at[front]));
        let collides =
            ends[0] == ends[1] && (ends[0] != self.hole || self.quirks.blue == Blue::WinsBehindRed);
        if collides && !self.quirks.overlaps && at[0] != at[1] {
            let back = if self.quirks.passing & bit == 0 { rear } else { front };
            ends[back] = ends[back].wrapping_add_signed(-step);
        }
        ends
    }

    /// Keeps the best plan, but never comes back to a position, even by a shorter way.
    fn depth_first(&mut self, at: [usize; 2], tilts_left: usize) -> Option<usize> {
        let (order, tilts_left) = (self.order, tilts_left.checked_sub(1)?);
        let after = |way| {
            let next = self.tilt(at, way);
            match self.outcome(next) {
                Outcome::Won => Some(0),
                Outcome::Open if self.mark(next) => self.depth_first(next, tilts_left),
                _ => None,
            }
        };

        order.into_iter().filter_map(after).min().map(|tilts| tilts + 1)
    }
}
