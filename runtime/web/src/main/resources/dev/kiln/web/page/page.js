// Loads the game and drives its frames. Page.java is this class as Java sees it.
class Page {
  id = manifest.id;
  language = navigator.language;
  screen = new Screen();
  keyboard = new Keyboard();
  gamepads = new Gamepads();
  speakers = new Speakers();
  isStopped = false;
  lastFrame = null;

  async load() {
    let code, pack, program;
    try {
      [code, pack] = await downloadAll([manifest.code, ...manifest.packs.slice(0, 1)], share => notice.progress(share));
    } catch (error) {
      return this.stop("The game could not be downloaded", error.message);
    }
    try {
      program = await TeaVM.wasmGC.load(code, { installImports: imports => this.memory = imports.env.memory });
    } catch (error) {
      return this.stop("This browser cannot run the game", `${BROWSER_ADVICE}\n\n${error}`);
    }
    // The game calls run.
    guarded(() => program.exports.main([]))();
    if (pack) {
      guarded(() => this.game.mainPack(manifest.packs[0].name, pack))();
    }
    requestAnimationFrame(this.onFrame);
  }

  run(game) {
    this.game = game;
  }

  // Comes with the first frame that has a size, so that a game never lays itself out for nothing.
  start() {
    const input = this.input = this.game.start();
    if (!input) {
      return;
    }
    this.keyboard.listen(input);
    listenToPointers(this.screen, this.keyboard, input);
    // What browsers count as a gesture differs by device.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      on(window, type, this.onGesture);
    }
    on(document, "visibilitychange", () => this.pause(document.hidden));
    on(window, "pagehide", () => this.pause(true));
    notice.hide();
    // An iframe does not take the keyboard from the page around it until it is clicked.
    if (window === top) {
      this.keyboard.focus();
    }
    dispatchEvent(new Event("kilnstart"));
  }

  onGesture = () => {
    this.speakers.resume();
    this.screen.onGesture();
  };

  pause(isPaused) {
    if (isPaused !== (this.lastFrame === null)) {
      this.lastFrame = isPaused ? null : performance.now();
      this.game.paused(isPaused);
      if (isPaused) {
        this.keyboard.releaseAll();
        this.speakers.suspend();
      } else {
        this.speakers.resume();
      }
    }
  }

  onFrame = guarded(now => {
    requestAnimationFrame(this.onFrame);
    this.screen.measure();
    const isUnseen = document.hidden || this.screen.isEmpty();
    if (!this.input && !isUnseen) {
      this.start();
    }
    if (this.input) {
      this.pause(isUnseen);
    }
    if (this.input && !isUnseen) {
      const millis = Math.max(0, now - this.lastFrame);
      this.lastFrame += millis;
      this.gamepads.poll(this.input, this.onGesture);
      this.game.frame(millis);
      this.speakers.onFrame(millis);
    }
  });

  rumble(pad, strongMagnitude, weakMagnitude, duration) {
    const motors = this.gamepads.list()[pad]?.vibrationActuator;
    motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => {});
  }

  fetchPack(name, arrival) {
    const file = manifest.packs.find(pack => pack.name === name);
    const names = manifest.packs.map(pack => pack.name).join(", ");
    const missing = () => Promise.reject(new Error(`the game was shipped with no such pack; it has ${names}`));
    (file ? download(file, guarded(share => arrival.advance(share))) : missing())
        .then(guarded(bytes => arrival.complete(bytes)), guarded(error => arrival.fail(error.message)));
  }

  growMemory(pages) {
    try {
      this.memory.grow(pages);
      return true;
    } catch {
      return false;
    }
  }

  // For the script that the development server adds.
  edit = guarded((name, base, edits) => this.game.edit(name, base, edits));

  // The first cause is the one that is shown.
  stop(headline, detail) {
    if (!this.isStopped) {
      this.isStopped = true;
      this.speakers.close();
      notice.show(headline, detail);
    }
  }
}

// Wraps all that calls into the game, so that an uncaught exception or a trap stops it with a message.
function guarded(action) {
  return (...parameters) => {
    try {
      return kiln.isStopped ? undefined : action(...parameters);
    } catch (error) {
      console.error(error);
      kiln.stop("The game has stopped with an error", String(error));
    }
  };
}

function on(target, type, listener) {
  target.addEventListener(type, guarded(listener), { passive: false });
}

window.kiln = new Page();
kiln.load();
