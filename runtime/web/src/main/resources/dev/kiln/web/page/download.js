// Gets a file of the manifest. Files are deflated by the build, so no server has to compress them, and the checksum
// of that format also tells a damaged or cut-off download.
async function download(file, onProgress) {
  if (location.protocol === "file:") {
    throw new Error("a browser loads no game from a folder; put it on a web server, or run mvn kiln:serve");
  }
  const response = await fetch(file.url).catch(() => {
    throw new Error("the server cannot be reached; check the connection");
  });
  if (response.status === 404) {
    throw new Error(`the server has no ${file.url}; the game may have been updated, so reload the page`);
  } else if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${file.url}; try again later`);
  }
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      arrived += chunk.length;
      onProgress(Math.min(arrived / file.size, 1));
      out.enqueue(chunk);
    }
  });
  const inflated = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer().catch(() => {
    throw new Error(`${file.url} did not arrive whole; check the connection, and try again`);
  }));
}

// Gets several files at once, and reports their progress as one.
function downloadAll(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const arrived = files.map(() => 0);
  return Promise.all(files.map((file, index) => download(file, share => {
    arrived[index] = share * file.size;
    onProgress(arrived.reduce((sum, bytes) => sum + bytes) / total);
  })));
}
