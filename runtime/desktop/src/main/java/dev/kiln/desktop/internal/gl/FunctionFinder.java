package dev.kiln.desktop.internal.gl;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.pack.Target;

/**
 * Looks up a GL function if the backend's version has it. This is a base class so that the field initialisers of
 * {@link GlFunctions} can call it.
 */
abstract sealed class FunctionFinder permits GlFunctions {
    private final GlSurface surface;
    private final Target backend;

    FunctionFinder(GlSurface surface, Target backend) {
        this.surface = surface;
        this.backend = backend;
    }

    final long any(String name) {
        long address = surface.function(name);
        if (address == 0) {
            throw new GpuException("the driver has no " + name);
        }
        return address;
    }

    final long from30(String name) {
        return backend == Target.GLES20 ? 0 : any(name);
    }

    final long fromCompute(String name) {
        return backend == Target.GL43 || backend == Target.GLES32 ? any(name) : 0;
    }

    final long desktop(String name) {
        return backend.isEs() ? 0 : any(name);
    }

    final long es(String name) {
        return backend.isEs() ? any(name) : 0;
    }
}
