package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.SortedMap;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** AWS Signature Version 4, for S3 requests that have no query. */
final class S3Signer {
    static final String DATE = "x-amz-date";
    static final String CONTENT_HASH = "x-amz-content-sha256";

    private static final String ALGORITHM = "AWS4-HMAC-SHA256";
    private static final int DAY_LENGTH = 8;

    private final String keyId;
    private final String secret;
    private final String region;

    S3Signer(String keyId, String secret, String region) {
        this.keyId = keyId;
        this.secret = secret;
        this.region = region;
    }

    /** @param headers those to sign, by their names in lower case: the host, {@link #DATE}, {@link #CONTENT_HASH} and any more */
    String authorization(String method, String path, SortedMap<String, String> headers) {
        String names = String.join(";", headers.keySet());
        StringBuilder lines = new StringBuilder();
        headers.forEach((name, value) -> lines.append(name + ":" + value + "\n"));
        String request =
                String.join("\n", method, encoded(path), "", lines, names, headers.getOrDefault(CONTENT_HASH, ""));

        String time = headers.getOrDefault(DATE, "");
        String scope = String.join("/", time.substring(0, DAY_LENGTH), region, "s3", "aws4_request");
        byte[] key = ("AWS4" + secret).getBytes(UTF_8);
        for (String part : scope.split("/")) {
            key = hmac(key, part);
        }
        String digest = HexFormat.of().formatHex(ContentHash.sha256().digest(request.getBytes(UTF_8)));
        String signature = HexFormat.of().formatHex(hmac(key, String.join("\n", ALGORITHM, time, scope, digest)));
        return ALGORITHM + " Credential=" + keyId + "/" + scope + ",SignedHeaders=" + names + ",Signature=" + signature;
    }

    /** Escapes all but the slashes and what RFC 3986 calls unreserved. */
    private static String encoded(String path) {
        return URLEncoder.encode(path, UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%7E", "~")
                .replace("%2F", "/");
    }

    private static byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has HmacSHA256", e);
        }
    }
}
