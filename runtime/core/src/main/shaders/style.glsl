// A quad's style is its texture slot, plus SLOTS times its mode, plus TRANSPOSED.
// Quads.java has the same numbers.
const float SLOTS = 16.0;
const float TRANSPOSED = 128.0;

const float STRAIGHT_PICTURE = 1.0;
const float GLYPH = 2.0;
const float ROUND_GLYPH = 3.0;
const float SHAPE = 4.0;
const float HARD_SHAPE = 5.0;

// The pixels by which a shape's quad reaches beyond it, for its edge to fade in.
const float SHAPE_MARGIN = 1.0;
