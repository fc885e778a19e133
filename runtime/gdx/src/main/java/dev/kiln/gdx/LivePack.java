package dev.kiln.gdx;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.internal.live.FileEdits;
import dev.kiln.pack.internal.live.LiveEdits;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pack with the edits of {@code kiln watch} over it. A name gives the same {@link Entry} and {@link Page} for as long
 * as its bytes stay the same, so whatever was made from one can tell by identity whether it is out of date.
 */
final class LivePack {
    private final Pack pack;
    private final @Nullable LiveEdits watcher;
    private final Map<String, Entry> given = new HashMap<>();
    private final Map<String, Object> views = new HashMap<>();
    private final Map<String, Page> pages = new HashMap<>();
    private final Map<String, Key<Atlas>> atlasOfSprite = new HashMap<>();
    private boolean knowsAtlases;
    private LiveEdits.State state;

    LivePack(Pack pack) {
        if (pack.baseHash().isPresent()) {
            throw new PackException(pack.name(), "this is a patch; open the whole pack that the bake wrote");
        }
        this.pack = pack;
        state = new LiveEdits.State(pack, null);
        watcher = FileEdits.find(pack, false);
        poll();
    }

    /** Whether edits can come at all. */
    boolean isWatched() {
        return watcher != null;
    }

    /** Takes up the latest edits, and names those of the entries given so far that they change. */
    List<String> poll() {
        LiveEdits.State news = watcher == null ? null : watcher.poll();
        if (news == null) {
            return List.of();
        }
        if (!given.isEmpty()) {
            // The game may yet ask for a sprite that this edit removes.
            learnAtlases();
        }
        state = news;
        knowsAtlases = false;
        List<String> changed = new ArrayList<>();
        for (Map.Entry<String, Entry> known : given.entrySet()) {
            Entry now = find(known.getKey()).orElse(known.getValue());
            if (now != known.getValue() && !now.bytes().equals(known.getValue().bytes())) {
                known.setValue(now);
                views.remove(now.name());
                pages.remove(now.name());
                changed.add(now.name());
            }
        }
        return changed;
    }

    /** An entry that an edit has removed stays as it was last given. */
    Entry entry(String name) {
        Entry entry = given.get(name);
        if (entry == null) {
            entry = find(name).orElseGet(() -> missing(name));
            given.put(name, entry);
        }
        return entry;
    }

    /** Throws. For a name that it never had, the pack suggests others. */
    private Entry missing(String name) {
        throw new PackException(pack.name(), pack.entry(name) + " was removed while the game ran; put its file back");
    }

    /** Views are kept, since a compressed entry would make a new one each time; but not that of a texture, for its size. */
    <T> T get(Key<T> key) {
        Object known = views.get(key.name());
        if (key.kind().type().isInstance(known)) {
            return key.kind().type().cast(known);
        }
        T view = entry(key.name()).as(key.kind());
        if (!(view instanceof Texture)) {
            views.put(key.name(), view);
        }
        return view;
    }

    boolean has(Key<?> key) {
        return find(key.name()).filter(entry -> entry.is(key.kind())).isPresent();
    }

    Page page(String name) {
        return pages.computeIfAbsent(name, absent -> new Page(entry(name)));
    }

    /** The atlas that lists a sprite, or null if it has pages of its own. */
    @Nullable
    Key<Atlas> atlasOf(Key<Sprite> sprite) {
        learnAtlases();
        return atlasOfSprite.get(sprite.name());
    }

    private void learnAtlases() {
        if (!knowsAtlases) {
            // A sprite that an edit has removed stays where it was.
            atlasOfSprite.keySet().removeIf(name -> find(name).isPresent());
            listAtlases(state.base());
            Optional.ofNullable(state.edits()).ifPresent(this::listAtlases);
            knowsAtlases = true;
        }
    }

    private void listAtlases(Pack layer) {
        for (Entry entry : layer.entries()) {
            if (entry.is(Atlas.KIND)) {
                Key<Atlas> atlas = Atlas.KIND.key(entry.name());
                find(entry.name()).filter(now -> now.is(Atlas.KIND)).ifPresent(now -> now.as(Atlas.KIND)
                        .sprites()
                        .forEach(each -> atlasOfSprite.put(each.name(), atlas)));
            }
        }
    }

    private Optional<Entry> find(String name) {
        Pack edits = state.edits();
        Pack holder = edits != null && edits.contains(name) ? edits : state.base();
        return holder.find(name).filter(entry -> !entry.kind().equals(PackLayout.REMOVED_KIND));
    }

    void close() {
        if (watcher != null) {
            watcher.close();
        }
        given.clear();
        views.clear();
        pages.clear();
        state = new LiveEdits.State(pack, null);
        pack.close();
    }
}
