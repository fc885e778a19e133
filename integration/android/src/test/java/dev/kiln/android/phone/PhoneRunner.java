package dev.kiln.android.phone;

import dev.kiln.testing.Needs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.AssumptionViolatedException;
import org.junit.runner.Description;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.opentest4j.TestAbortedException;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.internal.bytecode.ClassHandler;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;
import org.robolectric.internal.bytecode.Sandbox;
import org.robolectric.internal.bytecode.ShadowMap;
import org.robolectric.pluginapi.MethodHandleDecorator;

/** Robolectric, offline, with the native methods of {@code GLES20} to {@code GLES32} passed to {@link Mesa}. */
public class PhoneRunner extends RobolectricTestRunner {
    private static final Path VERSIONS = Path.of("target/robolectric");

    static {
        System.setProperty("robolectric.offline", "true");
        System.setProperty("robolectric.dependency.dir", VERSIONS.toString());
        System.setProperty("robolectric.graphicsMode", "LEGACY");
        System.setProperty("robolectric.sqliteMode", "LEGACY");
        System.setProperty("robolectric.conscryptMode", "OFF");
    }

    public PhoneRunner(Class<?> test) throws InitializationError {
        super(test);
    }

    /** Skips each test by name, or with CI set fails it, unless all that it needs is here. */
    @Override
    public void run(RunNotifier notifier) {
        try {
            checkNeeds();
        } catch (TestAbortedException | AssertionError lack) {
            for (Description test : getDescription().getChildren()) {
                notifier.fireTestStarted(test);
                if (lack instanceof AssertionError) {
                    notifier.fireTestFailure(new Failure(test, lack));
                } else {
                    notifier.fireTestAssumptionFailed(
                            new Failure(test, new AssumptionViolatedException(lack.getMessage())));
                }
                notifier.fireTestFinished(test);
            }
            return;
        }
        super.run(notifier);
    }

    protected void checkNeeds() {
        Needs.that(
                Files.isDirectory(VERSIONS)
                        && ClassLoader.getSystemResource("androidx/test/platform/app/InstrumentationRegistry.class")
                                != null,
                "androidx, which the Maven profile 'android' fetches");
        Needs.that(Mesa.isThere(), "Mesa's EGL");
    }

    /** A native library can belong to one class loader only. */
    @Override
    protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
        return new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method))
                .doNotAcquirePackage("org.lwjgl.")
                .doNotAcquirePackage("org.assertj.")
                .doNotAcquirePackage("dev.kiln.android.apk.")
                .doNotAcquireClass(Mesa.class)
                .build();
    }

    @Override
    protected Class<?>[] getExtraShadows(FrameworkMethod method) {
        return Stream.concat(Stream.of(Display.class, Speaker.class), Stream.of(super.getExtraShadows(method)))
                .toArray(Class<?>[]::new);
    }

    @Override
    protected ClassHandler createClassHandler(ShadowMap shadows, Sandbox sandbox, List<MethodHandleDecorator> more) {
        ClassHandler usual = super.createClassHandler(shadows, sandbox, more);
        return (ClassHandler) Proxy.newProxyInstance(
                ClassHandler.class.getClassLoader(),
                new Class<?>[] {ClassHandler.class},
                (proxy, method, arguments) -> {
                    if (method.getName().equals("findShadowMethodHandle")
                            && ((Class<?>) arguments[0]).getName().matches("android\\.opengl\\.GLES[23]\\d")
                            && ((String) arguments[1]).startsWith("gl")
                            && (boolean) arguments[4]) {
                        return toMesa((Class<?>) arguments[0], (String) arguments[1], (MethodType) arguments[2]);
                    }
                    try {
                        return method.invoke(usual, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private static MethodHandle toMesa(Class<?> owner, String name, MethodType type)
            throws ReflectiveOperationException {
        MethodHandle call = MethodHandles.lookup()
                .findStatic(
                        Mesa.class,
                        "call",
                        MethodType.methodType(Object.class, int.class, String.class, MethodType.class, Object[].class));
        int level = Integer.parseInt(owner.getSimpleName().substring("GLES".length()));
        return MethodHandles.insertArguments(call, 0, level, name, type)
                .asCollector(Object[].class, type.parameterCount())
                .asType(type);
    }
}
