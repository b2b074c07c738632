package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.battle.Attack;
import org.cws.dsl.games.civilwar.battle.AttackReport;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.battle.CapitalThreat;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.CivilWarPackage;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.text.Origins;

/** The attacks that a scenario can open with, worked out once for its map and for their own panel. */
public final class OpeningAttacks {
    private static final String TITLE = "Opening attacks";

    private final Optional<Battlefield> field;
    private final Map<AttackReport, String> texts = new LinkedHashMap<>();

    /** A map on its own has no battlefield, nor has a scenario whose rules of battle are in doubt. */
    public OpeningAttacks(Optional<Battlefield> field) {
        this.field = field;
        field.ifPresent(found -> found.openingAttacks().stream()
                .map(attack -> new AttackReport(found, attack))
                .forEach(report -> texts.put(report, String.join("\n", report.lines()))));
    }

    /** What pointing at an army adds to its tip: its likeliest attack in full, and a line for each other battle. */
    String tip(Army army) {
        List<AttackReport> battles = texts.keySet().stream()
                .filter(report ->
                        report.attack().attacker() == army || report.attack().defender() == army)
                .sorted(Comparator.comparing(
                                (AttackReport report) -> report.attack().attacker() != army)
                        .thenComparing(report -> -report.attack().battle().chance()))
                .toList();
        if (battles.isEmpty()) {
            return "";
        }
        return "\n\n" + texts.get(battles.get(0)) + (battles.size() > 1 ? "\n" : "")
                + battles.stream()
                        .skip(1)
                        .map(report -> "\n" + report.verdict())
                        .collect(Collectors.joining());
    }

    /** What an army that is dragged over others shows: its battle with the first enemy among them, if there is one. */
    Optional<List<String>> against(Army army, List<Army> others) {
        return field.filter(found -> found.armies().contains(army)).flatMap(found -> others.stream()
                .filter(other -> found.defenders(other.getCity(), army).contains(other))
                .findFirst()
                .map(enemy -> new AttackReport(found, found.attack(army, enemy)).lines()));
    }

    public Panel panel() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        if (field.isEmpty()) {
            sketch.write("The odds are shown once the errors are mended.", Font.BODY);
            return new Panel(TITLE, sketch.picture());
        }
        for (Side side : field.get().scenario().sides()) {
            sketch.heading(side.getLabel() + " attacks");
            attacks(side, sketch);
            threats(side, sketch);
        }
        return new Panel(
                TITLE,
                sketch.picture(),
                "Each bar is the attacker's true chance against an army that stands still; point at it for the losses and"
                        + " for what would tip it. A march on a capital supposes that no other army moves or grows, and"
                        + " leaves out fleets and railroads."
                        + (field.get().opensInWinter()
                                ? " January campaigns are off, so the attacks must wait for the end of winter."
                                : ""),
                AttackReport.basis(field.get()));
    }

    private void attacks(Side side, PictureBuilder sketch) {
        List<AttackReport> own = texts.keySet().stream()
                .filter(report -> Battlefield.sideOf(report.attack().attacker()) == side)
                .toList();
        for (AttackReport report : own) {
            Attack attack = report.attack();
            double chance = attack.battle().chance();
            sketch.add(Mark.of(sketch.barShapes(
                            AttackReport.name(attack.attacker()),
                            "on " + AttackReport.name(attack.defender()) + " in "
                                    + attack.city().getLabel(),
                            AttackReport.percent(chance),
                            chance,
                            MapSymbols.colour(side)))
                    .about(texts.get(report), Origins.of(attack.attacker(), CivilWarPackage.Literals.ARMY__COMMANDER)));
        }
        if (own.isEmpty()) {
            sketch.write("No army has a road to an enemy army.", Font.BODY);
        }
    }

    private void threats(Side side, PictureBuilder sketch) {
        List<CapitalThreat> threats = CapitalThreat.by(side, field.orElseThrow());
        sketch.strip(6);
        for (CapitalThreat threat : threats) {
            String sentence = threat.sentence();
            sketch.add(Mark.of(sketch.paragraph(sentence, Font.BODY.in(MapSymbols.colour(side)), 0))
                    .about(sentence, Origins.of(side.enemy(), CivilWarPackage.Literals.SIDE__CAPITAL)));
            sketch.strip(4);
        }
        if (threats.isEmpty() && side.enemy().getCapital() != null) {
            sketch.write(
                    "No army has one chance in twenty of taking "
                            + side.enemy().getCapital().getLabel() + " within " + CapitalThreat.TURNS + " turns.",
                    Font.SMALL);
        }
    }
}
