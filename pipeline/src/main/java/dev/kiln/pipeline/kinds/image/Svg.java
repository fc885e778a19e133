package dev.kiln.pipeline.kinds.image;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.SVGRenderingHints;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.logging.Level;
import java.util.logging.Logger;

/** SVG files, drawn by JSVG with no display, no system font and no other file. */
final class Svg {
    private static final DocumentLimits LIMITS = new DocumentLimits(SvgEvents.MOST_DEPTH, 32, 1_000_000);

    /** The pipeline has no console. Held here, since a logger that is collected forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
        Java2d.withoutDisplay();
    }

    private final SvgEvents events;
    private final SVGDocument document;
    private final FloatSize natural;

    Svg(SourceFile file) {
        events = new SvgEvents(file);
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .documentLimits(LIMITS)
                .preProcessor(events.marksVertices() ? null : SvgCurves::tighten)
                .build();
        SVGDocument loaded = new SVGLoader().load(events::reader, null, context);
        if (loaded == null) {
            throw unusable();
        }
        document = loaded;
        natural = events.naturalSize(loaded.size(), loaded.viewBox());
    }

    Size size(double scale) {
        return Size.checked(Math.round(natural.width * scale), Math.round(natural.height * scale));
    }

    Artwork draw(double scale) {
        Size size = size(scale);
        try {
            BufferedImage picture = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = picture.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.setRenderingHint(SVGRenderingHints.KEY_SOFT_CLIPPING, SVGRenderingHints.VALUE_SOFT_CLIPPING_ON);
            graphics.scale(size.width() / (double) natural.width, size.height() / (double) natural.height);
            Output output = SvgOutput.of(graphics);
            document.renderWithPlatform(NullPlatformSupport.INSTANCE, output, new ViewBox(natural));
            output.dispose();
            graphics.dispose();
            return Artwork.still(Java2d.image(picture, size), events.notes().toArray(Artwork.Note[]::new));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw unusable();
        }
    }

    private static BakeException unusable() {
        return new BakeException(
                "this SVG file cannot be drawn: it is malformed or too complex, or its references go in a circle",
                "export it again as plain SVG, or as a PNG");
    }
}
