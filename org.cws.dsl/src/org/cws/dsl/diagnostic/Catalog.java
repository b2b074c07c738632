package org.cws.dsl.diagnostic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The codes of one topic, in the order of their declaration. */
public final class Catalog {
    private final String topic;
    private final List<Code> codes = new ArrayList<>();

    public Catalog(String topic) {
        this.topic = topic;
    }

    /** The same codes in one catalog for each topic. */
    public static List<Catalog> byTopic(List<Catalog> catalogs) {
        Map<String, Catalog> joined = new LinkedHashMap<>();
        catalogs.forEach(catalog ->
                joined.computeIfAbsent(catalog.topic, Catalog::new).codes.addAll(catalog.codes));
        return List.copyOf(joined.values());
    }

    public Code error(String id, String explanation) {
        return add(new Code(id, Severity.ERROR, Risk.NONE, explanation));
    }

    /** An error that {@code @allow} lifts: the game would crash, hang or corrupt something. */
    public Code crash(String id, String explanation) {
        return add(new Code(id, Severity.ERROR, Risk.CRASH, explanation));
    }

    /** An error that {@code @allow} lifts: the output rests on a guess, or drops what the author wrote. */
    public Code doubt(String id, String explanation) {
        return add(new Code(id, Severity.ERROR, Risk.DOUBT, explanation));
    }

    public Code warning(String id, String explanation) {
        return add(new Code(id, Severity.WARNING, Risk.NONE, explanation));
    }

    /** A warning of which the rule makes an error where the risk is real. {@code @allow} lifts that too. */
    public Code warning(String id, Risk risk, String explanation) {
        return add(new Code(id, Severity.WARNING, risk, explanation));
    }

    public Code info(String id, String explanation) {
        return add(new Code(id, Severity.INFO, Risk.NONE, explanation));
    }

    private Code add(Code code) {
        codes.add(code);
        return code;
    }

    public String topic() {
        return topic;
    }

    public List<Code> codes() {
        return Collections.unmodifiableList(codes);
    }
}
