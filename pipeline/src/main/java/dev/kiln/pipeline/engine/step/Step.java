package dev.kiln.pipeline.engine.step;

import dev.kiln.pack.Raw;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.scan.Source;
import java.nio.ByteBuffer;
import java.util.List;

/** One call of a baker. */
public sealed interface Step {
    Baker baker();

    /** What progress and crash reports call it. */
    String name();

    /** The sources that it is made from; the first takes the blame for errors that name no file. */
    List<Single> inputs();

    /** Adds all that is known of the step before it runs. */
    void describe(Hash.Builder key);

    void run(BakeContext context);

    /** The first of the {@link #inputs}. */
    Single first();

    default Source source() {
        return first().source();
    }

    /** Where else than in the source folders the step may read. */
    default List<Folder> folders() {
        return inputs().stream()
                .map(Single::settings)
                .distinct()
                .flatMap(each -> each.folders().stream())
                .toList();
    }

    /** The baking of one source. */
    record Single(Baker baker, Source source, StepSettings settings) implements Step {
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
        public void describe(Hash.Builder key) {
            if (baker.kind().equals(Raw.KIND.name())) {
                // A stray film would take minutes to hash, only to be refused.
                source.checkFitsOnePayload();
            }
            key.add(source.name()).add(source.content().hash()).add(settings.fingerprint());
        }

        @Override
        public void run(BakeContext context) {
            source.checkIsNoLfsPointer();
            baker.bake(source, settings, context);
        }
    }

    /** The linking of what several sources contributed to one group. */
    record Group(Baker baker, String name, List<Member> members) implements Step {
        @Override
        public List<Single> inputs() {
            return members.stream().map(Member::from).toList();
        }

        @Override
        public Single first() {
            return members.get(0).from();
        }

        @Override
        public void describe(Hash.Builder key) {
            key.add(-1).add(name);
            for (Member member : members) {
                member.from().describe(key);
                key.add(member.blob().content().hash());
            }
        }

        @Override
        public void run(BakeContext context) {
            baker.link(name, List.copyOf(members), context);
        }
    }

    /** One contribution to a group. */
    record Member(Single from, Blob blob) implements Part {
        @Override
        public Source source() {
            return from.source();
        }

        @Override
        public StepSettings settings() {
            return from.settings();
        }

        @Override
        public int size() {
            return blob.size();
        }

        @Override
        public ByteBuffer head(int count) {
            return blob.head(count);
        }
    }
}
