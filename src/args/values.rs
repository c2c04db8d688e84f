//! Reads the values of flags.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tiltcart_core::{Kind, Size};
use tiltcart_hunt::OPENING;
use tiltcart_problem::{Judge, Problem, judges_of};
use tiltcart_problems::PROBLEMS;
use tiltcart_problems::puzzles::problem_of;
use tiltcart_report::hunt::Stage;
use tiltcart_report::{Message, say};

/// What a flag takes. It passes through clap as an error, and is put into words afterwards.
#[derive(Debug, PartialEq)]
pub struct Wanted(pub Message);

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for Wanted {}

pub fn judge(text: &str) -> Result<&'static Judge, Wanted> {
    tiltcart_problems::judge(text).ok_or_else(|| Wanted(say!("want-one-of", choices = judge_ids())))
}

/// A problem, by the number of any of its judges.
pub fn problem(text: &str) -> Result<&'static Problem, Wanted> {
    judge(text).map(|judge| judge.problem)
}

pub fn judge_ids() -> String {
    judges_of(PROBLEMS).map(|judge| judge.id).collect::<Vec<_>>().join(", ")
}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Wanted> {
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    let found = choices.iter().find(|&&(name, _)| name == text).map(|&(_, value)| value);
    found.ok_or_else(|| Wanted(say!("want-one-of", choices = names.join(", "))))
}

pub fn kind(text: &str) -> Result<Kind, Wanted> {
    one_of(text, &[Kind::Tilt, Kind::Carts].map(|kind| (problem_of(kind).id, kind)))
}

pub fn stage(text: &str) -> Result<Stage, Wanted> {
    one_of(
        text,
        &[
            ("board", Stage::Board),
            ("step", Stage::Step),
            ("cause", Stage::Cause),
            ("outline", Stage::Outline),
        ],
    )
}

pub fn size(text: &str) -> Result<Size, Wanted> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    sides.map(|(rows, columns)| Size::new(rows, columns)).ok_or_else(|| Wanted(say!("want-size")))
}

pub fn number<T: FromStr>(text: &str) -> Result<T, Wanted> {
    text.parse().map_err(|_| Wanted(say!("want-number")))
}

/// Enough boards for a pass.
pub fn boards(text: &str) -> Result<usize, Wanted> {
    let boards = text.parse().ok().filter(|&boards| boards >= OPENING);
    boards.ok_or_else(|| Wanted(say!("want-boards", least = OPENING)))
}

pub fn seconds(text: &str) -> Result<Duration, Wanted> {
    /// Far enough to mean no limit, and near enough to add to a clock.
    const CENTURY: f64 = 3.2e9;
    match text.strip_suffix('s').unwrap_or(text).parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(CENTURY))),
        _ => Err(Wanted(say!("want-seconds"))),
    }
}

/// `512MiB`, `2G` or `1.5GB`. A bare number is refused, as it could mean bytes or megabytes.
pub fn bytes(text: &str) -> Result<usize, Wanted> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit.to_ascii_lowercase().as_str() {
        "b" => 1.0,
        "kb" => 1e3,
        "mb" => 1e6,
        "gb" => 1e9,
        "k" | "kib" => 1024.0,
        "m" | "mib" => 1024_f64.powi(2),
        "g" | "gib" => 1024_f64.powi(3),
        _ => return Err(Wanted(say!("want-bytes"))),
    };
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    number.map(|number| (number * scale) as usize).ok_or_else(|| Wanted(say!("want-bytes")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_need_a_unit() {
        assert_eq!(bytes("512MiB"), Ok(512 << 20));
        assert_eq!(bytes("1.5 gb"), Ok(1_500_000_000));
        assert!(["512", "MiB", "-1G", "0M", "1 parsec"].iter().all(|text| bytes(text).is_err()));
    }

    #[test]
    fn seconds_are_positive() {
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        assert!(seconds("1e300").is_ok());
        assert!(["0", "-1", "NaN", "soon"].iter().all(|text| seconds(text).is_err()));
    }
}
