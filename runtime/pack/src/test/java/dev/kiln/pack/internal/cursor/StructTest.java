package dev.kiln.pack.internal.cursor;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructTest {
    /** A span at 0, followed by eight bytes. */
    private static Struct root(int offset, int count) {
        ByteBuffer payload = ByteBuffer.allocate(16).order(LITTLE_ENDIAN);
        payload.putInt(offset).putInt(count).put("abcdefgh".getBytes(UTF_8)).flip();
        return Struct.root(Entry.of("thing", Raw.KIND, payload), 8);
    }

    @Test
    void aSpanGivesTextBytesOrRecords() {
        assertThat(root(9, 3).string(0)).isEqualTo("bcd");
        assertThat(root(16, 0).bytes(0).capacity()).isZero();
        assertThat(root(8, 4).table(0, 2).u8(3, 1)).isEqualTo('h');
        assertThatThrownBy(() -> root(8, 3).table(0, 2).u8(3, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @ParameterizedTest
    @CsvSource({"8, 3", "17, 0", "-4, 1", "8, -1", "8, 1073741824", "2147483647, 1"})
    void aSpanThatLeavesThePayloadIsDamage(int offset, int count) {
        assertThatThrownBy(() -> root(offset, count).table(0, 4))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("'thing'", "outside the payload");
    }

    @Test
    void aShortPayloadOrAValueOutOfRangeIsDamage() {
        assertThatThrownBy(() -> Struct.root(root(0, 0).entry(), 17)).hasMessageContaining("needs at least 17");
        assertThatThrownBy(() -> root(9, 0).i32(0, "the width", 1, 8)).hasMessageContaining("the width is 9");
        assertThatThrownBy(() -> root(6, 0).choice(0, Target.values())).hasMessageContaining("6 is no Target");
    }
}
