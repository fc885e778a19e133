// What covers the game while it loads and once it has stopped. This script alone keeps to old syntax, so that it can
// speak in a browser that cannot even parse the others.
var notice = {
  box: document.getElementById("notice"),

  progress: function (share) {
    this.box.querySelector("progress").value = share;
  },

  hide: function () {
    this.box.hidden = true;
  },

  show: function (headline, detail) {
    this.box.querySelector("h1").textContent = headline;
    this.box.querySelector("p").textContent = detail;
    this.box.querySelector("progress").hidden = true;
    this.box.querySelector("button").hidden = false;
    this.box.hidden = false;
  }
};

// The smallest module with a garbage-collected type: the header, and a struct with no fields.
var canPlay = typeof WebAssembly === "object" && typeof DecompressionStream === "function"
    && WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]));
var BROWSER_ADVICE = "It needs WebAssembly with garbage collection. Use a current Chrome, Edge, Firefox or Safari.";
if (!canPlay) {
  notice.show("This browser cannot run the game", BROWSER_ADVICE);
}
