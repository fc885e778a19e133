package dev.kiln.web.gl;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;

/** Gives WebGL's objects integer names, as GL's objects have. The name 0 means no object. */
final class ObjectNames {
    private final Slots slots = newSlots();
    private final Deque<Integer> free = new ArrayDeque<>();
    private int next = 1;

    /** A JavaScript array. In a Java array, each object would need a wrapper. */
    private interface Slots extends JSObject {
        @JSIndexer
        @Nullable
        JSObject get(int name);

        @JSIndexer
        void set(int name, @Nullable JSObject object);
    }

    @JSBody(script = "return [null];")
    private static native Slots newSlots();

    int add(@Nullable JSObject object) {
        int name = free.isEmpty() ? next++ : free.pop();
        slots.set(name, object);
        return name;
    }

    @Nullable
    JSObject get(int name) {
        return slots.get(name);
    }

    @Nullable
    JSObject remove(int name) {
        JSObject object = slots.get(name);
        slots.set(name, null);
        free.push(name);
        return object;
    }
}
