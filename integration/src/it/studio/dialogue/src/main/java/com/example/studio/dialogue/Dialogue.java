package com.example.studio.dialogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import java.util.List;

public record Dialogue(List<String> lines) {
    public static final Kind<Dialogue> KIND = new Kind<>("studio.dialogue", 1, Dialogue.class, Dialogue::read);

    private static Dialogue read(Entry entry) {
        return new Dialogue(UTF_8.decode(entry.bytes()).toString().lines().toList());
    }
}
