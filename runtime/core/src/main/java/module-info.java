/** The device API, the canvas, text, the mixer, assets and the callbacks that make a game. */
@SuppressWarnings("module") // The friends named below are compiled after this module.
module dev.kiln.core {
    requires static org.jspecify;
    requires transitive dev.kiln.pack;
    requires transitive org.joml;

    exports dev.kiln.core.asset;
    exports dev.kiln.core.canvas;
    exports dev.kiln.core.game;
    exports dev.kiln.core.gpu;
    exports dev.kiln.core.input;
    exports dev.kiln.core.level;
    exports dev.kiln.core.mixer;
    exports dev.kiln.core.particle;
    exports dev.kiln.core.storage;
    exports dev.kiln.core.widget;
    exports dev.kiln.core.internal.backend to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.device to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.gl to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.gl.binding to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.input to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.storage to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.jvm to
            dev.kiln.android,
            dev.kiln.desktop;
    exports dev.kiln.core.internal.loop to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.packs to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
    exports dev.kiln.core.internal.platform to
            dev.kiln.android,
            dev.kiln.desktop,
            dev.kiln.web;
}
