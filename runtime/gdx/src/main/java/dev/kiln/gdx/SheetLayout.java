package dev.kiln.gdx;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.badlogic.gdx.math.MathUtils;
import dev.kiln.gdx.Sheet.Slot;
import dev.kiln.pack.PackException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives pictures their slots on new sheets. A page on which all of them are plain is taken as it is. Those of the other
 * pages are laid out again on shelves, since {@code batch.draw(region)} and {@code NinePatch} know no rotation and no
 * trim.
 */
final class SheetLayout {
    private static final int SIDE = 2048;

    private final String atlas;
    private final Uploads uploads;
    private final Map<Cut, Slot> slots = new HashMap<>();
    private final Map<Sampling, List<Cut>> moving = new LinkedHashMap<>();

    private record Placed(Cut cut, int x, int y) {}

    private SheetLayout(String atlas, Uploads uploads) {
        this.atlas = atlas;
        this.uploads = uploads;
    }

    static Map<Cut, Slot> place(String atlas, Collection<Cut> cuts, Uploads uploads) {
        SheetLayout layout = new SheetLayout(atlas, uploads);
        cuts.stream()
                .collect(groupingBy(Cut::page, LinkedHashMap::new, toList()))
                .forEach((page, onPage) -> {
                    if (onPage.stream().allMatch(Cut::isPlain)) {
                        Sheet sheet = new Sheet(page.name(), page.width, page.height, uploads);
                        onPage.forEach(cut -> layout.slots.put(cut, sheet.add(cut, cut.x(), cut.y())));
                    } else if (page.hasTexels) {
                        onPage.forEach(layout::move);
                    } else {
                        throw new PackException(
                                page.name(),
                                "it has sprites that are rotated, trimmed or repeating, and the blocks of "
                                        + page.view().formats()
                                        + " cannot be laid out again for libGDX; set atlas.rotate = false and"
                                        + " atlas.trim = false, or add rgba8 to texture.format");
                    }
                });
        layout.moving.forEach(layout::shelve);
        return layout.slots;
    }

    /** A picture gets a sheet of just its size if it repeats, or if gutters might take it past the device's limit. */
    private void move(Cut cut) {
        Sampling sampling = cut.sampling();
        boolean isLarge =
                sampling.maxLevel() == 0 && Math.max(cut.width(), cut.height()) + 2 * sampling.gutter() > SIDE;
        if (isLarge || !sampling.isClamped()) {
            slots.put(cut, new Sheet(atlas, cut.width(), cut.height(), uploads).add(cut, 0, 0));
        } else {
            moving.computeIfAbsent(sampling, absent -> new ArrayList<>()).add(cut);
        }
    }

    private void shelve(Sampling sampling, List<Cut> cuts) {
        int gutter = sampling.gutter();
        cuts.sort(Comparator.comparingInt(Cut::height).reversed());
        double area = cuts.stream()
                .mapToDouble(cut -> (double) cell(cut.width(), gutter) * cell(cut.height(), gutter))
                .sum();
        int width = Math.min(SIDE, MathUtils.nextPowerOfTwo((int) Math.sqrt(area)));
        List<Placed> placed = new ArrayList<>();
        int x = 0;
        int top = 0;
        int bottom = 0;
        for (Cut cut : cuts) {
            if (x > 0 && x + cell(cut.width(), gutter) > width) {
                x = 0;
                top = bottom;
            }
            if (top > 0 && top + cell(cut.height(), gutter) > SIDE) {
                addSheet(placed, sampling);
                placed.clear();
                top = 0;
                bottom = 0;
            }
            placed.add(new Placed(cut, x + gutter, top + gutter));
            x += cell(cut.width(), gutter);
            bottom = Math.max(bottom, top + cell(cut.height(), gutter));
        }
        addSheet(placed, sampling);
    }

    /** A side with its gutters, on the grid of the last mip level. */
    private static int cell(int side, int gutter) {
        return (side + 3 * gutter - 1) / gutter * gutter;
    }

    private void addSheet(List<Placed> placed, Sampling sampling) {
        int width = 0;
        int height = 0;
        for (Placed each : placed) {
            width = Math.max(width, each.x + each.cut.width() + sampling.gutter());
            height = Math.max(height, each.y + each.cut.height() + sampling.gutter());
        }
        Sheet sheet = sampling.maxLevel() == 0
                ? new Sheet(atlas, width, height, uploads)
                : new Sheet(atlas, MathUtils.nextPowerOfTwo(width), MathUtils.nextPowerOfTwo(height), uploads);
        placed.forEach(each -> slots.put(each.cut, sheet.add(each.cut, each.x, each.y)));
    }
}
