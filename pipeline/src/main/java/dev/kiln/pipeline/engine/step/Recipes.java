package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.engine.result.Blob;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Gets the payloads that bakers describe by a recipe. */
public interface Recipes {
    /** For steps that run once. */
    Recipes FORGETFUL = (baker, name, recipe, make) -> make.get();

    Blob payload(Baker baker, String name, Object recipe, Supplier<Blob> make);

    /** Keeps the latest payload of each name, for steps that run again and again over one spool. */
    static Recipes remembering() {
        /** Two bakers may use one name, which the link then reports. */
        record Name(Baker baker, String name) {}

        /** A payload, and the recipe that it was made from. */
        record Made(Object recipe, Blob payload) {}

        Map<Name, Made> latest = new ConcurrentHashMap<>();
        return (baker, name, recipe, make) -> {
            Made made = latest.get(new Name(baker, name));
            if (made == null || !made.recipe().equals(recipe)) {
                made = new Made(recipe, make.get());
                latest.put(new Name(baker, name), made);
            }
            return made.payload();
        };
    }
}
