/** Multiplayer with prediction and rollback, over UDP and WebSocket. */
module dev.kiln.net {
    requires static org.jspecify;
    requires transitive dev.kiln.world;
    requires org.bouncycastle.tls;
    requires org.java_websocket;

    exports dev.kiln.net;
    exports dev.kiln.net.event;
}
