package dev.kiln.core.internal.platform;

import dev.kiln.core.game.Insets;
import dev.kiln.core.game.Window;

/** The window of a headless game: a size, and nothing to show. */
public final class VirtualWindow implements Window {
    private int width;
    private int height;
    private float density = 1;
    private boolean fullScreen;
    private boolean typing;
    private Insets safeArea = Insets.NONE;
    private byte[] icon = {};
    private String clipboard = "";

    public VirtualWindow(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public void resize(int newWidth, int newHeight, float newDensity) {
        width = newWidth;
        height = newHeight;
        density = newDensity;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public float density() {
        return density;
    }

    @Override
    public boolean hasFocus() {
        return true;
    }

    @Override
    public boolean isFullScreen() {
        return fullScreen;
    }

    @Override
    public void fullScreen(boolean on) {
        fullScreen = on;
    }

    @Override
    public void vsync(boolean on) {}

    @Override
    public void title(String title) {}

    @Override
    public void pointer(boolean visible) {}

    @Override
    public void relativeMouse(boolean on) {}

    @Override
    public void icon(int side, byte[] rgba) {
        icon = rgba.clone();
    }

    public byte[] icon() {
        return icon.clone();
    }

    @Override
    public Insets safeArea() {
        return safeArea;
    }

    public void safeArea(Insets covered) {
        safeArea = covered;
    }

    @Override
    public void textInput(boolean on) {
        typing = on;
    }

    public boolean isTyping() {
        return typing;
    }

    @Override
    public void textCaret(float x, float y, float lineHeight) {}

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void clipboard(String text) {
        clipboard = text;
    }
}
