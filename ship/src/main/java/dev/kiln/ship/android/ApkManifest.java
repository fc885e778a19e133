package dev.kiln.ship.android;

import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.ship.Shipment;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the XML of an APK's manifest, and of the strings that the manifest refers to. */
final class ApkManifest {
    /**
     * The activity follows each of these changes itself. The category keeps the game's orientation on tablets, where
     * Android 16 ignores that of other apps.
     */
    private static final String TEMPLATE = """
            <?xml version="1.0" encoding="utf-8"?>
            <manifest xmlns:android="http://schemas.android.com/apk/res/android" package="%s"
                android:versionCode="%s" android:versionName="%s">
              <uses-sdk android:minSdkVersion="%s" android:targetSdkVersion="%s"/>
              <uses-feature android:glEsVersion="%s" android:required="true"/>
              <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
              <uses-feature android:name="android.hardware.gamepad" android:required="false"/>
            %s
              <application android:label="@string/title" android:icon="@mipmap/icon" android:appCategory="game">
                <activity android:name="%s" android:exported="true" android:launchMode="singleTask"
                    android:windowSoftInputMode="adjustResize"
                    android:screenOrientation="%s" android:theme="@android:style/Theme.Material.NoActionBar"
                    android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|\
            mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
                  <intent-filter>
                    <action android:name="android.intent.action.MAIN"/>
                    <category android:name="android.intent.category.LAUNCHER"/>
                  </intent-filter>
                  <meta-data android:name="dev.kiln.setup" android:value="%s"/>
                  <meta-data android:name="dev.kiln.pack" android:value="%s"/>
                </activity>
              </application>
            </manifest>
            """;

    private static final String INTERNET = "android.permission.INTERNET";

    private ApkManifest() {}

    static String of(Shipment game, AndroidOptions options, boolean online) {
        String permissions = Stream.concat(options.permissions().stream(), Stream.ofNullable(online ? INTERNET : null))
                .distinct()
                .map(name -> "  <uses-permission android:name=\"" + name + "\"/>\n")
                .collect(Collectors.joining());
        String orientation =
                switch (game.orientation()) {
                    case LANDSCAPE -> "userLandscape";
                    case PORTRAIT -> "userPortrait";
                    case ANY -> "fullUser";
                };
        return TEMPLATE.formatted(
                game.id(),
                options.versionCode(),
                escaped(game.version()),
                AndroidPackager.LOWEST_API,
                options.targetApi(),
                lowestGles(game),
                permissions,
                AndroidPackager.ACTIVITY,
                orientation,
                escaped(game.setupClass().orElseThrow()),
                escaped(game.packs().get(0).getFileName().toString()));
    }

    /**
     * Returns the lowest version of OpenGL ES that the game has shaders for, so that a store offers it only to devices
     * that run it.
     */
    private static String lowestGles(Shipment game) {
        try (Pack pack = Pack.open(game.packs().get(0))) {
            Set<Target> targets = pack.targets();
            if (targets.isEmpty() || targets.contains(Target.GLES20)) {
                return "0x20000";
            }
            return targets.contains(Target.GLES30) ? "0x30000" : "0x30002";
        }
    }

    static String strings(Shipment game) {
        return """
                <?xml version="1.0" encoding="utf-8"?>
                <resources><string name="title" formatted="false">"%s"</string></resources>
                """.formatted(escaped(game.title()));
    }

    /**
     * Escapes every character that XML or aapt2 would act on, such as quotes and a leading {@code @}, with aapt2's own
     * escapes.
     */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c < 0xA0 && !Character.isLetterOrDigit(c) && c != '.') {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }
}
