package org.cws.dsl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.games.Formats;
import org.cws.dsl.model.Definition;
import org.cws.dsl.xtext.DefinitionValidation;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.xtext.validation.FeatureBasedDiagnostic;

/** Validates and generates a definition that was loaded, changed or built in Java. It needs no text and no injector. */
public final class Definitions {
    private Definitions() {}

    /** What the rules of 'cws check' find, each on its object and feature, without the codes that the definition allows. */
    public static List<FeatureBasedDiagnostic> validate(Definition definition) {
        return DefinitionValidation.of(formatOf(definition), definition);
    }

    /**
     * The game's files by name, with the bytes of 'cws build'.
     *
     * @throws IllegalArgumentException if the definition has an error
     */
    public static Map<String, byte[]> generate(Definition definition) {
        for (FeatureBasedDiagnostic found : validate(definition)) {
            if (found.getSeverity() == Diagnostic.ERROR) {
                throw new IllegalArgumentException("error[" + found.getIssueCode() + "]: " + found.getMessage());
            }
        }
        return generate(formatOf(definition), definition);
    }

    private static <D> Map<String, byte[]> generate(Format<D> format, Definition definition) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        format.generate(format.definitionClass().cast(definition))
                .forEach(file -> files.put(file.name(), file.bytes()));
        return files;
    }

    private static Format<?> formatOf(Definition definition) {
        return Formats.ALL.stream()
                .filter(format -> format.definitionClass().isInstance(definition))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no game has a definition of the class "
                        + definition.eClass().getName()));
    }
}
