// What is chosen, searched for and drawn.

const READABLE_SCALE = 0.62;
const LEGIBLE_SCALE = 0.3;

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
const state = { view: views[0], chosen: null, matches: null };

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
  const lit = chosen && surroundings(chosen);
  for (const element of view.elements) {
    const item = itemOf(element);
    const [isLit, isMatch] = [lit?.has(item), matches?.has(item)].map(Boolean);
    element.classList.toggle("lit", isLit);
    element.classList.toggle("match", isMatch);
    element.classList.toggle("chosen", item === chosen);
    element.classList.toggle("dim", Boolean(lit ?? matches) && !isLit && !isMatch);
    element.classList.toggle("below", !passes(item) && !isLit);
  }
  for (const button of all(".lists button")) {
    const item = itemOf(button);
    const isFiltered = !passes(item) && !button.closest("#refuted, #changes");
    button.setAttribute("aria-current", item === chosen);
    button.parentElement.hidden = isFiltered || Boolean(matches && !matches.has(item));
  }
  const [listed, left] = ["li", "li:not([hidden])"].map((li) => all(`#conclusions ${li}`).length);
  const isDrawn = !chosen || view.items.has(chosen);
  one("#count").textContent = left < listed ? `${left} of ${listed}` : listed;
  one("#floor-shown").textContent = floor.ariaValueText = levels[floor.value].confidence;
  one("#note").textContent =
    `${isDrawn ? "" : "Your choice is not drawn here. "}${view.svg.dataset.note}`;
}

/** Show the whole drawing if it can be read that way, or else the chosen path, or else its end. */
function frame() {
  const lit = state.view.elements.filter((element) => element.matches(".lit"));
  camera.fit();
  if (lit.length && camera.scale < READABLE_SCALE) camera.fitAround(lit);
  if (lit.length && camera.scale < LEGIBLE_SCALE)
    camera.fitAround(lit.filter((e) => e.matches(".chosen")));
}

function showView(view) {
  state.view = view;
  for (const other of views) {
    other.svg.toggleAttribute("hidden", other !== view);
    other.button.setAttribute("aria-pressed", other === view);
  }
  camera.drawing = view.svg.firstElementChild;
  paint();
  frame();
}

/** `inPlace` is for a click on the drawing, which should not move under the pointer. */
function choose(item, { inPlace = false } = {}) {
  state.chosen = item;
  one("#details").replaceChildren(describe(item));
  one("aside").scrollTop = 0;
  history.replaceState(null, "", item ? addressOf(item) : "#");
  if (inPlace || !item) return paint();
  const lit = [...surroundings(item)];
  const holding = [state.view, ...views].filter((view) => view.items.has(item));
  showView(
    holding.find((view) => lit.every((part) => view.items.has(part))) ?? holding[0] ?? state.view,
  );
}

function fillList(selector, items) {
  const entries = items.map((item) => {
    const button = make(
      "button",
      make("span.text", titleOf(item)),
      make("span.figure", item.confidence),
    );
    button.dataset[isLink(item) ? "edge" : "node"] = item.name;
    return make("li", button);
  });
  one(`${selector} ol`).replaceWith(make("ol", entries));
  one(selector).hidden = !items.length;
}

function find() {
  state.matches = matching(search.value);
  const listed = new Set(all(".lists section:not(#matches) button").map(itemOf));
  const others = [...(state.matches ?? [])].filter((node) => !listed.has(node));
  fillList("#matches", others.sort((a, b) => (b.value ?? 0) - (a.value ?? 0)).slice(0, MAX_LISTED));
  paint();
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
  const named = nodes.get(address.get("node")) ?? links.get(address.get("edge"));
  choose(
    named ??
      all(".lists button")
        .map(itemOf)
        .find((item) => views[0].items.has(item)),
  );
}
