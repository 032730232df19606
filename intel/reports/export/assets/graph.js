// The page's data. The scripts are joined into one module, in the order that viewer.py gives.

const data = JSON.parse(document.getElementById("data").textContent);
const byName = (items) => new Map(items.map((item) => [item.name, item]));
const nodes = byName(data.nodes);
const links = byName(data.links);
const questions = byName(data.questions);
const incoming = Map.groupBy(data.links, (link) => link.to);
const outgoing = new Map(data.nodes.map((node) => [node.name, []]));
for (const link of data.links) {
  for (const source of link.sources) outgoing.get(source).push(link);
}

/** The links of a node's best path, each once, premises first. */
function pathTo(node) {
  const path = [];
  const seen = new Set();
  const pending = [node.name];
  while (pending.length) {
    const item = pending.pop();
    if (typeof item !== "string") {
      path.push(item);
    } else if (!seen.has(item)) {
      seen.add(item);
      const link = links.get(nodes.get(item).best);
      if (link) pending.push(link, ...link.sources.toReversed());
    }
  }
  return path;
}

const formerPath = (node) => (node.change?.former ?? []).map((name) => links.get(name));
const withParts = (path) =>
  path.flatMap((link) => [link, ...link.via.map((part) => links.get(part))]);
const isLink = (item) => "sources" in item;

/** What lights up for a node or a link: its path with the lifts unfolded, or else its links. */
function surroundings(item) {
  let path = [item];
  if (!isLink(item)) {
    const own = [...(incoming.get(item.name) ?? []), ...outgoing.get(item.name)];
    path = item.value === undefined ? own : pathTo(item);
    if (item.change?.former.length) path = [...pathTo(item), ...formerPath(item)];
  }
  const lit = withParts(path);
  const ends = lit.flatMap((link) => [...link.sources, link.to].map((end) => nodes.get(end)));
  return new Set([item, ...lit, ...ends]);
}

function titleOf(item) {
  if (!isLink(item)) return item.title;
  const premises = item.sources.map((source) => nodes.get(source).title).join(" + ");
  return `${premises} \u2192 ${nodes.get(item.to).title}`;
}

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The nodes whose words hold every word of the query, whatever the case and accents. */
function matching(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (!words.length) return null;
  return new Set(
    data.nodes.filter((node) => {
      node.words ??= folded([node.title, ...node.aliases].join(" "));
      return node.name === query.trim() || words.every((word) => node.words.includes(word));
    }),
  );
}
