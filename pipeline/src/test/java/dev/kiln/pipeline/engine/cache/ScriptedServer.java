package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback server that answers one request on each connection with whatever bytes a test says, HTTP or not. */
final class ScriptedServer implements AutoCloseable {
    final List<Exchange> requests = new CopyOnWriteArrayList<>();

    private final ServerSocket socket = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final ExecutorService threads = Executors.newCachedThreadPool();

    interface Script {
        void answer(Exchange exchange) throws Exception;
    }

    record Exchange(String method, String path, Map<String, String> headers, InputStream in, Socket socket) {
        boolean isPut() {
            return method.equals("PUT");
        }

        byte[] body() throws IOException {
            return in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0")));
        }

        void send(String text) throws IOException {
            send(text.getBytes(ISO_8859_1));
        }

        void send(byte[] bytes) throws IOException {
            socket.getOutputStream().write(bytes);
        }

        void head(int status, long length) throws IOException {
            send("HTTP/1.1 " + status + " X\r\nConnection: close\r\nContent-Length: " + length + "\r\n\r\n");
        }

        void reply(int status, byte... body) throws IOException {
            head(status, body.length);
            send(body);
        }
    }

    ScriptedServer(Script script) throws IOException {
        threads.submit(() -> {
            while (true) {
                Socket connection = socket.accept();
                threads.submit(() -> serve(connection, script));
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + socket.getLocalPort() + "/cache";
    }

    private Void serve(Socket connection, Script script) throws Exception {
        try (connection) {
            InputStream in = new BufferedInputStream(connection.getInputStream());
            String[] first = line(in).split(" ");
            Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (String line = line(in); !line.isEmpty(); line = line(in)) {
                headers.put(line.split(": ")[0], line.split(": ", 2)[1]);
            }
            Exchange exchange = new Exchange(first[0], first[1], headers, in, connection);
            requests.add(exchange);
            script.answer(exchange);
            return null;
        }
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
        threads.shutdownNow();
    }
}
