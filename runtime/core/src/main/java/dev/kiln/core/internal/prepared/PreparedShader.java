package dev.kiln.core.internal.prepared;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.pack.shader.Shader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variants of a shader that the game has asked for. Their modules stay the same when the code is swapped. */
public final class PreparedShader {
    private final Device device;
    private final Map<List<String>, ShaderModule> modules = new LinkedHashMap<>();

    public PreparedShader(Device device, Shader shader) {
        this.device = device;
        module(shader);
    }

    public ShaderModule module(Shader variant) {
        return modules.computeIfAbsent(variant.enabledKeywords(), keywords -> device.createShader(variant));
    }

    /** Swaps every variant, or none if the game or one of its pipelines cannot take the new code. */
    public void replace(Shader loaded, Shader changed) {
        changed.layoutChangeSince(loaded).ifPresent(change -> {
            throw new IllegalStateException(
                    change + ", and the running game was compiled for the old layout; build and start it again");
        });
        List<List<String>> done = new ArrayList<>();
        try {
            for (List<String> keywords : modules.keySet()) {
                put(keywords, changed);
                done.add(keywords);
            }
        } catch (RuntimeException e) {
            done.forEach(keywords -> put(keywords, loaded));
            throw e;
        }
    }

    private void put(List<String> keywords, Shader shader) {
        Shader variant = shader.variant(keywords.toArray(new String[0]));
        device.replace(module(variant), variant);
    }

    public void destroy() {
        modules.values().forEach(device::destroy);
    }
}
