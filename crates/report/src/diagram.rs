//! Draws scenes as text. It keeps to ASCII, because Korean terminals show most symbols and
//! arrows at double width.
//!
//! Each piece with a track has a grid of its own, as tracks may cross. Time runs from left to right:
//!
//! ```text
//!         start       turn 1
//!           0 1 2 3     0 1 2 3
//!   red   0 R . . *   0 > R . *
//!   blue  0 . B * .   0 . > B .
//! ```

use std::io;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use tiltcart_core::{Cell, Colour, Size};
use tiltcart_problem::{Board, Piece, Point, Problem, Tile};
use unicode_width::UnicodeWidthStr;

use crate::playback::{Frame, Playback, Scene, Token, waypoints};
use crate::writer::{BAD, BOLD, DIM, NOTICE, pad, paint};
use crate::{Message, Writer, terms};

const INDENT: &str = "  ";
const GAP: usize = 2;
const MAX_ROWS: usize = 64;
/// A longer playback loses its middle.
const MAX_SCENES: usize = 150;
/// The characters that one cell takes, with the gap after it.
pub const CELL_WIDTH: usize = 2;
/// The width of the piece's name, which stands to the left of its grids.
const NAME_WIDTH: usize = 6;

/// What a character stands for, which decides its style.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// A wall.
    Wall,
    /// Empty floor.
    Floor,
    /// A hole or a waypoint.
    Hole,
    /// A piece.
    Piece(Colour),
    /// Where one has been, or its goal.
    Trail(Colour),
    /// Where a rule is broken.
    Mark,
}

impl Ink {
    fn style(self) -> Style {
        let of = |colour| {
            if colour == Colour::Red { AnsiColor::BrightRed } else { AnsiColor::BrightBlue }
                .on_default()
        };
        match self {
            Self::Wall => Style::new(),
            Self::Floor => DIM,
            Self::Hole => NOTICE,
            Self::Piece(colour) => of(colour).bold(),
            Self::Trail(colour) => of(colour),
            Self::Mark => BAD.invert(),
        }
    }
}

/// One character of a diagram.
pub type Glyph = (char, Ink);

/// The cells of a board that are drawn.
#[derive(Clone, Copy)]
pub struct Window {
    /// The top left one.
    pub corner: Cell,
    /// How many rows and columns.
    pub size: Size,
}

/// The grids that a board takes: one for each piece if they have tracks, or else one for all.
pub fn grids(problem: &Problem) -> Vec<Option<Piece>> {
    if problem.has_tracks { problem.each_piece().map(Some).collect() } else { vec![None] }
}

fn colour(board: &Board, piece: Piece) -> Colour {
    board.problem().pieces[piece.0].colour
}

/// Whether a token belongs on the grid of `owner`, or on the shared grid if there is no owner.
fn is_on_grid(board: &Board, owner: Option<Piece>, token: &Token) -> bool {
    owner.is_none_or(|own| colour(board, own) == token.colour)
}

/// The glyphs of one of a scene's [`grids`]. On one piece's grid, any other is a small letter.
pub fn glyphs(
    board: &Board,
    scene: &Scene,
    marks: &[Cell],
    owner: Option<Piece>,
    window: Window,
) -> Vec<Vec<Glyph>> {
    let Window { corner, size } = window;
    let mut lines = vec![vec![(' ', Ink::Floor); size.columns * CELL_WIDTH]; size.rows];
    let mut put = |cell: Cell, place: usize, glyph: Glyph| {
        let (row, column) =
            (cell.row.wrapping_sub(corner.row), cell.column.wrapping_sub(corner.column));
        if row < size.rows && column < size.columns {
            lines[row][column * CELL_WIDTH + place] = glyph;
        }
    };
    for cell in size.cells().map(|own| Cell::new(corner.row + own.row, corner.column + own.column))
    {
        let glyph = match board.tile(Point::of(cell)) {
            Tile::Wall => ('#', Ink::Wall),
            Tile::Floor => ('.', Ink::Floor),
            Tile::Hole => ('O', Ink::Hole),
        };
        put(cell, 0, glyph);
    }
    for piece in board.problem().each_piece().filter(|&piece| owner.is_none_or(|own| own == piece))
    {
        if let Some(goal) = board.goal(piece).and_then(|goal| goal.cell(board.size())) {
            put(goal, 0, ('*', Ink::Trail(colour(board, piece))));
        }
    }
    let (own, others): (Vec<&Token>, Vec<_>) =
        scene.iter().partition(|token| is_on_grid(board, owner, token));
    let small = |token: &Token| (['r', 'b'][token.colour as usize], Ink::Trail(token.colour));
    for token in &own {
        for step in token.trail.windows(2) {
            put(step[0], 0, (arrow(step[0], step[1]), Ink::Trail(token.colour)));
        }
        // A wall that has been broken stands beside the trail that covers it.
        let is_wall = |&&cell: &&Cell| board.tile(Point::of(cell)) == Tile::Wall;
        for &cell in token.trail.iter().filter(is_wall).filter(|_| board.problem().is_walk()) {
            put(cell, 1, ('#', Ink::Wall));
        }
    }
    for (cell, symbol) in waypoints(board) {
        put(cell, 0, (symbol, Ink::Hole));
    }
    // One piece's slide may cover the other's, so each keeps its letter where it set off.
    for token in own.iter().filter(|token| board.problem().slides() && token.trail.len() > 1) {
        put(token.trail[0], 0, small(token));
    }
    for token in others {
        put(token.cell(), 0, small(token));
    }
    let is_drawn = |token: &&&Token| !token.dropped || token.trail.len() > 1;
    for token in own.iter().filter(is_drawn).sorted_by_key(|token| token.colour as usize) {
        let sign = if token.dropped { '@' } else { token.letter };
        put(token.cell(), 0, (sign, Ink::Piece(token.colour)));
    }
    for &mark in marks {
        put(mark, 1, ('!', Ink::Mark));
    }
    lines
}

fn arrow(from: Cell, to: Cell) -> char {
    match (to.row == from.row, to > from) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => 'v',
        (false, false) => '^',
    }
}

fn margin(problem: &Problem) -> usize {
    INDENT.len() + if problem.has_tracks { NAME_WIDTH } else { 0 }
}

/// The characters that a row's number takes, with the gap after it.
fn axis_width(size: Size) -> usize {
    (size.rows - 1).to_string().len() + 1
}

fn picture_width(size: Size) -> usize {
    axis_width(size) + size.columns * CELL_WIDTH
}

fn fits(out: &Writer, board: &Board) -> bool {
    board.size().rows <= MAX_ROWS
        && margin(board.problem()) + picture_width(board.size()) <= out.columns
}

/// Draws the board before any move, if it fits.
pub fn board(out: &mut Writer, board: &Board) -> io::Result<()> {
    if !fits(out, board) {
        return Ok(());
    }
    panels(out, board, &[Frame::opening(board)])?;
    // A board that is drawn in its own letters needs no legend.
    let legend = say!("legend-start").about(board.problem());
    if legend.exists() { out.heading(join!(INDENT, paint(DIM, legend))) } else { Ok(()) }
}

/// Draws a playback move by move, and last the move that breaks a rule.
pub fn playback(out: &mut Writer, playback: &Playback) -> io::Result<()> {
    if !fits(out, playback.board) {
        return out.line(paint(DIM, say!("too-large-to-draw")));
    }
    if playback.board.problem().is_walk() {
        panels(out, playback.board, &playback.panels())?;
        return out.heading(join!(INDENT, paint(DIM, legend(playback.board.problem()))));
    }
    let skipped = MAX_SCENES / 2..(playback.moves + 1).saturating_sub(MAX_SCENES / 2);
    let shown = playback.frames().enumerate().filter(|(moves, _)| !skipped.contains(moves));
    let mut all: Vec<_> = shown.map(|(_, frame)| frame).collect();
    if !skipped.is_empty() {
        panels(out, playback.board, &all.drain(..skipped.start).collect::<Vec<_>>())?;
        out.heading(join!(INDENT, say!("moves-left-out", count = skipped.len())))?;
    }
    panels(out, playback.board, &all)?;
    out.heading(join!(INDENT, paint(DIM, legend(playback.board.problem()))))
}

/// Draws a number in each open cell, the highest ones in the strongest colours.
pub fn heat(out: &mut Writer, board: &Board, counts: &[usize]) -> io::Result<()> {
    let (size, most) = (board.size(), counts.iter().copied().max().unwrap_or_default());
    let width = most.max(size.rows).to_string().len() + 1;
    let axis = (0..size.columns).map(|column| format!("{column:width$}")).join("");
    out.heading(paint(DIM, format!("{INDENT}{:width$}{axis}", "")))?;
    (0..size.rows).try_for_each(|row| {
        let cell = |column| {
            let cell = Cell::new(row, column);
            let (style, text) = match counts[board.index(cell)] {
                0 if board.tile(Point::of(cell)) == Tile::Wall => (Style::new(), "#".into()),
                0 => (DIM, ".".into()),
                count if 2 * count > most => (BAD, count.to_string()),
                count if 8 * count > most => (NOTICE, count.to_string()),
                count => (Style::new(), count.to_string()),
            };
            paint(style, format!("{text:>width$}"))
        };
        let number = paint(DIM, format!("{INDENT}{row:width$}"));
        out.line(join!(number, Message::list((0..size.columns).map(cell), "")))
    })
}

/// What the symbols mean.
pub fn legend(problem: &'static Problem) -> Message {
    say!("legend").about(problem)
}

/// Which pieces drop in a scene, as the hole has room for only one sign.
fn drops(board: &Board, scene: &Scene) -> Option<Message> {
    let drops =
        |colour| scene.iter().any(|own| own.colour == colour && own.dropped && own.trail.len() > 1);
    let id = match [Colour::Red, Colour::Blue].map(drops) {
        [true, true] => say!("drops-both"),
        [true, false] => say!("drops-red"),
        [false, true] => say!("drops-blue"),
        [false, false] => return None,
    };
    Some(id.about(board.problem()))
}

/// Sets panels side by side, as many to a band as the terminal holds.
pub(crate) fn panels(out: &mut Writer, board: &Board, panels: &[Frame]) -> io::Result<()> {
    let (size, margin) = (board.size(), margin(board.problem()));
    let labels = panels.iter().map(|panel| panel.label.clone());
    let captions = labels.chain(panels.iter().filter_map(|panel| drops(board, &panel.scene)));
    let width =
        captions.map(|text| out.text(text).width() + 1).fold(picture_width(size), usize::max) + GAP;
    let window = Window { corner: Cell::new(0, 0), size };
    for band in panels.chunks(((out.columns + GAP).saturating_sub(margin) / width).max(1)) {
        let row = |cell: &dyn Fn(&Frame) -> String| {
            let cells: String = band.iter().map(|panel| pad(&cell(panel), width)).collect();
            format!("{:margin$}{}", "", cells.trim_end())
        };
        let labels = row(&|panel| out.text(panel.label.clone()));
        let below = row(&|panel| out.text(drops(board, &panel.scene)));
        // Only the last digit of a column's number has room.
        let columns = (0..size.columns).map(|column| column % 10).join(" ");
        let axis = row(&|_| format!("{}{columns}", " ".repeat(axis_width(size))));
        out.heading(paint(BOLD, labels))?;
        out.line(paint(DIM, axis))?;
        for owner in grids(board.problem()) {
            if owner > Some(Piece(0)) && size.rows > 1 {
                out.line("")?;
            }
            let draw = |panel: &Frame| {
                let own = panel.scene.iter().filter(|token| is_on_grid(board, owner, token));
                glyphs(board, &own.cloned().collect(), &panel.marks, owner, window)
            };
            write_grids(out, &band.iter().map(draw).collect_vec(), owner, board, width)?;
        }
        if !below.trim().is_empty() {
            out.line(below)?;
        }
    }
    Ok(())
}

fn write_grids(
    out: &mut Writer,
    pictures: &[Vec<Vec<Glyph>>],
    owner: Option<Piece>,
    board: &Board,
    width: usize,
) -> io::Result<()> {
    let size = board.size();
    for row in 0..size.rows {
        let mut line = String::from(INDENT);
        if let Some(piece) = owner {
            let (name, colour) = (terms::piece(board.problem(), piece), colour(board, piece));
            let name = pad(&if row == 0 { out.text(name) } else { String::new() }, NAME_WIDTH);
            line += &out.text(paint(Ink::Trail(colour).style(), name));
        }
        for picture in pictures {
            line += &out.text(paint(DIM, format!("{row:>0$} ", axis_width(size) - 1)));
            for &(letter, ink) in &picture[row] {
                let style = if letter == ' ' { Style::new() } else { ink.style() };
                line += &out.text(paint(style, letter.to_string()));
            }
            line += &" ".repeat(width - picture_width(size));
        }
        out.line(line.trim_end())?;
    }
    Ok(())
}
