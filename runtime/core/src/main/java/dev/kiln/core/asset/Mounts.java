package dev.kiln.core.asset;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.live.LiveEdits;
import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The mounted packs in order. It finds the entry that a name leads to. */
final class Mounts {
    private static final int SHORT_HASH = 12;

    private final Target target;
    private final PackHost host;
    private final List<Mount> mounts = new ArrayList<>();

    Mounts(Target target, PackHost host) {
        this.host = host;
        this.target = target;
    }

    void mount(Pack pack) {
        if (!pack.targets().isEmpty() && !pack.targets().contains(target)) {
            throw new PackException(
                    pack.name(),
                    "its shaders were baked for " + pack.targets() + ", and the game is running on " + target + "; add "
                            + target + " to shader.targets and bake again");
        }
        if (mounts.stream().anyMatch(mount -> mount.pack == pack || mount.patch == pack)) {
            throw new IllegalStateException(pack + " is mounted already");
        }
        if (pack.baseHash().isPresent()) {
            patch(pack, pack.baseHash().get());
            return;
        }
        if (!mounts.isEmpty()) {
            pack.entries().stream().filter(entry -> entry.is(Atlas.KIND)).forEach(atlas -> requireWhole(pack, atlas));
        }
        Mount mount = new Mount(pack);
        mount.watcher = host.follow(pack, mounts.isEmpty());
        mounts.add(mount);
        mount.poll();
    }

    /**
     * Refuses an atlas that replaces an earlier one and lacks some of its sprites. Pages are named after their atlas,
     * so the missing sprites would be drawn from the wrong pages.
     */
    private void requireWhole(Pack pack, Entry atlas) {
        MountedEntry earlier = find(atlas.name()).orElse(null);
        if (earlier == null || !earlier.entry().is(Atlas.KIND)) {
            return;
        }
        for (Key<Sprite> sprite : earlier.entry().as(Atlas.KIND).sprites()) {
            if (!pack.contains(sprite.name())) {
                throw new PackException(
                        pack.name(),
                        "its atlas '" + atlas.name() + "' would replace the pages of that in " + earlier.pack()
                                + ", and lacks '" + sprite.name() + "'; bake it with another atlas.name");
            }
        }
    }

    private void patch(Pack patch, String baseHash) {
        for (Mount mount : mounts) {
            if (!mount.pack.contentHash().equals(baseHash)) {
                continue;
            }
            if (mount.patch != null) {
                throw new PackException(
                        patch.name(),
                        mount.pack + " already has the patch " + mount.patch
                                + ", and each patch holds all changes since its base; mount only the newer");
            }
            mount.patch = patch;
            return;
        }
        String mounted = mounts.stream()
                .map(mount -> mount.pack + " is " + mount.pack.contentHash().substring(0, SHORT_HASH))
                .collect(Collectors.joining(", "));
        throw new PackException(
                patch.name(),
                "this patch is for the pack with content hash " + baseHash.substring(0, SHORT_HASH) + ", but "
                        + (mounts.isEmpty() ? "nothing is mounted" : mounted)
                        + "; mount that pack first, or make a patch for yours with 'kiln diff'");
    }

    void unmount(Pack pack) {
        for (Mount mount : mounts) {
            if (mount.patch == pack) {
                mount.patch = null;
                return;
            }
        }
        Mount mount = mountOf(pack);
        mount.stopWatching();
        mounts.remove(mount);
    }

    void watch(Pack pack, Supplier<LiveEdits> edits) {
        Mount mount = mountOf(pack);
        mount.stopWatching();
        mount.watcher = edits.get();
        mount.poll();
    }

    /** The pack that was mounted first. */
    @Nullable
    Pack main() {
        return mounts.isEmpty() ? null : mounts.get(0).pack;
    }

    private Mount mountOf(Pack pack) {
        return mounts.stream()
                .filter(mount -> mount.pack == pack)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(pack + " is not mounted"));
    }

    /** Applies any new edits, and returns whether there were some. It allocates nothing when there were none. */
    boolean poll() {
        boolean changed = false;
        for (int i = 0; i < mounts.size(); i++) {
            changed |= mounts.get(i).poll();
        }
        return changed;
    }

    Optional<MountedEntry> find(String name) {
        Optional<MountedEntry> found = Optional.empty();
        for (int i = mounts.size() - 1; i >= 0 && found.isEmpty(); i--) {
            found = mounts.get(i).find(name);
        }
        return found;
    }

    MountedEntry locate(String name) {
        return find(name).orElseThrow(() -> missing(name));
    }

    /** Every name that can be loaded, sorted. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        mounts.forEach(mount -> mount.listNames(names));
        return names.stream()
                .distinct()
                .filter(name -> find(name).isPresent())
                .sorted()
                .collect(toList());
    }

    private PackException missing(String name) {
        if (mounts.isEmpty()) {
            return new PackException("the assets", "there is no asset '" + name + "'; mount a pack first");
        }
        return new PackException(
                mounts.stream().map(mount -> mount.pack.name()).collect(Collectors.joining(", ")),
                "there is no asset '" + name + "'; " + Spelling.suggest(name, names(), "'kiln list' shows the names"));
    }

    void clear() {
        mounts.forEach(Mount::stopWatching);
        mounts.clear();
    }
}
