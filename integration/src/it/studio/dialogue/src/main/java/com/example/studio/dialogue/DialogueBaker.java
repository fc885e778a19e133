package com.example.studio.dialogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.List;
import java.util.Locale;

public final class DialogueBaker implements Baker {
    private static final Setting<Boolean> SHOUT = Setting.flag("studio.shout", false);

    @Override
    public String kind() {
        return Dialogue.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(SHOUT);
    }

    @Override
    public Claim claim(SourceFile file) {
        return file.extension().equals("dialogue") ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        String spoken = source.text().replaceAll("(?m)^#.*\n", "");
        String text = settings.get(SHOUT) ? spoken.toUpperCase(Locale.ROOT) : spoken;
        context.emit(source.name(), Dialogue.KIND, UTF_8.encode(text));
    }
}
