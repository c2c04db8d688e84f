//! The faults that can be named. To add one, add an item here, and `fault-ID`, `fault-ID-model`
//! and `fault-ID-fix` to the catalogue of messages.

use tiltcart_core::Kind;

use super::Quirks;
use super::carts::{Goal, Search, Tracks};
use super::tilt::{Blue, Leak, Seen};

pub struct Fault {
    pub id: &'static str,
    /// The ways in which programs have it.
    pub(super) forms: &'static [fn(&mut Quirks)],
    /// Whether the order of directions, and the like, changes its answers.
    pub depends_on_style: bool,
    /// Whether a program can have it in some places and not in others.
    pub can_be_partial: bool,
}

const fn rule(id: &'static str, forms: &'static [fn(&mut Quirks)]) -> Fault {
    Fault { id, forms, depends_on_style: false, can_be_partial: true }
}

const fn search(id: &'static str, forms: &'static [fn(&mut Quirks)]) -> Fault {
    Fault { id, forms, depends_on_style: true, can_be_partial: false }
}

/// A form for each mask, in which a bit stands for a direction with red in front (the low four:
/// up, down, left, right) or with blue in front (the high four).
macro_rules! on_tilts {
    ($quirk:ident: $($mask:literal)*) => { &[$(|quirks| quirks.tilt.$quirk = $mask),*] };
}

static TILT: [Fault; 10] = [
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
            |quirks| quirks.tilt.blue = Blue::BothWin,
            |quirks| quirks.tilt.blue = Blue::WinsBehindRed,
            |quirks| quirks.tilt.blue = Blue::Vanishes,
            |quirks| quirks.tilt.blue = Blue::RollsOver,
        ],
    ),
    search(
        "blue-drop-ends-search",
        &[
            |quirks| quirks.tilt.gives_up_on = [true, true],
            |quirks| quirks.tilt.gives_up_on = [true, false],
            |quirks| quirks.tilt.gives_up_on = [false, true],
        ],
    ),
    search("blue-drop-skips-directions", &[|quirks| quirks.tilt.skips_directions = true]),
    search(
        "separate-visited",
        &[
            |quirks| quirks.tilt.seen = Seen::BothApart,
            |quirks| quirks.tilt.seen = Seen::EitherApart,
        ],
    ),
    search("red-only-visited", &[|quirks| quirks.tilt.seen = Seen::RedOnly]),
    search("depth-first-visited", &[|quirks| quirks.tilt.is_depth_first = true]),
    rule(
        "rear-marble-first",
        on_tilts!(rear_first: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x33 0xCC 0x55 0xAA 0x66 0x99),
    ),
    rule(
        "marbles-pass",
        on_tilts!(passing: 0xFF 0x0F 0xF0 0x11 0x22 0x44 0x88 0x33 0xCC 0x55 0xAA),
    ),
    rule("marbles-overlap", &[|quirks| quirks.tilt.overlaps = true]),
];

static CARTS: [Fault; 16] = [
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
    rule("start-not-visited", &[|quirks| quirks.carts.forgets_start = true]),
    rule("shared-track", &[|quirks| quirks.carts.shares_track = true]),
    rule("other-goal-blocks", &[|quirks| quirks.carts.avoids_other_goal = true]),
    rule("row-stride", &[|quirks| quirks.carts.strides_by_rows = true]),
    search(
        "arrival-flags-reset",
        &[
            |quirks| quirks.carts.search = Search::ResetsFlags { clears_parked: true },
            |quirks| quirks.carts.search = Search::ResetsFlags { clears_parked: false },
        ],
    ),
    search("first-plan-found", &[|quirks| quirks.carts.search = Search::FirstFound]),
    search(
        "pair-visited",
        &[
            |quirks| quirks.carts.skips_seen_pairs = true,
            |quirks| {
                (quirks.carts.skips_seen_pairs, quirks.carts.search) = (true, Search::Backtracking);
            },
        ],
    ),
    search(
        "shared-visited",
        &[
            |quirks| quirks.carts.tracks = Tracks::Global,
            |quirks| {
                (quirks.carts.tracks, quirks.carts.search) = (Tracks::Global, Search::Backtracking);
            },
            |quirks| quirks.carts.tracks = Tracks::Siblings { bar_each_other: true },
            |quirks| quirks.carts.tracks = Tracks::Siblings { bar_each_other: false },
        ],
    ),
];

pub fn of(kind: Kind) -> &'static [Fault] {
    if kind == Kind::Tilt { &TILT } else { &CARTS }
}

/// The id of every fault that can be named.
pub fn fault_ids() -> impl Iterator<Item = &'static str> {
    TILT.iter().chain(&CARTS).map(|fault| fault.id)
}
