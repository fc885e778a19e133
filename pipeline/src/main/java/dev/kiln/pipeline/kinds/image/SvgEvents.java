package dev.kiln.pipeline.kinds.image;

import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import java.io.StringReader;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import org.jspecify.annotations.Nullable;

/** An SVG file's XML, less what would make the picture depend on the machine: text and other files. */
final class SvgEvents {
    static final int MOST_DEPTH = 200;

    private static final Note TEXT = new Note(
            "text is left out, since it would be drawn with this machine's fonts", "convert the text to paths");
    private static final Note LINK = new Note("a linked image is left out", "embed the image in the SVG file");
    private static final Pattern VERTEX_MARKER = Pattern.compile("marker(-mid)?\\s*+[:=][\\s\"']*+url");

    private final String xml;
    private final Set<Note> notes = new LinkedHashSet<>();

    private boolean statesWidth;
    private boolean statesHeight;
    private boolean statesViewBox;

    /** Reads the file through once, since the library keeps the cause of a failure to itself. */
    SvgEvents(SourceFile file) {
        xml = file.text().stripLeading();
        try {
            XMLStreamReader reader = filtered(factory());
            boolean first = true;
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT && first) {
                    first = false;
                    if (!reader.getLocalName().equals("svg")) {
                        throw notSvg(reader.getLocalName());
                    }
                    statesWidth = isLength(reader.getAttributeValue(null, "width"));
                    statesHeight = isLength(reader.getAttributeValue(null, "height"));
                    statesViewBox = reader.getAttributeValue(null, "viewBox") != null;
                }
            }
        } catch (XMLStreamException e) {
            if (String.valueOf(e.getMessage()).contains("maxElementDepth")) {
                throw new BakeException("elements nest more than " + MOST_DEPTH + " deep", "ungroup some of them");
            }
            // The parser's own words are in the machine's language, and would end up in the cache.
            Location at = e.getLocation();
            throw new BakeException(
                    at == null
                            ? file.whole()
                            : file.at(Math.max(0, at.getLineNumber()), Math.max(0, at.getColumnNumber())),
                    "this is no well-formed SVG or other image file",
                    "mend the XML here, or export the image again");
        }
    }

    private static BakeException notSvg(String root) {
        return new BakeException("this is <" + root + "> markup and no image", "download or export the image again");
    }

    private static boolean isLength(@Nullable String attribute) {
        return attribute != null && !attribute.contains("%") && !attribute.contains("auto");
    }

    /** The size that a browser gives the picture: a side that is not stated as a length follows from the view box. */
    FloatSize naturalSize(FloatSize stated, ViewBox box) {
        if (!statesViewBox || statesWidth && statesHeight) {
            return stated;
        }
        float scale = statesWidth ? stated.width / box.width : statesHeight ? stated.height / box.height : 1;
        return new FloatSize(box.width * scale, box.height * scale);
    }

    /** Whether a path may have a marker at each vertex, so that cutting its curves would show. */
    boolean marksVertices() {
        return VERTEX_MARKER.matcher(xml).find();
    }

    Set<Note> notes() {
        return notes;
    }

    XMLEventReader reader() throws XMLStreamException {
        XMLInputFactory factory = factory();
        return factory.createXMLEventReader(filtered(factory));
    }

    /** Illustrator declares entities in the file's own DTD, so that is read. Nothing outside the file is. */
    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
        // The defaults of these differ between JDKs.
        factory.setProperty("jdk.xml.maxElementDepth", MOST_DEPTH);
        factory.setProperty("jdk.xml.entityExpansionLimit", 64_000);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 50_000_000);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        return factory;
    }

    private XMLStreamReader filtered(XMLInputFactory factory) throws XMLStreamException {
        return new StreamReaderDelegate(factory.createXMLStreamReader(new StringReader(xml))) {
            @Override
            public int next() throws XMLStreamException {
                XMLStreamReader all = getParent();
                while (all.next() == START_ELEMENT && isLeftOut(all)) {
                    passOver(all);
                }
                return all.getEventType();
            }
        };
    }

    private boolean isLeftOut(XMLStreamReader element) {
        String name = element.getLocalName();
        if (name.equals("image")) {
            String target = element.getAttributeValue(null, "href");
            if (target != null && !target.strip().startsWith("data:")) {
                notes.add(LINK);
                return true;
            }
        }
        return name.equals("text") || name.equals("flowRoot");
    }

    private void passOver(XMLStreamReader element) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            int event = element.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (element.hasText() && !element.getText().isBlank()) {
                notes.add(TEXT);
            }
        }
    }
}
