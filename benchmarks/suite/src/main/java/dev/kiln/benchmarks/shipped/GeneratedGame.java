package dev.kiln.benchmarks.shipped;

import dev.kiln.benchmarks.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The assets of a small game: sheets of pixel art, Ogg Vorbis music and MP3 effects. */
final class GeneratedGame {
    private static final int SHEETS = 108;
    private static final int SONGS = 2;
    private static final int EFFECTS = 24;

    /** A melody, a bass and a drum, as an expression of ffmpeg's in which the number sets the tune. */
    private static final String SONG = "0.3*sin(2*PI*220*pow(2,mod(floor(t*4)*%d,12)/12)*t)*exp(-6*mod(t,0.25))"
            + "+0.1*(2*mod(t*55,1)-1)+0.2*(random(0)-0.5)*exp(-30*mod(t,0.5))";

    /** A falling tone in a burst of noise. */
    private static final String EFFECT = "(0.5*sin(2*PI*%d*t*exp(-t))+0.4*(random(0)-0.5))*exp(-5*t)";

    private GeneratedGame() {}

    static Path write(Bench bench, Path folder) throws IOException, InterruptedException {
        PixelArt.write(folder.resolve("art/page.png"), 2048, 1024, false);
        PixelArt.write(folder.resolve("art/tiles.png"), 1024, 1024, true);
        for (int i = 0; i < SHEETS; i++) {
            PixelArt.write(folder.resolve("art/sheet" + i + ".png"), 128 << i % 3, 64 << i / 3 % 3, i % 2 == 0);
        }
        Path audio = Files.createDirectories(folder.resolve("audio"));
        List<Object> inputs = new ArrayList<>();
        List<Object> outputs = new ArrayList<>();
        for (int i = 0; i < SONGS; i++) {
            inputs.add(source(SONG.formatted(5 + 2 * i) + "|" + SONG.formatted(3 + i), 20));
            outputs.add(List.of("-map", i, "-c:a", "libvorbis", "-q:a", 3, audio.resolve("song" + i + ".ogg")));
        }
        for (int i = 0; i < EFFECTS; i++) {
            inputs.add(source(EFFECT.formatted(200 + 70 * i), 0.15 + i * i / 400.0));
            outputs.add(List.of(
                    "-map", SONGS + i, "-b:a", i % 2 == 0 ? "64k" : "128k", audio.resolve("effect" + i + ".mp3")));
        }
        bench.run(bench.command("ffmpeg", "-v", "error", inputs, outputs));
        return folder;
    }

    private static List<String> source(String expression, double seconds) {
        return List.of("-f", "lavfi", "-i", "aevalsrc='" + expression + "':s=44100:d=" + seconds);
    }
}
