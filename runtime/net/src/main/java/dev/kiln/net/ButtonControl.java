package dev.kiln.net;

/** A control that is down or up. It takes 1 bit. */
public final class ButtonControl extends Control {
    ButtonControl(ControlSet owner, String name, int shift) {
        super(owner, name, shift, 1);
    }
}
