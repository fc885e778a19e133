package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code #pragma kiln keywords A B}, by which a stage asks for variants. */
public final class Keywords {
    private static final Pattern PRAGMA = Pattern.compile("(?m)^[ \\t]*#[ \\t]*pragma[ \\t]+kiln\\b(.*)");
    private static final Pattern MACRO = Pattern.compile("(?!GL_|KILN_|defined$|.*__)[A-Za-z_][A-Za-z0-9_]*");

    private Keywords() {}

    /** Whether a game may define a macro of this name. */
    public static boolean isMacroName(String name) {
        return MACRO.matcher(name).matches();
    }

    /** The keywords that a stage declares, in order. */
    public static List<String> of(GlslText source) {
        if (!source.text().contains("pragma")) {
            return List.of();
        }
        List<String> keywords = new ArrayList<>();
        for (Matcher pragma = PRAGMA.matcher(source.withoutComments()); pragma.find(); ) {
            Location where = source.at(pragma.start());
            List<String> words = List.of(pragma.group(1).strip().split("[\\s,]+"));
            if (words.size() < 2 || !words.get(0).equals("keywords")) {
                throw new BakeException(where, "this pragma is not known", "write '#pragma kiln keywords FOG SHADOWS'");
            }
            for (String word : words.subList(1, words.size())) {
                if (!isMacroName(word) || keywords.contains(word)) {
                    throw new BakeException(
                            where,
                            "'" + word + "' cannot be a keyword",
                            "name each once, with letters, digits and single underscores, and not GL_ or KILN_ first");
                }
                keywords.add(word);
            }
            if (keywords.size() > ShaderLayout.MAX_KEYWORDS) {
                throw new BakeException(
                        where,
                        keywords.size() + " keywords are too many: a stage may have " + ShaderLayout.MAX_KEYWORDS
                                + ", which give " + (1 << ShaderLayout.MAX_KEYWORDS) + " variants",
                        "turn some into specialisation constants or uniforms");
            }
        }
        return keywords;
    }

    /** Variants are planned before anything is included, so an include cannot add to them. */
    static void refuseIn(GlslText include) {
        Matcher pragma = PRAGMA.matcher(include.withoutComments());
        if (pragma.find()) {
            throw new BakeException(
                    include.at(pragma.start()),
                    "an include cannot declare keywords",
                    "move this line to the stage's own file");
        }
    }
}
