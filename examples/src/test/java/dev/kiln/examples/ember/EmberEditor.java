package dev.kiln.examples.ember;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Game;
import dev.kiln.desktop.Desktop;
import dev.kiln.editor.Editor;
import dev.kiln.editor.game.Editable;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.examples.ember.rules.Kinds;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Section;
import dev.kiln.examples.ember.view.Looks;
import dev.kiln.examples.ember.view.Palette;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.World;
import java.nio.file.Path;
import java.util.List;

/** The editor for Ember's sections. It is among the tests so that it is never shipped. */
public final class EmberEditor implements Editable {
    final Run run;

    private final Looks looks;
    private final Preferences chosen;

    EmberEditor(Game game) {
        looks = new Looks(game.assets());
        chosen = new Preferences(game);
        run = new Run(new Section(game.assets().load(Assets.Archetypes.RUNWAY)), (cue, x, y) -> {});
    }

    public static void main(String[] args) {
        Desktop.run(Assets.pack(), new Editor(new Ember(), Path.of("../assets-src"), EmberEditor::new));
    }

    @Override
    public List<EntityKind> kinds() {
        return Kinds.ALL;
    }

    @Override
    public void draw(World world, Canvas canvas) {
        looks.draw(world, canvas, world.steps() / 60f, 1);
        if (world == run.world()) {
            canvas.circle(run.ball().x(), run.ball().y(), Ball.RADIUS, Palette.GOLD);
        }
    }

    @Override
    public List<EntityKind> palette() {
        return Kinds.ALL.subList(Kinds.ALL.indexOf(Kinds.GROUND), Kinds.ALL.size());
    }

    @Override
    public Component properties() {
        Component section = new Component("Section");
        section.floatField("Width", 0, 0, 1000);
        section.floatField("From", 0, 0, 1e6f);
        section.floatField("Until", 1e6f, 0, 1e6f);
        return section;
    }

    @Override
    public World play(Archetype archetype) {
        Section section = new Section(() -> archetype);
        Run.check(section);
        run.startOn(section);
        return run.world();
    }

    @Override
    public void step(World world, float seconds) {
        run.ball().hold(chosen.jump.down());
        if (chosen.jump.pressed()) {
            run.ball().jump();
        }
        if (chosen.dive.pressed()) {
            run.ball().dive();
        }
        run.step(seconds);
    }

    @Override
    public long followed(World world) {
        return run.ball().id();
    }
}
