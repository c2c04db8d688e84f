//! The faults that can be named. To add one, add an item here, and `fault-ID`, `fault-ID-model`
//! and `fault-ID-fix` to the catalogue of messages.

use itertools::Itertools;
use tiltcart_core::Kind;

use super::Quirks;
use super::carts::{Checks, Goal, Search, Stride, Tracks};
use super::tilt::{Alone, Blue, Leak, Test, Walk};

type Form = fn(&mut Quirks);

pub struct Fault {
    pub id: &'static str,
    /// The common ways in which programs have it. Boards are chosen to catch these.
    pub(super) forms: &'static [Form],
    /// Details in which programs differ from those forms, in any combination.
    pub(super) twists: &'static [Form],
    /// Whether the order of directions, and the like, changes its answers.
    pub depends_on_order: bool,
    /// Whether a program can have it in some places and not in others.
    pub can_be_partial: bool,
}

const fn rule(id: &'static str, forms: &'static [Form]) -> Fault {
    Fault { id, forms, twists: &[], depends_on_order: false, can_be_partial: true }
}

const fn search(id: &'static str, forms: &'static [Form]) -> Fault {
    Fault { id, forms, twists: &[], depends_on_order: true, can_be_partial: false }
}

impl Fault {
    const fn or(self, twists: &'static [Form]) -> Self {
        Self { twists, ..self }
    }
}

/// A form for each mask, in which a bit stands for a direction with red in front (the low four:
/// up, down, left, right) or with blue in front (the high four).
macro_rules! on_tilts {
    ($quirk:ident: $($mask:literal)*) => { &[$(|quirks| quirks.tilt.$quirk ^= $mask),*] };
}

const MARKING: [Form; 3] = [
    |quirks| quirks.tilt.seen.is_by_direction = true,
    |quirks| quirks.tilt.seen.marks_later = true,
    |quirks| quirks.tilt.seen.is_one_grid = quirks.tilt.seen.test != Test::RedCell,
];

static TILT: [Fault; 13] = [
    rule(
        "move-limit",
        &[
            |quirks| quirks.tilt.cap = Some(11),
            |quirks| quirks.tilt.cap = Some(9),
            |quirks| quirks.tilt.cap = Some(10),
            |quirks| quirks.tilt.cap = Some(12),
            |quirks| quirks.tilt.cap = None,
            |quirks| quirks.tilt.leak = quirks.tilt.cap.map(|_| Leak::FirstOfLevel),
            |quirks| quirks.tilt.leak = quirks.tilt.cap.map(|_| Leak::Sometimes),
            |quirks| (quirks.tilt.cap, quirks.tilt.leak) = (Some(9), Some(Leak::Sometimes)),
        ],
    ),
    rule(
        "blue-drop-ignored",
        &[
            |quirks| quirks.tilt.blue.wins_with_red = true,
            |quirks| quirks.tilt.blue.collides = true,
            |quirks| quirks.tilt.blue = in_play(Alone::Vanishes),
            |quirks| quirks.tilt.blue = in_play(Alone::RollsOver),
        ],
    )
    .or(&[
        |quirks| quirks.tilt.blue.alone = Alone::ClimbsOut,
        |quirks| quirks.tilt.blue.wins_with_red = false,
    ]),
    search(
        "blue-drop-ends-search",
        &[
            |quirks| quirks.tilt.gives_up_on = [true, true],
            |quirks| quirks.tilt.gives_up_on = [true, false],
            |quirks| quirks.tilt.gives_up_on = [false, true],
        ],
    )
    .or(&[|quirks| quirks.tilt.gives_up_elsewhere = true]),
    search("blue-drop-skips-directions", &[|quirks| quirks.tilt.skips_directions = true]),
    search(
        "separate-visited",
        &[
            |quirks| quirks.tilt.seen.test = Test::BothCells,
            |quirks| quirks.tilt.seen.test = Test::EitherCell,
        ],
    )
    .or(&MARKING),
    search("red-only-visited", &[|quirks| quirks.tilt.seen.test = Test::RedCell]).or(&MARKING),
    search("depth-first-visited", &[|quirks| quirks.tilt.walk = Walk::DepthMarked]),
    search(
        "first-plan-found",
        &[|quirks| {
            if quirks.tilt.counts_tilts {
                quirks.tilt.walk = Walk::FirstFound { marks: quirks.tilt.cap.is_none() };
            }
        }],
    )
    .or(&[|quirks| quirks.tilt.walk = Walk::FirstFound { marks: true }]),
    rule(
        "still-marble-skips-tilt",
        &[
            |quirks| quirks.tilt.must_move = [true, false],
            |quirks| quirks.tilt.must_move = [true, true],
        ],
    )
    .or(&[|quirks| quirks.tilt.must_move[0] = false]),
    rule("rear-marble-first", on_tilts!(rear_first: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x33 0xCC))
        .or(on_tilts!(rear_first: 1 2 4 8 16 32 64 128)),
    rule("marbles-pass", on_tilts!(passing: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x55))
        .or(on_tilts!(passing: 1 2 4 8 16 32 64 128)),
    rule("marbles-overlap", &[|quirks| quirks.tilt.overlaps = true]),
    rule("start-cells-block", &[|quirks| quirks.tilt.starts_block = true]),
];

const fn in_play(alone: Alone) -> Blue {
    Blue { wins_with_red: true, collides: false, alone }
}

static CARTS: [Fault; 17] = [
    rule(
        "shared-cell",
        &[
            |quirks| quirks.carts.shares = [true, true],
            |quirks| quirks.carts.shares = [true, false],
            |quirks| quirks.carts.shares = [false, true],
        ],
    ),
    rule("swap", &[|quirks| quirks.carts.swaps = true]),
    Fault {
        can_be_partial: false,
        ..rule(
            "independent-carts",
            &[|quirks| (quirks.carts.shares, quirks.carts.swaps) = ([true, true], true)],
        )
    },
    rule(
        "no-following",
        &[
            |quirks| quirks.carts.cannot_follow = [true, true],
            |quirks| quirks.carts.cannot_follow = [true, false],
            |quirks| quirks.carts.cannot_follow = [false, true],
        ],
    ),
    rule(
        "leaves-goal",
        &[
            |quirks| quirks.carts.goal = Goal::MayLeave,
            |quirks| quirks.carts.goal = Goal::MustLeave,
        ],
    ),
    rule("must-arrive-together", &[|quirks| quirks.carts.goal = Goal::DeadEnd]),
    rule("may-wait", &[|quirks| quirks.carts.waits = true]),
    rule(
        "may-revisit",
        &[
            |quirks| quirks.carts.revisits = [true, true],
            |quirks| quirks.carts.revisits = [true, false],
            |quirks| quirks.carts.revisits = [false, true],
        ],
    ),
    rule("start-not-visited", &[|quirks| quirks.carts.forgets_start = [true, true]]).or(&[
        |quirks| quirks.carts.forgets_start[0] = false,
        |quirks| quirks.carts.forgets_start[1] = false,
    ]),
    rule("shared-track", &[|quirks| quirks.carts.shares_track = true]),
    rule("other-goal-blocks", &[|quirks| quirks.carts.avoids_other_goal = true]),
    rule("other-start-blocks", &[|quirks| quirks.carts.avoids_other_start = true]),
    rule("row-stride", &[|quirks| quirks.carts.stride = Stride::RowTimesRows])
        .or(&[|quirks| quirks.carts.stride = Stride::ColumnTimesColumns]),
    search(
        "arrival-flags-reset",
        &[
            |quirks| quirks.carts.search = Search::ResetsFlags { clears_parked: true },
            |quirks| quirks.carts.search = Search::ResetsFlags { clears_parked: false },
        ],
    )
    .or(&CHECKS),
    search("first-plan-found", &[|quirks| quirks.carts.search = Search::FirstFound]),
    search(
        "pair-visited",
        &[
            |quirks| quirks.carts.skips_seen_pairs = true,
            |quirks| {
                (quirks.carts.skips_seen_pairs, quirks.carts.search) = (true, Search::Backtracking);
            },
        ],
    )
    .or(&[|quirks| quirks.carts.sees_pairs_by_turn = true]),
    search(
        "shared-visited",
        &[
            |quirks| quirks.carts.tracks = [Tracks::Global; 2],
            |quirks| {
                (quirks.carts.tracks, quirks.carts.search) =
                    ([Tracks::Global; 2], Search::Backtracking);
            },
            |quirks| quirks.carts.tracks = [Tracks::Siblings; 2],
            |quirks| {
                (quirks.carts.tracks, quirks.carts.checks) =
                    ([Tracks::Siblings; 2], Checks::BothListed);
            },
        ],
    )
    .or(&[
        CHECKS[0],
        CHECKS[1],
        CHECKS[2],
        |quirks| quirks.carts.marks_later = quirks.carts.search == Search::BreadthFirst,
        |quirks| quirks.carts.tracks[0] = Tracks::OwnBranch,
        |quirks| quirks.carts.tracks[1] = Tracks::OwnBranch,
    ]),
];

const CHECKS: [Form; 3] = [
    |quirks| quirks.carts.checks = Checks::OuterFirst,
    |quirks| quirks.carts.checks = Checks::OuterListed,
    |quirks| quirks.carts.checks = Checks::BothListed,
];

pub fn of(kind: Kind) -> &'static [Fault] {
    if kind == Kind::Tilt { &TILT } else { &CARTS }
}

/// The id of every fault that can be named.
pub fn fault_ids() -> impl Iterator<Item = &'static str> {
    TILT.iter().chain(&CARTS).map(|fault| fault.id).unique()
}
