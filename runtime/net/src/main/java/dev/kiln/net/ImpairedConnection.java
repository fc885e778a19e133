package dev.kiln.net;

import dev.kiln.net.internal.transport.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts {@link Conditions} on both directions of a connection. With none, packets pass straight through. */
final class ImpairedConnection implements Connection {
    private static final int MOST_HELD = 4096;

    private final Connection real;
    private final Supplier<Conditions> conditions;
    private final DoubleSupplier clock;
    private final Random random;
    private final List<Held> outgoing = new ArrayList<>();
    private final List<Held> incoming = new ArrayList<>();
    private final List<Held> spare = new ArrayList<>();
    private final byte[] passing = new byte[LARGEST_PACKET];

    private static final class Held {
        final byte[] bytes = new byte[LARGEST_PACKET];
        int length;
        double due;
    }

    ImpairedConnection(Connection real, Supplier<Conditions> conditions, DoubleSupplier clock, Random random) {
        this.real = real;
        this.conditions = conditions;
        this.clock = clock;
        this.random = random;
    }

    @Override
    public void send(byte[] packet, int length) {
        if (conditions.get() == Conditions.NONE) {
            real.send(packet, length);
        } else {
            hold(outgoing, packet, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        pump();
        int length = release(incoming, into);
        return length < 0 && conditions.get() == Conditions.NONE ? real.receive(into) : length;
    }

    /** Moves the packets on, in both directions. The more often it is called, the truer the delays. */
    void pump() {
        for (int length; (length = release(outgoing, passing)) >= 0; ) {
            real.send(passing, length);
        }
        for (int length; conditions.get() != Conditions.NONE && (length = real.receive(passing)) >= 0; ) {
            hold(incoming, passing, length);
        }
    }

    private void hold(List<Held> line, byte[] packet, int length) {
        Conditions now = conditions.get();
        int copies = random.nextDouble() < now.loss() ? 0 : random.nextDouble() < now.duplicates() ? 2 : 1;
        for (; copies > 0 && line.size() < MOST_HELD; copies--) {
            Held held = spare.isEmpty() ? new Held() : spare.remove(spare.size() - 1);
            System.arraycopy(packet, 0, held.bytes, 0, length);
            held.length = length;
            held.due = clock.getAsDouble() + now.roundTrip() / 2 + (2 * random.nextDouble() - 1) * now.jitter();
            int at = line.size();
            while (at > 0 && line.get(at - 1).due > held.due) {
                at--;
            }
            line.add(at, held);
        }
    }

    private int release(List<Held> line, byte[] into) {
        if (line.isEmpty() || line.get(0).due > clock.getAsDouble()) {
            return -1;
        }
        Held held = line.remove(0);
        System.arraycopy(held.bytes, 0, into, 0, held.length);
        spare.add(held);
        return held.length;
    }

    @Override
    public boolean isOpen() {
        return real.isOpen();
    }

    @Override
    public @Nullable Failure failure() {
        return incoming.isEmpty() ? real.failure() : null;
    }

    /** What is still on its way out, such as a goodbye, goes at once. */
    @Override
    public void close() {
        outgoing.forEach(held -> real.send(held.bytes, held.length));
        outgoing.clear();
        incoming.clear();
        real.close();
    }
}
