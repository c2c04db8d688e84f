//! Draws scenes as text. It keeps to ASCII, because Korean terminals show most symbols and
//! arrows at double width.
//!
//! Each cart has a grid of its own, as their tracks may cross. Time runs from left to right:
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
use tiltcart_core::tilt::Tile;
use tiltcart_core::{Cell, Colour, Kind, Puzzle, Size};
use unicode_width::UnicodeWidthStr;

use crate::playback::{CART_COLOURS, Frame, Playback, Scene, Token, opening_scene};
use crate::writer::{BAD, BOLD, DIM, NOTICE, pad, paint};
use crate::{Message, Writer};

const INDENT: &str = "  ";
const GAP: usize = 2;
const MAX_ROWS: usize = 64;
/// A longer playback loses its middle.
const MAX_SCENES: usize = 150;
/// The characters that one cell takes, with the gap after it.
pub const CELL_WIDTH: usize = 2;
/// The characters before a band of cart grids, which say whose they are.
const CART_NAME_WIDTH: usize = 6;

/// What a character stands for, which decides its style.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// A wall.
    Wall,
    /// Empty floor.
    Floor,
    /// A hole.
    Hole,
    /// A marble or a cart.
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

/// The grids that a puzzle takes: one for all marbles, or one for each cart.
pub fn grids(kind: Kind) -> Vec<Option<Colour>> {
    if kind == Kind::Tilt { vec![None] } else { CART_COLOURS.map(Some).to_vec() }
}

/// The glyphs of one of a scene's [`grids`]. On a cart's grid, any other cart is a small letter.
pub fn glyphs(
    puzzle: &Puzzle,
    scene: &Scene,
    marks: &[Cell],
    cart: Option<Colour>,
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
        let glyph = match tile(puzzle, cell) {
            Tile::Wall => ('#', Ink::Wall),
            Tile::Floor => ('.', Ink::Floor),
            Tile::Hole => ('O', Ink::Hole),
        };
        put(cell, 0, glyph);
    }
    if let (Puzzle::Carts(maze), Some(colour)) = (puzzle, cart) {
        put(maze.carts()[colour as usize].goal, 0, ('*', Ink::Trail(colour)));
    }
    let (own, others): (Vec<&Token>, Vec<_>) =
        scene.iter().partition(|token| cart.is_none_or(|own| own == token.colour));
    let small = |token: &Token| (['r', 'b'][token.colour as usize], Ink::Trail(token.colour));
    for token in &own {
        for step in token.trail.windows(2) {
            put(step[0], 0, (arrow(step[0], step[1]), Ink::Trail(token.colour)));
        }
    }
    // One marble's roll may cover the other's, so each keeps its letter where it set off.
    for token in own.iter().filter(|token| cart.is_none() && token.trail.len() > 1) {
        put(token.trail[0], 0, small(token));
    }
    for token in others {
        put(token.cell(), 0, small(token));
    }
    let is_drawn = |token: &&&Token| !token.dropped || token.trail.len() > 1;
    for token in own.iter().filter(is_drawn).sorted_by_key(|token| token.colour as usize) {
        let letter = if token.dropped { '@' } else { ['R', 'B'][token.colour as usize] };
        put(token.cell(), 0, (letter, Ink::Piece(token.colour)));
    }
    for &mark in marks {
        put(mark, 1, ('!', Ink::Mark));
    }
    lines
}

pub(crate) fn tile(puzzle: &Puzzle, cell: Cell) -> Tile {
    match puzzle {
        Puzzle::Tilt(board) => board.tile(cell),
        Puzzle::Carts(maze) if maze.is_wall(cell) => Tile::Wall,
        Puzzle::Carts(_) => Tile::Floor,
    }
}

fn arrow(from: Cell, to: Cell) -> char {
    match (to.row == from.row, to > from) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => 'v',
        (false, false) => '^',
    }
}

fn margin(kind: Kind) -> usize {
    INDENT.len() + if kind == Kind::Carts { CART_NAME_WIDTH } else { 0 }
}

/// The characters that a row's number takes, with the gap after it.
fn axis_width(size: Size) -> usize {
    (size.rows - 1).to_string().len() + 1
}

fn picture_width(size: Size) -> usize {
    axis_width(size) + size.columns * CELL_WIDTH
}

fn fits(out: &Writer, puzzle: &Puzzle) -> bool {
    puzzle.size().rows <= MAX_ROWS
        && margin(puzzle.kind()) + picture_width(puzzle.size()) <= out.columns
}

/// Draws the board before any move, if it fits.
pub fn board(out: &mut Writer, puzzle: &Puzzle) -> io::Result<()> {
    if !fits(out, puzzle) {
        return Ok(());
    }
    panels(
        out,
        puzzle,
        &[Frame { label: say!("start"), scene: opening_scene(puzzle), marks: Vec::new() }],
    )?;
    // A tilt board is drawn in its own letters, but a maze's codes become others.
    if puzzle.kind() == Kind::Carts {
        out.heading(join!(INDENT, paint(DIM, say!("legend-maze"))))?;
    }
    Ok(())
}

/// Draws a playback move by move, and last the move that breaks a rule.
pub fn playback(out: &mut Writer, playback: &Playback) -> io::Result<()> {
    if !fits(out, playback.puzzle) {
        return out.line(paint(DIM, say!("too-large-to-draw")));
    }
    let skipped = MAX_SCENES / 2..(playback.moves + 1).saturating_sub(MAX_SCENES / 2);
    let shown = playback.frames().enumerate().filter(|(moves, _)| !skipped.contains(moves));
    let mut all: Vec<_> = shown.map(|(_, frame)| frame).collect();
    if !skipped.is_empty() {
        panels(out, playback.puzzle, &all.drain(..skipped.start).collect::<Vec<_>>())?;
        out.heading(join!(INDENT, say!("moves-left-out", count = skipped.len())))?;
    }
    panels(out, playback.puzzle, &all)?;
    out.heading(join!(INDENT, paint(DIM, legend(playback.puzzle.kind()))))
}

/// What the symbols mean.
pub fn legend(kind: Kind) -> Message {
    if kind == Kind::Tilt { say!("legend-tilt") } else { say!("legend-carts") }
}

/// Which marbles drop in a scene, as the hole has room for only one sign.
fn drops(scene: &Scene) -> Option<Message> {
    let drops =
        |colour| scene.iter().any(|own| own.colour == colour && own.dropped && own.trail.len() > 1);
    match CART_COLOURS.map(drops) {
        [true, true] => Some(say!("drops-both")),
        [true, false] => Some(say!("drops-red")),
        [false, true] => Some(say!("drops-blue")),
        [false, false] => None,
    }
}

/// Sets panels side by side, as many to a band as the terminal holds.
pub(crate) fn panels(out: &mut Writer, puzzle: &Puzzle, panels: &[Frame]) -> io::Result<()> {
    let (size, margin) = (puzzle.size(), margin(puzzle.kind()));
    let captions = panels
        .iter()
        .flat_map(|panel| drops(&panel.scene).into_iter().chain([panel.label.clone()]));
    let width =
        captions.map(|text| out.text(text).width() + 1).fold(picture_width(size), usize::max) + GAP;
    let window = Window { corner: Cell::new(0, 0), size };
    for band in panels.chunks(((out.columns + GAP).saturating_sub(margin) / width).max(1)) {
        let row = |cell: &dyn Fn(&Frame) -> String| {
            let cells: String = band.iter().map(|panel| pad(&cell(panel), width)).collect();
            format!("{:margin$}{}", "", cells.trim_end())
        };
        let labels = row(&|panel| out.text(panel.label.clone()));
        let below =
            row(&|panel| drops(&panel.scene).map(|text| out.text(text)).unwrap_or_default());
        // Only the last digit of a column's number has room.
        let columns = (0..size.columns).map(|column| column % 10).join(" ");
        let axis = row(&|_| format!("{}{columns}", " ".repeat(axis_width(size))));
        out.heading(paint(BOLD, labels))?;
        out.line(paint(DIM, axis))?;
        for cart in grids(puzzle.kind()) {
            if cart == Some(Colour::Blue) && size.rows > 1 {
                out.line("")?;
            }
            let draw = |panel: &Frame| {
                let own =
                    panel.scene.iter().filter(|token| cart.is_none_or(|own| own == token.colour));
                glyphs(puzzle, &own.cloned().collect(), &panel.marks, cart, window)
            };
            write_grids(out, &band.iter().map(draw).collect_vec(), cart, size, width)?;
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
    cart: Option<Colour>,
    size: Size,
    width: usize,
) -> io::Result<()> {
    for row in 0..size.rows {
        let mut line = String::from(INDENT);
        if let Some(colour) = cart {
            let name = if colour == Colour::Red { say!("red-piece") } else { say!("blue-piece") };
            let name = pad(&if row == 0 { out.text(name) } else { String::new() }, CART_NAME_WIDTH);
            line += &out.text(paint(Ink::Trail(colour).style(), name));
        }
        for picture in pictures {
            line += &out.text(paint(DIM, format!("{row:>0$} ", axis_width(size) - 1)));
            for &(letter, ink) in &picture[row] {
                line += &if letter == ' ' {
                    " ".into()
                } else {
                    out.text(paint(ink.style(), letter.to_string()))
                };
            }
            line += &" ".repeat(width - picture_width(size));
        }
        out.line(line.trim_end())?;
    }
    Ok(())
}
