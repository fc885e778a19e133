// Reports what has changed on the gamepads, which a browser lets one poll but has no events for.
class Gamepads {
  // By the browser's index: what was last reported.
  known = [];
  isAllowed = true;

  // A press has no event, and may be the only gesture that a player makes.
  poll(input, onPress) {
    const pads = this.list();
    for (let index = 0; index < Math.max(pads.length, this.known.length); index++) {
      const pad = pads[index]?.connected ? pads[index] : null;
      if (Boolean(pad) !== Boolean(this.known[index])) {
        this.known[index] = pad && { buttons: [], axes: [] };
        input.padConnected(index, pad !== null);
      }
      const known = this.known[index];
      pad?.buttons.forEach(({ value, pressed }, button) => {
        const position = value || Number(pressed);
        if (known.buttons[button] !== position) {
          input.padButton(index, button, known.buttons[button] = position);
          if (pressed) {
            onPress();
          }
        }
      });
      pad?.axes.forEach((position, axis) => {
        if (known.axes[axis] !== position) {
          input.padAxis(index, axis, known.axes[axis] = position);
        }
      });
    }
  }

  // A page without https, or an iframe without allow="gamepad", may not ask.
  list() {
    try {
      return this.isAllowed ? navigator.getGamepads() : [];
    } catch {
      this.isAllowed = false;
      return [];
    }
  }
}
