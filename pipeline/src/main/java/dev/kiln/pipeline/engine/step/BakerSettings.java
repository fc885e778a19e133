package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.ResolvedSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The settings of an asset that one baker may read, which are those that its cache key covers. */
public final class BakerSettings implements Settings {
    private final Baker baker;
    private final ResolvedSettings all;
    private final Set<String> declared = new HashSet<>();
    private final List<Folder> folders = new ArrayList<>();
    private final Hash code;
    private final Hash key;
    private final BakeKeys.Compression compression;

    BakerSettings(Baker baker, ResolvedSettings all, Hash code) {
        this.baker = baker;
        this.all = all;
        this.code = code;
        this.compression = all.get(BakeKeys.COMPRESSION);
        this.key = Hash.builder()
                .add(code)
                .add(baker.getClass().getName())
                .add(all.fingerprint(baker.settings()))
                .build();
        for (Setting<?> setting : baker.settings()) {
            declared.add(setting.key());
            if (setting.defaultValue() instanceof List && all.get(setting) instanceof List<?> values) {
                values.stream()
                        .filter(Folder.class::isInstance)
                        .map(Folder.class::cast)
                        .forEach(folders::add);
            }
        }
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return all.get(checked(setting));
    }

    @Override
    public boolean isSet(Setting<?> setting) {
        return all.isSet(checked(setting));
    }

    /** All of the asset's settings, for the stages after the bakers. */
    public ResolvedSettings all() {
        return all;
    }

    /** How the asset's entries are stored. */
    public BakeKeys.Compression compression() {
        return compression;
    }

    Baker baker() {
        return baker;
    }

    /** The hash of the baker's code. */
    public Hash code() {
        return code;
    }

    /** The hash of the baker, its code, and the values of its settings. */
    Hash key() {
        return key;
    }

    List<Folder> folders() {
        return folders;
    }

    private <T> Setting<T> checked(Setting<T> setting) {
        if (!declared.contains(setting.key())) {
            throw new IllegalStateException(
                    baker.getClass().getName() + " reads " + setting.key() + " and must list it in settings()");
        }
        return setting;
    }
}
