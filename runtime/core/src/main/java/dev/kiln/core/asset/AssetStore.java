package dev.kiln.core.asset;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.internal.jvm.FilePacks;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.prepared.PreparedShader;
import dev.kiln.core.internal.prepared.PreparedTexture;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.live.FileEdits;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.texture.Texture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The mounted packs, and the assets that are loaded from them. It belongs to the game's thread.
 *
 * <pre>{@code
 * Asset<Sprite> coin = assets.load(Assets.Sprites.COIN);   // until the game ends
 *
 * Scope forest = assets.scope();                           // until forest.close()
 * Asset<Level> map = forest.loadLater(Assets.Levels.FOREST);
 * }</pre>
 */
public final class AssetStore implements AutoCloseable {
    private static final int NAMES_IN_A_REPORT = 5;

    private final Thread owner = Thread.currentThread();
    private final Device device;
    private final PackHost host;
    private final Mounts mounts;
    private final ViewReader views;
    private final LoadQueue queue;
    private final Downloads downloads;
    private final Map<Kind<?>, Loader<?>> loaders = new HashMap<>();
    private final Map<Key<?>, Asset<?>> loaded = new LinkedHashMap<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final Scope lasting;
    private long restores;
    private boolean closed;

    /** A store with nothing mounted. A game is given one; this is for a program with a loop of its own. */
    public AssetStore(Device device) {
        this(device, new FilePacks(), null);
    }

    /** Makes a platform's store, which owns {@code host} from now on and decodes compact effects with {@code opus}. */
    @Internal
    public AssetStore(Device device, PackHost host, PacketDecoder.@Nullable Opus opus) {
        views = new ViewReader(opus);
        this.device = device;
        this.host = host;
        mounts = new Mounts(device.capabilities().backend(), host);
        queue = new LoadQueue(host);
        downloads = new Downloads(host, this::mount);
        restores = device.count(Counter.RESTORES);
        lasting = scope();
        GpuLoaders.register(this, device);
    }

    /**
     * Adds a pack, whose assets override those of earlier packs, loaded ones too. A patch amends its own base, wherever
     * that lies in the order. The pack stays the caller's to close.
     *
     * @throws PackException if it has shaders but none for the running backend, is a patch for no mounted pack, or
     *     has only a part of an earlier atlas
     */
    public void mount(Pack pack) {
        requireOwnThread();
        mounts.mount(pack);
        followNames();
    }

    /**
     * Gets one of the game's named packs in the background, and mounts it. In a browser that is a download; elsewhere
     * the pack lies beside the main one. Asking again gives the same download, unless that failed or was unmounted.
     *
     * @param name the pack's {@code pack.name}
     */
    public Download fetch(String name) {
        requireOwnThread();
        return downloads.fetch(name, mounts.main());
    }

    /** Takes a pack away. Loaded assets go back to what it overrode; those that only it had stay until released. */
    public void unmount(Pack pack) {
        requireOwnThread();
        mounts.unmount(pack);
        downloads.forget(pack);
        followNames();
    }

    /** Makes a mounted pack follow the output of {@code kiln watch} or {@code kiln bake}, as {@code kiln.live} does. */
    public void watch(Pack pack, Path output) {
        requireOwnThread();
        mounts.watch(pack, () -> new FileEdits(pack, output, true));
        followNames();
    }

    /** Whether a mounted pack has an asset called {@code name}. */
    public boolean contains(String name) {
        requireOwnThread();
        return mounts.find(name).isPresent();
    }

    /** The names of all assets of a kind, sorted. */
    public List<String> names(Kind<?> kind) {
        requireOwnThread();
        return mounts.names().stream().filter(name -> entry(name).is(kind)).collect(toList());
    }

    /** Loads an asset for as long as the game runs; see {@link Scope#load(Key)}. */
    public <T> Asset<T> load(Key<T> key) {
        return lasting.load(key);
    }

    /** Loads an asset whose name is known only at run time. */
    public <T> Asset<T> load(Kind<T> kind, String name) {
        return lasting.load(kind, name);
    }

    /** Starts loading an asset in the background; see {@link Scope#loadLater}. */
    public <T> Asset<T> loadLater(Key<T> key) {
        return lasting.loadLater(key);
    }

    /** Undoes one load that was made through this store itself. */
    public void release(Asset<?> asset) {
        lasting.release(asset);
    }

    /** How much of what was loaded through this store itself is ready, from 0 to 1. */
    public float progress() {
        return lasting.progress();
    }

    /** Opens a scope, for assets that are released together. */
    public Scope scope() {
        requireOwnThread();
        Scope scope = new Scope(this, null, false);
        scopes.add(scope);
        scope.onClose(() -> scopes.remove(scope));
        return scope;
    }

    /**
     * Sets how many bytes background loading may upload in a frame. The default is 8 MiB. A frame always uploads at
     * least one waiting asset, however large it is.
     */
    public void uploadBudget(long bytesPerFrame) {
        if (bytesPerFrame <= 0) {
            throw new IllegalArgumentException("the upload budget is " + bytesPerFrame + " bytes; give at least 1");
        }
        queue.budget(bytesPerFrame);
    }

    /** Says how to prepare a kind of the game's own, before any asset of it is loaded. */
    public <T> void register(Kind<T> kind, Loader<T> loader) {
        requireOwnThread();
        if (loaders.containsKey(kind) || loaded.keySet().stream().anyMatch(key -> key.kind() == kind)) {
            throw new IllegalStateException(
                    "the kind " + kind + " has a loader or a loaded asset already; register once, before loading");
        }
        loaders.put(kind, loader);
    }

    /** A texture's image, for a pipeline of the game's own. The handle stays the same through hot reload. */
    public Image image(Asset<Texture> texture) {
        return texture.prepared(PreparedTexture.class).image();
    }

    /** The module of a shader's variant, for a pipeline of the game's own, which hot reload then rebuilds. */
    public ShaderModule module(Asset<Shader> shader, String... keywords) {
        return shader.prepared(PreparedShader.class).module(shader.get().variant(keywords));
    }

    /** How many assets are loaded, counting those that others refer to. */
    public int count() {
        return loaded.size();
    }

    /**
     * Refills what a lost device held, mounts what has arrived, swaps in edits and advances background loading. The
     * game's loop calls this before each frame.
     */
    public void update() {
        requireOwnThread();
        if (restores != device.count(Counter.RESTORES)) {
            restores = device.count(Counter.RESTORES);
            List.copyOf(loaded.values()).forEach(Asset::restore);
        }
        downloads.advance();
        if (mounts.poll()) {
            List<String> swapped = followNames();
            if (!swapped.isEmpty()) {
                int shown = Math.min(swapped.size(), NAMES_IN_A_REPORT);
                report("reloaded " + String.join(", ", swapped.subList(0, shown))
                        + (shown < swapped.size() ? " and " + (swapped.size() - shown) + " more" : ""));
            }
        }
        queue.advance();
        views.trim();
    }

    /** Releases every asset and stops watching. Call it before the device is closed. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireOwnThread();
        host.close();
        mounts.clear();
        while (!scopes.isEmpty()) {
            scopes.get(scopes.size() - 1).close();
        }
        closed = true;
    }

    /** Swaps the assets whose names now lead to other bytes, and lists them. */
    private List<String> followNames() {
        List<String> swapped = new ArrayList<>();
        for (Asset<?> asset : List.copyOf(loaded.values())) {
            String name = asset.key().name();
            try {
                Optional<MountedEntry> next = mounts.find(name);
                if (next.isPresent() && asset.follow(next.get())) {
                    swapped.add(name);
                }
            } catch (RuntimeException e) {
                report(name + " keeps its last good version: " + e.getMessage());
            }
        }
        return swapped;
    }

    static void report(String message) {
        System.err.println("kiln: " + message);
    }

    Entry entry(String name) {
        return mounts.locate(name).entry();
    }

    @SuppressWarnings("unchecked") // Both maps are filled so that each value has the type of its key.
    <T> Asset<T> handle(Key<T> key) {
        Asset<T> asset = (Asset<T>) loaded.get(key);
        if (asset == null) {
            asset = new Asset<>(this, key, (Loader<T>) loaders.get(key.kind()), mounts.locate(key.name()));
            loaded.put(key, asset);
        }
        return asset;
    }

    ViewReader views() {
        return views;
    }

    void enqueue(Asset<?> asset) {
        queue.add(asset);
    }

    void forget(Asset<?> asset) {
        loaded.remove(asset.key());
    }

    void requireOwnThread() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("assets belong to the thread '" + owner.getName() + "' and were used on '"
                    + Thread.currentThread().getName() + "'; to load in the background, call loadLater");
        }
        if (closed) {
            throw new IllegalStateException("the assets are closed, since the game has ended");
        }
    }
}
