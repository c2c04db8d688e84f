//! The faults that can be named. To add one, add an item here, and `fault-ID`, `fault-ID-model`
//! and `fault-ID-fix` to the catalogue of messages.

use itertools::Itertools;
use tiltcart_core::Kind;

use super::Deviations;
use super::carts::{Checks, Goal, Search, Stride, Tracks};
use super::sets::Pieces;
use super::tilt::{Alone, Blue, Leak, Test, Walk};

type Form = fn(&mut Deviations);

pub struct Fault {
    pub id: &'static str,
    /// The common ways in which programs have it. Boards are chosen to catch these.
    pub(super) forms: &'static [Form],
    /// Details in which programs differ from those forms, in any combination.
    pub(super) rare_forms: &'static [Form],
    /// Whether the order of directions, and the like, changes its answers.
    pub depends_on_order: bool,
    /// Whether a program can have it in some places and not in others.
    pub can_be_partial: bool,
}

const fn rule(id: &'static str, forms: &'static [Form]) -> Fault {
    Fault { id, forms, rare_forms: &[], depends_on_order: false, can_be_partial: true }
}

const fn search(id: &'static str, forms: &'static [Form]) -> Fault {
    Fault { id, forms, rare_forms: &[], depends_on_order: true, can_be_partial: false }
}

impl Fault {
    const fn or(self, rare_forms: &'static [Form]) -> Self {
        Self { rare_forms, ..self }
    }
}

/// A form for each mask, as [`super::sets::TiltSet::toggle`] reads it.
macro_rules! on_tilts {
    ($deviation:ident: $($mask:literal)*) => { &[$(|program| program.tilt.$deviation.toggle($mask)),*] };
}

const VISITED_VARIATIONS: [Form; 3] = [
    |program| program.tilt.seen.is_by_direction = true,
    |program| program.tilt.seen.marks_later = true,
    |program| program.tilt.seen.is_one_grid = program.tilt.seen.test != Test::RedCell,
];

static TILT: [Fault; 13] = [
    rule(
        "move-limit",
        &[
            |program| program.tilt.cap = Some(11),
            |program| program.tilt.cap = Some(9),
            |program| program.tilt.cap = Some(10),
            |program| program.tilt.cap = Some(12),
            |program| program.tilt.cap = None,
            |program| program.tilt.leak = program.tilt.cap.map(|_| Leak::FirstOfLevel),
            |program| program.tilt.leak = program.tilt.cap.map(|_| Leak::Sometimes),
            |program| (program.tilt.cap, program.tilt.leak) = (Some(9), Some(Leak::Sometimes)),
        ],
    ),
    rule(
        "blue-drop-ignored",
        &[
            |program| program.tilt.blue.wins_with_red = true,
            |program| program.tilt.blue.collides = true,
            |program| program.tilt.blue = in_play(Alone::Vanishes),
            |program| program.tilt.blue = in_play(Alone::RollsOver),
        ],
    )
    .or(&[
        |program| program.tilt.blue.alone = Alone::ClimbsOut,
        |program| program.tilt.blue.wins_with_red = false,
    ]),
    search(
        "blue-drop-ends-search",
        &[
            |program| (program.tilt.gives_up_on_blue, program.tilt.gives_up_on_both) = (true, true),
            |program| {
                (program.tilt.gives_up_on_blue, program.tilt.gives_up_on_both) = (true, false);
            },
            |program| {
                (program.tilt.gives_up_on_blue, program.tilt.gives_up_on_both) = (false, true);
            },
        ],
    )
    .or(&[|program| program.tilt.gives_up_elsewhere = true]),
    search("blue-drop-skips-directions", &[|program| program.tilt.skips_directions = true]),
    search(
        "separate-visited",
        &[
            |program| program.tilt.seen.test = Test::BothCells,
            |program| program.tilt.seen.test = Test::EitherCell,
        ],
    )
    .or(&VISITED_VARIATIONS),
    search("red-only-visited", &[|program| program.tilt.seen.test = Test::RedCell])
        .or(&VISITED_VARIATIONS),
    search("depth-first-visited", &[|program| program.tilt.walk = Walk::DepthMarked]),
    search(
        "first-plan-found",
        &[|program| {
            if program.tilt.counts_tilts {
                program.tilt.walk = Walk::FirstFound { marks: program.tilt.cap.is_none() };
            }
        }],
    )
    .or(&[|program| program.tilt.walk = Walk::FirstFound { marks: true }]),
    rule(
        "still-marble-skips-tilt",
        &[
            |program| program.tilt.must_move = Pieces::RED,
            |program| program.tilt.must_move = Pieces::BOTH,
        ],
    )
    .or(&[|program| program.tilt.must_move.red = false]),
    rule("rear-marble-first", on_tilts!(rear_first: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x33 0xCC))
        .or(on_tilts!(rear_first: 1 2 4 8 16 32 64 128)),
    rule("marbles-pass", on_tilts!(passing: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x55))
        .or(on_tilts!(passing: 1 2 4 8 16 32 64 128)),
    rule("marbles-overlap", &[|program| program.tilt.overlaps = true]),
    rule("start-cells-block", &[|program| program.tilt.starts_block = true]),
];

const fn in_play(alone: Alone) -> Blue {
    Blue { wins_with_red: true, collides: false, alone }
}

static CARTS: [Fault; 17] = [
    rule(
        "shared-cell",
        &[
            |program| (program.carts.shares_moving, program.carts.shares_parked) = (true, true),
            |program| (program.carts.shares_moving, program.carts.shares_parked) = (true, false),
            |program| (program.carts.shares_moving, program.carts.shares_parked) = (false, true),
        ],
    ),
    rule("swap", &[|program| program.carts.swaps = true]),
    Fault {
        can_be_partial: false,
        ..rule(
            "independent-carts",
            &[|program| {
                (program.carts.shares_moving, program.carts.shares_parked) = (true, true);
                program.carts.swaps = true;
            }],
        )
    },
    rule(
        "no-following",
        &[
            |program| program.carts.cannot_follow = Pieces::BOTH,
            |program| program.carts.cannot_follow = Pieces::RED,
            |program| program.carts.cannot_follow = Pieces::BLUE,
        ],
    ),
    rule(
        "leaves-goal",
        &[
            |program| program.carts.goal = Goal::MayLeave,
            |program| program.carts.goal = Goal::MustLeave,
        ],
    ),
    rule("must-arrive-together", &[|program| program.carts.goal = Goal::DeadEnd]),
    rule("may-wait", &[|program| program.carts.waits = true]),
    rule(
        "may-revisit",
        &[
            |program| program.carts.revisits = Pieces::BOTH,
            |program| program.carts.revisits = Pieces::RED,
            |program| program.carts.revisits = Pieces::BLUE,
        ],
    ),
    rule("start-not-visited", &[|program| program.carts.forgets_start = Pieces::BOTH]).or(&[
        |program| program.carts.forgets_start.red = false,
        |program| program.carts.forgets_start.blue = false,
    ]),
    rule("shared-track", &[|program| program.carts.shares_track = true]),
    rule("other-goal-blocks", &[|program| program.carts.avoids_other_goal = true]),
    rule("other-start-blocks", &[|program| program.carts.avoids_other_start = true]),
    rule("row-stride", &[|program| program.carts.stride = Stride::RowTimesRows])
        .or(&[|program| program.carts.stride = Stride::ColumnTimesColumns]),
    search(
        "arrival-flags-reset",
        &[
            |program| program.carts.search = Search::ResetsFlags { clears_parked: true },
            |program| program.carts.search = Search::ResetsFlags { clears_parked: false },
        ],
    )
    .or(&CHECKS),
    search("first-plan-found", &[|program| program.carts.search = Search::FirstFound]),
    search(
        "pair-visited",
        &[
            |program| program.carts.skips_seen_pairs = true,
            |program| {
                (program.carts.skips_seen_pairs, program.carts.search) =
                    (true, Search::Backtracking);
            },
        ],
    )
    .or(&[|program| program.carts.sees_pairs_by_turn = true]),
    search(
        "shared-visited",
        &[
            |program| program.carts.tracks = [Tracks::Global; 2],
            |program| {
                (program.carts.tracks, program.carts.search) =
                    ([Tracks::Global; 2], Search::Backtracking);
            },
            |program| program.carts.tracks = [Tracks::Siblings; 2],
            |program| {
                (program.carts.tracks, program.carts.checks) =
                    ([Tracks::Siblings; 2], Checks::BothListed);
            },
        ],
    )
    .or(&[
        CHECKS[0],
        CHECKS[1],
        CHECKS[2],
        |program| program.carts.marks_later = program.carts.search == Search::BreadthFirst,
        |program| program.carts.tracks[0] = Tracks::OwnBranch,
        |program| program.carts.tracks[1] = Tracks::OwnBranch,
    ]),
];

const CHECKS: [Form; 3] = [
    |program| program.carts.checks = Checks::OuterFirst,
    |program| program.carts.checks = Checks::OuterListed,
    |program| program.carts.checks = Checks::BothListed,
];

pub fn of(kind: Kind) -> &'static [Fault] {
    if kind == Kind::Tilt { &TILT } else { &CARTS }
}

/// The id of every fault that can be named.
pub fn fault_ids() -> impl Iterator<Item = &'static str> {
    TILT.iter().chain(&CARTS).map(|fault| fault.id).unique()
}
