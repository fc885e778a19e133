package dev.kiln.pipeline.kinds.payload;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.internal.layout.ArchetypeLayout;
import dev.kiln.pack.internal.layout.FontLayout;
import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.SpriteLayout;
import dev.kiln.pack.internal.layout.StringsLayout;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small payloads whose records all point to the same bytes, and would come to gigabytes. */
class SharedRecordsTest {
    private static final List<String> NAMES = nCopies(20_000, "x".repeat(4000));

    @Test
    void pagesKeysAndSpritesThatShareTheirNamesAreDamage() {
        PayloadWriter font = new PayloadWriter(FontLayout.SIZE);
        names(font.root().f32(FontLayout.TEXELS_PER_EM, 8), FontLayout.PAGES, FontLayout.PAGE_SIZE);
        PayloadWriter keys = new PayloadWriter(StringsLayout.SIZE);
        names(keys.root(), StringsLayout.STRINGS, StringsLayout.STRING_SIZE);
        PayloadWriter locales = new PayloadWriter(StringsLayout.SIZE);
        names(locales.root(), StringsLayout.TRANSLATIONS, StringsLayout.TRANSLATION_SIZE);
        PayloadWriter atlas = new PayloadWriter(SpriteLayout.ATLAS_SIZE);
        names(atlas.root(), SpriteLayout.ATLAS_SPRITES, SpriteLayout.NAME_SIZE);

        assertOverlap(() -> view(Font.KIND, font));
        assertOverlap(() -> view(Strings.KIND, keys));
        assertOverlap(() -> view(Strings.KIND, locales));
        assertOverlap(() -> view(Atlas.KIND, atlas));
    }

    @Test
    void blocksThatShareTheirMembersAreDamage() {
        PayloadWriter shader = new PayloadWriter(ShaderLayout.SIZE);
        List<Integer> one = List.of(0);
        shader.root()
                .u8(ShaderLayout.TARGETS, 1 << Target.VULKAN.ordinal())
                .table(ShaderLayout.FORMS, ShaderLayout.FORM_SIZE, one, (form, unused) -> {})
                .table(ShaderLayout.REFLECTIONS, ShaderLayout.REFLECTION_SIZE, one, (row, unused) -> bindings(row));

        assertOverlap(() -> view(Shader.KIND, shader).code(Target.VULKAN));
    }

    private static void bindings(Row reflection) {
        List<Integer> most = nCopies(ShaderLayout.MAX_ROWS, ShaderLayout.MAX_ROWS);
        reflection.table(
                ShaderLayout.REFLECTION_BINDINGS,
                ShaderLayout.BINDING_SIZE,
                most,
                (binding, members) -> binding.table(
                        ShaderLayout.BINDING_BLOCK,
                        ShaderLayout.BLOCK_SIZE,
                        List.of(members),
                        (block, count) -> block.i32(ShaderLayout.BLOCK_MEMBERS + Span.COUNT, count)));
    }

    @Test
    void whatMayBeSharedAndOutgrowsTheHeapIsThePacksFault(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder).put("a.txt", "");
        bakery.pack();

        assertThat(Command.java("-Xmx16m", Describe.class.getName(), bakery.packFile())
                        .run()
                        .err())
                .contains(PackException.class.getName(), "'a' does not fit in memory");
    }

    static final class Describe {
        public static void main(String[] arguments) {
            PayloadWriter payload = new PayloadWriter(ArchetypeLayout.SIZE);
            names(payload.root(), ArchetypeLayout.ENTITIES, ArchetypeLayout.ENTITY_SIZE);
            new Exporters().describe(Entry.of("a", Archetype.KIND, payload.finish()), Pack.open(Path.of(arguments[0])));
        }
    }

    /** A table whose records each begin with the same name. */
    private static void names(Row owner, int field, int recordSize) {
        owner.table(field, recordSize, NAMES, (row, name) -> row.string(0, name));
    }

    private static <T> T view(Kind<T> kind, PayloadWriter payload) {
        return Entry.of("a", kind, payload.finish()).as(kind);
    }

    private static void assertOverlap(Runnable reading) {
        assertThatThrownBy(reading::run).isInstanceOf(PackException.class).hasMessageContaining("overlap");
    }
}
