//! The positions that wait to be expanded, in a stack for each cost.

use std::collections::{BTreeMap, VecDeque};

use super::memory_share::MemoryShare;
use crate::Limit;

/// Stacks grow by chunks, so that nothing is copied and freed memory fits the next need.
const FIRST_CHUNK: usize = 8;
const LARGEST_CHUNK: usize = 8192;
/// How far past the present cost a stack is found by its index.
const NEAR: usize = 256;
/// What a stack costs beside its chunks.
const STACK_BYTES: usize = 256;

#[derive(Clone, Copy)]
pub struct Node<const W: usize> {
    pub key: [u64; W],
    pub tilts: u32,
    /// For the search that queued it to find its way back.
    pub link: u32,
}

pub type Chunk<const W: usize> = Vec<Node<W>>;
type Stack<const W: usize> = Vec<Chunk<W>>;

#[derive(Default)]
pub struct Queue<const W: usize> {
    /// The cost of the first of the near stacks.
    cost: usize,
    near: VecDeque<Stack<W>>,
    far: BTreeMap<usize, Stack<W>>,
}

impl<const W: usize> Queue<W> {
    #[inline(always)]
    pub fn push(
        &mut self,
        cost: usize,
        open: Node<W>,
        room: &mut MemoryShare,
    ) -> Result<(), Limit> {
        match self.near.get_mut(cost - self.cost).and_then(|stack| stack.last_mut()) {
            Some(chunk) if chunk.len() < chunk.capacity() => chunk.push(open),
            _ => self.chunk_with_room(cost, room)?.push(open),
        }
        Ok(())
    }

    #[cold]
    fn chunk_with_room(
        &mut self,
        cost: usize,
        room: &mut MemoryShare,
    ) -> Result<&mut Chunk<W>, Limit> {
        let stack = match cost - self.cost {
            index @ ..NEAR => {
                self.near.resize_with(self.near.len().max(index + 1), Vec::new);
                &mut self.near[index]
            }
            _ => self.far.entry(cost).or_default(),
        };
        if stack.is_empty() {
            room.charge(STACK_BYTES)?;
        }
        if stack.last().is_none_or(|chunk| chunk.len() == chunk.capacity()) {
            let size = stack.last().map_or(FIRST_CHUNK, |chunk| LARGEST_CHUNK.min(2 * chunk.len()));
            let mut chunk = Vec::new();
            room.grow(&mut chunk, size)?;
            stack.push(chunk);
        }
        Ok(stack.last_mut().expect("it has a chunk by now"))
    }

    /// The lowest cost at which a position waits.
    pub fn lowest(&self) -> Option<usize> {
        let near = self.near.iter().position(|stack| !stack.is_empty());
        near.map(|index| self.cost + index).into_iter().chain(self.far.keys().next().copied()).min()
    }

    /// Moves up to `most` of the newest positions at this cost to `taken`, and says how many.
    /// None may wait at a lower cost.
    pub fn take(
        &mut self,
        cost: usize,
        most: usize,
        taken: &mut Vec<Chunk<W>>,
        room: &mut MemoryShare,
    ) -> Result<usize, Limit> {
        self.near.drain(..self.near.len().min(cost - self.cost));
        self.cost = cost;
        let has_near = self.near.front().is_some_and(|stack| !stack.is_empty());
        if !has_near {
            let Some(stack) = self.far.remove(&cost) else { return Ok(0) };
            self.near.pop_front();
            self.near.push_front(stack);
        }
        let (stack, mut count) = (&mut self.near[0], 0);
        while let Some(chunk) = stack.pop_if(|chunk| count + chunk.len() <= most) {
            count += chunk.len();
            taken.push(chunk);
        }
        match stack.last_mut() {
            // The two threads finish a round together only if each gets its whole share.
            Some(chunk) if count < most => {
                let mut part = Vec::new();
                room.grow(&mut part, most - count)?;
                part.extend(chunk.drain(chunk.len() - (most - count)..));
                taken.push(part);
                count = most;
            }
            Some(_) => {}
            None => room.spare += STACK_BYTES,
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Dice;

    #[test]
    fn everything_comes_out_at_its_cost_and_all_memory_comes_back() {
        let (mut dice, mut queue) = (Dice::new(1), Queue::<1>::default());
        let mut room = MemoryShare { spare: 1 << 30 };
        let (mut cost, mut waiting, mut pushed) = (0, 0, 0);
        loop {
            for _ in 0..dice.between(1, 60).min(20_000 - pushed) {
                let later = cost + [0, 1, dice.between(0, 4 * NEAR)][dice.between(0, 2)];
                queue
                    .push(later, Node { key: [later as u64], tilts: 0, link: 0 }, &mut room)
                    .unwrap();
                (waiting, pushed) = (waiting + 1, pushed + 1);
            }
            let Some(lowest) = queue.lowest() else { break };
            assert!(lowest >= std::mem::replace(&mut cost, lowest));
            let (most, mut taken) = (dice.between(1, 50), Vec::new());
            let count = queue.take(cost, most, &mut taken, &mut room).unwrap();
            assert!((1..=most).contains(&count));
            assert_eq!(
                taken.iter().flatten().filter(|open| open.key == [cost as u64]).count(),
                count
            );
            for chunk in taken {
                room.free(chunk);
            }
            waiting -= count;
        }
        assert_eq!((waiting, room.spare), (0, 1 << 30));
    }
}
