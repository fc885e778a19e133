// The canvas, which fills the page, and its WebGL context. Screen.java is this class as Java sees it.
class Screen {
  // How long a browser is given to restore a context, before a new canvas is tried.
  static RESTORE_MILLIS = 2000;

  // Kiln draws into a target of its own, so the canvas needs only colours.
  static ATTRIBUTES = { alpha: false, depth: false, stencil: false, antialias: false };

  stage = document.getElementById("stage");
  canvas = null;
  gl = null;
  lostAt = null;
  wantsFullScreen = false;
  wantsPointer = false;

  constructor() {
    this.measure();
  }

  // Resizing clears a canvas, so this is called only just before a frame is drawn.
  measure() {
    const box = this.stage.getBoundingClientRect();
    this.density = devicePixelRatio;
    this.width = Math.round(box.width * this.density);
    this.height = Math.round(box.height * this.density);
    if (this.canvas && !this.isEmpty() && (this.canvas.width !== this.width || this.canvas.height !== this.height)) {
      this.canvas.width = this.width;
      this.canvas.height = this.height;
    }
  }

  isEmpty() {
    return this.width === 0 || this.height === 0;
  }

  // A context in its first state, or null if the browser has none to give now.
  open(version) {
    const wasLost = this.isLost();
    if (wasLost && this.gl.isContextLost() && performance.now() - (this.lostAt ??= performance.now()) < Screen.RESTORE_MILLIS) {
      return null;
    }
    if ((!wasLost || this.gl.isContextLost()) && !this.replaceCanvas(version)) {
      return null;
    }
    this.lostAt = null;
    // An extension does nothing until it is asked for, and a restored context has forgotten them.
    this.gl.getSupportedExtensions()?.filter(name => !/debug|polygon_mode/.test(name)).forEach(name => this.gl.getExtension(name));
    while (this.gl.getError() !== this.gl.NO_ERROR) {
      // Errors from before a loss are not the new backend's.
    }
    return this.gl;
  }

  // A canvas keeps the first kind of context that it is asked for, so each attempt takes a new one.
  replaceCanvas(version) {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext(version === 2 ? "webgl2" : "webgl", Screen.ATTRIBUTES);
    if (gl) {
      canvas.addEventListener("webglcontextlost", event => {
        // Only then does the browser restore it.
        event.preventDefault();
        if (canvas === this.canvas) {
          this.lostAt ??= performance.now();
        }
      });
      this.canvas = canvas;
      this.gl = gl;
      this.stage.replaceChildren(canvas);
      this.measure();
    }
    return gl !== null;
  }

  // A context can be lost and restored between two frames, and has then lost its objects all the same.
  isLost() {
    return this.gl !== null && (this.lostAt !== null || this.gl.isContextLost());
  }

  isFullScreen() {
    return Boolean(document.fullscreenElement);
  }

  // A browser allows this only soon after a gesture, so a refused wish is kept for the next one.
  fullScreen(on) {
    this.wantsFullScreen = false;
    if (on && !this.isFullScreen() && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(() => this.wantsFullScreen = true);
    } else if (!on && this.isFullScreen()) {
      document.exitFullscreen();
    }
  }

  onGesture() {
    if (this.wantsFullScreen) {
      this.fullScreen(true);
    }
    this.lockPointer(this.wantsPointer);
  }

  // This too needs a gesture, and needs one again after the player has pressed Escape.
  lockPointer(on) {
    this.wantsPointer = on;
    if (on && !document.pointerLockElement) {
      this.stage.requestPointerLock?.()?.catch(() => {});
    } else if (!on && document.pointerLockElement) {
      document.exitPointerLock();
    }
  }

  icon(side, rgba) {
    const square = Object.assign(document.createElement("canvas"), { width: side, height: side });
    square.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), side), 0, 0);
    document.querySelector("link[rel=icon]").href = square.toDataURL();
  }

  hasFocus() {
    return document.hasFocus();
  }

  title(text) {
    document.title = text;
  }

  pointer(visible) {
    this.stage.style.cursor = visible ? "" : "none";
  }
}
