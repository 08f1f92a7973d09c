//! Held and Karp's bound, as a proof that there is no tour.
//!
//! Put a toll on each cell, and charge each move the tolls at its two ends. Every Hamiltonian cycle
//! pays each toll exactly twice. It is also a spanning tree and one more edge, and Kruskal's rule
//! finds the cheapest of those. If even that pays more, there is no cycle. Tolls rise where the
//! tree branches and fall at its leaves.

use crate::graph::{Graph, Vertex};
use crate::run::{Control, Outcome, filled, reserved};

/// Tolls that prove nothing after this many trees are unlikely to. It also keeps them far from
/// overflow.
const MOST_TREES: u32 = 1 << 14;
/// A toll is the sum of its cell's past excesses, taken this many times, plus the sum of those
/// sums. The second term gathers speed along the narrow valleys where a plain subgradient crawls.
const DAMPING: i64 = 8;

#[derive(Clone, Copy, Default)]
struct Account {
    /// The cell's edges in the latest tree, less two.
    excess: i64,
    sum: i64,
    sum_of_sums: i64,
}

impl Account {
    fn toll(self) -> i64 {
        DAMPING * self.sum + self.sum_of_sums
    }
}

pub struct Tolls<'a> {
    graph: &'a Graph,
    accounts: Vec<Account>,
    /// Each edge at a cell: its cost, that cell, and its higher end.
    edges: Vec<(i64, Vertex, Vertex)>,
    /// A union-find forest.
    parents: Vec<Vertex>,
    trees: u32,
}

impl<'a> Tolls<'a> {
    pub fn new(graph: &'a Graph) -> Outcome<Self> {
        let mut edges = reserved(graph.edge_count())?;
        for v in graph.vertices().filter(|&v| graph.is_cell(v)) {
            edges.extend(graph.neighbours(v).iter().filter(|&&u| v < u).map(|&u| (0, v, u)));
        }
        let accounts = filled(Account::default(), graph.cells().len())?;
        let parents = filled(0, graph.len())?;
        Ok(Self { graph, accounts, edges, parents, trees: 0 })
    }

    /// Goes on for about `budget` steps. If the tolls become a proof, returns the cells where they
    /// are highest.
    pub fn run(&mut self, budget: u64, control: &Control) -> Outcome<Option<Vec<Vertex>>> {
        for _ in 0..(budget / self.edges.len().max(1) as u64).min((MOST_TREES - self.trees).into())
        {
            control.check()?;
            self.trees += 1;
            self.grow_tree();
            let overpaid =
                |account: &Account| i128::from(account.toll()) * i128::from(account.excess);
            if self.accounts.iter().map(overpaid).sum::<i128>() > 0 {
                let highest = self.accounts.iter().map(|account| account.toll()).max().unwrap_or(0);
                let dear =
                    (0..).zip(&self.accounts).filter(|(_, account)| 2 * account.toll() >= highest);
                return Ok(Some(dear.map(|(v, _)| v).collect()));
            }
            for account in &mut self.accounts {
                account.sum += account.excess;
                account.sum_of_sums += account.sum;
            }
        }
        Ok(None)
    }

    /// The cheapest spanning tree of the cells, with one more edge or else one to each foot of the
    /// bridge.
    fn grow_tree(&mut self) {
        let Self { graph, accounts, edges, parents, .. } = self;
        let toll = |v: Vertex| accounts.get(v as usize).map_or(0, |account| account.toll());
        let is_forced = |v: Vertex| graph.row(v).len() == 2;
        for (cost, v, u) in edges.iter_mut() {
            *cost = if is_forced(*v) || is_forced(*u) { i64::MIN } else { toll(*v) + toll(*u) };
        }
        edges.sort_unstable();
        accounts.iter_mut().for_each(|account| account.excess = -2);
        parents.iter_mut().zip(0..).for_each(|(parent, v)| *parent = v);
        let mut spare = accounts.len() == graph.len();
        for &(_, v, u) in edges.iter() {
            let one = root(parents, v);
            let other = root(parents, u);
            // A foot is a leaf: once it hangs from a cell, nothing more is joined through it.
            if if graph.is_cell(u) {
                one != other || std::mem::take(&mut spare)
            } else {
                other == u
            } {
                parents[other as usize] = one;
                for v in [v, u].into_iter().filter(|&v| graph.is_cell(v)) {
                    accounts[v as usize].excess += 1;
                }
            }
        }
    }
}

fn root(parents: &mut [Vertex], mut v: Vertex) -> Vertex {
    while parents[v as usize] != v {
        parents[v as usize] = parents[parents[v as usize] as usize];
        v = parents[v as usize];
    }
    v
}
