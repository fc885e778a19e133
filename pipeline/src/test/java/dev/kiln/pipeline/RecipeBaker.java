package dev.kiln.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Raw;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A baker of the tests' own. Each line of a {@code .recipe} file is one call of the context, and the asset is text: the
 * setting {@code recipe.salt}, followed by what each call found.
 */
public final class RecipeBaker implements Baker {
    private static final Setting<Integer> SALT = Setting.integer("recipe.salt", 0, 0, Integer.MAX_VALUE);
    private static final Setting<List<Folder>> PANTRY = Setting.folders("recipe.pantry");
    private static final Setting<SortedMap<String, String>> NOTES =
            new Setting<>("recipe.notes", new TreeMap<>(), value -> Values.table(value, Values::text));

    @Override
    public String kind() {
        return "recipe";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(SALT, PANTRY, NOTES);
    }

    @Override
    public Claim claim(SourceFile file) {
        return switch (file.extension()) {
            case "recipe" -> Claim.ASSET;
            case "spice" -> Claim.SUPPORT;
            default -> Claim.NONE;
        };
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        List<String> words = new ArrayList<>(List.of("" + settings.get(SALT)));
        settings.get(NOTES).forEach((key, note) -> words.add(key + ":" + note));
        List<String> lines = source.text().lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            String[] call = lines.get(line).split(" ", 2);
            String argument = call[call.length - 1];
            Location where = source.at(line + 1, 1);
            switch (call[0]) {
                case "find" -> words.add(text(context.find(argument)));
                case "beside" -> words.add(text(context.findBeside(source, argument)));
                case "pantry" ->
                    words.add(text(context.findIn(settings.get(PANTRY).get(0), argument)));
                case "all" -> context.findAll(argument).forEach(file -> words.add(file.name() + "=" + file.text()));
                case "need" -> context.require(where, argument, Raw.KIND);
                case "emit" -> context.emit(argument, Raw.KIND, UTF_8.encode(source.name()));
                case "fill" ->
                    context.emit(source.name() + "#filling", Raw.KIND, filling(source.name() + words, argument));
                case "group" -> context.contribute(argument, UTF_8.encode(String.join(" ", words)));
                case "class" ->
                    context.generate("game." + argument, "package game; class " + argument + " {} // " + words);
                case "hang" -> sleep(Long.MAX_VALUE);
                case "simmer" -> context.parallel(Integer.parseInt(argument), task -> sleep(250));
                case "warn" -> context.warn(where, argument, "look");
                case "error" -> context.error(where, argument, "mend it");
                case "peek" -> words.add("" + settings.get(Setting.flag(argument, false)));
                default -> words.add(lines.get(line));
            }
        }
        context.emit(source.name(), Raw.KIND, UTF_8.encode(String.join(" ", words)));
    }

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        List<String> texts = context.parallel(
                parts.size(), i -> UTF_8.decode(parts.get(i).bytes()).toString());
        context.emit(group, Raw.KIND, UTF_8.encode(String.join(", ", texts)));
    }

    private static long sleep(long millis) {
        try {
            Thread.sleep(millis);
            return millis;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String text(Optional<SourceFile> file) {
        return file.map(SourceFile::text).orElse("none");
    }

    private static ByteBuffer filling(String start, String size) {
        return ByteBuffer.allocate(Integer.parseInt(size)).put(0, start.getBytes(UTF_8));
    }
}
