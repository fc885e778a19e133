package dev.kiln.examples.ember;

/** What the player is looking at. */
enum Screen {
    TITLE,
    SETTINGS,
    PLAYING,
    PAUSED,
    OVER
}
