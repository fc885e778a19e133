#pragma once

// A number from 0 to 1 for each cell of a grid. It uses no bit operations, which gles20 lacks.
float hash(vec2 cell) {
    vec2 folded = fract(cell * vec2(0.1371, 0.2713));
    folded += dot(folded, folded.yx + 23.17);
    return fract(folded.x * folded.y * 7.31);
}

// Smooth hills from 0 to 1, about one to each unit.
float noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 part = smoothstep(0.0, 1.0, at - cell);
    return mix(
        mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x),
        mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x),
        part.y);
}
