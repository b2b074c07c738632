package org.cws.dsl.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.InstallCodes;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.formats.pdt.PdtFormat;
import org.cws.dsl.formats.scenario.ScenarioFormat;
import org.cws.dsl.formats.supply.SupplyFormat;
import org.cws.dsl.formats.terrain.TerrainFormat;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.tree.Member;

/** All kinds of definition. */
public final class Formats {
    public static final List<Format<?>> ALL =
            List.of(new ScenarioFormat(), new PdtFormat(), new SupplyFormat(), new TerrainFormat());

    /** Describes a whole source. */
    public static final Section SOURCE = new Section("source", "A .cws file.", declarations());

    public static final SourceParser PARSER = new SourceParser(SOURCE);

    private Formats() {}

    private static List<Member> declarations() {
        List<Member> members = new ArrayList<>(List.of(CommonSchema.USE));
        for (Format<?> format : ALL) {
            members.add(format.schema());
            members.addAll(format.parts());
        }
        return members;
    }

    /** The format that a kind of declaration belongs to. */
    public static Format<?> of(Member declaration) {
        return ALL.stream()
                .filter(format ->
                        format.schema() == declaration || format.parts().contains(declaration))
                .findFirst()
                .orElseThrow();
    }

    /** The format whose definitions begin with a keyword, such as "scenario". */
    public static Optional<Format<?>> named(String keyword) {
        return ALL.stream()
                .filter(format -> format.schema().keyword().equals(keyword))
                .findFirst();
    }

    public static List<Catalog> catalogs() {
        return Stream.concat(
                        Stream.of(LanguageCodes.ALL, SavingCodes.ALL, InstallCodes.ALL),
                        ALL.stream().map(Format::codes))
                .distinct()
                .toList();
    }

    public static List<Code> codes() {
        return catalogs().stream().flatMap(catalog -> catalog.codes().stream()).toList();
    }

    public static Optional<Code> code(String id) {
        return codes().stream().filter(code -> code.id().equals(id)).findFirst();
    }
}
