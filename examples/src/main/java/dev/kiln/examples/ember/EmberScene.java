package dev.kiln.examples.ember;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.MouseButton;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Section;
import dev.kiln.examples.ember.view.Sounds;
import dev.kiln.examples.ember.view.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's loop: it steps the run, has the stage show it, and goes from screen to screen. */
final class EmberScene implements Scene {
    /** Long enough to see what went wrong, and to stop pressing jump. */
    private static final float MOURNING_SECONDS = 0.9f;

    private final Game game;
    private final Sections sections;
    private final BestScore best;
    private final Stage stage;
    private final Sounds sounds;
    private final Hud hud;
    private final Preferences chosen;
    private final Menus menus;
    private final SettingsScreen settings;
    private final Fingers fingers = new Fingers();
    private final Run run;
    private long seed;
    private Screen screen = Screen.TITLE;
    private @Nullable Section rehearsed;
    private boolean settled;
    private boolean hadFocus;
    private boolean record;
    private float secondsOut;

    EmberScene(Game game, long seed) {
        this.game = game;
        this.seed = seed;
        game.canvas().fit(Ember.WIDTH, Ember.HEIGHT);
        sections = new Sections(game.assets());
        best = new BestScore(game.storage());
        stage = new Stage(game);
        sounds = new Sounds(game);
        SoundAndScreen.restore(game);
        hud = new Hud(game.assets());
        chosen = new Preferences(game);
        menus = new Menus(game, hud, sounds, chosen);
        settings = new SettingsScreen(game, chosen);
        run = new Run(sections.runway(), this::onCue);
        start(List.of(), 0);
    }

    @Override
    public void update(float seconds) {
        // The press that chose "Resume" may reach the next update too, and must not be a jump.
        if (screen == Screen.PLAYING && settled) {
            steer();
        }
        settled = true;
        if (screen != Screen.PAUSED) {
            run.step(seconds);
        }
        secondsOut = run.ball().isOut() ? secondsOut + seconds : 0;
        if (screen == Screen.PLAYING && secondsOut > MOURNING_SECONDS) {
            show(Screen.OVER);
        }
    }

    private void steer() {
        run.ball().hold(chosen.jump.down() || game.input().touchCount() > 0);
        // A finger jumps whatever the mouse is bound to.
        boolean tapped = game.input().touchCount() > 0 && game.input().pressed(MouseButton.LEFT);
        if ((tapped || chosen.jump.pressed()) && !Fingers.pausePressed(game.input())) {
            run.ball().jump();
        }
        if (fingers.dive(game.input()) || chosen.dive.pressed()) {
            run.ball().dive();
        }
    }

    private void onCue(Cue cue, float x, float y) {
        stage.on(cue, x, y);
        sounds.play(cue, run.score().streak());
    }

    @Override
    public void draw(Frame frame) {
        Section edited = sections.edited();
        if (edited != null) {
            rehearse(edited);
        }
        boolean still = screen == Screen.PAUSED;
        float alpha = still ? 1 : frame.alpha();
        stage.animate(run, still ? 0 : frame.delta(), alpha);
        stage.draw(run, frame.canvas(), alpha);

        Screen next = drawScreen(frame);
        if (next != screen) {
            sounds.tick();
            show(next);
        }
    }

    private Screen drawScreen(Frame frame) {
        boolean pausePressed = chosen.pause.pressed();
        boolean lostFocus = hadFocus && !game.window().hasFocus();
        hadFocus = game.window().hasFocus();
        return switch (screen) {
            case TITLE -> menus.title(frame, best.points());
            case SETTINGS -> settings.draw(frame) ? Screen.TITLE : Screen.SETTINGS;
            case PLAYING -> {
                hud.draw(frame.canvas(), run, best.points());
                Fingers.drawPauseButton(frame.canvas());
                yield pausePressed || lostFocus || Fingers.pausePressed(frame.input()) ? Screen.PAUSED : Screen.PLAYING;
            }
            case PAUSED -> {
                Screen chosen = menus.paused(frame);
                yield pausePressed ? Screen.PLAYING : chosen;
            }
            case OVER -> menus.over(frame, run, record);
        };
    }

    private void show(Screen next) {
        keepSoundAndScreen();
        if (next == Screen.OVER) {
            record = keepScore();
            menus.nextTip();
            if (record) {
                sounds.fanfare();
            }
        } else if (screen == Screen.SETTINGS) {
            chosen.store();
        } else if (next == Screen.TITLE) {
            keepScore();
            rehearsed = null;
            start(List.of(), 0);
        } else if (next == Screen.PLAYING && screen != Screen.PAUSED) {
            play();
        }
        screen = next;
        settled = false;
        sounds.hush(next == Screen.PAUSED || next == Screen.OVER);
        game.window().pointer(next != Screen.PLAYING);
    }

    private void play() {
        if (rehearsed == null) {
            start(sections.all(), 0);
        } else {
            start(List.of(rehearsed), rehearsed.from());
        }
    }

    private void start(List<Section> course, float metres) {
        run.start(seed++, course, metres);
        stage.reset(run);
    }

    /** Goes straight to a section that was just saved, so that its author can try it. */
    private void rehearse(Section section) {
        keepScore();
        rehearsed = section;
        show(Screen.PLAYING);
        play();
    }

    /** Saves the score if it was earned and is the best, and says whether it is. */
    private boolean keepScore() {
        return screen != Screen.TITLE && screen != Screen.SETTINGS && rehearsed == null && best.offer(run.points());
    }

    /** Only these two screens have the sliders and the switch. */
    private void keepSoundAndScreen() {
        if (screen == Screen.SETTINGS || screen == Screen.PAUSED) {
            SoundAndScreen.store(game);
        }
    }

    /** A tab or an app that is out of sight may be ended with no further word. */
    @Override
    public void pause() {
        if (screen == Screen.PLAYING) {
            show(Screen.PAUSED);
        }
        close();
    }

    @Override
    public void close() {
        keepScore();
        keepSoundAndScreen();
        if (screen == Screen.SETTINGS) {
            chosen.store();
        }
    }

    Screen screen() {
        return screen;
    }

    SettingsScreen settings() {
        return settings;
    }

    Run run() {
        return run;
    }
}
