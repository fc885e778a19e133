// The sizes and the gallery, which both follow the search and the chosen kind and folder.

const TILES_AT_ONCE = 60;
const MOST_BARS = 40;
const orders = { name: assets, size: [...assets].sort((a, b) => b.stored - a.stored) };
const chosen = { kind: null, folder: "" };
const total = list => list.reduce((sum, asset) => sum + asset.stored, 0);
let matches = [];

/** A page lies in no folder, so the folders' sizes charge it to its sprites, each by its area. */
function chargePagesToSprites() {
  for (const asset of assets) asset.charged = asset.stored;
  for (const atlas of assets.filter(asset => asset.kind === "atlas" && !asset.damaged)) {
    for (const { name, outlines } of cardOf(atlas).pages.filter(page => byName.has(page.name))) {
      const page = byName.get(name);
      const perTexel = page.stored / (areaOf(outlines) || 1);
      for (const outline of outlines) {
        byName.get(outline[0]).charged += perTexel * areaOf([outline]);
        page.charged -= perTexel * areaOf([outline]);
      }
    }
  }
}

function choose(change) {
  Object.assign(chosen, change);
  update();
}

/** A bar for each group, largest first. `control` gives a group's label and its button's attributes. */
function shares(list, keyOf, sizeOf, control) {
  const groups = new Map();
  for (const asset of list) {
    const key = keyOf(asset);
    const group = groups.get(key) ?? groups.set(key, { key, count: 0, size: 0 }).get(key);
    group.count++;
    group.size += sizeOf(asset);
  }
  const whole = list.reduce((sum, asset) => sum + sizeOf(asset), 0) || 1;
  const sorted = [...groups.values()].sort((a, b) => b.size - a.size);
  const bars = sorted.slice(0, MOST_BARS).map(({ key, count, size }) => {
    const [text, attributes] = control(key);
    const percent = (100 * size / whole).toFixed(1) + "%";
    return html("button", { class: "share", title: `${counted(count, "asset")}, ${percent}`, ...attributes },
      html("span", { class: "row" },
        html("span", { class: "name" }, text, " ", html("span", { class: "faint" }, count.toLocaleString("en"))),
        html("span", { class: "size" }, bytes(Math.round(size)))),
      html("span", { class: "bar", style: `width: ${percent}` }));
  });
  return [bars, sorted.length > bars.length && note(`and ${sorted.length - bars.length} smaller`)];
}

function showKinds(list) {
  replace(byId("kinds"), shares(list, asset => asset.kind, asset => asset.stored, kind => [kind, {
    style: colourOf(kind), "aria-pressed": kind === chosen.kind, click: () => choose({ kind: kind === chosen.kind ? null : kind }),
  }]));
}

function showFolders(list) {
  const { folder } = chosen;
  const below = asset => asset.name.slice(folder.length, asset.name.indexOf("/", folder.length) + 1);
  replace(byId("folders"), shares(list, below, asset => asset.charged, child =>
    child ? [child, { click: () => choose({ folder: folder + child }) }] : ["(in no subfolder)", { disabled: "" }]));
  const parts = folder.split("/").slice(0, -1);
  const up = depth => () => choose({ folder: parts.slice(0, depth).map(part => part + "/").join("") });
  replace(byId("path"), parts.length > 0 && ["all", ...parts].map((part, depth) =>
    depth < parts.length ? [html("button", { click: up(depth) }, part), " / "] : part));
}

function tile(asset) {
  const slash = asset.name.lastIndexOf("/") + 1;
  return html("a", { class: asset.damaged ? "tile damaged" : "tile", href: anchor(asset.name), title: asset.name },
    thumbnail(asset),
    html("div", {},
      html("div", { class: "name leaf" }, asset.name.slice(slash)),
      html("div", { class: "row faint" },
        html("span", { class: "name" }, dot(asset.kind), asset.kind, slash > 0 && ` in ${asset.name.slice(0, slash - 1)}`),
        html("span", { class: "size" }, bytes(asset.stored)))));
}

function showMore() {
  const gallery = byId("gallery");
  const next = matches.slice(gallery.childElementCount, gallery.childElementCount + TILES_AT_ONCE);
  gallery.append(...next.map(asset => asset.tile ??= tile(asset)));
  byId("more").hidden = gallery.childElementCount === matches.length;
}

function update() {
  const words = byId("search").value.normalize().toLowerCase().split(/\s+/);
  const found = orders[byId("order").value].filter(asset => words.every(word => asset.words.includes(word)));
  const inFolder = found.filter(asset => asset.name.startsWith(chosen.folder));
  matches = inFolder.filter(asset => chosen.kind === null || asset.kind === chosen.kind);
  showKinds(inFolder);
  showFolders(matches);
  const some = matches.length < assets.length ? `${matches.length.toLocaleString("en")} of ` : "";
  const all = () => (byId("search").value = "", choose({ kind: null, folder: "" }));
  replace(byId("count"), `${some}${counted(assets.length, "asset")}, ${bytes(total(matches))} `,
    some && html("button", { class: "directive", click: all }, "Show all"));
  byId("gallery").replaceChildren();
  showMore();
}

function showSummary() {
  const item = (term, value, style) => html("div", { class: style }, html("dt", {}, term), html("dd", {}, value));
  const inflated = assets.reduce((sum, asset) => sum + asset.size, 0);
  document.title = `${pack.name} \u00b7 Kiln report`;
  byId("title").textContent = pack.name;
  replace(byId("summary"),
    item("File size", bytes(pack.size)),
    item("Assets", assets.length.toLocaleString("en")),
    inflated > total(assets) && item("Inflated", bytes(inflated), "wide"),
    pack.targets.length > 0 && item("Shader targets", pack.targets.join(" "), "wide"),
    item("Content hash", pack.contentHash.slice(0, 32), "wide"),
    pack.baseHash && item("A patch for", pack.baseHash.slice(0, 32), "wide"));
  replace(byId("faults"), pack.faults.slice(0, 5).map(fault => html("p", { class: "fault" }, fault)),
    pack.faults.length > 5 && note('Search for "damaged" to see the rest.'));
}

byId("search").addEventListener("input", () => (update(), scrollTo(0, 0)));
byId("order").addEventListener("change", update);
byId("more").addEventListener("click", showMore);
new IntersectionObserver(([seen]) => seen.isIntersecting && showMore(), { rootMargin: "600px" }).observe(byId("more"));
addEventListener("keydown", event => {
  if (event.key === "/" && event.target !== byId("search") && !byId("detail").open) {
    event.preventDefault();
    byId("search").focus();
  }
});
chargePagesToSprites();
showSummary();
update();
showDetail();
