//! Exit codes, and the failures that end a run.

use std::io;
use std::process::ExitCode;

use tiltcart_report::{Message, say};

use crate::terminal::Terminal;

/// In order of rank, so that the exit of a whole run is the greatest of its parts'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Fine,
    OutOfLimits,
    Wrong,
    BadInput,
    Interrupted,
    /// These three are for a judge that calls `checker` or `validate` in its own way.
    TestlibFailure,
    KattisRight,
    KattisWrong,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Fine => 0,
            Exit::Wrong => 1,
            Exit::BadInput => 2,
            Exit::OutOfLimits | Exit::TestlibFailure => 3,
            Exit::KattisRight => 42,
            Exit::KattisWrong => 43,
            Exit::Interrupted => 130,
        })
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Ends the run with this text on standard error.
    Error(Exit, Message),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl Failure {
    pub fn report(self, terminal: Terminal) -> Exit {
        match self {
            // Whoever closed the pipe has all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Fine,
            Self::Output(error) => {
                Self::from(say!("cannot-print", cause = error.to_string())).report(terminal)
            }
            Self::Error(exit, text) => {
                terminal.error(text);
                exit
            }
        }
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Error(Exit::BadInput, message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
