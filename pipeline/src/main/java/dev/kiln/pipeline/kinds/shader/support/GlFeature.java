package dev.kiln.pipeline.kinds.shader.support;

/** A construct, the targets that have it, and a way to do without it or an empty string. */
record GlFeature(Availability tier, String construct, String alternative) {
    static final GlFeature EVERYWHERE = Availability.EVERY.of("");
}
