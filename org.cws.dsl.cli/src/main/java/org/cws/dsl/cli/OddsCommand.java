package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.battle.Attack;
import org.cws.dsl.games.civilwar.battle.AttackReport;
import org.cws.dsl.games.civilwar.battle.Battle;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.battle.CombatValue;
import org.cws.dsl.games.civilwar.battle.Loss;
import org.cws.dsl.games.civilwar.battle.NamedAttack;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws odds}. */
@Command(description = "Work out the true odds and the losses of a first-turn attack in a scenario.")
final class OddsCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description = "A scenario: FILE.cws, FILE.cws:Name, a pack, or the game's files.")
    private String source;

    @Parameters(index = "1", paramLabel = "ATTACKER", description = "The commander of the army that attacks.")
    private String attacker;

    @Parameters(
            index = "2",
            paramLabel = "DEFENDER",
            description = "The commander of the army that stands still in its city.")
    private String defender;

    @Option(names = "--format", paramLabel = "text|json", description = "How to print the odds.")
    private OutputFormat format = OutputFormat.TEXT;

    @Override
    public Integer call() throws Failure {
        SelectedDefinition selection = SelectedDefinition.of(
                source, console().folder(), new Workspace(Formats.LANGUAGE), Formats.SCENARIO::equals);
        Optional<Compiled<?>> compiled = selection.definition();
        if (compiled.isPresent() && !(compiled.get().definition() instanceof Scenario)) {
            throw new UsageError(
                    compiled.get().title() + " is no scenario of Civil War Strategy, so it has no battles");
        }
        console().report(selection.errors());
        Optional<Battlefield> field = compiled.filter(
                        found -> selection.errors().isEmpty())
                .flatMap(found -> Battlefield.of((Scenario) found.definition()));
        if (field.isEmpty()) {
            console().fail("no odds are given, because of the errors");
            return Status.FLAWED;
        }
        AttackReport report = new AttackReport(field.get(), NamedAttack.find(field.get(), attacker, defender));
        if (format == OutputFormat.JSON) {
            console().say(json(report, field.get()));
        } else {
            report.lines().forEach(console()::say);
        }
        return Status.DONE;
    }

    private static JsonObject json(AttackReport report, Battlefield field) {
        Attack attack = report.attack();
        Battle battle = attack.battle();
        JsonObject object = new JsonObject();
        object.addProperty("attacker", attack.attacker().getName());
        object.addProperty("defender", attack.defender().getName());
        object.addProperty("city", attack.city().getName());
        object.addProperty("attack", battle.attack().value());
        object.addProperty("defence", battle.defence().value());
        object.addProperty("shownOdds", battle.shownOdds());
        object.addProperty("chance", battle.chance());
        addLoss(object, "attackerLoss", report.losses().attacker());
        addLoss(object, "defenderLoss", report.losses().defender());
        object.addProperty("menToTip", report.menToTip().orElse(0));
        object.addProperty("rules", field.isTuned() ? "1.7" : "dos");
        object.add("attackSteps", steps(battle.attack()));
        object.add("defenceSteps", steps(battle.defence()));
        return object;
    }

    private static void addLoss(JsonObject object, String name, Loss loss) {
        object.addProperty(name, Math.round(loss.mean()));
        object.addProperty(name + "Deviation", Math.round(loss.deviation()));
        object.addProperty(name + "Low", loss.low());
        object.addProperty(name + "High", loss.high());
    }

    private static JsonArray steps(CombatValue value) {
        JsonArray array = new JsonArray();
        for (CombatValue.Step step : value.steps()) {
            JsonObject object = new JsonObject();
            object.addProperty("step", step.cause().name().toLowerCase(Locale.ROOT));
            object.addProperty("value", step.value());
            array.add(object);
        }
        return array;
    }
}
