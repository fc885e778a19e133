package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.cli.console.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingRunTest {
    @Test
    void everyCommandSucceeds(@TempDir Path folder) throws Exception {
        StringWriter printed = new StringWriter();
        PrintWriter both = new PrintWriter(printed);

        boolean succeeded = new TrainingRun(new Terminal(both, both, false, false), folder).run();

        assertThat(succeeded).as(printed.toString()).isTrue();
        assertThat(folder.resolve("extracted/gem.png/info.json")).exists();
    }
}
