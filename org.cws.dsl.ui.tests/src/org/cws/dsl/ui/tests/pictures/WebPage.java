package org.cws.dsl.ui.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;

/** A page in a project's folder "reports", as Chromium shows it. */
record WebPage(String html) {
    static WebPage await(IProject project, String name) throws Exception {
        IFile file = project.getFile("reports/" + name + ".html");
        Ui.until(name + " is written", file::exists);
        return new WebPage(Files.readString(Reader.pathOf(file)));
    }

    /** As if "Only the changes" were ticked, and the page scrolled down to its tables. */
    WebPage changedValues() {
        return new WebPage(html.replace("id=\"changes\"", "id=\"changes\" checked")
                .replace("</style>", "header, main { display: none; } .listing { margin: 0; }</style>"));
    }

    void take(String name, int height) throws IOException, InterruptedException {
        Path page = Files.writeString(Path.of(name + ".html"), html);
        Process chromium = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        // Its sandbox does not start for root, and the page is our own.
                        "--no-sandbox",
                        "--disable-background-networking",
                        "--hide-scrollbars",
                        "--window-size=" + Camera.WIDEST + "," + height,
                        "--screenshot=" + Camera.file(name),
                        page.toUri().toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(chromium.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, chromium.waitFor(), output);
    }
}
