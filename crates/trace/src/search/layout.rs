//! Finds a program's search, and where each round of it keeps the position in hand.
//!
//! Names never count. A slot is a coordinate if the first round has the start's coordinate there on
//! every calibration board. Where several are, the moves between rounds decide.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;
use itertools::{Itertools, iproduct};
use tiltcart_core::Size;
use tiltcart_problem::{Axis, Board, ByPiece, Piece, Places, Point, State, Tile};

use super::Run;
use super::numbering::Numbering;
use super::rounds::{Handover, RoundId, Rounds};
use crate::calibration::WINNABLE;
use crate::flow::{EventId, Path, Trace};
use crate::moves::{could_follow, resembles_move};
use crate::program::{SiteId, SiteKind};

/// A position is taken up as a round begins, so later events are not searched for it.
const MAX_OPENING: usize = 600;
/// Only for speed: the rounds of a board that are compared, and the rival slots for a coordinate.
const MAX_ROUNDS: usize = 80;
const MAX_RIVALS: usize = 4;
/// Where play starts at (0, 0), every count and flag is a rival for both coordinates.
const MAX_CORNER_RIVALS: usize = 10;
/// How many copies back a value is followed, to see whether it is a product.
const MAX_COPIES: usize = 6;

/// One number in what a site gives, the first time that it runs in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Slot {
    site: SiteId,
    path: Path,
}

/// Where a round keeps one piece's cell.
#[derive(Clone, Debug)]
pub struct Reader {
    /// Slots that never disagree. A round that leaves early may run only some of them.
    rows: Vec<Slot>,
    columns: Vec<Slot>,
    pub numbering: Numbering,
}

impl Reader {
    /// The sites that give its row or its column, each with the way to that within its value.
    pub fn slots(&self, axis: Axis) -> impl Iterator<Item = (SiteId, Path)> {
        let slots = if axis == Axis::Row { &self.rows } else { &self.columns };
        slots.iter().map(|slot| (slot.site, slot.path))
    }
}

/// A piece's cell at one moment.
#[derive(Clone, Copy)]
pub struct Held {
    pub at: Point,
    /// The events that hold its row and its column.
    pub events: [EventId; 2],
    /// The program's own numbers for those, unless it has taken the piece off its grid.
    pub numbers: [Option<i64>; 2],
}

/// Where a search's first round has the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outset {
    #[default]
    Start,
    /// The first moves are made before the search, as in `queue = [(0, 1, 100), (1, 0, 100)]`.
    AfterFirstMove,
}

impl Outset {
    /// The states that a search may begin with.
    pub fn states(self, board: &Board) -> Vec<State> {
        let start = State::start(board);
        match self {
            Self::Start => vec![start],
            Self::AfterFirstMove => start.moves().into_iter().map(|(_, after)| after).collect(),
        }
    }
}

pub struct Layout {
    pub outset: Outset,
    /// The function, or the loop's iteration, that takes up one position.
    pub body: SiteId,
    pub readers: ByPiece<Reader>,
    /// The piece that moves first, if each piece's step has a round of its own.
    pub half_turns: Option<Piece>,
}

/// The rounds of one body in one run, with the first event of each site in each.
pub struct Table<'a> {
    pub run: &'a Run<'a>,
    pub rounds: Rounds,
    first: IndexVec<RoundId, HashMap<SiteId, EventId>>,
}

impl<'a> Table<'a> {
    fn new(
        run: &'a Run<'a>,
        body: SiteId,
        most: usize,
        is_wanted: impl Fn(SiteId) -> bool,
    ) -> Self {
        let rounds = Rounds::new(&run.trace, body);
        let mut first: IndexVec<RoundId, HashMap<_, _>> =
            rounds.scopes.iter().take(most).map(|_| HashMap::default()).collect();
        for (id, event) in
            run.trace.events.iter_enumerated().filter(|(_, event)| event.value.is_some())
        {
            if let Some(sites) = rounds
                .owner(event.scope)
                .and_then(|round| first.get_mut(round))
                .filter(|_| is_wanted(event.site))
            {
                sites.entry(event.site).or_insert(id);
            }
        }
        Self { run, rounds, first }
    }

    pub fn for_readers(run: &'a Run<'a>, body: SiteId, readers: &[&Reader]) -> Self {
        let slots = readers.iter().flat_map(|reader| reader.rows.iter().chain(&reader.columns));
        let sites: HashSet<_> = slots.map(|slot| slot.site).collect();
        Self::new(run, body, usize::MAX, |site| sites.contains(&site))
    }

    pub fn ids(&self) -> impl Iterator<Item = RoundId> + use<> {
        self.first.indices()
    }

    fn number(&self, round: RoundId, slot: Slot) -> Option<(EventId, Option<i64>)> {
        let event = *self.first[round].get(&slot.site)?;
        Some((event, self.run.trace[event].value.as_ref()?.number_at(slot.path)))
    }

    pub fn read(&self, round: RoundId, reader: &Reader) -> Option<Held> {
        let earliest =
            |slots: &[Slot]| slots.iter().filter_map(|&slot| self.number(round, slot)).min();
        let (row, column) = (earliest(&reader.rows)?, earliest(&reader.columns)?);
        let on = |number, axis| reader.numbering.coordinate(number, axis, self.run.board.size());
        let at = match (row.1, column.1) {
            (Some(row), Some(column)) => {
                Point { row: on(row, Axis::Row), column: on(column, Axis::Column) }
            }
            _ if !self.run.board.is_in_play(Point::NOWHERE) => Point::NOWHERE,
            _ => return None,
        };
        Some(Held { at, events: [row.0, column.0], numbers: [row.1, column.1] })
    }

    /// The latest handover behind some of a round's cells. With a queue for each, it ends the move.
    pub fn handover(
        &self,
        round: RoundId,
        held: impl IntoIterator<Item = Held>,
    ) -> Option<Handover> {
        let holders = held.into_iter().flat_map(|held| held.events).map(Some).chain([None]);
        holders
            .filter_map(|holder| self.rounds.handover(&self.run.trace, round, holder))
            .max_by_key(|handover| handover.event)
    }

    pub fn giver(&self, handover: Handover) -> Option<RoundId> {
        self.rounds.owner(handover.scope)
    }
}

/// The ways to read each piece in the rounds of one body.
pub struct Candidates<'a> {
    outset: Outset,
    pub body: SiteId,
    pub tables: Vec<Table<'a>>,
    pub readers: ByPiece<Vec<Reader>>,
}

/// The bodies that run on most calibration boards and begin with a piece at the outset, the
/// outermost first.
pub fn candidates<'a>(runs: &'a [Run<'a>], outset: Outset) -> Vec<Candidates<'a>> {
    let Some(first) = runs.first() else { return Vec::new() };
    let bodies = first.trace.scopes.iter().filter_map(|scope| scope.site).unique();
    // A program may answer without a search where the goal is walled in.
    let fewest = runs.len().min(WINNABLE);
    let for_body = |body| {
        let opened = runs.iter().filter_map(|run| Some((run, opening(&run.trace, body)?)));
        let (runs, openings): (Vec<_>, Vec<_>) = opened.unzip();
        if runs.len() < fewest {
            return None;
        }
        let starts =
            first.board.problem().by_piece(|piece| at_outset(&runs, &openings, outset, piece));
        let sites: HashSet<_> = starts
            .iter()
            .flatten()
            .flat_map(|found| found.1.concat())
            .map(|slot| slot.site)
            .collect();
        let tables = (!sites.is_empty()).then(|| {
            runs.iter()
                .map(|run| Table::new(run, body, MAX_ROUNDS, |site| sites.contains(&site)))
                .collect_vec()
        })?;
        let readers = starts.map(|own| {
            let all = own.iter().flat_map(|(numbering, slots)| readers(&tables, *numbering, slots));
            if first.board.problem().starts_in_a_corner() {
                let by_cells = |reader: &Reader| Reverse(open_cells(&tables, reader));
                all.sorted_by_cached_key(by_cells).take(MAX_RIVALS).collect()
            } else {
                all.collect()
            }
        });
        Some(Candidates { outset, body, tables, readers })
    };
    bodies.filter_map(for_body).collect()
}

/// How many different open cells a reader finds in the rounds. It is quick, as it needs no handovers.
fn open_cells(tables: &[Table], reader: &Reader) -> usize {
    let in_table = |table: &Table| {
        let cells = table.ids().filter_map(|round| Some(table.read(round, reader)?.at));
        cells.filter(|&at| table.run.board.tile(at) != Tile::Wall).unique().count()
    };
    tables.iter().map(in_table).sum()
}

/// The numbers with which a body's first round begins, in order.
fn opening(trace: &Trace, body: SiteId) -> Option<Vec<(Slot, i64)>> {
    let rounds = Rounds::new(trace, body);
    let own = trace
        .events_in(*rounds.scopes.first()?)
        .filter(|&event| rounds.owner(trace[event].scope) == Some(RoundId::new(0)));
    let firsts = own
        .take(MAX_OPENING)
        .filter(|&event| {
            trace[event].value.is_some() && !matches!(trace.kind(event), SiteKind::Constant(_))
        })
        .unique_by(|&event| trace[event].site)
        .filter(|&event| !is_scaled(trace, event, MAX_COPIES));
    let numbers = firsts.flat_map(|event| {
        let (site, numbers) =
            (trace[event].site, trace[event].value.iter().flat_map(|value| &value.numbers));
        numbers.map(move |&(path, number)| (Slot { site, path }, number))
    });
    Some(numbers.collect())
}

/// Whether a value is a product, or a list or a copy of one. `row * direction` equals the row in
/// one direction, and is no coordinate in the others.
fn is_scaled(trace: &Trace, event: EventId, copies_left: usize) -> bool {
    let (outline, site) = (trace.outline, trace[event].site);
    if let (SiteKind::Operation(_), &[left, right]) = (trace.kind(event), outline.children(site)) {
        let operator = outline.source.get(outline.span(left).end..outline.span(right).start);
        return operator.is_some_and(|operator| operator.contains('*'));
    }
    let value = trace.assigned_value(event);
    let inputs = match trace.kind(event) {
        SiteKind::List | SiteKind::Return | SiteKind::Yield => trace.operands(event),
        _ => value.as_slice(),
    };
    let mut inputs = inputs.iter().chain(trace.sources(event));
    copies_left > 0 && inputs.any(|&input| is_scaled(trace, input, copies_left - 1))
}

/// For each numbering that fits, the slots that hold a piece's first row, and its first column.
fn at_outset(
    runs: &[&Run],
    openings: &[Vec<(Slot, i64)>],
    outset: Outset,
    piece: Piece,
) -> Vec<(Numbering, [Vec<Slot>; 2])> {
    let lookups: Vec<HashMap<Slot, i64>> =
        openings.iter().map(|numbers| numbers.iter().copied().collect()).collect();
    let everywhere = |&(slot, _): &(Slot, i64)| {
        Some((
            slot,
            lookups
                .iter()
                .map(|numbers| numbers.get(&slot).copied())
                .collect::<Option<Vec<_>>>()?,
        ))
    };
    let slots = openings[0].iter().filter_map(everywhere).collect_vec();
    let cells =
        |run: &Run| outset.states(run.board).iter().map(|own| own.places()[piece]).collect();
    let starts: Vec<(Vec<Point>, Size)> =
        runs.iter().map(|run| (cells(run), run.board.size())).collect();
    let fitting = |numbering: Numbering| {
        let fits = |numbers: &[i64], axis| {
            numbers.iter().zip(&starts).all(|(&number, (cells, size))| {
                cells.iter().any(|at| at.on(axis) == numbering.coordinate(number, axis, *size))
            })
        };
        let on = |axis| {
            let suits = |numbers: &[i64]| {
                if numbering.is_packed() {
                    Axis::BOTH.iter().all(|&axis| fits(numbers, axis))
                } else {
                    fits(numbers, axis)
                }
            };
            slots.iter().filter(|slot| suits(&slot.1)).map(|slot| slot.0).collect_vec()
        };
        Some((numbering, Axis::BOTH.map(on)))
            .filter(|found| found.1.iter().all(|slots| !slots.is_empty()))
    };
    Numbering::all().filter_map(fitting).collect()
}

fn readers(tables: &[Table], numbering: Numbering, slots: &[Vec<Slot>; 2]) -> Vec<Reader> {
    let [rows, columns] = slots.each_ref().map(|slots| agreeing_groups(tables, slots));
    let pairs = iproduct!(rows, columns)
        .filter(|(rows, columns)| !numbering.is_packed() || rows == columns);
    pairs.map(|(rows, columns)| Reader { rows, columns, numbering }).collect()
}

/// Groups the slots that are copies of one another, and drops those that keep the start for good.
fn agreeing_groups(tables: &[Table], slots: &[Slot]) -> Vec<Vec<Slot>> {
    let mut groups: Vec<(Vec<Slot>, Vec<_>)> = Vec::new();
    for &slot in slots {
        let in_table = |table: &'_ Table| {
            table.ids().map(|round| table.number(round, slot).map(|found| found.1)).collect_vec()
        };
        let by_board = tables.iter().map(in_table).collect_vec();
        if by_board.iter().all(|numbers| numbers.iter().flatten().flatten().all_equal()) {
            continue;
        }
        let numbers = by_board.concat();
        let agrees = |others: &[Option<_>]| {
            numbers
                .iter()
                .zip(others)
                .all(|pair| !matches!(pair, (Some(one), Some(other)) if one != other))
        };
        match groups.iter_mut().find(|group| agrees(&group.1)) {
            Some(group) => {
                group.0.push(slot);
                group
                    .1
                    .iter_mut()
                    .zip(numbers)
                    .for_each(|(known, number)| *known = known.or(number));
            }
            None => groups.push((vec![slot], numbers)),
        }
    }
    let is_corner = tables[0].run.board.problem().starts_in_a_corner();
    let most = if is_corner { MAX_CORNER_RIVALS } else { MAX_RIVALS };
    groups.into_iter().map(|group| group.0).take(most).collect()
}

/// One round as some readers have it.
pub struct Reading {
    pub held: Option<ByPiece<Held>>,
    pub handover: Option<Handover>,
    /// The round whose position it goes on from. Half a turn has none of its own.
    pub parent: Option<RoundId>,
    pub is_half: bool,
}

impl Reading {
    pub fn places(&self) -> Option<Places> {
        self.held.map(|held| held.map(|own| own.at))
    }
}

pub fn read_rounds(
    table: &Table,
    readers: ByPiece<&Reader>,
    half_turns: Option<Piece>,
) -> IndexVec<RoundId, Reading> {
    let mut all: IndexVec<RoundId, Reading> = IndexVec::new();
    for round in table.ids() {
        let each = readers.map(|reader| table.read(round, reader));
        let handover = table.handover(round, each.into_iter().flatten());
        let mut reading = Reading {
            held: each.all(),
            handover,
            parent: handover.and_then(|handover| table.giver(handover)),
            is_half: false,
        };
        if let (Some(first), Some(giver)) = (half_turns, reading.parent) {
            if all[giver].is_half {
                reading.parent = all[giver].parent;
            } else if let (Some(from), Some(to)) = (all[giver].places(), reading.places()) {
                let second = first.other();
                reading.is_half = from[second] == to[second]
                    && (from == to || !table.run.board.is_parked(second, from[second]));
            }
        }
        all.push(reading);
    }
    all
}

/// How many different moves between rounds keep the rules, and how many do not.
#[derive(Clone, Copy, Default)]
struct Fit {
    legal: usize,
    illegal: usize,
    /// The illegal ones that a slip in a move would explain.
    near: usize,
    /// Whether several rounds of one run begin with no parent.
    has_several_starts: bool,
}

impl Fit {
    /// The illegal moves that no slip would explain.
    fn far(self) -> usize {
        self.illegal - self.near
    }

    fn beats(self, other: Self) -> bool {
        // The loop over directions has each position four times, and so the start too. It misses
        // the moves that end the search, which must not make it look the more lawful.
        let is_no_better = self.legal <= other.legal || self.far() > other.far();
        let is_inner_loop = self.has_several_starts && !other.has_several_starts && is_no_better;
        !is_inner_loop && 2 * self.legal + other.illegal > 2 * other.legal + self.illegal
    }
}

fn fit(tables: &[Table], readers: ByPiece<&Reader>, half_turns: Option<Piece>) -> Fit {
    let (mut fit, mut has_whole_turns) = (Fit::default(), false);
    for table in tables {
        let readings = read_rounds(table, readers, half_turns);
        // A program that moves both pieces in one round does not move in halves, though one may wait.
        let moves_both = |reading: &Reading| {
            let giver = &readings[table.giver(reading.handover?)?];
            let (from, to) = (giver.places()?, reading.places()?);
            Some(from.pieces().all(|piece| from[piece] != to[piece]))
        };
        has_whole_turns |= readings.iter().any(|reading| moves_both(reading) == Some(true));
        if half_turns.is_some() && has_whole_turns {
            return Fit::default();
        }
        fit.has_several_starts |=
            readings.iter().filter(|reading| reading.parent.is_none()).count() > 1;
        let whole = readings.iter_enumerated().filter(|(_, reading)| !reading.is_half);
        let moves = whole.filter_map(|(round, reading)| {
            // Two searches that run side by side take their cells from different rounds.
            let giver = |piece| table.giver(table.handover(round, [reading.held?[piece]])?);
            Some((
                readings[reading.parent?].places()?,
                reading.places()?,
                readers.pieces().map(giver).all_equal(),
            ))
        });
        for (from, to, is_joint) in moves.filter(|(from, to, _)| from != to).unique() {
            if is_joint && could_follow(table.run.board, from, to) {
                fit.legal += 1;
            } else {
                fit.illegal += 1;
                fit.near += usize::from(is_joint && resembles_move(table.run.board, from, to));
            }
        }
    }
    // Half turns in an order that we do not follow would look like a piece that waits.
    if tables[0].run.board.problem().slides() || has_whole_turns {
        fit
    } else {
        Fit { near: 0, ..fit }
    }
}

/// The reading under which most moves keep the rules. One under which most do not even look like
/// moves is more likely our misreading than the program's fault, so it is not used.
pub fn find(candidates: &[Candidates]) -> Option<Layout> {
    let mut best: Option<(Fit, Layout)> = None;
    for Candidates { outset, body, tables, readers } in candidates {
        let problem = tables[0].run.board.problem();
        let has_halves = !problem.slides() && problem.pieces.len() == 2;
        let halves =
            [None].into_iter().chain(problem.each_piece().filter(|_| has_halves).map(Some));
        for (half_turns, readers) in halves.cartesian_product(combinations(readers)) {
            let own = fit(tables, readers, half_turns);
            if own.legal + own.near > own.far()
                && own.legal > 0
                // A few small numbers soon pass for a short walk from a corner.
                && (!problem.starts_in_a_corner() || own.legal > 2 * (tables.len() + own.far()))
                && 2 * (own.legal + own.near) >= tables.len()
                && best.as_ref().is_none_or(|best| own.beats(best.0))
            {
                let readers = readers.map(Reader::clone);
                best = Some((own, Layout { outset: *outset, body: *body, readers, half_turns }));
            }
        }
    }
    best.map(|best| best.1)
}

/// Each way to choose one reader for every piece.
fn combinations(readers: &ByPiece<Vec<Reader>>) -> Vec<ByPiece<&Reader>> {
    readers.iter().map(|own| own.iter()).multi_cartesian_product().map(ByPiece::from_iter).collect()
}

/// Whether some body takes all pieces from one earlier round, however wrongly it moves them.
pub fn has_joint_rounds(candidates: &[Candidates]) -> bool {
    let is_joint = |table: &Table, round, readers: ByPiece<&Reader>| {
        let giver = |reader| table.giver(table.handover(round, [table.read(round, reader)?])?);
        Some(readers.map(giver).all()?.iter().all_equal())
    };
    candidates.iter().any(|Candidates { tables, readers, .. }| {
        combinations(readers).into_iter().any(|readers| {
            let rounds =
                tables.iter().flat_map(|table| table.ids().map(move |round| (table, round)));
            rounds.filter_map(|(table, round)| is_joint(table, round, readers)).all_equal_value()
                == Ok(true)
        })
    })
}
