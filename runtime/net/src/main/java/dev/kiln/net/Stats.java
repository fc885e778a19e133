package dev.kiln.net;

/**
 * How a session is doing.
 *
 * @param roundTrip to the server and back, in seconds, smoothed
 * @param loss the share of the server's packets that did not come, over the last few seconds
 * @param rollbackDepth how many steps the latest rollback ran again
 * @param rollbacks how many there have been
 * @param inputDelay in steps. It is above the setting while the round trip does not fit the prediction window
 * @param steps how many the world has been through
 * @param confirmedSteps how many of those are final; the rest are predicted
 * @param bytesSent on this connection, with the headers of IPv4, UDP and DTLS
 * @param bytesReceived likewise
 */
public record Stats(
        double roundTrip,
        double loss,
        int rollbackDepth,
        long rollbacks,
        int inputDelay,
        int steps,
        int confirmedSteps,
        long bytesSent,
        long bytesReceived) {}
