package org.cws.dsl.ide.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.ide.context.Facts;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.typing.Typing;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Member;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.References;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Trait;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.tree.Node;

/** Writes statements from their descriptions, with a tab stop for each part that the author must decide. */
public final class Templates {
    private static final Pattern AMOUNT = Pattern.compile("(-?[0-9_.]+)( ?[%a-z]+)");

    private final Site site;

    Templates(Site site) {
        this.site = site;
    }

    /** A statement that could stand at an offset, complete with typical values. Its lines end with LF. */
    public static String sample(Snapshot snapshot, int offset, Member member) {
        return Snippet.plain(
                new Templates(new Site(snapshot, snapshot.source().text().span(offset, offset))).whole(member));
    }

    /** A statement with all that it requires. */
    String whole(Member member) {
        return site.specialist()
                .template(site, member)
                .orElseGet(() -> member instanceof Section section
                        ? block(section)
                        : (keyword(member) + value((Property<?>) member)).strip());
    }

    /** A statement up to the point where a list of proposals serves better than a typical value. */
    String opening(Member member, Optional<Node> inherited) {
        if (member == CommonSchema.USE) {
            return keyword(member) + "\"" + Snippet.CARET + "\"";
        } else if (member instanceof Section section) {
            boolean bare = inherited.isPresent() && !section.is(Trait.WHOLE) && !section.is(Trait.ROW);
            return bare
                    ? keyword(section) + braces(section, List.of())
                    : section.included().isPresent() ? keyword(section) : whole(section);
        }
        ValueType<?> type = ((Property<?>) member).type();
        boolean listed = type instanceof References
                || type instanceof Choice
                || !type.choices().isEmpty()
                        && type.units().isEmpty()
                        && type.choices().contains(Snippet.plain(value((Property<?>) member)));
        if (listed && !member.is(Trait.IMPLICIT)) {
            return keyword(member);
        }
        return inherited
                .filter(node -> !member.is(Trait.REPEATABLE)
                        && !member.is(Trait.ROW)
                        && !node.values().isEmpty())
                .map(node -> keyword(member) + stops(Facts.values(node)))
                .orElseGet(() -> whole(member));
    }

    <T> String value(Property<T> property) {
        Optional<String> visible = property.type().refersTo().flatMap(keyword -> site.specialist()
                .typicalName(site, property, site.elements(keyword)));
        return stops(visible.orElseGet(() -> property.type().show(property.example())));
    }

    /** A unit or quotes stay outside the tab stop, so that typing over it keeps them. */
    static String stops(String value) {
        Matcher amount = AMOUNT.matcher(value);
        if (amount.matches()) {
            return Snippet.stop(amount.group(1)) + amount.group(2);
        } else if (value.length() > 2 && value.startsWith("\"")) {
            return "\"" + Snippet.stop(value.substring(1, value.length() - 1)) + "\"";
        }
        return value.isEmpty() ? "" : Snippet.stop(value);
    }

    private String block(Section section) {
        if (section.included().isPresent()) {
            return keyword(section)
                    + Snippet.stop(site.declarations(section.included().get()).stream()
                            .map(Declaration::name)
                            .findFirst()
                            .orElse("Name"));
        }
        StringBuilder heading = new StringBuilder(keyword(section));
        if (section.is(Trait.NAMED)) {
            heading.append(Snippet.stop(section.nameRefersTo()
                            .flatMap(keyword -> site.specialist().typicalName(site, section, site.elements(keyword)))
                            .orElse("Name")))
                    .append(' ');
        }
        List<String> body = new ArrayList<>();
        for (Member member : section.members()) {
            if (member.is(Trait.REQUIRED) && member.is(Trait.IN_HEADING)) {
                heading.append(whole(member)).append(' ');
            } else if (member.is(Trait.REQUIRED)) {
                body.add(whole(member));
            }
        }
        boolean bodiless = section.members().stream().allMatch(member -> member.is(Trait.IN_HEADING));
        return bodiless ? heading.toString().strip() : heading + braces(section, body);
    }

    static String braces(Section section, List<String> statements) {
        List<String> body = statements.isEmpty() ? List.of(Snippet.CARET) : statements;
        return section.is(Trait.COMPACT)
                ? "{ " + String.join("  ", body) + " }"
                : "{" + ("\n" + String.join("\n", body)).replace("\n", "\n" + Typing.INDENT) + "\n}";
    }

    private static String keyword(Member member) {
        return member.is(Trait.IMPLICIT) ? "" : member.keyword() + (member.is(Trait.ROW) ? ": " : " ");
    }
}
