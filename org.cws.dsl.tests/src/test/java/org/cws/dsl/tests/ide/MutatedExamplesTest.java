package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.ide.typing.Brackets;
import org.cws.dsl.ide.typing.Comments;
import org.cws.dsl.ide.typing.Typing;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;

/** Puts every service to examples that were spoilt at random. */
class MutatedExamplesTest {
    @Test
    void noTextOrOffsetGivesAnException() throws FileFailure {
        List<Path> files = SourceFinder.find(List.of(Checkout.EXAMPLES));
        for (int seed = 0; seed < Mutations.rounds() / 4; seed++) {
            Random random = new Random(seed + Mutations.seed());
            String name = files.get(seed % files.size()).toString();
            Editor editor = Editor.on("");
            String original = editor.text(name);
            String text = new Mutations(random).of(original);
            int place = Arrays.mismatch(original.toCharArray(), text.toCharArray());
            editor.open(name, text);
            for (int offset : new int[] {
                place, place + 1, random.nextInt(text.length() + 1), seed % 2 == 0 ? -1 : text.length() + 1
            }) {
                try {
                    askAt(editor, offset);
                } catch (RuntimeException | AssertionError failure) {
                    throw new AssertionError("seed " + seed + ", offset " + offset + " of " + name, failure);
                }
            }
            askAbout(editor);
        }
    }

    @Test
    void aFileThatCannotBeReadGivesEmptyResults() {
        LanguageService service = new Editor().service();
        Path gone = Editor.FOLDER.resolve("gone.cws");
        assertEquals(List.of(), service.diagnostics(gone));
        assertEquals(List.of(), service.outline(gone));
        assertEquals(Optional.empty(), service.hover(gone, 7));
    }

    @Test
    void severalThreadsMayEditAndAskAtOnce() {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        LanguageService service = new LanguageService(workspace, path -> List.of());
        Path file = Editor.FOLDER.resolve("test.cws");
        Set<List<String>> answers = IntStream.range(0, 100)
                .parallel()
                .mapToObj(round -> {
                    workspace.edit(file, Editor.VARIANT.formatted(" ".repeat(round) + "union { capital Washingtn }"));
                    return service.diagnostics(file).stream()
                            .map(diagnostic -> diagnostic.span().text())
                            .toList();
                })
                .collect(Collectors.toSet());
        assertEquals(Set.of(List.of("Washingtn")), answers);
    }

    private static void askAt(Editor editor, int offset) throws FileFailure {
        LanguageService service = editor.service();
        String text = editor.text();
        for (Proposal proposal : service.completions(editor.file(), offset)) {
            assertTrue(proposal.label().chars().anyMatch(Character::isLetterOrDigit), proposal.label());
            assertFalse(proposal.help().isBlank(), proposal.label());
            assertTrue(proposal.replaced().touches(Math.max(0, Math.min(offset, text.length()))), proposal.label());
        }
        service.completionsWhileTyping(editor.file(), offset);
        service.hover(editor.file(), offset)
                .ifPresent(hover -> assertFalse(hover.title().isBlank()));
        service.definition(editor.file(), offset);
        service.enclosing(editor.file(), offset);
        assertTrue(service.references(editor.file(), offset).containsAll(service.occurrences(editor.file(), offset)));
        try {
            assertTrue(service.rename(editor.file(), offset, "Renamed").stream()
                    .allMatch(edit -> edit.replacement().contains("Renamed")));
        } catch (RenameRefused refused) {
            assertTrue(refused.getMessage().endsWith("."));
        }
        for (String key : List.of("\n", "{", "}", "\"", ")")) {
            Typing.typed(text, offset, key)
                    .ifPresent(stroke -> assertTrue(
                            0 <= stroke.start() && stroke.start() <= stroke.end() && stroke.end() <= text.length()));
        }
        Typing.backspace(text, offset);
        Brackets.at(text, offset);
        TextEdit.apply(text, Comments.toggle(text, offset, offset + 50));
    }

    private static void askAbout(Editor editor) throws FileFailure {
        LanguageService service = editor.service();
        editor.fixes().forEach(fix -> new Editor().apply(fix.edits()));
        service.outline(editor.file()).forEach(MutatedExamplesTest::assertNested);
        service.folds(editor.file());
        service.swatches(editor.file());
        int painted = 0;
        for (Highlight highlight : service.highlights(editor.file())) {
            assertTrue(highlight.span().start() >= painted);
            painted = highlight.span().end();
        }
        String text = editor.text();
        assertEquals(
                SourceFormatter.format(new Workspace(Formats.LANGUAGE).edit(editor.file(), text)),
                service.format(editor.file()).map(edits -> TextEdit.apply(text, edits)));
    }

    private static void assertNested(Symbol symbol) {
        assertTrue(symbol.whole().contains(symbol.head()), symbol.name());
        symbol.children().forEach(MutatedExamplesTest::assertNested);
    }
}
