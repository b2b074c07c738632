package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.tree.Member;

/** The language that some formats make together: its declarations, its parser and its diagnostic codes. */
public final class Language {
    private final List<Format<?>> formats;
    private final Map<Member, Format<?>> owners = new HashMap<>();
    private final List<Catalog> catalogs;
    private final Section source;
    private final SourceParser parser;

    /** The tools' codes are known to it as well, so that all codes are listed and explained together. */
    public Language(List<? extends Format<?>> formats, List<Catalog> toolCodes) {
        Set<Catalog> codes = new LinkedHashSet<>(List.of(LanguageCodes.ALL, SavingCodes.ALL));
        codes.addAll(toolCodes);
        formats.forEach(format -> codes.add(format.codes()));
        this.catalogs = Catalog.byTopic(List.copyOf(codes));
        this.formats = List.copyOf(formats);
        List<Member> declarations = new ArrayList<>(List.of(CommonSchema.USE));
        for (Format<?> format : formats) {
            for (Section declaration : format.declarations()) {
                declarations.add(declaration);
                owners.put(declaration, format);
            }
        }
        this.source = new Section("source", "A .cws file.", declarations).called(".cws file");
        this.parser = new SourceParser(source);
    }

    public List<Format<?>> formats() {
        return formats;
    }

    /** The format that a kind of declaration belongs to. */
    public Format<?> formatOf(Member declaration) {
        return owners.get(declaration);
    }

    /** Describes a whole source. */
    public Section source() {
        return source;
    }

    public SourceParser parser() {
        return parser;
    }

    public List<Catalog> catalogs() {
        return catalogs;
    }

    public List<Code> codes() {
        return catalogs().stream().flatMap(catalog -> catalog.codes().stream()).toList();
    }

    public Optional<Code> code(String id) {
        return codes().stream().filter(code -> code.id().equals(id)).findFirst();
    }
}
