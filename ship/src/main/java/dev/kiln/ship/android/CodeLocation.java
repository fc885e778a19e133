package dev.kiln.ship.android;

import java.util.Objects;
import org.jf.dexlib2.AccessFlags;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jspecify.annotations.Nullable;

/**
 * A place in the dex, and how the game gets there.
 *
 * @param line 0 if the class was compiled without lines
 * @param guarded whether the method asks for the version of Android, and so is trusted with newer API
 * @param from the place that calls this method, or that makes the object whose method it is
 */
record CodeLocation(
        ClassDef owner,
        Method method,
        int line,
        boolean guarded,
        @Nullable CodeLocation from) {
    /** Returns this place, or for code that D8 generated for a lambda, the place where the lambda is written. */
    CodeLocation written() {
        boolean made = AccessFlags.SYNTHETIC.isSet(owner.getAccessFlags())
                || method.getName().startsWith("$r8$");
        return made && from != null ? from.written() : this;
    }

    String className() {
        return DexClasses.name(owner.getType());
    }

    /** Formats the place as a line of a stack trace. */
    @Override
    public String toString() {
        String file = Objects.requireNonNullElse(owner.getSourceFile(), "Unknown Source");
        return className() + "." + method.getName() + "(" + file + (line > 0 ? ":" + line : "") + ")";
    }
}
