//! The faults that can be named, and the searches that model them.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use foldhash::quality::FixedState;

use crate::{Board, Judge};

/// A fault that can be named. Its problem's words need `fault-ID` and `fault-ID-fix`.
pub struct Fault {
    /// Its name in JSON.
    pub id: &'static str,
    /// The kinds of edit that mend it. They are tried first once it is named.
    pub remedies: &'static [Remedy],
    /// Whether the order of directions, and the like, changes its answers.
    pub depends_on_order: bool,
    /// Whether a program can have it in some places and not in others.
    pub can_be_partial: bool,
    /// How many boards show it.
    pub rarity: Rarity,
    pub(crate) common_forms: usize,
    pub(crate) rare_forms: usize,
}

/// How many boards show a fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rarity {
    /// Enough random ones do.
    Usual,
    /// So few do that more have to be bred from those.
    Elusive,
    /// Just one does, so one wrong answer is all the evidence there can be.
    OneBoard,
}

/// A kind of edit that `tiltcart-repair` can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Adds the other piece's half of a condition.
    AddClause,
    /// Takes a part out of a condition.
    DropClause,
    /// Turns an "and" into an "or", or back.
    Rejoin,
    /// Moves a test, or takes it out.
    MoveTest,
    /// Turns round the comparison that decides which piece goes first.
    Flip,
    /// Puts one of the board's two sides for the other.
    OtherSide,
    /// Takes positions from the other end of the queue.
    OtherEnd,
    /// Turns a jump that ends too much into a `continue`.
    Continue,
    /// Leaves a slide, and goes on with the next direction.
    NextDirection,
    /// Mends or adds the test of the cap on moves.
    Limit,
    /// Skips a move that drops the wrong piece.
    SkipLoss,
    /// Skips a move that leaves two pieces in one cell.
    SkipSharedCell,
    /// Skips a move in which two pieces change places.
    SkipSwap,
    /// Looks for the goal before any move, too.
    WinAtStart,
    /// Keeps a piece on its goal.
    Park,
    /// Turns the pieces' start cells into floor.
    ClearStarts,
    /// Marks the pieces' start cells as visited.
    MarkStarts,
    /// Keeps each piece's track with each position.
    KeepTracks,
    /// Marks both pieces' cells together, and not one's alone.
    WidenKey,
    /// Gives each cell a mark for each heading, or for each value of a flag.
    SplitMarks,
    /// Adds 1 to a count, or takes 1 from it.
    Recount,
    /// Makes the table of directions hold all four.
    AllDirections,
    /// Does without a table of marks.
    DropMarks,
    /// Takes a mark back after a recursive call.
    Undo,
    /// Puts a flag back to what it was before a recursive call.
    Restore,
    /// Gives each branch its own copy of a container.
    Copy,
}

/// The choices in which right programs differ. They change the answer only along with a fault.
#[derive(Clone, Copy)]
pub struct Style {
    /// The order of up, down, left and right.
    pub order: [usize; 4],
    /// Two more choices, which each problem's search names for itself.
    pub switches: [bool; 2],
    /// Whether a slide is skipped after the same one.
    pub skips_same: bool,
    /// Whether a slide is skipped after its opposite.
    pub skips_opposite: bool,
}

impl Style {
    /// How many there are apart from the skipping of slides.
    pub const ORDERS: usize = 24 * 4;
    pub(crate) const SKIPS: usize = 4;

    /// The one with this order and these switches, which skips slides in this way.
    pub fn new(index: usize, skips: usize) -> Self {
        let mut order = [0, 1, 2, 3];
        let mut rest = index / 4;
        for place in 0..3 {
            order.swap(place, place + rest % (4 - place));
            rest /= 4 - place;
        }
        Self {
            order,
            switches: [index & 1 != 0, index & 2 != 0],
            skips_same: skips & 1 != 0,
            skips_opposite: skips & 2 != 0,
        }
    }
}

/// The usual search for a problem, with a field for each thing that a program may get wrong. With
/// nothing wrong, it has to agree with the rules.
pub trait Mistakes {
    /// A right program for this judge.
    fn none(judge: &Judge) -> Self
    where
        Self: Sized;

    /// The least cost that the program finds, if it finds a win.
    fn fewest(&self, board: &Board, style: Style) -> Option<usize>;

    /// Whether the search ends.
    fn ends(&self) -> bool {
        true
    }

    /// Whether a style can change its answers, although none of its faults says so.
    fn depends_on_order(&self) -> bool {
        false
    }

    /// Whether a slide along the same axis as the last one can change its answers.
    fn depends_on_repeats(&self) -> bool {
        false
    }
}

/// A fault, with the ways to give it to a problem's search.
pub struct Modelled<M: 'static> {
    fault: Fault,
    common: &'static [fn(&mut M)],
    rare: &'static [fn(&mut M)],
}

impl<M> Modelled<M> {
    /// A broken rule, with the common ways in which programs break it. Boards are aimed at these.
    pub const fn rule(id: &'static str, common: &'static [fn(&mut M)]) -> Self {
        let fault = Fault {
            id,
            remedies: &[],
            depends_on_order: false,
            can_be_partial: true,
            rarity: Rarity::Usual,
            common_forms: common.len(),
            rare_forms: 0,
        };
        Self { fault, common, rare: &[] }
    }

    /// A fault of the search, whose answers depend on the order of directions.
    pub const fn search(id: &'static str, common: &'static [fn(&mut M)]) -> Self {
        let mut own = Self::rule(id, common).whole();
        own.fault.depends_on_order = true;
        own
    }

    /// With details in which programs differ from the common forms, in any combination.
    #[must_use]
    pub const fn or(mut self, rare: &'static [fn(&mut M)]) -> Self {
        (self.rare, self.fault.rare_forms) = (rare, rare.len());
        self
    }

    /// For a fault that a program has everywhere or nowhere.
    #[must_use]
    pub const fn whole(mut self) -> Self {
        self.fault.can_be_partial = false;
        self
    }

    /// For a fault that hardly any random board shows.
    #[must_use]
    pub const fn elusive(mut self) -> Self {
        self.fault.rarity = Rarity::Elusive;
        self
    }

    /// For a fault that just one board shows.
    #[must_use]
    pub const fn on_one_board(mut self) -> Self {
        self.fault.rarity = Rarity::OneBoard;
        self.whole()
    }

    /// With the kinds of edit that mend it.
    #[must_use]
    pub const fn mended_by(mut self, remedies: &'static [Remedy]) -> Self {
        self.fault.remedies = remedies;
        self
    }
}

/// One way to have one fault.
#[derive(Clone, Copy)]
pub struct Form {
    /// The fault's place in its problem's list.
    pub(crate) fault: usize,
    /// The form's place among the fault's, the common ones first.
    pub(crate) number: usize,
}

/// A problem's faults, whatever the type of its search. An array of [`Modelled`] is one.
pub trait Faults: Sync {
    /// Every fault.
    fn all(&self) -> Vec<&Fault>;

    /// The search with some forms, and a hash that is the same for searches that are.
    fn search_with(&self, judge: &Judge, forms: &[Form]) -> (Rc<dyn Mistakes>, u64);
}

impl<M: Mistakes + Hash, const N: usize> Faults for [Modelled<M>; N] {
    fn all(&self) -> Vec<&Fault> {
        self.iter().map(|modelled| &modelled.fault).collect()
    }

    fn search_with(&self, judge: &Judge, forms: &[Form]) -> (Rc<dyn Mistakes>, u64) {
        let mut search = M::none(judge);
        for &Form { fault, number } in forms {
            let Modelled { common, rare, .. } = self[fault];
            common.get(number).unwrap_or_else(|| &rare[number - common.len()])(&mut search);
        }
        let hash = FixedState::default().hash_one(&search);
        (Rc::new(search), hash)
    }
}
