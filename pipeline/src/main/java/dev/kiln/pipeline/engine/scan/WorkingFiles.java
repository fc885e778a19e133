package dev.kiln.pipeline.engine.scan;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises the project files of art and music programs. A game ships what is exported from them, and not these. */
public final class WorkingFiles {
    private static final String PAINTING =
            "psd psb xcf kra krz ora clip sai sai2 mdp pdn procreate afphoto pxm pxd pur psdt pspimage cpt";
    private static final String DRAWING = "ai af afdesign afpub cdr fig sketch xd indd fla aep prproj glyphs sfd hiero";
    private static final String SPRITES = "pxo pyxel piskel spine tps tpproj pmp gal";
    private static final String MODELLING = "max ma mb c4d hip hiplc hipnc ztl zpr spp sbs";
    private static final String MUSIC = "flp als alp cpr npr ptx rpp rpp-bak bwproject song reason mmp mmpz xrns ardour"
            + " aup aup3 aup3-shm aup3-wal sesx mscz sib musx fspro wproj cwp ptf rns dawproject ftm fms ceol";
    private static final String WAVEFORM_CACHES = "asd reapeaks pkf sfk";
    private static final Set<String> EXTENSIONS =
            Set.of(String.join(" ", PAINTING, DRAWING, SPRITES, MODELLING, MUSIC, WAVEFORM_CACHES)
                    .split(" "));

    /** Blender numbers its backups, and ends a file in {@code @} while it saves. */
    private static final Pattern BLENDER = Pattern.compile("blend(\\d*|@)");

    private WorkingFiles() {}

    /** Whether a file with this lower-case extension is such a document. */
    public static boolean hasExtension(String extension) {
        return EXTENSIONS.contains(extension) || BLENDER.matcher(extension).matches();
    }

    /** Whether a file lies in a document of Logic, GarageBand or Pixelmator, which macOS shows as one file. */
    public static boolean isInBundle(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.contains(".logicx/") || lower.contains(".band/") || lower.contains(".pxd/");
    }
}
