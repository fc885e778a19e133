package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.testing.fuzz.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Saves. One that loads gives a world that runs, and whose own save loads. */
public final class SaveFuzzing implements Subject {
    private static final List<EntityKind> KINDS = List.of(WALL, SaveTest.DOG, CRATE, HERO, LIFT, ZONE);

    @Override
    public Map<String, byte[]> samples(Path folder) {
        World world = new World(1, KINDS);
        floor(world);
        box(world, LIFT, 0, -0.2f, 3, 0.3f);
        box(world, ZONE, 0, -1, 1, 1);
        world.spawn(HERO, 1, -1.3f);
        world.spawn(CRATE, 0, -0.9f);
        run(world, 10);
        return Map.of(
                "version 1",
                SaveTest.VERSION_1.getBytes(UTF_8),
                "bodies",
                world.save().getBytes(UTF_8));
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        World world = new World(1, KINDS);
        try {
            world.load(new String(bytes, UTF_8));
        } catch (SaveException refusal) {
            return false;
        }
        run(world, 3);
        world.load(world.save());
        return true;
    }
}
