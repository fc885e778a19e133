package dev.kiln.pipeline.engine.scan;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pipeline.Projects;
import dev.kiln.testing.Bakery;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivateFilesTest {
    /** The JDK wraps an RSA key's PKCS #1 form in this many bytes of PKCS #8. */
    private static final int PKCS8_HEADER = 26;

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void keepGoing() {
        bakery = new Bakery(folder).put("a.txt", "a").with(request -> request.keepGoing(true));
    }

    private void assertRefused(int count, String words) throws IOException {
        assertThat(bakery.errors().lines()).hasSize(count).allMatch(line -> line.contains(words));
        assertThat(Projects.names(Pack.of("game", ByteBuffer.wrap(Files.readAllBytes(bakery.packFile())))))
                .containsExactly("a.txt");
    }

    private static String pem(String label, byte[] der) {
        return "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
                .formatted(label, Base64.getMimeEncoder().encodeToString(der));
    }

    private static KeyPair pair(String algorithm) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        if (algorithm.equals("RSA")) {
            generator.initialize(1024);
        }
        return generator.generateKeyPair();
    }

    @Test
    void secretsAreRefusedByName() throws IOException {
        List<String> names = List.of(
                "prod.env", "x/App.ENV.local", "release.keystore", "up.jks", "a.P12", "tls.key", "x/id_ed25519");
        names.forEach(name -> bakery.put(name, "made up"));

        assertRefused(names.size(), "by its name");
    }

    @Test
    void keysAreRefusedUnderAnyName() throws IOException, GeneralSecurityException {
        byte[] rsa = pair("RSA").getPrivate().getEncoded();
        String key = pem("PRIVATE KEY", rsa);
        bakery.put("rsa.bin", rsa)
                .put("pkcs1.bin", Arrays.copyOfRange(rsa, PKCS8_HEADER, rsa.length))
                .put("ec.der", pair("EC").getPrivate().getEncoded())
                .put("ed", pair("Ed25519").getPrivate().getEncoded())
                .put("chain.pem", pem("CERTIFICATE", new byte[200_000]) + key)
                .put("shell.txt", key.getBytes(UTF_16))
                .put("ssh.txt", pem("OPENSSH PRIVATE KEY", rsa))
                .put("pgp.asc", pem("PGP PRIVATE KEY BLOCK", rsa))
                .put("account.json", "{\"private_key\": \"" + key.replace("\n", "\\n") + "\"}")
                .put("jwk.json", "{\"kty\": \"OKP\", \"d\": \"" + "A".repeat(43) + "\"}");
        for (String type : List.of("JKS", "JCEKS", "PKCS12")) {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            store.store(bytes, "made up".toCharArray());
            bakery.put(type, bytes.toByteArray());
        }

        assertRefused(13, "holds a private key");
    }

    @Test
    void stringTablesAreSearchedToo() throws IOException {
        bakery.put("keystore.properties", "storeFile=release.jks\nstorePassword=made up")
                .put("gradle.properties", "GAME_RELEASE_STORE_PASSWORD=made up")
                .put(
                        "server.properties",
                        "key=" + pem("PRIVATE KEY", new byte[9]).replace("\n", "\\n"))
                .put("prod.env.txt", "TOKEN=made up");
        assertRefused(4, "every player could read it");

        bakery.put("ui.properties", "restorePassword=Restore\nstore_password=Remember me")
                .toml("exclude = '*.txt'\nrule = [{ match = '{key,g,s}*', kind = 'strings' }]");
        assertThat(bakery.pack().entries()).hasSize(4);
    }

    @Test
    void publicKeysAndLookalikesShip() throws GeneralSecurityException {
        byte[] open = pair("RSA").getPublic().getEncoded();
        bakery.put("server.pem", pem("PUBLIC KEY", open))
                .put("server.der", open)
                .put("id_rsa.pub", "")
                .put("forest.env.json", "{\"d\": 1}")
                .put("story.txt", "The PRIVATE KEY opens the cellar.");

        assertThat(bakery.pack().entries()).hasSize(6);
    }

    @Test
    void aRuleThatSetsTheKindShipsThemOnlyWhileItStands() throws IOException {
        bakery.cached()
                .put("sky.env", "")
                .put("test.pem", pem("EC PRIVATE KEY", new byte[9]))
                .toml("rule = [{ match = '*.{env,pem}', kind = 'raw' }]");
        assertThat(Projects.names(bakery.pack())).containsExactly("a.txt", "sky.env", "test.pem");

        bakery.toml("");
        assertRefused(2, "every player could read it");
    }

    @Test
    void workingFilesAreLeftOutUnlessTheirKindIsSet() {
        List.of("a.psb", "a.AI", "a.clip", "a.afdesign", "a.blend12", "a.flp", "a.wav.asd", "a.logicx/Media/take.wav")
                .forEach(name -> bakery.put(name, "layers"));
        bakery.put("goblin.ai", "attack").toml("rule = [{ match = 'goblin.ai', kind = 'raw' }]");

        assertThat(Projects.names(bakery.pack())).containsExactly("a.txt", "goblin.ai");
    }
}
