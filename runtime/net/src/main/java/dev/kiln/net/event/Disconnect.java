package dev.kiln.net.event;

/**
 * Why a session has ended.
 *
 * @param message the cause in English, fit for a player to read
 */
public record Disconnect(Reason reason, String message) {
    /** The sorts of ending, for a game to act on or to translate. */
    public enum Reason {
        // The order is on the wire, where other versions read it. Add to the end.

        /** The game closed the session. */
        LEFT,
        /** No server answered, or the connection was lost and did not come back. */
        UNREACHABLE,
        /** The server has no match with this code, or no longer holds the seat. */
        WRONG_CODE,
        /** The server has another version of the game, of its pack or of Kiln. */
        OTHER_VERSION,
        /** All seats, or all places for spectators, are taken, or the world is too large to send to this player. */
        FULL,
        /** Another connection came with this seat's invite. */
        REPLACED,
        /** The server removed this player. */
        REMOVED,
        /** The match is over, or the recording is at its end. */
        MATCH_ENDED,
        /** One end sent what the other could not read. */
        PROTOCOL_ERROR
    }

    @Override
    public String toString() {
        return message;
    }
}
