package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** CSS's filter functions, as the primitives that Filter Effects defines them by. */
final class FilterFunctions {
    private static final double[] SEPIA = {0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131};

    private FilterFunctions() {}

    static SvgElement primitive(Style style, CssValue call) {
        CssValue given = call.arguments();
        Function<String, CssValue> or = initial -> given.text().isEmpty() ? given.with(initial) : given;
        Supplier<Double> amount = () -> notNegative(or.apply("1").quantity().fraction(), call);
        Supplier<Double> share = () -> Math.min(1, amount.get());
        return switch (call.function()) {
            case "blur" ->
                element(call, "feGaussianBlur", "stdDeviation", notNegative(length(style, or.apply("0")), call));
            case "drop-shadow" -> shadow(style, call);
            case "saturate" -> element(call, "feColorMatrix", "type", "saturate", "values", amount.get());
            case "grayscale" -> element(call, "feColorMatrix", "type", "saturate", "values", 1 - share.get());
            case "hue-rotate" -> element(call, "feColorMatrix", "type", "hueRotate", "values", angle(or.apply("0")));
            case "sepia" -> sepia(call, share.get());
            case "invert" -> linear(call, 1 - 2 * share.get(), share.get(), 1);
            case "brightness" -> linear(call, amount.get(), 0, 1);
            case "contrast" -> linear(call, amount.get(), (1 - amount.get()) / 2, 1);
            case "opacity" -> linear(call, 1, 0, share.get());
            default -> throw call.unsupported();
        };
    }

    private static double notNegative(double number, CssValue call) {
        if (number < 0) {
            throw call.unsupported();
        }
        return number;
    }

    private static double angle(CssValue value) {
        if (value.quantity().unit().isEmpty() && value.number() != 0) {
            throw value.refusal("has no unit", "add deg");
        }
        return value.quantity().degrees();
    }

    private static double length(Style style, CssValue value) {
        if (value.text().endsWith("%")) {
            throw value.unsupported();
        }
        return style.length(value, Style.Axis.X);
    }

    private static SvgElement shadow(Style style, CssValue call) {
        Map<Boolean, List<CssValue>> isLength = call.arguments().words().stream()
                .collect(Collectors.partitioningBy(word -> word.text().matches("[-+.\\d].*")));
        List<CssValue> lengths = isLength.getOrDefault(true, List.of());
        List<CssValue> colors = isLength.getOrDefault(false, List.of());
        if (lengths.size() < 2 || lengths.size() > 3 || colors.size() > 1) {
            throw call.unsupported();
        }
        return element(
                call,
                "feDropShadow",
                "dx",
                length(style, lengths.get(0)),
                "dy",
                length(style, lengths.get(1)),
                "stdDeviation",
                lengths.size() == 3 ? notNegative(length(style, lengths.get(2)), call) : 0,
                "flood-color",
                colors.isEmpty() ? "currentColor" : colors.get(0).text());
    }

    private static SvgElement sepia(CssValue call, double amount) {
        return matrix(
                call,
                (row, column) -> row < 3 && column < 3
                        ? amount * SEPIA[3 * row + column] + (row.equals(column) ? 1 - amount : 0)
                        : row.equals(column) ? 1 : 0);
    }

    private static SvgElement linear(CssValue call, double slope, double intercept, double alpha) {
        return matrix(
                call,
                (row, column) ->
                        row.equals(column) ? (row < 3 ? slope : alpha) : row < 3 && column == 4 ? intercept : 0);
    }

    private static SvgElement matrix(CssValue call, BiFunction<Integer, Integer, Double> cell) {
        String values = IntStream.range(0, 20)
                .mapToObj(i -> cell.apply(i / 5, i % 5).toString())
                .collect(Collectors.joining(" "));
        return element(call, "feColorMatrix", "values", values);
    }

    private static SvgElement element(CssValue call, String name, Object... namesAndValues) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            attributes.put(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
        }
        return new SvgElement(name, null, call.where(), attributes);
    }
}
