package dev.kiln.benchmarks.widget;

import dev.kiln.benchmarks.Bench;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.widget.Rect;
import dev.kiln.core.widget.Theme;
import dev.kiln.core.widget.Ui;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.editor.Editor;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.screen.ScreenSwitch;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Painter;
import dev.kiln.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Kiln's side. It prints the CPU seconds of a frame of 200 widgets, of two lists, and of a drag in the editor. */
public final class Screens implements Editable {
    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final EntityKind BOX = EntityKind.named("Box").with(Body.COMPONENT);
    private static final List<String> NAMES =
            IntStream.range(0, 200).mapToObj(i -> "Widget " + i).toList();

    private final Painter<Canvas> painter = new Painter<Canvas>()
            .onDraw(
                    BOX,
                    (world, box, canvas) ->
                            canvas.rect(world.get(box, Body.X), world.get(box, Body.Y), 1, 1, Colors.WHITE));

    private Screens() {}

    /** Takes the pack and an empty source folder. */
    public static void main(String[] arguments) throws IOException {
        Desktop desktop = Desktop.window("Widgets", 1280, 720)
                .mount(Pack.open(Path.of(arguments[0])))
                .device(DeviceOptions.defaults().backend(Target.GL33));
        try (Headless game = desktop.headless(showing(Screens::grid))) {
            measure(game, 2000, frame -> {});
        }
        for (int rows : new int[] {100, 100_000}) {
            try (Headless game = desktop.headless(showing(ui -> list(ui, rows)))) {
                measure(game.pointAt(100, 100), 2000, frame -> game.scroll(0, frame % 40 < 20 ? -0.3f : 0.3f));
            }
        }
        drag(desktop, Path.of(arguments[1]));
    }

    private static Setup showing(Consumer<Ui> widgets) {
        return game -> {
            Ui ui = new Ui(new Theme(game.assets().load(Font.KIND, "sans.ttf")).size(28, 15, 4));
            return frame -> {
                ui.begin(frame);
                widgets.accept(ui);
                ui.end();
            };
        };
    }

    private static void grid(Ui ui) {
        ui.grid(10);
        for (int i = 0; i < NAMES.size(); i += 4) {
            ui.label(NAMES.get(i));
            ui.button(NAMES.get(i + 1));
            ui.toggle(NAMES.get(i + 2), true);
            ui.slider("", 0.5f);
        }
        ui.end();
    }

    private static void list(Ui ui, int rows) {
        ui.grow().list(rows);
        for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
            ui.item(NAMES.get(row % NAMES.size()), false);
        }
        ui.end();
    }

    /** All 10,000 are in sight. */
    private static void drag(Desktop desktop, Path sources) throws IOException {
        StringBuilder text = new StringBuilder("Entities: [\n");
        IntStream.range(0, 10_000)
                .forEach(i -> text.append("{ Kind: Box  Position: [ " + i % 100 * 2 + " " + i / 100 * 2 + " ] }\n"));
        Files.writeString(sources.resolve("crowd.archetype"), text + "]\n");
        Editor editor = new Editor(game -> frame -> {}, sources, game -> new Screens());
        var screens = new ScreenSwitch[1];
        try (Headless game = desktop.headless(given -> screens[0] = (ScreenSwitch) editor.start(given))) {
            game.step(2).tap(KeyCode.ENTER).step(2);
            Rect box = screens[0].find(100, 100);
            game.pointAt(box.x(), box.y()).press(MouseButton.LEFT).step();
            measure(game, 20, frame -> game.pointAt(box.x() + 10 + frame % 50, box.y()));
            screens[0].find("crowd.archetype *").orElseThrow(() -> new IllegalStateException("nothing was dragged"));
        }
    }

    /** The warm-up, too, counts this thread's CPU time: on a busy machine the compiler is slowed as much as it is. */
    private static void measure(Headless game, int framesInABatch, IntConsumer input) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        int frame = 0;
        for (long start = clock.getCurrentThreadCpuTime();
                clock.getCurrentThreadCpuTime() - start < WARM_UP_NANOS;
                game.step()) {
            input.accept(frame++);
        }
        double[] seconds = new double[11];
        for (int batch = 0; batch < seconds.length; batch++) {
            long start = clock.getCurrentThreadCpuTime();
            for (int i = 0; i < framesInABatch; i++) {
                input.accept(frame++);
                game.step();
            }
            seconds[batch] = (clock.getCurrentThreadCpuTime() - start) / 1e9 / framesInABatch;
        }
        System.out.println(Bench.median(seconds));
    }

    @Override
    public List<EntityKind> kinds() {
        return List.of(BOX);
    }

    @Override
    public void draw(World world, Canvas canvas) {
        painter.draw(world, canvas);
    }
}
