// What a reviewer says: the form, its place in the browser's storage, and the file for `refine`.

const RATINGS = ["severity", "occurrence", "detection"];
const STORED_AS = `intel-review-${document.body.dataset.review}`;

const asExported = new Map([...data.nodes, ...data.links].map((item) => [item, { ...item }]));
const reviewed = () => [...asExported.keys()].filter((item) => item.remarks);

/** A later export of the same scene finds it again. A browser may keep no storage at all. */
const review = { author: "", said: {} };
try {
  Object.assign(review, JSON.parse(localStorage.getItem(STORED_AS)));
} catch {}

function storeReview() {
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(review));
  } catch {
    onbeforeunload = (event) => event.preventDefault();
  }
}

/** Lay the review over the exported data, and return the conclusions. */
function applyReview() {
  for (const [item, original] of asExported) {
    for (const key of Object.keys(item)) delete item[key];
    const remarks = Object.hasOwn(review.said, original.name) ? review.said[original.name] : null;
    Object.assign(item, original, { remarks }, remarks?.wording && { title: remarks.wording });
  }
  return reviewed().length ? recompute() : data.conclusions.map((name) => nodes.get(name));
}

function remark(item, key, value) {
  const said = Object.entries({ ...item.remarks, [key]: value }).filter(([, given]) => given);
  review.said[item.name] = Object.fromEntries(said);
  if (!said.length) delete review.said[item.name];
  storeReview();
  showReview();
}

function reviewEntries() {
  const signed = review.author.trim() ? { author: review.author.trim() } : {};
  return reviewed().flatMap((item) => {
    const [{ wording, ...said }, target] = [item.remarks, item.id ?? item.name];
    const rewording = [
      { node: wording, type: item.type, about: item.about ?? [] },
      { target, same_as: wording?.replace(/\.+$/, ""), ...signed },
    ];
    return [
      ...(Object.keys(said).length ? [{ target, ...said, ...signed }] : []),
      ...(wording ? rewording : []),
    ];
  });
}

function saveReview() {
  const file = new Blob([JSON.stringify(reviewEntries(), null, 2)], { type: "application/json" });
  const link = Object.assign(make("a"), { href: URL.createObjectURL(file), download: "review.json" });
  link.click();
}

function reviewField(item, key, label, element, properties) {
  const input = Object.assign(make(element), { value: item.remarks?.[key] ?? "", ...properties });
  input.addEventListener("input", () => {
    const text = input.checkValidity() ? input.value.trim() : "";
    remark(item, key, input.type === "number" ? Number(text) : text);
  });
  return make(`label.${key}`, label, input);
}

function verdictButton(item, verdict, label) {
  const button = make("button", label);
  button.ariaPressed = item.remarks?.verdict === verdict;
  button.addEventListener("click", () => {
    remark(item, "verdict", item.remarks?.verdict === verdict ? null : verdict);
    choose(item, { inPlace: true });
    one(`.review button:nth-child(${verdict === "confirmed" ? 1 : 2})`).focus();
  });
  return button;
}

function reviewForm(item) {
  const scale = { type: "number", min: 1, max: 10 };
  const wording = { maxLength: 200, pattern: ".*[\\p{L}\\p{N}].*" };
  const more = make(
    "details",
    make("summary", isLink(item) ? "Add a note" : "Reword, rate or add a note"),
    !isLink(item) && [
      !item.is_the_scenes && reviewField(item, "wording", "Better wording", "input", wording),
      make(
        "p.ratings",
        RATINGS.map((key) => reviewField(item, key, key, "input", scale)),
      ),
    ],
    reviewField(item, "note", "Note", "textarea"),
  );
  more.open = Object.keys(item.remarks ?? {}).some((key) => key !== "verdict");
  const verdicts = [
    verdictButton(item, "confirmed", "Confirm"),
    verdictButton(item, "refuted", "Refute"),
  ];
  return make("div.review", make("p", verdicts), more);
}
