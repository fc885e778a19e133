package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.block.Table;
import java.util.function.LongConsumer;

/** Answers questions about where the bodies are. */
public final class Search {
    private final Bodies bodies;
    private final Index index;
    private final Table contacts;
    private final Shape area = new Shape();
    private final Manifold manifold = new Manifold();

    Search(Bodies bodies, Index index, Table contacts) {
        this.bodies = bodies;
        this.index = index;
        this.contacts = contacts;
    }

    public void circle(float x, float y, float radius, int mask, LongConsumer results) {
        area.makeCircle(radius);
        area.place(x, y, 0);
        overlapping(mask, results);
    }

    public void box(float x, float y, float width, float height, int mask, LongConsumer results) {
        area.makeBox(width, height);
        area.place(x, y, 0);
        overlapping(mask, results);
    }

    private void overlapping(int mask, LongConsumer results) {
        int count =
                index.find(area.x - area.extentX, area.y - area.extentY, area.x + area.extentX, area.y + area.extentY);
        for (int i = 0; i < count; i++) {
            Proxy body = index.found(i);
            if ((body.layer & mask) != 0 && manifold.overlaps(area, body)) {
                results.accept(bodies.entity(body.row));
            }
        }
    }

    /** The entities that touched a body at the end of the last step, were inside it or had it inside them. */
    public void touching(int row, LongConsumer results) {
        for (int contact = 0; contact < contacts.count(); contact++) {
            int first = contacts.get(contact, FIRST_ROW);
            int second = contacts.get(contact, SECOND_ROW);
            int other = first == row ? second : first;
            if ((first == row || second == row)
                    && (contacts.get(contact, FLAGS) & (TOUCHING | INSIDE)) != 0
                    && bodies.isLive(other)) {
                results.accept(bodies.entity(other));
            }
        }
    }

    /** The entity of the first solid body that the ray enters, or zero. The ray keeps the details. */
    public long cast(Ray ray, int mask) {
        int count = index.find(
                Math.min(ray.fromX, ray.toX),
                Math.min(ray.fromY, ray.toY),
                Math.max(ray.fromX, ray.toX),
                Math.max(ray.fromY, ray.toY));
        long nearest = 0;
        for (int i = 0; i < count; i++) {
            Proxy body = index.found(i);
            if ((body.layer & mask) != 0 && !body.trigger && ray.stopAt(body)) {
                nearest = bodies.entity(body.row);
            }
        }
        return nearest;
    }
}
