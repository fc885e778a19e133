package dev.kiln.examples.ember;

import static java.util.stream.Collectors.toList;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Section;
import dev.kiln.pack.level.Archetype;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sections in the pack. It notices when one is edited, and keeps the last good version of one with a mistake. */
final class Sections {
    private static final class Watched {
        final Asset<Archetype> asset;
        final Section section = new Section(() -> this.good);
        Archetype good;
        int version;

        Watched(Asset<Archetype> asset) {
            this.asset = asset;
            good = asset.get();
            version = asset.version();
            Run.check(section);
        }

        boolean takeEdit() {
            if (version == asset.version()) {
                return false;
            }
            version = asset.version();
            try {
                Run.check(new Section(asset));
                good = asset.get();
                return true;
            } catch (IllegalArgumentException | IllegalStateException mistake) {
                System.err.println(mistake.getMessage());
                return false;
            }
        }
    }

    private final Watched runway;
    private final List<Watched> others;

    Sections(AssetStore assets) {
        runway = new Watched(assets.load(Assets.Archetypes.RUNWAY));
        others = assets.names(Archetype.KIND).stream()
                .filter(name -> name.startsWith("sections/"))
                .map(name -> new Watched(assets.load(Archetype.KIND, name)))
                .collect(toList());
    }

    Section runway() {
        return runway.section;
    }

    List<Section> all() {
        return others.stream().map(each -> each.section).collect(toList());
    }

    /** A section that was saved since the last call, if there is one. */
    @Nullable
    Section edited() {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).takeEdit()) {
                return others.get(i).section;
            }
        }
        return runway.takeEdit() ? runway.section : null;
    }
}
