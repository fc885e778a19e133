package dev.kiln.examples.ember.view;

import static java.util.Objects.requireNonNull;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Game;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.Track;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.pack.Key;
import dev.kiln.pack.sound.Sound;
import java.util.EnumMap;
import java.util.Map;

/** The music, and a sound for each cue. */
public final class Sounds {
    /** A streak of coins climbs a pentatonic scale, in the key of the music. */
    private static final int[] SEMITONES = {-5, -3, 0, 2, 4, 7};

    private final Map<Cue, Asset<Sound>> effects = new EnumMap<>(Cue.class);
    private final Mixer mixer;
    private final Track music;
    private final Asset<Sound> tick;
    private final Asset<Sound> fanfare;

    public Sounds(Game game) {
        mixer = game.mixer();
        for (Cue cue : Cue.values()) {
            effects.put(cue, game.assets().load(soundOf(cue)));
        }
        tick = game.assets().load(Assets.Sounds.EFFECTS_TICK);
        fanfare = game.assets().load(Assets.Sounds.EFFECTS_RECORD);
        music = mixer.track(game.assets().load(Assets.Sounds.MUSIC_THEME));
        music.group(mixer.music().gain(0.6f)).looping(true).fadeIn(1);
    }

    private static Key<Sound> soundOf(Cue cue) {
        return switch (cue) {
            case JUMP -> Assets.Sounds.EFFECTS_JUMP;
            case DIVE, GUST -> Assets.Sounds.EFFECTS_DIVE;
            case LAND -> Assets.Sounds.EFFECTS_LAND;
            case SPRING -> Assets.Sounds.EFFECTS_SPRING;
            case COIN -> Assets.Sounds.EFFECTS_COIN;
            case GEM -> Assets.Sounds.EFFECTS_GEM;
            case HALO -> Assets.Sounds.EFFECTS_HALO;
            case SMASH, MELT -> Assets.Sounds.EFFECTS_SMASH;
            case CRUMBLE -> Assets.Sounds.EFFECTS_CRUMBLE;
            case FREEZE -> Assets.Sounds.EFFECTS_FREEZE;
            case SPLASH -> Assets.Sounds.EFFECTS_SPLASH;
        };
    }

    /** Plays a cue's sound. A coin's note depends on its place in the streak. */
    public void play(Cue cue, int streak) {
        int semitones = cue == Cue.COIN ? SEMITONES[streak % SEMITONES.length] : 0;
        mixer.play(requireNonNull(effects.get(cue)), 1, 0, (float) Math.pow(2, semitones / 12.0));
    }

    public void tick() {
        mixer.play(tick);
    }

    public void fanfare() {
        mixer.play(fanfare);
    }

    /** Lowers the music behind a menu, or brings it back. */
    public void hush(boolean hushed) {
        music.fadeTo(hushed ? 0.45f : 1, 0.4);
    }
}
