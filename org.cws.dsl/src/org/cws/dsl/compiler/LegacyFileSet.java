package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;

/**
 * A game's own files of one definition.
 *
 * @param game the folder of the game that they belong to
 * @param encoding that of the text files, if the user names one
 */
record LegacyFileSet<D>(Format<D> format, List<Path> files, Optional<Path> game, Optional<Charset> encoding)
        implements LegacyData.FileSet {

    @Override
    public LegacyData.FileSet in(Optional<Charset> named) {
        return new LegacyFileSet<>(format, files, game, named);
    }

    @Override
    public Optional<String> ownName() throws FileFailure {
        return format.reader()
                .orElseThrow()
                .heading(files, encoding)
                .map(heading -> DefinitionNames.forText(heading.name()));
    }

    /** Text in the game's own code page is no flaw. */
    @Override
    public Optional<Compiled<?>> read(String name, Diagnostics diagnostics) throws FileFailure {
        Diagnostics found = new Diagnostics();
        Optional<Compiled<?>> definition = readForImport(name, found);
        boolean asTheGame = format.reader().orElseThrow().assumesGamesCodePage();
        found.list().stream()
                .filter(flaw -> !asTheGame || flaw.code() != SavingCodes.ASSUMED_ENCODING)
                .forEach(diagnostics::add);
        return definition;
    }

    @Override
    public Optional<Compiled<?>> readForImport(String name, Diagnostics diagnostics) throws FileFailure {

        Diagnostics found = new Diagnostics();
        LegacyReader<D> reader = format.reader().orElseThrow();
        Optional<D> definition = reader.read(files, encoding, found);
        Set<Span> misread = found.list().stream()
                .filter(Diagnostic::isUnrepairedError)
                .map(Diagnostic::span)
                .collect(Collectors.toSet());
        Diagnostics broken = new Diagnostics();
        definition.ifPresent(value -> format.validate(value, broken));
        found.addAll(broken.list().stream()
                .filter(flaw -> !misread.contains(flaw.span()))
                .toList());
        diagnostics.addAll(found.list());
        boolean valid = found.list().stream().noneMatch(Diagnostic::isUnrepairedError);
        boolean lost = found.list().stream().anyMatch(flaw -> flaw.code() == SavingCodes.UNDECODABLE_TEXT);
        Optional<String> label = reader.heading(files, encoding).flatMap(LegacyReader.Heading::label);
        return definition
                .filter(value -> !lost)
                .map(value -> new Compiled<>(format, name, label, Span.wholeFile(files.get(0)), value, valid));
    }
}
