package dev.kiln.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A player in a process of its own. It prints its seat, the invite to it, and then each confirmed step's hash. */
final class Bot {
    private Bot() {}

    public static void main(String[] arguments) throws InterruptedException {
        List<Pucks> made = new ArrayList<>();
        Session session =
                Session.join(Pucks.rules(made), Invite.parse(Invite.given().orElseThrow()));
        var random = new Random(1);
        int printed = -1;
        for (long before = System.nanoTime(), now; session.disconnect().isEmpty(); before = now) {
            Thread.sleep(16);
            now = System.nanoTime();
            Pucks.fidget(session.input(), random);
            session.update((now - before) / 1e9);
            if (session.state() != Session.State.PLAYING) {
                continue;
            }
            if (printed < 0) {
                System.out.println(session.player() + " " + session.seatInvite().orElseThrow());
                printed = session.stats().confirmedSteps();
            }
            for (; printed < session.stats().confirmedSteps(); printed++) {
                System.out.println(printed + " " + made.get(0).hashes.get(printed));
            }
        }
        System.out.println(session.disconnect().orElseThrow());
    }
}
