package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.atlas.Clip;
import dev.kiln.pipeline.kinds.atlas.Cutout;
import dev.kiln.pipeline.kinds.image.Artwork.Tag;
import dev.kiln.pipeline.kinds.sprite.SpriteSettings.ClipSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the animations of a sprite: from its tags, from the settings, and from the number in its name. */
final class Clips {
    /** What an animation of all frames is called. */
    private static final String ALL = "all";

    private static final int MOST_FRAMES_IN_ALL = 1 << 20;
    private static final Pattern NUMBERED = Pattern.compile("(.*?)[ _.(/-]*0*([0-9]+)\\)?\\.[^./]+", Pattern.DOTALL);

    private Clips() {}

    /** A file's place among numbered files. */
    record Numbered(String animation, String number) {}

    /** {@code hero/walk_07.png} and {@code hero/walk/7.png} are both number 7 of {@code hero/walk#all}. */
    static Optional<Numbered> numbered(String name, Settings settings) {
        if (!settings.get(SpriteSettings.NUMBERED)) {
            return Optional.empty();
        }
        Matcher parts = NUMBERED.matcher(name);
        return parts.matches()
                ? Optional.of(new Numbered(
                        (parts.group(1).isEmpty() ? "frames" : parts.group(1)) + "#" + ALL, parts.group(2)))
                : Optional.empty();
    }

    static List<Clip> of(
            List<Cutout> frames, List<Tag> tags, Optional<Numbered> numbered, Settings settings, SubAssetNames names) {
        List<Clip> clips = new ArrayList<>();
        Map<String, ClipSetting> set = settings.get(SpriteSettings.CLIPS);
        long total = 0;
        for (Tag tag : tags) {
            total += tag.last() - tag.first() + 1;
            if (total > MOST_FRAMES_IN_ALL) {
                throw new BakeException(
                        "the tags cover over " + MOST_FRAMES_IN_ALL + " frames in all", "split the file");
            }
            if (!set.containsKey(tag.name())) {
                clips.add(new Clip(
                        names.take(tag.name()),
                        "",
                        frames.subList(tag.first(), tag.last() + 1),
                        tag.direction(),
                        tag.repeat()));
            }
        }
        for (Map.Entry<String, ClipSetting> clip : set.entrySet()) {
            clips.add(fromSetting(names.take(clip.getKey()), clip.getValue(), frames, settings));
        }
        if (numbered.isPresent() || clips.isEmpty() && frames.size() > 1) {
            clips.add(new Clip(
                    numbered.map(Numbered::animation).orElseGet(() -> names.take(ALL)),
                    numbered.map(Numbered::number).orElse(""),
                    frames,
                    settings.get(SpriteSettings.DIRECTION),
                    settings.get(SpriteSettings.REPEAT)));
        }
        return clips;
    }

    private static Clip fromSetting(String name, ClipSetting clip, List<Cutout> frames, Settings settings) {
        if (clip.to() >= frames.size()) {
            throw new BakeException(
                    "'" + name + "' runs to frame " + clip.to() + ", and the frames are 0 to " + (frames.size() - 1),
                    "mend animation.clips, or check sheet.cell and sheet.count");
        }
        return new Clip(
                name,
                "",
                frames.subList(clip.from(), clip.to() + 1).stream()
                        .map(frame -> clip.frameTime().map(frame::withDuration).orElse(frame))
                        .toList(),
                clip.direction().orElse(settings.get(SpriteSettings.DIRECTION)),
                clip.repeat().orElse(settings.get(SpriteSettings.REPEAT)));
    }
}
