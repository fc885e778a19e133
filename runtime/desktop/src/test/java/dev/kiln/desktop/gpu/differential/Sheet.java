package dev.kiln.desktop.gpu.differential;

import dev.kiln.pack.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cases that share a fragment shader, as a section of {@code cases.txt} has them. */
record Sheet(String name, List<Target> targets, List<String> declarations, List<String> cases) {
    static final Path SOURCES = Path.of("src/test/resources/differential");

    static List<Sheet> written() throws IOException {
        return Arrays.stream(Files.readString(SOURCES.resolve("cases.txt")).split("(?m)^== "))
                .skip(1)
                .map(Sheet::parse)
                .toList();
    }

    static Sheet parse(String section) {
        List<String> lines = section.lines().filter(line -> !line.isEmpty()).toList();
        String[] heading = lines.get(0).split(" ");
        List<Target> targets = new ArrayList<>(List.of(Target.values()));
        if (heading.length > 1) {
            targets.removeAll(
                    heading[1].equals("es3")
                            ? List.of(Target.GLES20)
                            : List.of(Target.GL33, Target.GLES30, Target.GLES20));
        }
        List<String> rest = lines.subList(1, lines.size());
        return new Sheet(
                heading[0] + ".frag",
                targets,
                rest.stream()
                        .filter(line -> line.startsWith("+"))
                        .map(line -> line.substring(1))
                        .toList(),
                rest.stream().filter(line -> !line.startsWith("+")).toList());
    }

    boolean isFloat(int number) {
        return cases.get(number).startsWith("float ");
    }

    String glsl() {
        StringBuilder text = new StringBuilder("#version 450\n#include \"frame.glsl\"\n");
        declarations.forEach(line -> text.append(line).append('\n'));
        StringBuilder choice = new StringBuilder();
        for (int number = 0; number < cases.size(); number++) {
            String code = cases.get(number).split(" ", 2)[1];
            text.append("%s case%d() %s\n"
                    .formatted(
                            isFloat(number) ? "vec4" : "ivec4",
                            number,
                            code.startsWith("{") ? code : "{ return " + code + "; }"));
            choice.append("if (x / 4 == %d) %s = case%1$d();\n".formatted(number, isFloat(number) ? "real" : "whole"));
            choice.append(isFloat(number) ? "isReal = isReal || x / 4 == " + number + ";\n" : "");
        }
        return text + """
                void main() {
                    int x = int(gl_FragCoord.x);
                    vec4 real = vec4(0);
                    ivec4 whole = ivec4(0);
                    bool isReal = false;
                    %s
                    pixel = isReal ? encode(real, x - x / 4 * 4) : encode(whole, x - x / 4 * 4);
                }
                """.formatted(choice);
    }
}
