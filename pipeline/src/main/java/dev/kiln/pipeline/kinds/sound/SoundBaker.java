package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.sound.SoundSettings.Storage;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Meter;
import dev.kiln.pipeline.kinds.sound.signal.Resampler;
import dev.kiln.pipeline.kinds.sound.signal.SincFilter;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.signal.TimeMap;
import dev.kiln.pipeline.kinds.sound.source.AudioFormats;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.file.VorbisPackets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Bakes audio files: read, mix down, trim, resample, set the level, then store as PCM or Opus. */
public final class SoundBaker implements Baker {
    private static final Set<String> EXTENSIONS =
            Set.of("wav", "wave", "bwf", "rf64", "aif", "aiff", "aifc", "flac", "ogg", "oga", "opus", "mp3");

    // The bit rate of a compact sound, as a share of its source's. Opus matches MP3 at about three quarters of its
    // rate. The two bounds that follow are in kilobits a second for each channel.
    private static final double SHARE_OF_SOURCE = 0.85;
    private static final int LEAST_BITRATE = 24;
    private static final int EFFECT_BITRATE = 96;

    /** The seconds that an Opus stream has beyond its sound: the encoder's delay, the seam and a packet's rest. */
    private static final double OPUS_MARGIN = 0.04;

    /** Lossy sources and the resampler routinely overshoot full scale a little. This allows 3 dB. */
    private static final float USUAL_OVERSHOOT = 1.42f;

    /** The filters by source and target rate. Making a filter takes longer than running it over a short sound. */
    private final Map<List<Integer>, SincFilter> filters = new ConcurrentHashMap<>();

    @Override
    public String kind() {
        return "sound";
    }

    @Override
    public List<Setting<?>> settings() {
        return SoundSettings.ALL;
    }

    @Override
    public Claim claim(SourceFile file) {
        return EXTENSIONS.contains(file.extension()) ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        BiConsumer<String, String> warnings = (problem, remedy) -> context.warn(source.whole(), problem, remedy);
        SourceAudio recording = checked(AudioFormats.open(source));
        int channels = settings.get(SoundSettings.MONO)
                ? 1
                : Math.min(2, recording.speakers().size());
        Excerpt whole = new Excerpt(recording, channels, 0, recording.frames(), loop(recording, settings));
        Excerpt excerpt = settings.get(SoundSettings.TRIM)
                .map(level -> whole.trimmed(amplitude(level)))
                .orElse(whole);

        Storage storage = settings.get(SoundSettings.FORMAT);
        boolean isShort = excerpt.frames() <= (long) SHORT_SECONDS * recording.rate();
        boolean compresses =
                switch (storage) {
                    case AUTO -> !isShort;
                    case PCM16 -> false;
                    case OPUS -> true;
                    case COMPACT -> !isShort || !settings.isSet(SoundSettings.RATE);
                };
        try (SoundPayload payload = new SoundPayload(channels)) {
            if (!(compresses && storage != Storage.OPUS && keepVorbis(excerpt, settings, payload))) {
                int bitrate = bitrate(source, recording, isShort, settings);
                encode(excerpt, compresses, bitrate, settings, payload, warnings);
            }
            if (storage == Storage.COMPACT && isShort) {
                payload.preload();
            }
            context.emit(source.name(), Sound.KIND, payload.bytes());
        }
    }

    /**
     * Chooses the kilobits a second for each channel. Unless they are set, a compact sound gets fewer than its source
     * has, within bounds, since more would only preserve the noise of the source's codec.
     */
    private static int bitrate(SourceFile source, SourceAudio recording, boolean isShort, Settings settings) {
        int usual = settings.get(SoundSettings.BITRATE);
        if (settings.get(SoundSettings.FORMAT) != Storage.COMPACT || settings.isSet(SoundSettings.BITRATE)) {
            return usual;
        }
        double seconds = (double) recording.frames() / recording.rate() + OPUS_MARGIN;
        double ofSource = source.size()
                * Byte.SIZE
                / 1000.0
                / seconds
                / recording.speakers().size();
        return (int) Math.max(LEAST_BITRATE, Math.min(SHARE_OF_SOURCE * ofSource, isShort ? EFFECT_BITRATE : usual));
    }

    private static SourceAudio checked(SourceAudio recording) {
        if (recording.rate() < MIN_RATE || recording.rate() > MAX_RATE) {
            throw new BakeException(
                    "the sample rate is " + recording.rate() + " Hz",
                    "export it at " + MIN_RATE + " to " + MAX_RATE + " Hz");
        } else if (recording.frames() == 0) {
            throw new BakeException("the file has no samples", "export it again, or remove it");
        }
        checkLength(recording.frames());
        return recording;
    }

    private static void checkLength(long frames) {
        if (frames > MAX_FRAMES) {
            throw new BakeException("the sound has " + frames + " frames, and the most is " + MAX_FRAMES, "split it");
        }
    }

    private static @Nullable Loop loop(SourceAudio recording, Settings settings) {
        boolean isSet = settings.isSet(SoundSettings.LOOP);
        Loop loop = isSet ? settings.get(SoundSettings.LOOP).orElse(null) : recording.loop();
        if (loop == null) {
            return null;
        } else if (loop.equals(Loop.UNREADABLE)) {
            throw new BakeException(
                    "the tag LOOPSTART, LOOPLENGTH or LOOPEND holds neither a number of frames nor a time",
                    "correct it, or set sound.loop");
        } else if (!loop.forwards()) {
            throw new BakeException(
                    "the file's loop runs backwards or to and fro, and the mixer loops forwards",
                    "render it as a forward loop, or set sound.loop to false or to [" + loop.start() + ", " + loop.end()
                            + "]");
        }
        long frames = recording.frames();
        Loop inside = new Loop(loop.start(), Math.min(loop.end(), frames));
        // Editors disagree on whether the end of a loop is its last frame or the one after.
        boolean overruns = loop.end() != Loop.TO_THE_END && loop.end() > frames + (isSet ? 0 : 1);
        if (inside.length() <= 0 || overruns) {
            String problem = "from frame " + loop.start() + (loop.end() == Loop.TO_THE_END ? "" : " to " + loop.end())
                    + " does not fit the sound's " + frames + " frames";
            if (isSet) {
                throw new BakeException("sound.loop " + problem, "give frames of the source file, at its own rate");
            }
            throw new BakeException(
                    "the file's loop " + problem,
                    "correct it in an editor, or set sound.loop to false"
                            + (inside.length() > 0 ? " or to " + loop.start() + ", which loops to the end" : ""));
        }
        return inside;
    }

    /** Stores a Vorbis source's own packets, unless the settings ask for other samples than they hold. */
    private static boolean keepVorbis(Excerpt excerpt, Settings settings, SoundPayload payload) {
        SourceAudio recording = excerpt.recording();
        VorbisPackets vorbis = recording.vorbis();
        TimeMap timeline = timeline(excerpt, recording.rate());
        if (vorbis == null
                || excerpt.channels() != recording.speakers().size()
                || settings.get(SoundSettings.NORMALIZE).isPresent()
                || vorbis.leadIn() + excerpt.start() > MAX_LEAD_IN
                || !canStream(timeline)) {
            return false;
        }
        Loop loop = timeline.loop();
        long leadIn = vorbis.leadIn() + excerpt.start();
        payload.spaceRunsAsOgg(recording.rate(), leadIn + (loop == null ? 0 : loop.start()));
        vorbis.packets().accept(payload::addPacket);
        payload.addVorbisHeaders(vorbis.identification(), vorbis.setup());
        payload.describe(Sound.Format.VORBIS, timeline, (int) leadIn);
        return true;
    }

    private void encode(
            Excerpt excerpt,
            boolean compresses,
            int bitrate,
            Settings settings,
            SoundPayload payload,
            BiConsumer<String, String> warnings) {
        boolean isOpus = compresses && canStream(timeline(excerpt, OPUS_RATE));
        int rate = isOpus
                ? OPUS_RATE
                : settings.get(SoundSettings.RATE).orElse(excerpt.recording().rate());
        TimeMap timeline = timeline(excerpt, rate);
        checkLength(timeline.frames());
        Optional<Double> level = settings.get(SoundSettings.NORMALIZE);
        if (isOpus) {
            float gain = gain(peak(excerpt, timeline), level, warnings);
            try (OpusWriter opus = new OpusWriter(timeline, excerpt.channels(), bitrate, payload)) {
                play(excerpt, timeline, opus.amplified(gain));
                payload.describe(Sound.Format.OPUS, timeline, opus.finish());
            }
            return;
        }
        SoundPayload.checkSize(timeline.frames() * excerpt.channels() * Short.BYTES);
        // Most sounds need no gain, so the pass that finds the peak also writes the samples.
        PcmWriter pcm = new PcmWriter(payload);
        play(excerpt, timeline, pcm);
        float gain = gain(pcm.peak(), level, warnings);
        if (gain != 1) {
            payload.clearData();
            play(excerpt, timeline, pcm.amplified(gain));
        }
        payload.describe(Sound.Format.PCM16, timeline, 0);
    }

    private float peak(Excerpt excerpt, TimeMap timeline) {
        Meter meter = new Meter(0);
        play(excerpt, timeline, meter);
        return meter.peak();
    }

    /**
     * Returns the gain that brings the peak to the requested level or, if none was requested, keeps it within full
     * scale.
     */
    private static float gain(float peak, Optional<Double> level, BiConsumer<String, String> warnings) {
        if (level.isPresent()) {
            return peak > amplitude(-140) ? amplitude(level.get()) / peak : 1;
        } else if (peak > USUAL_OVERSHOOT) {
            warnings.accept(
                    "the peak is " + Math.round(20 * StrictMath.log10(peak))
                            + " dB above full scale, so the sound is turned down by that much",
                    "export it lower, or choose its level with sound.normalize");
        }
        return PcmWriter.gainToFit(peak);
    }

    private void play(Excerpt excerpt, TimeMap timeline, Sink sink) {
        if (timeline.fromRate() == timeline.toRate()) {
            excerpt.play(sink);
            return;
        }
        SincFilter filter = filters.computeIfAbsent(
                List.of(timeline.fromRate(), timeline.toRate()), rates -> new SincFilter(rates.get(0), rates.get(1)));
        excerpt.play(new Resampler(timeline, filter, excerpt.channels(), sink));
    }

    private static TimeMap timeline(Excerpt excerpt, int rate) {
        return new TimeMap(excerpt.recording().rate(), rate, excerpt.frames(), excerpt.loop());
    }

    private static boolean canStream(TimeMap timeline) {
        Loop loop = timeline.loop();
        return (loop == null ? timeline.frames() : loop.length()) >= MIN_STREAMED_FRAMES;
    }

    private static float amplitude(double decibels) {
        return (float) StrictMath.pow(10, decibels / 20);
    }
}
