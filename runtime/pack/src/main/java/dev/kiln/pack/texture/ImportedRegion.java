package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;
import static java.util.stream.Collectors.toList;

import dev.kiln.pack.Internal;
import dev.kiln.pack.Key;
import dev.kiln.pack.internal.cursor.Struct;
import java.util.List;

/**
 * What an imported file says of a region that its sprite cannot, for a library that stands in for the file's own reader.
 *
 * @param name as it is written, but with forward slashes. Several regions may have it, or have it in another letter case
 * @param index -1 if it has none
 * @param repeatsX whether it spans a page that repeats from side to side
 * @param repeatsY the same from top to bottom
 */
@Internal
public record ImportedRegion(
        Key<Sprite> sprite, String name, int index, boolean repeatsX, boolean repeatsY, List<Field> fields) {

    /** A line of the user's own, such as {@code origin: 4, 2}. */
    @Internal
    public record Field(String name, List<Integer> values) {}

    /** The regions in the order of their file; none if the atlas was not imported. */
    public static List<ImportedRegion> allOf(Atlas atlas) {
        return atlas.regions().stream().map(row -> read(row, atlas.sprites())).collect(toList());
    }

    private static ImportedRegion read(Struct row, List<Key<Sprite>> sprites) {
        return new ImportedRegion(
                sprites.get(row.i32(REGION_SPRITE, "a region's sprite", 0, sprites.size() - 1)),
                row.name(REGION_NAME),
                row.i32(REGION_INDEX),
                row.flag(REGION_REPEATS_X),
                row.flag(REGION_REPEATS_Y),
                row.table(REGION_FIELDS, FIELD_SIZE).list(ImportedRegion::readField));
    }

    private static Field readField(Struct row) {
        return new Field(
                row.name(FIELD_NAME), row.table(FIELD_VALUES, VALUE_SIZE).list(value -> value.i32(VALUE_NUMBER)));
    }
}
