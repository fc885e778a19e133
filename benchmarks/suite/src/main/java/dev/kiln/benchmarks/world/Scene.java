package dev.kiln.benchmarks.world;

import java.util.Random;

/** The scenes that every engine builds alike: metres, y up, density 1, friction 0.6, no bounce and no sleeping. */
enum Scene {
    /** 210 boxes in 20 rows. */
    PYRAMID {
        @Override
        void build(Engine engine) {
            engine.wall(0, -0.5f, 100, 1);
            for (int row = 0; row < 20; row++) {
                for (int column = 0; column < 20 - row; column++) {
                    engine.box(column - (19 - row) / 2f, 0.5f + row, 1, 1);
                }
            }
        }
    },
    /** 2,000 boxes and circles that fall into a bin and pile up. */
    RAIN {
        @Override
        void build(Engine engine) {
            engine.wall(0, -0.5f, 82, 1);
            engine.wall(-40.5f, 50, 1, 100);
            engine.wall(40.5f, 50, 1, 100);
            var random = new Random(1);
            for (int i = 0; i < 2000; i++) {
                float x = (i % 50 - 24.5f) * 1.5f + random.nextFloat(-0.2f, 0.2f);
                float y = 1 + i / 50 * 1.25f;
                if (random.nextBoolean()) {
                    engine.circle(x, y, random.nextFloat(0.3f, 0.5f));
                } else {
                    engine.box(x, y, random.nextFloat(0.6f, 1), random.nextFloat(0.6f, 1));
                }
            }
        }
    },
    /** 20 chains of 30 hinged links, which swing down from level. */
    CHAINS {
        @Override
        void build(Engine engine) {
            for (int chain = 0; chain < 20; chain++) {
                engine.wall(chain * 40, 0, 0.2f, 0.2f);
                for (int link = 0; link < 30; link++) {
                    engine.box(chain * 40 + 0.25f + link / 2f, 0, 0.5f, 0.125f);
                    engine.hinge(chain * 40 + link / 2f, 0);
                }
            }
        }
    };

    static final float STEP = 1 / 60f;
    static final float GRAVITY = -10;
    static final float FRICTION = 0.6f;
    static final int VELOCITY_ITERATIONS = 8;
    static final int POSITION_ITERATIONS = 3;

    /** Five seconds, in which the rain falls and settles. */
    static final int STEPS = 300;

    abstract void build(Engine engine);
}
