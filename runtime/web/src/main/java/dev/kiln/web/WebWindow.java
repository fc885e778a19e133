package dev.kiln.web;

import dev.kiln.core.game.Insets;
import dev.kiln.core.game.Window;
import dev.kiln.web.page.Keyboard;
import dev.kiln.web.page.Screen;
import org.teavm.jso.typedarrays.Int8Array;

/** The page as a window, whose units are CSS pixels. */
final class WebWindow implements Window {
    private final Screen screen;
    private final Keyboard keyboard;

    WebWindow(Screen screen, Keyboard keyboard) {
        this.screen = screen;
        this.keyboard = keyboard;
    }

    @Override
    public int width() {
        return Math.round(screen.getWidth() / density());
    }

    @Override
    public int height() {
        return Math.round(screen.getHeight() / density());
    }

    @Override
    public float density() {
        return screen.getDensity();
    }

    @Override
    public boolean hasFocus() {
        return screen.hasFocus();
    }

    @Override
    public boolean isFullScreen() {
        return screen.isFullScreen();
    }

    @Override
    public void fullScreen(boolean on) {
        screen.fullScreen(on);
    }

    @Override
    public void vsync(boolean on) {
        // A browser always waits for the display.
    }

    @Override
    public void title(String title) {
        screen.title(title);
    }

    @Override
    public void pointer(boolean visible) {
        screen.pointer(visible);
    }

    @Override
    public void relativeMouse(boolean on) {
        screen.lockPointer(on);
    }

    @Override
    public void icon(int side, byte[] rgba) {
        screen.icon(side, Int8Array.copyFromJavaArray(rgba));
    }

    /** There are no insets, because the page does not ask to extend under a notch. */
    @Override
    public Insets safeArea() {
        return Insets.NONE;
    }

    @Override
    public void textCaret(float x, float y, float height) {
        keyboard.textCaret(x, y, height);
    }

    @Override
    public void textInput(boolean on) {
        keyboard.textInput(on);
    }

    @Override
    public String clipboard() {
        return keyboard.getClipboard();
    }

    @Override
    public void clipboard(String text) {
        keyboard.copy(text);
    }
}
