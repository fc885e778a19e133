package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The credentials for a shared cache, taken from the environment. Only Kiln's own variables are read, so that a
 * project's settings cannot send out keys that a machine holds for something else.
 */
final class Credentials {
    private static final String PREFIX = "KILN_CACHE_";
    private static final List<String> SENT_AS_THEY_ARE = List.of("TOKEN", "S3_KEY", "S3_SESSION", "S3_REGION");

    private final Map<String, String> environment;

    Credentials(Map<String, String> environment) {
        this.environment = environment;
    }

    boolean areGiven() {
        return !(get("S3_KEY") + get("TOKEN") + get("USER")).isEmpty();
    }

    /**
     * Whether the credentials would cross a network unencrypted. Only the environment can allow that, since the
     * settings come with a project. The host is judged by its name, because a DNS look-up could give another answer
     * later.
     */
    boolean wouldBeExposed(URI url) {
        return areGiven()
                && !"https".equals(url.getScheme())
                && !String.valueOf(url.getHost()).matches("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]")
                && !get("INSECURE").equals("1");
    }

    /** Returns the name of a variable whose value is not legal in an HTTP header, if there is one. */
    Optional<String> malformed() {
        return SENT_AS_THEY_ARE.stream()
                .filter(name -> !get(name).matches("[ -~]*"))
                .map(name -> PREFIX + name)
                .findFirst();
    }

    /** The headers that a request needs. */
    Map<String, String> headers(String method, URI url) {
        if (!get("S3_KEY").isEmpty()) {
            return signed(method, url);
        } else if (!get("TOKEN").isEmpty()) {
            return Map.of("Authorization", "Bearer " + get("TOKEN"));
        } else if (get("USER").isEmpty()) {
            return Map.of();
        }
        String pair = environment.get(PREFIX + "USER") + ":" + environment.getOrDefault(PREFIX + "PASSWORD", "");
        return Map.of("Authorization", "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    }

    private Map<String, String> signed(String method, URI url) {
        boolean isUsualPort =
                url.getPort() < 0 || url.getPort() == (url.getScheme().equals("https") ? 443 : 80);
        SortedMap<String, String> headers = new TreeMap<>();
        headers.put("host", url.getHost() + (isUsualPort ? "" : ":" + url.getPort()));
        headers.put(S3Signer.CONTENT_HASH, "UNSIGNED-PAYLOAD");
        headers.put(
                S3Signer.DATE,
                DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT)
                        .format(Instant.now().atOffset(ZoneOffset.UTC)));
        if (!get("S3_SESSION").isEmpty()) {
            headers.put("x-amz-security-token", get("S3_SESSION"));
        }
        String region = get("S3_REGION").isEmpty() ? "us-east-1" : get("S3_REGION");
        S3Signer signer = new S3Signer(get("S3_KEY"), get("S3_SECRET"), region);
        headers.put("Authorization", signer.authorization(method, url.getPath(), headers));
        headers.remove("host"); // The client sets it.
        return headers;
    }

    private String get(String name) {
        return environment.getOrDefault(PREFIX + name, "").strip();
    }
}
