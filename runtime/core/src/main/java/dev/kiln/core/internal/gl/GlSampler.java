package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;

/**
 * A sampler object.
 *
 * @param name 0 on ES 2.0, where each texture is given the sampler's parameters when the two are bound
 */
record GlSampler(GlState state, SamplerDesc desc, int name) implements Backend.GpuSampler {
    static GlSampler create(GlState state, SamplerDesc desc) {
        if (state.driver.es2) {
            return new GlSampler(state, desc, 0);
        }
        Gl gl = state.gl;
        int name = state.generate(ObjectType.SAMPLER);
        gl.samplerParameteri(name, GL_TEXTURE_MIN_FILTER, GlEnums.mipmapFilter(desc));
        gl.samplerParameteri(name, GL_TEXTURE_MAG_FILTER, GlEnums.filter(desc.filter()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_S, GlEnums.wrap(desc.wrapX()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_T, GlEnums.wrap(desc.wrapY()));
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_R, GlEnums.wrap(desc.wrapX()));
        int anisotropy = Math.min(desc.anisotropy(), state.driver.profile.limit(Limit.ANISOTROPY));
        if (anisotropy > 1) {
            gl.samplerParameteri(name, GL_TEXTURE_MAX_ANISOTROPY, anisotropy);
        }
        Compare compare = desc.compare();
        if (compare != null) {
            gl.samplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            gl.samplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GlEnums.compare(compare));
        }
        return new GlSampler(state, desc, name);
    }

    @Override
    public void release() {
        if (name != 0) {
            state.delete(ObjectType.SAMPLER, name);
        }
    }
}
