package dev.kiln.pack.internal.layout;

/**
 * The payload of a sound.
 *
 * <pre>
 *  0  u8    format: 0 pcm16, 1 opus, 2 vorbis
 *  1  u8    whether to decode it once, when it is loaded
 *  4  i32   channels
 *  8  i32   frames a second
 * 12  i32   frames
 * 16  i32   first frame of the loop
 * 20  i32   frame after the loop, or 0 for no loop
 * 24  i32   lead-in: decoded frames that come before frame 0
 * 28  span  data: interleaved i16 samples, or packets, each behind its length
 * 36  span  seek table: one row for each run of up to {@value #MAX_RUN_PACKETS} packets
 * 44  span  Vorbis identification header
 * 52  span  Vorbis setup header
 *
 * A row of the seek table:
 *  0  i32   offset in the data at which the run ends; it starts where the one before ends
 *  4  i32   mark: the frames decoded so far, lead-in included, once the run's first packet is decoded
 *  8  u32   CRC-32 of the run's bytes
 * </pre>
 *
 * <p>A packet's length is the sum of bytes up to the first below {@value #LENGTH_GOES_ON}, as in Ogg. In version 1 it is a u16.
 */
public final class SoundLayout {
    public static final int FORMAT = 0;
    public static final int PRELOAD = 1;
    public static final int CHANNELS = 4;
    public static final int RATE = 8;
    public static final int FRAMES = 12;
    public static final int LOOP_START = 16;
    public static final int LOOP_END = 20;
    public static final int LEAD_IN = 24;
    public static final int DATA = 28;
    public static final int RUNS = 36;
    public static final int VORBIS_IDENTIFICATION = 44;
    public static final int VORBIS_SETUP = 52;
    public static final int SIZE = 60;

    public static final int RUN_END = 0;
    public static final int RUN_MARK = 4;
    public static final int RUN_CHECKSUM = 8;
    public static final int RUN_SIZE = 12;

    public static final int MAX_RUN_PACKETS = 256;
    public static final int LENGTH_GOES_ON = 255;
    public static final int MAX_PACKET_SIZE = 0xFFFF;

    public static final int MIN_RATE = 1000;
    public static final int MAX_RATE = 384_000;
    public static final int MAX_FRAMES = 2_000_000_000;
    public static final int MAX_LEAD_IN = 100_000_000;
    public static final int OPUS_RATE = 48_000;

    /** Up to this length a sound is an effect, which plays from samples in memory. */
    public static final int SHORT_SECONDS = 10;

    /** Each turn of a loop costs a seek, so a sound in packets, and its loop, have at least this many frames. */
    public static final int MIN_STREAMED_FRAMES = 2048;

    /** An Opus stream goes on for this many frames after its end, with those that a loop would play there. */
    public static final int SEAM_FRAMES = 128;

    private SoundLayout() {}
}
