package dev.kiln.core.mixer;

import dev.kiln.pack.PackException;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands out voices within the limit. The game's threads lock this object; the audio thread never does. */
final class VoicePool {
    final Group master = new Group(this);

    /**
     * There are twice as many voices as the limit, because one that was stopped or dropped still needs a block to fade
     * out.
     */
    final Voice[] all;

    private final int limit;
    private final PacketDecoder.Opus opus;
    private final Consumer<String> warnings;
    private final Set<String> reported = new HashSet<>();
    private long started;

    VoicePool(int limit, PacketDecoder.Opus opus, Consumer<String> warnings) {
        this.limit = limit;
        this.opus = opus;
        this.warnings = warnings;
        this.all = new Voice[2 * limit];
        Arrays.setAll(all, index -> new Voice(master));
    }

    /**
     * Returns a loaded voice for the caller to configure and start. Returns null if the sound is damaged, or is less
     * important than all that are playing. At the limit, the voice with the lowest priority is dropped; among equals it
     * is the quietest, and then the oldest.
     */
    synchronized @Nullable Voice claim(Sound sound, int priority, float loudness) {
        Voice weakest = null;
        int live = 0;
        for (Voice voice : all) {
            if (voice.isLive()) {
                live++;
                int order = weakest == null ? -1 : compare(voice, weakest.priority, weakest.loudness());
                if (weakest == null || order < 0 || order == 0 && voice.serial < weakest.serial) {
                    weakest = voice;
                }
            }
        }
        Voice dropped = live >= limit ? weakest : null;
        if (dropped != null && compare(dropped, priority, loudness) > 0) {
            return null;
        }
        SoundStream stream;
        try {
            stream = sound.format() == Sound.Format.PCM16 ? null : new SoundStream(sound, opus);
        } catch (PackException e) {
            report(sound, e);
            return null;
        }
        if (dropped != null) {
            dropped.release();
        }
        return load(sound, stream);
    }

    private static int compare(Voice voice, int priority, float loudness) {
        return voice.priority != priority
                ? Integer.compare(voice.priority, priority)
                : Float.compare(voice.loudness(), loudness);
    }

    private @Nullable Voice load(Sound sound, @Nullable SoundStream stream) {
        for (Voice voice : all) {
            recycleIfDone(voice);
            if (voice.isFree()) {
                voice.load(sound, stream);
                voice.serial = started++;
                return voice;
            }
        }
        return null;
    }

    /** Frees the voices that have ended, and makes tracks follow sounds that were reloaded. */
    synchronized void update() {
        for (Voice voice : all) {
            recycleIfDone(voice);
            if (voice.owner != null) {
                voice.owner.refresh();
            }
        }
    }

    synchronized void stop(Group group) {
        for (Voice voice : all) {
            if (voice.isLive() && (group == master || group == voice.group())) {
                voice.release();
            }
        }
    }

    synchronized int playing() {
        int live = 0;
        for (Voice voice : all) {
            live += voice.isLive() ? 1 : 0;
        }
        return live;
    }

    private void recycleIfDone(Voice voice) {
        if (voice.isDone()) {
            Sound sound = voice.sound();
            RuntimeException fault = voice.recycle();
            if (fault != null) {
                report(sound, fault);
            }
        }
    }

    private void report(Sound sound, RuntimeException fault) {
        if (reported.add(sound.name())) {
            String cause = fault instanceof PackException ? fault.getMessage() : fault.toString();
            warnings.accept("'" + sound.name() + "' was silenced: " + cause);
        }
    }
}
