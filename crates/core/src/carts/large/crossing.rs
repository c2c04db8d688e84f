//! Settles at once the many equal ways in which two carts can meet on open floor.
//!
//! ```text
//! . R . .    R and B start on one diagonal, and waste no step. R has to cross the rectangle of x
//! B x x .    from top to bottom, and B from left to right. Any two such routes share a cell, and
//! . x x b    reach it on the same turn. So one cart must not be on its far side that early.
//! . . r .
//! ```

use super::constraints::Constraint;
use super::region::PaddedGrid;

/// Each cart's constraints, if the routes meet on this turn as described. Each rules out that cart's route.
pub fn split(grid: PaddedGrid, routes: [&[u32]; 2], turn: usize) -> Option<[Vec<Constraint>; 2]> {
    [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().find_map(|signs: [i32; 2]| {
        // Mirrored so that both carts head toward greater coordinates.
        let place = |cell: u32| [0, 1].map(|axis| grid.coordinates(cell)[axis] * signs[axis]);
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
            let constraint = |along: i32| {
                let mut point = corner;
                point[axis] = along;
                let turn = (point[0] + point[1] - origin) as u32;
                Constraint {
                    cell: grid.at([0, 1].map(|axis| point[axis] * signs[axis])),
                    from: None,
                    first: turn,
                    last: turn,
                }
            };
            let constraints: Vec<Constraint> =
                (starts[cart][axis]..=corner[axis]).map(constraint).collect();
            constraints
                .iter()
                .any(|constraint| {
                    direct[cart].get(constraint.first as usize) == Some(&constraint.cell)
                })
                .then_some(constraints)
        };
        Some([far_side(0)?, far_side(1)?])
    })
}
