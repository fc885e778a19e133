package dev.kiln.ship.fork;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.report.Report;
import dev.kiln.pipeline.internal.text.JavaSyntax;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.build.PlatformBake;
import dev.kiln.ship.build.Shipper;
import dev.kiln.ship.fork.Message.Type;
import dev.kiln.ship.web.WebServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a request from the build tool on stdin, carries it out, and answers on stdout. */
public final class ForkMain implements Progress {
    private final BakeRequest request;
    private final Shipping shipping = new Shipping();
    private boolean mavenDiagnostics;

    private ForkMain(BakeRequest request) {
        this.request = request;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader tool = new BufferedReader(new InputStreamReader(System.in, US_ASCII));
        ForkMain fork = new ForkMain(new BakeRequest(Path.of(next(tool).text())));
        Message message = next(tool);
        while (fork.configure(message)) {
            message = next(tool);
        }
        endWithTheBuildTool();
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
            case DEFAULT -> request.toolOptions().setDefault(message.key(), message.value());
            case DEFAULT_PACKAGE ->
                request.toolOptions().setDefault(JavaNames.PACKAGE.key(), JavaSyntax.toPackageName(text));
            case MAVEN_DIAGNOSTICS -> mavenDiagnostics = true;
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
        result.diagnostics().forEach(this::diagnose);
        result.packs().forEach(pack -> send(Type.PACK, pack));
        result.javaFolder().ifPresent(folder -> send(Type.JAVA, folder));
        send(
                result.succeeded() ? Type.SUCCEEDED : Type.FAILED,
                result.outcome().summary(request.folder(), (System.nanoTime() - start) / 1_000_000));
        return result;
    }

    private void watch() throws IOException, InterruptedException {
        new Watch(request, this).run((result, millis) -> {
            result.diagnostics().forEach(this::diagnose);
            send(result.succeeded() ? Type.INFO : Type.ERROR, result.outcome().summary(request.folder(), millis));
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
        narrowed.check(bake());
    }

    /**
     * Writes the runnable jar. The bake is run only to learn where the packs are, and usually has nothing left to do.
     */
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

    /** Reports a diagnostic with its whole path, in the form of the tool's compiler errors, so that IDEs link to it. */
    private void diagnose(Diagnostic diagnostic) {
        send(
                diagnostic.isError() ? Type.ERROR : Type.WARNING,
                mavenDiagnostics ? inMavensForm(diagnostic) : diagnostic.format(Path.of("")));
    }

    private static String inMavensForm(Diagnostic diagnostic) {
        String place = diagnostic.file().isAbsolute()
                ? ":[" + Math.max(1, diagnostic.line()) + "," + Math.max(1, diagnostic.column()) + "] "
                : ": ";
        return diagnostic.file() + place + diagnostic.message();
    }

    private static void send(Type type, Object text) {
        System.out.println(new Message(type, text.toString()).toLine());
    }

    private static Message next(BufferedReader tool) throws IOException {
        return Message.parse(String.valueOf(tool.readLine())).orElseThrow(() -> new IOException("the build has gone"));
    }

    /** Makes this JVM exit when the build tool does, however that ends. */
    private static void endWithTheBuildTool() {
        ProcessHandle.current().parent().ifPresent(tool -> tool.onExit().thenRun(() -> System.exit(1)));
    }
}
