package dev.kiln.benchmarks.pack;

import static dev.kiln.benchmarks.Bench.median;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.engine.write.Transaction;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Opens packs of 10 and of 100,000 small entries, in turns and from the page cache, and looks up every entry in random
 * order. The peer is the JDK's {@code ZipFile}, through which a game reads its jar. Times are medians.
 */
public final class PackComparison implements Comparison {
    private static final int FEW = 10;
    private static final int MANY = 100_000;
    private static final int OPENINGS = 2001;
    private static final int PASSES = 9;

    @Override
    public String name() {
        return "pack";
    }

    @Override
    public void run(Bench bench) throws Exception {
        List<Key<Raw>> keys = new ArrayList<>();
        for (int i = 0; i < MANY; i++) {
            keys.add(Raw.KIND.key("world/zone" + i / 500 + "/tile" + i + ".bin"));
        }
        Collections.shuffle(keys, new Random(1));
        Path small = pack(bench.scratch().resolve("small.kpak"), keys.subList(0, FEW));
        Path large = pack(bench.scratch().resolve("large.kpak"), keys);
        Path zip = zip(bench.scratch().resolve("large.zip"), keys);
        compareOpening(bench, small, large, zip);
        compareLookUps(bench, large, zip, keys);
    }

    private static void compareOpening(Bench bench, Path small, Path large, Path zip) throws Exception {
        double[] few = new double[OPENINGS];
        double[] many = new double[OPENINGS];
        for (int round = -OPENINGS; round < OPENINGS; round++) {
            few[Math.max(round, 0)] = bench.seconds(1, () -> Pack.open(small));
            many[Math.max(round, 0)] = bench.seconds(1, () -> Pack.open(large));
        }
        double peer = bench.seconds(3 * PASSES, () -> {
            try (ZipFile file = new ZipFile(zip.toFile())) {
                return file.size();
            }
        });
        bench.atMost(
                "opening 100,000 entries, time over 10",
                median(many) / median(few),
                2,
                Bench.time(median(many)) + " and " + Bench.time(median(few)));
        bench.note("opening 100,000 entries, ZipFile's time over Kiln's", peer / median(many), Bench.time(peer));
    }

    private static void compareLookUps(Bench bench, Path large, Path zip, List<Key<Raw>> keys) throws Exception {
        try (Pack pack = Pack.open(large);
                ZipFile file = new ZipFile(zip.toFile())) {
            Callable<Long> contains = () -> sum(keys, key -> pack.contains(key.name()) ? 1 : 0);
            Callable<Long> get = () -> sum(keys, key -> pack.get(key).size());
            double first = bytesEach(get);
            double ours = bench.seconds(PASSES, get) / MANY;
            double theirs = bench.seconds(
                            PASSES,
                            () -> sum(keys, key -> file.getEntry(key.name()).getSize()))
                    / MANY;
            bench.atMost("bytes allocated by contains", bytesEach(contains), 0, "");
            bench.atMost("bytes allocated by get", bytesEach(get), 0, Math.round(first) + " the first time for a name");
            bench.note(
                    "a look-up, time over ZipFile's", ours / theirs, Bench.time(ours) + " and " + Bench.time(theirs));
        }
    }

    /** Whole bytes, which leaves out the few that starting a pass takes. */
    private static long bytesEach(Callable<Long> pass) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        pass.call();
        return (threads.getCurrentThreadAllocatedBytes() - before) / MANY;
    }

    private static long sum(List<Key<Raw>> keys, ToLongFunction<Key<Raw>> lookUp) {
        long sum = 0;
        for (Key<Raw> key : keys) {
            sum += lookUp.applyAsLong(key);
        }
        return sum;
    }

    private static Path pack(Path file, List<Key<Raw>> keys) {
        try (Spool spool = new Spool(file);
                Transaction delivery = new Transaction()) {
            List<PackEntry> entries = keys.stream()
                    .map(key -> new PackEntry(
                            key.name(), Raw.KIND.name(), Raw.KIND.version(), spool.keep(UTF_8.encode(key.name()))))
                    .toList();
            delivery.addPack(file, new PackWriter(entries, 0, ""));
            delivery.commit();
        }
        return file;
    }

    private static Path zip(Path file, List<Key<Raw>> keys) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(0);
            for (Key<Raw> key : keys) {
                zip.putNextEntry(new ZipEntry(key.name()));
                zip.write(key.name().getBytes(UTF_8));
            }
        }
        return file;
    }
}
