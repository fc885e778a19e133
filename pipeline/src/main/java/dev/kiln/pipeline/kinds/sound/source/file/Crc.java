package dev.kiln.pipeline.kinds.sound.source.file;

/** A cyclic redundancy check that takes the highest bit first and starts from zero, as those of FLAC and Ogg do. */
public final class Crc {
    private final int[] table = new int[256];

    /** @param polynomial at the top of the int, whatever its width */
    public Crc(int polynomial) {
        for (int value = 0; value < table.length; value++) {
            int remainder = value << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                remainder = remainder << 1 ^ (remainder < 0 ? polynomial : 0);
            }
            table[value] = remainder;
        }
    }

    public int update(int remainder, int nextByte) {
        return remainder << 8 ^ table[(remainder >>> 24 ^ nextByte) & 0xFF];
    }
}
