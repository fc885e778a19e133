package dev.kiln.world.internal.physics;

/** A line from one point to another, and the nearest place so far at which it enters a shape. */
public final class Ray {
    float fromX;
    float fromY;
    float toX;
    float toY;

    private float fraction = 1;
    private float normalX;
    private float normalY;

    public void aim(float startX, float startY, float endX, float endY) {
        fromX = startX;
        fromY = startY;
        toX = endX;
        toY = endY;
        fraction = 1;
        normalX = 0;
        normalY = 0;
    }

    public float fraction() {
        return fraction;
    }

    public float x() {
        return fromX + fraction * (toX - fromX);
    }

    public float y() {
        return fromY + fraction * (toY - fromY);
    }

    public float normalX() {
        return normalX;
    }

    public float normalY() {
        return normalY;
    }

    /** Shortens the ray if it enters the shape sooner than anything so far. It never enters one that it starts in. */
    boolean stopAt(Shape shape) {
        double startX = shape.cos * (fromX - shape.x) + shape.sin * (fromY - shape.y);
        double startY = shape.cos * (fromY - shape.y) - shape.sin * (fromX - shape.x);
        double alongX = shape.cos * (toX - fromX) + shape.sin * (toY - fromY);
        double alongY = shape.cos * (toY - fromY) - shape.sin * (toX - fromX);
        if (shape.round) {
            double square = alongX * alongX + alongY * alongY;
            double closing = -(startX * alongX + startY * alongY);
            double outside = startX * startX + startY * startY - (double) shape.radius * shape.radius;
            // NaN, which stops nothing, if the line misses.
            double time = (closing - Math.sqrt(closing * closing - square * outside)) / square;
            return stop(shape, time, (startX + time * alongX) / shape.radius, (startY + time * alongY) / shape.radius);
        }
        double enterX = crossing(startX, alongX, -shape.halfWidth);
        double enterY = crossing(startY, alongY, -shape.halfHeight);
        double leave = Math.min(crossing(startX, alongX, shape.halfWidth), crossing(startY, alongY, shape.halfHeight));
        if (Math.max(enterX, enterY) > leave) {
            return false;
        }
        return enterX > enterY
                ? stop(shape, enterX, -Math.signum(alongX), 0)
                : stop(shape, enterY, 0, -Math.signum(alongY));
    }

    /** When a coordinate passes the near (negative) or far (positive) side of a slab; infinite if it never moves. */
    private static double crossing(double start, double along, double side) {
        return (side - Math.copySign(1, along) * start) / Math.abs(along);
    }

    private boolean stop(Shape shape, double time, double localNormalX, double localNormalY) {
        if (!(time >= 0 && time < fraction)) {
            return false;
        }
        fraction = (float) time;
        normalX = (float) (shape.cos * localNormalX - shape.sin * localNormalY);
        normalY = (float) (shape.sin * localNormalX + shape.cos * localNormalY);
        return true;
    }
}
