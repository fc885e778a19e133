package dev.kiln.editor.internal.screen;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.asset.Scope;
import dev.kiln.core.widget.Ui;
import dev.kiln.pack.texture.Picture;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureShape;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A dialog that lists the game's assets, with their pictures. Only those that come into sight are loaded. */
final class AssetPicker {
    private final Ui ui;
    private final AssetStore assets;
    private final Supplier<List<String>> sources;
    private final Map<String, Asset<? extends Picture>> pictures = new HashMap<>();
    private @Nullable Scope scope;
    private Consumer<String> taker = name -> {};
    private List<String> names = List.of();
    private Set<String> sprites = Set.of();
    private Set<String> textures = Set.of();
    private String search = "";

    AssetPicker(Ui ui, AssetStore assets, Supplier<List<String>> sources) {
        this.ui = ui;
        this.assets = assets;
        this.sources = sources;
    }

    void open(Consumer<String> chosen) {
        taker = chosen;
        names = sources.get().stream().filter(assets::contains).toList();
        sprites = Set.copyOf(assets.names(Sprite.KIND));
        textures = Set.copyOf(assets.names(Texture.KIND));
        search = "";
        scope = scope == null ? assets.scope() : scope;
    }

    static List<String> matching(List<String> names, String search) {
        String wanted = search.strip().toLowerCase(Locale.ROOT);
        return names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
    }

    private static boolean suitsCanvas(Picture picture) {
        return !(picture instanceof Texture texture)
                || texture.shape() == TextureShape.FLAT && !texture.isSrgb() && !texture.isLinear();
    }

    void declare() {
        Scope loaded = scope;
        if (loaded == null) {
            return;
        } else if (names.isEmpty() && !pictures.isEmpty()) {
            // A frame after it closed, when nothing draws them any more.
            pictures.clear();
            loaded.close();
            scope = null;
            return;
        } else if (names.isEmpty()) {
            return;
        }
        ui.width(460).height(520).dialog("Pick an asset");
        search = ui.autofocus().hint("Search").textField("", search);
        List<String> shown = matching(names, search);
        ui.grow().list(shown.size(), 52);
        for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
            String name = shown.get(row);
            if (sprites.contains(name) || textures.contains(name)) {
                Asset<? extends Picture> picture = pictures.computeIfAbsent(
                        name,
                        any -> sprites.contains(name)
                                ? loaded.load(Sprite.KIND, name)
                                : loaded.load(Texture.KIND, name));
                if (suitsCanvas(picture.get())) {
                    ui.icon(picture);
                }
            }
            if (ui.item(name, false)) {
                taker.accept(name);
                names = List.of();
            }
        }
        ui.end();
        names = ui.button("Cancel") || ui.canceled() ? List.of() : names;
        ui.end();
    }
}
