package dev.kiln.pipeline.engine.cache;

import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CacheFile} with a label in front, as it is sent to a server and stored there.
 *
 * <pre>
 * u64     size of the file
 * u8[32]  SHA-256 of the key and that size
 *         the file
 * </pre>
 *
 * The label shows within the first bytes whether an answer is the entry that was asked for, and where it ends. So a
 * login page, another entry or an endless stream is not even downloaded.
 */
final class RemoteEntry {
    private static final int LABEL_SIZE = Long.BYTES + Hash.BYTES;

    private RemoteEntry() {}

    /** Makes the body of a request. It can be sent only once. */
    static BodyPublisher of(Hash key, InputStream file, long size, TimeBudget timeBudget) {
        InputStream metered = new FilterInputStream(file) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                timeBudget.creditBytes(Math.max(0, count));
                return count;
            }
        };
        InputStream whole = new SequenceInputStream(
                new ByteArrayInputStream(label(key, size).array()), metered);
        return BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(() -> whole), LABEL_SIZE + size);
    }

    private static ByteBuffer label(Hash key, long size) {
        return ByteBuffer.allocate(LABEL_SIZE)
                .putLong(size)
                .put(Hash.builder().add(key).add(size).build().bytes());
    }

    /** Unwraps a response into a file. Its result is whether the label and the size were right. */
    static final class Receiver implements BodySubscriber<Boolean> {
        private final Hash key;
        private final StagedFile file;
        private final TimeBudget timeBudget;
        private final ByteBuffer label = ByteBuffer.allocate(LABEL_SIZE);
        private final CompletableFuture<Boolean> result = new CompletableFuture<>();
        private long received;
        private volatile @Nullable IOException writeFault;

        Receiver(Hash key, StagedFile file, TimeBudget timeBudget) {
            this.key = key;
            this.file = file;
            this.timeBudget = timeBudget;
        }

        /**
         * Throws the error, if any, that kept the local file from being written, so that the server is not blamed for
         * it.
         */
        void checkWritten() throws IOException {
            IOException fault = writeFault;
            if (fault != null) {
                throw fault;
            }
        }

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            result.thenAccept(sound -> {
                if (!sound) {
                    subscription.cancel();
                }
            });
            subscription.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(List<ByteBuffer> pieces) {
            try {
                for (ByteBuffer piece : pieces) {
                    if (!result.isDone() && !take(piece)) {
                        result.complete(false);
                    }
                }
            } catch (IOException e) {
                writeFault = e;
                result.complete(false);
            }
        }

        private boolean take(ByteBuffer piece) throws IOException {
            while (label.hasRemaining() && piece.hasRemaining()) {
                label.put(piece.get());
                if (!label.hasRemaining()
                        && !label.duplicate().flip().equals(label(key, size()).flip())) {
                    return false;
                }
            }
            if (piece.hasRemaining() && received + piece.remaining() > size()) {
                return false;
            }
            ChunkedIo.write(file.channel(), received, piece);
            received += piece.remaining();
            timeBudget.creditBytes(piece.remaining());
            return true;
        }

        private long size() {
            return label.getLong(0);
        }

        @Override
        public void onError(Throwable fault) {
            result.completeExceptionally(fault);
        }

        @Override
        public void onComplete() {
            result.complete(!label.hasRemaining() && received == size());
        }

        @Override
        public CompletionStage<Boolean> getBody() {
            return result;
        }
    }
}
