package com.example.my_game;

import dev.kiln.pack.Pack;

public final class Main {
    public static void main(String[] arguments) {
        try (Pack pack = Assets.pack()) {
            System.out.print(pack.get(Assets.Files.TEXT_WELCOME_TXT).text());
        }
    }
}
