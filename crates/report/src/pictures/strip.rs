//! Lays the moments of an animation side by side, as one still picture.

use std::fmt::Write;
use std::io;

use tiny_skia::Transform;

use super::animation::{Animation, Placed, Point};
use super::{raster, svg};

pub const MAX_MOVES: usize = 120;
/// A longer strip goes on in another row.
const MAX_WIDTH: usize = 1500;
/// A PNG gets twice the pixels each way, for sharp screens, unless that would make more than this.
const MAX_PIXELS: f32 = 32e6;

pub struct Strip<'a> {
    animation: &'a Animation,
    columns: usize,
    size: Point,
}

impl<'a> Strip<'a> {
    pub fn new(animation: &'a Animation) -> Self {
        let (frames, [width, height]) = (animation.moves + 1, animation.size.map(usize::from));
        let rows = frames.div_ceil((MAX_WIDTH / width).max(frames.isqrt()));
        let columns = frames.div_ceil(rows);
        Self { animation, columns, size: [(columns * width) as f32, (rows * height) as f32] }
    }

    /// Each frame's corner, and what lies on its backdrop.
    fn frames(&self) -> impl Iterator<Item = (Point, impl Iterator<Item = Placed<'a>>)> {
        let [width, height] = self.animation.size.map(usize::from);
        (0..=self.animation.moves).map(move |moves| {
            let corner = [moves % self.columns * width, moves / self.columns * height];
            (corner.map(|length| length as f32), self.animation.at(moves as f32))
        })
    }

    pub fn svg(&self, title: &str) -> String {
        let (mut text, backdrop) =
            (svg::opening(self.size, title), svg::shapes(&self.animation.backdrop));
        for ([x, y], shapes) in self.frames() {
            // Writing to a string cannot fail.
            let _ = writeln!(
                text,
                r#"<g transform="translate({x} {y})">{backdrop}{}</g>"#,
                shapes.map(|placed| svg::placed(&placed)).collect::<String>()
            );
        }
        text + "</svg>\n"
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        let [width, height] = self.size;
        let scale = (MAX_PIXELS / (width * height)).sqrt().min(2.0);
        let mut canvas = raster::blank((width * scale) as u32, (height * scale) as u32)?;
        for ([x, y], shapes) in self.frames() {
            let shapes = self.animation.backdrop.iter().map(Placed::still).chain(shapes);
            raster::paint(
                &mut canvas,
                shapes,
                Transform::from_scale(scale, scale).pre_translate(x, y),
            );
        }
        canvas.encode_png().map_err(io::Error::other)
    }
}
