// Reports the mouse, its wheel, pens and fingers, in the canvas's pixels.
function listenToPointers(screen, keyboard, input) {
  // What one notch of a wheel scrolls, in pixels, lines and pages.
  const NOTCH = [100, 3, 1];
  const stage = screen.stage;

  function report(event, isDown) {
    const x = event.clientX * screen.density;
    const y = event.clientY * screen.density;
    if (event.pointerType === "touch") {
      input.touch(event.pointerId, x, y, isDown);
    } else {
      // Only the first button that goes down has an event of its own.
      input.mouse(x, y, event.buttons);
    }
  }

  on(stage, "pointerdown", event => {
    keyboard.focus();
    report(event, true);
    // So that a drag may end outside of an iframe.
    if (event.isTrusted && !document.pointerLockElement) {
      stage.setPointerCapture(event.pointerId);
    }
  });
  on(stage, "pointermove", event => {
    report(event, true);
    if (event.pointerType === "mouse") {
      input.mouseMovedBy(event.movementX * screen.density, event.movementY * screen.density);
    }
  });
  on(stage, "pointerup", event => report(event, false));
  on(stage, "pointercancel", event => report(event, false));
  // A phone opens its keyboard only from within such an event.
  on(stage, "click", () => keyboard.focus());
  on(stage, "wheel", event => {
    if (!event.ctrlKey) {
      event.preventDefault();
      input.wheel(event.deltaX / NOTCH[event.deltaMode], -event.deltaY / NOTCH[event.deltaMode]);
    }
  });
  // These would move the focus, go back in the history, and open a menu.
  for (const type of ["mousedown", "mouseup", "contextmenu"]) {
    on(stage, type, event => event.preventDefault());
  }
}
