package dev.kiln.desktop.internal.audio;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.libffi.LibFFI.*;

import java.lang.ref.Reference;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;

/**
 * A call of a C function that the audio thread can make without allocating. From JDK 25 on, LWJGL's own bindings allocate
 * at each call until the optimising compiler reaches them, which at an audio device's pace takes minutes.
 */
final class NativeCall {
    private final long function;
    private final FFICIF signature = FFICIF.create();
    private final PointerBuffer types;
    private final PointerBuffer pointers;

    /**
     * One slot for the result, and then one for each argument. All supported machines are little-endian, so a slot can
     * hold an integer of any size.
     */
    private final LongBuffer slots;

    private final long slotsAddress;
    private final long pointersAddress;

    NativeCall(long function, FFIType result, FFIType... parameters) {
        this.function = function;
        this.types = BufferUtils.createPointerBuffer(parameters.length);
        this.pointers = BufferUtils.createPointerBuffer(parameters.length);
        this.slots = BufferUtils.createLongBuffer(1 + parameters.length);
        this.slotsAddress = memAddress(slots);
        this.pointersAddress = pointers.address();
        for (int index = 0; index < parameters.length; index++) {
            types.put(index, parameters[index].address());
            pointers.put(index, slotsAddress + (1L + index) * Long.BYTES);
        }
        if (ffi_prep_cif(signature, FFI_DEFAULT_ABI, result, types) != FFI_OK) {
            throw new IllegalStateException("libffi cannot make calls on this machine");
        }
    }

    /** Sets an argument, for this call and the later ones. */
    NativeCall with(int index, long value) {
        slots.put(1 + index, value);
        return this;
    }

    int call() {
        nffi_call(signature.address(), function, slotsAddress, pointersAddress);
        Reference.reachabilityFence(this);
        return (int) slots.get(0);
    }
}
