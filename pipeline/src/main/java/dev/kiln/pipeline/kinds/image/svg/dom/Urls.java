package dev.kiln.pipeline.kinds.image.svg.dom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;

/** Decodes the percent escapes in URLs. */
public final class Urls {
    private Urls() {}

    /** Undoes escapes such as {@code %20}. As in a browser, a plus sign and a stray percent sign stand for themselves. */
    public static String decode(String address) {
        return URLDecoder.decode(
                address.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
