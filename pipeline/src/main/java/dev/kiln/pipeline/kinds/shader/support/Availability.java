package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pack.Target.*;

import dev.kiln.pack.Target;
import java.util.Set;

/** The GL targets that have a construct, in their core or by a lowering. */
enum Availability {
    EVERY(GL43, GL33, GLES32, GLES30, GLES20),
    FROM_ES3(GL43, GL33, GLES32, GLES30),
    DESKTOP_AND_GLES32(GL43, GL33, GLES32),
    WITH_COMPUTE(GL43, GLES32),
    DESKTOP(GL43, GL33),
    ONLY_GL43(GL43),
    ONLY_GLES32(GLES32),
    NO_GL;

    private final Set<Target> targets;

    Availability(Target... targets) {
        this.targets = Set.of(targets);
    }

    boolean has(Target target) {
        return targets.contains(target);
    }

    /** A construct that this tier has, named to follow "gles20 has no". */
    GlFeature of(String construct) {
        return new GlFeature(this, construct, "");
    }

    /** As {@link #of(String)}, with a way to do without it. */
    GlFeature of(String construct, String alternative) {
        return new GlFeature(this, construct, alternative);
    }
}
