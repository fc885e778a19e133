package com.example.game.lwjgl3;

import com.example.game.Assets;
import com.example.game.FlatFrag;
import com.example.game.Game;
import dev.kiln.pack.Pack;
import org.joml.Vector4f;

public final class Launcher {
    public static void main(String[] arguments) {
        System.out.print(Game.greeting());
        try (Pack story = Assets.storyPack()) {
            System.out.println(story.get(Assets.Dialogues.INTRO).lines());
        }
        FlatFrag.Paint paint = new FlatFrag.Paint().color(new Vector4f(0.5f));
        System.out.println("red " + paint.buffer().getFloat(0));
        System.out.println("follows " + System.getProperty("kiln.live"));
    }
}
