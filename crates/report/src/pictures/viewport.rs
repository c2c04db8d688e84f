//! The part of a board that a picture shows, and where its cells lie.

use tiltcart_core::{Cell, Colour, Size};
use tiltcart_problem::{Board, Tile};

use super::animation::{AMBER, BLUE, Figure, INK, Point, RED, RULE, Rgb, Shape, WALL};
use crate::playback::{Playback, goals, waypoints};

const MARGIN: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 40.0;
const MIN_WIDTH: f32 = 230.0;

pub struct Viewport {
    pub corner: Cell,
    pub size: Size,
    /// A cell's side.
    pub unit: f32,
}

pub fn paint(colour: Colour) -> Rgb {
    if colour == Colour::Red { RED } else { BLUE }
}

/// Red is a disc and blue a diamond, so that they differ without colour too.
pub fn outline(colour: Colour, [x, y]: Point, radius: f32) -> Figure {
    let reach = radius * 1.2;
    let (top, right, bottom, left) = (y - reach, x + reach, y + reach, x - reach);
    match colour {
        Colour::Red => Figure::Circle([x, y], radius),
        Colour::Blue => Figure::Polygons(vec![vec![[x, top], [right, y], [x, bottom], [left, y]]]),
    }
}

impl Viewport {
    /// With more cells to a side, each would be under two pixels.
    pub const MAX_SIDE: usize = 600;
    /// A board with more cells to a side is cut down to where the play is.
    const WHOLE_SIDE: usize = 120;

    pub fn new(playback: &Playback) -> Option<Self> {
        let (mut corner, mut size) = (Cell::new(0, 0), playback.board.size());
        if size.rows.max(size.columns) > Self::WHOLE_SIDE && playback.moves > 0 {
            let ends = playback.frames().flat_map(|frame| frame.scene).map(|token| token.cell());
            let cells: Vec<_> = ends.chain(goals(playback.board).map(|(goal, _)| goal)).collect();
            let span = |of: fn(&Cell) -> usize, length: usize| {
                let first = cells.iter().map(of).min().unwrap_or(0).saturating_sub(4);
                first..length.min(cells.iter().map(of).max().unwrap_or(0) + 5)
            };
            let rows = span(|cell| cell.row, size.rows);
            let columns = span(|cell| cell.column, size.columns);
            corner = Cell::new(rows.start, columns.start);
            size = Size::new(rows.len(), columns.len());
        }
        let side = size.rows.max(size.columns);
        let unit = if side <= 6 { 64 } else { (1200 / side).min(44) };
        (side <= Self::MAX_SIDE).then_some(Self { corner, size, unit: unit as f32 })
    }

    fn extent(&self) -> Point {
        [self.size.columns as f32 * self.unit, self.size.rows as f32 * self.unit]
    }

    pub fn picture_size(&self) -> Point {
        let [width, height] = self.extent();
        [(width + 2.0 * MARGIN).max(MIN_WIDTH), height + MARGIN + CAPTION_HEIGHT]
    }

    /// The height of a picture with no caption.
    pub fn bare_height(&self) -> f32 {
        self.extent()[1] + 2.0 * MARGIN
    }

    /// The left end of the caption's middle line.
    pub fn caption(&self) -> Point {
        [MARGIN, self.picture_size()[1] - CAPTION_HEIGHT / 2.0]
    }

    /// A point so many cells down and across from the top left of what is shown.
    fn point(&self, down: f32, across: f32) -> Point {
        [
            ((self.picture_size()[0] - self.extent()[0]) / 2.0).floor() + across * self.unit,
            MARGIN + down * self.unit,
        ]
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(
            cell.row as f32 - self.corner.row as f32 + 0.5,
            cell.column as f32 - self.corner.column as f32 + 0.5,
        )
    }

    /// A piece's radius, which on a large board spills over its cell so as to be seen.
    pub fn radius(&self) -> f32 {
        (self.unit * 0.3).max(6.0)
    }

    pub fn backdrop(&self, board: &Board) -> Vec<Shape> {
        let (rows, columns) = (self.size.rows as f32, self.size.columns as f32);
        let block = |top, left, bottom, right| {
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
            corners.map(|(down, across)| self.point(down, across)).to_vec()
        };
        let tile = |cell| board.tile(tiltcart_problem::Point::of(cell));
        let (mut shapes, mut walls, mut holes) = (Vec::new(), Vec::new(), Vec::new());
        if self.unit >= 10.0 {
            let across = (1..self.size.rows)
                .map(|row| vec![self.point(row as f32, 0.0), self.point(row as f32, columns)]);
            let down = (1..self.size.columns).map(|column| {
                vec![self.point(0.0, column as f32), self.point(rows, column as f32)]
            });
            shapes.push(Figure::Lines(across.chain(down).collect()).stroked(RULE, 1.0));
        }
        for row in 0..self.size.rows {
            let cells: Vec<Cell> = (0..self.size.columns)
                .map(|column| Cell::new(self.corner.row + row, self.corner.column + column))
                .collect();
            for run in cells.chunk_by(|&one, &other| tile(one) == tile(other)) {
                let (top, left) = (row as f32, (run[0].column - self.corner.column) as f32);
                match tile(run[0]) {
                    Tile::Wall => walls.push(block(top, left, top + 1.0, left + run.len() as f32)),
                    Tile::Hole => holes.extend(run.iter().map(|&hole| {
                        Figure::Circle(self.centre(hole), self.radius() * 1.35).filled(INK)
                    })),
                    Tile::Floor => {}
                }
            }
        }
        shapes.push(Figure::Polygons(walls).filled(WALL));
        shapes.push(Figure::Polygons(vec![block(0.0, 0.0, rows, columns)]).stroked(WALL, 2.0));
        let goal_mark = |(goal, colour)| {
            outline(colour, self.centre(goal), self.radius() * 1.25).stroked(paint(colour), 2.0)
        };
        let lever = |(cell, _)| {
            let ([x, y], reach) = (self.centre(cell), self.radius());
            let corners = vec![[x, y - reach], [x + reach, y + reach], [x - reach, y + reach]];
            Figure::Polygons(vec![corners]).filled(AMBER)
        };
        let marks = goals(board).map(goal_mark).chain(waypoints(board).map(lever));
        shapes.into_iter().chain(holes).chain(marks).collect()
    }
}
