//! Paints an animation frame by frame into a looping GIF.

use std::collections::HashMap;
use std::io;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::animation::{
    Animation, COLOURS, Figure, LEAD_IN, LEAD_OUT, Layer, PAPER, Point, Rgb, SECONDS_A_MOVE, Shape,
};

pub const MAX_MOVES: usize = 600;
/// A long plan gets fewer frames for each move, and plays faster.
const FRAMES: usize = 1200;
const FRAMES_A_MOVE: usize = 16;

pub fn encode(animation: &Animation) -> io::Result<Vec<u8>> {
    let [width, height] = animation.size;
    let mut backdrop =
        Pixmap::new(width.into(), height.into()).ok_or(io::ErrorKind::OutOfMemory)?;
    backdrop.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
    animation.backdrop.iter().for_each(|shape| draw(&mut backdrop, shape, Transform::identity()));
    let mut palette = Palette::new();
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &palette.table()).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let rate = (FRAMES / animation.moves.max(1)).clamp(1, FRAMES_A_MOVE);
    let mut shown: Option<Pixmap> = None;
    for index in 0..=animation.moves * rate {
        let picture = picture(animation, backdrop.clone(), index as f32 / rate as f32);
        let moves = match index {
            0 => LEAD_IN,
            _ if index == animation.moves * rate => LEAD_OUT,
            _ => 1.0 / FRAMES_A_MOVE as f32,
        };
        let delay = (moves * SECONDS_A_MOVE * 100.0).round() as u16;
        encoder
            .write_frame(&gif::Frame { delay, ..changes(shown.as_ref(), &picture, &mut palette) })
            .map_err(io::Error::other)?;
        shown = Some(picture);
    }
    encoder.into_inner().map_err(io::Error::other)
}

fn picture(animation: &Animation, mut canvas: Pixmap, time: f32) -> Pixmap {
    let layers = |canvas: &mut Pixmap, layers: &[Layer]| {
        let shapes = layers
            .iter()
            .filter(|layer| layer.time.contains(&time))
            .flat_map(|layer| &layer.shapes);
        shapes.for_each(|shape| draw(canvas, shape, Transform::identity()));
    };
    layers(&mut canvas, &animation.under);
    for (sprite, pose) in animation
        .sprites
        .iter()
        .map(|sprite| (sprite, sprite.at(time)))
        .filter(|(_, pose)| pose.scale > 0.05)
    {
        let place = Transform::from_scale(pose.scale, pose.scale)
            .post_translate(pose.centre[0], pose.centre[1]);
        sprite.shapes.iter().for_each(|shape| draw(&mut canvas, shape, place));
    }
    layers(&mut canvas, &animation.over);
    canvas
}

/// The smallest rectangle that has changed, with what has not changed in it left transparent.
fn changes(before: Option<&Pixmap>, after: &Pixmap, palette: &mut Palette) -> gif::Frame<'static> {
    let (width, pixels) = (after.width() as usize, after.pixels());
    let is_new = |index: usize| before.is_none_or(|before| before.pixels()[index] != pixels[index]);
    let widen = |[left, top, right, bottom]: [usize; 4], [x, y, ..]: [usize; 4]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    };
    let places = (0..pixels.len())
        .filter(|&index| is_new(index))
        .map(|index| [index % width, index / width, index % width, index / width]);
    let [left, top, right, bottom] = places.reduce(widen).unwrap_or_default();
    let indices = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let mut colour = |index: usize| {
        palette.nearest([pixels[index].red(), pixels[index].green(), pixels[index].blue()])
    };
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: gif::DisposalMethod::Keep,
        transparent: before.map(|_| Palette::TRANSPARENT),
        buffer: indices
            .map(|index| if is_new(index) { colour(index) } else { Palette::TRANSPARENT })
            .collect(),
        ..gif::Frame::default()
    }
}

/// The animation's colours and the blends of each two, which is nearly all that smooth edges need.
struct Palette {
    colours: Vec<Rgb>,
    known: HashMap<Rgb, u8>,
}

impl Palette {
    const TRANSPARENT: u8 = 255;

    fn new() -> Self {
        let mut colours = COLOURS.to_vec();
        for (index, first) in COLOURS.iter().enumerate() {
            for second in &COLOURS[..index] {
                let blend = |part: u16| {
                    [0, 1, 2].map(|channel| {
                        ((u16::from(first[channel]) * part
                            + u16::from(second[channel]) * (8 - part))
                            / 8) as u8
                    })
                };
                colours.extend((1..8).map(blend));
            }
        }
        Self { colours, known: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table = self.colours.concat();
        table.resize(3 * 256, 0);
        table
    }

    fn nearest(&mut self, wanted: Rgb) -> u8 {
        let distance = |colour: &Rgb| {
            colour
                .iter()
                .zip(wanted)
                .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
                .sum::<u32>()
        };
        let search = || {
            (0..self.colours.len()).min_by_key(|&index| distance(&self.colours[index])).unwrap_or(0)
                as u8
        };
        *self.known.entry(wanted).or_insert_with(search)
    }
}

fn draw(canvas: &mut Pixmap, shape: &Shape, transform: Transform) {
    let (mut path, mut stroke) = (PathBuilder::new(), shape.stroke);
    let mut trace = |runs: &[Vec<Point>], is_closed: bool| {
        for run in runs {
            path.move_to(run[0][0], run[0][1]);
            run[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
            if is_closed {
                path.close();
            }
        }
    };
    match &shape.figure {
        Figure::Polygons(runs) => trace(runs, true),
        Figure::Lines(runs) => trace(runs, false),
        Figure::Number(text, centre, height) => {
            trace(&lettering(text, *centre, *height), false);
            stroke = Some(height / 6.5);
        }
        Figure::Circle([x, y], radius) => path.push_circle(*x, *y, *radius),
    }
    let (Some(path), mut paint) = (path.finish(), Paint::default()) else { return };
    paint.set_color_rgba8(shape.colour[0], shape.colour[1], shape.colour[2], 255);
    match stroke {
        Some(width) => {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            canvas.stroke_path(&path, &paint, &stroke, transform, None);
        }
        None => canvas.fill_path(&path, &paint, FillRule::Winding, transform, None),
    }
}

/// Digits as single strokes, so that a GIF needs no font.
fn lettering(text: &str, [x, y]: Point, height: f32) -> Vec<Vec<Point>> {
    /// `/` and then `0` to `9`. Each word is a point, across 0 to 4 and down 0 to 8.
    const STROKES: [&str; 11] = [
        "08 40",
        "10 30 42 46 38 18 06 02 10",
        "02 20 28",
        "01 10 30 41 43 08 48",
        "01 10 30 41 43 34 24 34 45 47 38 18 07",
        "38 30 06 46",
        "40 00 04 13 33 45 47 38 18 07",
        "30 20 02 07 18 38 47 45 34 14 05",
        "00 40 18",
        "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
        "18 28 46 41 30 10 01 03 14 34 43",
    ];
    let unit = height / 8.0;
    let left = x - (text.len() as f32 * 6.5 - 2.5) * unit / 2.0;
    let letter = |(place, byte): (usize, u8)| {
        let point = |word: &str| {
            [
                left + (place as f32 * 6.5 + f32::from(word.as_bytes()[0] - b'0')) * unit,
                y + (f32::from(word.as_bytes()[1] - b'0') - 4.0) * unit,
            ]
        };
        STROKES[usize::from(byte - b'/')].split(' ').map(point).collect()
    };
    text.bytes().enumerate().map(letter).collect()
}
