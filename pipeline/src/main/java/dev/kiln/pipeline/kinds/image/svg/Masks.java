package dev.kiln.pipeline.kinds.image.svg;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Clip paths and masks. */
final class Masks {
    private Masks() {}

    static Node clip(Scene scene, Style style, Node content, Rectangle2D box) {
        return style.target("clip-path", "clipPath")
                .<Node>map(clip -> new Node.Masked(
                        content, scene.enter(clip.element(), () -> clipArea(scene, clip.checked(), box)), false))
                .orElse(content);
    }

    private static Node clipArea(Scene scene, Style clip, Rectangle2D box) {
        clip.without("display", "mask");
        Node shapes = clipShapes(scene, clip).node();
        AffineTransform toUser = Transforms.of(clip, clip.get("transform"), box);
        if (clip.element().hasBoxUnits("clipPathUnits", false)) {
            toUser.concatenate(Transforms.unitSquareTo(box));
        }
        return clip(scene, clip, shapes.transformed(toUser), box);
    }

    private static Scene.Part clipShapes(Scene scene, Style parent) {
        return Scene.children(parent, child -> clipShape(scene, child, true));
    }

    /** Only shapes count, and a {@code <use>} of one. In Inkscape's files, groups do too. */
    private static Scene.Part clipShape(Scene scene, Style style, boolean mayUse) {
        Element element = style.element();
        if (Vocabulary.drawsNothing(element) || !Scene.isShown(style)) {
            return Scene.Part.NOTHING;
        }
        style.checked().without("mask");
        Scene.Part part = Scene.Part.NOTHING;
        if (Shapes.NAMES.contains(element.name) && Scene.isVisible(style)) {
            Outline outline = Shapes.outline(style);
            outline.path.setWindingRule(Painter.windingRule(style, "clip-rule"));
            part = new Scene.Part(
                    new Node.Fill(outline.path, Brush.solid(Color.BLACK), 1, Painter.isSmooth(style)), outline.box());
        } else if (element.is("use") && mayUse) {
            part = element.find("href")
                    .flatMap(style.document()::find)
                    .map(used -> clipShape(scene, style.child(used), false))
                    .orElse(part);
        } else if (element.is("text")) {
            Scene.refuseText(style);
        } else if (element.is("g") && style.document().isFromInkscape()) {
            part = scene.enter(element, () -> clipShapes(scene, style));
        } else if (element.is("g")) {
            throw element.refusal(
                    "a group in a clip path is not supported: Inkscape clips by it, and browsers hide all",
                    "ungroup the clip's shapes");
        }
        Rectangle2D box = part.box();
        return box == null
                ? Scene.Part.NOTHING
                : new Scene.Part(clip(scene, style, part.node(), box), box).transformed(Scene.placement(style, box));
    }

    static Node mask(Scene scene, Style style, Node content, Rectangle2D box) {
        Optional<Style> target = style.target("mask", "mask");
        if (target.isEmpty()) {
            return content;
        }
        Style mask = target.get().without("display", "mask");
        Element element = mask.element();
        mask.keyword("color-interpolation");

        Node veil = scene.definition(mask);
        if (element.hasBoxUnits("maskContentUnits", false)) {
            veil = veil.transformed(Transforms.unitSquareTo(box));
        }
        Rectangle2D region = mask.region(element, element.hasBoxUnits("maskUnits", true), box, "-10%", "120%");
        return new Node.Masked(
                content, veil.clipped(region), mask.keyword("mask-type").equals("luminance"));
    }
}
