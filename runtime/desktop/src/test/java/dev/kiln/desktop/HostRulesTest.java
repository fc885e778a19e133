package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class HostRulesTest {
    @Test
    void anyTitleNamesOneLegalFolder() {
        assertThat(UserFolders.nameOf("Ball: The Return?")).isEqualTo("Ball- The Return");
        assertThat(UserFolders.nameOf("../up/and\\away")).isEqualTo("up-and-away");
        assertThat(UserFolders.nameOf("..")).isEqualTo("game-");
        assertThat(UserFolders.nameOf("Con")).isEqualTo("game-Con");
    }

    @Test
    void macOsRestartsTheSameCommandOnTheFirstThread() {
        assertThat(FirstThread.again("/jdk/bin/java", List.of("-agentlib:jdwp=x", "-jar", "my game.jar", "--easy")))
                .containsExactly("/jdk/bin/java", "-XstartOnFirstThread", "-jar", "my game.jar", "--easy");
    }

    @Test
    void whereARestartCannotHelpTheOptionIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> FirstThread.again("/Game.app/Contents/MacOS/Game", List.of("x")))
                .withMessageContaining("--java-options");
        assertThatIllegalStateException()
                .isThrownBy(() -> FirstThread.again("/jdk/bin/java", List.of("-XstartOnFirstThread", "Main")));
    }
}
