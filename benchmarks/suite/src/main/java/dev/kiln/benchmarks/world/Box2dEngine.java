package dev.kiln.benchmarks.world;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import java.util.ArrayList;
import java.util.List;

/** Native Box2D through gdx-box2d, spared its continuous collision detection. */
final class Box2dEngine implements Engine {
    private final World world;
    private final List<Body> bodies = new ArrayList<>();

    Box2dEngine() {
        Box2D.init();
        world = new World(new Vector2(0, Scene.GRAVITY), false);
        world.setContinuousPhysics(false);
    }

    @Override
    public void wall(float x, float y, float width, float height) {
        add(rectangle(width, height), x, y, BodyDef.BodyType.StaticBody);
    }

    @Override
    public void box(float x, float y, float width, float height) {
        add(rectangle(width, height), x, y, BodyDef.BodyType.DynamicBody);
    }

    @Override
    public void circle(float x, float y, float radius) {
        var circle = new CircleShape();
        circle.setRadius(radius);
        add(circle, x, y, BodyDef.BodyType.DynamicBody);
    }

    private static Shape rectangle(float width, float height) {
        var rectangle = new PolygonShape();
        rectangle.setAsBox(width / 2, height / 2);
        return rectangle;
    }

    private void add(Shape shape, float x, float y, BodyDef.BodyType type) {
        var definition = new BodyDef();
        definition.type = type;
        definition.position.set(x, y);
        Body body = world.createBody(definition);
        body.createFixture(shape, 1).setFriction(Scene.FRICTION);
        shape.dispose();
        bodies.add(body);
    }

    @Override
    public void hinge(float x, float y) {
        var joint = new RevoluteJointDef();
        joint.initialize(bodies.get(bodies.size() - 2), bodies.get(bodies.size() - 1), new Vector2(x, y));
        world.createJoint(joint);
    }

    @Override
    public void step() {
        world.step(Scene.STEP, Scene.VELOCITY_ITERATIONS, Scene.POSITION_ITERATIONS);
    }

    void close() {
        world.dispose();
    }
}
