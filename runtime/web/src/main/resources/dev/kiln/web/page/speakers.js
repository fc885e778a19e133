// Plays the mixer's blocks. The audio thread shares no memory with the game, so a few blocks go round: the worklet hands
// back each one that it has played, and the page fills it again. That needs no frame, only a free moment between two.
// Speakers.java is this class as Java sees it.
class Speakers {
  static BLOCK_FRAMES = 512;

  // The blocks that go round are the delay: 64 ms at 48 kHz, and more for as long as frames are slow.
  static FEWEST_BLOCKS = 6;
  static MOST_BLOCKS = 32;

  // After this many blocks with time to spare, one is taken out.
  static CALM_BLOCKS = 200;

  context = null;
  node = null;
  blocks = 0;
  calm = 0;
  unheardFrames = 0;

  get blockFrames() {
    return Speakers.BLOCK_FRAMES;
  }

  // `mix` gives the next block, left and right in turn. Its result is good until the next call into the game.
  open(rate, mix) {
    this.mix = guarded(mix);
    const context = this.context = new AudioContext({ sampleRate: rate });
    // Only a secure page has worklets, and a game on a home network is not one.
    this.makeWorklet(context).catch(() => this.makeProcessor(context)).then(node => {
      this.node = node;
      node.connect(context.destination);
    });
  }

  async makeWorklet(context) {
    const source = new Blob([`registerProcessor("kiln", (${Speakers.playerClass})())`], { type: "text/javascript" });
    await context.audioWorklet.addModule(URL.createObjectURL(source));
    const node = new AudioWorkletNode(context, "kiln", { numberOfInputs: 0, outputChannelCount: [2] });
    node.port.onmessage = ({ data }) => this.onPlayed(node.port, data.block, data.waiting);
    while (this.blocks < Speakers.FEWEST_BLOCKS) {
      this.addBlock(node.port);
    }
    return node;
  }

  makeProcessor(context) {
    const node = context.createScriptProcessor(4 * Speakers.BLOCK_FRAMES, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) => {
      const left = outputBuffer.getChannelData(0);
      const right = outputBuffer.getChannelData(1);
      for (let start = 0; start < left.length; start += Speakers.BLOCK_FRAMES) {
        this.mix()?.forEach((sample, at) => (at & 1 ? right : left)[start + (at >> 1)] = sample);
      }
    };
    return node;
  }

  onPlayed(port, block, waiting) {
    this.calm = waiting > 2 ? this.calm + 1 : 0;
    if (this.calm > Speakers.CALM_BLOCKS && this.blocks > Speakers.FEWEST_BLOCKS) {
      this.calm = 0;
      this.blocks--;
      return;
    }
    this.send(port, block);
    for (let short = 2 - waiting; short > 0 && this.blocks < Speakers.MOST_BLOCKS; short--) {
      this.addBlock(port);
    }
  }

  addBlock(port) {
    this.blocks++;
    this.send(port, new Float32Array(2 * Speakers.BLOCK_FRAMES));
  }

  send(port, block) {
    const samples = this.context && this.mix();
    if (samples) {
      block.set(samples);
      port.postMessage(block, [block.buffer]);
    }
  }

  // Until the first gesture a browser plays nothing. Sounds run their course meanwhile, or all would start at once.
  onFrame(millis) {
    if (this.context && this.context.state !== "running") {
      this.unheardFrames += Math.min(millis, 1000) * this.context.sampleRate / 1000;
      for (; this.unheardFrames >= Speakers.BLOCK_FRAMES; this.unheardFrames -= Speakers.BLOCK_FRAMES) {
        this.mix();
      }
    }
  }

  resume() {
    if (this.context && this.context.state !== "running") {
      this.context.resume().catch(() => {});
    }
  }

  suspend() {
    this.context?.suspend().catch(() => {});
  }

  close() {
    this.context?.close();
    this.context = null;
  }

  // The text of this function runs on the audio thread.
  static playerClass = () => class extends AudioWorkletProcessor {
    queue = [];
    at = 0;

    constructor() {
      super();
      this.port.onmessage = ({ data }) => this.queue.push(data);
    }

    process(inputs, [[left, right]]) {
      for (let frame = 0; frame < left.length && this.queue.length > 0; frame++) {
        const block = this.queue[0];
        left[frame] = block[this.at++];
        right[frame] = block[this.at++];
        if (this.at === block.length) {
          this.at = 0;
          this.queue.shift();
          this.port.postMessage({ block, waiting: this.queue.length }, [block.buffer]);
        }
      }
      return true;
    }
  };
}
