package dev.kiln.pipeline.kinds.level.document;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads XML. The parser never sees a document type, so nothing is fetched and no entity can be declared. */
public final class XmlDocument {
    /** These differ from one JDK to the next, and count even {@code &amp;}. The limit on a file's size is enough. */
    private static final List<String> LIFTED_LIMITS =
            List.of("jdk.xml.totalEntitySizeLimit", "jdk.xml.maxGeneralEntitySizeLimit");

    private XmlDocument() {}

    /** The root element of a file's text. */
    public static Element parse(SourceFile file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        LIFTED_LIMITS.forEach(limit -> factory.setProperty(limit, "0"));
        int prolog = XmlProlog.length(text);
        String blanked = text.substring(0, prolog).replaceAll("[^\n]", " ") + text.substring(prolog);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(blanked));
            reader.nextTag();
            Element root = element(file, reader, 1);
            while (reader.hasNext()) {
                reader.next();
            }
            return root;
        } catch (XMLStreamException e) {
            // The parser's own words follow the user's locale, and a bake's messages must not.
            throw new BakeException(
                    at(file, e.getLocation()),
                    "this is not well-formed XML, or it uses an entity of its own",
                    "mend the file, or save it again from its editor");
        }
    }

    private static Element element(SourceFile file, XMLStreamReader reader, int depth) throws XMLStreamException {
        // The parser stands at the end of the start tag, so only the line is of use.
        Location where = file.at(reader.getLocation().getLineNumber(), 0);
        Documents.checkDepth(depth, where);
        String name = reader.getLocalName();
        Map<String, String> attributes = new LinkedHashMap<>(4);
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        List<Element> children = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.add(element(file, reader, depth + 1));
            } else if (reader.isCharacters() || event == XMLStreamConstants.CDATA) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            } else if (event == XMLStreamConstants.DTD || event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new XMLStreamException("not supported", reader.getLocation());
            }
        }
        return new Element(name, attributes, List.copyOf(children), text.isEmpty() ? "" : text.toString(), where);
    }

    private static Location at(SourceFile file, javax.xml.stream.@Nullable Location place) {
        return place == null
                ? file.whole()
                : file.at(Math.max(0, place.getLineNumber()), Math.max(0, place.getColumnNumber()));
    }
}
