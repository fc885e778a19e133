package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import java.util.ArrayList;
import java.util.List;

/**
 * The canvas's vertex stage joined with one fragment stage. It makes a pipeline for each blend when that is first used.
 */
final class PipelineVariants {
    private final Device device;
    private final PipelineDesc desc;
    private final List<Blend> blends = new ArrayList<>();
    private final List<Pipeline> pipelines = new ArrayList<>();

    PipelineVariants(Device device, PipelineDesc desc) {
        this.device = device;
        this.desc = desc;
    }

    Pipeline pipeline(Blend blend) {
        int index = blends.indexOf(blend);
        if (index < 0) {
            index = blends.size();
            pipelines.add(device.createPipeline(desc.blend(blend)));
            blends.add(blend);
        }
        return pipelines.get(index);
    }

    void destroy() {
        pipelines.forEach(device::destroy);
        pipelines.clear();
        blends.clear();
    }
}
