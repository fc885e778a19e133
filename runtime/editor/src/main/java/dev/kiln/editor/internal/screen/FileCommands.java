package dev.kiln.editor.internal.screen;

import dev.kiln.core.widget.Ui;
import dev.kiln.editor.game.Editable;
import dev.kiln.editor.internal.document.ArchetypeFile;
import dev.kiln.editor.internal.editing.Workspace;
import dev.kiln.pack.internal.host.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opening, making and saving files, and the questions that keep work from being lost on the way. */
final class FileCommands {
    private static final float CHECK_SECONDS = 1;

    private interface Task {
        void run() throws IOException;
    }

    private record Answer(String label, Task task) {}

    /** Escape gives the last answer. */
    private record Question(String title, String text, List<Answer> answers) {}

    @Nullable
    Workspace open;

    private final Ui ui;
    private final Editable game;
    private final Path sources;
    private @Nullable Question question;
    private List<String> listed = List.of();
    private boolean choosing;
    private boolean checkFails;
    private String typed = "";
    private float sinceCheck;

    FileCommands(Ui ui, Editable game, Path sources) {
        this.ui = ui;
        this.game = game;
        this.sources = sources;
        choose();
        listed.stream()
                .filter(name -> Files.exists(ArchetypeFile.unsavedOf(sources.resolve(name))))
                .findFirst()
                .ifPresent(name -> attempt(name, () -> load(name)));
    }

    /** The names of all source files. */
    List<String> sourceNames() {
        List<String> names = new ArrayList<>();
        attempt(sources.toString(), () -> names.addAll(Workspace.list(sources)));
        return names;
    }

    /** Shows the dialog that opens or makes a file. */
    void choose() {
        listed = sourceNames().stream()
                .filter(name -> name.endsWith(Workspace.EXTENSION))
                .toList();
        typed = "";
        choosing = true;
    }

    private void load(String name) throws IOException {
        Workspace loaded = new Workspace(game, sources, name);
        String unsaved = loaded.file.unsaved().orElse(null);
        open = loaded;
        choosing = false;
        if (unsaved != null) {
            ask(
                    "Unsaved work",
                    "The editor ended while " + name + " had changes that were not saved."
                            + (loaded.file.isNewerThanUnsaved()
                                    ? " The file has changed since, and that work does not have the change."
                                    : ""),
                    new Answer("Discard it", loaded.file::dropUnsaved),
                    new Answer("Restore it", () -> loaded.replace(unsaved)));
        }
    }

    /** A question that is open comes first, since its answer may be all that keeps some work. */
    void save() {
        if (open != null && question == null) {
            Workspace saved = open;
            attempt(saved.name, () -> save(saved, () -> {}));
        }
    }

    private void save(Workspace saved, Task then) throws IOException {
        Task write = () -> {
            saved.save();
            then.run();
        };
        if (saved.file.hasChangedOutside()) {
            ask(
                    "Changed outside",
                    saved.name + " was changed by another program. Saving replaces that change.",
                    new Answer("Save anyway", write),
                    new Answer("Cancel", () -> {}));
        } else if (saved.isModified()) {
            write.run();
        } else {
            then.run();
        }
    }

    /** Says whether nothing is unsaved. Otherwise it asks, and goes on once the work is saved or given up. */
    boolean mayLeave(Runnable later) {
        Workspace left = open;
        if (left == null || !left.isModified()) {
            return true;
        }
        keepUnsaved();
        Task discard = () -> {
            left.file.dropUnsaved();
            open = null;
            later.run();
        };
        ask(
                "Unsaved changes",
                "Save the changes to " + left.name + "?",
                new Answer("Save", () -> save(left, later::run)),
                new Answer("Discard", discard),
                new Answer("Cancel", () -> {}));
        return false;
    }

    /** Now and then, keeps a copy of unsaved work and looks whether the file has changed. */
    void check(float seconds) {
        Workspace watched = open;
        sinceCheck += seconds;
        if (sinceCheck < CHECK_SECONDS || watched == null || question != null) {
            return;
        }
        sinceCheck = 0;
        try {
            watched.keepUnsaved();
            if (watched.file.hasNews()) {
                takeNews(watched);
            }
            checkFails = false;
        } catch (IOException e) {
            // It is tried again each time, and told once.
            if (!checkFails) {
                tellFailure(watched.name, e);
            }
            checkFails = true;
        }
    }

    private void takeNews(Workspace changed) {
        if (changed.isModified()) {
            ask(
                    "Changed outside",
                    changed.name + " was changed by another program. If you load it, Undo brings your version back.",
                    new Answer("Load it", changed::reload),
                    new Answer("Keep mine", () -> {}));
        } else {
            attempt(changed.name, changed::reload);
        }
    }

    void keepUnsaved() {
        if (open != null) {
            attempt(open.name, open::keepUnsaved);
        }
    }

    void tell(String title, String text) {
        ask(title, text, new Answer("OK", () -> {}));
    }

    private void ask(String title, String text, Answer... answers) {
        question = new Question(title, text, List.of(answers));
    }

    private void attempt(String name, Task task) {
        try {
            task.run();
        } catch (IOException e) {
            tellFailure(name, e);
        } catch (IllegalArgumentException e) {
            tell("That did not work", name + ": " + e.getMessage());
        }
    }

    private void tellFailure(String name, IOException e) {
        tell("That did not work", name + ": " + FileFaults.cause(e) + ". The file and your work are as they were.");
    }

    void declare() {
        if (choosing) {
            chooser();
        }
        Question asked = question;
        if (asked == null) {
            return;
        }
        ui.width(440).dialog(asked.title());
        ui.paragraph(asked.text());
        ui.row();
        Answer given = ui.canceled() ? asked.answers().get(asked.answers().size() - 1) : null;
        for (Answer answer : asked.answers()) {
            // Enter, too, gives the answer that loses nothing.
            given = ui.grow().autofocus().button(answer.label()) ? answer : given;
        }
        ui.end();
        ui.end();
        if (given != null) {
            question = null;
            attempt(open == null ? "" : open.name, given.task());
        }
    }

    private void chooser() {
        ui.width(460).height(520).dialog("Open an archetype");
        typed = ui.autofocus().hint("Search, or name a new file").textField("", typed);
        List<String> shown = AssetPicker.matching(listed, typed);
        String chosen = ui.submitted() && shown.size() == 1 ? shown.get(0) : null;
        ui.grow().list(shown.size());
        for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
            chosen =
                    ui.item(shown.get(row), open != null && open.name.equals(shown.get(row))) ? shown.get(row) : chosen;
        }
        ui.end();
        ui.row();
        boolean creates = ui.grow().enabled(!typed.isBlank()).button("Make a new file");
        choosing = !(ui.grow().button("Cancel") || ui.canceled());
        ui.end();
        ui.end();
        String name = creates ? typed : chosen;
        if (name != null) {
            Runnable go = () -> attempt(name, () -> load(creates ? Workspace.create(sources, name) : name));
            if (mayLeave(go)) {
                go.run();
            }
        }
    }
}
