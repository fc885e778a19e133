package dev.kiln.core.mixer;

import dev.kiln.core.internal.mixing.Bus;
import dev.kiln.core.internal.mixing.Limiter;
import java.util.Arrays;

/**
 * The audio thread's side of a mixer. It mixes whole blocks and hands them out in pieces, so the samples do not depend
 * on how much a device asks for at a time.
 */
final class Mixdown {
    private final VoicePool voices;
    private final Bus bus;
    private final Limiter limiter;
    private volatile Group[] groups;
    private int taken = Bus.BLOCK;

    Mixdown(VoicePool voices, int rate) {
        this.voices = voices;
        this.bus = new Bus(rate);
        this.limiter = new Limiter(rate);
        this.groups = new Group[] {voices.master};
    }

    /** Adds a group. This is called on one of the game's threads. */
    synchronized Group addGroup() {
        Group[] more = Arrays.copyOf(groups, groups.length + 1);
        Group added = new Group(voices);
        more[more.length - 1] = added;
        groups = more;
        return added;
    }

    void pull(float[] into, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            int at = nextFrame();
            into[2 * frame] = bus.left[at];
            into[2 * frame + 1] = bus.right[at];
        }
    }

    void pull(short[] into, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            int at = nextFrame();
            into[2 * frame] = narrow(bus.left[at]);
            into[2 * frame + 1] = narrow(bus.right[at]);
        }
    }

    void skip(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            nextFrame();
        }
    }

    private static short narrow(float sample) {
        return (short) Math.min(Short.MAX_VALUE, Math.round(sample * 32768));
    }

    private int nextFrame() {
        if (taken == Bus.BLOCK) {
            mixBlock();
            taken = 0;
        }
        return taken++;
    }

    private void mixBlock() {
        // Voices are admitted before groups advance, so that a new sound hears every change made to its group before it
        // started.
        for (Voice voice : voices.all) {
            voice.admit();
        }
        for (Group group : groups) {
            group.advance(bus.blockSeconds, voices.master);
        }
        bus.clear();
        for (Voice voice : voices.all) {
            voice.mix(bus);
        }
        limiter.apply(bus.left, bus.right);
    }
}
