package dev.kiln.pipeline.kinds.image.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;

/** The escapes in addresses. */
final class Addresses {
    private Addresses() {}

    /** Undoes escapes such as {@code %20}. As in a browser, a plus sign and a stray percent sign stand for themselves. */
    static String decode(String address) {
        return URLDecoder.decode(
                address.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
