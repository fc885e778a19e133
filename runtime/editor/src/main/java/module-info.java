/** An editor for archetypes, which runs with a game's own kinds and draw hooks. */
module dev.kiln.editor {
    requires static org.jspecify;
    requires transitive dev.kiln.core;
    requires transitive dev.kiln.world;

    exports dev.kiln.editor;
    exports dev.kiln.editor.game;
}
