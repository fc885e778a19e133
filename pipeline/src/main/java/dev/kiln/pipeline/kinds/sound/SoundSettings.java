package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.MAX_RATE;
import static dev.kiln.pack.internal.layout.SoundLayout.MIN_RATE;

import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import java.util.List;
import java.util.Optional;

/** The {@code sound} keys of {@code kiln.toml}. */
final class SoundSettings {
    enum Storage {
        AUTO,
        PCM16,
        OPUS,
        COMPACT
    }

    static final Setting<Storage> FORMAT = Setting.choice("sound.format", Storage.AUTO);

    /** The sample rate. The value "keep" is read as empty, and keeps the source's rate. */
    static final Setting<Optional<Integer>> RATE =
            new Setting<>("sound.rate", Optional.of(48_000), SoundSettings::rate);

    static final Setting<Boolean> MONO = Setting.flag("sound.mono", false);

    /** Kilobits a second for each channel of Opus. */
    static final Setting<Integer> BITRATE = Setting.integer("sound.bitrate", 64, 6, 256);

    /** The peak to reach, in decibels. */
    static final Setting<Optional<Double>> NORMALIZE = level("sound.normalize", -1);

    /** The level of silence, in decibels. */
    static final Setting<Optional<Double>> TRIM = level("sound.trim", -60);

    /** Overrides the file's loop if it is set. An empty value then means no loop. */
    static final Setting<Optional<Loop>> LOOP = new Setting<>("sound.loop", Optional.empty(), SoundSettings::loop);

    static final List<Setting<?>> ALL = List.of(FORMAT, RATE, MONO, BITRATE, NORMALIZE, TRIM, LOOP);

    private SoundSettings() {}

    private static Optional<Integer> rate(Object value) {
        if (value instanceof Long rate && rate >= MIN_RATE && rate <= MAX_RATE) {
            return Optional.of(rate.intValue());
        } else if (value instanceof String word && word.equalsIgnoreCase("keep")) {
            return Optional.empty();
        }
        throw Values.refusal(value, "\"keep\" or a whole number from " + MIN_RATE + " to " + MAX_RATE);
    }

    private static Setting<Optional<Double>> level(String key, double usual) {
        return new Setting<>(key, Optional.empty(), value -> {
            if (value instanceof Boolean on) {
                return on ? Optional.of(usual) : Optional.empty();
            } else if (value instanceof Number level && level.doubleValue() >= -120 && level.doubleValue() <= 0) {
                return Optional.of(level.doubleValue());
            }
            throw Values.refusal(value, "true, false or a level in decibels from -120 to 0");
        });
    }

    private static Optional<Loop> loop(Object value) {
        if (value instanceof Boolean on) {
            return on ? Optional.of(new Loop(0, Loop.TO_THE_END)) : Optional.empty();
        }
        List<?> points = value instanceof List<?> list ? list : List.of(value);
        Object end = points.size() == 1 ? Loop.TO_THE_END : points.size() == 2 ? points.get(1) : "";
        if (end instanceof Long last && points.get(0) instanceof Long first && first >= 0 && first < last) {
            return Optional.of(new Loop(first, last));
        }
        throw Values.refusal(value, "[first frame, end frame] of the source, a first frame alone, true or false");
    }
}
