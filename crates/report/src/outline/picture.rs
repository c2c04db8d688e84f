//! A board as inline SVG, in the classes of `assets/board.css`. Lengths are in cells.

use itertools::Itertools;
use maud::{Markup, html};

use tiltcart_core::Size;
use tiltcart_problem::{Board, Point, Tile};

use crate::playback::{goals, letter, waypoints};
use crate::view::{Colour, Frame, Token};

fn class(colour: Colour) -> &'static str {
    if colour == Colour::Red { "red" } else { "blue" }
}

/// Red is a disc, and blue a diamond.
fn piece(colour: Colour, role: &str, letter: char, [row, column]: [f32; 2], scale: f32) -> Markup {
    html! {
        g class={ (role) " " (class(colour)) } transform={ "translate(" (column) " " (row) ") scale(" (scale) ")" } {
            @if colour == Colour::Red { circle r="0.32" {} } @else { path d="M0 -.37L.37 0 0 .37 -.37 0z" {} }
            text y="12" transform="scale(0.01)" { (letter) }
        }
    }
}

/// A board with its axes, and some [`layer`]s on it.
pub fn board(board: &Board, label: &str, layers: &Markup) -> Markup {
    let Size { rows, columns, .. } = board.size();
    let problem = board.problem();
    let pixels = if problem.layout.max_size().rows > 6 { 32 } else { 48 };
    let rules = (0..=rows).map(|row| format!("M-.5 {}h{columns}", row as f32 - 0.5));
    let rules = rules
        .chain((0..=columns).map(|column| format!("M{} -.5v{rows}", column as f32 - 0.5)))
        .join("");
    html! {
        svg.board role="img" aria-label=(label) width=(pixels * columns + pixels / 2)
            viewBox={ "-1 -1 " (columns as f32 + 0.55) " " (rows as f32 + 0.55) } {
            rect.floor x="-.5" y="-.5" width=(columns) height=(rows) {}
            path.rules d=(rules) {}
            g.axes transform="scale(0.01)" {
                @for column in 0..columns { text x=(100 * column) y="-62" { (column) } }
                @for row in 0..rows { text x="-76" y=(100 * row + 11) { (row) } }
            }
            @for cell in board.size().cells() {
                @let [row, column] = [cell.row, cell.column].map(|at| at as f32);
                @match board.tile(Point::of(cell)) {
                    Tile::Wall => rect.wall x=(column - 0.5) y=(row - 0.5) width="1" height="1" {},
                    Tile::Hole => circle.hole cx=(column) cy=(row) r="0.4" {},
                    Tile::Floor => {},
                }
            }
            @for (goal, colour) in goals(board) {
                @let own = Some(char::from(board.symbol(Point::of(goal)))).filter(char::is_ascii_alphabetic);
                @let sign = own.unwrap_or(if problem.is_walk() { 'G' } else { letter(board, colour) });
                (piece(colour.into(), "goal", sign, [goal.row as f32, goal.column as f32], 1.25))
            }
            @for (cell, symbol) in waypoints(board) {
                g.waypoint transform={ "translate(" (cell.column) " " (cell.row) ")" } {
                    rect x="-.36" y="-.36" width=".72" height=".72" rx=".12" {}
                    text y="12" transform="scale(0.01)" { (symbol) }
                }
            }
            (layers)
        }
    }
}

/// The pieces of one moment. Their trails run side by side, so that neither hides the other.
pub fn layer(frame: &Frame) -> Markup {
    let side = |token: &Token| if token.colour == Colour::Red { -1.0 } else { 1.0 };
    let is_shared =
        frame.tokens.iter().map(|token| token.trail.last()).duplicates().next().is_some();
    html! {
        g.layer {
            @for token in &frame.tokens {
                @let point = |cell: &[usize; 2]| format!("{},{}", cell[1] as f32 + side(token) * 0.09, cell[0] as f32 + side(token) * 0.09);
                polyline class={ "trail " (class(token.colour)) } points=(token.trail.iter().map(point).join(" ")) {}
            }
            @for token in &frame.tokens {
                @let shift = if is_shared { side(token) * 0.17 } else { 0.0 };
                @let scale = if is_shared || token.dropped { 0.78 } else { 1.0 };
                @if let Some(cell) = token.trail.last() {
                    (piece(token.colour, "piece", token.letter, cell.map(|at| at as f32 + shift), scale))
                }
            }
            @for [row, column] in &frame.marks {
                rect.mark x=(*column as f32 - 0.46) y=(*row as f32 - 0.46) width="0.92" height="0.92" rx="0.1" {}
            }
        }
    }
}

/// A number in each cell that has one, on a colour that is as strong as the number is high.
pub fn heat(size: Size, counts: &[usize]) -> Markup {
    let most = counts.iter().copied().max().unwrap_or(1) as f32;
    html! {
        @for (cell, &count) in size.cells().zip(counts).filter(|(_, count)| **count > 0) {
            g.heat transform={ "translate(" (cell.column) " " (cell.row) ")" } {
                rect x="-.5" y="-.5" width="1" height="1" opacity=(0.1 + 0.6 * count as f32 / most) {}
                text y="12" transform="scale(0.01)" { (count) }
            }
        }
    }
}
