//! The ricochet robot: slide it from obstacle to obstacle until it stops on the goal.

mod boards;
mod faults;
mod hosted;

use tiltcart_core::{Colour, Direction};
use tiltcart_problem::{
    Board, Breach, Entry, Judge, Landmark, Layout, Likeness, Motion, Move, NoWin, Output, Piece,
    PieceKind, Position, Problem, Rows, Rules, Signs, Tile,
};

use crate::sites::{PROGRAMMERS, PROGRAMMERS_ALLOWANCE};

const ROBOT: Piece = Piece(0);

pub static RICOCHET: Problem = Problem {
    id: "ricochet",
    layout: Layout { markers: b"RG", ..Layout::plain(b'.', b'D', 3..=100) },
    pieces: &[PieceKind {
        start: Landmark::Symbol(b'R'),
        goal: Some(Landmark::Symbol(b'G')),
        parks: false,
        colour: Colour::Red,
        names: &[],
    }],
    motion: Motion::Slide,
    has_tracks: false,
    rules: &Sliding,
    judges: &[Judge {
        id: "169199",
        problem: &RICOCHET,
        site: &PROGRAMMERS,
        titles: &["리코쳇", "ricochet"],
        cap: None,
        output: Output::Count,
        impossible: -1,
        allowance: PROGRAMMERS_ALLOWANCE,
    }],
    usual_judge: 0,
    entry: Entry::Solution { parameter: "board", rows: Rows::Strings },
    series_titles: &[],
    likeness,
    supply: boards::SUPPLY,
    faults: &faults::FAULTS,
    hosted: hosted::HOSTED,
    words: [include_str!("en.ftl"), include_str!("ko.ftl")],
};

struct Sliding;

impl Rules for Sliding {
    fn advance(&self, board: &Board, position: &mut Position, played: Move) -> Result<(), Breach> {
        let robot = &mut position.cells[ROBOT.0];
        while let Some(ahead) = played.way_of(ROBOT).map(|way| robot.stepped(way))
            && board.tile(ahead) != Tile::Wall
        {
            *robot = ahead;
        }
        Ok(())
    }

    fn why_no_win(&self, board: &Board) -> NoWin {
        let goal = board.goal(ROBOT).unwrap_or_default();
        let can_stop =
            Direction::ALL.iter().any(|&way| board.tile(goal.stepped(way)) == Tile::Wall);
        NoWin::plain(if can_stop { "no-win" } else { "no-win-open-goal" })
    }
}

/// `R` and `G` may be colours, and `R` and `D` directions, but few programs have just these three.
fn likeness(signs: &Signs) -> Likeness {
    let has_board = signs.has_all("RGD") || signs.has_all("RG.");
    if has_board && signs.other_capitals("RGDUL") == 0 {
        Likeness::Plain
    } else {
        Likeness::Unknown
    }
}
