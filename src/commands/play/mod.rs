//! `tiltcart play`: a full-screen game on a board.

mod screen;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use tiltcart_core::generate::{Boards, Order, Shortfall, Target};
use tiltcart_core::{Direction, Kind, Size};
use tiltcart_problems::puzzles::board_of;
use tiltcart_report::game::{Action, Game};
use tiltcart_report::input::io_cause;
use tiltcart_report::{Language, generate, say};

use crate::exit::{Exit, Failure};
use crate::terminal::Terminal;
use crate::{args, input, signals};

/// The time between moves while the solution plays.
const BEAT: Duration = Duration::from_millis(450);
const SOLVING_TIME: Duration = Duration::from_secs(3);
const GENERATING_TIME: Duration = Duration::from_secs(10);

pub fn run(arguments: &args::Play, terminal: Terminal) -> Result<Exit, Failure> {
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(say!("play-no-terminal").into());
    }
    let is_ordered = arguments.puzzle.is_some()
        || arguments.size.is_some()
        || arguments.moves.is_some()
        || arguments.seed.is_some();
    let piped = (!io::stdin().is_terminal() && !is_ordered).then_some(Path::new("-"));
    let (board, more) = if let Some(path) = arguments.file.as_deref().or(piped) {
        (input::one_board(path, arguments.problem, terminal)?, None)
    } else {
        let mut boards = order(arguments)?;
        let first = boards.next_within(GENERATING_TIME).map_err(|shortfall| match shortfall {
            Shortfall::NoMore => say!("generate-impossible").into(),
            _ => Failure::Error(Exit::OutOfLimits, say!("play-no-board")),
        })?;
        (board_of(&first), Some(boards))
    };
    let game = Game::new(board, SOLVING_TIME);
    signals::catch();
    // This also restores the terminal on a panic.
    let played =
        ratatui::try_init().and_then(|mut screen| play(&mut screen, game, more, terminal.language));
    // If the terminal has gone, there is nothing to restore.
    let _ = ratatui::try_restore();
    played.map_err(|error| say!("play-terminal-failed", cause = io_cause(&error)).into())
}

fn order(arguments: &args::Play) -> Result<Boards, Failure> {
    let kind = arguments.puzzle.unwrap_or(Kind::Tilt);
    let (size, moves) =
        if kind == Kind::Tilt { (Size::new(8, 8), 8) } else { (Size::new(4, 4), 7) };
    let moves = arguments.moves.or(arguments.size.is_none().then_some(moves));
    let clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    let order =
        Order::new(kind, arguments.size.unwrap_or(size)).seed(arguments.seed.unwrap_or_else(clock));
    Ok(order.boards(moves.map_or(Target::Solvable, Target::Moves)).map_err(generate::refusal)?)
}

fn play(
    terminal: &mut DefaultTerminal,
    mut game: Game,
    mut more: Option<Boards>,
    language: Language,
) -> io::Result<Exit> {
    // On a terminal that has closed, `event::read` spins and never returns, so it gets its own thread.
    let (sender, events) = mpsc::sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    while !signals::is_stopped() && io::stdout().is_terminal() {
        terminal.draw(|frame| screen::draw(frame, &game, more.is_some(), language))?;
        let Ok(event) = events.recv_timeout(BEAT) else {
            game.tick();
            continue;
        };
        let Event::Key(key) = event? else { continue };
        match command(key).filter(|_| !key.is_release()) {
            Some(Command::Quit) => return Ok(Exit::Fine),
            Some(Command::Act(action)) => game.act(action),
            Some(Command::NewBoard) => {
                match more.as_mut().map(|boards| boards.next_within(GENERATING_TIME)) {
                    Some(Ok(puzzle)) => game = Game::new(board_of(&puzzle), SOLVING_TIME),
                    _ => more = None,
                }
            }
            None => {}
        }
    }
    Ok(Exit::Interrupted)
}

enum Command {
    Act(Action),
    NewBoard,
    Quit,
}

/// Letters also work with the Korean input method on, which sends the jamo on the same key.
fn command(key: KeyEvent) -> Option<Command> {
    Some(Command::Act(match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return Some(Command::Quit);
        }
        KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'ㅂ') => return Some(Command::Quit),
        KeyCode::Char('n' | 'N' | 'ㅜ') => return Some(Command::NewBoard),
        KeyCode::Up => Action::Move(Direction::Up),
        KeyCode::Down => Action::Move(Direction::Down),
        KeyCode::Left => Action::Move(Direction::Left),
        KeyCode::Right => Action::Move(Direction::Right),
        KeyCode::Backspace | KeyCode::Char('u' | 'U' | 'ㅕ') => Action::Undo,
        KeyCode::Char('r' | 'R' | 'ㄱ') => Action::Restart,
        KeyCode::Char('h' | 'H' | 'ㅗ') => Action::Hint,
        KeyCode::Char('s' | 'S' | 'ㄴ') => Action::Watch,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests;
