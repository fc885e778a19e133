package dev.kiln.benchmarks.world;

/** What a scene needs of a physics engine. */
interface Engine {
    void wall(float x, float y, float width, float height);

    void box(float x, float y, float width, float height);

    void circle(float x, float y, float radius);

    /** Pins the last body that was added to the one before it, at a point. */
    void hinge(float x, float y);

    void step();
}
