package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchersTest {
    private static final Pattern TUNING =
            Pattern.compile("-Xmn\\w+|-XX:[+-]?(Tier|C1|Unlock|UseSerial|Pretenure)[\\w=]+");

    private static List<String> tuning(String file) throws IOException {
        return TUNING.matcher(Files.readString(Path.of(file)))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/dist/bin/kiln.cmd", "../ship/src/main/java/dev/kiln/ship/fork/Fork.java"})
    void tunesTheJvmAsTheShellScriptDoes(String file) throws IOException {
        assertThat(tuning(file)).isNotEmpty().isEqualTo(tuning("src/dist/bin/kiln"));
    }
}
