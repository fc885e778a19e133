package dev.kiln.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Marks tests that a plain {@code mvn verify} skips, so that it stays near ten minutes. They run when {@code CI} is set,
 * with {@code -Dkiln.slow} or {@code -Dkiln.soak}, and when tests are chosen by name.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ExtendWith(Slow.Condition.class)
public @interface Slow {
    final class Condition implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            boolean wanted = System.getenv("CI") != null
                    || Stream.of("kiln.slow", "kiln.soak", "test", "it.test")
                            .anyMatch(name -> System.getProperty(name) != null);
            return wanted
                    ? ConditionEvaluationResult.enabled("slow tests are wanted")
                    : ConditionEvaluationResult.disabled("skipped: this is slow; add -Dkiln.slow");
        }
    }
}
