//! The tests of the command. They are one binary, as linking each file apart takes minutes.

mod claims;
mod common;

mod boards_to_order;
mod hosting;
mod hunt_claims;
mod hunt_diagnoses;
mod hunt_drafts;
mod hunt_faults;
mod hunt_fixes;
mod hunt_programs;
mod hunt_reports;
mod hunt_steps;
mod hunt_verdicts;
#[cfg(unix)]
mod judges_machine;
mod packages;
mod pictures;
mod released;
mod ricochet;
mod solve_and_check;
#[cfg(unix)]
mod terminal;
mod walks;
