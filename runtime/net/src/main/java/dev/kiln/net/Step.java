package dev.kiln.net;

import dev.kiln.net.internal.rollback.CueQueue;
import dev.kiln.net.internal.wire.InputLog;

/**
 * The step that a {@link Simulation} is running: who plays, what they do, and where cues go. A simulation keeps it, so
 * the world's hooks can use it too. Players are numbered from 0, and one who is not connected does nothing.
 */
public final class Step {
    int number;

    private final ControlSet controls;
    private final InputLog log;
    private final CueQueue cues;

    Step(ControlSet controls, InputLog log, CueQueue cues) {
        this.controls = controls;
        this.log = log;
        this.cues = cues;
    }

    /** How many steps of the match came before this one. */
    public int number() {
        return number;
    }

    /** How many seats the match has, taken or not. */
    public int players() {
        return log.players();
    }

    /** Whether a player has the seat. It is held for a while for one who has lost the connection. */
    public boolean isPresent(int player) {
        return wasPresent(number, player);
    }

    /** Whether the player's inputs are arriving. */
    public boolean isConnected(int player) {
        return (log.roster(number) & InputLog.connectedBit(check(player))) != 0;
    }

    /** Whether this is a player's first step: the time to spawn. Coming back to a seat does not count. */
    public boolean joined(int player) {
        return isPresent(player) && !wasPresent(number - 1, player);
    }

    /** Whether this is the first step without a player, who has left for good. */
    public boolean left(int player) {
        return !isPresent(player) && wasPresent(number - 1, player);
    }

    /** Whether a button is held. */
    public boolean down(int player, ButtonControl button) {
        return button.bitsOf(input(number, player, button)) != 0;
    }

    /** Whether a button went down in this step. */
    public boolean pressed(int player, ButtonControl button) {
        return down(player, button) && button.bitsOf(input(number - 1, player, button)) == 0;
    }

    /** Whether a button came up in this step. */
    public boolean released(int player, ButtonControl button) {
        return !down(player, button) && button.bitsOf(input(number - 1, player, button)) != 0;
    }

    /** Reads an axis. */
    public float get(int player, AxisControl axis) {
        return axis.decode(input(number, player, axis));
    }

    /** Reads a number. */
    public int get(int player, IntControl control) {
        return control.decode(input(number, player, control));
    }

    /** Asks for a cue about an entity, or {@code World.NONE}, at a place. On a server it does nothing. */
    public void emit(Cue cue, long entity, float x, float y) {
        cues.emit(cue, cue.waits, entity, x, y, number);
    }

    private boolean wasPresent(int step, int player) {
        return (log.roster(step) & InputLog.presentBit(check(player))) != 0;
    }

    private long input(int step, int player, Control control) {
        control.requireIn(controls);
        return log.input(step, check(player));
    }

    private int check(int player) {
        return RangeCheck.check("a player's number", player, 0, players() - 1);
    }
}
