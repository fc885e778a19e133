package dev.kiln.net.internal.wire;

/** The numbers that both ends agree on. Times are in seconds. */
public final class Protocol {
    /** Raised with every change to what travels, or to what a step of the physics gives. */
    public static final int VERSION = 1;

    public static final int MOST_PLAYERS = 8;

    /** In place of a player's number. */
    public static final int SPECTATOR = -1;

    /** What a client is told when its code opens nothing, whether by the server or by a failed handshake. */
    public static final String UNKNOWN_CODE =
            "the server does not know this invite; the match is over, or the seat was given up";

    /** Leaves room to count ahead without overflow. */
    public static final int LAST_STEP = 2_000_000_000;

    /** A game's own message. */
    public static final int LARGEST_MESSAGE = 1024;

    /** A world's state, before it is deflated. */
    public static final int LARGEST_SNAPSHOT = 4 << 20;

    /** A {@link Notice} from a client. */
    public static final int LARGEST_REQUEST = 2048;

    /** A {@link Notice} from a server, where a snapshot may not have deflated at all. */
    public static final int LARGEST_NOTICE = LARGEST_SNAPSHOT + (16 << 10);

    /** Text that explains something. */
    public static final int LONGEST_TEXT = 1000;

    /** A server lets go of a peer that is silent for so long. */
    public static final double TIMEOUT = 10;

    private Protocol() {}

    /** Cuts text short, so that it is within {@link #LONGEST_TEXT} in any script. */
    static String brief(String text) {
        int longest = LONGEST_TEXT / 3;
        return text.length() <= longest ? text : text.substring(0, longest - 3) + "...";
    }
}
