/** Runs a game on Windows, Linux and macOS. */
module dev.kiln.desktop {
    requires static org.jspecify;
    requires transitive dev.kiln.core;
    requires dev.kiln.lwjgl;
    requires org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.opus;
    requires org.lwjgl.sdl;
    requires org.lwjgl.vma;
    requires org.lwjgl.vulkan;

    exports dev.kiln.desktop;
    exports dev.kiln.desktop.audio;
    exports dev.kiln.desktop.gpu;
}
