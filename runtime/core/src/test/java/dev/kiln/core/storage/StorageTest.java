package dev.kiln.core.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.core.internal.jvm.FileStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class StorageTest {
    private static final int SAVE_BYTES = 1 << 20;

    @TempDir
    Path folder;

    private Storage open() {
        return new Storage(new FileStore(folder.resolve("saves")));
    }

    @Test
    void valuesAreKeptReplacedAndRemoved() {
        assertThat(open().text("best")).isEmpty();
        assertThat(open().names()).isEmpty();
        open().put("best", "1");
        open().put("best", "größer");
        open().put("empty", new byte[0]);
        assertThat(open().text("best")).contains("größer");
        assertThat(open().bytes("empty").orElseThrow()).isEmpty();
        open().remove("best");
        open().remove("never there");
        assertThat(open().names()).containsExactly("empty");
    }

    /** A folder in the file's place stands in for a virus scanner, which only Windows lets block a rename. */
    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws Exception {
        Path obstacle = Files.createDirectories(folder.resolve("saves/best/held"));
        CompletableFuture<Void> put = CompletableFuture.runAsync(() -> open().put("best", "1"));
        while (!put.isDone() && folder.resolve("saves").toFile().list().length < 2) {
            Thread.sleep(1);
        }
        Thread.sleep(100);
        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        put.get();
        assertThat(open().text("best")).contains("1");
    }

    @Test
    void anyNameHasAFileOfItsOwnThatEverySystemTakes() throws IOException {
        List<String> names = List.of(
                "slot",
                "Slot",
                "../up",
                "a/b\\c:d",
                "con",
                "nul.txt",
                ".",
                "..",
                "end.",
                "50%",
                "%41",
                "a+b c",
                "セーブ",
                "É".repeat(40));
        names.forEach(name -> open().put(name, name));
        assertThat(open().names()).containsExactlyInAnyOrderElementsOf(names);
        names.forEach(name -> assertThat(open().text(name)).contains(name));
        try (Stream<Path> files = Files.list(folder.resolve("saves"))) {
            assertThat(files.map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT)))
                    .hasSameSizeAs(names)
                    .doesNotHaveDuplicates()
                    .doesNotContain("con", "nul.txt")
                    .allMatch(file -> file.matches("[a-z0-9%_.-]*[^.]"));
        }
    }

    @Test
    void aNameThatCannotBeKeptIsRefused() {
        for (String name : List.of("", "x".repeat(81), "\uD83D")) {
            assertThatIllegalArgumentException().isThrownBy(() -> open().put(name, ""));
        }
    }

    @Test
    void aFileWhoseNameNoValueCanHaveIsNotListed() throws IOException {
        open().put("x".repeat(80), "");
        Files.createFile(folder.resolve("saves/" + "x".repeat(81)));
        assertThat(open().names()).containsExactly("x".repeat(80));
    }

    /** A sweep at every write would make the time to fill a store grow with the square of its values. */
    @Test
    void onlyTheFirstWriteOfARunSweepsUpWhatAKilledGameLeft() throws IOException {
        Storage running = open();
        running.put("a", "");
        Path left = Files.createFile(folder.resolve("saves/.partial-1"));
        Files.setLastModifiedTime(left, FileTime.fromMillis(0));
        running.put("b", "");
        assertThat(left).exists();
        open().put("c", "");
        assertThat(left).doesNotExist();
    }

    @Test
    void aValueOfManyMegabytesIsKept() {
        byte[] value = new byte[20 * SAVE_BYTES];
        new Random(1).nextBytes(value);
        open().put("large", value);
        assertThat(Arrays.mismatch(open().bytes("large").orElseThrow(), value)).isEqualTo(-1);
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Files.writeString(folder.resolve("saves"), "a file in the way");
        assertThatExceptionOfType(StorageException.class)
                .isThrownBy(() -> open().put("best", "1"))
                .withMessageContainingAll("'best' cannot be stored", folder.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void withNoRoomTheOldValueStays() throws IOException, InterruptedException {
        open().put("save", "old");
        Process writer =
                writer("ulimit -f 100; exec \"$@\"").redirectErrorStream(true).start();
        assertThat(new String(writer.getInputStream().readAllBytes()))
                .contains("StorageException: 'save' cannot be stored, and stays as it was", "make room");
        assertThat(writer.waitFor()).isNotZero();
        assertThat(open().text("save")).contains("old");
        assertThat(folder.resolve("saves").toFile().list()).containsExactly("save");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKillLeavesAWholeValueThatIsNoOlderThanTheLastPut() throws IOException, InterruptedException {
        Random random = new Random(1);
        for (int round = 0; round < 5; round++) {
            Process writer = writer("exec \"$@\"").start();
            int acknowledged = writer.getInputStream().readNBytes(3)[2];
            Thread.sleep(random.nextInt(10));
            writer.destroyForcibly().waitFor();
            byte[] save = open().bytes("save").orElseThrow();
            assertThat(save).isEqualTo(filledWith(save[0]));
            assertThat((int) save[0]).isGreaterThanOrEqualTo(acknowledged);
            assertThat(open().names()).containsExactly("save");
        }
    }

    private ProcessBuilder writer(String script) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        String saves = folder.resolve("saves").toString();
        return new ProcessBuilder(
                "sh", "-c", script, "sh", java, "-cp", classPath, getClass().getName(), saves);
    }

    private static byte[] filledWith(int value) {
        byte[] save = new byte[SAVE_BYTES];
        Arrays.fill(save, (byte) value);
        return save;
    }

    /** Saves without end, and prints each save's number once it is stored. */
    public static void main(String[] arguments) {
        Storage storage = new Storage(new FileStore(Path.of(arguments[0])));
        for (int number = 0; ; number = Math.min(number + 1, Byte.MAX_VALUE)) {
            storage.put("save", filledWith(number));
            System.out.write(number);
            System.out.flush();
        }
    }
}
