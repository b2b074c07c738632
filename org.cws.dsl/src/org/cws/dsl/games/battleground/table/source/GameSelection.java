package org.cws.dsl.games.battleground.table.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.Game;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;

/** Guarantees that a table has the nations and fields of its game, and no others. */
public record GameSelection(Game game, int version) {
    private static final List<Property<Integer>> OPTIONAL =
            List.of(UnitSchema.EXTENDED_GUNS, CombatSchema.GOLDEN_MORALE, NationSchema.BATTERY_AMMUNITION);

    /** The table without what it inherits for other games. What its own game lacks in it is reported. */
    public static Node select(Node merged, Diagnostics diagnostics) {
        ParameterTable own = TableResolver.ownValues(merged, new Diagnostics());
        Node table = MissingColumns.reported(merged, diagnostics);
        if (!namesItsGame(own)) {
            return table.withEachChild(child -> child.damagedIf(child.member() == NationSchema.NATION));
        }
        GameSelection selection = new GameSelection(own.getGame(), own.getVersion());
        Node selected = selection.pruned(table);
        selection.reportNations(selected, diagnostics);
        selected.forEach(block -> selection.reportFields(block, diagnostics));
        return selected;
    }

    /** Reports what a concrete table's own body says in vain. */
    public static void checkBody(Node written, ParameterTable table, Diagnostics diagnostics) {
        if (namesItsGame(table)) {
            new GameSelection(table.getGame(), table.getVersion()).reportForeign(written, diagnostics);
        }
    }

    private static boolean namesItsGame(ParameterTable table) {
        return PdtSchema.GAME.isSoundIn(table) && PdtSchema.VERSION.isSoundIn(table);
    }

    private Node pruned(Node block) {
        return block.withoutChildren(this::isForeign)
                .withEachChild(child ->
                        child.children().isEmpty() || child.member().is(PrintHint.TABLE) ? child : pruned(child));
    }

    private boolean isForeign(Node statement) {
        if (statement.member() == NationSchema.NATION) {
            return NationSchema.NAMES.contains(statement.nameText())
                    && !nations().contains(statement.nameText());
        }
        return OPTIONAL.contains(statement.member()) && !has(statement.member());
    }

    private boolean has(Member optional) {
        return optional == UnitSchema.EXTENDED_GUNS
                ? Games.hasExtendedGuns(version)
                : Games.hasLastLines(game, version);
    }

    private List<String> nations() {
        return Games.nations(game).stream().map(Nationality::getLiteral).toList();
    }

    private String title() {
        return version == Games.usualVersion(game) ? game.name() : game + " in version " + version;
    }

    private void reportNations(Node table, Diagnostics diagnostics) {
        List<String> missing = new ArrayList<>(nations());
        table.children(NationSchema.NATION).forEach(nation -> missing.remove(nation.nameText()));
        if (!missing.isEmpty() && !table.damaged()) {
            diagnostics.add(LanguageCodes.MISSING_PROPERTY
                    .at(
                            table.head(),
                            table.title() + " lacks " + Wording.allOf(missing, name -> "'nation " + name + "'"))
                    .note(game + " has the nations " + Wording.allOf(nations()))
                    .stating(new MissingStatements(missing.stream()
                            .map(name -> new Node.Key(NationSchema.NATION, name))
                            .toList())));
        }
    }

    private void reportFields(Node block, Diagnostics diagnostics) {
        for (Property<Integer> field : OPTIONAL) {
            if (block.member() instanceof Section section
                    && section.members().contains(field)
                    && has(field)
                    && !block.damaged()
                    && block.child(field).isEmpty()) {
                diagnostics.add(LanguageCodes.MISSING_PROPERTY
                        .at(
                                block.head(),
                                block.title() + " lacks " + Wording.quoted(field.keyword()) + ", which " + title()
                                        + " needs")
                        .help("add, for example: " + field.sample())
                        .stating(MissingStatements.of(List.of(field))));
            }
        }
    }

    private void reportForeign(Node block, Diagnostics diagnostics) {
        for (Node child : block.children()) {
            if (!isForeign(child)) {
                reportForeign(child, diagnostics);
            } else if (!child.isRemoval()) {
                boolean nation = child.member() == NationSchema.NATION;
                String what = nation
                        ? child.title()
                        : Wording.quoted(child.title())
                                + (block.member() == PdtSchema.PDT ? "" : " in " + block.title());
                diagnostics.add(PdtCodes.NOT_IN_GAME
                        .at(child.head(), title() + " has no " + what + ", so it would be lost")
                        .pointer(nation ? "its nations: " + String.join(", ", nations()) : "")
                        .help("delete it, or move it to an abstract table, which may serve several games")
                        .fix(new Fix("Delete " + child.title(), child.places().whole(), "")));
            }
        }
    }
}
