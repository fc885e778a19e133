package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.CheckBox;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Slider;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** 200 widgets in a table, whose skin lies on the font's page so that they batch. It prints a frame's CPU seconds. */
public final class Widgets extends ApplicationAdapter {
    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final int BATCH = 2000;

    private Widgets() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setWindowedMode(1280, 720);
        settings.setInitialVisible(false);
        settings.disableAudio(true);
        new Lwjgl3Application(new Widgets(), settings);
    }

    @Override
    public void create() {
        Stage stage = new Stage();
        stage.addActor(table());
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (long start = clock.getCurrentThreadCpuTime(); clock.getCurrentThreadCpuTime() - start < WARM_UP_NANOS; ) {
            draw(stage);
        }
        long[] nanos = new long[11];
        for (int batch = 0; batch < nanos.length; batch++) {
            long start = clock.getCurrentThreadCpuTime();
            for (int frame = 0; frame < BATCH; frame++) {
                draw(stage);
            }
            nanos[batch] = clock.getCurrentThreadCpuTime() - start;
        }
        Arrays.sort(nanos);
        System.out.println(nanos[nanos.length / 2] / 1e9 / BATCH);
        Gdx.app.exit();
    }

    private static Table table() {
        BitmapFont font = new BitmapFont();
        TextureRegion region = new TextureRegion(font.getRegion(), 0, 0, 16, 16);
        Drawable patch = new NinePatchDrawable(new NinePatch(region, 4, 4, 4, 4));
        Drawable knob = new TextureRegionDrawable(region);
        Table table = new Table();
        table.setFillParent(true);
        table.defaults().size(120, 28).space(4);
        for (int i = 0; i < 200; i++) {
            String name = "Widget " + i;
            switch (i % 4) {
                case 0 -> table.add(new Label(name, new Label.LabelStyle(font, Color.WHITE)));
                case 1 -> table.add(new TextButton(name, new TextButton.TextButtonStyle(patch, patch, patch, font)));
                case 2 -> table.add(new CheckBox(name, new CheckBox.CheckBoxStyle(knob, knob, font, Color.WHITE)));
                default -> table.add(new Slider(0, 1, 0.1f, false, new Slider.SliderStyle(patch, knob)));
            }
            if (i % 10 == 9) {
                table.row();
            }
        }
        return table;
    }

    private static void draw(Stage stage) {
        ScreenUtils.clear(0, 0, 0, 1);
        stage.act(1 / 60f);
        stage.draw();
    }
}
