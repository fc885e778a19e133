package dev.kiln.net.internal.wire;

import org.jspecify.annotations.Nullable;

/**
 * What two programs must share to step to the same bits.
 *
 * @param rules a hash of the world's kinds, the controls, the players and the step rate
 * @param content a hash of the packs
 */
public record GameId(String version, long rules, long content) {
    public static final int LONGEST_VERSION = 64;

    public void write(BitWriter out) {
        out.text(version);
        out.write(rules, Long.SIZE);
        out.write(content, Long.SIZE);
    }

    public static GameId read(BitReader in) throws MalformedException {
        return new GameId(in.text(3 * LONGEST_VERSION), in.read(Long.SIZE), in.read(Long.SIZE));
    }

    /**
     * Says how a game differs from this one, or gives null.
     *
     * @param owner what has this one, such as "the server"
     */
    public @Nullable String mismatch(String owner, GameId game) {
        if (!version.equals(game.version)) {
            return owner + " has version '" + version + "' of the game, and this is '" + game.version + "'";
        } else if (rules != game.rules) {
            return owner + " has another build of '" + version + "': its kinds, controls, players or step rate differ";
        } else if (content != game.content) {
            return owner + " has another pack for '" + version + "': its levels or other data differ";
        }
        return null;
    }
}
