// The text beside the map. Everything is written as text, never as markup.

const HOVERED_MULTISETS = 300; // a selected cell lists them all

const element = (id) => document.getElementById(id);

function write(texts) {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
}

function spellVertices(place) {
  return verticesOf(place).map(spellPoint).join("\n");
}

function showDate(t) {
  const sorted = atlas.counts[t - 1];
  element("slider").value = t;
  write({
    date: t,
    count: `${spellCount(sorted * atlas.chambers.length)} regions, ${spellCount(sorted)} sorted`,
  });
}

function showLegend(measure, { least, most }) {
  const spell = measure === "born" ? String : spellRounded;
  element("scale").hidden = !measure;
  element("ramp").style.background = `linear-gradient(to right, ${atlas.palette})`;
  if (measure) write({ least: spell(least), most: spell(most) });
}

/** Describe the cell under the pointer, or else the selected one. */
function showCell({ t, hovered, nest }) {
  const selected = placeAt(nest, t);
  const place = placeAt(hovered, t) ?? selected;
  element("cell").hidden = !place;
  element("cell-hint").hidden = !!place;
  if (!place) return write({ "cell-title": "Cell" });
  const { cell, chamber } = place;
  const isSelected = cell === selected?.cell && chamber === selected.chamber;
  const facet = `Δ${superscript(utilityOf(place).indexOf(0) + 1)}`;
  write({
    "cell-title": `${isSelected ? "Selected cell" : "Cell"} at t = ${t}, in ${facet}`,
    order: spellOrder(utilityOf(place), t, hovered.length ? HOVERED_MULTISETS : Infinity),
    vertices: spellVertices(place),
    utility: spellPoint(utilityOf(place)),
    share: `≈ ${spellRounded(cell.share)}`,
    diameter: `≈ ${spellRounded(cell.diameter)}`,
    born: cell.born,
  });
}

function showNest(nest, onChoose) {
  element("nest").hidden = element("clear").hidden = !nest.length;
  element("nest-hint").hidden = !!nest.length;
  element("steps").replaceChildren();
  for (const place of nest) {
    const { born, cut, diameter } = place.cell;
    const row = element("steps").insertRow();
    const dates = cut - 1 > born ? `${born}–${cut - 1}` : born;
    for (const text of [dates, spellVertices(place), spellRounded(diameter)]) {
      row.insertCell().textContent = text;
    }
    row.tabIndex = 0;
    row.onclick = () => onChoose(place);
    row.onkeydown = (event) => event.key === "Enter" && onChoose(place);
  }
  if (!nest.length) return;
  write({ command: `arrangement nest --utility ${utilityOf(nest.at(-1))} --up-to ${atlas.upTo}` });
}

function showProgress({ t, nest }) {
  nest.forEach((place, i) => {
    element("steps").rows[i].classList.toggle("current", place === placeAt(nest, t));
  });
  if (nest.length) drawChart(element("chart"), nest, t);
}
