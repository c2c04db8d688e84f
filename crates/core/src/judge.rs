//! The five online judges: which boards they set, and what they expect printed.

use std::fmt;

use crate::{Kind, Limits, Outcome, Puzzle, Size, tilt};

/// A problem on an online judge. It prints as its number.
///
/// ```
/// use tiltcart_core::{Judge, Limits, Outcome, Puzzle};
///
/// let puzzle: Puzzle = "#####/#R..#/#B#O#/#####".parse()?;
/// let judge = Judge::from_id("15644").unwrap();
/// assert!(judge.allows(&puzzle));
/// assert_eq!(judge.answer(&puzzle, &Limits::new()), Some(Outcome::Solved("2\nRD".into())));
/// # Ok::<(), tiltcart_core::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// Baekjoon 13459: `1` if ten tilts can win, else `0`.
    Boj13459,
    /// Baekjoon 13460: the fewest tilts, or `-1` if ten cannot win.
    Boj13460,
    /// Baekjoon 15644: as 13460, with the tilts on a second line.
    Boj15644,
    /// Baekjoon 15653: the fewest tilts with no cap, or `-1`.
    Boj15653,
    /// Programmers 250134: the carts' fewest turns, or `0`.
    Programmers250134,
}

impl Judge {
    /// Every judge.
    pub const ALL: &[Self] =
        &[Self::Boj13459, Self::Boj13460, Self::Boj15644, Self::Boj15653, Self::Programmers250134];

    /// The judge with this problem number.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|judge| judge.id() == id)
    }

    /// Its problem number.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Boj13459 => "13459",
            Self::Boj13460 => "13460",
            Self::Boj15644 => "15644",
            Self::Boj15653 => "15653",
            Self::Programmers250134 => "250134",
        }
    }

    /// The puzzle that it sets.
    pub const fn kind(self) -> Kind {
        match self {
            Self::Programmers250134 => Kind::Carts,
            _ => Kind::Tilt,
        }
    }

    /// The most moves that count as a win, if it has a cap.
    pub const fn max_moves(self) -> Option<usize> {
        match self {
            Self::Boj13459 | Self::Boj13460 | Self::Boj15644 => Some(10),
            Self::Boj15653 | Self::Programmers250134 => None,
        }
    }

    /// The largest board that it sets.
    pub const fn max_size(self) -> Size {
        match self.kind() {
            Kind::Tilt => Size::new(10, 10),
            Kind::Carts => Size::new(4, 4),
        }
    }

    /// Whether the judge could set this board.
    #[inline]
    pub fn allows(self, puzzle: &Puzzle) -> bool {
        let (size, max) = (puzzle.size(), self.max_size());
        puzzle.kind() == self.kind()
            && size.rows <= max.rows
            && size.columns <= max.columns
            && match puzzle {
                Puzzle::Tilt(board) => board.is_classic(),
                Puzzle::Carts(_) => true,
            }
    }

    /// The number that it expects when the fewest moves are these, or when nothing wins.
    #[inline]
    pub fn number(self, fewest: Option<usize>) -> i64 {
        let fewest = fewest.filter(|&moves| self.max_moves().is_none_or(|cap| moves <= cap));
        match (self, fewest) {
            (Self::Boj13459, _) => i64::from(fewest.is_some()),
            (_, Some(moves)) => moves as i64,
            (Self::Programmers250134, None) => 0,
            (_, None) => -1,
        }
    }

    /// What it expects printed, without the final newline, or `None` for the other puzzle.
    ///
    /// The outcome is [`Outcome::Solved`] unless a limit runs out. Moves past
    /// [`Limits::max_moves`] count as no win, like those past the judge's own cap.
    #[inline]
    pub fn answer(self, puzzle: &Puzzle, limits: &Limits) -> Option<Outcome<String>> {
        if puzzle.kind() != self.kind() {
            return None;
        }
        let cap = limits.max_moves.min(self.max_moves().unwrap_or(usize::MAX));
        if let Puzzle::Tilt(board) = puzzle
            && self != Self::Boj15644
            && let Some(fewest) = tilt::small::fewest_within(board, cap)
        {
            return Some(Outcome::Solved(in_digits(self.number(fewest.solved()))));
        }
        let limits = limits.clone().max_moves(cap);
        let outcome = match puzzle {
            Puzzle::Tilt(board) if self == Self::Boj15644 => {
                board.solve(&limits).map(|plan| format!("{}\n{plan}", plan.moves()))
            }
            _ => puzzle.fewest_moves(&limits).map(|moves| self.number(Some(moves)).to_string()),
        };
        Some(match outcome {
            Outcome::Unsolvable | Outcome::OverMaxMoves => {
                Outcome::Solved(self.number(None).to_string())
            }
            other => other,
        })
    }
}

/// The usual answers are spelled out, as formatting is a fair share of a small board's cost.
#[inline]
fn in_digits(number: i64) -> String {
    match number {
        -1 => "-1".to_owned(),
        0..=9 => "0123456789"[number as usize..][..1].to_owned(),
        _ => number.to_string(),
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
