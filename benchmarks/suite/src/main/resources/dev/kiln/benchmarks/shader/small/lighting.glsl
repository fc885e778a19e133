vec3 lit(vec3 normal, vec3 toLight, vec3 color) { return color * max(dot(normal, normalize(toLight)), 0.0); }
