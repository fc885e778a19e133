package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.PixelFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a target draws into.
 *
 * @param formats of {@code colors}
 * @param depthStencil whether the target owns depth and stencil; then it has no {@code depthImage}
 * @param samples above 1, the target owns multisampled colours and resolves them into {@code colors}
 */
public record Attachments(
        List<Backend.GpuImage> colors,
        List<PixelFormat> formats,
        Backend.@Nullable GpuImage depthImage,
        boolean depthStencil,
        int width,
        int height,
        int samples,
        String label) {
    public boolean hasDepth() {
        return depthStencil || depthImage != null;
    }
}
