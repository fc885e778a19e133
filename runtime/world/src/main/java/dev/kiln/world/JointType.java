package dev.kiln.world;

/** What a {@link Joint} holds, and what it leaves to its spring, motor and limits. */
public enum JointType {
    /** Keeps the anchors a length apart: a rod. With a frequency it is a spring, and with an upper limit a rope. */
    DISTANCE,
    /** Keeps the anchors together, and lets the bodies turn: a hinge. */
    REVOLUTE,
    /** Lets B slide along A's axis, and not turn: a piston, a lift. */
    PRISMATIC,
    /** Lets B turn, driven by the motor. With a frequency or limits, it also slides along A's axis, on the spring. */
    WHEEL,
    /** Holds the two as one. With a frequency, they bend. */
    WELD
}
