package dev.kiln.examples.ember.view;

import dev.kiln.core.canvas.Colors;

/** The time of day, which passes with the distance: sunset, dusk, night, dawn, and round again. */
final class Daylight {
    private static final float METRES_PER_HOUR = 450;

    private record Hour(int zenith, int haze, int light, int land, float night, float sunHeight) {}

    private static final Hour[] HOURS = {
        new Hour(0x43307DFF, 0xFF8F6BFF, 0xFFC478FF, 0x4A2260FF, 0, 0.26f),
        new Hour(0x1F1B54FF, 0xD9558AFF, 0xFF9466FF, 0x2E1A52FF, 0.3f, 0.16f),
        new Hour(0x080C2CFF, 0x34488FFF, 0xA8C8FFFF, 0x111640FF, 1, 0.4f),
        new Hour(0x061A30FF, 0x236B80FF, 0xB0FFE6FF, 0x0A2238FF, 1, 0.34f),
        new Hour(0x3A4A94FF, 0xF5A3A8FF, 0xFFE0B0FF, 0x3F3572FF, 0.15f, 0.18f),
        new Hour(0x3C7FB5FF, 0xFFCB94FF, 0xFFF0B8FF, 0x44487FFF, 0, 0.38f),
    };

    private Hour before = HOURS[0];
    private Hour after = HOURS[0];
    private float blend;

    void set(float metres) {
        float hours = Math.max(metres, 0) / METRES_PER_HOUR;
        before = HOURS[(int) hours % HOURS.length];
        after = HOURS[((int) hours + 1) % HOURS.length];
        blend = hours % 1;
    }

    int zenith() {
        return Colors.mix(before.zenith, after.zenith, blend);
    }

    int haze() {
        return Colors.mix(before.haze, after.haze, blend);
    }

    int light() {
        return Colors.mix(before.light, after.light, blend);
    }

    /** The colour of land that is seen through this much haze, from 0 to 1. */
    int land(float distance) {
        return Colors.mix(Colors.mix(before.land, after.land, blend), Colors.mix(haze(), zenith(), 0.3f), distance);
    }

    float night() {
        return before.night + (after.night - before.night) * blend;
    }

    float sunHeight() {
        return before.sunHeight + (after.sunHeight - before.sunHeight) * blend;
    }
}
