package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.atlas.AtlasOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The user's settings, with what a sheet's file says in place of Kiln's defaults.
 *
 * @param defaults values by key, as TOML would give them
 */
record SheetSettings(Settings user, Map<String, Object> defaults) implements Settings {
    /** Whether the pages' colours are multiplied by alpha, whatever the file and the pixels say. */
    static final Setting<Optional<Boolean>> PREMULTIPLIED = Setting.optional("atlas.premultiplied", Values::flag);

    SheetSettings with(Map<String, Object> more) {
        Map<String, Object> all = new HashMap<>(defaults);
        all.putAll(more);
        return new SheetSettings(user, all);
    }

    @Override
    public <T> T get(Setting<T> setting) {
        if (setting.key().equals(AtlasOptions.NAME.key())) {
            // A sheet is an atlas whatever the user's name for one, and the linker is told what it is called.
            return setting.reader().apply("sheet");
        }
        Object value = defaults.get(setting.key());
        return value == null || user.isSet(setting)
                ? user.get(setting)
                : setting.reader().apply(value);
    }

    @Override
    public boolean isSet(Setting<?> setting) {
        return user.isSet(setting) || defaults.containsKey(setting.key());
    }
}
