package org.cws.dsl.assist;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/**
 * A block or an element, which gives its values their keys and titles.
 *
 * @param key its position in the definition
 * @param title such as "union, army Grant"
 */
public record ValueOwner(String key, String title) {
    public static final ValueOwner DEFINITION = new ValueOwner("", "");

    /** The one of a kind in this owner, counted from 0. Its name may be empty. */
    public ValueOwner part(Member kind, int index, String name) {
        String own = (kind.keyword() + " " + name).strip();
        return new ValueOwner(key + "/" + kind.keyword() + index, title.isEmpty() ? own : title + ", " + own);
    }

    /** A value that no other of this owner shares a name with, and what it means in the language. */
    public PlacedValue value(String name, Member member, Sourced<?> meaning) {
        return value(name, name + " " + meaning.value(), member, meaning.origin());
    }

    /** The values of a block's statements, and of all blocks in it. */
    public List<PlacedValue> valuesIn(Node block) {
        List<PlacedValue> values = new ArrayList<>();
        Map<Member, Integer> counts = new HashMap<>();
        for (Node child : block.children()) {
            Member member = child.member();
            int index = counts.merge(member, 1, Integer::sum) - 1;
            if (member instanceof Property<?>) {
                String statement = member.keyword() + " " + SourcePrinter.values(child);
                values.add(value(
                        member.keyword() + "#" + index,
                        statement,
                        member,
                        child.places().whole()));
            } else {
                values.addAll(part(member, index, child.nameText()).valuesIn(child));
            }
        }
        return values;
    }

    private PlacedValue value(String name, String statement, Member member, Span place) {
        return new PlacedValue(
                key + "/" + name, (title.isEmpty() ? "" : title + ": ") + statement.strip(), member, place);
    }
}
