package dev.kiln.pipeline.kinds.level.draft;

/** An image that is cut into tiles, which count from 0 along its rows. What is left over at the edges is no tile. */
public record TileSheet(ImageReference picture, int tileWidth, int tileHeight, int margin, int spacing) {
    public int count() {
        return columns() * rowsIn(picture.height());
    }

    /** Where a tile lies in the image. */
    public Box source(int id) {
        int x = margin + id % columns() * (tileWidth + spacing);
        int y = margin + id / columns() * (tileHeight + spacing);
        return new Box(x, y, tileWidth, tileHeight);
    }

    public int columns() {
        return columnsIn(picture.width());
    }

    /** The columns that an image of another width would have. */
    public int columnsIn(int width) {
        return fit(width, tileWidth);
    }

    /** The rows that an image of a height would have. */
    public int rowsIn(int height) {
        return fit(height, tileHeight);
    }

    private int fit(int length, int tile) {
        return Math.max(0, length - margin + spacing) / (tile + spacing);
    }
}
