package dev.kiln.core.asset;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.internal.prepared.PreparedFrames;
import dev.kiln.core.internal.prepared.PreparedPages;
import dev.kiln.core.internal.prepared.PreparedShader;
import dev.kiln.core.internal.prepared.PreparedTexture;
import dev.kiln.pack.Key;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.util.List;

/** The loaders of the kinds that live on the GPU. */
final class GpuLoaders {
    private GpuLoaders() {}

    static void register(AssetStore store, Device device) {
        store.register(Texture.KIND, new Textures(device));
        store.register(Shader.KIND, new Shaders(device));
        store.register(
                Sprite.KIND,
                new ReferringLoader<>(
                        (sprite, scope) -> new PreparedFrames(sprite.frames(), pages(sprite.pages(), scope))));
        store.register(
                Animation.KIND,
                new ReferringLoader<>(
                        (animation, scope) -> new PreparedFrames(animation.frames(), pages(animation.pages(), scope))));
        store.register(Atlas.KIND, new ReferringLoader<>((atlas, scope) -> pages(atlas.pages(), scope)));
        store.register(Font.KIND, new ReferringLoader<>((font, scope) -> pages(font.pages(), scope)));
    }

    private static PreparedPages pages(List<Key<Texture>> keys, Scope scope) {
        List<Asset<Texture>> pages = keys.stream().map(scope::load).collect(toList());
        return new PreparedPages(pages.size(), index -> pages.get(index).prepared(PreparedTexture.class));
    }

    private record Textures(Device device) implements Loader<Texture> {
        @Override
        public Object prepare(Texture texture, Scope scope) {
            PreparedTexture prepared = new PreparedTexture(device, texture);
            scope.onClose(() -> device.destroy(prepared.image()));
            return prepared;
        }

        @Override
        public boolean swapInPlace(Asset<Texture> asset, Texture changed) {
            asset.prepared(PreparedTexture.class).replace(device, changed);
            return true;
        }
    }

    private record Shaders(Device device) implements Loader<Shader> {
        @Override
        public Object prepare(Shader shader, Scope scope) {
            PreparedShader prepared = new PreparedShader(device, shader);
            scope.onClose(prepared::destroy);
            return prepared;
        }

        @Override
        public boolean swapInPlace(Asset<Shader> asset, Shader changed) {
            asset.prepared(PreparedShader.class).replace(asset.get(), changed);
            return true;
        }

        /** There is nothing to refill, because the device keeps its shaders' code through a loss. */
        @Override
        public boolean restore(Asset<Shader> asset) {
            return true;
        }
    }
}
