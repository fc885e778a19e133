package dev.kiln.ship.android;

import static dev.kiln.ship.android.AndroidOptions.PREFIX;

import dev.kiln.ship.ShipException;
import dev.kiln.ship.Tool;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The key that signs an APK. It is not a record, so that no {@code toString} can print its passwords. */
final class SigningKey {
    static final String STORE_PASSWORD = "KILN_KEYSTORE_PASSWORD";
    static final String KEY_PASSWORD = "KILN_KEY_PASSWORD";

    // Android Studio's debug key, so that its builds and Kiln's can replace each other on a phone.
    private static final String DEBUG_ALIAS = "androiddebugkey";
    private static final String DEBUG_PASSWORD = "android";

    private final Path store;
    private final String alias;
    private final Map<String, String> passwords;

    private SigningKey(Path store, String alias, String storePassword, String keyPassword) {
        this.store = store;
        this.alias = alias;
        this.passwords = Map.of(STORE_PASSWORD, storePassword, KEY_PASSWORD, keyPassword);
    }

    /**
     * Returns the release key that the options name, after checking that it opens. If they name none, returns the debug
     * key.
     */
    static SigningKey of(AndroidOptions options, Map<String, String> environment, Consumer<String> log)
            throws IOException, ShipException {
        if (options.keystore().isPresent()) {
            return release(options.keystore().get(), options, environment);
        } else if (options.alias().isPresent()) {
            throw new ShipException(PREFIX + "alias names a key, but no file of keys; set " + PREFIX + "keystore too");
        }
        String home = environment.getOrDefault("ANDROID_USER_HOME", "");
        Path folder = home.isBlank() ? Path.of(System.getProperty("user.home"), ".android") : Path.of(home);
        Path store = folder.resolve("debug.keystore");
        if (!Files.exists(store)) {
            makeDebugKey(store);
        }
        log.accept("signing with the debug key " + store + ", which no store accepts; set " + PREFIX
                + "keystore to release");
        return new SigningKey(store, DEBUG_ALIAS, DEBUG_PASSWORD, DEBUG_PASSWORD);
    }

    private static void makeDebugKey(Path store) throws IOException, ShipException {
        Path folder = store.toAbsolutePath().getParent();
        Path aside = Files.createTempDirectory(Files.createDirectories(folder), "kiln");
        Path made = aside.resolve("key");
        try {
            List<Object> arguments = new ArrayList<>(List.of("-genkeypair", "-keystore", made, "-alias", DEBUG_ALIAS));
            Collections.addAll(arguments, "-storepass", DEBUG_PASSWORD, "-keypass", DEBUG_PASSWORD);
            Collections.addAll(arguments, "-keyalg", "RSA", "-keysize", 2048, "-validity", 30 * 365);
            Collections.addAll(arguments, "-dname", "CN=Android Debug,O=Android,C=US");
            Tool.ofJdk("keytool").run(Map.of(), arguments);
            Files.move(made, store);
        } catch (FileAlreadyExistsException anotherBuildWasFirst) {
            // The other build's key may have signed something already, so it is kept.
        } finally {
            Files.deleteIfExists(made);
            Files.delete(aside);
        }
    }

    private static SigningKey release(Path file, AndroidOptions options, Map<String, String> environment)
            throws ShipException {
        if (!Files.isRegularFile(file)) {
            throw new ShipException(file + ": there is no such file; correct " + PREFIX + "keystore");
        }
        String storePassword = environment.getOrDefault(STORE_PASSWORD, "");
        if (storePassword.isEmpty()) {
            throw new ShipException(file + ": its password is not given; put it in the variable " + STORE_PASSWORD);
        }
        String given = environment.getOrDefault(KEY_PASSWORD, "");
        String keyPassword = given.isEmpty() ? storePassword : given;
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), storePassword.toCharArray());
            String alias = alias(file, store, options);
            store.getKey(alias, keyPassword.toCharArray());
            return new SigningKey(file, alias, storePassword, keyPassword);
        } catch (UnrecoverableKeyException e) {
            throw new ShipException(file + ": the key has another password; put that in the variable " + KEY_PASSWORD);
        } catch (IOException | GeneralSecurityException e) {
            throw new ShipException(
                    e.getCause() instanceof UnrecoverableKeyException
                            ? file + ": the password in " + STORE_PASSWORD + " is wrong"
                            : file + ": this cannot be read as a keystore; give the file that keytool wrote");
        }
    }

    private static String alias(Path file, KeyStore store, AndroidOptions options)
            throws GeneralSecurityException, ShipException {
        List<String> keys = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                keys.add(alias);
            }
        }
        Collections.sort(keys);
        String wanted = options.alias().orElse(keys.size() == 1 ? keys.get(0) : "");
        for (String alias : keys) {
            if (alias.equalsIgnoreCase(wanted)) {
                return alias;
            }
        }
        throw new ShipException(
                keys.isEmpty()
                        ? file + ": it holds no private key; make one with keytool -genkeypair"
                        : file + ": set " + PREFIX + "alias to one of its keys: " + String.join(", ", keys));
    }

    /**
     * Signs with scheme 2, which every Android from 7.0 on reads, and which leaves the aligned entries where they are.
     */
    void sign(Tool apksigner, Path aligned, Path signed) throws IOException, ShipException {
        List<Object> arguments = new ArrayList<>(List.of("sign", "--ks", store, "--ks-key-alias", alias));
        Collections.addAll(arguments, "--ks-pass", "env:" + STORE_PASSWORD, "--key-pass", "env:" + KEY_PASSWORD);
        Collections.addAll(arguments, "--v1-signing-enabled", false, "--v4-signing-enabled", false);
        Collections.addAll(arguments, "--out", signed, aligned);
        apksigner.run(passwords, arguments);
    }
}
