// The panel that explains one node or link. Text enters the page as text nodes and in no other way.

const MAX_LISTED = 60;
const MAX_UNFOLDED = 3;

/** An element such as "p.aside". Children that are absent or empty are skipped. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const tag = (text) => text && make("span.tag", text);
const section = (heading, selector, items) =>
  items.length > 0 && [make("h3", heading), make(selector, items)];
const bullets = (heading, texts) =>
  section(
    heading,
    "ul",
    texts.map((text) => make("li", text)),
  );
const omitted = (items) =>
  items.length > MAX_LISTED &&
  make("li.aside", `${items.length - MAX_LISTED} more are not listed.`);

function nodeButton(name) {
  const button = make("button.node", nodes.get(name).title);
  button.dataset.node = name;
  return button;
}

const premises = (link) =>
  make(
    "p",
    link.sources.map((name, n) => [n && " + ", nodeButton(name)]),
  );

function exchange(name) {
  const { caption, question, reply } = questions.get(name);
  return make(
    "div.exchange",
    make("p.aside", caption),
    make("p.question", question),
    make("pre", reply),
  );
}

/** A link and the node that it leads to, with what stands behind it. */
function step(link, { weakest = false, open = false } = {}) {
  const behind = [
    ...link.via.map((part) => step(links.get(part), { open: true })),
    link.tally && make("p", link.tally),
    ...link.questions.map(exchange),
  ].filter(Boolean);
  const summary = link.via.length ? "Through its class" : "Question and reply";
  const reasons = behind.length > 0 && make("details", make("summary", summary), behind);
  if (reasons) reasons.open = open;
  const verdict = link.refuted ? "refuted" : verdictOf(link);
  const row = make(
    "p.row",
    make("i", link.relation),
    make("span", link.strength),
    [weakest && "weakest link", verdict, link.change?.mark].map(tag),
    make("span.figure", link.arithmetic),
  );
  const remarks = [link.condition && `If: ${link.condition}`, link.observed.note];
  return [
    make(
      link.refuted ? "div.link.refuted" : "div.link",
      row,
      remarks.map((text) => text && make("p", text)),
      reasons,
    ),
    make("p", nodeButton(link.to)),
  ];
}

const goesOn = (link, before) => link.sources.length === 1 && link.sources[0] === before?.to;

/** None, if all are equal. */
function weakestOf(path) {
  const weights = new Set(path.map(weightOf));
  return weights.size > 1 ? path.filter((link) => weightOf(link) === Math.min(...weights)) : [];
}

function pathSteps(path, weakest = []) {
  const steps = path.slice(-MAX_LISTED).map((link, n, listed) => {
    const options = { weakest: weakest.includes(link), open: path.length === 1 };
    const starts = !goesOn(link, listed[n - 1]);
    return make(starts ? "li.start" : "li", starts && premises(link), step(link, options));
  });
  return [omitted(path), ...steps].filter(Boolean);
}

/** Links beside the best path. The node that the panel is about is not named again at each. */
function ways(heading, found, node) {
  const best = found.toSorted((a, b) => (b.value ?? 0) - (a.value ?? 0)).slice(0, MAX_LISTED);
  const items = best.map((link) => {
    const [body, end] = step(link);
    const startsHere = link.sources.every((source) => source === node.name);
    return make("li.start", !startsHere && premises(link), body, link.to !== node.name && end);
  });
  const summary = make("summary", make("h3", `${heading} (${found.length})`));
  const list = make("details.ways", summary, make("ol", items, omitted(found)));
  list.open = found.length <= MAX_UNFOLDED;
  return found.length > 0 && list;
}

function reported(item) {
  const rows = Object.entries(item.observed).map(([key, value]) => [
    make("dt", key),
    make("dd", value),
  ]);
  return section("Reported", "dl", rows);
}

/** Those of the node, and of each step on the way to it. */
function measures(node, path, role) {
  const steps = new Set([...path.flatMap((link) => link.sources), node.name]);
  return [...steps]
    .map((name) => nodes.get(name))
    .flatMap((step) =>
      step[role].map((text) => (step === node ? text : `${text} (for "${step.title}")`)),
    );
}

/** A path as a column of boxes. It is readable however the drawing spreads it out. */
function chainOf(item) {
  const path = isLink(item) ? [item] : pathTo(item).slice(-MAX_LISTED);
  const steps = path.flatMap((link, n) => [
    !goesOn(link, path[n - 1]) && make("li", premises(link)),
    make("li", make("p.aside", `\u2193 ${link.relation}, ${link.strength}`), nodeButton(link.to)),
  ]);
  return path.length ? steps.filter(Boolean) : [make("li", nodeButton(item.name))];
}

function describeNode(node) {
  const path = pathTo(node);
  const former = formerPath(node);
  const asItWas = former.map((link, n) => ({ ...link, ...node.change.former_figures[n] }));
  const isSamePath = former.every((link, n) => link === path[n]);
  const into = incoming.get(node.name) ?? [];
  const told = new Set([
    node.best,
    ...(node.change?.former ?? []),
    ...into.flatMap((link) => link.via),
  ]);
  const others = into.filter((link) => !told.has(link.name));
  const alike = data.nodes.filter((one) => one.folded_under === node.name).map((one) => one.name);
  const { support, against } = bearingOn(node);
  const finding = (link) =>
    link.role === "sign"
      ? [against.includes(link) && "Not so: ", nodeButton(link.to)]
      : nodeButton(link.sources[0]);
  const sum = node.confidence
    ? [make("strong.figure", node.confidence), node.product ? ` = ${node.product}` : " confidence"]
    : "No path gives it a confidence.";
  return [
    make("p.aside", captionOf(node)),
    make("h2", node.title),
    make("p.sum", sum),
    reviewForm(node),
    bullets("Speaks for it", support.map(finding)),
    bullets("Speaks against it", against.map(finding)),
    bullets("What changed", node.change?.told ?? []),
    bullets("From the scene", [node.quote].filter(Boolean)),
    reported(node),
    bullets("Holds only if", [
      ...new Set(
        withParts(path)
          .map((link) => link.condition)
          .filter(Boolean),
      ),
    ]),
    section("Best path", "ol", pathSteps(path, weakestOf(path))),
    !isSamePath && section("Its path before", "ol", pathSteps(asItWas)),
    bullets("Prevention", measures(node, path, "prevention")),
    bullets("Detection", measures(node, path, "detection")),
    bullets("Says much the same", alike.map(nodeButton)),
    ways(node.best ? "Other links to it" : "Links to it", others, node),
    ways("Links from it", outgoing.get(node.name), node),
    bullets("Also worded as", node.aliases),
    make("p.aside.id", node.name),
  ];
}

function describeLink(link) {
  return [
    make("p.aside", "link"),
    premises(link),
    step(link, { open: true }),
    reviewForm(link),
    bullets("What changed", link.change?.told ?? []),
    reported(link),
    make("p.aside.id", link.name),
  ];
}

function describe(item, notice = "") {
  const advice = "Choose a conclusion, a node or a link to see what stands behind it.";
  if (!item) return make("p.aside", `${notice}${advice}`);
  return make("div", isLink(item) ? describeLink(item) : describeNode(item));
}
