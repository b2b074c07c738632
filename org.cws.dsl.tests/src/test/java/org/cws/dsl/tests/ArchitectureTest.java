package org.cws.dsl.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;

/**
 * Which package may use which. The Eclipse plug-in is compiled after these tests, so its classes have the same rules
 * in the product's {@code PluginArchitectureTest}; the checks of source files cover it here.
 */
class ArchitectureTest {
    private static final String A_GAME = "games.*..";
    private static final String SHARED_BY_GAMES = "draw|assist|edit|sheet|spi|install";
    private static final List<String> MODULES =
            List.of("org.cws.dsl", "org.cws.dsl.ide", "org.cws.dsl.lsp", "org.cws.dsl.cli", "org.cws.dsl.ui");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/org/cws/dsl/tests/") && !isGenerated(location))
            .importPackages("org.cws.dsl");

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.cws.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theLanguageKnowsNothingThatIsBuiltOnIt() {
        forbid(
                "[text|diagnostic|io|tree|schema|syntax|printing|compiler]..",
                "[" + SHARED_BY_GAMES + "|games|tools]..");
    }

    @Test
    void whatGamesBuildOnKnowsNoGameAndNoTool() {
        forbid("[" + SHARED_BY_GAMES + "]..", "[games|tools]..");
    }

    @Test
    void aGameUsesNoOtherAndNoTool() {
        slices().matching("org.cws.dsl.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
        forbid("games..", "tools..");
        forbid(A_GAME, "games");
    }

    @Test
    void noToolOrEditorServiceNamesAGame() {
        forbid("[tools|xtext|ide|lsp]..", A_GAME);
    }

    private static void forbid(String users, String used) {
        noClasses()
                .that()
                .resideInAPackage("org.cws.dsl." + users)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.cws.dsl." + used)
                .check(PRODUCT);
    }

    @Test
    void noClassNameOccursTwice() throws IOException {
        Set<String> seen = new HashSet<>();
        assertEquals(
                List.of(),
                sources().stream()
                        .map(file -> file.getFileName().toString().replaceFirst("\\..*", ""))
                        .filter(name -> !name.equals("package-info") && !seen.add(name))
                        .toList());
    }

    @Test
    void eachPackageSaysItsJob() throws IOException {
        assertEquals(
                List.of(),
                sources().stream()
                        .map(file -> file.resolveSibling("package-info.java"))
                        .distinct()
                        .filter(Files::notExists)
                        .toList());
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(module).resolve("src"))) {
                files.filter(file -> file.toString().matches(".*\\.(java|xtend)"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    private static boolean isGenerated(Location location) {
        String source = location.asURI().toString().replaceFirst(".*/(org/cws/dsl/[^$.]*).*", "$1.java");
        return Stream.of("org.cws.dsl/src-gen", "org.cws.dsl/xcore-gen")
                .anyMatch(folder -> Files.exists(Checkout.ROOT.resolve(folder).resolve(source)));
    }
}
