// All that is known of one asset, in a dialog that the address's fragment names.

const isRecord = value => value !== null && typeof value === "object" && !Array.isArray(value);
const isTable = value => Array.isArray(value) && isRecord(value[0]);
const label = key => key.replace(/[A-Z]/g, letter => " " + letter.toLowerCase());
const LEFT_OUT = "Left out to keep this page small; kiln extract writes it.";

function shown(value) {
  if (isTable(value)) return table(value);
  if (Array.isArray(value)) return html("span", {}, value.map((each, i) => [i ? ", " : "", shown(each)]));
  if (isRecord(value)) return shown(Object.entries(value).map(([key, each]) => `${label(key)} ${JSON.stringify(each)}`));
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value == null ? "" : link(value);
}

function table(rows) {
  const keys = [...new Set(rows.filter(isRecord).flatMap(Object.keys))]
    .filter(key => rows.some(row => row?.[key] != null && row[key] !== ""));
  return html("table", {},
    html("tr", {}, keys.map(key => html("th", {}, label(key)))),
    rows.map(row => html("tr", {}, (isRecord(row) ? keys.map(key => row[key]) : [row]).map(cell => html("td", {}, shown(cell))))));
}

function factsView(facts, shownElsewhere) {
  const all = Object.entries(facts).filter(([key, value]) => !shownElsewhere.includes(key) && value != null && value.length !== 0);
  return [
    html("dl", { class: "facts" }, all.filter(([, value]) => !isTable(value))
      .map(([key, value]) => html("div", {}, html("dt", {}, label(key)), html("dd", {}, shown(value))))),
    ...all.filter(([, value]) => isTable(value))
      .flatMap(([key, rows]) => [html("h3", {}, label(key)), html("div", { class: "scroll" }, table(rows))]),
  ];
}

/** A small picture is enlarged by a whole number. */
const zoomOf = (width, height) => Math.max(1, Math.min(16, Math.floor(Math.min(1024 / width, 560 / height))));

function sheet(content, width, height, style = "") {
  const size = `width: ${width * zoomOf(width, height)}px; aspect-ratio: ${width} / ${height}`;
  return html("div", { class: `sheet checks ${style}`, style: size }, content);
}

/** A picture with boxes over it, each named when pointed at, and a switch to hide them. */
function outlined(caption, picture, bounds, boxes, style) {
  const [, , width, height] = bounds;
  const least = Math.max(width, height) / 250;
  const overlay = svg("svg", { viewBox: bounds.join(" ") }, boxes.map(([name, x, y, across, down, turn]) => {
    const shape = { x, y, width: across || least, height: down || least, transform: turn && `rotate(${turn.join(" ")})` };
    const box = svg("rect", shape, svg("title", {}, name));
    return byName.has(name) ? svg("a", { href: anchor(name) }, box) : box;
  }));
  const toggle = html("label", { class: "size" },
    html("input", { type: "checkbox", checked: "", change: () => overlay.classList.toggle("off") }), " outlines");
  return html("figure", {},
    html("figcaption", { class: "row" }, html("span", {}, caption), boxes.length > 0 && toggle),
    sheet([image(picture, width, width * zoomOf(width, height)), overlay], width, height, style));
}

const areaOf = outlines => outlines.reduce((sum, [, , , across, down]) => sum + across * down, 0);

function pageView(name, outlines, style) {
  const card = pageCard(name);
  if (!card) return note(`${name}: ${byName.has(name) ? "there is no picture of it here." : "it is not in this pack."}`);
  const { width, height } = card.facts;
  const used = areaOf(outlines);
  const packing = used ? ` \u00b7 ${counted(outlines.length, "frame")} \u00b7 ${Math.round(100 * used / (width * height))}% full` : "";
  return outlined([link(name), ` \u00b7 ${width} \u00d7 ${height}${packing}`], card.picture, [0, 0, width, height], outlines, style);
}

function framesView({ facts }) {
  const frames = framesOf(facts);
  if (!frames.length) return note("There is no picture of its page here.");
  const canvas = frameCanvas(facts, 1024);
  const plays = frames.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const show = async index => {
    await drawFrame(canvas, frames[index]);
    if (plays && canvas.isConnected) setTimeout(show, frames[index].milliseconds || 100, (index + 1) % frames.length);
  };
  show(0);
  canvas.classList.toggle("crisp", zoomOf(canvas.width, canvas.height) > 1);
  return html("figure", {}, sheet(canvas, canvas.width, canvas.height));
}

const GLSL = /(^[ \t]*#.*)|\b(\d+\.?\d*(?:e[-+]?\d+)?u?)\b|\b(void|bool|u?int|float|[biu]?vec\d|mat\d(?:x\d)?|[iu]?(?:sampler|image)[123C]\w*|struct|layout|uniform|buffer|in|out|inout|attribute|varying|const|flat|precision|(?:high|medium|low)p|if|else|for|while|do|switch|case|break|continue|return|discard)\b/gm;

function highlighted(source) {
  const styles = [null, "directive", "number", "keyword"];
  return source.split(GLSL).map((part, i) => part && i % 4 ? html("span", { class: styles[i % 4] }, part) : part || null);
}

function sourceView({ variants, variantCount }) {
  const tabs = html("div", { class: "tabs" });
  const code = html("div", { id: "source" });
  const choice = html("select", { "aria-label": "Variant", change: () => show(chosen) },
    variants.map(({ keywords }) => html("option", {}, keywords.join(" + ") || "no keywords")));
  let chosen = variants[0].forms.find(form => form.source)?.target;
  function show(target) {
    const { forms } = variants[choice.selectedIndex];
    const form = forms.find(each => each.target === target) ?? forms[0];
    chosen = form.target;
    replace(tabs, forms.map(each => html("button", { "aria-pressed": each === form, click: () => show(each.target) }, each.target)),
      variants.length > 1 && choice, html("span", { class: "faint" }, bytes(form.size)));
    const absent = form.target === "vulkan" ? "SPIR-V is binary; kiln extract writes it, for spirv-dis." : LEFT_OUT;
    replace(code, form.source ? html("pre", {}, highlighted(form.source)) : note(absent));
  }
  show(chosen);
  return [html("h3", {}, "source"), tabs, code, partOf(variants, variantCount, "variant")];
}

const partOf = (list, count, noun) =>
  list.length < count && note(`This page has room for ${list.length} of ${counted(count, noun)}.`);

function levelView({ name, bounds, picture, objects, objectCount }) {
  const caption = `${name} \u00b7 ${bounds[2]} \u00d7 ${bounds[3]} \u00b7 ${counted(objectCount, "object")}`;
  return [outlined(caption, picture, bounds, objects), partOf(objects, objectCount, "object")];
}

function soundView(card) {
  const remarks = [card.facts.loop && "The loop is shaded.", card.waveform.sampled && "Drawn from samples, so short peaks may be missing."];
  return html("figure", {}, html("figcaption", {}, remarks.filter(Boolean).join(" ")), waveform(card));
}

function viewOf(asset, card) {
  const facts = (...shownElsewhere) => factsView(card.facts ?? {}, shownElsewhere);
  if (card.fault) return [html("p", { class: "fault" }, card.fault), facts()];
  switch (asset.kind) {
    case "texture": return [card.picture ? pageView(asset.name, []) : note(LEFT_OUT), facts()];
    case "sprite": case "animation": return [framesView(card), facts()];
    case "atlas": return [card.pages.map(page => pageView(page.name, page.outlines)), note(counted(card.spriteCount, "sprite"))];
    case "font": return [card.facts.pages.map(page => pageView(page, [], "dark")), facts("pages")];
    case "sound": return [soundView(card), facts()];
    case "shader": return [facts("variants"), sourceView(card)];
    case "level": return [card.levels.flatMap(levelView), partOf(card.levels, card.levelCount, "level"), facts()];
    case "strings": return [
      facts("keys"), html("h3", {}, "strings"),
      html("div", { class: "scroll" }, table(card.strings.map(([key, text]) => ({ key, text })))),
      partOf(card.strings, card.stringCount, "string")];
    case "raw": return card.text ? html("pre", {}, card.text) : note("There is no text to show.");
    case "removed": return note("This patch takes the name out of its base.");
    default: return facts();
  }
}

function namedAsset() {
  try {
    return byName.get(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return undefined;
  }
}

function showDetail() {
  const dialog = byId("detail");
  const asset = namedAsset();
  if (!asset) return dialog.replaceChildren(), dialog.close();
  const size = bytes(asset.size) + (asset.stored < asset.size ? `, deflated to ${bytes(asset.stored)}` : "");
  replace(dialog,
    html("div", { class: "row" },
      html("div", {}, html("h2", {}, asset.name), html("span", { class: "faint" }, dot(asset.kind), `${asset.kind} \u00b7 ${size}`)),
      html("button", { class: "close", click: () => dialog.close() }, "Close")),
    html("section", {}, viewOf(asset, cardOf(asset))));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

addEventListener("hashchange", showDetail);
byId("detail").addEventListener("click", event => event.target === event.currentTarget && event.target.close());
byId("detail").addEventListener("close", ({ target }) => {
  // No asset has this name, and unlike an empty fragment it does not scroll to the top.
  if (!target.open && namedAsset()) location.hash = "/";
});

