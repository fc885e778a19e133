package dev.kiln.web.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that is called in place of another class's method of the same name and parameters. For an
 * instance method, the instance comes first. Calls from the marked method's own class still reach the original.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The binary name of the class. */
    String value();

    /** The replaced method's name, where that is not the marked one's. */
    String method() default "";

    /** A regular expression for the binary names of the classes whose calls are replaced. */
    String callers() default ".*";
}
