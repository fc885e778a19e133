package dev.kiln.pipeline.kinds.sound.source.ogg;

import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import dev.kiln.pipeline.kinds.sound.source.file.VorbisPackets;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads Ogg files. A file is a chain of links that play one after another, and a link may hold several streams side by
 * side; of these the first Vorbis or Opus stream is the sound.
 */
public final class Ogg {
    /** A link's sound: of the frames that its packets decode to, those from {@code leadIn} on. */
    private record Link(long firstPage, long leadIn, long frames) {}

    /** One pass over a link's sound. */
    private record Pass(OggPackets packets, OggCodec codec) {
        /** Empty packets are legal, and mean nothing. */
        @Nullable
        ByteBuffer next() {
            ByteBuffer packet = packets.next();
            while (packet != null && !packet.hasRemaining()) {
                packet = packets.next();
            }
            return packet;
        }

        int checked(int frames) {
            if (frames < 0) {
                throw AudioFile.damaged(
                        "a packet on the Ogg page at byte " + packets.page().start() + " is no sound");
            }
            return frames;
        }
    }

    private final AudioFile file;
    private final List<Link> links = new ArrayList<>();

    private Ogg(AudioFile file) {
        this.file = file;
    }

    public static SourceAudio read(AudioFile file, long start) {
        return new Ogg(file).recording(start);
    }

    private SourceAudio recording(long start) {
        Tags tags = new Tags();
        Pass pass = open(start, tags);
        OggCodec codec = pass.codec;
        links.add(measure(start, pass));
        for (long next; OggPage.read(file, next = pass.packets.end()) != null; ) {
            pass = open(next, new Tags());
            if (pass.codec.rate() != codec.rate() || !pass.codec.speakers().equals(codec.speakers())) {
                throw new BakeException(
                        "this is a chain of Ogg streams whose rate or channels change at byte " + next,
                        "export it again as one stream");
            }
            links.add(measure(next, pass));
        }
        VorbisPackets packets = links.size() == 1 && codec instanceof OggVorbis vorbis
                ? new VorbisPackets(vorbis.identification, vorbis.setup, links.get(0).leadIn, each -> list(start, each))
                : null;
        long frames = links.stream().mapToLong(Link::frames).sum();
        return new SourceAudio(codec.rate(), codec.speakers(), frames, tags.loop(codec.rate()), this::decode, packets);
    }

    private Pass open(long linkStart, Tags tags) {
        String others = "";
        for (OggPage page = OggPage.read(file, linkStart);
                page != null && page.isFirst();
                page = OggPage.read(file, page.end())) {
            String head = file.text(page.start() + page.bodyOffset(), 8);
            OggPackets packets = new OggPackets(file, page);
            if (head.startsWith(OggVorbis.MAGIC)) {
                return new Pass(packets, new OggVorbis(packets, tags));
            } else if (head.startsWith(OggOpus.MAGIC)) {
                return new Pass(packets, new OggOpus(packets, tags));
            }
            others = ", only '" + head.replaceAll("^\\P{Alpha}*(\\p{Alpha}*)(?s).*", "$1") + "'";
        }
        throw new BakeException("this Ogg file has no Vorbis or Opus stream" + others, AudioFile.CONVERT);
    }

    /**
     * Finds a link's lead-in and length by comparing its decoded frames with the pages' granule positions. If the first
     * page's position is smaller, the start is cut; if it is greater, the stream did not start at zero. The last page's
     * position cuts the end.
     */
    private Link measure(long linkStart, Pass pass) {
        long decoded = 0;
        long firstGranule = 0;
        OggPage first = null;
        OggPage last = null;
        for (ByteBuffer packet; (packet = pass.next()) != null; ) {
            decoded += pass.checked(pass.codec.measure(packet));
            last = pass.packets.page();
            first = first == null && decoded > 0 ? last : first;
            if (last == first) {
                firstGranule = first.granule() - decoded;
            }
        }
        if (first == null || last == null) {
            return new Link(linkStart, 0, 0);
        }
        if (!first.hasTime() || first.isLast() && firstGranule < 0) {
            firstGranule = 0;
        }
        long leadIn = pass.codec.delay() + Math.max(0, -firstGranule);
        long end = !last.hasTime() ? decoded : Math.min(decoded, last.granule() - firstGranule);
        return new Link(linkStart, leadIn, end > leadIn ? end - leadIn : 0);
    }

    private void decode(Sink sink) {
        for (Link link : links) {
            Pass pass = open(link.firstPage, new Tags());
            Sink trimmed = sink.between(link.leadIn, link.leadIn + link.frames);
            float[][] channels = new float[pass.codec.speakers().size()][PacketDecoder.MAX_FRAMES];
            for (ByteBuffer packet; (packet = pass.next()) != null; ) {
                trimmed.accept(channels, 0, pass.checked(pass.codec.decode(packet, channels)));
            }
        }
    }

    private void list(long linkStart, ObjIntConsumer<ByteBuffer> each) {
        Pass pass = open(linkStart, new Tags());
        for (ByteBuffer packet; (packet = pass.next()) != null; ) {
            each.accept(packet, pass.checked(pass.codec.measure(packet)));
        }
    }
}
