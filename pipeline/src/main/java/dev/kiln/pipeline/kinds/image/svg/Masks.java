package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.path.BasicShapes;
import dev.kiln.pipeline.kinds.image.svg.path.PathBuilder;
import dev.kiln.pipeline.kinds.image.svg.raster.Brush;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Clip paths and masks. */
final class Masks {
    private Masks() {}

    static RenderNode clip(SceneBuilder scene, Style style, RenderNode content, Rectangle2D box) {
        return style.target("clip-path", "clipPath")
                .<RenderNode>map(clip -> new RenderNode.Masked(
                        content, scene.enter(clip.element(), () -> clipArea(scene, clip.checked(), box)), false))
                .orElse(content);
    }

    private static RenderNode clipArea(SceneBuilder scene, Style clip, Rectangle2D box) {
        clip.without("display", "mask");
        RenderNode shapes = clipShapes(scene, clip).node();
        AffineTransform toUser = Transforms.of(clip, clip.get("transform"), box);
        if (clip.element().hasBoxUnits("clipPathUnits", false)) {
            toUser.concatenate(Transforms.unitSquareTo(box));
        }
        return clip(scene, clip, shapes.transformed(toUser), box);
    }

    private static SceneBuilder.Part clipShapes(SceneBuilder scene, Style parent) {
        return SceneBuilder.children(parent, child -> clipShape(scene, child, true));
    }

    /**
     * Resolves a child of a clip path. Only shapes and a {@code <use>} of one count, and groups too in Inkscape's
     * files.
     */
    private static SceneBuilder.Part clipShape(SceneBuilder scene, Style style, boolean mayUse) {
        SvgElement element = style.element();
        if (Vocabulary.drawsNothing(element) || !SceneBuilder.isShown(style)) {
            return SceneBuilder.Part.NOTHING;
        }
        style.checked().without("mask");
        SceneBuilder.Part part = SceneBuilder.Part.NOTHING;
        if (BasicShapes.NAMES.contains(element.name) && SceneBuilder.isVisible(style)) {
            PathBuilder outline = BasicShapes.outline(style);
            outline.path.setWindingRule(ShapePainter.windingRule(style, "clip-rule"));
            part = new SceneBuilder.Part(
                    new RenderNode.Fill(outline.path, Brush.solid(Color.BLACK), 1, ShapePainter.isSmooth(style)),
                    outline.box());
        } else if (element.is("use") && mayUse) {
            part = element.find("href")
                    .flatMap(style.document()::find)
                    .map(used -> clipShape(scene, style.child(used), false))
                    .orElse(part);
        } else if (element.is("text")) {
            SceneBuilder.refuseText(style);
        } else if (element.is("g") && style.document().isFromInkscape()) {
            part = scene.enter(element, () -> clipShapes(scene, style));
        } else if (element.is("g")) {
            throw element.refusal(
                    "a group in a clip path is not supported: Inkscape clips by it, and browsers hide all",
                    "ungroup the clip's shapes");
        }
        Rectangle2D box = part.box();
        return box == null
                ? SceneBuilder.Part.NOTHING
                : new SceneBuilder.Part(scene.located(clip(scene, style, part.node(), box), element), box)
                        .transformed(SceneBuilder.placement(style, box));
    }

    static RenderNode mask(SceneBuilder scene, Style style, RenderNode content, Rectangle2D box) {
        Optional<Style> target = style.target("mask", "mask");
        if (target.isEmpty()) {
            return content;
        }
        Style mask = target.get().without("display", "mask");
        SvgElement element = mask.element();
        mask.keyword("color-interpolation");

        RenderNode veil = scene.definition(mask);
        if (element.hasBoxUnits("maskContentUnits", false)) {
            veil = veil.transformed(Transforms.unitSquareTo(box));
        }
        Rectangle2D region = mask.region(element, element.hasBoxUnits("maskUnits", true), box, "-10%", "120%");
        return new RenderNode.Masked(
                content, veil.clipped(region), mask.keyword("mask-type").equals("luminance"));
    }
}
