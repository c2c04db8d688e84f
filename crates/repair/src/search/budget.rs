//! How much a search for a fix may do. It is counted in runs, so that load does not change it.

use std::cell::Cell;
use std::time::Duration;

use tiltcart_hunt::{Runner, Trial};
use tiltcart_languages::Source;
use web_time::Instant;

/// Two idle cores get through this many runs of a small board in about 20 s.
const RUNS: usize = 36_000;
/// Other work counts as the runs that would take as long.
const COMPILED_BATCH: usize = 2000;
const COMPILED_VARIANT: usize = 45;
const OWN_BUILD: usize = 1500;
const HUNT: usize = 4000;
const COMPILED_HUNT: usize = 6000;
const SLOW_HUNT: usize = 18_000;
/// A stopped run takes its driver with it.
const RESTART: usize = 150;
const LAST_BATCH: usize = 4000;
const RUNS_A_MILLISECOND: usize = 1;
/// A shorter run's processor time is not measured, so load would change what it counts as.
pub const MEASURED: Duration = Duration::from_millis(50);
/// Only a last stop, for a program that is slow in a way that was not foreseen.
const LAST_STOP: Duration = Duration::from_secs(150);

/// What one run counts as.
pub fn cost_of(trial: &Trial) -> usize {
    let time = trial.run.cpu_time;
    let running = if time < MEASURED { 1 } else { time.as_millis() as usize * RUNS_A_MILLISECOND };
    running + if trial.grade.is_unfinished() { RESTART } else { 0 }
}

pub struct Budget<'a> {
    runner: &'a dyn Runner,
    end: Instant,
    spent: Cell<usize>,
    is_compiled: bool,
}

impl<'a> Budget<'a> {
    pub fn new(runner: &'a dyn Runner, source: &Source) -> Self {
        let is_compiled = !source.language.syntax.runs_top_level;
        Self { runner, end: runner.now() + LAST_STOP, spent: Cell::new(0), is_compiled }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() >= RUNS || self.runner.now() >= self.end
    }

    pub fn charge(&self, runs: usize) {
        self.spent.set(self.spent.get() + runs);
    }

    pub fn charge_batch(&self, variants: usize, built_apart: usize) {
        let compiling = COMPILED_BATCH + COMPILED_VARIANT * variants + OWN_BUILD * built_apart;
        self.charge(if self.is_compiled { compiling } else { 2 * variants });
    }

    /// Makes sure that a program which has surely been mended in part gets one more batch of edits.
    pub fn allow_batch(&self) {
        self.spent.set(self.spent.get().min(RUNS - LAST_BATCH));
    }

    /// What a hunt costs besides, if the program is too slow to get through its boards.
    pub fn charge_slow_hunt(&self) {
        self.charge(SLOW_HUNT);
    }

    pub fn charge_hunt(&self) {
        self.charge(if self.is_compiled { COMPILED_HUNT } else { HUNT });
    }
}
