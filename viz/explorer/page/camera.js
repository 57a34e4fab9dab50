// Which part of the plane is on the screen, and the gestures that move it.

const MARGIN = 64; // pixels around a fitted polygon, for the labels and the buttons
const CLICK = 4; // a press that moves fewer pixels than this is a click
const GLIDE = 350; // milliseconds

class Camera {
  constructor(canvas, onMove) {
    Object.assign(this, { canvas, onMove, flight: 0 });
    this.view = this.fitting(atlas.outline);
  }

  /** The centre, and the length in the plane that the shorter side of the canvas spans. */
  fitting(polygon) {
    const [xs, ys] = [0, 1].map((axis) => polygon.map((point) => point[axis]));
    const [left, right, bottom, top] = [xs, ys].flatMap((v) => [Math.min(...v), Math.max(...v)]);
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const margin = Math.min(MARGIN, this.side / 8);
    const perPixel = Math.max(
      (right - left) / (width - 2 * margin),
      (top - bottom) / (height - 2 * margin),
    );
    return { x: (left + right) / 2, y: (bottom + top) / 2, span: perPixel * this.side };
  }

  get side() {
    return Math.min(this.canvas.clientWidth, this.canvas.clientHeight);
  }

  get magnification() {
    return this.fitting(atlas.outline).span / this.view.span;
  }

  /** The map from the plane to the screen. */
  get matrix() {
    const { x, y, span } = this.view;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = this.side / span;
    return [scale, 0, 0, -scale, width / 2 - scale * x, height / 2 + scale * y];
  }

  pointAt([x, y]) {
    const [scale, , , , left, top] = this.matrix;
    return [(x - left) / scale, (top - y) / scale];
  }

  /** Magnify about the pixel `from`, and carry it to the pixel `to`. */
  move(from, to, factor = 1) {
    cancelAnimationFrame(this.flight);
    const held = this.pointAt(from);
    this.view.span *= this.magnification / Math.min(Math.max(this.magnification * factor, 0.5), 1e6);
    const now = this.pointAt(to);
    this.view.x += held[0] - now[0];
    this.view.y += held[1] - now[1];
    this.onMove();
  }

  zoom(factor) {
    const centre = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    this.move(centre, centre, factor);
  }

  /** Glide to a polygon, leaving `room` times its size around it. */
  show(polygon, room = 1) {
    cancelAnimationFrame(this.flight);
    const [from, to, start] = [this.view, this.fitting(polygon), performance.now()];
    const ratio = (to.span * room) / from.span;
    const still = matchMedia("(prefers-reduced-motion)").matches;
    const step = () => {
      const time = still ? 1 : Math.min((performance.now() - start) / GLIDE, 1);
      const eased = time * time * (3 - 2 * time);
      // The centre moves in step with the span, so that the target never leaves the screen.
      const way = Math.abs(ratio - 1) < 1e-6 ? eased : (ratio ** eased - 1) / (ratio - 1);
      const [x, y] = ["x", "y"].map((axis) => from[axis] + way * (to[axis] - from[axis]));
      this.view = { x, y, span: from.span * ratio ** eased };
      this.onMove();
      if (time < 1) this.flight = requestAnimationFrame(step);
    };
    step();
  }

  /** Pan by dragging and zoom by the wheel or two fingers. The callbacks get a point or null. */
  listen(onHover, onClick) {
    const { canvas } = this;
    const pressed = new Map();
    const pixelOf = (event) => [event.offsetX, event.offsetY];
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    let dragging = false;

    canvas.onpointerdown = (event) => {
      if (event.button) return;
      canvas.setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, pixelOf(event));
      dragging = pressed.size > 1;
    };
    canvas.onpointermove = (event) => {
      const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
      if (!from) return onHover(this.pointAt(to));
      dragging ||= distance(from, to) >= CLICK;
      if (!dragging) return;
      canvas.classList.add("dragging");
      const other = [...pressed.values()].find((pixel) => pixel !== from);
      if (other) this.move(other, other, (distance(other, to) + 1) / (distance(other, from) + 1));
      else this.move(from, to);
      pressed.set(event.pointerId, to);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const clicked = pressed.delete(event.pointerId) && !dragging && event.type === "pointerup";
      canvas.classList.remove("dragging");
      if (clicked) onClick(this.pointAt(pixelOf(event)));
    };
    canvas.onpointerleave = () => onHover(null);
    const onWheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      this.move(pixelOf(event), pixelOf(event), Math.exp(-pixels / 400));
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }
}
