package com.example.game;

import dev.kiln.pack.Pack;

public final class Game {
    public static String greeting() {
        try (Pack pack = Assets.pack()) {
            return pack.get(Assets.Files.TEXT_WELCOME_TXT).text();
        }
    }
}
