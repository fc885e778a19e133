package dev.kiln.pipeline.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.kinds.raw.RawBaker;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipesTest {
    @Test
    void aPayloadIsMadeAgainOnlyWhenItsNamesRecipeChanges() {
        Recipes recipes = Recipes.remembering();
        Baker baker = new RawBaker();
        List<String> made = new ArrayList<>();
        for (String order : List.of("a1", "b1", "a1", "b2", "a1", "b2", "b1")) {
            recipes.payload(baker, order.substring(0, 1), order.substring(1), () -> {
                made.add(order);
                return null;
            });
        }
        assertThat(made).containsExactly("a1", "b1", "b2", "b1");
    }
}
