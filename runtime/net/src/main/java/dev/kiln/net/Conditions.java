package dev.kiln.net;

/**
 * A bad network, for {@link Session#simulate} to put on top of the real one.
 *
 * @param roundTrip seconds to add, half in each direction
 * @param jitter each packet comes up to so many seconds sooner or later, which also reorders them
 * @param loss the share of packets that are dropped, in each direction; 1 is an outage
 * @param duplicates the share of packets that come twice
 */
public record Conditions(double roundTrip, double jitter, double loss, double duplicates) {
    /** Adds nothing. */
    public static final Conditions NONE = new Conditions(0, 0, 0, 0);

    /** Refuses a number outside its range, as when milliseconds are given for seconds. */
    public Conditions {
        RangeCheck.check("the round trip, in seconds,", roundTrip, 0, 5);
        RangeCheck.check("the jitter, in seconds,", jitter, 0, 1);
        RangeCheck.check("the share of lost packets", loss, 0, 1);
        RangeCheck.check("the share of doubled packets", duplicates, 0, 1);
    }

    /** With no duplicates. */
    public Conditions(double roundTrip, double jitter, double loss) {
        this(roundTrip, jitter, loss, 0);
    }
}
