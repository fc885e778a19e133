/** The pack format, its mapped reader, typed keys and views. */
@SuppressWarnings("module") // The friends named below are compiled after this module.
module dev.kiln.pack {
    requires static org.jspecify;

    exports dev.kiln.pack;
    exports dev.kiln.pack.level;
    exports dev.kiln.pack.shader;
    exports dev.kiln.pack.texture;
    exports dev.kiln.pack.font;
    exports dev.kiln.pack.sound;
    exports dev.kiln.pack.strings;
    exports dev.kiln.pack.internal.host to
            dev.kiln.core,
            dev.kiln.desktop,
            dev.kiln.editor,
            dev.kiln.lwjgl;
    exports dev.kiln.pack.internal.live to
            dev.kiln.core,
            dev.kiln.gdx,
            dev.kiln.web;
    exports dev.kiln.pack.internal.portable to
            dev.kiln.core,
            dev.kiln.world;
    exports dev.kiln.pack.internal.polygon to
            dev.kiln.world;
    exports dev.kiln.pack.internal.spelling to
            dev.kiln.core,
            dev.kiln.world;
    exports dev.kiln.pack.internal.layout to
            dev.kiln.core,
            dev.kiln.editor,
            dev.kiln.gdx;
}
