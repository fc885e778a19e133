package dev.kiln.examples.ember;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.MouseButton;
import dev.kiln.examples.ember.view.Palette;

/** The controls of a touch screen. The first finger is also the left mouse button, so a tap is a jump already. */
final class Fingers {
    private static final float SWIPE = 60;
    private static final float BUTTON_X = Ember.WIDTH / 2f;
    private static final float BUTTON_Y = 50;
    private static final float BUTTON_REACH = 50;

    private int fingers;
    private float swipeStart;

    /** Whether a finger has swiped down, or a second one has landed, since the last update. */
    boolean dive(Input input) {
        int before = fingers;
        fingers = input.touchCount();
        if (fingers == 0) {
            return false;
        }
        float y = input.touchY(0);
        boolean swiped = fingers == before && y > swipeStart + SWIPE;
        swipeStart = fingers != before || swiped ? y : Math.min(swipeStart, y);
        return swiped || fingers > Math.max(before, 1);
    }

    static boolean pausePressed(Input input) {
        return input.pressed(MouseButton.LEFT)
                && Math.abs(input.mouseX() - BUTTON_X) < BUTTON_REACH
                && Math.abs(input.mouseY() - BUTTON_Y) < BUTTON_REACH;
    }

    static void drawPauseButton(Canvas canvas) {
        int color = Colors.fade(Palette.CREAM, 0.6f);
        canvas.shape(color).rounded(3).rect(BUTTON_X - 13, BUTTON_Y - 15, 9, 30);
        canvas.shape(color).rounded(3).rect(BUTTON_X + 4, BUTTON_Y - 15, 9, 30);
    }
}
