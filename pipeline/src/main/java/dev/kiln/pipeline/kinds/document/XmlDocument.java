package dev.kiln.pipeline.kinds.document;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.EncodingException;
import dev.kiln.pipeline.internal.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.Locator2;
import org.xml.sax.ext.Locator2Impl;

/** Reads XML, in the encoding that it declares. Nothing is fetched, and no entity of its own is expanded. */
public final class XmlDocument extends DefaultHandler2 {
    private static final String REMEDY = "mend the file, or save it again from its editor";

    /**
     * Parser limits that are turned off, since they differ between JDKs and count even {@code &amp;}. The file's size
     * is limited instead.
     */
    private static final List<String> LIFTED_LIMITS =
            List.of("jdk.xml.totalEntitySizeLimit", "jdk.xml.maxGeneralEntitySizeLimit");

    private final SourceFile file;
    private final Deque<Open> open = new ArrayDeque<>();
    private Locator2 locator = new Locator2Impl();
    private int skippedLines;
    private @Nullable String encoding;
    private @Nullable Element root;

    private record Open(Map<String, String> attributes, List<Element> children, StringBuilder text, Location where) {}

    private XmlDocument(SourceFile file) {
        this.file = file;
    }

    /** The root element of a file. */
    public static Element parse(SourceFile file, byte[] bytes) {
        // JDK 17's parser would print a stack trace for a file that is cut off in its document type.
        if (XmlProlog.rootName(Text.decodeLeniently(bytes)).isEmpty()) {
            throw new BakeException(file.at(1, 0), "this is not well-formed XML, since no element begins it", REMEDY);
        }
        XmlDocument document = new XmlDocument(file);
        try {
            document.reader().parse(document.input(bytes));
        } catch (SAXException e) {
            document.checkEncoding(bytes);
            // The parser's message is not quoted, since it depends on the user's locale and a bake's messages must not.
            throw new BakeException(
                    e instanceof SAXParseException at
                            ? document.at(at.getLineNumber(), at.getColumnNumber())
                            : file.whole(),
                    "this is not well-formed XML in the encoding that it declares, or it has an entity of its own",
                    REMEDY);
        } catch (IOException e) {
            throw new BakeException(
                    file.at(1, 0),
                    "the encoding that this declares is not known",
                    "save it as UTF-8, and declare that");
        }
        document.checkEncoding(bytes);
        return Objects.requireNonNull(document.root);
    }

    private XMLReader reader() {
        try {
            XMLReader reader =
                    SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
            reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
            reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            for (String limit : LIFTED_LIMITS) {
                reader.setProperty(limit, "0");
            }
            reader.setContentHandler(this);
            reader.setErrorHandler(this);
            return reader;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * A byte order mark overrides the declared encoding (RFC 7303), which a text editor does not update. Space before
     * the declaration is allowed.
     */
    private InputSource input(byte[] bytes) {
        if (Text.markedCharset(bytes).isPresent()) {
            String text = file.text();
            String rest = text.stripLeading();
            text.chars().limit(text.length() - rest.length()).forEach(this::skip);
            return new InputSource(new StringReader(rest));
        }
        int start = 0;
        while (start < bytes.length && Character.isWhitespace(bytes[start])) {
            skip(bytes[start++]);
        }
        return new InputSource(new ByteArrayInputStream(bytes, start, bytes.length - start));
    }

    private void skip(int space) {
        skippedLines += space == '\n' ? 1 : 0;
    }

    /**
     * Checks the encoding here, since the parser accepts bad bytes in most encodings and gives no position in the
     * others.
     */
    private void checkEncoding(byte[] bytes) {
        try {
            String name = Objects.requireNonNullElse(encoding, "UTF-8");
            if (Text.markedCharset(bytes).isEmpty() && Charset.isSupported(name)) {
                Text.decode(bytes, Charset.forName(name));
            }
        } catch (EncodingException e) {
            throw new BakeException(
                    file.at(e.line(), e.column()), e.getMessage(), "save the file in the encoding that it declares");
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = (Locator2) locator;
    }

    @Override
    public void startElement(String namespace, String localName, String name, Attributes given) {
        noteEncoding();
        // The parser stands at the end of the start tag, so only the line is of use.
        Location where = at(locator.getLineNumber(), 0);
        Documents.checkDepth(open.size() + 1, where);
        Map<String, String> attributes = new LinkedHashMap<>(4);
        for (int i = 0; i < given.getLength(); i++) {
            attributes.put(given.getQName(i), given.getValue(i));
        }
        open.push(new Open(attributes, new ArrayList<>(), new StringBuilder(), where));
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.element().text().append(characters, start, length);
    }

    @Override
    public void endElement(String namespace, String localName, String name) {
        Open ended = open.pop();
        String text = ended.text().isEmpty() ? "" : ended.text().toString();
        root = new Element(name, ended.attributes(), List.copyOf(ended.children()), text, ended.where());
        if (!open.isEmpty()) {
            open.element().children().add(root);
        }
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        skippedEntity(name);
    }

    @Override
    public void fatalError(SAXParseException fault) throws SAXException {
        noteEncoding();
        throw fault;
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        throw new SAXParseException(name, locator);
    }

    /** Saves the encoding, which the locator knows only while the parser runs. */
    private void noteEncoding() {
        encoding = locator.getEncoding();
    }

    private Location at(int line, int column) {
        return line < 1 ? file.whole() : file.at(skippedLines + line, Math.max(0, column));
    }
}
