package dev.kiln.web.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that becomes the body of another class's method of the same name and parameters. Unlike {@link
 * Replaces}, it also gets the calls that name an interface or a subclass, and it cannot reach the original. If it needs
 * the instance, that comes first, and the method may then be one that the class only inherits.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Overrides {
    /** The binary name of the class. */
    String value();
}
