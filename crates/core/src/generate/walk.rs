//! Annealing: a random walk among boards that drifts toward a higher score.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::any_board::WholeBoards;
use super::layouts::Layouts;
use super::{Order, Target};
use crate::Puzzle;

/// Draws only 32-bit integers, so that a seed means the same on every platform.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.random::<u32>()) * bound as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}

/// Boards that a walk can move among. It stands on one of them.
pub trait SearchSpace: Send {
    /// Jumps to a random board.
    fn randomise(&mut self, dice: &mut Dice);
    /// Moves to a board nearby.
    fn mutate(&mut self, dice: &mut Dice);
    /// Takes back the last mutation.
    fn undo(&mut self);
    /// The moves that the board takes, or 0 if it has no known plan.
    fn measure(&mut self) -> usize;
    /// A board that meets the target, if the one just measured offers any.
    fn pick(&mut self, target: Target, dice: &mut Dice) -> Option<Puzzle>;
}

pub struct Walk {
    space: Box<dyn SearchSpace>,
    dice: Dice,
    /// The score of the board that it stands on, or `None` before its first step.
    score: Option<usize>,
}

impl Walk {
    /// Each `lane` of one order walks its own way.
    pub fn new(order: &Order, lane: usize, by_layout: bool) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(order.seed);
        random.set_stream(lane as u64);
        let space: Box<dyn SearchSpace> = if by_layout {
            Box::new(Layouts::new(order))
        } else {
            Box::new(WholeBoards::new(order))
        };
        Self { space, dice: Dice(random), score: None }
    }

    pub fn restart(&mut self) {
        self.score = None;
    }

    /// Tries one board, and gives a board if `wanted` names a target for its measure and the
    /// target is met. Each point of score lost is accepted with a chance of `temperature` percent.
    pub fn step(
        &mut self,
        temperature: usize,
        score: impl Fn(usize) -> usize,
        wanted: impl FnOnce(usize) -> Option<Target>,
    ) -> Option<Puzzle> {
        match self.score {
            None => self.space.randomise(&mut self.dice),
            Some(_) => self.space.mutate(&mut self.dice),
        }
        let measure = self.space.measure();
        let found = wanted(measure).and_then(|target| self.space.pick(target, &mut self.dice));
        let loss = self.score.unwrap_or(0).saturating_sub(score(measure));
        if (0..loss).all(|_| self.dice.percent(temperature)) {
            self.score = Some(score(measure));
        } else {
            self.space.undo();
        }
        found
    }
}
