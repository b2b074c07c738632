package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__AT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__FORT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__OWNER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__PORT;

import java.util.List;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.WordChoiceType;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes maps and their cities. */
public final class MapSchema {
    public static final int CITY_COUNT = 40;
    public static final int LINK_SLOTS = 6;
    public static final int LONGEST_LABEL = 10;
    public static final int FULL_PORT = 99;
    /** The port value that only colours the label; ships can sail to any above it. */
    public static final int COLOURED_ONLY = 90;

    /** Stands for no city: a gap among the links, or no capital. */
    public static final String NONE = "none";

    private static final String ROAD_IN_A_MAP =
            "a road is written in one of its cities, as in: city Atlanta { add link Mobile }";
    private static final NameListType LINKED_CITIES =
            new NameListType("city", "city names with commas between them", List.of("oneway", NONE));

    public static final Property<Position> AT = new Property<>(
                    CITY__AT,
                    new PositionType(),
                    "Where the city is drawn: x pixels from the left, 21 to 527, and y from the top, 19 to 440. No"
                            + " scenario can move the coast and rivers.")
            .with(Trait.REQUIRED, Trait.IN_HEADING, Trait.NOT_IN_BODY);
    public static final Property<Integer> OWNER = new Property<>(
                    CITY__OWNER,
                    Choice.counting(0, "neutral", "union", "rebel"),
                    "Who holds the city at the start. With realism on, a side never recruits in a city that the enemy"
                            + " held at the start.")
            .required(0)
            .onlyChoices(
                    ScenarioCodes.NO_SUCH_OWNER,
                    "the game knows only these three owners, and may crash at any later point");
    public static final Property<Integer> INCOME = SixteenBitNumbers.from(
                    0,
                    "the city recruits a negative number of men",
                    CITY__INCOME,
                    Amount.PLAIN,
                    "What the city yields each turn. It is also its worth in victory points and, with realism on, sets"
                            + " the size of its recruits.")
            .required(5)
            .within(
                    ScenarioCodes.UNUSUAL_VALUE,
                    1,
                    99,
                    "the game's manual allows up to 99, and the computer never retreats to a city without income");
    public static final Property<Integer> PORT = SixteenBitNumbers.property(
                    CITY__PORT,
                    new PortType(),
                    "Makes the city a port, where fleets sail and are built. 'port 90' only makes its name light"
                            + " green, as a port's is, and takes no ships.")
            .typically(FULL_PORT);
    public static final Property<Integer> FORT = SixteenBitNumbers.from(
                    0,
                    "the fort helps the attacker",
                    CITY__FORT,
                    Amount.PLAIN,
                    "The fortification level. Each level takes 3 points off the defender's loss rate and adds 2 to the"
                            + " attacker's.")
            .typically(1)
            .within(ScenarioCodes.UNUSUAL_VALUE, 0, 2, "players can build only up to level 2");
    public static final Property<List<Literal>> LINKS = new Property<>(
                    "links",
                    LINKED_CITIES,
                    "The roads from this city, six at most. A road runs both ways unless it is oneway, so it is"
                            + " written at one end. The computer prefers earlier ones.")
            .typically(List.of(Literal.word("Atlanta"), Literal.word("Mobile")))
            .printed(PrintHint.OWN_LINE);
    public static final Property<List<Literal>> LINK = new Property<>(
                    "link",
                    LINKED_CITIES,
                    "In a variant, 'add link' adds a road to the inherited ones, and 'remove link' cuts an inherited"
                            + " one in both directions.")
            .typically(List.of(Literal.word("Atlanta")))
            .with(Trait.OPERATION)
            .printed(PrintHint.OWN_LINE);

    public static final Section CITY = new Section(
                    "city",
                    "A place that armies can hold. Its label, which is its name unless one follows in quotes, has at"
                            + " most 10 characters.",
                    AT,
                    OWNER,
                    INCOME,
                    PORT,
                    FORT,
                    LINKS,
                    LINK)
            .with(Trait.NAMED, Trait.LABELLED, Trait.KNOWN_BY_LABEL, Trait.BODY_OPTIONAL, Trait.PLACE_ONLY)
            .printed(PrintHint.COMPACT)
            .mistaking(
                    "a road is a link: write 'add link Mobile', or all of them as in 'links Atlanta, Mobile'",
                    "road",
                    "roads");

    public static final Property<Boolean> ORDER = new Property<>(
                    "order",
                    new WordChoiceType<>(List.of(true, false), List.of("as written", "by label")),
                    "How the cities are numbered. The game's lists show them in that order, which is alphabetical if"
                            + " they go by label.")
            .orElse(false)
            .typically(true)
            .with(Trait.REMARK);

    public static final Section MAP = new Section(
                    "map", "Cities and the roads between them, for scenarios to share.", ORDER, CITY)
            .with(Trait.NAMED)
            .mistaking(ROAD_IN_A_MAP, "road", "roads", "link", "links")
            .mergedBy(new RoadChanges());
    public static final Section SCENARIO_MAP = new Section(
                    "map",
                    "The 40 cities: the name of a map, changes to it in braces, or both. If a variant names a map, its"
                            + " base's changes to the map are dropped.",
                    ORDER,
                    CITY)
            .with(Trait.REQUIRED)
            .including(MAP)
            .mistaking(ROAD_IN_A_MAP, "road", "roads", "link", "links")
            .mergedBy(new RoadChanges());

    private MapSchema() {}

    /** The name in a link, whether or not it is oneway; nothing for a raw number. */
    public static Literal target(Literal link) {
        return link.is(Literal.Kind.ONE_WAY) ? link.part(0) : link;
    }

    /** Whether a road to one city is written at another. */
    public static boolean leadsTo(Node from, Node to, boolean oneWayToo) {
        return linksOf(from).stream().anyMatch(link -> (oneWayToo ? target(link) : link).isWord(to.nameText()));
    }

    /** The links that are written at a city. */
    public static List<Literal> linksOf(Node city) {
        return city.child(LINKS).map(Node::values).orElse(List.of());
    }
}
