// Keys and clicks, and the start.

const PAN_STEP = 80;
const ZOOM_STEP = 1.3;

const firstEntry = () => enter(one(".lists li:not([hidden]) button"));
const searchKeys = { Enter: firstEntry, ArrowDown: firstEntry, Escape: clear };
const listKeys = { ArrowDown: () => walk(1), ArrowUp: () => walk(-1) };
const stageKeys = {
  ArrowLeft: () => camera.pan(PAN_STEP, 0),
  ArrowRight: () => camera.pan(-PAN_STEP, 0),
  ArrowUp: () => camera.pan(0, PAN_STEP),
  ArrowDown: () => camera.pan(0, -PAN_STEP),
};
const pageKeys = {
  j: () => walk(1),
  k: () => walk(-1),
  t: switchTheme,
  "/": () => search.focus(),
  "+": () => camera.zoom(ZOOM_STEP),
  "=": () => camera.zoom(ZOOM_STEP),
  "-": () => camera.zoom(1 / ZOOM_STEP),
  0: () => camera.fit(),
  Escape: clear,
  ...Object.fromEntries(views.map((view, number) => [number + 1, () => showView(view)])),
};

function keysAt(target) {
  if (target === search) return searchKeys;
  if (target.closest(".review :is(input, textarea), #author, .sheet")) return {};
  if (stage.contains(target)) return { ...pageKeys, ...stageKeys };
  if (target === document.body || target.closest(".lists")) return { ...pageKeys, ...listKeys };
  return pageKeys;
}

addEventListener("keydown", (event) => {
  const action = keysAt(event.target)[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  event.preventDefault();
  action();
});
addEventListener("click", ({ target }) => {
  const item = itemOf(target.closest("[data-node], [data-edge]"));
  if (target.closest("#stage > svg")) {
    if (!camera.dragged) choose(item, { inPlace: true });
  } else if (item) {
    const wasInDetails = target.closest("#details");
    choose(item);
    if (wasInDetails) one("#details").focus(); // the button that had the focus is gone
    if (matchMedia("(max-width: 960px)").matches) one("#details").scrollIntoView();
  }
});
addEventListener("popstate", chooseFromAddress);
for (const view of views) view.button.addEventListener("click", () => showView(view));
for (const button of all("#zoom button"))
  button.addEventListener("click", pageKeys[button.dataset.key]);
one("#theme").addEventListener("click", switchTheme);
one("#show-worksheet")?.addEventListener("click", () => showSheet(one("#worksheet")));
one("#save").addEventListener("click", saveReview);
one("#author").addEventListener("input", ({ target }) => {
  review.author = target.value;
  storeReview();
});
search.addEventListener("input", find);
floor.addEventListener("input", paint);

floor.max = levels.length - 1;
one("#author").value = review.author;
showReview();
showView(views[0]);
chooseFromAddress();
new ResizeObserver(frame).observe(stage);
