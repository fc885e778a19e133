package dev.kiln.maven.fork;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.maven.fork.Message.Type;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.report.Report;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.build.PlatformBake;
import dev.kiln.ship.build.Shipper;
import dev.kiln.ship.web.WebServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a request from Maven on stdin, carries it out, and answers on stdout. */
public final class ForkMain implements Progress {
    private final BakeRequest request;
    private final Shipping shipping = new Shipping();

    private ForkMain(BakeRequest request) {
        this.request = request;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader maven = new BufferedReader(new InputStreamReader(System.in, US_ASCII));
        ForkMain fork = new ForkMain(new BakeRequest(Path.of(next(maven).text())));
        Message message = next(maven);
        while (fork.configure(message)) {
            message = next(maven);
        }
        endWithMaven();
        try {
            fork.carryOut(message);
        } catch (ShipException e) {
            send(Type.FAILED, String.valueOf(e.getMessage()));
        } catch (FileSystemException e) {
            send(
                    Type.FAILED,
                    e.getFile() + ": " + FileFaults.cause(e) + "; close whatever uses it, and check the disk");
        }
        System.exit(0);
    }

    @Override
    public void started(String step) {
        send(Type.STARTED, step);
    }

    @Override
    public void finished(String step) {
        send(Type.FINISHED, step);
    }

    /** Returns whether the message was a part of the request. */
    private boolean configure(Message message) {
        String text = message.text();
        switch (message.type()) {
            case SOURCE -> request.source(Path.of(text));
            case OUTPUT -> request.output(Path.of(text));
            case CONFIG -> request.config(Path.of(text));
            case OVERRIDE -> request.set(text);
            case DEFAULT -> request.setDefault(message.key(), message.value());
            case PROFILE -> request.profile(text);
            case CACHE -> request.cache(Path.of(text));
            case NO_CACHE -> request.noCache();
            case JOBS -> request.jobs(Integer.parseInt(text));
            case KEEP_GOING -> request.keepGoing(true);
            case STRICT -> request.strict(true);
            default -> {
                return shipping.configure(message);
            }
        }
        return true;
    }

    private void carryOut(Message order) throws IOException, InterruptedException, ShipException {
        switch (order.type()) {
            case WATCH -> watch();
            case REPORT -> report(Path.of(order.text()));
            case BAKE_FOR -> bakeFor(Platform.valueOf(order.text()));
            case SHIP -> wrote(shipper(shipping.packs()).ship(Platform.valueOf(order.text())));
            case JAR -> jar();
            case SERVE -> serve(Integer.parseInt(order.text()));
            default -> bake();
        }
    }

    private BakeResult bake() {
        long start = System.nanoTime();
        BakeResult result = Pipeline.bake(request, this);
        result.diagnostics().forEach(ForkMain::send);
        result.packs().forEach(pack -> send(Type.PACK, pack));
        result.javaFolder().ifPresent(folder -> send(Type.JAVA, folder));
        send(
                result.succeeded() ? Type.SUCCEEDED : Type.FAILED,
                result.summary(request.folder(), (System.nanoTime() - start) / 1_000_000));
        return result;
    }

    private void watch() throws IOException, InterruptedException {
        new Watch(request, this).run((result, millis) -> {
            result.diagnostics().forEach(ForkMain::send);
            send(result.succeeded() ? Type.INFO : Type.ERROR, result.summary(request.folder(), millis));
        });
        send(Type.FAILED, "The watch cannot go on after that error");
    }

    private void report(Path folder) {
        BakeResult result = bake();
        for (Path pack : result.packs()) {
            Path page = folder.resolve(String.valueOf(pack.getFileName()).replaceFirst("(\\.kpak)?$", ".html"));
            try {
                Report report = Report.write(pack, page);
                report.faults().forEach(fault -> send(Type.WARNING, pack + ": " + fault));
                send(Type.INFO, report.summary(page));
            } catch (PackException | WriteException e) {
                send(Type.FAILED, String.valueOf(e.getMessage()));
            }
        }
    }

    private void bakeFor(Platform platform) throws IOException, ShipException {
        PlatformBake narrowed = shipping.bakeFor(platform, request);
        narrowed.checkAgainstClasses(bake());
    }

    /** The bake has nothing left to do in the usual build, and says where the packs are. */
    private void jar() throws IOException, ShipException {
        BakeResult result = bake();
        if (result.succeeded()) {
            wrote(List.of(shipper(result.packs()).jar()));
        }
    }

    private void serve(int port) throws IOException, InterruptedException, ShipException {
        try (WebServer server = WebServer.start(shipper(shipping.packs()).site(), shipping.packs(), port)) {
            send(Type.INFO, "The game is at " + server.uri() + " and shows what kiln:watch bakes. Ctrl+C stops.");
            Thread.currentThread().join();
        }
    }

    private Shipper shipper(List<Path> packs) throws ShipException {
        return shipping.shipper(request, packs, line -> send(Type.INFO, line));
    }

    private void wrote(List<Path> results) {
        send(
                Type.SUCCEEDED,
                results.stream()
                        .map(path -> path.startsWith(request.folder())
                                ? request.folder().relativize(path)
                                : path)
                        .map(Path::toString)
                        .collect(Collectors.joining(" and ", "Wrote ", "")));
    }

    /** In the form of Maven's compiler plugin, which IDEs link to. */
    private static void send(Diagnostic diagnostic) {
        String place = diagnostic.file().isAbsolute()
                ? ":[" + Math.max(1, diagnostic.line()) + "," + Math.max(1, diagnostic.column()) + "] "
                : ": ";
        send(diagnostic.isError() ? Type.ERROR : Type.WARNING, diagnostic.file() + place + diagnostic.message());
    }

    private static void send(Type type, Object text) {
        System.out.println(new Message(type, text.toString()).toLine());
    }

    private static Message next(BufferedReader maven) throws IOException {
        return Message.parse(String.valueOf(maven.readLine())).orElseThrow(() -> new IOException("Maven has gone"));
    }

    /** However Maven ends, no fork is left behind. */
    private static void endWithMaven() {
        ProcessHandle.current().parent().ifPresent(maven -> maven.onExit().thenRun(() -> System.exit(1)));
    }
}
