//! Pairs off as many of a graph's nodes as can be, by Edmonds' algorithm.
//!
//! A single node looks for a chain in which each node gives up its partner for the next, until one
//! finds another single. A chain that runs into itself makes a ring of odd length, any node of which
//! can be the one left over, so the ring is treated as one node from then on.

use crate::work::Work;
use std::collections::VecDeque;

/// Each node's partner. `links` lists the partners that each may have, and `order` the nodes.
pub(crate) fn pair_off(
    links: &[Vec<usize>],
    order: &[usize],
    work: &mut Work,
) -> Option<Vec<Option<usize>>> {
    let mut partner = vec![None; links.len()];
    for &node in order {
        let free = links[node].iter().find(|&&other| partner[other].is_none());
        if let (None, Some(&other)) = (partner[node], free) {
            (partner[node], partner[other]) = (Some(other), Some(node));
        }
    }
    for &node in order {
        if partner[node].is_none() {
            work.scan(3 * links.len())?;
            Search::new(&mut partner, node).run(links, work)?;
        }
    }
    Some(partner)
}

struct Search<'a> {
    partner: &'a mut [Option<usize>],
    /// The seeker that would take this node.
    wanted_by: Vec<Option<usize>>,
    /// Nodes that some chain would leave single.
    is_seeker: Vec<bool>,
    waiting: VecDeque<usize>,
    /// Leads to the node that stands for this one's ring.
    ring: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(partner: &'a mut [Option<usize>], single: usize) -> Self {
        let nodes = partner.len();
        let mut search = Self {
            partner,
            wanted_by: vec![None; nodes],
            is_seeker: vec![false; nodes],
            waiting: VecDeque::new(),
            ring: (0..nodes).collect(),
        };
        search.add_seeker(single);
        search
    }

    fn run(&mut self, links: &[Vec<usize>], work: &mut Work) -> Option<()> {
        while let Some(seeker) = self.waiting.pop_front() {
            work.scan(20 + 6 * links[seeker].len())?;
            for &other in &links[seeker] {
                if self.is_seeker[other] {
                    self.close_ring(seeker, other);
                } else if self.wanted_by[other].is_none() {
                    self.wanted_by[other] = Some(seeker);
                    let Some(left_alone) = self.partner[other] else {
                        self.change_partners(other);
                        return Some(());
                    };
                    self.add_seeker(left_alone);
                }
            }
        }
        Some(())
    }

    fn add_seeker(&mut self, node: usize) {
        if !std::mem::replace(&mut self.is_seeker[node], true) {
            self.waiting.push_back(node);
        }
    }

    fn ring_of(&mut self, mut node: usize) -> usize {
        while self.ring[node] != node {
            self.ring[node] = self.ring[self.ring[node]];
            node = self.ring[node];
        }
        node
    }

    /// The rings that a seeker's chain passes, back to the single node.
    fn chain_from(&mut self, seeker: usize) -> Vec<usize> {
        let mut chain = Vec::new();
        let mut next = Some(seeker);
        while let Some(node) = next {
            let ring = self.ring_of(node);
            chain.push(ring);
            next = self.partner[ring].and_then(|given_up| self.wanted_by[given_up]);
        }
        chain
    }

    fn close_ring(&mut self, one: usize, other: usize) {
        if self.ring_of(one) == self.ring_of(other) {
            return;
        }
        let (ours, theirs) = (self.chain_from(one), self.chain_from(other));
        let shared = ours.iter().rev().zip(theirs.iter().rev()).take_while(|(a, b)| a == b);
        let Some((&fork, _)) = shared.last() else { return };
        let mut members = self.turn_round(one, other, fork);
        members.extend(self.turn_round(other, one, fork));
        for member in members {
            self.ring[member] = fork;
        }
    }

    /// Lets chains run the other way round one side of a ring. Returns the rings that it passed.
    fn turn_round(&mut self, mut node: usize, mut from: usize, fork: usize) -> Vec<usize> {
        let mut passed = Vec::new();
        while self.ring_of(node) != fork {
            let Some(partner) = self.partner[node] else { break };
            passed.extend([self.ring_of(node), self.ring_of(partner)]);
            self.wanted_by[node] = Some(from);
            self.add_seeker(partner);
            let Some(earlier) = self.wanted_by[partner] else { break };
            (node, from) = (earlier, partner);
        }
        passed
    }

    fn change_partners(&mut self, last: usize) {
        let mut next = Some(last);
        while let Some((wanted, seeker)) = next.and_then(|node| Some((node, self.wanted_by[node]?)))
        {
            self.partner[wanted] = Some(seeker);
            next = self.partner[seeker].replace(wanted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::{Rng, Seed};

    fn most_pairs(links: &[Vec<usize>], free: u32) -> usize {
        if free == 0 {
            return 0;
        }
        let node = free.trailing_zeros() as usize;
        let rest = free & !(1 << node);
        let partners = links[node].iter().filter(|&&other| rest >> other & 1 == 1);
        let with_one = partners.map(|other| 1 + most_pairs(links, rest & !(1 << other)));
        with_one.chain([most_pairs(links, rest)]).max().unwrap_or(0)
    }

    #[test]
    fn it_finds_as_many_pairs_as_trying_every_way_does() {
        let mut rng = Rng::new(Seed(1));
        for _ in 0..3000 {
            let nodes = 2 + rng.below(13);
            let mut links = vec![Vec::new(); nodes];
            for _ in 0..rng.below(2 * nodes) {
                let (one, other) = (rng.below(nodes), rng.below(nodes));
                if one != other {
                    links[one].push(other);
                    links[other].push(one);
                }
            }
            let order: Vec<usize> = (0..nodes).collect();
            let partner = pair_off(&links, &order, &mut Work::limited_to(u64::MAX)).unwrap();
            for (node, other) in order.iter().filter_map(|&node| Some((node, partner[node]?))) {
                assert!(links[node].contains(&other) && partner[other] == Some(node));
            }
            assert_eq!(partner.iter().flatten().count(), 2 * most_pairs(&links, (1 << nodes) - 1));
        }
    }
}
