package dev.kiln.net;

/** One part of a player's input. Every pattern of its bits is a value, so no client can send one that is out of range. */
public abstract sealed class Control permits AxisControl, ButtonControl, IntControl {
    final int width;

    private final ControlSet owner;
    private final String name;
    private final int shift;

    Control(ControlSet owner, String name, int shift, int width) {
        this.owner = owner;
        this.name = name;
        this.shift = shift;
        this.width = width;
    }

    final void requireIn(ControlSet controls) {
        if (controls != owner) {
            throw new IllegalArgumentException(
                    "the control " + name + " belongs to another ControlSet than that of these rules");
        }
    }

    final long mask() {
        return (1L << width) - 1 << shift;
    }

    final long bitsOf(long input) {
        return (input & mask()) >>> shift;
    }

    final long with(long input, long bits) {
        return input & ~mask() | bits << shift & mask();
    }

    @Override
    public final String toString() {
        return name;
    }
}
