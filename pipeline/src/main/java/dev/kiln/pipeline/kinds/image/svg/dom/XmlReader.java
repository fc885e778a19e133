package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads an SVG file's bytes into elements. */
final class XmlReader extends DefaultHandler {
    private static final int MOST_DEPTH = 200;
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String XHTML = "http://www.w3.org/1999/xhtml";
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private final SourceFile file;
    private final List<SvgElement> open = new ArrayList<>();
    private @Nullable SvgElement root;
    private @Nullable Locator locator;
    private boolean lacksNamespace;
    private int skippedLines;

    /** Where the last thing that was read ends, and so where the next tag starts. */
    private int line;

    private XmlReader(SourceFile file) {
        this.file = file;
    }

    /** The file's {@code <svg>} element. */
    static SvgElement read(SourceFile file) {
        return new XmlReader(file).read();
    }

    private SvgElement read() {
        byte[] bytes = file.bytes();
        // XML allows no space before its declaration, and text that was pasted into a file often has some.
        int start = 0;
        for (; start < bytes.length && Character.isWhitespace(bytes[start]); start++) {
            skippedLines += bytes[start] == '\n' ? 1 : 0;
        }
        try {
            parser().parse(new ByteArrayInputStream(bytes, start, bytes.length - start), this);
        } catch (SAXException | IOException e) {
            // The parser's message is not quoted, since it is in the machine's language and would end up in the cache.
            throw new BakeException(
                    e instanceof SAXParseException at && at.getLineNumber() > 0
                            ? file.at(skippedLines + at.getLineNumber(), Math.max(0, at.getColumnNumber()))
                            : file.whole(),
                    "this is no well-formed SVG or other image file",
                    "mend the XML or its encoding here, or export the image again");
        }
        return Objects.requireNonNull(root);
    }

    /** Illustrator declares entities in the file's own DTD, so that is read. Nothing outside the file is. */
    private static SAXParser parser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            // The defaults of these differ between JDKs.
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.setProperty("jdk.xml.entityExpansionLimit", "1000000");
            parser.setProperty("jdk.xml.entityReplacementLimit", "3000000");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "50000000");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String namespace, String local, String qualified, Attributes given) {
        Location where = root == null ? advance() : file.at(line, 0);
        advance();
        lacksNamespace |= root == null && namespace.isEmpty();
        String prefix = namespace.equals(SVG) || lacksNamespace && namespace.isEmpty()
                ? ""
                : namespace.equals(XHTML) ? "html:" : "other:";
        SvgElement element = new SvgElement(
                prefix + local, open.isEmpty() ? null : open.get(open.size() - 1), where, attributes(given));
        if (root == null) {
            root = element;
            if (!element.is("svg")) {
                throw element.refusal(
                        "this is <" + qualified + "> markup and no image", "download or export the image again");
            }
        }
        open.add(element);
        if (open.size() > MOST_DEPTH) {
            throw element.refusal("elements nest more than " + MOST_DEPTH + " deep", "ungroup some of them");
        }
    }

    private static Map<String, String> attributes(Attributes given) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < given.getLength(); i++) {
            if (given.getURI(i).isEmpty()) {
                attributes.put(given.getLocalName(i), given.getValue(i));
            } else if (given.getURI(i).equals(XLINK) && given.getLocalName(i).equals("href")) {
                attributes.putIfAbsent("href", given.getValue(i));
            } else if (given.getQName(i).equals("inkscape:version")) {
                attributes.put(Document.INKSCAPE_VERSION, given.getValue(i));
            }
        }
        return attributes;
    }

    @Override
    public void endElement(String namespace, String local, String qualified) {
        open.remove(open.size() - 1);
        advance();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        SvgElement element = open.get(open.size() - 1);
        // Skip the text of foreign elements, where Illustrator keeps megabytes of private data.
        if (!element.name.startsWith("other:")) {
            element.text.append(text, start, length);
        }
        advance();
    }

    @Override
    public void skippedEntity(String name) {
        throw new BakeException(
                advance(), "the entity " + name + " is not defined in this file", "write its content in its place");
    }

    @Override
    public void processingInstruction(String target, String data) {
        if (target.equals("xml-stylesheet")) {
            throw new BakeException(
                    advance(), "<?xml-stylesheet?> is not supported", "copy the rules into a <style> element");
        }
    }

    /**
     * Updates the current line. Inside an entity the parser counts that entity's lines, so the line is never allowed to
     * go back.
     */
    private Location advance() {
        line = Math.max(line, skippedLines + Objects.requireNonNull(locator).getLineNumber());
        return file.at(line, 0);
    }
}
