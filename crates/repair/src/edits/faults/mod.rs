//! The repairs of the faults that grid searches invite, written with the program's own names.

mod answers;
mod backtracking;
mod cap;
mod collisions;
mod copies;
mod goals;
mod hole;
mod jumps;
mod layers;
mod starts;
mod tracks;
mod visited;
pub mod waste;

use tiltcart_problem::Remedy;

use super::Edit;
use super::code::Program;

type Maker = fn(&Program) -> Vec<Edit>;

/// Those that are worth trying only for a problem that has a fault which calls for them.
const ON_CALL: [(Remedy, Maker); 12] = [
    (Remedy::Limit, cap::edits),
    (Remedy::SkipLoss, hole::edits),
    (Remedy::ClearStarts, starts::cleared),
    (Remedy::WidenKey, visited::widened),
    (Remedy::WidenKey, visited::reshaped),
    (Remedy::SplitMarks, layers::edits),
    (Remedy::SplitMarks, layers::for_a_fixed_one),
    (Remedy::SkipSharedCell, collisions::edits),
    (Remedy::WinAtStart, answers::at_start),
    (Remedy::Park, goals::edits),
    (Remedy::MarkStarts, starts::marked),
    (Remedy::KeepTracks, tracks::edits),
];

pub fn edits(program: &Program) -> Vec<Edit> {
    let is_called_for = |&(remedy, _): &(Remedy, Maker)| {
        program.problem().faults_mended_by(remedy).next().is_some()
    };
    let own = ON_CALL.into_iter().filter(is_called_for).map(|(_, maker)| maker);
    let shared = [
        answers::edits,
        backtracking::edits,
        copies::edits,
        jumps::edits,
        visited::dropped,
        waste::edits,
    ];
    own.chain(shared).flat_map(|edits| edits(program)).collect()
}
