//! The table that ends a hunt of several programs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use tiltcart_hunt::Verdict;
use unicode_width::UnicodeWidthStr;

use super::{Hunted, words};
use crate::terminal::{BOLD, pad, paint, printable};

/// Groups programs by fault, the commonest first. One with two faults is in both groups.
pub fn table(out: &mut impl Write, all: &[Hunted]) -> io::Result<()> {
    let mut groups: BTreeMap<(u8, String), Vec<String>> = BTreeMap::new();
    for (name, result) in all {
        let mut name = printable(name);
        let verdict = |rank, id| vec![(rank, words::verdict_name(id).to_string())];
        let keys = match result.as_ref().map(|report| &report.verdict) {
            Err(_) => verdict(2, "build_error"),
            Ok(Verdict::Failed(finding)) if finding.diagnosis.is_some() => words::faults(finding)
                .iter()
                .map(|id| (0, format!("{} [{id}]", words::fault(id, ""))))
                .collect(),
            Ok(Verdict::Passed) => verdict(3, "passed"),
            Ok(other) => verdict(1, words::verdict_id(other)),
        };
        if result.as_ref().is_ok_and(|report| !report.warnings.is_empty()) {
            name = say!("summary-with-warning", name = name).to_string();
        }
        for key in keys {
            groups.entry(key).or_default().push(name.clone());
        }
    }
    let mut rows: Vec<_> = groups.into_iter().collect();
    rows.sort_by_key(|((rank, _), names)| (*rank, std::cmp::Reverse(names.len())));
    let [result, count, programs] =
        [say!("summary-result"), say!("summary-count"), say!("summary-programs")]
            .map(|head| head.to_string());
    let width = rows.iter().map(|row| row.0.1.width()).fold(result.width(), usize::max);
    let line = |first: &str, second: &str, third: &str| {
        format!("{}  {}  {third}", pad(first, width), pad(second, count.width()))
    };
    writeln!(out, "{}", paint(BOLD, line(&result, &count, &programs)))?;
    for ((_, label), names) in rows {
        writeln!(out, "{}", line(&label, &names.len().to_string(), &names[0]))?;
        names[1..].iter().try_for_each(|name| writeln!(out, "{}", line("", "", name)))?;
    }
    Ok(())
}
