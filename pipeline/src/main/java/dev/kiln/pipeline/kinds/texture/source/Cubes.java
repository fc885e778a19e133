package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.TextureLayout.CUBE_FACES;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.ContactSheet;
import dev.kiln.pipeline.kinds.texture.Raster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the faces of a cube, in the order +X, -X, +Y, -Y, +Z, -Z. Seen from inside, +X is right, +Y up and +Z ahead. */
final class Cubes {
    /** How the name of each face's file may end. */
    private static final List<List<String>> ENDINGS = List.of(
            List.of("px", "posx", "positivex", "right"),
            List.of("nx", "negx", "negativex", "left"),
            List.of("py", "posy", "positivey", "top", "up"),
            List.of("ny", "negy", "negativey", "bottom", "down"),
            List.of("pz", "posz", "positivez", "front"),
            List.of("nz", "negz", "negativez", "back"));

    /** Where each face lies in a vertical cross, counted along rows of three. The last is upside down. */
    private static final List<Integer> VERTICAL_CROSS = List.of(5, 3, 1, 7, 4, 10);

    private Cubes() {}

    /** Six files in the order of their faces. */
    static List<SourceFile> ordered(List<SourceFile> files) {
        SourceFile[] faces = new SourceFile[CUBE_FACES];
        for (SourceFile file : files) {
            int face = faceOf(file);
            if (faces[face] != null) {
                throw new BakeException(
                        file.whole(),
                        "this is the same face of the cube as " + faces[face].name(),
                        "give each cube a texture.name of its own");
            }
            faces[face] = file;
        }
        for (int face = 0; face < CUBE_FACES; face++) {
            if (faces[face] == null) {
                throw new BakeException(
                        "the cube lacks a face",
                        "add a file whose name ends in one of " + String.join(", ", ENDINGS.get(face)));
            }
        }
        return List.of(faces);
    }

    private static int faceOf(SourceFile file) {
        String stem = file.name().toLowerCase(Locale.ROOT).replaceFirst("\\.[^./]*$", "");
        String letters = stem.replaceAll("[-_. 0-9]", "");
        return IntStream.range(0, CUBE_FACES)
                .filter(face -> ENDINGS.get(face).stream().anyMatch(letters::endsWith))
                .findFirst()
                .orElseThrow(() -> new BakeException(
                        file.whole(),
                        "the name does not say which face of the cube this is",
                        "end it in px, nx, py, ny, pz or nz, or in right, left, top, bottom, front or back"));
    }

    static boolean isPanorama(Size size) {
        return size.width() == 2 * size.height();
    }

    /** The faces of a strip or a cross. */
    static List<Raster> unfold(Raster picture) {
        Size size = picture.size();
        if (size.width() == CUBE_FACES * size.height() || size.height() == CUBE_FACES * size.width()) {
            return Grids.squares(picture);
        } else if (3 * size.width() == 4 * size.height()) {
            return ContactSheet.CROSS.stream()
                    .map(Grids.cut(picture, new Size(4, 3))::get)
                    .toList();
        } else if (4 * size.width() == 3 * size.height()) {
            List<Raster> faces = new ArrayList<>(VERTICAL_CROSS.stream()
                    .map(Grids.cut(picture, new Size(3, 4))::get)
                    .toList());
            faces.add(faces.remove(CUBE_FACES - 1).upsideDown(true));
            return faces;
        }
        throw new BakeException(
                "an image of " + size + " is no panorama (2:1), cross (4:3 or 3:4) or strip of faces (6:1 or 1:6)",
                "export one of those, set texture.grid, or join six files with texture.name");
    }

    /**
     * The faces of an equirectangular panorama, whose middle is +Z.
     *
     * @param side no more than gives a texel for each of the panorama's along the horizon
     * @param weighted whether colours count by their alpha
     */
    static List<Raster> project(Raster panorama, int side, boolean weighted, BakeContext context) {
        // At the middle of a face a texel spans width / (pi * side) of the panorama's, and none may be passed over.
        int samples = (int) Math.ceil(panorama.size().width() / (Math.PI * side));
        List<Raster> faces = IntStream.range(0, CUBE_FACES)
                .mapToObj(face -> new Raster(new Size(side, side)))
                .toList();
        context.parallel(CUBE_FACES * side, row -> {
            Raster.Mean mean = new Raster.Mean(weighted);
            for (int x = 0; x < side; x++) {
                for (int i = 0; i < samples * samples; i++) {
                    int down = i / samples;
                    double s = 2 * (x + (i % samples + 0.5) / samples) / side - 1;
                    double t = 2 * (row % side + (down + 0.5) / samples) / side - 1;
                    addFromFace(panorama, row / side, s, t, mean);
                }
                mean.finish(faces.get(row / side), x, row % side);
            }
            return row;
        });
        return faces;
    }

    /** {@code s} runs to the right and {@code t} down, from -1 to 1, as Vulkan's and OpenGL's table of faces has it. */
    private static void addFromFace(Raster panorama, int face, double s, double t, Raster.Mean mean) {
        switch (face) {
            case 0 -> add(panorama, 1, -t, -s, mean);
            case 1 -> add(panorama, -1, -t, s, mean);
            case 2 -> add(panorama, s, 1, t, mean);
            case 3 -> add(panorama, s, -1, -t, mean);
            case 4 -> add(panorama, s, -t, 1, mean);
            default -> add(panorama, -s, -t, -1, mean);
        }
    }

    /** Adds the four pixels round a direction, each by its nearness. */
    private static void add(Raster panorama, double x, double y, double z, Raster.Mean mean) {
        int width = panorama.size().width();
        int height = panorama.size().height();
        double across = (0.5 + StrictMath.atan2(x, z) / (2 * Math.PI)) * width - 0.5;
        double down = StrictMath.atan2(Math.sqrt(x * x + z * z), y) / Math.PI * height - 0.5;
        int left = (int) Math.floor(across);
        int top = (int) Math.floor(down);
        for (int row = top; row <= top + 1; row++) {
            for (int column = left; column <= left + 1; column++) {
                double share = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
                mean.add(panorama, Math.floorMod(column, width), Math.max(0, Math.min(height - 1, row)), share);
            }
        }
    }
}
