package org.cws.dsl.product.tests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A new Windows, as far as Wine is one: it has no Java, and its user cannot write to what is read-only. */
record Wine(Path prefix, Path workingFolder) {
    /** The name that a Windows program knows a file by. */
    static String nameOf(Path file) {
        return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
    }

    ProcessBuilder command(String program, String... arguments) {
        List<String> command = new ArrayList<>(List.of("wine", program));
        command.addAll(List.of(arguments));
        return inPrefix(command);
    }

    /** Does what a click on the close button does. */
    void closeWindowsOf(String program) throws IOException, InterruptedException {
        // The list is in UTF-16.
        String processes = Run.of(command("wmic", "process", "get", "name,processid"))
                .out()
                .replace("\0", "");
        for (String line :
                processes.lines().filter(text -> text.startsWith(program + " ")).toList()) {
            command("taskkill", "/pid", line.substring(program.length()).strip())
                    .start()
                    .waitFor();
        }
    }

    /** Ends the programs of this prefix, and no others. */
    void shutDown() throws IOException, InterruptedException {
        inPrefix(List.of("wineserver", "--kill")).start().waitFor();
        Run.of(inPrefix(List.of("wineserver", "--wait")));
    }

    private ProcessBuilder inPrefix(List<String> command) {
        List<String> all = new ArrayList<>(command);
        if (System.getProperty("user.name").equals("root")) {
            all.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        ProcessBuilder builder = new ProcessBuilder(all).directory(workingFolder.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("CWS_.*|.*JAVA.*|WINE.*"));
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("WINEPREFIX", prefix.toString());
        environment.put("WINEDEBUG", "-all");
        environment.put("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        return builder;
    }
}
