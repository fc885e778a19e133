package dev.kiln.core.testing.scenes;

import dev.kiln.pack.Target;
import java.util.List;

/**
 * Something that every backend draws, and that checks its own pixels against arithmetic.
 *
 * @param refusers the backends that must refuse it, in so many words
 * @param alike false if backends may rightly leave different pictures
 */
public record Scene(String name, Runnable body, List<Target> refusers, boolean alike) {
    public static Scene scene(String name, Runnable body) {
        return new Scene(name, body, List.of(), true);
    }

    Scene refusedBy(Target... backends) {
        return new Scene(name, body, List.of(backends), alike);
    }

    Scene unalike() {
        return new Scene(name, body, refusers, false);
    }
}
