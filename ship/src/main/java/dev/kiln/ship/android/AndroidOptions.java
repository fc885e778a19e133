package dev.kiln.ship.android;

import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The settings {@code kiln.android.*}, checked and with their defaults.
 *
 * @param allowed classes and packages that the check against API 26 leaves alone
 */
record AndroidOptions(
        Optional<Path> keystore,
        Optional<String> alias,
        int versionCode,
        int targetApi,
        List<String> permissions,
        List<String> allowed) {

    static final String PREFIX = "kiln.android.";

    /** Android 16, which Google Play asks of new apps and updates from August 2026. */
    private static final int TARGET_API = 36;

    private static final int HIGHEST_VERSION_CODE = 2_100_000_000;
    private static final List<String> NAMES =
            List.of("alias", "allow", "keystore", "permissions", "targetApi", "versionCode");
    private static final Pattern VERSION =
            Pattern.compile("[vV]?(20\\d\\d|1?\\d{1,3})(?:\\.(\\d{1,3}))?(?:\\.(\\d{1,3}))?(?!\\.?\\d).*");
    private static final Pattern DOTTED_NAME = Pattern.compile("[\\p{L}\\p{N}_$]+(\\.[\\p{L}\\p{N}_$]+)*");

    static AndroidOptions of(Shipment game) throws ShipException {
        Map<String, String> given = game.options();
        for (String name : given.keySet()) {
            if (name.toLowerCase(Locale.ROOT).contains("pass")) {
                throw new ShipException(PREFIX + name + " is no setting: a password would stay in the project or in the"
                        + " shell's history; put it in the variable " + SigningKey.STORE_PASSWORD);
            } else if (!NAMES.contains(name)) {
                throw new ShipException(PREFIX + name + " is no setting; there are " + String.join(", ", NAMES));
            }
        }
        return new AndroidOptions(
                text(given, "keystore").map(game.project()::resolve),
                text(given, "alias"),
                text(given, "versionCode").isPresent()
                        ? number(given, "versionCode", 1, HIGHEST_VERSION_CODE)
                        : versionCode(game.version()),
                text(given, "targetApi").isPresent()
                        ? number(given, "targetApi", AndroidPackager.LOWEST_API, 99)
                        : TARGET_API,
                names(given, "permissions").stream()
                        .map(name -> name.contains(".") ? name : "android.permission." + name.toUpperCase(Locale.ROOT))
                        .distinct()
                        .toList(),
                names(given, "allow"));
    }

    /** Derives a version code that grows with the version. 1.2.3 gives 1002003. */
    private static int versionCode(String version) throws ShipException {
        Matcher parts = VERSION.matcher(version);
        if (!parts.matches()) {
            throw new ShipException(
                    "the version '" + version + "' gives no version code, for which it takes up to three"
                            + " numbers, as in 1.2.3 or 2026.12.1, the first at most 2099 and the others 999;"
                            + " change it, or set " + PREFIX + "versionCode");
        }
        int code = 0;
        for (int part = 1; part <= 3; part++) {
            code = 1000 * code + (parts.group(part) == null ? 0 : Integer.parseInt(parts.group(part)));
        }
        return Math.max(code, 1);
    }

    private static Optional<String> text(Map<String, String> given, String name) {
        return Optional.ofNullable(given.get(name)).map(String::strip).filter(text -> !text.isEmpty());
    }

    private static int number(Map<String, String> given, String name, int least, int most) throws ShipException {
        String text = text(given, name).orElseThrow();
        long value = text.matches("\\d{1,10}") ? Long.parseLong(text) : -1;
        if (value < least || value > most) {
            throw new ShipException(
                    PREFIX + name + " is '" + text + "'; give a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    private static List<String> names(Map<String, String> given, String name) throws ShipException {
        List<String> names = text(given, name).stream()
                .flatMap(text -> Stream.of(text.split("[,\\s]+")))
                .filter(each -> !each.isEmpty())
                .toList();
        for (String each : names) {
            if (!DOTTED_NAME.matcher(each).matches()) {
                throw new ShipException(PREFIX + name + " has '" + each + "'; give plain names, with commas between");
            }
        }
        return names;
    }
}
