package dev.kiln.web.page;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float32Array;

/** The page's sound. It asks for blocks at the pace of the clock, whether or not the browser lets it play yet. */
public interface Speakers extends JSObject {
    /** Gives the next block, left and right in turn. */
    @JSFunctor
    interface Source extends JSObject {
        Float32Array next();
    }

    @JSProperty
    int getBlockFrames();

    void open(int rate, Source source);

    void close();
}
