package dev.kiln.web.page;

import org.teavm.jso.JSObject;

/** Takes the page's input, in the browser's terms. Positions are in the canvas's pixels. */
public interface InputListener extends JSObject {
    /** @param code a place on the keyboard, as {@code KeyboardEvent.code} names it; down again, it repeats */
    void key(String code, boolean down);

    /** @param character the code point that the player's layout has there */
    void keyLabel(String code, int character);

    void text(String typed);

    void composition(String text, int caret);

    void mouseMovedBy(float x, float y);

    /** @param buttons a bit for each held button, as in {@code MouseEvent.buttons} */
    void mouse(float x, float y, int buttons);

    /** Reports the wheel's motion, in notches to the right and away from the player. */
    void wheel(float x, float y);

    void touch(int id, float x, float y, boolean down);

    /** @param pad the browser's index of the gamepad */
    void padConnected(int pad, boolean connected);

    /** @param button its number in the standard mapping */
    void padButton(int pad, int button, float position);

    void padAxis(int pad, int axis, float position);
}
