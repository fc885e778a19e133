package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;
import java.util.List;
import java.util.Optional;

/**
 * The layout of a uniform, storage or push-constant block.
 *
 * @param name the block's own name, not its instance's
 * @param size the bytes up to the end of the last member, or up to the start of a run-time array
 */
public record Block(String name, int size, List<Member> members) {
    @Internal
    public Block {}

    /** The member called {@code name}. */
    public Optional<Member> member(String name) {
        return members.stream().filter(member -> member.name().equals(name)).findFirst();
    }

    /** The offset at which the first member lies, which a push-constant block may move from 0. */
    public int start() {
        return members.stream().mapToInt(Member::offset).min().orElse(0);
    }
}
