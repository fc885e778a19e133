package dev.kiln.benchmarks.world;

import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j, spared its continuous collision detection. */
final class Dyn4jEngine implements Engine {
    private final World<Body> world = new World<>();

    Dyn4jEngine() {
        world.setGravity(0, Scene.GRAVITY);
        Settings settings = world.getSettings();
        settings.setStepFrequency(Scene.STEP);
        settings.setVelocityConstraintSolverIterations(Scene.VELOCITY_ITERATIONS);
        settings.setPositionConstraintSolverIterations(Scene.POSITION_ITERATIONS);
        settings.setAtRestDetectionEnabled(false);
        settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
    }

    @Override
    public void wall(float x, float y, float width, float height) {
        add(Geometry.createRectangle(width, height), x, y, MassType.INFINITE);
    }

    @Override
    public void box(float x, float y, float width, float height) {
        add(Geometry.createRectangle(width, height), x, y, MassType.NORMAL);
    }

    @Override
    public void circle(float x, float y, float radius) {
        add(Geometry.createCircle(radius), x, y, MassType.NORMAL);
    }

    private void add(Convex shape, float x, float y, MassType type) {
        var body = new Body();
        body.addFixture(shape, 1, Scene.FRICTION, 0);
        body.setMass(type);
        body.setAngularDamping(0);
        body.translate(x, y);
        world.addBody(body);
    }

    @Override
    public void hinge(float x, float y) {
        int count = world.getBodyCount();
        world.addJoint(new RevoluteJoint<>(world.getBody(count - 2), world.getBody(count - 1), new Vector2(x, y)));
    }

    @Override
    public void step() {
        world.step(1);
    }
}
