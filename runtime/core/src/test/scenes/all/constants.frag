#version 450
layout(constant_id = 3) const float RED = 0.0;
layout(constant_id = 4) const int GREEN = 0;
layout(constant_id = 9) const bool BLUE = false;
layout(location = 0) out vec4 result;
void main() { result = vec4(RED, float(-GREEN) / 255.0, BLUE ? 1.0 : 0.0, 1.0); }
