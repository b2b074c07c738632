package org.cws.dsl.ide.typing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.ide.context.TextsAndComments;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Indents new lines, and closes brackets and quotes, as they are typed. */
public final class Typing {
    private static final Map<String, String> CLOSERS = Map.of("{", "}", "(", ")", "\"", "\"");

    private final String text;
    private final int offset;
    private final SourceText source;
    private final Span line;
    private final List<Token> tokens;

    private Typing(String text, int offset) {
        this.text = text;
        this.offset = Math.max(0, Math.min(offset, text.length()));
        this.source = new SourceText(Span.NOWHERE.path(), text);
        this.line = source.line(source.lineOf(this.offset));
        this.tokens = Tokens.of(source);
    }

    /** What a character or a line end does at an offset; nothing if it is simply inserted. */
    public static Optional<Keystroke> typed(String text, int offset, String typed) {
        if (typed.matches("\r\n|\r|\n")) {
            return Optional.of(new Typing(text, offset).newLine(typed));
        }
        if ("*".equals(typed) || "/".equals(typed)) {
            return new Typing(text, offset).margin(typed);
        }
        return CLOSERS.containsKey(typed) || CLOSERS.containsValue(typed)
                ? new Typing(text, offset).bracket(typed)
                : Optional.empty();
    }

    /** Deletes both halves of an empty pair; nothing if the key has its plain effect. */
    public static Optional<Keystroke> backspace(String text, int offset) {
        boolean between = CLOSERS.entrySet().stream()
                .anyMatch(pair -> text.startsWith(pair.getKey() + pair.getValue(), offset - 1));
        return between && new Typing(text, offset - 1).around().isEmpty()
                ? Optional.of(new Keystroke(offset - 1, offset + 1, "", offset - 1))
                : Optional.empty();
    }

    private Keystroke newLine(String lineEnd) {
        String indent = source.indentAt(offset);
        int end = Math.max(offset, line.end() - after().stripLeading().length());
        if (before().isBlank()) {
            return replacing(line.start(), end, lineEnd + indent, "");
        }
        Optional<Token> comment = around().filter(token -> token.text().startsWith("/*"));
        if (comment.isPresent()) {
            String margin = lineEnd + source.indentAt(comment.get().span().start()) + " *";
            boolean unclosed = comment.get().kind() == Token.Kind.INVALID
                    || comment.get().text().indexOf("/*", 2) > 0;
            boolean closes = unclosed && after().isBlank() && before().strip().startsWith("/*");
            return replacing(offset, end, margin + " ", closes ? margin + "/" : "");
        }
        int start = line.start() + before().stripTrailing().length();
        List<Token> code = tokens.stream()
                .filter(token -> token.span().end() <= offset && token.kind() != Token.Kind.COMMENT)
                .toList();
        List<Token> onLine = code.stream()
                .filter(token -> token.span().start() >= line.start())
                .toList();
        boolean opens = Brackets.surplus(onLine, "{", "}") > 0
                || !onLine.isEmpty() && onLine.get(onLine.size() - 1).is("{");
        if (after().strip().startsWith("}") && around().isEmpty()) {
            return opens && before().strip().endsWith("{")
                    ? replacing(start, end, lineEnd + indent + SourceText.INDENT, lineEnd + indent)
                    : replacing(start, end, lineEnd + indentOfOpenBrace().orElse(indent), "");
        }
        return replacing(start, end, lineEnd + indent + (opens ? SourceText.INDENT : ""), "");
    }

    /** A comment's new line has its star already, and the comment may have its end. Typing them doubles neither. */
    private Optional<Keystroke> margin(String typed) {
        Optional<Token> comment = around().filter(token -> token.text().startsWith("/*"));
        if (comment.isEmpty() || !"*".equals(before().strip()) || !after().isBlank()) {
            return Optional.empty();
        }
        int afterStar = line.start() + before().stripTrailing().length();
        if ("*".equals(typed)) {
            return afterStar < offset ? Optional.of(replacing(afterStar, offset, "", "")) : Optional.empty();
        }
        int end = comment.get().span().end();
        boolean waits = "*/".equals(text.substring(offset, end).strip());
        return Optional.of(replacing(afterStar, waits ? end : offset, typed, ""));
    }

    private Optional<Keystroke> bracket(String typed) {
        Optional<Token> around = around();
        boolean stepsOver = CLOSERS.containsValue(typed)
                && text.startsWith(typed, offset)
                && switch (typed) {
                    case "\"" ->
                        around.filter(token -> token.kind() == Token.Kind.STRING
                                        && token.span().end() == offset + 1)
                                .isPresent();
                    case ")" -> around.isEmpty() && Brackets.surplus(tokens, "(", ")") <= 0;
                    default -> around.isEmpty() && Brackets.surplus(tokens, "{", "}") <= 0;
                };
        if (stepsOver) {
            return Optional.of(replacing(offset, offset + 1, typed, ""));
        } else if (around.isPresent()) {
            return Optional.empty();
        } else if ("}".equals(typed) && before().isBlank()) {
            // The brace that was closed for the author waits on a later line, and the typed one takes its place.
            String rest = text.substring(offset).stripLeading();
            boolean waits = rest.startsWith("}") && Brackets.surplus(tokens, "{", "}") <= 0;
            int end = waits ? text.length() - rest.length() + 1 : offset;
            return indentOfOpenBrace().map(indent -> replacing(line.start(), end, indent + typed, ""));
        }
        String closer = CLOSERS.get(typed);
        boolean room =
                after().isBlank() || after().strip().matches("[})].*") || "\"".equals(typed) && after().startsWith(" ");
        return closer != null && room && Brackets.surplus(tokens, typed, closer) >= 0
                ? Optional.of(replacing(offset, offset, typed, closer))
                : Optional.empty();
    }

    private Optional<String> indentOfOpenBrace() {
        return Brackets.at(text.substring(0, offset) + "}", offset + 1).map(pair -> source.indentAt(pair.open()));
    }

    /** The text or comment that the offset is in. */
    private Optional<Token> around() {
        return TextsAndComments.around(tokens, offset);
    }

    private String before() {
        return text.substring(line.start(), offset);
    }

    private String after() {
        return text.substring(offset, Math.max(offset, line.end()));
    }

    private static Keystroke replacing(int start, int end, String beforeCaret, String afterCaret) {
        return new Keystroke(start, end, beforeCaret + afterCaret, start + beforeCaret.length());
    }
}
