// Pan and zoom, by mouse, wheel, touch and key.

const MAX_SCALE = 3;
const NATURAL_SCALE = 1.1;
const CONTEXT_SCALE = 0.8; // leaves the neighbours in view
const FAR_SCALE = 0.35;
const MARGIN = { x: 20, y: 52 }; // clear of the toolbars
const DRAG_THRESHOLD = 4;

class Camera {
  /** The group of SVG elements that is moved. */
  drawing;
  x = 0;
  y = 0;
  scale = 1;
  /** Whether the last press became a drag, and so is no click. */
  dragged = false;
  #pointers = new Map();

  constructor(stage) {
    this.stage = stage;
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
  }

  fit(box = this.drawing.getBBox(), largest = NATURAL_SCALE) {
    this.scale = Math.min(largest, this.#scaleFor(box));
    this.x = this.stage.clientWidth / 2 - (box.x + box.width / 2) * this.scale;
    this.y = this.stage.clientHeight / 2 - (box.y + box.height / 2) * this.scale;
    this.pan(0, 0);
  }

  fitAround(elements) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const stage = this.stage.getBoundingClientRect();
    const left = Math.min(...boxes.map((box) => box.left));
    const top = Math.min(...boxes.map((box) => box.top));
    const around = {
      x: (left - stage.left - this.x) / this.scale,
      y: (top - stage.top - this.y) / this.scale,
      width: (Math.max(...boxes.map((box) => box.right)) - left) / this.scale,
      height: (Math.max(...boxes.map((box) => box.bottom)) - top) / this.scale,
    };
    this.fit(around, CONTEXT_SCALE);
  }

  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.stage.classList.toggle("far", this.scale < FAR_SCALE);
    this.drawing.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  /** Zoom, keeping one point of the window where it is: by default, the middle of the stage. */
  zoom(factor, point) {
    const stage = this.stage.getBoundingClientRect();
    const x = point ? point.x - stage.left : stage.width / 2;
    const y = point ? point.y - stage.top : stage.height / 2;
    const smallest = this.#scaleFor(this.drawing.getBBox()) / 2;
    const scale = Math.min(MAX_SCALE, Math.max(smallest, this.scale * factor));
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.pan((x - this.x) * shrink, (y - this.y) * shrink);
  }

  #scaleFor(box) {
    const room = (size, margin) => Math.max(size - 2 * margin, 1);
    return Math.min(
      NATURAL_SCALE,
      room(this.stage.clientWidth, MARGIN.x) / box.width,
      room(this.stage.clientHeight, MARGIN.y) / box.height,
    );
  }

  #wheel(event) {
    if (event.target.closest(".sheet")) return;
    event.preventDefault();
    // A pinch on a touchpad arrives as small steps with the control key down.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), event);
  }

  #press(event) {
    if (event.button || event.target.closest("button, .sheet")) return;
    this.dragged = false;
    this.#pointers.set(event.pointerId, event);
  }

  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!this.dragged && distance(event, last) < DRAG_THRESHOLD) return;
    this.dragged = true;
    this.stage.classList.add("dragging");
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    if (other) this.zoom(distance(event, other) / (distance(last, other) || 1), other);
    else this.pan(event.x - last.x, event.y - last.y);
    this.#pointers.set(event.pointerId, event);
  }

  #release(event) {
    this.#pointers.delete(event.pointerId);
    this.stage.classList.remove("dragging");
  }
}
