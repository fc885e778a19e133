package dev.kiln.net;

/** A whole number from 0 to a stated most, such as a weapon or an angle. It takes the bits that this needs. */
public final class IntControl extends Control {
    final int most;

    IntControl(ControlSet owner, String name, int shift, int most) {
        super(owner, name, shift, Integer.SIZE - Integer.numberOfLeadingZeros(most));
        this.most = most;
    }

    long encode(int value) {
        if (value < 0 || value > most) {
            throw new IllegalArgumentException("the control " + this + " is from 0 to " + most + ", not " + value);
        }
        return value;
    }

    int decode(long input) {
        return (int) Math.min(bitsOf(input), most);
    }
}
