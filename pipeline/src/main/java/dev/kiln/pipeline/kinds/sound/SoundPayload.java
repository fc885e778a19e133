package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memRealloc;

import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.TimeMap;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Builds a sound's payload. It is kept outside the heap, since an hour of PCM would not fit there. */
final class SoundPayload implements AutoCloseable {
    private static final int DATA_START = 64;

    /** Each packet within this many frames before a loop's start begins a run, so that looping back decodes little. */
    private static final int LOOP_APPROACH = 4096;

    private record Run(int start, int mark) {}

    private final List<Run> runs = new ArrayList<>();
    private ByteBuffer buffer = memCalloc(1 << 16).order(LITTLE_ENDIAN).position(DATA_START);
    private int dataEnd = DATA_START;
    private int packetsInRun;
    private int runFrames = OPUS_RATE * 160 / 1000;
    private long loopStart;
    private long decodedFrames;

    SoundPayload(int channels) {
        buffer.putInt(CHANNELS, channels);
    }

    /** The buffer, at the end of the data, for the caller to put exactly {@code size} more bytes into. */
    ByteBuffer addData(int size) {
        dataEnd += size;
        return room(size);
    }

    /** Drops all that {@link #addData} has added. */
    void clearData() {
        dataEnd = DATA_START;
        buffer.position(DATA_START);
    }

    /**
     * Makes the runs half a second long. The seek table then takes no more room than the page headers of an Ogg file.
     *
     * @param decodedBeforeLoop the frames before the loop's start, lead-in included
     */
    void spaceRunsAsOgg(int rate, long decodedBeforeLoop) {
        runFrames = rate / 2;
        loopStart = decodedBeforeLoop;
    }

    /** Has the sound decoded once, when it is loaded. */
    void preload() {
        buffer.put(PRELOAD, (byte) 1);
    }

    /** Adds a packet whose decoding gives {@code frames} frames. */
    void addPacket(ByteBuffer packet, int frames) {
        if (packet.remaining() > MAX_PACKET_SIZE) {
            throw new BakeException(
                    "a packet has " + packet.remaining() + " bytes, too many to keep", "set sound.format = \"opus\"");
        }
        decodedFrames += frames;
        if (runs.isEmpty()
                || packetsInRun == MAX_RUN_PACKETS
                || decodedFrames - runs.get(runs.size() - 1).mark >= runFrames
                || decodedFrames <= loopStart && decodedFrames > loopStart - LOOP_APPROACH) {
            runs.add(new Run(dataEnd, (int) Math.min(decodedFrames, Integer.MAX_VALUE)));
            packetsInRun = 0;
        }
        packetsInRun++;
        int size = packet.remaining();
        ByteBuffer data = addData(size / LENGTH_GOES_ON + 1 + size);
        for (int rest = size; rest >= 0; rest -= LENGTH_GOES_ON) {
            data.put((byte) Math.min(rest, LENGTH_GOES_ON));
        }
        data.put(packet.duplicate());
    }

    /** Adds the Vorbis headers. Call this after the last packet. */
    void addVorbisHeaders(ByteBuffer identification, ByteBuffer setup) {
        point(VORBIS_IDENTIFICATION, buffer.position(), identification.remaining());
        room(identification.remaining()).put(identification.duplicate());
        point(VORBIS_SETUP, buffer.position(), setup.remaining());
        room(setup.remaining()).put(setup.duplicate());
    }

    /** Writes the root record. Call this last. */
    void describe(Sound.Format format, TimeMap timeline, int leadIn) {
        buffer.put(FORMAT, (byte) format.ordinal())
                .putInt(RATE, timeline.toRate())
                .putInt(FRAMES, (int) timeline.frames())
                .putInt(LEAD_IN, leadIn);
        Loop loop = timeline.loop();
        if (loop != null) {
            buffer.putInt(LOOP_START, (int) loop.start()).putInt(LOOP_END, (int) loop.end());
        }
        point(DATA, DATA_START, dataEnd - DATA_START);
        if (!runs.isEmpty()) {
            addSeekTable();
        }
    }

    private void addSeekTable() {
        room(Integer.BYTES + runs.size() * RUN_SIZE).put(new byte[-buffer.position() & Integer.BYTES - 1]);
        point(RUNS, buffer.position(), runs.size());
        for (int index = 0; index < runs.size(); index++) {
            Run run = runs.get(index);
            int end = index + 1 < runs.size() ? runs.get(index + 1).start : dataEnd;
            CRC32 checksum = new CRC32();
            checksum.update(buffer.duplicate().position(run.start).limit(end));
            int row = buffer.position();
            buffer.putInt(row + RUN_END, end - DATA_START)
                    .putInt(row + RUN_MARK, run.mark)
                    .putInt(row + RUN_CHECKSUM, (int) checksum.getValue())
                    .position(row + RUN_SIZE);
        }
    }

    /** The payload, valid until this is closed. */
    ByteBuffer bytes() {
        return buffer.duplicate().flip();
    }

    private void point(int span, int offset, int count) {
        buffer.putInt(span + Span.OFFSET, offset).putInt(span + Span.COUNT, count);
    }

    /** Refuses more bytes than a payload can have. */
    static void checkSize(long bytes) {
        if (bytes > PackLayout.MAX_PAYLOAD_SIZE) {
            throw new BakeException(
                    "this bakes to more than the " + (PackLayout.MAX_PAYLOAD_SIZE >> 20)
                            + " MiB that one asset may have",
                    "set sound.format = \"opus\", or split it");
        }
    }

    private ByteBuffer room(int size) {
        long needed = (long) buffer.position() + size;
        checkSize(needed);
        if (needed > buffer.capacity()) {
            buffer = memRealloc(buffer, (int) Math.min(PackLayout.MAX_PAYLOAD_SIZE, needed * 3 / 2))
                    .order(LITTLE_ENDIAN);
        }
        return buffer;
    }

    @Override
    public void close() {
        memFree(buffer);
    }
}
