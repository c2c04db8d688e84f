//! `tiltcart statement`: prints a problem or the code to start it from, or lists the problems.

use tiltcart_report::writer::printable;
use tiltcart_report::{say, statement};

use crate::args;
use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;

pub fn run(arguments: &args::Statement, terminal: Terminal) -> Result<Exit, Failure> {
    let Some(judge) = arguments.id.or(arguments.judge) else {
        terminal.print(|out| statement::list(out, tiltcart_problems::PROBLEMS))?;
        return Ok(Exit::Fine);
    };
    let all = statement::starters(judge.problem);
    let choices = all.iter().map(|own| own.extension).collect::<Vec<_>>().join(", ");
    if let Some(wanted) = &arguments.starter {
        let found = all.iter().find(|own| {
            [own.extension, own.language].iter().any(|name| name.eq_ignore_ascii_case(wanted))
        });
        let starter = found
            .ok_or_else(|| say!("starter-unknown", name = printable(wanted), choices = choices))?;
        terminal.print(|writer| writer.out.write_all(starter.text.as_bytes()))?;
    } else {
        terminal.print(|out| {
            statement::write(out, judge)?;
            out.line("")?;
            out.paragraph("", say!("starter-offer", judge = judge.id, choices = choices))
        })?;
    }
    Ok(Exit::Fine)
}
