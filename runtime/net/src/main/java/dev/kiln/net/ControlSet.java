package dev.kiln.net;

import dev.kiln.net.internal.wire.InputCodec;
import java.util.ArrayList;
import java.util.List;

/**
 * What one player's input consists of, in up to 64 bits. Declare it once; it is fixed from when {@link Rules} use it.
 *
 * <pre>{@code
 * static final ControlSet CONTROLS = new ControlSet();
 * static final AxisControl RUN = CONTROLS.axis("Run");
 * static final ButtonControl JUMP = CONTROLS.button("Jump");
 * }</pre>
 */
public final class ControlSet {
    private final List<Control> all = new ArrayList<>();
    private int bits;
    private long buttons;
    private volatile boolean fixed;

    /** With no controls yet. */
    public ControlSet() {}

    /** Adds a button. */
    public ButtonControl button(String name) {
        ButtonControl button = add(new ButtonControl(this, name, bits));
        buttons |= button.mask();
        return button;
    }

    /** Adds an axis. */
    public AxisControl axis(String name) {
        return add(new AxisControl(this, name, bits));
    }

    /** Adds a whole number from 0 to {@code most}. */
    public IntControl number(String name, int most) {
        if (most < 1) {
            throw new IllegalArgumentException("the control " + name + " must go up to at least 1, not " + most);
        }
        return add(new IntControl(this, name, bits, most));
    }

    private <C extends Control> C add(C control) {
        if (fixed) {
            throw new IllegalStateException(
                    "the control " + control + " comes too late; declare all controls before the rules that use them");
        }
        if (bits + control.width > Long.SIZE) {
            throw new IllegalArgumentException("with " + control + " an input would have " + (bits + control.width)
                    + " bits, and it can have 64; send what changes seldom as a message");
        }
        all.add(control);
        bits += control.width;
        return control;
    }

    /** No control can be added after this. */
    InputCodec codec() {
        fixed = true;
        return new InputCodec(all.stream().mapToInt(control -> control.width).toArray());
    }

    /** The bits of an input that are buttons. */
    long buttons() {
        return buttons;
    }

    /** All that gives an input's bits their meaning. */
    String declaration() {
        var text = new StringBuilder();
        for (Control control : all) {
            text.append(control).append(':');
            text.append(control instanceof IntControl number ? number.most : -control.width);
            text.append('\n');
        }
        return text.toString();
    }
}
