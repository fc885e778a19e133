package dev.kiln.editor.internal.screen;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import dev.kiln.core.widget.Drawing;
import dev.kiln.core.widget.Rect;
import dev.kiln.core.widget.Theme;
import dev.kiln.core.widget.Ui;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.editing.Workspace;
import dev.kiln.editor.internal.preview.PlayTest;
import dev.kiln.pack.font.Font;
import dev.kiln.world.Body;
import dev.kiln.world.World;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The editor's screen: a toolbar above the palette, the view and the inspector. */
public final class EditorScreen implements Scene {
    static final int BACKDROP = 0x39364AFF;
    static final int FAINT = 0x9097A6FF;

    private static final String HELP =
            "Right drag: pan    Wheel: zoom    F: frame    Shift: add    Ctrl: no snap    R: turn    P: polygon    Alt+arrows: resize    Ctrl+D: duplicate    F2: the game";

    private final Game game;
    private final Editable editable;
    private final float stepSeconds;
    private final Ui ui;
    private final WorldView view;
    private final Handles handles;
    private final Sidebar sidebar;
    private final FileCommands files;
    private final AssetPicker picker;
    private final Drawing viewDrawing = this::drawView;
    private @Nullable Inspector inspector;
    private @Nullable Edits edits;
    private @Nullable PlayTest playback;
    private boolean framed;
    private float editedX;
    private float editedY;

    public EditorScreen(Game game, Asset<Font> font, Path sources, Editable editable, float stepSeconds) {
        this.game = game;
        this.editable = editable;
        this.stepSeconds = stepSeconds;
        ui = new Ui(new Theme(font).size(26, 13, 6).rounded(4));
        view = new WorldView(editable.grid());
        handles = new Handles(view);
        sidebar = new Sidebar(ui, editable, handles);
        files = new FileCommands(ui, editable, sources);
        picker = new AssetPicker(ui, game.assets(), files::sourceNames);
    }

    public Optional<Rect> find(String label) {
        return ui.find(label);
    }

    public Rect find(float x, float y) {
        return new Rect(view.canvasX(x), view.canvasY(y), 0, 0);
    }

    @Override
    public void update(float seconds) {
        if (playback != null && !playback.paused) {
            step(playback);
        }
    }

    @Override
    public void draw(Frame frame) {
        Workspace open = files.open;
        if ((open == null ? null : open.edits) != edits) {
            stop();
            edits = open == null ? null : open.edits;
            inspector = edits == null ? null : new Inspector(ui, picker, edits);
            framed = false;
        }
        boolean hadKeys = ui.wantsKeys();
        frame.canvas().background(BACKDROP);
        ui.begin(frame);
        ui.grow().gap(0).pointerOnly().column();
        toolbar(open);
        panels(frame.input());
        ui.padding(5).panel();
        int problems = edits == null ? 0 : edits.preview.problems();
        String help = edits == null || playback != null ? "" : handles.help(edits);
        ui.color(problems > 0 ? Handles.PROBLEM : FAINT)
                .label(
                        problems > 0
                                ? "Entities that the game would refuse: " + problems + ". They are red in the list."
                                : help.isEmpty() ? HELP : help);
        ui.end();
        ui.end();
        picker.declare();
        files.declare();
        ui.end();

        handles.read(frame.input(), !ui.wantsPointer(), playback == null ? edits : null);
        for (int i = 0; i < frame.input().keystrokeCount(); i++) {
            Keystroke stroke = frame.input().keystroke(i);
            if (stroke.isShortcut('S')) {
                files.save();
            } else if (!hadKeys && !ui.wantsKeys()) {
                key(stroke);
            }
        }
        if (edits != null && !handles.isDragging() && !ui.isEditing()) {
            edits.document.commit();
        }
        files.check(handles.isDragging() ? 0 : frame.delta());
    }

    private void toolbar(@Nullable Workspace open) {
        Edits editing = playback == null ? edits : null;
        ui.padding(6).panel();
        ui.row();
        if (ui.tooltip("Open or make a file: Ctrl+O").button("Open")) {
            files.choose();
        }
        if (ui.enabled(open != null && open.isModified()).tooltip("Ctrl+S").button("Save")) {
            files.save();
        }
        boolean undo = ui.enabled(editing != null && editing.document.canUndo())
                .tooltip("Ctrl+Z")
                .button("Undo");
        boolean redo = ui.enabled(editing != null && editing.document.canRedo())
                .tooltip("Ctrl+Y")
                .button("Redo");
        if (editing != null && (undo || redo)) {
            editing.travel(undo);
        }
        ui.width(12).space();
        playControls();
        if (playback == null) {
            ui.width(12).space();
            ui.grow().label(open == null ? "" : open.name + (open.isModified() ? " *" : ""));
            handles.snaps = ui.toggle("Snap", handles.snaps);
            ui.width(4).space();
            handles.snap =
                    ui.width(70).numberField("", handles.snap, view.grid / 1000, view.grid * 1000, view.grid / 4);
        }
        ui.end();
        ui.end();
    }

    private void playControls() {
        PlayTest playing = playback;
        if (ui.id(0)
                .width(64)
                .enabled(edits != null)
                .tooltip("F5")
                .button(playing == null || playing.paused ? "Play" : "Pause")) {
            playOrPause();
        }
        if (ui.enabled(edits != null).tooltip("F6").button("Step")) {
            stepOnce();
        }
        if (ui.enabled(playing != null).tooltip("Back to editing: Escape").button("Stop")) {
            stop();
        } else if (playing != null) {
            int moment = (int) ui.grow().slider("", playing.moment(), 0, playing.momentCount() - 1, 1);
            if (moment != playing.moment()) {
                playing.goTo(moment);
            }
            ui.width(70).label(String.format(Locale.ROOT, "%.2f s", playing.seconds()));
        }
    }

    private void panels(Input input) {
        ui.grow().gap(0).row();
        if (edits != null) {
            ui.width(200).padding(8).enabled(playback == null).panel();
            sidebar.declare(edits, input);
            ui.end();
        }
        ui.grow().drawing(viewDrawing);
        if (inspector != null) {
            ui.width(300).padding(8).enabled(playback == null).panel();
            inspector.declare();
            ui.end();
        }
        ui.end();
    }

    private void drawView(Canvas canvas, float x, float y, float width, float height) {
        view.layOut(x, y, width, height);
        if (edits == null) {
            return;
        } else if (!framed) {
            view.frame(edits.preview.items());
            framed = true;
        }
        World world = playback == null ? edits.preview.world() : playback.world;
        long followed = playback == null ? World.NONE : editable.followed(world);
        if (world.isAlive(followed)) {
            view.x = world.get(followed, Body.X);
            view.y = Math.max(
                    world.get(followed, Body.Y) - height / 3 / view.zoom,
                    Math.min(view.y, world.get(followed, Body.Y) + height / 3 / view.zoom));
        }
        view.drawGrid(canvas.clip(x, y, width, height));
        editable.draw(world, view.look(canvas.save()));
        canvas.restore();
        if (playback == null) {
            handles.draw(canvas, edits);
        }
    }

    private void key(Keystroke stroke) {
        KeyCode key = stroke.key();
        Edits editing = playback == null ? edits : null;
        if (editing != null && handles.isDragging()) {
            if (key == KeyCode.ESCAPE) {
                handles.cancel(editing);
            }
        } else if (stroke.isShortcut('O') || stroke.isShortcut('N')) {
            files.choose();
        } else if (key == KeyCode.F5) {
            playOrPause();
        } else if (key == KeyCode.F6) {
            stepOnce();
        } else if (key == KeyCode.ESCAPE && editing != null) {
            handles.placing = null;
            editing.selected.clear();
        } else if (key == KeyCode.ESCAPE) {
            stop();
        } else if (editing != null && key == KeyCode.F) {
            view.frame(
                    editing.selected.isEmpty()
                            ? editing.preview.items()
                            : editing.selected.stream()
                                    .mapToObj(editing.preview.items()::get)
                                    .toList());
        } else if (editing != null && EditingKeys.deletes(key) && handles.deletePoint(editing)) {
            editing.document.commit();
        } else if (editing != null) {
            try {
                EditingKeys.apply(stroke, editing, handles.snap, game.window());
            } catch (IllegalArgumentException e) {
                files.tell("Nothing was pasted", "The clipboard holds no entities: " + e.getMessage());
            }
        }
    }

    private void playOrPause() {
        if (playback != null) {
            playback.paused = !playback.paused;
        } else if (edits != null) {
            Edits played = edits;
            editedX = view.x;
            editedY = view.y;
            guarded(() -> playback = new PlayTest(editable, played.preview.archetype(played.document), stepSeconds));
        }
    }

    private void stepOnce() {
        if (playback == null) {
            playOrPause();
        }
        if (playback != null) {
            playback.paused = true;
            step(playback);
        }
    }

    private void step(PlayTest playing) {
        guarded(playing::step);
    }

    /** The game's code may throw anything, and that must not cost the work. */
    private void guarded(Runnable play) {
        try {
            play.run();
        } catch (RuntimeException e) {
            e.printStackTrace();
            stop();
            files.tell("The game has stopped", e.getMessage() == null ? e.toString() : e.getMessage());
        }
    }

    private void stop() {
        if (playback != null) {
            playback = null;
            view.x = editedX;
            view.y = editedY;
        }
    }

    @Override
    public void pause() {
        ui.stopTyping();
        files.keepUnsaved();
    }

    @Override
    public boolean mayClose() {
        return files.mayLeave(game::quit);
    }

    /** This also comes when an exception ends the game. */
    @Override
    public void close() {
        files.keepUnsaved();
    }
}
