package dev.kiln.net;

import dev.kiln.net.internal.wire.AccessCode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a match is and the code that lets one in, as one line to pass on: {@code
 * play.example.com:7777/K7QM-2XHD-9RTB-W4NE-5ZA7}. The same line works on every platform. It is a secret.
 */
public final class Invite {
    static final String HOST = "[A-Za-z0-9._-]{1,253}|\\[[0-9A-Fa-f:.]{2,45}\\]";

    private static final Pattern FORM = Pattern.compile("(" + HOST + ")(?::([0-9]{1,5}))?/(.*)");

    final String host;
    final int port;
    final AccessCode code;

    Invite(String host, int port, AccessCode code) {
        this.host = host;
        this.port = port;
        this.code = code;
    }

    /**
     * Reads an invite as a player pastes or types it, alone or after the {@code #} of a link.
     *
     * @throws IllegalArgumentException with a message for the player, which never repeats the code
     */
    public static Invite parse(String text) {
        Matcher parts = FORM.matcher(text.substring(text.indexOf('#') + 1).trim());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "that is no invite; one looks like play.example.com:7777/K7QM-2XHD-9RTB-W4NE-5ZA7");
        }
        int port = parts.group(2) == null ? ServerOptions.DEFAULT_PORT : Integer.parseInt(parts.group(2));
        AccessCode code = AccessCode.parse(parts.group(3));
        if (code == null) {
            throw new IllegalArgumentException("the invite's code is mistyped; check its five groups of four symbols");
        }
        return new Invite(parts.group(1), RangeCheck.check("the invite's port", port, 1, 65_535), code);
    }

    /**
     * The text that the game was started with, for {@link #parse}: in a browser what follows the {@code #} of the page's
     * address, and elsewhere the property {@code kiln.invite} or the variable {@code KILN_INVITE}.
     */
    public static Optional<String> given() {
        return Optional.ofNullable(System.getProperty("kiln.invite", System.getenv("KILN_INVITE")))
                .filter(text -> !text.isEmpty());
    }

    Invite with(AccessCode another) {
        return new Invite(host, port, another);
    }

    /** The server's name and port, which are no secret. */
    public String address() {
        return host + ":" + port;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Invite && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The whole line, code and all. */
    @Override
    public String toString() {
        return address() + "/" + code;
    }
}
