package org.cws.dsl.product.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An Eclipse installation in a folder. */
record Workbench(Path home) {
    private static final Path PRODUCT = Path.of("../org.cws.dsl.product/target");
    private static final String DIRECTOR = "org.eclipse.equinox.p2.director";

    /** Copies the product for this system, since running it would leave caches in what we ship. */
    static Workbench copyOfProduct(Path folder) throws IOException {
        String[] swt = System.getProperty("swt.platform").split("\\.");
        Path built = PRODUCT.resolve(Path.of("products", "org.cws.dsl.workbench", swt[1], swt[0], swt[2]));
        Path insideApp = built.resolve("Eclipse.app/Contents/Eclipse");
        return new Workbench(Files.exists(insideApp) ? insideApp : built).copyTo(folder);
    }

    /** Installs the product's platform, which does not include our feature, into an empty folder. */
    Workbench createBare(Path folder) throws IOException, InterruptedException {
        run(
                DIRECTOR,
                "-repository",
                urls(PRODUCT.resolve("repository")),
                "-installIU",
                "org.cws.dsl.workbench",
                "-destination",
                folder.toString(),
                "-bundlepool",
                folder.toString(),
                "-profile",
                "bare",
                "-roaming",
                "-profileProperties",
                "org.eclipse.update.install.features=true");
        return new Workbench(folder);
    }

    Workbench copyTo(Path folder) throws IOException {
        copy(home, folder);
        return new Workbench(folder);
    }

    /** Makes a p2 repository of the bundles in the source's plugins folder. */
    Path publish(Path source, Path repository) throws IOException, InterruptedException {
        run(
                "org.eclipse.equinox.p2.publisher.FeaturesAndBundlesPublisher",
                "-source",
                source.toAbsolutePath().toString(),
                "-metadataRepository",
                urls(repository),
                "-artifactRepository",
                urls(repository),
                "-publishArtifacts");
        return repository;
    }

    void install(String units, Path... repositories) throws IOException, InterruptedException {
        install(units, urls(repositories));
    }

    void install(String units, String urls) throws IOException, InterruptedException {
        run(DIRECTOR, "-repository", urls, "-installIU", units);
    }

    /** Adds the probe bundle, and runs one of the applications in its plugin.xml. */
    Run probe(String application, String... arguments) throws IOException, InterruptedException {
        addProbe();
        return run(application, arguments);
    }

    /** Starts the workbench as its user does, with the probe "tour" or "window", which looks at it and closes it. */
    Run start(String probe) throws IOException, InterruptedException {
        addProbe();
        ProcessBuilder launcher =
                new ProcessBuilder("sh", home.resolve("cws-ide").toString(), "-consoleLog");
        launcher.environment().keySet().removeIf(name -> name.startsWith("CWS_"));
        launcher.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launcher.environment().put("CWS_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Dprobe=" + probe);
        launcher.environment().put("CWS_WORKSPACE", home.resolve("workspace").toString());
        return Run.of(launcher);
    }

    private void addProbe() throws IOException {
        Path bundle = home.resolve("plugins/probe");
        if (Files.notExists(bundle)) {
            String classes = "org/cws/dsl/product/tests/probe";
            copy(Path.of("target/test-classes/probe"), bundle);
            copy(Path.of("target/test-classes", classes), bundle.resolve(classes));
            Files.writeString(
                    home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"),
                    "probe,1.0.0,plugins/probe/,4,false\n",
                    StandardOpenOption.APPEND);
        }
    }

    List<String> plugins(String prefix) throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("plugins"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith(prefix))
                    .toList();
        }
    }

    private Run run(String application, String... arguments) throws IOException, InterruptedException {
        Path launcher = home.resolve("plugins")
                .resolve(plugins("org.eclipse.equinox.launcher_").get(0));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // p2 otherwise turns http into https.
        command.add("-Dp2.httpRule=allow");
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-jar", launcher.toString(), "-nosplash", "-consoleLog"));
        command.addAll(List.of("-data", home.resolve("workspace").toString(), "-application", application));
        command.addAll(List.of(arguments));
        return Run.of(new ProcessBuilder(command));
    }

    private static String urls(Path... repositories) {
        return Stream.of(repositories)
                .map(path -> path.toAbsolutePath().normalize().toFile().toURI().toString())
                .map(url -> url.endsWith(".zip") ? "jar:" + url + "!/" : url)
                .collect(Collectors.joining(","));
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
