package org.cws.dsl.games.civilwar.story;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.Wording;

/** Says what a story shows about the balance. */
record BalanceWords(Story story) {
    private static final String TOO_FEW = "too few games to tell";

    List<String> lines() {
        List<String> lines = new ArrayList<>(shares());
        if (story.base().isPresent()) {
            for (Gauge gauge : Gauge.values()) {
                lines.add(heading(gauge) + ":");
                story.shifts(gauge).forEach(shift -> lines.add("    " + sentence(shift)));
            }
        }
        return lines;
    }

    /** The scenario's strength, and then its base's. */
    List<String> shares() {
        List<String> lines =
                new ArrayList<>(List.of(story.label(Faction.UNION) + " share of all men: " + share(story)));
        story.base()
                .ifPresent(base -> lines.add("In the base, " + base.scenario().name() + ": " + share(base)));
        return lines;
    }

    private static String share(Story story) {
        return story.strength().map(share -> span(share, "%")).orElse(noInterval()) + ".";
    }

    static String heading(Gauge gauge) {
        return gauge == Gauge.STRENGTH ? "Shift in the share of men" : "Shift in the cities that change hands";
    }

    /** What a higher or a lower gauge means. */
    String direction(Gauge gauge, boolean higher) {
        if (gauge == Gauge.PACE) {
            return higher ? "more" : "fewer";
        }
        return "for " + story.label(higher ? Faction.UNION : Faction.REBEL);
    }

    /** "Test player as Union, 20 games: 9.4 points for Union (8.9 to 9.9)." */
    String sentence(Shift shift) {
        return StringUtils.capitalize(shift.seat().map(story::seating).orElse("all together")) + ", "
                + Wording.count(shift.games(), "game") + ": "
                + shift.size().map(size -> finding(shift, size)).orElse(noInterval()) + ".";
    }

    private String finding(Shift shift, MeanInterval size) {
        return switch (shift.finding()) {
            case HIGHER -> span(size, unit(shift.gauge(), true));
            case LOWER -> span(new MeanInterval(-size.mean(), size.margin()), unit(shift.gauge(), false));
            case SAME -> "no shift";
            case UNKNOWN ->
                TOO_FEW + "; it lies between " + figure(-size.low()) + unit(shift.gauge(), false) + " and "
                        + figure(size.high()) + " " + direction(shift.gauge(), true);
        };
    }

    private String unit(Gauge gauge, boolean higher) {
        String direction = direction(gauge, higher);
        return gauge == Gauge.PACE ? " " + direction + " a turn" : " points " + direction;
    }

    private static String span(MeanInterval estimate, String unit) {
        return figure(estimate.mean()) + unit + " (" + figure(estimate.low()) + " to " + figure(estimate.high()) + ")";
    }

    private static String noInterval() {
        return TOO_FEW + "; it takes at least " + MeanInterval.LEAST_GAMES;
    }

    private static String figure(double number) {
        return NumberLabels.fixed(number, 1);
    }
}
