package dev.kiln.pipeline.kinds.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises private keys, keystores and files of passwords. Anyone who has a pack can read all that is in it. */
public final class Secrets {
    private static final int SEARCHED_BYTES = 1 << 20;

    private static final Pattern ENV_NAME =
            Pattern.compile("(?is).*\\.env(\\.(local|dev\\w*|prod\\w*|staging|test|release|old|backup|save|txt))*");
    private static final Pattern KEYSTORE_NAME =
            Pattern.compile("(?is).*\\.(keystore|jks|jceks|bks|p12|pfx|pkcs12|kdbx|keychain|keychain-db)");
    private static final Pattern KEY_NAME = Pattern.compile(
            "(?is).*\\.(key|p8|pk8|pkcs8|ppk|pvk|snk|pepk)|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|secring\\.gpg");

    private static final Pattern KEYSTORE_PASSWORD =
            Pattern.compile("(?s)(.*[._])?((key)?[sS]torePassword|STORE_PASSWORD|(?i:key[._]?store[._]password))");

    /** PEM (RFC 7468) with its OpenSSH, OpenPGP and SSH2 relatives, PuTTY, age, and a JSON Web Key (RFC 7518). */
    private static final List<Pattern> TEXT_KEYS = List.of(
            Pattern.compile("PRIVATE KEY( BLOCK)? ?----"),
            Pattern.compile("PuTTY-User-Key-File-\\d"),
            Pattern.compile("AGE-SECRET-KEY-1"),
            Pattern.compile("\"kty\"[^{}]{0,2000}\"d\"\\s*:\\s*\"[\\w-]{32}"),
            Pattern.compile("\"d\"\\s*:\\s*\"[\\w-]{32}[^{}]{0,4000}\"kty\""));

    private static final String DER_LENGTH = "([\\x00-\\x80]|\\x81.|\\x82..|\\x83...)";
    private static final String SEQUENCE = "\\x30" + DER_LENGTH;
    private static final String PKCS_OID = "\\x06.\\x2A\\x86\\x48\\x86\\xF7\\x0D\\x01";

    /** How each binary form begins. */
    private static final Pattern BINARY_KEYS = Pattern.compile(
            String.join(
                    "|",
                    SEQUENCE + "\\x02\\x01[\\x00\\x01]" + SEQUENCE + "\\x06", // PKCS #8
                    SEQUENCE + SEQUENCE + PKCS_OID + "[\\x05\\x0C]", // PKCS #8, encrypted
                    SEQUENCE + "\\x02\\x01\\x00\\x02[\\x81\\x82]", // PKCS #1
                    SEQUENCE + "\\x02\\x01\\x01\\x04[\\x1C-\\x42]", // SEC 1
                    SEQUENCE + "\\x02\\x01\\x03" + SEQUENCE + PKCS_OID + "\\x07", // PKCS #12
                    "(\\xFE\\xED\\xFE\\xED|\\xCE{4})\\x00{3}[\\x01\\x02]"), // JKS and JCEKS
            Pattern.DOTALL);

    private Secrets() {}

    /** Refuses a file whose name, without its folder, is one that secrets are saved under. */
    public static void checkName(String fileName) {
        if (ENV_NAME.matcher(fileName).matches()) {
            throw refusal("by its name, '" + fileName + "' holds an environment's secrets");
        } else if (KEYSTORE_NAME.matcher(fileName).matches()) {
            throw refusal("by its name, '" + fileName + "' is a keystore");
        } else if (KEY_NAME.matcher(fileName).matches()) {
            throw refusal("by its name, '" + fileName + "' is a private key");
        }
    }

    /** Refuses a file that is a key, or that quotes one as a cloud service's JSON does. */
    public static void checkContent(SourceFile file) {
        String bytes = new String(file.head(SEARCHED_BYTES), ISO_8859_1);
        // Dropping the zeros turns ASCII that was saved as UTF-16 back into ASCII.
        String text = bytes.replace("\0", "");
        if (BINARY_KEYS.matcher(bytes).lookingAt()
                || TEXT_KEYS.stream().anyMatch(key -> key.matcher(text).find())) {
            throw refusal("this file holds a private key");
        }
    }

    /** Refuses a property that holds a keystore's password, such as those for signing Android games. */
    public static void checkProperty(String key) {
        if (KEYSTORE_PASSWORD.matcher(key).matches()) {
            throw refusal("'" + key + "' is a keystore's password", "strings");
        }
    }

    private static BakeException refusal(String finding) {
        return refusal(finding, "raw");
    }

    private static BakeException refusal(String finding, String kind) {
        return new BakeException(
                finding + ", and every player could read it in the pack",
                "move it out of the source folders or exclude it; to ship it, give it kind = \"" + kind
                        + "\" in a rule");
    }
}
