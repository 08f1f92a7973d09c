//! Small groups of symmetries, as permutations of the vertices.

use super::Vertex;

/// The image of each vertex.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Permutation(pub Vec<Vertex>);

impl Permutation {
    pub fn identity(size: usize) -> Self {
        Self((0..size as Vertex).collect())
    }

    #[inline]
    pub fn of(&self, vertex: Vertex) -> Vertex {
        self.0[vertex as usize]
    }

    /// The image of a pair, the lesser first.
    #[inline]
    pub fn of_pair(&self, ends: [Vertex; 2]) -> [Vertex; 2] {
        let [a, b] = ends.map(|end| self.of(end));
        [a.min(b), a.max(b)]
    }

    pub fn then(&self, other: &Self) -> Self {
        Self(self.0.iter().map(|&vertex| other.of(vertex)).collect())
    }

    /// What it does, as seen after `other`.
    pub fn conjugate(&self, other: &Self) -> Self {
        let mut images = self.0.clone();
        for (&from, &to) in other.0.iter().zip(&self.0) {
            images[from as usize] = other.of(to);
        }
        Self(images)
    }

    pub fn fixed_points(&self) -> usize {
        (0..).zip(&self.0).filter(|&(vertex, &image)| vertex == image).count()
    }

    /// The identity, itself, its square and so on.
    fn powers(&self) -> Vec<Self> {
        let mut powers = vec![Self::identity(self.0.len())];
        let mut power = self.clone();
        while power != powers[0] {
            let next = power.then(self);
            powers.push(std::mem::replace(&mut power, next));
        }
        powers
    }
}

/// Its members in ascending order, and so the identity first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group(Vec<Permutation>);

/// One way in which a group can act on a circuit or a path.
pub struct Action {
    /// The members that carry a circuit along itself, as the powers of one of them.
    pub rotations: Vec<Permutation>,
    /// The others, which reverse it: the first of them, and then that after each rotation.
    pub reflections: Vec<Permutation>,
}

impl Action {
    /// See [`super::Fold::is_sifted`].
    pub(super) fn is_sifted(&self) -> bool {
        !self.rotations.len().is_power_of_two()
    }
}

impl Group {
    pub fn generated(size: usize, generators: &[&Permutation]) -> Self {
        let mut members = vec![Permutation::identity(size)];
        let mut done = 0;
        while let Some(member) = members.get(done).cloned() {
            for product in generators.iter().map(|generator| member.then(generator)) {
                if !members.contains(&product) {
                    members.push(product);
                }
            }
            done += 1;
        }
        members.sort_unstable();
        Self(members)
    }

    pub fn members(&self) -> &[Permutation] {
        &self.0
    }

    pub fn conjugate(&self, other: &Permutation) -> Self {
        let mut members = Vec::from_iter(self.0.iter().map(|member| member.conjugate(other)));
        members.sort_unstable();
        Self(members)
    }

    /// The symmetries of a polygon are cyclic or dihedral, and a rotation moves every vertex.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = Vec::new();
        for rotations in self.0.iter().map(Permutation::powers) {
            let is_known = |known: &Action| {
                known.rotations.len() == rotations.len()
                    && rotations.iter().all(|rotation| known.rotations.contains(rotation))
            };
            let moves_all = rotations[1..].iter().all(|rotation| rotation.fixed_points() == 0);
            if 2 * rotations.len() < self.0.len() || !moves_all || actions.iter().any(is_known) {
                continue;
            }
            let first = self.0.iter().find(|member| !rotations.contains(member));
            let after_each = |first| rotations.iter().map(move |rotation| rotation.then(first));
            let reflections = Vec::from_iter(first.into_iter().flat_map(after_each));
            if reflections.iter().all(|reflection| reflection.then(reflection) == self.0[0]) {
                actions.push(Action { rotations, reflections });
            }
        }
        actions
    }
}
