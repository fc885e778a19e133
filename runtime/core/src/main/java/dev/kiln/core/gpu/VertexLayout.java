package dev.kiln.core.gpu;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import java.util.List;
import java.util.stream.Stream;

/**
 * How one vertex buffer is laid out. Attributes follow each other in the order in which they are added.
 */
public final class VertexLayout {
    private List<Attribute> attributes = List.of();
    private int stride;
    private boolean perInstance;

    private VertexLayout() {}

    /** Says that the shader's input at {@code location} lies {@code offset} bytes into each element. */
    public record Attribute(int location, VertexFormat format, int offset) {}

    /** A buffer with one element for each vertex. */
    public static VertexLayout perVertex() {
        return new VertexLayout();
    }

    /** A buffer with one element for each instance. */
    public static VertexLayout perInstance() {
        VertexLayout layout = new VertexLayout();
        layout.perInstance = true;
        return layout;
    }

    /** Adds an attribute at the end of the element. A matrix takes one for each column. */
    public VertexLayout add(int location, VertexFormat format) {
        VertexLayout copy = copy();
        copy.attributes =
                List.copyOf(Stream.concat(attributes.stream(), Stream.of(new Attribute(location, format, stride)))
                        .collect(toList()));
        copy.stride = stride + format.size();
        return copy;
    }

    /** Adds bytes that no attribute reads: a multiple of 4. */
    public VertexLayout skip(int bytes) {
        VertexLayout copy = copy();
        copy.stride = stride + bytes;
        return copy;
    }

    /** The attributes, in the order in which they were added. */
    public List<Attribute> attributes() {
        return attributes;
    }

    /** The bytes from one element to the next. */
    public int stride() {
        return stride;
    }

    /** Whether the buffer has one element for each instance, and not for each vertex. */
    public boolean isPerInstance() {
        return perInstance;
    }

    private VertexLayout copy() {
        VertexLayout copy = new VertexLayout();
        copy.attributes = attributes;
        copy.stride = stride;
        copy.perInstance = perInstance;
        return copy;
    }
}
