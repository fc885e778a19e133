package com.example.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DialogueTest {
    @Test
    void theStudiosOwnKindIsBakedWithThisGamesSettings() {
        assertEquals(
                List.of("HELLO.", "WHO IS THERE?"),
                Assets.pack().get(Assets.Dialogues.INTRO).lines());
    }
}
