package dev.kiln.pipeline.kinds.sound.source;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Id3;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import dev.kiln.pipeline.kinds.sound.source.flac.Flac;
import dev.kiln.pipeline.kinds.sound.source.mp3.Mp3;
import dev.kiln.pipeline.kinds.sound.source.ogg.Ogg;
import dev.kiln.pipeline.kinds.sound.source.wave.Aiff;
import dev.kiln.pipeline.kinds.sound.source.wave.Wave;

/** Tells an audio file's format from its first bytes, and hands it to that format's reader. */
public final class AudioFormats {
    private AudioFormats() {}

    /**
     * Reads a file's headers.
     *
     * @throws BakeException if the file is damaged or of another format
     */
    public static SourceAudio open(SourceFile source) {
        AudioFile file = new AudioFile(source);
        Tags tags = new Tags();
        long start = Id3.read(file, 0, tags);
        return switch (file.text(start, 4)) {
            case "RIFF", "RIFX", "RF64", "BW64" -> Wave.read(file, start);
            case "FORM" -> Aiff.read(file, start);
            case "fLaC" -> Flac.read(file, start, tags);
            case "OggS" -> Ogg.read(file, start);
            default -> {
                refuseUnsupportedFormats(file, start);
                yield Mp3.read(file, start, tags);
            }
        };
    }

    private static void refuseUnsupportedFormats(AudioFile file, long start) {
        String head = file.text(start, 8);
        if (file.size() == 0) {
            throw AudioFile.damaged("it is empty");
        } else if (head.startsWith("ftyp", 4)) {
            throw new BakeException("this is an MP4 (AAC or ALAC) file, which Kiln does not read", AudioFile.CONVERT);
        } else if (head.startsWith("\u001AE\u00DF\u00A3")) {
            throw new BakeException("this is a WebM or Matroska file, which Kiln does not read", AudioFile.CONVERT);
        }
    }
}
