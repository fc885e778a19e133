// Pictures of assets, for the gallery and the detail alike. A sprite has none of its own, and is cut from its page.

const decodedPages = new Map();

/** The card of a texture that has a picture here, if there is one. */
function pageCard(name) {
  const card = byName.has(name) ? cardOf(byName.get(name)) : null;
  return card?.picture ? card : null;
}

/** Enlarged pixels stay square. */
const image = (src, width, shownWidth) => html("img", { src, alt: "", class: width < shownWidth ? "crisp" : null });

const framesOf = facts => facts.frames.filter(frame => frame !== CUT && pageCard(frame.page));

/** A canvas of the source's shape, with no side over `longest`. */
function frameCanvas(facts, longest) {
  const frames = framesOf(facts);
  const width = facts.width ?? Math.max(1, ...frames.map(({ trimmed }) => trimmed[0] + trimmed[2]));
  const height = facts.height ?? Math.max(1, ...frames.map(({ trimmed }) => trimmed[1] + trimmed[3]));
  const scale = Math.min(1, longest / Math.max(width, height));
  const canvas = html("canvas", {
    width: Math.ceil(width * scale), height: Math.ceil(height * scale), class: Math.max(width, height) < 128 ? "crisp" : null,
  });
  return Object.assign(canvas, { scale });
}

async function drawFrame(canvas, frame) {
  const card = pageCard(frame.page);
  if (!decodedPages.has(frame.page)) {
    const loading = html("img", { src: card.picture });
    decodedPages.set(frame.page, new Promise(done => loading.addEventListener("load", () => done(loading))));
  }
  const page = await decodedPages.get(frame.page);
  const [left, top, width, height] = frame.trimmed;
  const [across, down] = frame.rotated ? [height, width] : [width, height];
  const [shrunkX, shrunkY] = [page.naturalWidth / card.facts.width, page.naturalHeight / card.facts.height];
  const context = canvas.getContext("2d");
  context.setTransform(canvas.scale, 0, 0, canvas.scale, 0, 0);
  context.clearRect(0, 0, canvas.width / canvas.scale, canvas.height / canvas.scale);
  context.translate(left, top);
  if (frame.rotated) context.transform(0, -1, 1, 0, 0, height);
  context.drawImage(page, frame.x * shrunkX, frame.y * shrunkY, across * shrunkX, down * shrunkY, 0, 0, across, down);
}

/** One band for each channel, with the loop shaded. */
function waveform({ facts, waveform: { channels } }) {
  const peaks = channels.map(text => Int8Array.from(atob(text), letter => letter.charCodeAt(0)));
  const columns = peaks[0].length / 2;
  const bands = peaks.map((values, channel) => {
    let path = "";
    for (let x = 0; x < columns; x++) {
      const [low, high] = values.subarray(2 * x);
      path += `M${x} ${channel * 280 + 139 - high}h1v${high - low + 2}h-1z`;
    }
    return svg("path", { d: path });
  });
  const [start, end] = (facts.loop ?? [0, 0]).map(frame => frame / facts.frames * columns);
  const viewBox = `0 0 ${columns} ${peaks.length * 280}`;
  return svg("svg", { class: "wave", viewBox, preserveAspectRatio: "none", style: colourOf("sound") },
    svg("rect", { x: start, width: end - start, height: "100%" }), bands);
}

function interfaceText(facts) {
  const lines = (list, line) => list.filter(each => each !== CUT).map(line);
  return [
    ...lines(facts.bindings, each => `${each.kind} ${each.name}`),
    ...lines(facts.inputs, each => `in ${each.type} ${each.name}`),
    ...lines(facts.outputs, each => `out ${each.type} ${each.name}`),
  ].join("\n");
}

function thumbnail(asset) {
  const card = cardOf(asset);
  const { facts } = card;
  const box = (content, style = "") => html("div", { class: `thumb ${style}` }, content);
  const text = words => box(html("pre", {}, words.slice(0, 600)));
  if (card.fault) return box("damaged");
  const page = card.picture ? card : pageCard(facts.pages?.[0]);
  if (page) {
    const side = Math.max(page.facts.width, page.facts.height);
    return box(image(page.picture, side, 128), asset.kind === "font" ? "checks dark" : "checks");
  }
  if (["sprite", "animation"].includes(asset.kind) && framesOf(facts).length) {
    const canvas = frameCanvas(facts, 384);
    drawFrame(canvas, framesOf(facts)[0]);
    return box(canvas, "checks");
  }
  if (card.levels?.length) return box(image(card.levels[0].picture, card.levels[0].bounds[2], 128));
  if (card.waveform) return box(waveform(card));
  if (card.variants) return text(interfaceText(facts));
  if (card.strings) return text(card.strings.slice(0, 8).map(pair => pair.join(" = ")).join("\n"));
  if (asset.kind === "archetype") return text(facts.kinds.join("\n"));
  return card.text ? text(card.text) : box(asset.kind);
}

