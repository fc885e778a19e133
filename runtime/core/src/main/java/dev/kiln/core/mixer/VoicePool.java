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

    /** Twice the limit, because a voice that was stopped or dropped still has one block to fade in. */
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
     * A loaded voice for the caller to configure and start, or null if the sound is damaged or matters less than all
     * that play. At the limit the voice of the lowest priority goes; among equals the quietest, and then the oldest.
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

    /** Lets go of the sounds that have ended, and has tracks follow sounds that were reloaded. */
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
