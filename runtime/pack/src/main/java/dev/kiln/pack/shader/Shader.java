package dev.kiln.pack.shader;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.Span;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One variant of a shader stage, baked for some targets. A pack gives the variant that has every keyword off. */
public final class Shader {
    /** The kind of {@code .vert}, {@code .frag} and {@code .comp} files. */
    public static final Kind<Shader> KIND = new Kind<>("shader", 1, Shader.class, Shader::new);

    private final Struct root;
    private final Stage stage;
    private final List<String> keywords;
    private final Table forms;

    /** One bit for each keyword that is on. */
    private final int variant;

    private Shader(Entry entry) {
        this(Struct.root(entry, SIZE), 0);
    }

    private Shader(Struct root, int variant) {
        this.root = root;
        this.variant = variant;
        stage = root.choice(STAGE, Stage.values());
        keywords = ShaderRecords.read(root, KEYWORDS, Span.SIZE, row -> row.name(NAME));
        forms = root.table(FORMS, FORM_SIZE);
        int targets = targets().size();
        if (keywords.size() > MAX_KEYWORDS || targets == 0 || forms.count() != targets << keywords.size()) {
            throw root.damaged(
                    forms.count() + " forms do not fit " + targets + " targets and " + keywords.size() + " keywords");
        }
    }

    /** The asset's name. */
    public String name() {
        return root.entry().name();
    }

    /** The stage that this is. */
    public Stage stage() {
        return stage;
    }

    /** The targets that it has code for. */
    public Set<Target> targets() {
        Set<Target> targets = EnumSet.allOf(Target.class);
        targets.removeIf(target -> (root.u8(TARGETS) & 1 << target.ordinal()) == 0);
        return Collections.unmodifiableSet(targets);
    }

    /** Every keyword that the source declares. */
    public List<String> keywords() {
        return keywords;
    }

    /** The keywords that are on in this variant. */
    public List<String> enabledKeywords() {
        return IntStream.range(0, keywords.size())
                .filter(bit -> (variant & 1 << bit) != 0)
                .mapToObj(keywords::get)
                .collect(toList());
    }

    /**
     * The variant with these keywords on and the others off.
     *
     * @throws IllegalArgumentException if the source does not declare one of them
     */
    public Shader variant(String... enabled) {
        int bits = 0;
        for (String keyword : enabled) {
            int bit = keywords.indexOf(keyword);
            if (bit < 0) {
                throw new IllegalArgumentException(
                        "'" + name() + "' has no keyword " + keyword + "; its keywords are " + keywords);
            }
            bits |= 1 << bit;
        }
        return new Shader(root, bits);
    }

    /** Every variant, starting with the one that has all keywords off. */
    public List<Shader> variants() {
        return IntStream.range(0, 1 << keywords.size())
                .mapToObj(bits -> new Shader(root, bits))
                .collect(toList());
    }

    /**
     * This variant's code and reflection for {@code target}.
     *
     * @throws IllegalArgumentException if it was not baked for that target
     */
    public ShaderCode code(Target target) {
        int targets = root.u8(TARGETS);
        int bit = 1 << target.ordinal();
        if ((targets & bit) == 0) {
            throw new IllegalArgumentException("'" + name() + "' was baked for " + targets() + " and not for " + target
                    + "; add " + target + " to shader.targets");
        }
        Struct form = forms.get(variant * targets().size() + Integer.bitCount(targets & bit - 1));
        Reflection reflection =
                ShaderRecords.reflection(row(REFLECTIONS, REFLECTION_SIZE, form.u16(FORM_REFLECTION)), stage);
        return new ShaderCode(
                name(),
                target,
                reflection,
                row(CODES, CODE_SIZE, form.u16(FORM_CODE)),
                row(CODES, CODE_SIZE, form.u16(FORM_LOWERED_CODE)));
    }

    /**
     * The first change since {@code earlier} that a game compiled against {@code earlier} would not survive, as a
     * phrase: a variant or target that is gone, a block whose members moved, or a binding or vertex input that the game
     * does not know to supply. If there is none, this shader can replace the other while the game runs.
     */
    public Optional<String> layoutChangeSince(Shader earlier) {
        return LayoutChanges.between(earlier, this);
    }

    private Struct row(int field, int recordSize, int index) {
        Table table = root.table(field, recordSize);
        if (index >= table.count()) {
            throw root.damaged("a form points to record " + index + " of " + table.count());
        }
        return table.get(index);
    }

    @Override
    public String toString() {
        return variant == 0 ? name() : name() + " " + enabledKeywords();
    }
}
