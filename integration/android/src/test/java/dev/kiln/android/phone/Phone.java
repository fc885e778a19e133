package dev.kiln.android.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.PixelFormat;
import android.graphics.SurfaceTexture;
import android.os.Handler;
import android.os.Looper;
import android.view.Choreographer;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Surface;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.ViewGroup;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.res.android.NativeObjRegistry;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowDisplayEventReceiver;
import org.robolectric.shadows.ShadowLooper;
import org.robolectric.shadows.ShadowSystemClock;
import org.robolectric.util.ReflectionHelpers;

/** What Android and a player do to an activity. Time passes only in {@link #frames}. */
public final class Phone implements AutoCloseable {
    public static final Duration REFRESH = Duration.ofMillis(20);

    public final ActivityController<? extends Activity> controller;

    private final List<Throwable> crashes = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();
    private final SortedMap<Integer, float[]> fingers = new TreeMap<>();
    private Surface surface;
    private int width;
    private int height;

    /** Starts the activity, and gives it a surface. */
    public Phone(ActivityController<? extends Activity> controller, int width, int height) {
        this.controller = controller;
        this.width = width;
        this.height = height;
        Display.reset();
        Speaker.last = null;
        Thread.setDefaultUncaughtExceptionHandler((thread, crash) -> crashes.add(crash));
        ShadowChoreographer.setFrameDelay(REFRESH);
        laidOut(() -> controller.setup().windowFocusChanged(true));
        giveSurface();
    }

    public Activity activity() {
        return controller.get();
    }

    public SurfaceView view() {
        ViewGroup content = activity().findViewById(android.R.id.content);
        return (SurfaceView) ((ViewGroup) content.getChildAt(0)).getChildAt(0);
    }

    private List<SurfaceHolder.Callback> callbacks() {
        return new ArrayList<>(shadowOf(view()).getFakeSurfaceHolder().getCallbacks());
    }

    private SurfaceHolder holder() {
        Surface held = surface;
        return (SurfaceHolder) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SurfaceHolder.class}, (proxy, method, arguments) -> held);
    }

    public void giveSurface() {
        surface = new Surface(new SurfaceTexture(0));
        callbacks().forEach(callback -> callback.surfaceCreated(holder()));
        resize(width, height);
    }

    public void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        Display.add(surface, width, height);
        callbacks().forEach(callback -> callback.surfaceChanged(holder(), PixelFormat.RGBX_8888, width, height));
        settle();
    }

    public void takeSurface() {
        callbacks().forEach(callback -> callback.surfaceDestroyed(holder()));
        settle();
        assertThat(Display.windowsAlive())
                .as("EGL surfaces on a window that is gone")
                .isZero();
        breakSurface();
    }

    /** The surface dies, and nobody has been told yet. */
    public void breakSurface() {
        Display.remove(surface);
        surface.release();
    }

    /** The player goes to the home screen. */
    public void leave() {
        controller.windowFocusChanged(false).pause();
        takeSurface();
        controller.stop();
    }

    public void comeBack() {
        controller.restart().resume().visible().windowFocusChanged(true);
        giveSurface();
    }

    /** As with a manifest that says the activity follows this itself. */
    public void rotate() {
        RuntimeEnvironment.setQualifiers(width > height ? "+port" : "+land");
        activity()
                .onConfigurationChanged(
                        new Configuration(activity().getResources().getConfiguration()));
        resize(height, width);
    }

    /** Android replaces the activity, as it does for changes that no manifest can opt out of. */
    public void recreate() {
        controller.pause();
        laidOut(() -> controller.recreate().resume());
        breakSurface();
        giveSurface();
    }

    /** A new window needs refreshes to be laid out. The game, which would take them without end, has no surface yet. */
    private static void laidOut(Runnable opening) {
        ShadowChoreographer.setPaused(false);
        vsync();
        opening.run();
        ShadowChoreographer.setPaused(true);
    }

    public void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            settle();
            ShadowSystemClock.advanceBy(REFRESH);
            gameThreads().forEach(game -> new Handler(game).post(Phone::vsync));
            settle();
        }
    }

    /** Robolectric gives each refresh to one thread only, which is the main one. */
    private static void vsync() {
        Object receiver = ReflectionHelpers.getField(Choreographer.getInstance(), "mDisplayEventReceiver");
        NativeObjRegistry<?> natives =
                ReflectionHelpers.getStaticField(ShadowDisplayEventReceiver.class, "nativeObjRegistry");
        long pointer = ReflectionHelpers.getField(receiver, "mReceiverPtr");
        ReflectionHelpers.callInstanceMethod(natives.getNativeObject(pointer), "doVsync");
    }

    private static List<Looper> gameThreads() {
        return ShadowLooper.getAllLoopers().stream()
                .filter(looper -> looper.getThread().getName().equals("kiln-game")
                        && looper.getThread().isAlive())
                .toList();
    }

    /** Lets each thread do what it has been asked to. */
    public void settle() {
        for (Looper game : gameThreads()) {
            AtomicBoolean idle = new AtomicBoolean();
            new Handler(game).post(() -> game.getQueue().addIdleHandler(() -> {
                idle.set(true);
                return false;
            }));
            await("the game's thread", () -> idle.get() || !game.getThread().isAlive());
        }
        shadowOf(Looper.getMainLooper()).idle();
        if (!crashes.isEmpty()) {
            throw new AssertionError("the game crashed", crashes.get(0));
        }
    }

    /** Waits for another thread. */
    public static void await(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime() < deadline).as(what).isTrue();
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** A finger comes down, or moves. */
    public void touch(int finger, float x, float y) {
        boolean moved = fingers.put(finger, new float[] {x, y}) != null;
        int down = fingers.size() == 1 ? MotionEvent.ACTION_DOWN : about(finger, MotionEvent.ACTION_POINTER_DOWN);
        sendTouch(moved ? MotionEvent.ACTION_MOVE : down);
    }

    public void lift(int finger) {
        sendTouch(fingers.size() == 1 ? MotionEvent.ACTION_UP : about(finger, MotionEvent.ACTION_POINTER_UP));
        fingers.remove(finger);
    }

    public void cancelTouches() {
        sendTouch(MotionEvent.ACTION_CANCEL);
        fingers.clear();
    }

    private int about(int finger, int action) {
        return action | fingers.headMap(finger).size() << MotionEvent.ACTION_POINTER_INDEX_SHIFT;
    }

    private void sendTouch(int action) {
        List<MotionEvent.PointerProperties> names = new ArrayList<>();
        List<MotionEvent.PointerCoords> places = new ArrayList<>();
        fingers.forEach((id, place) -> {
            names.add(new MotionEvent.PointerProperties());
            names.get(names.size() - 1).id = id;
            places.add(axes(MotionEvent.AXIS_X, place[0], MotionEvent.AXIS_Y, place[1]));
        });
        view().dispatchTouchEvent(MotionEvent.obtain(
                0,
                0,
                action,
                names.size(),
                names.toArray(new MotionEvent.PointerProperties[0]),
                places.toArray(new MotionEvent.PointerCoords[0]),
                0,
                0,
                1,
                1,
                0,
                0,
                InputDevice.SOURCE_TOUCHSCREEN,
                0));
    }

    /** An event of a mouse or a gamepad, whose axes and their values come in pairs. */
    public void move(int device, int source, int action, int buttons, float... pairs) {
        MotionEvent.PointerProperties name = new MotionEvent.PointerProperties();
        name.id = 0;
        view().dispatchGenericMotionEvent(MotionEvent.obtain(
                0,
                0,
                action,
                1,
                new MotionEvent.PointerProperties[] {name},
                new MotionEvent.PointerCoords[] {axes(pairs)},
                0,
                buttons,
                1,
                1,
                device,
                0,
                source,
                0));
    }

    private static MotionEvent.PointerCoords axes(float... pairs) {
        MotionEvent.PointerCoords axes = new MotionEvent.PointerCoords();
        for (int at = 0; at < pairs.length; at += 2) {
            axes.setAxisValue((int) pairs[at], pairs[at + 1]);
        }
        return axes;
    }

    /** Whether the activity took the key. */
    public boolean key(int device, int source, int code, int scanCode, boolean down) {
        int action = down ? KeyEvent.ACTION_DOWN : KeyEvent.ACTION_UP;
        return activity().dispatchKeyEvent(new KeyEvent(0, 0, action, code, 0, 0, device, scanCode, 0, source));
    }

    public boolean key(int code, boolean down) {
        return key(-1, InputDevice.SOURCE_KEYBOARD, code, 0, down);
    }

    @Override
    public void close() {
        try {
            controller.close();
            surface.release();
            settle();
            assertThat(Display.contextsAlive() + Display.windowsAlive())
                    .as("EGL objects left over")
                    .isZero();
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usualHandler);
            Mesa.version = 32;
        }
    }
}
