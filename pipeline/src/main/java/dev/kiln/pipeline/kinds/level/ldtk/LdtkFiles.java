package dev.kiln.pipeline.kinds.level.ldtk;

import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import java.util.Locale;

/** Tells which files are LDtk's. */
public final class LdtkFiles {
    private static final int HEAD_SIZE = 2048;

    /**
     * Matches the editor's backups, which lie in a backup folder, in a folder named by a time, or beside the project.
     */
    private static final String BACKUP =
            "(.*/)?(_ldtk_)?backups/.*|.*_\\d{4}-\\d\\d-\\d\\d_+\\d\\d-\\d\\d-\\d\\d.*|.*\\.(backup|crash)\\.(ldtk|json)";

    private LdtkFiles() {}

    /** Projects are assets; their separate levels and their backups are not. */
    public static Claim claim(SourceFile file) {
        if (file.extension().equals("ldtkl")) {
            return Claim.SUPPORT;
        } else if (!file.extension().equals("ldtk") && !(file.extension().equals("json") && isProject(file))) {
            return Claim.NONE;
        }
        return file.name().toLowerCase(Locale.ROOT).matches(BACKUP) ? Claim.SUPPORT : Claim.ASSET;
    }

    /** Whether a file begins as a project does. */
    public static boolean isProject(SourceFile file) {
        String head = Text.decodeLeniently(file.head(HEAD_SIZE));
        return head.contains("\"LDtk Project JSON\"") && head.contains("\"jsonVersion\"");
    }
}
