package dev.kiln.desktop.gpu;

import dev.kiln.pack.Target;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** A method of a {@link Studio} that every backend runs. What it leaves on the screen is compared between them. */
@Retention(RetentionPolicy.RUNTIME)
@interface Scene {
    /** Backends that must refuse the scene, in so many words. */
    Target[] refusedBy() default {};

    /** False if backends may rightly leave different pictures. */
    boolean alike() default true;
}
