package dev.kiln.pipeline.engine.step;

import dev.kiln.pack.Raw;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One call of a baker. */
public sealed interface BakeStep {
    /** The name for progress and crash reports. */
    String name();

    /** The sources that it is made from. */
    List<Single> inputs();

    /** The first of the {@link #inputs}. Errors that name no file are reported against it. */
    Single first();

    /** The folders that the step may read, besides the source folders. */
    List<Folder> folders();

    /** Hashes all that is known of the step before it runs. */
    Hash key();

    void run(BakeContext context);

    default Baker baker() {
        return first().settings().baker();
    }

    default ScannedFile source() {
        return first().source();
    }

    /** The baking of one source. */
    record Single(ScannedFile source, BakerSettings settings) implements BakeStep {
        @Override
        public String name() {
            return source.name();
        }

        @Override
        public List<Single> inputs() {
            return List.of(this);
        }

        @Override
        public Single first() {
            return this;
        }

        @Override
        public List<Folder> folders() {
            return settings.folders();
        }

        @Override
        public Hash key() {
            if (baker().kind().equals(Raw.KIND.name())) {
                // Check the size first, since a stray video would take minutes to hash and then be refused anyway.
                source.checkFitsOnePayload();
            }
            return Hash.builder()
                    .add(settings.key())
                    .add(source.name())
                    .add(source.content().hash())
                    .build();
        }

        @Override
        public void run(BakeContext context) {
            source.checkIsNoLfsPointer();
            baker().bake(source, settings, context);
        }
    }

    /** The linking of what several sources contributed to one group. */
    record Group(String name, List<Member> members) implements BakeStep {
        @Override
        public List<Single> inputs() {
            return members.stream().map(Member::from).toList();
        }

        @Override
        public Single first() {
            return members.get(0).from();
        }

        @Override
        public List<Folder> folders() {
            Set<Folder> folders = new LinkedHashSet<>();
            members.forEach(member -> folders.addAll(member.from().folders()));
            return List.copyOf(folders);
        }

        @Override
        public Hash key() {
            Hash.Builder key = Hash.builder().add(-1).add(name);
            for (Member member : members) {
                key.add(member.key()).add(member.contribution().part().content().hash());
            }
            return key.build();
        }

        @Override
        public void run(BakeContext context) {
            baker().link(name, List.copyOf(members), context);
        }
    }

    /**
     * One contribution to a group.
     *
     * @param key of the step that made it
     */
    record Member(Single from, Hash key, Contribution contribution) implements Part {
        @Override
        public ScannedFile source() {
            return from.source();
        }

        @Override
        public BakerSettings settings() {
            return from.settings();
        }

        @Override
        public int size() {
            return contribution.part().size();
        }

        @Override
        public ByteBuffer head(int count) {
            return contribution.head(count);
        }
    }
}
