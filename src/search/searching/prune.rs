//! Removing edges that lie in no 2-factor, after Dulmage and Mendelsohn.
//!
//! Two 2-factors differ by closed alternating trails, so an edge outside one of them is of use only
//! if such a trail runs through it. This does at once the counting that a SAT solver is worst at.

use super::factor::Factor;
use crate::graph::{Graph, NONE, Vertex};
use crate::run::{Control, Outcome, filled, reserved};
use crate::search::ruling_out::Partition;

pub fn usable_edges(graph: &Graph, factor: &Factor, control: &Control) -> Outcome<Graph> {
    on_closed_trails(graph, factor, &strong_components(graph, factor, control)?, control)
}

/// In a bipartite graph, trails lead from dark vertices by edges outside the factor and from light
/// ones by edges inside. The one open trail of a tour passes through each strong component of those
/// steps at most once.
pub struct Stages {
    pub graph: Graph,
    pub factor: Factor,
    pub light: Vec<bool>,
    /// The number of each vertex's component.
    pub labels: Vec<u32>,
}

/// `None` if the graph is not bipartite.
pub fn stages(graph: Graph, factor: Factor, control: &Control) -> Outcome<Option<Stages>> {
    let Some(light) = graph.survey(control)?.colours else { return Ok(None) };
    let components = strong_components(&graph, &factor, control)?;
    let labels = light
        .iter()
        .enumerate()
        .map(|(v, &light)| components[2 * v + usize::from(light)])
        .collect();
    Ok(Some(Stages { graph, factor, light, labels }))
}

/// Sainte-Marie's argument for any piece and board. An open tour differs from a 2-factor of the
/// cells by closed trails and a single open one, so every edge that it takes between the parts left
/// by pruning lies on that one trail.
pub fn too_many_parts(
    graph: &Graph,
    factor: &Factor,
    control: &Control,
) -> Outcome<Option<Partition>> {
    let components = strong_components(graph, factor, control)?;
    let survey = on_closed_trails(graph, factor, &components, control)?.survey(control)?;
    if survey.components <= 2 {
        return Ok(None);
    }
    // Components are numbered so that trails lead downwards, and the best trail from each needs
    // only earlier ones.
    let mut firsts = filled(NONE, components.len())?;
    let mut nexts = filled(NONE, components.len())?;
    for (state, &component) in components.iter().enumerate() {
        nexts[state] = std::mem::replace(&mut firsts[component as usize], state as u32);
    }
    let mut most = filled(0, components.len())?;
    for (component, mut state) in firsts.into_iter().enumerate() {
        while state != NONE {
            control.check()?;
            let v = state / 2;
            let inside = state % 2 == 1;
            for &u in graph.neighbours(v).iter().filter(|&&u| factor.joins(v, u) == inside) {
                let crossing = u32::from(survey.labels[v as usize] != survey.labels[u as usize]);
                let onward = most[components[(2 * u + u32::from(!inside)) as usize] as usize];
                most[component] = most[component].max(onward + crossing);
            }
            state = nexts[state as usize];
        }
    }
    let parts = survey.components;
    let crossings = most.into_iter().max().unwrap_or(0);
    Ok((crossings < parts - 1).then_some(Partition {
        parts,
        crossings,
        smallest: survey.smallest,
        labels: survey.labels,
    }))
}

fn on_closed_trails(
    graph: &Graph,
    factor: &Factor,
    components: &[u32],
    control: &Control,
) -> Outcome<Graph> {
    let on_trail =
        |v: Vertex, u: Vertex| components[2 * v as usize] == components[2 * u as usize + 1];
    graph.filtered(|v, u| factor.joins(v, u) || on_trail(v, u), control)
}

/// Labels the states of a trail by strong component, with Gabow's path-based search. In state 2v
/// the trail is about to leave v by an edge outside the factor, and in state 2v + 1 by one inside.
fn strong_components(graph: &Graph, factor: &Factor, control: &Control) -> Outcome<Vec<u32>> {
    let states = 2 * graph.len();
    // 0 before a state is met, then its height on the stack, then a label above every height.
    let mut labels = filled(0, states)?;
    let mut next_label = states as u32;
    let mut stack = reserved::<u32>(states)?;
    let mut roots = reserved(states)?;
    let mut path = reserved(states)?;
    for first in 0..states as u32 {
        if labels[first as usize] == 0 {
            path.push((first, 0u32));
        }
        while let Some((state, tried)) = path.pop() {
            control.check()?;
            if tried == 0 {
                stack.push(state);
                labels[state as usize] = stack.len() as u32;
                roots.push(stack.len() as u32);
            }
            let v = state / 2;
            let inside = state % 2 == 1;
            let links = factor.links(v);
            if let Some(&u) = if inside { &links } else { graph.neighbours(v) }.get(tried as usize)
            {
                path.push((state, tried + 1));
                let next = 2 * u + u32::from(!inside);
                match labels[next as usize] {
                    _ if factor.joins(v, u) != inside => {}
                    0 => path.push((next, 0)),
                    height => while roots.pop_if(|root| *root > height).is_some() {},
                }
            } else if let Some(height) = roots.pop_if(|root| *root == labels[state as usize]) {
                next_label += 1;
                stack
                    .drain(height as usize - 1..)
                    .for_each(|member| labels[member as usize] = next_label);
            }
        }
    }
    labels.iter_mut().for_each(|label| *label -= states as u32 + 1);
    Ok(labels)
}
