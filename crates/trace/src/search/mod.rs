//! Finds the search in a program's runs: its positions, and the moves that it tries from each.

mod alone;
mod answer;
mod apart;
mod carriers;
mod layout;
mod made;
mod numbering;
mod progress;
mod roles;
mod rounds;
mod slides;
mod steps;
mod tap;
mod tree;
mod window;

use foldhash::{HashMap, HashSet};
use tiltcart_problem::{Board, Move, Piece};

pub use self::alone::Alone;
pub use self::answer::copies;
pub use self::apart::Apart;
use self::carriers::Carriers;
pub use self::carriers::{SpelledHandover, moment_of, places};
use self::layout::Layout;
pub use self::layout::{Held, Outset};
pub use self::numbering::Numbering;
pub use self::progress::{Aim, is_branch};
pub use self::roles::Role;
use self::roles::Roles;
use self::slides::Slides;
use self::steps::Steps;
pub use self::steps::{Attempt, SAMPLED_NODES};
pub use self::tap::{Spot, Tap};
pub use self::tree::{MAX_SEARCHED, NodeId, Standing, Tree};
pub use self::window::Moment;
use crate::flow::{EventId, Origin, Trace};
use crate::program::SiteId;
use crate::recording::Recording;

/// One board's run.
pub struct Run<'a> {
    pub board: &'a Board,
    pub trace: Trace<'a>,
    /// The number that the program gave.
    pub answer: Option<i64>,
    /// The `print` or `return` that gave it.
    pub output: Option<EventId>,
    /// Whether that number says that the board can be won.
    pub claims_win: bool,
}

impl<'a> Run<'a> {
    pub fn new(recording: &'a Recording, trace: Trace<'a>, impossible: i64) -> Self {
        let &Recording { ref board, answer, is_printed, .. } = recording;
        let output = answer.and_then(|answer| answer::output(&trace, answer, !is_printed));
        Self {
            board,
            trace,
            answer,
            output,
            claims_win: answer.is_some_and(|answer| answer > 0 && answer != impossible),
        }
    }
}

/// How a program searches, as far as its runs show.
pub enum Shape<'a> {
    Together(Box<Search<'a>>),
    Apart(Apart),
    Alone(Alone),
    Unknown,
}

/// A search that moves all pieces together.
pub struct Search<'a> {
    /// One for each run, in their order.
    pub trees: Vec<Tree<'a>>,
    pub carriers: Carriers,
    pub slides: Slides,
    pub steps: Steps,
    /// For a walk, the direction that each part of a round tries.
    pub headings: Slides,
    pub roles: Roles,
    /// The puts and calls that hand positions on, and the calls on the way to them.
    pub handover_sites: HashSet<SiteId>,
    /// The bodies of the loops over moves.
    pub move_loops: HashSet<SiteId>,
    /// The statements with which it has been seen to take a win.
    pub winning_sites: HashSet<SiteId>,
    own_moves: HashMap<SiteId, Move>,
}

/// The first `calibrating` runs are of calibration boards.
pub fn shape<'a>(runs: &'a [Run<'a>], calibrating: usize) -> Shape<'a> {
    let calibration = &runs[..calibrating];
    let candidates = layout::candidates(calibration, Outset::Start);
    let layout = layout::find(&candidates);
    // Elsewhere, the cells of a round's first attempt would pass for those after a first move.
    let after_first_move = || {
        let corner = calibration.first().filter(|run| run.board.problem().starts_in_a_corner());
        corner.and_then(|_| layout::find(&layout::candidates(calibration, Outset::AfterFirstMove)))
    };
    let search = layout.as_ref().and_then(|layout| read_as(runs, layout));
    if let Some(search) = search.or_else(|| read_as(runs, &after_first_move()?)) {
        return Shape::Together(Box::new(search));
    }
    if layout.is_some() {
        return Shape::Unknown;
    }
    let apart = Apart::find(&candidates, calibration);
    // A run that crashes or is cut short may end before any round has every piece.
    let has_whole_run = calibration.iter().any(|run| run.answer.is_some());
    let alone = || Alone::find(&candidates).map(Shape::Alone);
    let shape = apart.map(Shape::Apart).or_else(alone);
    let is_joint =
        || runs[0].board.problem().pieces.len() > 1 && layout::has_joint_rounds(&candidates);
    shape.filter(|_| has_whole_run && !is_joint()).unwrap_or(Shape::Unknown)
}

/// The search under a layout, unless that turns out to be a misreading.
fn read_as<'a>(runs: &'a [Run<'a>], layout: &Layout) -> Option<Search<'a>> {
    let search = follow(runs, layout, false);
    let is_by_direction = search.slides.is_by_round();
    let search = if is_by_direction { follow(runs, layout, true) } else { search };
    let is_corner = runs[0].board.problem().starts_in_a_corner();
    let is_misread =
        is_corner && !layout.readers[Piece(0)].numbering.is_packed() && !search.indexes_agree();
    (!is_misread).then_some(search)
}

fn follow<'a>(runs: &'a [Run<'a>], layout: &Layout, is_by_direction: bool) -> Search<'a> {
    let mut trees: Vec<_> =
        runs.iter().map(|run| Tree::new(run, layout, is_by_direction)).collect();
    let carriers = Carriers::learn(&trees, layout);
    let (mut handover_sites, mut move_loops, mut puts) =
        (HashSet::default(), HashSet::default(), HashSet::default());
    for (tree, handover) in trees
        .iter()
        .flat_map(|tree| tree.nodes.iter().filter_map(move |node| Some((tree, node.handover?))))
    {
        handover_sites.insert(handover.site);
        puts.extend(
            (tree.trace[handover.event].site == handover.site && layout.half_turns.is_none())
                .then_some(handover.site),
        );
        for scope in tree.context(handover.scope).map(|scope| &tree.trace.scopes[scope]) {
            match scope.origin {
                Origin::Call(site) | Origin::Callback(site) => handover_sites.extend([site]),
                _ => move_loops.extend(scope.site),
            }
        }
    }
    for tree in &mut trees {
        tree.complete(&puts, |tree, giver, handover| {
            let carried = carriers.at_handover(tree, handover);
            let staying = |piece| {
                Some(tree[giver].places?[piece]).filter(|&at| tree.board.is_parked(piece, at))
            };
            tree.problem()
                .by_piece(|piece| carried[piece].map(|held| held.at).or_else(|| staying(piece)))
                .all()
        });
    }
    let winning = trees.iter().filter(|tree| tree.run.claims_win).filter_map(|tree| {
        Some(tree.trace[tree.answering(tree.run.output?, tree.run.answer?)?].site)
    });
    let winning_sites = winning.collect();
    let (slides, steps) = if trees[0].problem().slides() {
        (Slides::learn(&trees), Steps::default())
    } else {
        (Slides::default(), Steps::learn(&trees, layout))
    };
    let own_moves = HashMap::default();
    let search = Search {
        headings: if trees[0].problem().is_walk() {
            Slides::learn(&trees)
        } else {
            Slides::default()
        },
        roles: Roles::learn(&trees, layout),
        trees,
        carriers,
        slides,
        steps,
        handover_sites,
        move_loops,
        winning_sites,
        own_moves,
    };
    Search { own_moves: search.find_own_moves(), ..search }
}
