package dev.kiln.pipeline.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No request is made. */
class ExposedCredentialsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            http://builds.example.com/,    true
            http://127.0.0.1.example.com/, true
            http://localhost.example.com/, true
            https://builds.example.com/,   false
            http://localhost:8080/,        false
            http://127.0.0.1/,             false
            http://[::1]:8080/,            false
            """)
    void credentialsLeaveThisMachineOnlyOverHttpsUnlessTheEnvironmentAllowsIt(URI url, boolean exposed) {
        assertThat(new Credentials(Map.of("KILN_CACHE_TOKEN", "t")).wouldBeExposed(url))
                .isEqualTo(exposed);
        assertThat(new Credentials(Map.of("KILN_CACHE_TOKEN", "t", "KILN_CACHE_INSECURE", "1")).wouldBeExposed(url))
                .isFalse();
        assertThat(new Credentials(Map.of()).wouldBeExposed(url)).isFalse();
    }
}
