package dev.tickscope.simulation.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.tuning.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettingCatalogTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Path PAGE = Path.of("../../docs/tuning.md");
    private static final String TABLE_HEAD = "| Key | Default | Meaning |\n|---|---|---|\n";

    @Test
    void holdsEverySettingOfEveryClassOnce() throws Exception {
        List<Setting> declared = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name =
                        SOURCES.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
                SettingCatalog.declaredBy(Class.forName(name)).forEach(declared::add);
            }
        }

        assertThat(declared).isSubsetOf(SettingCatalog.ALL);
        assertThat(SettingCatalog.ALL.stream().map(Setting::key)).doesNotHaveDuplicates();
    }

    @Test
    void theManualListsThemAsTheyAre() throws IOException {
        String page = Files.readString(PAGE);
        String current = page.substring(0, page.indexOf(TABLE_HEAD))
                + TABLE_HEAD
                + SettingCatalog.ALL.stream().map(SettingCatalogTest::row).collect(Collectors.joining());
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(PAGE, current);
        }

        assertThat(Files.readString(PAGE))
                .as("run this test with -Drewrite=true")
                .isEqualTo(current);
    }

    private static String row(Setting setting) {
        String value = setting.unit() == Setting.Unit.SWITCH
                ? Boolean.toString(setting.defaultValue() != 0)
                : (Numbers.text(setting.defaultValue()) + " " + setting.unit().symbol).strip();
        return "| `" + setting.key() + "` | " + value + " | " + setting.meaning() + " |\n";
    }
}
