package dev.kiln.pipeline.engine.codegen;

import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Names each asset's constant, and the nested class that holds it. */
final class AssetConstants {
    /** Kinds whose files commonly share a stem, as the stages of one program do. */
    private static final Set<String> KEEP_EXTENSION = Set.of("shader", "raw");

    /** Kinds whose holder is not the plural of their view. */
    private static final Map<String, String> HOLDERS = Map.of("raw", "Files", "strings", "Strings");

    private AssetConstants() {}

    /** The assets by holder and then by identifier. */
    static SortedMap<String, SortedMap<String, Asset>> of(List<Asset> assets, Diagnostics diagnostics) {
        SortedMap<String, SortedMap<String, Asset>> holders = new TreeMap<>();
        for (Asset asset : assets) {
            Output output = asset.output();
            if (output.view().isEmpty()) {
                continue;
            }
            String identifier = identifier(asset);
            SortedMap<String, Asset> holder = holders.computeIfAbsent(holder(output), first -> new TreeMap<>());
            Asset other = holder.putIfAbsent(identifier, asset);
            // Number the clashing parts of one file, since java.name cannot tell them apart. No other identifier has
            // two underscores.
            for (int number = 2; other != null && other.origin() == asset.origin(); number++) {
                other = holder.putIfAbsent(identifier + "__" + number, asset);
            }
            if (other != null) {
                diagnostics.add(Diagnostics.error(
                        asset.origin().source().path(),
                        "'" + output.name() + "' and '" + other.output().name() + "' would both be Assets."
                                + holder(output) + "." + identifier,
                        "rename one, or add a rule that matches it and sets java.name"));
            }
        }
        return holders;
    }

    /** Adds everything that {@link #of} depends on to a hash. */
    static void describe(List<Asset> assets, Hash.Builder hash) {
        StringBuilder text = new StringBuilder();
        Asset last = null;
        for (Asset asset : assets) {
            Output output = asset.output();
            // Neighbouring assets mostly share these values, so they are hashed only when they change.
            if (last == null
                    || last.origin().settings() != asset.origin().settings()
                    || !last.output().kind().equals(output.kind())
                    || !last.output().view().equals(output.view())) {
                Optional<String> chosen = asset.origin().settings().all().get(JavaNames.NAME);
                hash.add(text.toString()).add(output.kind()).add(output.view()).add(chosen.toString());
                text.setLength(0);
            }
            String file = asset.origin().name();
            text.append(output.name())
                    .append('\0')
                    .append(file.equals(output.name()) ? "" : file)
                    .append('\0');
            last = asset;
        }
        hash.add(text.toString());
    }

    private static String holder(Output output) {
        String irregular = HOLDERS.get(output.kind());
        if (irregular != null) {
            return irregular;
        }
        String view = output.view().substring(output.view().lastIndexOf('.') + 1);
        if (view.matches(".*[^aeiou]y")) {
            return view.substring(0, view.length() - 1) + "ies";
        }
        // The outer class is called Assets.
        return view.equals("Asset") ? "Others" : view + (view.matches(".*(s|x|ch|sh)") ? "es" : "s");
    }

    /** An entry that is a piece of a file is named after it, as in {@code hero.aseprite#walk}. */
    private static String identifier(Asset asset) {
        String name = asset.output().name();
        String file = asset.origin().name();
        if (!name.equals(file) && !name.startsWith(file + "#")) {
            return JavaNames.constant(name);
        }
        Optional<String> chosen = asset.origin().settings().all().get(JavaNames.NAME);
        int dot = file.lastIndexOf('.');
        boolean whole = KEEP_EXTENSION.contains(asset.output().kind()) || dot <= file.lastIndexOf('/');
        return JavaNames.constant(
                chosen.orElse(whole ? file : file.substring(0, dot)) + " " + name.substring(file.length()));
    }
}
