// Keys, typed text and the clipboard. Keyboard.java is this class as Java sees it.
class Keyboard {
  // Reload, full screen and the developer's tools stay the browser's.
  static BROWSER_KEYS = ["F5", "F11", "F12"];

  // A screen keyboard reports a backspace only if there is something to delete.
  static FILLER = " ";

  static COMPOSING = 229;

  field = document.getElementById("typing");
  held = new Set();
  isTyping = false;
  clipboard = "";

  listen(input) {
    this.input = input;
    on(window, "keydown", event => this.keyDown(event));
    on(window, "keyup", event => {
      this.release(event.code);
      // macOS reports no key that comes up while Command is down.
      if (event.key === "Meta") {
        this.releaseAll();
      }
    });
    on(window, "blur", () => this.releaseAll());
    on(window, "paste", event => {
      event.preventDefault();
      this.clipboard = event.clipboardData.getData("text/plain");
    });
    on(this.field, "input", event => event.isComposing ? this.compose() : this.takeText());
    on(this.field, "compositionend", () => this.takeText());
  }

  keyDown(event) {
    // Safari ends a composition before the key that confirms it, which then has only this code to tell it by.
    if (event.isComposing || this.isTyping && event.keyCode === Keyboard.COMPOSING) {
      return;
    }
    if (event.key?.length === 1 && !event.altKey && (!event.shiftKey || /[a-z]/i.test(event.key))) {
      this.input.keyLabel(event.code, event.key.charCodeAt(0));
    }
    this.held.add(event.code);
    this.input.key(event.code, true);
    // Otherwise Space and the arrows would scroll the page around an iframe, and Tab would take the focus away.
    const isShortcut = event.ctrlKey || event.metaKey || Keyboard.BROWSER_KEYS.includes(event.code);
    const isText = this.isTyping && !/^(Arrow|Page|Home|End|Tab|Backspace|Delete|Enter|F\d)/.test(event.key);
    // The hidden field must not select or undo by itself. Pasting stays, since only that reads the clipboard.
    const isEditing = this.isTyping && !event.altKey && /^([acxyz]$|Arrow|Home|End|Backspace|Delete)/i.test(event.key);
    if (isShortcut ? isEditing : !isText) {
      event.preventDefault();
    }
    // A screen keyboard's keys have no place, and some of them come up in the same breath.
    if (!event.code && (event.key === "Enter" || event.key === "Backspace")) {
      this.tap(event.key);
    }
  }

  release(code) {
    if (this.held.delete(code)) {
      this.input.key(code, false);
    }
  }

  releaseAll() {
    this.held.forEach(code => this.release(code));
  }

  tap(code) {
    this.input.key(code, true);
    this.input.key(code, false);
  }

  compose() {
    const start = Keyboard.FILLER.length;
    this.input.composition(this.field.value.slice(start), this.field.selectionEnd - start);
  }

  takeText() {
    this.input.composition("", 0);
    const text = this.field.value;
    this.field.value = Keyboard.FILLER;
    if (text === "" && !this.held.has("Backspace")) {
      this.tap("Backspace");
    } else if (text.length > Keyboard.FILLER.length && this.isTyping) {
      this.input.text(text.slice(Keyboard.FILLER.length));
    }
  }

  textInput(on) {
    if (on !== this.isTyping) {
      this.isTyping = on;
      this.field.value = Keyboard.FILLER;
      this.focus();
      // Not from within the game's own call.
      queueMicrotask(guarded(() => this.input?.composition("", 0)));
    }
  }

  // An input method shows its choices at the hidden field, and a phone scrolls that into sight.
  textCaret(x, y, height) {
    Object.assign(this.field.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
  }

  focus() {
    (this.isTyping ? this.field : document.getElementById("stage")).focus({ preventScroll: true });
  }

  // A browser may refuse, and the text can then still be pasted within the game.
  copy(text) {
    this.clipboard = text;
    navigator.clipboard?.writeText(text).catch(() => {});
  }
}
