// Where many tours would answer, a release may choose another than the last did. A row that is
// marked `chosen` holds only what all of them share.

/** Fields of an answer that follow from the choice of tour, or of the method that found it. */
const CHOSEN_FIELDS = ["closed", "kind", "number", "word", "basis", "around", "changed"];

/**
 * What is left of a route when the choice is taken away.
 * @param {object} checked The route, as `quarte check --json` describes it.
 * @param {string} question The command or the address that it answers.
 */
export function likeness({ tour, legal, visited, closed, sides, wraps, holes, piece, rule }, question) {
  const shared = { tour, legal, visited, sides, wraps, holes, piece, rule };
  return question.includes("closed") ? { ...shared, closed } : shared;
}

/**
 * A JSON answer with each path replaced by its likeness, and what follows from it by its type.
 * @param {(route: string) => Promise<object>} likenessOf
 */
export async function withoutChoice(answer, likenessOf) {
  const left = { ...answer };
  for (const name of CHOSEN_FIELDS) {
    if (name in answer) left[name] = `<${typeof answer[name]}>`;
  }
  if (answer.path) left.path = await likenessOf(JSON.stringify(answer));
  for (const name of ["tours", "stages"]) {
    if (answer[name]) left[name] = await Promise.all(answer[name].map((each) => withoutChoice(each, likenessOf)));
  }
  return left;
}
