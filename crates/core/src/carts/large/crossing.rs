//! Settles at once the many equal ways in which two carts can meet on open floor.
//!
//! Take carts that start on one diagonal, and head away from it with no step wasted. If one crosses
//! a rectangle from top to bottom and the other from side to side, their routes share a cell, and
//! reach it on the same turn. So one of them must not be on its far side that early.

use super::bans::Ban;
use super::course::Lattice;

/// Each cart's bans, if the routes meet on this turn as described. Each rules out that cart's route.
pub fn split(lattice: Lattice, routes: [&[u32]; 2], turn: usize) -> Option<[Vec<Ban>; 2]> {
    [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().find_map(|signs: [i32; 2]| {
        // Mirrored so that both carts head toward greater coordinates.
        let place = |cell: u32| [0, 1].map(|axis| lattice.coordinates(cell)[axis] * signs[axis]);
        let progress = |cell: u32| place(cell).iter().sum::<i32>();
        let origin = progress(routes[0][0]);
        let direct = routes.map(|route| {
            &route[..route
                .iter()
                .zip(origin..)
                .take_while(|&(&cell, expected)| progress(cell) == expected)
                .count()]
        });
        if direct.iter().any(|route| route.len() <= turn) {
            return None;
        }
        let (starts, ends) = (
            direct.map(|route| place(route[0])),
            direct.map(|route| place(route[route.len() - 1])),
        );
        let corner = [0, 1].map(|axis| ends[0][axis].min(ends[1][axis]));
        let far_side = |cart: usize| {
            // It lies along the axis on which this cart starts ahead of the other.
            let axis = usize::from(starts[cart][1] > starts[1 - cart][1]);
            let ban = |along: i32| {
                let mut point = corner;
                point[axis] = along;
                let turn = (point[0] + point[1] - origin) as u32;
                Ban {
                    cell: lattice.at([0, 1].map(|axis| point[axis] * signs[axis])),
                    from: None,
                    first: turn,
                    last: turn,
                }
            };
            let bans: Vec<Ban> = (starts[cart][axis]..=corner[axis]).map(ban).collect();
            bans.iter()
                .any(|ban| direct[cart].get(ban.first as usize) == Some(&ban.cell))
                .then_some(bans)
        };
        Some([far_side(0)?, far_side(1)?])
    })
}
