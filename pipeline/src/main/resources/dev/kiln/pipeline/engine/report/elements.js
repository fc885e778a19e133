// The pack's data, and the only ways in which it reaches the document: as text nodes and as attribute values.

const byId = id => document.getElementById(id);
const pack = JSON.parse(byId("index").textContent);
const blocks = Array.from(byId("cards").children);
const assets = pack.assets.map(([name, kind, size, stored, damaged], position) =>
  ({ name, kind, size, stored, damaged, position, words: `${name} ${kind} ${damaged ? "damaged" : ""}`.toLowerCase() }));
const byName = new Map(assets.map(asset => [asset.name, asset]));
const CUT = "\u2026";

function cardOf(asset) {
  return asset.card ??= JSON.parse(blocks[asset.position].textContent);
}

function fill(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (value != null) element.setAttribute(key, value);
  }
  for (const child of children.flat(2)) {
    if (child != null && child !== false) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const replace = (element, ...children) => (element.replaceChildren(), fill(element, {}, children));
const note = text => html("p", { class: "faint" }, text);
const anchor = name => "#" + encodeURIComponent(name);
const link = name => byName.has(name) ? html("a", { href: anchor(name) }, name) : name;
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function bytes(count) {
  const unit = Math.min(4, Math.floor(Math.log2(Math.max(1, count)) / 10));
  return unit ? `${(count / 1024 ** unit).toFixed(1)} ${" KMGT"[unit]}iB` : `${count} B`;
}

const COLOURS = new Map(Object.entries({
  texture: "#3f8fdc", sprite: "#2fae9b", atlas: "#63b04a", animation: "#a6b52f", font: "#e0a126", sound: "#e8703a",
  shader: "#a56be0", level: "#e05c93", archetype: "#b9825c", strings: "#6f7be8",
}));
const colourOf = kind => `--kind: ${COLOURS.get(kind) ?? "#8d887f"}`;
const dot = kind => html("span", { class: "dot", style: colourOf(kind) });

