package dev.kiln.pipeline.kinds.shader.writer;

import dev.kiln.pipeline.baker.BakeException;
import java.util.HashMap;
import java.util.Map;

/** The identifiers of one scope of generated code, each of which stands for one thing in the shader. */
final class IdentifierScope {
    private final Map<String, String> owners = new HashMap<>();

    /** Returns {@code identifier}, having checked that nothing else in the shader gives it. */
    String claim(String identifier, String owner) {
        String other = owners.putIfAbsent(identifier, owner);
        if (other != null && !other.equals(owner)) {
            throw new BakeException(
                    "'" + other + "' and '" + owner + "' would both be called " + identifier + " in Java",
                    "rename one");
        }
        return identifier;
    }
}
