package dev.kiln.world;

/** Where and how hard two bodies met. */
public final class Contact {
    private float x;
    private float y;
    private float normalX;
    private float normalY;
    private float speed;

    Contact() {}

    void set(float newX, float newY, float newNormalX, float newNormalY, float newSpeed) {
        x = newX;
        y = newY;
        normalX = newNormalX;
        normalY = newNormalY;
        speed = newSpeed;
    }

    /** The x of the point where they met. */
    public float x() {
        return x;
    }

    /** The y of the point where they met. */
    public float y() {
        return y;
    }

    /** The unit vector from the other body towards the hook's entity: up, when that has landed. */
    public float normalX() {
        return normalX;
    }

    /** The y of the unit vector from the other body towards the hook's entity. */
    public float normalY() {
        return normalY;
    }

    /** How fast they came together along the normal. */
    public float speed() {
        return speed;
    }
}
