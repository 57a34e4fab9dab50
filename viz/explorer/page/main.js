// The state of the page, and the controls that change it.

const SETTLE = 120; // milliseconds of stillness after which the cells are painted again

const state = { t: atlas.firstShown, hovered: [], nest: [], pin: null };
let [colourOf, backdrop, frame, settling, playing] = [null, null, 0, 0, 0];

const camera = new Camera(element("map"), () => {
  const times = Math.round(camera.magnification);
  write({ zoom: times > 1 ? `× ${spellCount(times)}` : "" });
  clearTimeout(settling);
  settling = setTimeout(repaintCells, SETTLE);
  repaint();
});

function repaint() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    backdrop ??= paintBackdrop(camera, state.t, colourOf);
    paintMap(camera, backdrop, state);
  });
}

function repaintCells() {
  backdrop = null;
  repaint();
}

function setDate(t) {
  state.t = Math.min(Math.max(t, 1), atlas.upTo);
  const measure = element("colouring").value;
  colourOf = colouring(measure, state.t);
  showDate(state.t);
  showLegend(measure, colourOf);
  showCell(state);
  showProgress(state);
  repaintCells();
}

function hover(point) {
  state.hovered = point ? nestAt(point) : [];
  showCell(state);
  repaint();
}

function select(point) {
  Object.assign(state, { pin: point, nest: point ? nestAt(point) : [] });
  showNest(state.nest, (place) => {
    setDate(place.cell.born);
    camera.show(polygonOf(place).slice(0, place.cell.vertices.length), 1.6);
  });
  showCell(state);
  showProgress(state);
  repaint();
}

function pause() {
  clearInterval(playing);
  playing = 0;
  write({ play: "Play" });
}

function play() {
  if (state.t === atlas.upTo) setDate(1);
  const tick = () => {
    setDate(state.t + 1);
    if (state.t === atlas.upTo) pause();
  };
  playing = setInterval(tick, Math.min(Math.max(8000 / atlas.upTo, 80), 800));
  write({ play: "Pause" });
}

function goTo(t) {
  pause();
  setDate(t);
}

const keys = {
  ArrowLeft: () => goTo(state.t - 1),
  ArrowRight: () => goTo(state.t + 1),
  "+": () => camera.zoom(2),
  "=": () => camera.zoom(2),
  "-": () => camera.zoom(1 / 2),
  0: () => camera.show(atlas.outline),
  Escape: () => select(null),
};
document.onkeydown = (event) => {
  const taken = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select");
  if (taken || !(event.key in keys)) return;
  event.preventDefault();
  keys[event.key]();
};

for (const [name, polygon] of Object.entries(atlas.views)) {
  const button = element("views").appendChild(document.createElement("button"));
  button.textContent = name;
  button.onclick = () => camera.show(polygon);
}
element("slider").max = atlas.upTo;
element("slider").oninput = (event) => goTo(event.target.valueAsNumber);
element("play").onclick = () => (playing ? pause() : play());
element("colouring").onchange = () => setDate(state.t);
element("zoom-in").onclick = keys["+"];
element("zoom-out").onclick = keys["-"];
element("clear").onclick = keys.Escape;
camera.listen(hover, select);
window.onresize = camera.onMove;
setDate(state.t);
