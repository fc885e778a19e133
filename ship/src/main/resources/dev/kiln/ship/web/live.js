// Added to the page by the development server: hands the game each pack that kiln watch changes.
addEventListener("kilnstart", () => {
  const baseStamps = new Map();
  let done = Promise.resolve();

  async function bytesOf(file) {
    const response = await fetch(`live/${encodeURIComponent(file)}`);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  }

  async function update(baseStamp, hasEdits, file) {
    const base = baseStamps.get(file) === baseStamp ? null : await bytesOf(file);
    baseStamps.set(file, baseStamp);
    kiln.edit(file, base, hasEdits === "true" ? await bytesOf(`${file}.live`) : null);
  }

  // One at a time, so that an older edit never overtakes a newer one.
  new EventSource("live").onmessage = ({ data }) => {
    done = done.then(() => update(...data.split("\n"))).catch(console.error);
  };
});
