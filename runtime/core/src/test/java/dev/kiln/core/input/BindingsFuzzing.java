package dev.kiln.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.storage.Storage;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.testing.fuzz.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Stored bindings, which a player may have edited. None is refused, and the next run gets what this one chose. */
public final class BindingsFuzzing implements Subject {
    @Override
    public Map<String, byte[]> samples(Path folder) {
        String lines = "jump=key.J pad.NORTH\r\ngo left = mouse.LEFT key.A key.LATER\nfire=\ngone=key.G\n";
        return Map.of("controls", lines.getBytes(UTF_8));
    }

    @Override
    public boolean refusesSome() {
        return false;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        Storage storage = new Storage(new NullPlatform(1, 1));
        storage.put(name, bytes);
        List<Action> actions = actionsIn(storage);
        actions.get(0).bind(0, KeyCode.A);
        actions.get(2).bind(1, PadButton.NORTH);

        assertThat(actions.get(0).buttons()).startsWith(KeyCode.A);
        assertThat(actions).allSatisfy(action -> assertThat(action.buttons()).doesNotHaveDuplicates());
        assertThat(actionsIn(storage))
                .map(Action::buttons)
                .isEqualTo(actions.stream().map(Action::buttons).toList());
        return true;
    }

    private static List<Action> actionsIn(Storage storage) {
        Controls controls = new Controls(null, storage);
        controls.add("jump", KeyCode.SPACE);
        controls.add("go left", KeyCode.LEFT);
        controls.add("fire", KeyCode.F, PadButton.SOUTH);
        return controls.actions();
    }
}
