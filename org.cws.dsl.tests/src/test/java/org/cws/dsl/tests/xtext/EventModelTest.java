package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.Definitions;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Events as EMF objects, which Java can read, change, validate and generate. */
class EventModelTest extends XtextTest {
    private static final String EXAMPLE = "civil-war/events.cws";

    @TempDir
    private Path folder;

    private EventTable table;

    @BeforeEach
    void loadTheExample() {
        table = (EventTable) example(EXAMPLE).getContents().get(1);
    }

    private Event event(String name) {
        return table.getEvents().stream()
                .filter(event -> event.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> generated(EventTable events) {
        return new String(Definitions.generate(events).get("EVENTS.DAT"), StandardCharsets.ISO_8859_1)
                .lines()
                .toList();
    }

    private void assertError(String code, EObject object, EStructuralFeature feature) {
        assertEquals(
                List.of(List.of(code, object, feature)),
                Definitions.validate(table).stream()
                        .filter(found -> found.getSeverity() == Diagnostic.ERROR)
                        .map(found -> List.of(found.getIssueCode(), found.getSourceEObject(), found.getFeature()))
                        .toList());
        assertThrows(IllegalArgumentException.class, () -> Definitions.generate(table));
    }

    private void assertSurvivesXmi(EventTable events) throws IOException {
        List<String> before = generated(events);
        URI file = URI.createFileURI(folder.resolve("events.xmi").toString());
        Resource saved = new XMIResourceImpl(file);
        saved.getContents().add(events);
        saved.save(Map.of());
        Resource loaded = new XMIResourceImpl(file);
        loaded.load(Map.of());
        assertEquals(before, generated((EventTable) loaded.getContents().get(0)));
    }

    @Test
    void hasTheValuesOfItsSource() {
        Event draft = event("Draft");
        assertEquals("HomeFront", table.getName());
        assertEquals(new BigDecimal("0.75"), table.getHighestChance());
        assertEquals(new BigDecimal("1.05"), draft.getArmiesGrow());
        assertEquals(
                List.of(Subject.ROLL, Subject.YEAR),
                draft.getConditions().stream().map(Condition::getSubject).toList());
        assertSame(event("DraftRiots"), draft.getInstead());
        assertEquals(Relation.BELOW, draft.getInsteadIf().get(0).getRelation());
        assertSame(event("Resolve"), event("HomeGuard").getThen());
        assertEquals(List.of(event("HomeGuard")), event("Resolve").getFollows());
    }

    @Test
    void aChangeGeneratesWhatTheChangedSourceDoes() throws IOException, FileFailure {
        Condition once = CivilWarFactory.eINSTANCE.createCondition();
        once.setSubject(Subject.ONCE);
        event("Harvest").getConditions().add(once);
        event("Harvest").setCash(null);
        event("Harvest").setPoints(new BigDecimal("20.0"));
        event("Resolve").setName("Defiance");

        String changed = Files.readString(Checkout.EXAMPLES.resolve(EXAMPLE))
                .replaceFirst("(?s)/\\*\\* The same war.*", "")
                .replace("cash 60", "once  points 20")
                .replace("Resolve", "Defiance");
        assertEquals(Sources.compile(changed).lines("EVENTS.DAT"), generated(table));
    }

    @Test
    void aBadValueIsReportedOnItsFeature() {
        event("Harvest").setCash(BigDecimal.valueOf(30_000));
        assertError("event-overflow", event("Harvest"), Literals.EVENT__CASH);
    }

    @Test
    void aSecondEffectIsAnError() {
        event("Harvest").setRiot(true);
        assertError("wrong-value", event("Harvest"), Literals.EVENT__RIOT);
    }

    @Test
    void anInsteadNeedsACondition() {
        event("Draft").getInsteadIf().clear();
        assertError("missing-property", event("Draft"), Literals.EVENT__INSTEAD);
    }

    @Test
    void aRemovedEventCannotFollow() {
        table.getEvents().remove(event("Resolve"));
        assertError("unknown-name", event("HomeGuard"), Literals.EVENT__THEN);
    }

    @Test
    void twoEventsCannotShareANameInTheFile() {
        event("Harvest").setLabel("FERRIES");
        assertError("repeated-name", event("Harvest"), Literals.EVENT__LABEL);
    }

    @Test
    void theExampleSurvivesXmi() throws IOException {
        assertSurvivesXmi(table);
    }

    @Test
    void anImportWithRawValuesSurvivesXmi() throws IOException, FileFailure {
        List<String> lines = List.of(
                "[events]",
                "banner = \"\"",
                "chance = 0.1",
                "",
                "[odd one]",
                "favors = 2",
                "if = month below 13.5",
                "effect = cash 0",
                "text = \" a \"",
                "then = odd one");
        Path file = Files.write(folder.resolve("EVENTS.DAT"), lines);
        EventTable read = (EventTable) Formats.named("events")
                .orElseThrow()
                .reader()
                .orElseThrow()
                .read(List.of(file), Optional.empty(), new Diagnostics())
                .orElseThrow();

        assertEquals(lines, generated(read));
        assertSurvivesXmi(read);
    }
}
