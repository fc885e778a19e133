package dev.kiln.pack.shader;

import java.util.Locale;

/** What a binding takes. These are Vulkan's descriptor types. */
public enum DescriptorKind {
    SAMPLER(0),
    COMBINED_IMAGE_SAMPLER(1),
    SAMPLED_IMAGE(2),
    STORAGE_IMAGE(3),
    UNIFORM_TEXEL_BUFFER(4),
    STORAGE_TEXEL_BUFFER(5),
    UNIFORM_BUFFER(6),
    STORAGE_BUFFER(7),
    INPUT_ATTACHMENT(10),
    ACCELERATION_STRUCTURE(1_000_150_000);

    private final int vulkanType;

    DescriptorKind(int vulkanType) {
        this.vulkanType = vulkanType;
    }

    /** The value of {@code VkDescriptorType}. */
    public int vulkanType() {
        return vulkanType;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
