//! Draws scenes as text. It keeps to ASCII, because Korean terminals show most symbols and
//! arrows at double width.

use std::collections::HashSet;
use std::io;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use tiltcart_core::tilt::Tile;
use tiltcart_core::{Cell, Colour, Kind, Puzzle};
use unicode_width::UnicodeWidthStr;

use crate::playback::{CART_COLOURS, Frame, Playback, Scene, opening_scene};
use crate::writer::{BAD, BOLD, DIM, NOTICE, pad, paint};
use crate::{Message, Writer};

const INDENT: &str = "  ";
const GAP: usize = 3;
const MAX_ROWS: usize = 64;
/// A longer playback loses its middle.
const MAX_SCENES: usize = 150;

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

/// The characters that one cell takes, with the gap after it.
pub fn cell_width(kind: Kind) -> usize {
    if kind == Kind::Tilt { 2 } else { 5 }
}

/// The glyphs of some of a scene's cells. A maze's cell has room for a mark of each cart's:
///
/// ```text
/// r>   R+b* r*
/// B    b<   ####
/// ```
pub fn glyphs(
    puzzle: &Puzzle,
    scene: &Scene,
    marks: &[Cell],
    corner: Cell,
    rows: usize,
    columns: usize,
) -> Vec<Vec<Glyph>> {
    let width = cell_width(puzzle.kind());
    let mut lines = vec![vec![(' ', Ink::Floor); columns * width]; rows];
    let mut put = |cell: Cell, place: usize, glyph: Glyph| {
        let (row, column) =
            (cell.row.wrapping_sub(corner.row), cell.column.wrapping_sub(corner.column));
        if row < rows && column < columns {
            lines[row][column * width + place] = glyph;
        }
    };
    for cell in (0..rows * columns)
        .map(|index| Cell::new(corner.row + index / columns, corner.column + index % columns))
    {
        let glyph = match tile(puzzle, cell) {
            Tile::Wall => ('#', Ink::Wall),
            Tile::Floor => ('.', Ink::Floor),
            Tile::Hole => ('O', Ink::Hole),
        };
        let places = if glyph.1 == Ink::Wall { width - 1 } else { 1 };
        (0..places).for_each(|place| put(cell, place, glyph));
    }
    if let Puzzle::Carts(maze) = puzzle {
        let mut red_cells = HashSet::new();
        for (index, (cart, colour)) in maze.carts().iter().zip(CART_COLOURS).enumerate() {
            let (letter, ink) = (['r', 'b'][index], Ink::Trail(colour));
            let trail = scene
                .iter()
                .find(|token| token.colour == colour)
                .map_or(&[][..], |token| &token.trail);
            let track = trail
                .windows(2)
                .map(|step| (step[0], [(letter, ink), (arrow(step[0], step[1]), ink)]));
            let own = trail.last().map(|&cell| {
                (cell, [(letter.to_ascii_uppercase(), Ink::Piece(colour)), (' ', ink)])
            });
            for (cell, pair) in
                [(cart.goal, [(letter, ink), ('*', ink)])].into_iter().chain(track).chain(own)
            {
                let place = if colour == Colour::Blue && red_cells.contains(&cell) { 2 } else { 0 };
                if place == 2
                    && scene.iter().any(|token| token.colour == Colour::Red && token.cell() == cell)
                {
                    put(cell, 1, ('+', Ink::Floor));
                }
                red_cells.extend((colour == Colour::Red).then_some(cell));
                put(cell, place, pair[0]);
                put(cell, place + 1, pair[1]);
            }
        }
    } else {
        for token in scene {
            token.trail.windows(2).for_each(|step| {
                put(step[0], 0, (arrow(step[0], step[1]), Ink::Trail(token.colour)));
            });
        }
        for token in scene.iter().filter(|token| !token.dropped || token.trail.len() > 1) {
            let letter = if token.dropped { '@' } else { ['R', 'B'][token.colour as usize] };
            put(token.cell(), 0, (letter, Ink::Piece(token.colour)));
        }
    }
    for mark in marks.iter().unique() {
        let line = lines.get_mut(mark.row.wrapping_sub(corner.row));
        let column = mark.column.wrapping_sub(corner.column);
        if let Some(cell) = line.and_then(|line| line.chunks_mut(width).nth(column)) {
            // After a space, it would seem to belong to the next cell.
            let last = cell[..width - 1].iter().rposition(|glyph| glyph.0 != ' ');
            cell[last.map_or(0, |last| last + 1)] = ('!', Ink::Mark);
        }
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

fn fits(out: &Writer, puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    size.rows <= MAX_ROWS && INDENT.len() + size.columns * cell_width(puzzle.kind()) <= out.columns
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

/// Sets panels side by side, as many to a band as the terminal holds.
pub(crate) fn panels(out: &mut Writer, puzzle: &Puzzle, panels: &[Frame]) -> io::Result<()> {
    let size = puzzle.size();
    let picture = size.columns * cell_width(puzzle.kind());
    let width = panels
        .iter()
        .map(|panel| out.text(panel.label.clone()).width() + 1)
        .fold(picture, usize::max)
        + GAP
        - 1;
    for band in panels.chunks(((out.columns + GAP - 1 - INDENT.len()) / width).max(1)) {
        let labels: String =
            band.iter().map(|panel| pad(&out.text(panel.label.clone()), width)).collect();
        out.heading(join!(INDENT, paint(BOLD, labels.trim_end())))?;
        let draw = |panel: &Frame| {
            glyphs(puzzle, &panel.scene, &panel.marks, Cell::new(0, 0), size.rows, size.columns)
        };
        let pictures: Vec<_> = band.iter().map(draw).collect();
        for row in 0..size.rows {
            let mut line = String::from(INDENT);
            for &(letter, ink) in pictures.iter().flat_map(|lines| {
                lines[row].iter().chain(std::iter::repeat_n(&(' ', Ink::Floor), width - picture))
            }) {
                if letter == ' ' {
                    line.push(' ');
                } else {
                    line += &out.text(paint(ink.style(), letter.to_string()));
                }
            }
            out.line(line.trim_end())?;
        }
    }
    Ok(())
}
