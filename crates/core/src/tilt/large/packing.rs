//! Positions as keys, no wider than the board needs.

use super::Start;
use super::columns::{BATCH, Column, Network, Place};
use super::lanes::Lanes;
use super::queue::Node;

pub struct Packing {
    rank_bits: u32,
    pub place_bits: u32,
    /// Each marble's word, and its shift there.
    fields: Vec<(usize, u32)>,
    /// Sorts each colour, as marbles of a colour are interchangeable.
    network: Network,
}

impl Packing {
    pub fn new(lanes: &Lanes, start: &Start) -> Self {
        let (bits, marbles) =
            (|count: usize| count.next_power_of_two().ilog2(), start.marbles.len());
        let rank_bits = bits(marbles);
        let place_bits = bits(lanes.0[0].len().max(lanes.0[1].len())) + rank_bits;
        let per_word = (u64::BITS / place_bits) as usize;
        let field = |marble| (marble / per_word, (marble % per_word) as u32 * place_bits);
        Self {
            rank_bits,
            place_bits,
            fields: (0..marbles).map(field).collect(),
            network: Network::new([0..start.reds, start.reds..marbles]),
        }
    }

    pub fn words(&self) -> usize {
        self.fields.last().map_or(0, |field| field.0 + 1)
    }

    /// Gives each word of the keys as a column, and spoils the lanes.
    #[inline(always)]
    pub fn pack<T: Place, const W: usize>(
        &self,
        lanes: &mut [Column<T>],
        ranks: &[Column<T>],
    ) -> [Column<u64>; W] {
        for (lanes, ranks) in lanes.iter_mut().zip(ranks) {
            for (lane, &rank) in lanes.iter_mut().zip(ranks) {
                *lane = if lane.has_dropped() { *lane } else { *lane << self.rank_bits | rank };
            }
        }
        self.network.sort(lanes);
        let mut words = [[0; BATCH]; W];
        for (places, &(word, shift)) in lanes.iter().zip(&self.fields) {
            for (word, &place) in words[word].iter_mut().zip(places) {
                *word |= u64::from(place.into()) << shift;
            }
        }
        words
    }

    #[inline(always)]
    pub fn unpack<T: Place, const W: usize>(
        &self,
        positions: &[Node<W>],
        lanes: &mut [Column<T>],
        ranks: &mut [Column<T>],
    ) {
        let mut words = [[0; BATCH]; W];
        for (row, open) in positions.iter().enumerate() {
            words.iter_mut().zip(open.key).for_each(|(column, word)| column[row] = word);
        }
        let (mask, rank_mask) =
            ((1 << self.place_bits) - 1, T::from_bits((1 << self.rank_bits) - 1));
        for ((lanes, ranks), &(word, shift)) in lanes.iter_mut().zip(ranks).zip(&self.fields) {
            let places = words[word].map(|word| T::from_bits(word >> shift & mask));
            *lanes = places.map(|place| place >> self.rank_bits);
            *ranks = places.map(|place| place & rank_mask);
        }
    }
}
