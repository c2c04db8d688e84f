//! Makes edited copies print their moves, so that an edit is judged by those and not by answers alone.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;
use tiltcart_hunt::Subject;
use tiltcart_languages::{MOVE_MARK, Replacement, Source, Watch, spliced};
use tiltcart_problem::{Case, Places};
use tiltcart_trace::{Fork, Spot, Tally, Tap, Yardstick};

use super::patch::{Patch, overlap};
use crate::Change;
use crate::edits::{self, Edit, Lead};

pub struct Gauge {
    watch: &'static Watch,
    tap: Tap,
    /// The statements that print, as they go into the user's own text.
    prints: Vec<Replacement>,
    /// The boards on which moves are judged.
    yardsticks: HashMap<Case, Yardstick>,
    /// The move that the wrong step should have been.
    right_move: Option<[Places; 2]>,
    /// Most edits leave a board's moves as they were, so each different output is judged once.
    tallies: RefCell<HashMap<(Case, String), Rc<Tally>>>,
}

impl Gauge {
    /// For `source`, which is the user's program with `patch`. `None` if it would show nothing.
    pub fn new(source: &Source, patch: &Patch, lead: &Lead, boards: &[Case]) -> Option<Self> {
        let (watch, analysis) =
            (source.language.idioms.watch.as_ref()?, &lead.explanation?.analysis);
        let print = |(number, spot): (usize, &Spot)| {
            let values = [number.to_string()].into_iter().chain(spot.values.iter().cloned());
            let values = values.map(|own| watch.value.replace("{}", &own)).join(", ");
            let statement = watch.report.replace("{count}", &(spot.values.len() + 1).to_string());
            (spot.are_numbers || watch.takes_any_value)
                .then(|| (spot.span.clone(), statement.replace("{}", &values)))
        };
        let statements = analysis.tap.spots.iter().enumerate().filter_map(print).collect_vec();
        let prints =
            Edit::new(edits::insertions(source, lead, &statements), Change::Add(String::new()), 0);
        let prints = patch.on_original(prints).map(|own| own.replacements).unwrap_or_default();
        let boards = boards.iter().filter(|case| !prints.is_empty() && case.is_quick());
        let yardsticks = boards.map(|case| (case.clone(), Yardstick::new(&case.board))).collect();
        let (tap, right_move, tallies) =
            (analysis.tap.clone(), analysis.right_move, RefCell::default());
        (!prints.is_empty() || !analysis.forks.is_empty()).then_some(Self {
            watch,
            tap,
            prints,
            yardsticks,
            right_move,
            tallies,
        })
    }

    /// A patched program that prints its moves, unless the patch touches a statement that hands them on.
    pub fn watched(&self, original: &Source, patch: &Patch) -> String {
        let touches = |(range, _): &Replacement| {
            self.prints.iter().any(|own| {
                overlap(range, &own.0) || (!range.is_empty() && range.end == own.0.start)
            })
        };
        let prints = if patch.replacements().any(touches) { &[][..] } else { &self.prints };
        let text = spliced(original.text(), patch.replacements().chain(prints));
        let parts = if self.watch.goes_first {
            [self.watch.helpers, &text]
        } else {
            [&text, self.watch.helpers]
        };
        parts.join("\n")
    }

    /// The edit that forces a test the other way, just once.
    pub fn switch(&self, source: &Source, fork: &Fork) -> Patch {
        let form = self.watch.switch.replace("{nth}", &fork.nth.to_string());
        let (before, after) = form.split_once("{}").unwrap_or_default();
        let node = source.root().descendant_for_byte_range(fork.span.start, fork.span.end);
        let span =
            node.map_or(fork.span.clone(), |own| tiltcart_languages::unbracketed(own).byte_range());
        let text = format!(" {before}{}{after}", source.slice(span.clone()));
        Patch::of(Edit::new(vec![(span, text)], Change::Flip, 0))
    }

    /// Takes the moves out of what a copy printed, and judges them.
    pub fn take_moves(&self, case: &Case, printed: &mut String) -> Option<Rc<Tally>> {
        let mut parts = printed.split(MOVE_MARK);
        let (mut own, mut moves) = (parts.next()?.to_owned(), String::new());
        for part in parts {
            let (line, rest) = part.split_once('\n').unwrap_or((part, ""));
            moves.extend([line, "\n"]);
            own += rest;
        }
        *printed = own;
        let yardstick = self.yardsticks.get(case)?;
        let mut tallies = self.tallies.borrow_mut();
        let entry = tallies.entry((case.clone(), moves));
        Some(Rc::clone(
            entry.or_insert_with_key(|key| yardstick.tally(&self.tap, key.1.lines()).into()),
        ))
    }

    /// Whether an edit, on the wrong step's board, brings about the move that the step should have been.
    pub fn gains_right_move(&self, case: &Case, before_and_after: [&Tally; 2]) -> bool {
        let both = self.yardsticks.get(case).zip(self.right_move);
        both.is_some_and(|(yardstick, right)| yardstick.gains_move(before_and_after, right))
    }
}
