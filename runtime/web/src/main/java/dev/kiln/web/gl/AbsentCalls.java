package dev.kiln.web.gl;

import dev.kiln.core.internal.gl.binding.Gl;

/** The calls that WebGL lacks. The backend makes none of them on gles30 or gles20. */
abstract class AbsentCalls implements Gl {
    @Override
    public final void provokingVertex(int convention) {
        throw absent("provokingVertex");
    }

    @Override
    public final void pushDebugGroup(String label) {
        throw absent("pushDebugGroup");
    }

    @Override
    public final void objectLabel(int identifier, int name, String label) {
        throw absent("objectLabel");
    }

    @Override
    public final void bindImageTexture(
            int unit, int texture, int level, boolean layered, int layer, int access, int format) {
        throw absent("bindImageTexture");
    }

    @Override
    public final void dispatchCompute(int x, int y, int z) {
        throw absent("dispatchCompute");
    }

    @Override
    public final void memoryBarrier(int barriers) {
        throw absent("memoryBarrier");
    }

    @Override
    public final void popDebugGroup() {
        throw absent("popDebugGroup");
    }

    private static UnsupportedOperationException absent(String call) {
        return new UnsupportedOperationException("WebGL has no " + call);
    }
}
