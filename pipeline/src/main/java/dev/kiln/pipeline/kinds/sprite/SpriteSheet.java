package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Reads a picture as a grid of frames, row by row. */
final class SpriteSheet {
    private SpriteSheet() {}

    static Artwork split(Artwork whole, Size cell, Settings settings) {
        if (whole.frameCount() > 1) {
            throw new BakeException(
                    "sheet.cell splits one picture, and this file has " + whole.frameCount() + " frames",
                    "leave it out of the rule that sets sheet.cell, or export one frame");
        }
        int margin = settings.get(SpriteSettings.MARGIN);
        int spacing = settings.get(SpriteSettings.SPACING);
        int stepX = cell.width() + spacing;
        int stepY = cell.height() + spacing;
        int across = Math.max(0, whole.size().width() - margin + spacing);
        int down = Math.max(0, whole.size().height() - margin + spacing);
        int columns = across / stepX;
        int cells = columns * (down / stepY);
        int count = settings.get(SpriteSettings.COUNT).orElse(Math.max(1, cells));
        if (count > cells) {
            throw new BakeException(
                    "a sheet of " + whole.size() + " holds " + cells + " cells of " + cell + ", not " + count,
                    "check sheet.cell, sheet.margin, sheet.spacing and sheet.count");
        }
        Artwork.checkFrames(cell, count);

        List<Note> notes = new ArrayList<>(whole.notes());
        if (Math.max(across % stepX, down % stepY) > margin + spacing) {
            notes.add(new Note(
                    "cells of " + cell + " do not fill a sheet of " + whole.size() + ", so its edge is left out",
                    "check sheet.cell, sheet.margin and sheet.spacing"));
        }
        RgbaImage sheet = whole.frame(0);
        IntFunction<RgbaImage> frames = index -> sheet.crop(new Area(
                margin + index % columns * stepX, margin + index / columns * stepY, cell.width(), cell.height()));
        while (settings.get(SpriteSettings.COUNT).isEmpty() && count > 1 && isBlank(frames.apply(count - 1))) {
            count--;
        }
        return new Artwork(
                cell, Collections.nCopies(count, Artwork.USUAL_MILLISECONDS), frames, List.of(), List.of(), notes);
    }

    private static boolean isBlank(RgbaImage image) {
        return Arrays.stream(image.pixels()).allMatch(pixel -> RgbaImage.alpha(pixel) == 0);
    }
}
