package dev.kiln.pipeline.kinds.level.draft;

/** An image that is cut into tiles, which count from 0 along its rows. What is left over at the edges is no tile. */
public record TileSheet(ImageReference picture, int tileWidth, int tileHeight, int margin, int spacing) {
    public int count() {
        return columns() * fit(picture.height(), tileHeight);
    }

    /** Where a tile lies in the image. */
    public Box source(int id) {
        int x = margin + id % columns() * (tileWidth + spacing);
        int y = margin + id / columns() * (tileHeight + spacing);
        return new Box(x, y, tileWidth, tileHeight);
    }

    private int columns() {
        return fit(picture.width(), tileWidth);
    }

    private int fit(int length, int tile) {
        return Math.max(0, length - margin + spacing) / (tile + spacing);
    }
}
