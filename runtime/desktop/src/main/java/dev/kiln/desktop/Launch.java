package dev.kiln.desktop;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.pack.Pack;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a {@link Desktop} was told, settled. */
record Launch(
        String title,
        int width,
        int height,
        List<Pack> packs,
        boolean resizable,
        boolean fullScreen,
        int updateRate,
        DeviceOptions device,
        MixerOptions mixer,
        String folderName,
        @Nullable Path saveFolder) {
    Path saveFolderOr(Path usual) {
        return saveFolder == null ? usual : saveFolder;
    }
}
