//! Counts tilt boards by the connected region that holds the hole.
//!
//! Red must be in that region to win. What lies outside it changes nothing, so each region is
//! solved once and multiplied by the ways to fill the rest.

use std::ops::Range;

use super::{Symmetries, Tally};
use crate::Size;
use crate::tilt::atlas::{Atlas, board, cells};
use crate::tilt::layout::{Layout, SIDE, around, rectangle};

pub fn count(interior: Size, sets: Range<u64>, symmetries: &Symmetries, tally: &mut Tally) {
    let mut atlas = Atlas::new();
    let in_row = (1 << interior.columns) - 1;
    for set in sets {
        let region = (0..interior.rows).fold(0, |region, row| {
            region | (set >> (row * interior.columns) & in_row) << (row * SIDE)
        });
        let Some(images) = is_connected(region).then(|| symmetries.images(set)).flatten() else {
            continue;
        };
        let outside = rectangle(interior) & !region & !around(region);
        let fillings = images << outside.count_ones();
        for hole in cells(region) {
            atlas.chart(region, hole);
            for (red, blue, fewest) in atlas.starts(region & !(1 << hole)) {
                if let Some(tilts) = fewest {
                    tally.add(tilts, fillings, || board(interior, true, region, [hole, red, blue]));
                }
            }
            if let Some(blue) = cells(outside).next() {
                let with_blue = fillings / 2 * u64::from(outside.count_ones());
                for (red, tilts) in alone(region, hole) {
                    tally
                        .add(tilts, with_blue, || board(interior, true, region, [hole, red, blue]));
                }
            }
        }
    }
}

fn is_connected(region: u64) -> bool {
    let mut reached = region & region.wrapping_neg();
    loop {
        let more = around(reached) & region & !reached;
        if more == 0 {
            return reached == region;
        }
        reached |= more;
    }
}

/// Each cell from which a lone red marble can drop, with its fewest tilts.
fn alone(region: u64, hole: u32) -> impl Iterator<Item = (u32, usize)> {
    let layout = Layout::new(region, 1 << hole);
    let mut won = 1_u64 << hole;
    let levels = std::iter::from_fn(move || {
        let wins = |&red: &u32| {
            (0..2).flat_map(|axis| layout.slide_both_ways(red, axis)).any(|end| won >> end & 1 != 0)
        };
        let level = cells(region & !won).filter(wins).fold(0, |level, red| level | 1 << red);
        won |= level;
        (level != 0).then_some(level)
    });
    levels.zip(1..).flat_map(|(level, tilts)| cells(level).map(move |red| (red, tilts)))
}
