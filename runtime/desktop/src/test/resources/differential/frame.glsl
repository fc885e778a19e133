// Each case has four pixels of a row, one for each component of its result. A row has one set of arguments.
layout(push_constant) uniform Arguments {
    vec4 a, b, c, s;
    ivec4 i, j;
    uvec4 u;
};
layout(location = 0) out vec4 pixel;

// The low 31 bits of a number, or of its complement if it is negative, and then its sign.
vec4 encode(int value) {
    int size = value < 0 ? -(value + 1) : value;
    ivec4 shifted = ivec4(size) / ivec4(1, 256, 65536, 16777216);
    return vec4(shifted - ivec4(shifted.yzw, 0) * 256 + ivec4(0, 0, 0, value < 0 ? 128 : 0)) / 255.0;
}

// A signed mantissa of 23 bits times 256, plus the exponent and 128. What is not finite has the exponent 127.
vec4 encode(float value) {
    if (!(abs(value) < 1e37)) return encode(255);
    float exponent = floor(log2(max(abs(value), 1e-30)));
    return encode(int(value * exp2(-exponent) * 2097152.0) * 256 + int(exponent) + 128);
}

#define COMPONENT(v, n) ((n) == 0 ? v.x : (n) == 1 ? v.y : (n) == 2 ? v.z : v.w)
vec4 encode(vec4 values, int n) { return encode(COMPONENT(values, n)); }
vec4 encode(ivec4 values, int n) { return encode(COMPONENT(values, n)); }
