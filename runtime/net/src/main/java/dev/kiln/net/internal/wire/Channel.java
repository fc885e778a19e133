package dev.kiln.net.internal.wire;

import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.RateLimit;
import dev.kiln.net.internal.wire.MessageSender.Segment;
import org.jspecify.annotations.Nullable;

/**
 * One end's conversation over a connection: inputs, which are never sent again as they are, and reliable notices. Times
 * are in seconds. So that a peer of another version can be told why it is turned away, no version changes this layout:
 *
 * <pre>
 * the {@link LinkMeter}'s 40 bits   an acknowledgement   2 bits: nothing, inputs, a segment or a goodbye   that
 * a goodbye: 8 bits: the reason   text
 * </pre>
 */
public final class Channel {
    /** What IPv4, UDP and DTLS add to a packet. */
    private static final int OVERHEAD = 20 + 8 + 29;

    /** Within this, a packet goes out for every step. Past it, for every second or third. */
    private static final int INPUT_BYTES_PER_SECOND = 7500;

    private static final double LONGEST_SILENCE = 0.049;
    private static final int SEGMENTS_PER_SECOND = 400;

    private static final int NOTHING = 0;
    private static final int INPUTS = 1;
    private static final int SEGMENT = 2;
    private static final int GOODBYE = 3;

    private final Connection connection;
    private final RateLimit incoming;
    private final RateLimit inputBytes = new RateLimit(INPUT_BYTES_PER_SECOND, 1000);
    private final RateLimit segments = new RateLimit(SEGMENTS_PER_SECOND, 16);
    private final LinkMeter meter = new LinkMeter();
    private final MessageSender sender = new MessageSender();
    private final MessageReceiver receiver;
    private final byte[] packet = new byte[Connection.LARGEST_PACKET];
    private final BitReader in = new BitReader(packet);
    private final BitWriter out = new BitWriter();

    private double heardAt;
    private double sentAt = Double.NEGATIVE_INFINITY;
    private double inputsSentAt = Double.NEGATIVE_INFINITY;
    private long bytesSent;
    private long bytesReceived;
    private @Nullable Goodbye goodbye;

    /** The last thing that an end says. */
    public record Goodbye(int reason, String text) {}

    /** Takes the body of a packet of inputs. */
    public interface InputReader {
        void readInputs(BitReader in) throws MalformedException;
    }

    private Channel(Connection connection, int largestNotice, int packetsPerSecond, double now) {
        this.connection = connection;
        receiver = new MessageReceiver(largestNotice);
        incoming = new RateLimit(packetsPerSecond, packetsPerSecond);
        heardAt = now;
    }

    public static Channel toServer(Connection connection, double now) {
        return new Channel(connection, Protocol.LARGEST_NOTICE, 2000, now);
    }

    public static Channel toClient(Connection connection, double now) {
        return new Channel(connection, Protocol.LARGEST_REQUEST, 300, now);
    }

    /** Reads all that has arrived. A packet that is malformed, doubled or over the rate counts as lost. */
    public void receive(double now, InputReader inputs) {
        for (int length; (length = connection.receive(packet)) >= 0; ) {
            bytesReceived += length + OVERHEAD;
            in.restart(length);
            if (incoming.take(1, now) && read(now, inputs)) {
                heardAt = now;
            }
        }
    }

    private boolean read(double now, InputReader inputs) {
        try {
            if (!meter.read(in, now)) {
                return false;
            }
            sender.readAcknowledgement(in);
            int kind = in.readInt(2);
            if (kind == INPUTS) {
                inputs.readInputs(in);
            } else if (kind == SEGMENT) {
                receiver.readSegment(in);
            } else if (kind == GOODBYE) {
                goodbye = new Goodbye(in.readInt(8), in.text(Protocol.LONGEST_TEXT));
            }
            return true;
        } catch (MalformedException e) {
            return false;
        }
    }

    /** The next notice, encoded, or null. */
    public byte @Nullable [] take() throws MalformedException {
        return receiver.take();
    }

    /** Queues an encoded notice. The array is kept, so many channels can share it. */
    public void post(byte[] notice) {
        sender.post(notice);
    }

    public boolean maySendInputs(double now) {
        return inputBytes.allows(now) || now - inputsSentAt >= LONGEST_SILENCE;
    }

    /** Starts a packet, for the caller to fill before {@link #sendInputs}. */
    public BitWriter beginInputs(double now) {
        return begin(INPUTS, now);
    }

    public void sendInputs(double now) {
        inputBytes.charge(out.size() + OVERHEAD);
        inputsSentAt = now;
        send(now);
    }

    /** Whether the other end is owed a packet, for its acknowledgements and to show that this one is alive. */
    public boolean isQuiet(double now) {
        return now - sentAt >= LONGEST_SILENCE;
    }

    /** Sends the segments that are due, or an empty packet if it has been quiet. */
    public void flush(double now) {
        if (!connection.isOpen()) {
            return;
        }
        double timeout = meter.roundTrip() + 4 * meter.deviation() + 2 * LONGEST_SILENCE;
        for (Segment segment; (segment = sender.due(now)) != null && segments.take(1, now); ) {
            sender.write(segment, begin(SEGMENT, now), now, timeout);
            send(now);
        }
        if (isQuiet(now)) {
            begin(NOTHING, now);
            send(now);
        }
    }

    public void sendGoodbye(Goodbye last, double now) {
        begin(GOODBYE, now).write(last.reason(), 8);
        out.text(Protocol.brief(last.text()));
        send(now);
    }

    private BitWriter begin(int kind, double now) {
        out.clear();
        meter.write(out, now);
        receiver.writeAcknowledgement(out);
        out.write(kind, 2);
        return out;
    }

    private void send(double now) {
        connection.send(out.array(), out.size());
        bytesSent += out.size() + OVERHEAD;
        sentAt = now;
    }

    public Connection connection() {
        return connection;
    }

    /** The other end's, or null. */
    public @Nullable Goodbye goodbye() {
        return goodbye;
    }

    /** The seconds since a good packet came. */
    public double silence(double now) {
        return now - heardAt;
    }

    public LinkMeter meter() {
        return meter;
    }

    public int queuedBytes() {
        return sender.queuedBytes();
    }

    public int queuedNotices() {
        return sender.queuedMessages();
    }

    public long bytesSent() {
        return bytesSent;
    }

    public long bytesReceived() {
        return bytesReceived;
    }
}
