// What is chosen, searched for and drawn.

const READABLE_SCALE = 0.62;
const MOST_NAMED = 3;

const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const itemOf = (element) => nodes.get(element?.dataset.node) ?? links.get(element?.dataset.edge);
const addressOf = (item) => `#${isLink(item) ? "edge" : "node"}=${item.name}`;

const stage = one("#stage");
const search = one("#search");
const floor = one("#floor");
const camera = new Camera(stage);
const views = all(":scope > svg", stage).map((svg, number) => {
  const elements = all("[data-node], [data-edge]", svg);
  for (const element of elements) {
    const mark = itemOf(element).change?.mark.match(/^\w+/);
    if (mark) element.dataset.change = mark[0];
  }
  svg.removeAttribute("viewBox"); // it served until the script ran
  return {
    svg,
    elements,
    items: new Set(elements.map(itemOf)),
    button: all("#views button")[number],
  };
});
// The filter stops at each confidence that occurs, however small.
const levels = [
  { value: 0, confidence: "0" },
  ...new Map(data.nodes.filter((node) => node.value).map((node) => [node.value, node])).values(),
].sort((a, b) => a.value - b.value);
const state = { view: views[0], chosen: null, matches: null, ranks: new Map() };

/** With the filter on, what has no confidence of its own stays only as part of a lift that passes. */
function passing() {
  const least = levels[floor.value].value;
  if (!least) return () => true;
  const passed = [...data.nodes, ...data.links].filter((item) => item.value >= least);
  const kept = new Set(passed.flatMap((item) => (isLink(item) ? [...surroundings(item)] : [item])));
  return (item) => kept.has(item);
}

function paint() {
  const { chosen, matches, view } = state;
  const passes = passing();
  const lit = chosen && !matches && passes(chosen) ? surroundings(chosen) : null;
  for (const element of view.elements) {
    const item = itemOf(element);
    const [isLit, isMatch] = [lit?.has(item), matches?.has(item)].map(Boolean);
    element.classList.toggle("lit", isLit);
    element.classList.toggle("match", isMatch);
    element.classList.toggle("chosen", isLit && item === chosen);
    element.classList.toggle("dim", Boolean(lit ?? matches) && !isLit && !isMatch);
    element.classList.toggle("below", !passes(item));
  }
  for (const button of all(".lists button")) {
    const item = itemOf(button);
    const isFiltered = !passes(item) && !button.closest("#refuted, #changes, #check");
    button.setAttribute("aria-current", item === chosen);
    button.parentElement.hidden = isFiltered || Boolean(matches && !matches.has(item));
  }
  const [listed, left] = ["li", "li:not([hidden])"].map((li) => all(`#conclusions ${li}`).length);
  const isDrawn = !chosen || view.items.has(chosen);
  one("#count").textContent = left < listed ? `${left} of ${listed}` : listed;
  one("#floor-shown").textContent = floor.ariaValueText = levels[floor.value].confidence;
  const undrawn = [...(matches ?? [])].filter((node) => passes(node) && !view.items.has(node));
  one("#note span").textContent = [
    !isDrawn && "Your choice is not drawn here.",
    named("Matches that are not drawn", undrawn),
    view.svg.dataset.note,
  ]
    .filter(Boolean)
    .join(" ");
  const filtered = [...(matches ?? [])].filter((node) => !passes(node));
  one("#hidden-matches").textContent = named("Matches under the confidence filter", filtered);
  one("#hidden-matches").hidden = !filtered.length;
}

function named(heading, items) {
  const more = items.length > MOST_NAMED ? `, and ${items.length - MOST_NAMED} more` : "";
  return items.length ? `${heading}: ${items.slice(0, MOST_NAMED).map(titleOf).join("; ")}${more}.` : "";
}

function captionOf(node) {
  if (!reviewed().length) return node.caption;
  const rank = state.ranks.get(node);
  const kind = rank ? `No. ${rank}` : node.is_given ? "given" : node.type;
  return [kind, verdictOf(node), node.remarks?.wording && "reworded"].filter(Boolean).join(", ");
}

/** Bring the lists and the drawings in line with the review. */
function showReview() {
  const conclusions = applyReview();
  const count = reviewed().length;
  state.ranks = new Map(conclusions.map((node, place) => [node, place + 1]));
  one("#conclusions").replaceChildren(...conclusions.slice(0, document.body.dataset.most).map(entry));
  fillList("#refuted", [...asExported.keys()].filter(isRefuted));
  one("#saving").hidden = !count;
  one("#save").textContent = `Save the review (${count})`;
  for (const element of views.flatMap((view) => view.elements)) {
    const item = itemOf(element);
    element.classList.toggle("refuted", Boolean(item.refuted) || isRefuted(item));
    if (isLink(item)) continue;
    element.querySelector(".caption").textContent = captionOf(item);
    element.querySelector(".confidence").textContent = item.is_given ? "" : (item.confidence ?? "");
  }
  paint();
}

function showSheet(sheet) {
  for (const other of all(".sheet")) other.hidden = other !== sheet;
  one("#show-worksheet")?.setAttribute("aria-pressed", sheet?.id === "worksheet");
  for (const view of views) view.button.setAttribute("aria-pressed", !sheet && view === state.view);
}

/** Show the whole drawing if it can be read that way, or else what is lit or found. */
function frame() {
  const lit = state.view.elements.filter((element) => element.matches(".lit, .match"));
  camera.fit();
  if (lit.length && camera.scale < READABLE_SCALE) camera.fitAround(lit);
}

function showView(view) {
  state.view = view;
  for (const other of views) other.svg.toggleAttribute("hidden", other !== view);
  showSheet(null);
  camera.drawing = view.svg.firstElementChild;
  paint();
  frame();
}

/** `inPlace` is for a click on the drawing, which should not move under the pointer. */
function choose(item, { inPlace = false, remember = true, notice } = {}) {
  state.chosen = item;
  one("#details").replaceChildren(describe(item, notice));
  one("#chain").replaceChildren(...(item ? chainOf(item) : []));
  one("aside").scrollTop = 0;
  const address = item ? addressOf(item) : "#none";
  if (remember && address !== decodeURI(location.hash)) history.pushState(null, "", address);
  if (!item && !one("#chain").hidden) showSheet(null);
  if (inPlace || !item) return paint();
  const lit = [...surroundings(item)];
  const holding = [state.view, ...views].filter((view) => view.items.has(item));
  showView(
    holding.find((view) => lit.every((part) => view.items.has(part))) ?? holding[0] ?? state.view,
  );
  if (!state.matches && camera.scale < READABLE_SCALE) showSheet(one("#chain"));
}

function entry(item) {
  const button = make(
    "button",
    make("span.rank", String(state.ranks.get(item) ?? "")),
    make("span.text", titleOf(item)),
    make("span.figure", item.confidence),
  );
  button.dir = "auto";
  button.dataset[isLink(item) ? "edge" : "node"] = item.name;
  return make("li", button);
}

function fillList(selector, items) {
  one(`${selector} ol`).replaceWith(make("ol", items.map(entry)));
  one(selector).hidden = !items.length;
}

function find() {
  state.matches = matching(search.value);
  const listed = new Set(all(".lists section:not(#matches) button").map(itemOf));
  const others = [...(state.matches ?? [])].filter((node) => !listed.has(node));
  fillList("#matches", others.sort((a, b) => (b.value ?? 0) - (a.value ?? 0)).slice(0, MAX_LISTED));
  const holdsAll = (view) => [...(state.matches ?? [])].every((node) => view.items.has(node));
  showView([state.view, ...views].find(holdsAll) ?? views.at(-1));
}

/** Choose the entry before or after the current one in the lists. */
function walk(by) {
  const buttons = all(".lists li:not([hidden]) button");
  const focused = buttons.indexOf(document.activeElement);
  const at = focused < 0 ? buttons.findIndex((button) => itemOf(button) === state.chosen) : focused;
  enter(buttons[Math.max(0, Math.min(buttons.length - 1, at + by))]);
}

function enter(button) {
  button?.focus();
  button?.click();
}

function switchTheme() {
  const { style } = document.documentElement;
  const current =
    style.colorScheme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark");
  style.colorScheme = current === "dark" ? "light" : "dark";
}

function clear() {
  if (!search.value) return choose(null);
  search.value = "";
  find();
}

function chooseFromAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const wanted = address.get("node") ?? address.get("edge");
  const item = nodes.get(wanted) ?? links.get(wanted);
  const notice = wanted && !item ? `This graph has nothing named "${wanted}". ` : "";
  const listed = all(".lists section:not(#check) button").map(itemOf);
  const first = !wanted && !address.has("none") && listed.find((one) => views[0].items.has(one));
  choose(item ?? (first || null), { remember: false, notice });
}
