/** The device API, the canvas, text, the mixer, assets and the callbacks that make a game. */
module dev.kiln.core {
    requires static org.jspecify;
    requires transitive dev.kiln.pack;
    requires transitive org.joml;

    exports dev.kiln.core.gpu;
    exports dev.kiln.core.mixer;
}
