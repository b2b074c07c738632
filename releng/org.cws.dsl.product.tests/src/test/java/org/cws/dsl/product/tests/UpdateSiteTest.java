package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateSiteTest {
    private static final String VERSION = System.getProperty("cws.version");
    private static final String FEATURE = "org.cws.dsl.feature.feature.group";
    private static final String BRANDING = "org.cws.dsl.branding";
    private static final Path SITE = Path.of("../../org.cws.dsl.updatesite/target/repository");
    private static final Path SITE_ZIP = SITE.resolveSibling("cws-updatesite-" + VERSION + ".zip");

    @TempDir
    static Path folder;

    private static Workbench product;
    private static Workbench bare;

    @BeforeAll
    static void createWorkbenches() throws Exception {
        product = Workbench.copyOfProduct(folder.resolve("product"));
        bare = product.createBare(folder.resolve("bare"));
        assertEquals(List.of(BRANDING + "_" + VERSION + ".jar"), bare.plugins("org.cws"));
        assertEquals(List.of(), bare.plugins("org.eclipse.xtext"));
    }

    @Test
    void theProductHasTheLanguage() throws Exception {
        assertLanguageWorks(product, System.getProperty("xtext.version"));
    }

    /** It would replace the help of the Eclipse that it is installed into. */
    @Test
    void theSiteLacksTheBranding() throws Exception {
        assertEquals(List.of(), new Workbench(SITE).plugins(BRANDING));
    }

    /** Eclipse's XML and web editors pin a version of LSP4J, and can break when another is installed. */
    @Test
    void neitherTheSiteNorTheProductHoldsLsp4j() throws Exception {
        for (Workbench delivered : List.of(new Workbench(SITE), product)) {
            assertEquals(1, delivered.plugins("org.cws.dsl.ide_").size());
            assertEquals(List.of(), delivered.plugins("org.eclipse.lsp4j"));
        }
    }

    @Test
    void theZipInstallsIntoAWorkbenchWithoutXtext() throws Exception {
        Workbench workbench = bare.copyTo(folder.resolve("without xtext"));
        workbench.install(FEATURE, SITE_ZIP);
        assertLanguageWorks(workbench, System.getProperty("xtext.version"));
    }

    @Test
    void installsFromAUrl() throws Exception {
        Workbench workbench = bare.copyTo(folder.resolve("from a url"));
        try (ServedFolder site = new ServedFolder(SITE)) {
            workbench.install(FEATURE, site.url());
        }
        assertLanguageWorks(workbench, System.getProperty("xtext.version"));
    }

    @Test
    void checkForUpdatesReplacesTheFirstRelease() throws Exception {
        Workbench workbench = bare.copyTo(folder.resolve("first release"));
        workbench.install(FEATURE + "/0.1.0", firstRelease(), SITE);
        assertTrue(wiring(workbench).contains("org.cws.dsl.ui 0.1.0 -> org.cws.dsl 0.1.0"));
        try (ServedFolder site = new ServedFolder(SITE)) {
            workbench.probe("probe.update", site.url());
        }
        assertLanguageWorks(workbench, System.getProperty("xtext.version"));
        assertEquals(
                List.of(),
                wiring(workbench).stream()
                        .filter(wire -> wire.matches("org\\.cws\\S* 0\\.1\\.0 .*"))
                        .toList());
    }

    /** The neighbour takes any version of its libraries, so it would move to a newer one that we brought. */
    @Test
    void installsBesideAnOlderXtextAndRewiresNoOtherBundle() throws Exception {
        Workbench workbench = bare.copyTo(folder.resolve("older xtext"));
        Path old = product.publish(Path.of("target/old-xtext"), folder.resolve("old-xtext-site"));
        Path neighbour = product.publish(Path.of("target/test-classes/neighbour"), folder.resolve("neighbour-site"));
        workbench.install(exactUnits(old) + "," + exactUnits(neighbour), old, neighbour, SITE);
        List<String> before = wiring(workbench);
        assertTrue(before.contains("neighbour 1.0.0 -> com.google.gson 2.10.1"), before::toString);

        workbench.install(FEATURE, SITE);
        assertLanguageWorks(workbench, System.getProperty("old.xtext.version"));
        List<String> after = wiring(workbench);
        assertEquals(
                List.of(), before.stream().filter(wire -> !after.contains(wire)).toList());
    }

    /**
     * A site with the manifests of release 0.1.0 and none of its code: p2 plans an update from those alone. The property
     * {@code cws.released.site} names the released site itself instead.
     */
    private static Path firstRelease() throws Exception {
        String released = System.getProperty("cws.released.site");
        return released != null
                ? Path.of(released)
                : product.publish(Path.of("target/test-classes/release-0.1.0"), folder.resolve("first-site"));
    }

    /** Resolves afresh, since a bundle keeps its cached wiring until then. */
    private static List<String> wiring(Workbench workbench) throws Exception {
        return workbench.probe("probe.wiring", "-clean").out().lines().toList();
    }

    /** Names each published bundle with its version, which pins it as a feature would. */
    private static String exactUnits(Path repository) throws Exception {
        List<String> jars = new Workbench(repository).plugins("");
        return String.join(
                ",",
                jars.stream().map(jar -> jar.replaceFirst("_(.*)\\.jar", "/$1")).toList());
    }

    private static void assertLanguageWorks(Workbench workbench, String xtextVersion) throws Exception {
        String report = workbench.probe("probe.language").out()
                + workbench.probe("probe.build").out();
        List<String> lines = report.lines().toList();
        for (String expected : List.of(
                "resolved org.cws.dsl " + VERSION,
                "resolved org.cws.dsl.ide " + VERSION,
                "resolved org.cws.dsl.ui " + VERSION,
                "resolved org.eclipse.xtext " + xtextVersion,
                "sound source has errors: false",
                "broken source has errors: true",
                "generated my_scenario [CITIES.GRD, CWS.CFG, CWS.INI, CWSLEAD.DAT]",
                "generated my_pdt [main.pdt",
                "generated my_terrain [",
                "problems: 0")) {
            assertTrue(lines.stream().anyMatch(line -> line.startsWith(expected)), () -> expected + " in\n" + report);
        }
        assertEquals(
                List.of(),
                lines.stream()
                        .filter(line -> line.matches("unresolved .*|!ENTRY .*"))
                        .toList(),
                report);
    }
}
