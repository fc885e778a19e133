package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.KHRMaintenance4;
import org.lwjgl.vulkan.KHRPortabilitySubset;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance4FeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderDrawParametersFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;

/** Turns on the device features that shaders may need, and refuses a shader that needs one which is absent. */
public final class ShaderFeatures {
    private static final String PORTABILITY_SUBSET = KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
    private static final String MAINTENANCE_4 = KHRMaintenance4.VK_KHR_MAINTENANCE_4_EXTENSION_NAME;

    /** SPIR-V numbers its subgroup capabilities from here, in the order of Vulkan's bits for them. */
    private static final int FIRST_SUBGROUP_CAPABILITY = 61;

    /** The last of the subgroup capabilities. */
    private static final int QUAD_CAPABILITY = 68;

    private final VkPhysicalDeviceFeatures2 all =
            VkPhysicalDeviceFeatures2.create().sType$Default();
    private final VkPhysicalDeviceShaderDrawParametersFeatures drawParameters =
            VkPhysicalDeviceShaderDrawParametersFeatures.create().sType$Default();
    private final VkPhysicalDevicePortabilitySubsetFeaturesKHR portability =
            VkPhysicalDevicePortabilitySubsetFeaturesKHR.create().sType$Default();
    private final VkPhysicalDeviceSubgroupProperties subgroups =
            VkPhysicalDeviceSubgroupProperties.create().sType$Default();
    private final VkPhysicalDeviceMaintenance4FeaturesKHR widerOutputs =
            VkPhysicalDeviceMaintenance4FeaturesKHR.create().sType$Default();
    private final List<String> extensions = new ArrayList<>();

    ShaderFeatures(Adapter adapter) {
        all.pNext(drawParameters);
        // MoltenVK requires this extension, by which a program accepts that it is only a subset of Vulkan.
        if (adapter.extensions.contains(PORTABILITY_SUBSET)) {
            extensions.add(PORTABILITY_SUBSET);
            all.pNext(portability);
        }
        // This lets a vertex output have more components than the fragment stage reads.
        if (adapter.extensions.contains(MAINTENANCE_4)) {
            extensions.add(MAINTENANCE_4);
            all.pNext(widerOutputs);
        }
        vkGetPhysicalDeviceFeatures2(adapter.handle, all);
        vkGetPhysicalDeviceProperties2(
                adapter.handle,
                VkPhysicalDeviceProperties2.create().sType$Default().pNext(subgroups));
        // Only sparse resources are turned off. robustBufferAccess stays on, so a bad index cannot read outside its
        // buffer.
        all.features()
                .sparseBinding(false)
                .sparseResidencyBuffer(false)
                .sparseResidencyImage2D(false)
                .sparseResidencyImage3D(false)
                .sparseResidency2Samples(false)
                .sparseResidency4Samples(false)
                .sparseResidency8Samples(false)
                .sparseResidency16Samples(false)
                .sparseResidencyAliased(false);
    }

    /** The chain to make a device with. It lives as long as this object. */
    long chain() {
        return all.address();
    }

    /** The extensions that {@link #chain} relies on. */
    List<String> extensions() {
        return extensions;
    }

    public void check(ShaderCode code) {
        Reflection reflection = code.reflection();
        for (int capability : reflection.capabilities()) {
            if (!has(capability)) {
                throw new MisuseException(
                        Misuse.UNSUPPORTED,
                        "'" + code.name() + "' needs " + describe(capability) + ", which this device does not offer");
            }
        }
        if (!hasSubgroupsFor(reflection)) {
            throw new MisuseException(
                    Misuse.UNSUPPORTED,
                    "'" + code.name() + "' uses subgroup operations that this device's " + reflection.stage()
                            + " stage does not have");
        }
        boolean canStore =
                switch (reflection.stage()) {
                    case VERTEX -> all.features().vertexPipelineStoresAndAtomics();
                    case FRAGMENT -> all.features().fragmentStoresAndAtomics();
                    case COMPUTE -> true;
                };
        if (!canStore && reflection.bindings().stream().anyMatch(binding -> binding.used() && binding.written())) {
            throw new MisuseException(
                    Misuse.UNSUPPORTED,
                    "'" + code.name() + "' stores to memory, which this device's " + reflection.stage()
                            + " stage cannot");
        }
    }

    /**
     * Whether a stage has the subgroup operations that it needs. Only the compute stage is sure to have them, and the
     * vertex stage may lack just the quad operations.
     */
    private boolean hasSubgroupsFor(Reflection reflection) {
        List<Integer> needed = reflection.capabilities();
        if (needed.stream().noneMatch(ShaderFeatures::isSubgroup)) {
            return true;
        }
        boolean quadsInVertices = reflection.stage() == Stage.VERTEX && needed.contains(QUAD_CAPABILITY);
        return (subgroups.supportedStages() & VulkanEnums.stage(reflection.stage())) != 0
                && (!quadsInVertices || subgroups.quadOperationsInAllStages());
    }

    private static boolean isSubgroup(int capability) {
        return capability >= FIRST_SUBGROUP_CAPABILITY && capability <= QUAD_CAPABILITY;
    }

    private static String describe(int capability) {
        return switch (capability) {
            case 28, 29, 30, 31 -> "a variable index into an array of textures, samplers or blocks";
            default -> "SPIR-V capability " + capability;
        };
    }

    private boolean has(int capability) {
        VkPhysicalDeviceFeatures features = all.features();
        int subgroup = capability - FIRST_SUBGROUP_CAPABILITY;
        return switch (capability) {
            // Matrix, Shader, InputAttachment, the 1D and buffer images, ImageQuery and DerivativeControl.
            case 0, 1, 40, 43, 44, 46, 47, 50, 51 -> true;
            case 10 -> features.shaderFloat64();
            case 11 -> features.shaderInt64();
            case 22 -> features.shaderInt16();
            case 25 -> features.shaderImageGatherExtended();
            case 28 -> features.shaderUniformBufferArrayDynamicIndexing();
            case 29 -> features.shaderSampledImageArrayDynamicIndexing();
            case 30 -> features.shaderStorageBufferArrayDynamicIndexing();
            case 31 -> features.shaderStorageImageArrayDynamicIndexing();
            case 32 -> features.shaderClipDistance();
            case 33 -> features.shaderCullDistance();
            case 35, 52 -> features.sampleRateShading();
            case 42 -> features.shaderResourceMinLod();
            case 49 -> features.shaderStorageImageExtendedFormats();
            case 55 -> features.shaderStorageImageReadWithoutFormat();
            case 56 -> features.shaderStorageImageWriteWithoutFormat();
            case 4427 -> drawParameters.shaderDrawParameters();
            default -> isSubgroup(capability) && (subgroups.supportedOperations() & 1 << subgroup) != 0;
        };
    }
}
