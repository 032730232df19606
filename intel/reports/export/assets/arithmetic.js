// The figures under a review. This repeats graph/confidence.py and graph/evidence.py, and a test
// holds it to them.

const rounded = (value) => Number(value.toPrecision(12));
const shown = (value) => String(Number(value.toPrecision(3)));
const verdictOf = (item) => item.remarks?.verdict ?? item.observed.verdict;
const isRefuted = (item) => verdictOf(item) === "refuted";
const holds = (node) => !isRefuted(node) && (node.is_given || verdictOf(node) === "confirmed");

/** The links by which findings and signs speak for a cause, and against it. */
function bearingOn(node) {
  const [support, against] = [[], []];
  for (const link of incoming.get(node.name) ?? []) {
    const side = { support, contradiction: against }[link.role];
    if (side && !isRefuted(link) && holds(nodes.get(link.sources[0]))) side.push(link);
  }
  for (const link of outgoing.get(node.name)) {
    const side = { confirmed: support, refuted: against }[verdictOf(nodes.get(link.to))];
    if (side && link.role === "sign" && !isRefuted(link)) side.push(link);
  }
  return { support, against, balance: support.length - against.length };
}

function weightOf(link) {
  if (link.via.length) return link.via.reduce((all, part) => all * weightOf(links.get(part)), 1);
  if (!link.voted) return link.weight;
  const isVoid = link.suggested_by?.every((finding) => isRefuted(nodes.get(finding)));
  const voted = isVoid ? link.unsuggested : link.voted;
  const { balance } = bearingOn(nodes.get(link.to));
  if (balance < 0) return Math.min(voted, data.ladder[0]);
  const above = data.ladder.filter((rung) => rung > voted);
  return [voted, ...above].slice(0, data.rungs * balance + 1).at(-1);
}

/** What a link gives its target, if it is open and its premises have a confidence. */
function through(link, best) {
  const isCut = (part) => isRefuted(part) || isRefuted(nodes.get(part.to));
  const premises = link.sources.map((source) => best.get(source));
  if (link.carries === false || withParts([link]).some(isCut) || !premises.every(Boolean)) return;
  const value = rounded(premises.reduce((all, one) => all * one.value, weightOf(link)));
  return { value, length: premises.reduce((all, one) => all + one.length, 1), link };
}

const order = (a, b) => (a.name > b.name) - (a.name < b.name);

/** The best way to each node. A better way is passed on until none is found. */
function bestWays() {
  const best = new Map(data.nodes.filter(holds).map((node) => [node.name, { value: 1, length: 0 }]));
  const pending = new Set(best.keys());
  for (const name of pending) {
    pending.delete(name);
    for (const link of outgoing.get(name)) {
      const [offer, held] = [through(link, best), best.get(link.to)];
      if (!offer || (held && !held.link)) continue;
      const gain =
        !held || offer.value - held.value || held.length - offer.length || order(held.link, link);
      if (gain > 0) {
        best.set(link.to, offer);
        pending.add(link.to);
      }
    }
  }
  return best;
}

function rankedAnswers(best) {
  const isFolded = (node) =>
    !node.remarks &&
    best.get(node.name).link &&
    best.get(node.folded_under)?.value >= best.get(node.name).value;
  const votes = (node) =>
    Math.max(
      0,
      ...(incoming.get(node.name) ?? []).map((link) => (through(link, best) && link.votes) || 0),
    );
  return data.nodes
    .filter((node) => node.answers_goal && best.has(node.name) && !isFolded(node))
    .map((node) => ({ node, ...best.get(node.name), ...bearingOn(node), votes: votes(node) }))
    .sort(
      (a, b) =>
        b.value - a.value ||
        b.balance - a.balance ||
        b.votes - a.votes ||
        a.length - b.length ||
        order(a.node, b.node),
    )
    .map(({ node }) => node);
}

/** Write the figures into the nodes and links, and return the conclusions. */
function recompute() {
  const best = bestWays();
  for (const node of data.nodes) {
    const way = best.get(node.name);
    const confidence = way && shown(way.value);
    Object.assign(node, { value: way?.value, confidence, best: way?.link?.name, product: null });
  }
  for (const link of data.links) {
    const [way, weight] = [through(link, best), weightOf(link)];
    const terms = [...link.sources.map((source) => nodes.get(source).confidence), shown(weight)];
    if (rounded(weight) !== link.weight) link.strength = `${shown(weight)}, by evidence`;
    link.value = way?.value;
    link.arithmetic = way && `${terms.join(" \u00d7 ")} = ${shown(way.value)}`;
    link.refuted = withParts([link]).some(isRefuted);
  }
  return rankedAnswers(best);
}
