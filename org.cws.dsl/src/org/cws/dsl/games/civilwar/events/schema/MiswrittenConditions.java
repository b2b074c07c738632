package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.text.Spelling;

/** Understands conditions that are written as in the game's file, in signs, or in other English. */
final class MiswrittenConditions {
    private static final Map<Relation, String> RELATIONS = Map.of(
            Relation.IS, "|==?",
            Relation.ABOVE, ">|above|after|over|(more|greater|later) than",
            Relation.BELOW, "<|below|before|under|(less|fewer|earlier) than",
            Relation.AT_LEAST, ">=|at least",
            Relation.AT_MOST, "<=|at most");

    /** Without any of these, the grammar gets through, and the finding on the one faulty word is the better. */
    private static final Pattern FOREIGN =
            Pattern.compile("[<>=,&]| \\.\\d|\\b(than|over|under|between)\\b|(month|date) is [a-z]+ \\d");

    private static final Pattern TEST = Pattern.compile("([a-z]+) ?(?:is |are )?(.*?) ?([a-z]+|[\\d.]+%?)");
    private static final Pattern NEGATION = Pattern.compile("(^|and )(not |[a-z]+ ?((is |are )?not |isn't |!=|<>))");
    private static final int LONGEST = 400;

    private MiswrittenConditions() {}

    static Optional<String> respelt(String written) {
        String plain = plain(written);
        if (plain.length() > LONGEST || !FOREIGN.matcher(plain).find()) {
            return Optional.empty();
        }
        List<String> tests = new ArrayList<>();
        for (String test : plain.replaceAll("(\\w+) (?:is |are )?between (\\S+) and ", "$1 >= $2, $1 <= ")
                .replaceAll("(?:month|date) is ([a-z]+) (\\d+)", "month is $1, year is $2")
                .split(" ?(, and |,|&&?| and ) ?")) {
            Optional<String> meant = Subject.ONCE.getLiteral().equals(test) ? Optional.of(test) : comparison(test);
            if (meant.isEmpty()) {
                return Optional.empty();
            }
            tests.add(meant.get());
        }
        return Optional.of(String.join(" and ", tests)).filter(all -> !all.isEmpty());
    }

    static Optional<String> objection(String written) {
        String plain = plain(written);

        String first = plain.split("\\W", 2)[0];
        if (NEGATION.matcher(plain).find()) {
            return Optional.of("the game has no 'not'; say what must be true, as in: year is after 1862");
        }
        return Optional.of("the game can test only the year, the month, the number of cities, realism and a roll")
                .filter(advice -> plain.matches("\\w+ (is|are|has) .+")
                        && !Conditions.SUBJECTS.contains(first)
                        && Spelling.nearest(first, Conditions.SUBJECTS).isEmpty());
    }

    private static String plain(String written) {
        return written.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }

    private static Optional<String> comparison(String test) {
        Matcher parts = TEST.matcher(test);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Optional<Relation> relation = Stream.of(Relation.values())
                .filter(known -> parts.group(2).matches(RELATIONS.get(known)))
                .findFirst();
        return Optional.ofNullable(Subject.get(parts.group(1)))
                .filter(subject -> subject != Subject.ONCE && relation.isPresent())
                .flatMap(subject -> threshold(subject, parts.group(3))
                        .map(value -> subject.getLiteral() + " " + Conditions.spelling(relation.get(), subject) + " "
                                + value));
    }

    private static Optional<String> threshold(Subject subject, String written) {
        Optional<String> word = Optional.of(written);
        return switch (subject) {
            case MONTH -> ConditionsType.monthMeant(written);
            case ROLL ->
                written.matches("0?\\.\\d{1,6}")
                        ? Optional.of(Measure.SHARE.show(new BigDecimal(written)))
                        : word.filter(share -> share.matches("\\d{1,3}%?")).map(share -> share.replace("%", "") + "%");
            case REALISM -> word.filter(setting -> setting.matches("on|off|[012]"));
            default -> word.filter(number -> number.matches("\\d{1,4}"));
        };
    }
}
