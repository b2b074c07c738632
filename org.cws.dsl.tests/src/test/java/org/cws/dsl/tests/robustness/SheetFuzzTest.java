package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A spoilt spreadsheet gives a file that can be read, or a message and no file. The seeds are fixed. */
class SheetFuzzTest {
    private static final List<String> LISTS = List.of(
            """
            name,label,x,y,owner,income,fort,port,links
            Paducah,,110,175,union,4,1,no,"Memphis, oneway Nashville"
            St Louis,"St. Louis",60,110,rebel,20,0,no,Paducah
            """,
            """
            name;latitude;longitude;owner;income;port;links
            York;53.96;-1.08;rebel;5;no;Hull
            Hull;53°45'N;0.33 W;union;6;yes;London
            London;51.5;-0.13;union;20;yes;
            """,
            "side,name,label,rating\nunion,Grant,Ulysses,10\nrebel,Polk,,3\n",
            "side,name,at,men,experience,supply\nunion,Grant,St Louis,\"12,000\",2,8\nrebel,Polk,Memphis,9000,0,5\n",
            "side,label,capital,cash,fleet\nunion,North,Washington,300,Baltimore\nrebel,South,Richmond,90,\n");

    @Test
    void spoiltLists(@TempDir Path folder) throws IOException {
        Project project = Project.withExamples(folder);
        Mutations mutations = new Mutations(new Random(Mutations.seed()));
        Set<Boolean> outcomes = new TreeSet<>();
        for (int round = 0; round < Mutations.rounds(); round++) {
            String text = mutations.of(mutations.oneOf(LISTS));
            Files.write(project.path("list.csv"), text.getBytes(StandardCharsets.UTF_8));
            Files.deleteIfExists(project.path("back.cws"));
            List<String> call = new ArrayList<>(List.of("import", "list.csv", "-o", "back.cws"));
            call.addAll(round % 3 == 0 ? List.of() : List.of("--onto", "1861.cws"));
            Run run = project.run(call.toArray(String[]::new));
            assertFalse(run.err().contains("internal error"), text + run.err());
            boolean written = Files.exists(project.path("back.cws"));
            outcomes.add(written);
            if (written) {
                Run check = project.run("check", "back.cws");
                assertEquals(run.status(), check.status(), text + run.err() + check.err());
                assertFalse(check.codes().contains("error[syntax]"), text + check.err());
            } else {
                assertTrue(run.status() != 0 && run.err().contains("list.csv"), text + run.err());
            }
        }
        assertEquals(Set.of(false, true), outcomes);
    }
}
